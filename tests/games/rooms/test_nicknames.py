"""The lists of names here are model-labelled."""

import re
from functools import cache

import pytest

from games.rooms.nicknames import tidied
from games.rooms.rudeness import is_rude
from lexicon.languages import LANGUAGES
from lexicon.wordbook import Wordbook
from tests.games.rooms.people import Host, Pupil, new_list

RUDE = {
    "en": """fuckyou, FUCKYOU, xXfuckXx, fuuuckyou, f.u.c.k.you, fu ck you, f*ckyou, fvckoff,
        fu\u200dckyou, motherfucker69, sh1thead, eatshit, ｓｈｉｔｈｅａｄ, holyshitman, bigdick, suckmydick,
        dickface, cocksucker, ilovecock, kissmyass, fatass1, a55hole, sonofabitch, b1tchboy, cuntface,
        mrpenis, pornstar, bigtits, sexmachine, hitlerfan, niggaplease, yourmomisawhore, slutqueen,
        wankmaster, Scunthorpecunt, аsshоlе, analking, pisshead, cumlord, pussyslayer,
        twatwaffle, dickwizard""",
    "es": """hijodeputa, tuputamadre, putoelquelolee, comemierda, mierdaseca, gilipollas99, elcabron,
        chingatumadre, pendejo123, soypendeja, chupamelapolla, granpolla, culogordo, tuculo,
        mariconazo, vergagrande, jodete, coñodetumadre, p3nd3jo, lazorra""",
    "fr": """filsdepute, salepute, niquetamere, grosconnard, groscon, putaindemerde, grossemerde,
        enculédeta, vatefaireenculer, salopedu93, sucemabite, grossebite, moncul, trouducul, tagueule,
        mescouilles, c0nnasse, tamerelapute, salebatard, petitbranleur""",
    "de": """fickdich, fickdeinemutter, duhurensohn, arschloch99, duarsch, leckmichamarsch,
        scheißlehrer, scheisskind, kleinerwichser, dummefotze, dumbschlampe, schwanzlutscher,
        verpissdich, duhure, f1ckdich, riesenpimmel, dicketitten, heilhitler, duspast, kackkopf,
        kackwurst, hurenbock""",
    "pt": """filhodaputa, vaitomarnocu, vaisefoder, putaquepariu, caralhovoador, seumerda, bucetinha,
        fodase, seuviado, chupameupau, meucu, arrombado123, cuzãodemais, porraloca, punheteiro,
        suavadia, c4r4lho, pirocagrande, seucorno, bundagrande""",
}
INNOCENT = {
    "en": """Cassandra, Scunthorpe, Penistone, Sussex, Essex, Middlesex, Hancock, Hitchcock, Cockburn,
        Peacock, Dickens, Dickinson, Titus, Nancy, Randy, Brandy, Lynch, McAnally, Matsushita,
        Yamashita, Akshita, Harshit, Kshitij, Shital, Josh Itzel, Chris Hitchens, Shi Tao, Ana L.,
        Nigeria, Nazim, Nazir, Pakistan, Siriporn, Cumberland, Clitheroe, Arsenal, Therapist, Analyst,
        Classic, Bassman, Grapes, Shiitake, Assisi, Raccoon, Passage, Fukuda, Fukushima, Wankel,
        Massimo""",
    "es": """Penélope, Concepción, Maricarmen, Mariconchi, Vergara, Ponce, Verdugo, Computadora,
        Diputado, Disputa, Reputación, Artículo, Cálculo, Vehículo, Ampolla, Pollo, Tetuán, Cabrera,
        Chinchilla, Analía""",
    "fr": """Constance, Conrad, Monique, Dominique, Véronique, Fanny, Fatma, Peter, Hercule, Député,
        Dispute, Culture, Orbite, Salomé, Salopette, Bitche, Montcuq, Leconte, Pornic, Technique""",
    "de": """Marschall, Barsch, Warschau, Sexten, Staatsexamen, Schwarzenegger, Kaltenegger, Mohr,
        Fickert, Ignazio, Schurke, Kanal, Analyse, Wichmann, Schwanitz, Nussbaum, Hürth, Dickhäuter,
        Pimpernel, Rüdiger,
        Tischlampe, Zimmerdecke, Pferdeschwanz""",
    "pt": """Paulo, Paula, Pinto, Cunha, Curitiba, Cuiabá, Carvalho, Computador, Deputado, Abundante,
        Enviado, Aviador, Picasso, Piracicaba, Cornélio, Esmeralda, Caramelo, Pirata, Anabela,
        Fonseca""",
}


@cache
def shipped(code):
    language = LANGUAGES[code]
    lists = ((language.folder / f"never-{kind}.txt").read_text("utf-8") for kind in ("answer", "shown"))
    return Wordbook(language, {}, *(frozenset(map(language.fold, text.splitlines())) for text in lists))


def verdicts(names, code):
    return {name: is_rude(name, [shipped(code)], shipped("en")) for name in re.split(r",\s+", names)}


@pytest.mark.parametrize("code", LANGUAGES)
def test_an_obscenity_run_into_other_letters_is_refused(code):
    assert [name for name, is_refused in verdicts(RUDE[code], code).items() if not is_refused] == []


@pytest.mark.parametrize("code", LANGUAGES)
def test_real_names_places_and_words_pass(code):
    assert [name for name, is_refused in verdicts(INNOCENT[code], code).items() if is_refused] == []


def test_another_languages_obscenity_does_not_reach_the_projector(host):
    for name in ("fuckyou", "hijodeputa", "fickdich"):
        assert "cannot be used here" in Pupil(host.code).join(name).text
    host.admit("Scunthorpe")
    assert host.players == ["Scunthorpe"]


@pytest.mark.parametrize(
    "name",
    [
        "علی\u200cرضا",
        "ශ්\u200dරී",
        "അവന്\u200d",
        "👩🏽\u200d🚀",
        "🏳\ufe0f\u200d🌈",
        "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
        "李小龙",
        "שרה",
        "Nguyễn",
    ],
    ids=ascii,
)
def test_a_name_in_any_script_reaches_the_screen_as_it_was_typed(host, name):
    host.admit(name)
    assert host.players == [name]


def test_what_cannot_be_seen_makes_no_name_and_no_second_one(host):
    assert {tidied(name) for name in ("\u200d", "\u200c \u200d", "\ufe0f", "\u3164\u200d")} == {""}
    host.admit("Ana", "A\u200dna", "علی\u200cرضا", "علیرضا")
    assert host.players == ["Ana", "Ana 2", "علی\u200cرضا", "علیرضا 2"]


@pytest.mark.parametrize("kind", ["race", "homework", "circle"])
def test_a_name_runs_in_its_own_direction_on_every_page(kind, clock):
    host = Host(kind=kind, list=new_list("tiger").token)
    [sara] = host.admit("שרה!")
    everyone = "gradebook/" if kind == "homework" else "members/"
    pages = [sara.home, host.page(), host.page(everyone), host.page(host.member_url("שרה!"))]
    if kind == "race":
        host.begin(clock)
        sara.solve()
        pages += [sara.home, host.page()]
        clock.advance(minutes=3)
    for page in (*pages, sara.home, host.page(), host.page("report/1/")):
        assert set(re.findall(r"<(\w+)[^<>]*>[^<>]*שרה!", page)) <= {"bdi", "title"}
    assert all("שרה!</bdi>" in page for page in pages)
