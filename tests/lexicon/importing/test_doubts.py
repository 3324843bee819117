"""What the preview says of a list that was probably misread."""

from itertools import product

import pytest

from lexicon.importing.sources import Source
from tests.editor import preview
from tests.lexicon.importing.test_vocabulary import PAIRS
from tests.markup import find

CLEAN = "\n".join(PAIRS).replace("=", " - ")


def source(text):
    return Source.read(text.encode(), "", "es", is_for_list=True)


def doubts(text):
    return {entry.spelling: entry.doubt for entry in source(text).entries() if entry.doubt}


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN + "\nel jersey - jumper (UK - informal)\nel wifi - wifi\nel champú - шампунь",
        "\n".join(pair.partition("=")[0] for pair in PAIRS) + "\ntener hambre\n¿Cómo estás?",
    ],
)
def test_nothing_is_said_of_a_clean_list(text):
    assert (doubts(text), source(text).warnings, source(text).notes) == ({}, [], [])


@pytest.mark.parametrize(
    ("line", "word", "doubt"),
    [
        ("the neighbourhood - el barrio", "the neighbourhood", "wrong way round"),
        ("mesa - table silla - chair", "mesa", "hold more"),
        ("mesa - table (for", "mesa", "cut short"),
        ("mesa - cafÃ© table", "mesa", "cut short"),
    ],
)
def test_an_entry_that_is_unlike_an_entry_is_in_doubt(line, word, doubt):
    ((spelling, said),) = doubts(f"{CLEAN}\n{line}").items()
    assert (spelling, doubt in said) == (word, True)


def test_a_row_that_a_stray_comma_has_shifted_is_in_doubt():
    text = "word,meaning,topic\nnube,cloud,sky\nrojo,roja,red,colours\nplaya,beach,sea"
    assert list(doubts(text)) == ["rojo"]


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("maison - house\nchien - dog\nfenêtre - window\nvoiture - car", "another language"),
        ("nube - cloud\nplaya\nbeach\nqueso - cheese\nleche\nperro - dog", "may have been misread"),
        ("nube\nplaya\nqueso\nleche\nperro\ncalle\nwindow\nspoon\nmilk", "may have been misread"),
    ],
)
def test_a_list_that_is_unlike_a_list_is_in_doubt_as_a_whole(text, note):
    assert note in source(text).warnings[0]


def test_sentences_that_are_only_too_long_do_not_put_the_list_in_doubt():
    line = "Mi hermana trabaja en una tienda del centro - My sister works in a shop in town\n"
    assert source("nube - cloud\nplaya - beach\n" + line * 3).warnings == []


def test_definitions_in_the_place_of_the_words_put_the_list_in_doubt():
    text = "".join(
        f"{word} - una cosa que se encuentra en casi todas partes\n" for word in ["mesa", "silla"] * 2
    )
    assert "may have been misread" in source(text).taken_as(2, 1).warnings[0]


@pytest.mark.django_db
def test_the_preview_shows_the_doubts(client):
    page = preview(client, "nube - cloud\nplaya\nbeach\nqueso - cheese leche - milk")
    assert find(page.text, "//*[@role='alert'][contains(., 'This list may have been misread')]")
    assert "The meaning may be cut short" in page.text


@pytest.mark.django_db
def test_a_file_to_be_cut_is_warned_of_too(client):
    words = ("".join(letters) for letters in product("bcdfghjk", repeat=3))
    page = preview(client, "\n".join(f"the window {word}" for word in words))
    assert find(page.text, "//button[@value='cut']")
    assert find(page.text, "//*[@role='alert'][contains(., 'another language')]")


def added(line):
    entries = source(f"{CLEAN}\n{line}").entries()[len(PAIRS) :]
    return [(entry.spelling, entry.meaning, bool(entry.doubt)) for entry in entries]


@pytest.mark.parametrize(
    ("line", "his", "hers"),
    [
        ("el rey, la reina - king, queen", ("rey", "king"), ("reina", "queen")),
        ("el chico / la chica - boy / girl", ("chico", "boy"), ("chica", "girl")),
        ("el tío/la tía - uncle/aunt", ("tío", "uncle"), ("tía", "aunt")),
        ("el nieto · la nieta - grandson · granddaughter", ("nieto", "grandson"), ("nieta", "granddaughter")),
        ("padre, madre - Vater / Mutter", ("padre", "Vater"), ("madre", "Mutter")),
        ("el alumno; la alumna - Schüler, Schülerin", ("alumno", "Schüler"), ("alumna", "Schülerin")),
    ],
)
def test_a_man_and_a_woman_with_a_meaning_each_are_two_entries(line, his, hers):
    assert added(line) == [(*his, False), (*hers, False)]


@pytest.mark.parametrize(
    ("line", "is_in_doubt"),
    [
        ("roble, haya - oak, beech", True),
        ("el lunes, el sábado - on/every Monday, on Saturday", True),
        ("ir, voy, vas, va, vamos, vais, van, ido - to go", True),
        ("tener frío/calor - to be cold/hot", True),
        ("subir al/del autobús - get on/off the bus", True),
        ("hermano/a - brother/sister", True),
        ("el tío/la tía - дядя/тётя", True),
        ("grande, enorme - big, large", True),
        ("el ordenador, la computadora - computer", False),
        ("el médico, la médica - doctor, physician", False),
        ("simpático/a - nice/kind", False),
        ("la mamá - mum, mother", False),
    ],
)
def test_words_that_may_each_have_their_own_meaning_stay_one_entry_in_doubt(line, is_in_doubt):
    ((_spelling, meaning, doubt),) = added(line)
    assert (meaning, doubt) == (line.partition(" - ")[2], is_in_doubt)


def test_a_numeral_before_its_word_is_turned_round():
    assert added("0 - cero\n15 - quince") == [("cero", "0", False), ("quince", "15", False)]


@pytest.mark.parametrize(("wanted", "column"), [("en", 2), ("es", 2), ("fr", 3)])
def test_a_meaning_in_a_named_language_is_taken_only_if_that_is_wanted(wanted, column):
    text = "word,meaning,meaning (French)\nfoal,a very young horse,poulain\nlamb,a young sheep,agneau"
    assert Source.read(text.encode(), "", "en", wanted=wanted, is_for_list=True).layout.meaning == column


def test_long_words_with_definitions_are_not_taken_for_another_language():
    words = ["Staubsauger", "Wasserkocher", "Lautsprecher", "Korkenzieher"]
    text = "\n".join(f"{word} - ein Gerät für das Haus" for word in words)
    read = Source.read(text.encode(), "", "de", is_for_list=True)
    assert (read.warnings, [entry.doubt for entry in read.entries()]) == ([], [""] * 4)


@pytest.mark.parametrize(
    "text",
    [
        '"buenas noches": "good night",\n"por favor": "please",\n"nube": "cloud"',
        "[buenas noches],[good night],\n[por favor], [please],\n[nube],[cloud],",
        "buenas noches\n➡️\ngood night\npor favor\n➡️\nplease\nnube\n->\ncloud",
        "1. [Uno](#uno)\n2. [Dos](#dos)\n\nbuenas noches - good night\npor favor - please\nnube - cloud",
        "buenas noches = good night\npor favor - (adv) = please\nnube - (nf)[nuβe] = cloud",
        "buenas noches - <small>good night</small>\npor favor - please\nnube - cloud",
        "buenas-noches|buenas noches|good night\npor-favor|por favor|please\nnube|nube|cloud",
    ],
)
def test_what_a_program_wrote_round_the_words_is_not_part_of_them(text):
    read = {entry.spelling: entry.meaning for entry in source(text).entries()}
    assert read == {"buenas noches": "good night", "por favor": "please", "nube": "cloud"}


def test_a_comma_in_square_brackets_stays_in_its_cell():
    assert source("[nube],[cloud]\n[suelto],[loose, free]").entries()[1].meaning == "loose, free"


def test_a_column_that_is_nearly_empty_is_not_taken_for_the_words():
    text = "".join(f"nube {number};cloud {number}\n" for number in range(20)) + "mesa 1;table 1;madera"
    assert len(source(text).entries()) == 21


def test_a_word_that_the_dictionary_lacks_does_not_swap_words_and_definitions():
    text = "zorb - large clear ball\nfoal - young horse\nlamb - young sheep\ncalf - young whale"
    assert Source.read(text.encode(), "", "en", is_for_list=True).layout.word == 1
