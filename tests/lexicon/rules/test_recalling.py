import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.languages import LANGUAGES
from lexicon.rules.forms import Form, accepted_forms
from lexicon.rules.recalling import Judge, Ruling, Synonym
from lexicon.rules.senses import has_a_sense_of, senses_of

RIGHT, AS_GOOD, WRONG, FITS_TOO, OTHER_GENDER, DISAGREES, LACKS_ARTICLE, WRONG_LENGTH = Ruling

WAITER = "es", "el/la|camarero", "el|camarero", "la|camarera"
FRIEND = "fr", "un(e)|ami", "un|ami", "une|amie"
COMPUTER = "es", "el|ordenador", "la|computadora"
CAT, SCHOOL, TAKE = ("es", "el|gato"), ("fr", "l'|école"), ("en", "to|take")


def form(text):
    article, _, spelling = text.rpartition("|")
    return Form(article, spelling)


def judge_of(entry, same=(), near=(), words=(), accents=False, **terms):
    """`same` are other words with the entry's whole meaning, and `near` those with one of its senses."""
    language, (head, *listed) = LANGUAGES[entry[0]], map(form, entry[1:])
    others = [Synonym(form(each), each in same) for each in (*same, *near)]
    return Judge(
        accepted_forms(head, listed),
        language.grammar,
        language.letters_of if accents else language.keys_of,
        lambda letters: [each for each in others if language.keys_of(each.form.spelling) == letters],
        set(words).__contains__,
        **terms,
    )


@pytest.mark.parametrize(
    ("entry", "text", "optional", "required"),
    [
        (WAITER, "el camarero", RIGHT, RIGHT),
        (WAITER, "la camarera", RIGHT, RIGHT),
        (WAITER, "la camarero", DISAGREES, WRONG),
        (WAITER, "el camarera", DISAGREES, WRONG),
        (WAITER, "camarera", RIGHT, LACKS_ARTICLE),
        (WAITER, "una camarera", RIGHT, LACKS_ARTICLE),
        (WAITER, "un camarera", DISAGREES, LACKS_ARTICLE),
        (FRIEND, "une amie", RIGHT, RIGHT),
        (FRIEND, "une ami", DISAGREES, WRONG),
        (COMPUTER, "la computadora", RIGHT, RIGHT),
        (COMPUTER, "el computadora", DISAGREES, WRONG),
        (("es", "el/la|estudiante"), "la estudiante", RIGHT, RIGHT),
        (("es", "simpático", "simpática"), "simpatica", RIGHT, RIGHT),
        (CAT, "El  Gato", RIGHT, RIGHT),
        (CAT, "elgato", RIGHT, RIGHT),
        (CAT, "los gato", DISAGREES, WRONG),
        (CAT, "el pato", WRONG, WRONG),
        (CAT, "pato", WRONG, LACKS_ARTICLE),
        (CAT, "el ga", WRONG_LENGTH, WRONG_LENGTH),
        (CAT, "el perro", WRONG_LENGTH, WRONG_LENGTH),
        (CAT, "el", WRONG_LENGTH, WRONG_LENGTH),
        (("es", "el|sol"), "lapiz", WRONG_LENGTH, WRONG_LENGTH),
        (SCHOOL, "l’ecole", RIGHT, RIGHT),
        (SCHOOL, "lecole", RIGHT, RIGHT),
        (SCHOOL, "la ecole", DISAGREES, WRONG),
        (("fr", "de l'|eau"), "de l'eau", RIGHT, RIGHT),
        (("de", "das|Haus"), "ein Haus", RIGHT, LACKS_ARTICLE),
        (("de", "das|Haus"), "eine Haus", DISAGREES, LACKS_ARTICLE),
        (TAKE, "to take", RIGHT, RIGHT),
        (TAKE, "the take", DISAGREES, WRONG),
        (("en", "take"), "totake", RIGHT, RIGHT),
        (("es", "un poco"), "un poco", RIGHT, RIGHT),
        (("es", "un poco"), "un poca", WRONG, WRONG),
    ],
)
def test_an_answer_is_judged_with_the_article_optional_and_required(entry, text, optional, required):
    assert judge_of(entry).judge(text).ruling == optional
    assert judge_of(entry, requires_article=True).judge(text).ruling == required


def test_an_article_that_is_typed_overrules_the_one_chosen():
    judge = judge_of(WAITER, requires_article=True)
    assert [judge.judge(text, "el").ruling for text in ("camarero", "camarera", "la camarera")] == [
        RIGHT,
        WRONG,
        RIGHT,
    ]


def test_a_wrong_try_is_marked_without_its_article_and_against_its_own_form():
    assert judge_of(CAT).judge("la pata")[1:3] == ("la", "pata")
    judge = judge_of(WAITER)
    tries = [("la", "camarero"), ("la", "camarera"), ("el", "cocinero"), ("la", "cocinero")]
    assert [judge.suits(*each) for each in tries] == [False, True, True, False]


def test_a_notes_gender_decides_for_an_elided_article():
    judge = judge_of(SCHOOL, gender="f")
    assert [judge.judge(text).ruling for text in ("une école", "un école")] == [RIGHT, DISAGREES]


def test_a_feminine_that_takes_el_takes_either_indefinite_article():
    judge = judge_of(("es", "el|agua"), gender="f")
    assert [judge.judge(f"{each} agua").ruling for each in ("un", "una", "la")] == [RIGHT, RIGHT, DISAGREES]


@pytest.mark.parametrize(
    ("entry", "text", "ruling"),
    [
        (CAT, "la gata", OTHER_GENDER),
        (("es", "cansada"), "cansado", OTHER_GENDER),
        (("fr", "petit"), "petite", OTHER_GENDER),
        (("es", "barco"), "barce", WRONG),
        (("es", "mundo"), "munda", WRONG),
    ],
)
def test_a_real_word_with_the_other_genders_ending_costs_no_try(entry, text, ruling):
    endings = LANGUAGES[entry[0]].gender_endings
    judge = judge_of(entry, words=["gata", "cansado", "petite", "barce"], gender_endings=endings)
    assert judge.judge(text).ruling == ruling


def test_a_word_that_only_begins_like_an_article_is_not_taken_apart():
    judge = judge_of(("en", "part"), words=["apart"])
    assert [judge.judge(text).ruling for text in ("apart", "a part")] == [WRONG_LENGTH, RIGHT]


@pytest.mark.parametrize(("entry", "text"), [(("pt", "a|casa"), "acasa"), (("fr", "le|chat"), "lechat")])
@pytest.mark.parametrize("is_required", [False, True])
def test_a_words_own_article_needs_no_space_even_if_the_two_spell_a_word(entry, text, is_required):
    assert judge_of(entry, words=[text], requires_article=is_required).judge(text).ruling == RIGHT


def test_accents_count_only_where_they_are_required():
    rulings = [judge_of(SCHOOL, accents=each).judge("ecole").ruling for each in (False, True)]
    assert rulings == [RIGHT, WRONG]


@pytest.mark.parametrize(
    ("text", "ruling"),
    [
        ("carro", AS_GOOD),
        ("el carro", AS_GOOD),
        ("la carro", FITS_TOO),
        ("automovil", FITS_TOO),
        ("el automóvil", FITS_TOO),
        ("vagon", FITS_TOO),
        ("barco", WRONG),
    ],
)
def test_a_synonym_never_costs_a_try(text, ruling):
    judge = judge_of(("es", "el|coche"), same=["el|carro", "el|automóvil"], near=["el|vagón"])
    assert judge.judge(text).ruling == ruling


@pytest.mark.parametrize(
    ("entry", "offered"),
    [
        (CAT, "el la los las"),
        (FRIEND, "un une des"),
        (("de", "dem|Mann"), "der die das dem"),
        (("es", "correr"), ""),
    ],
)
def test_the_articles_offered_are_all_those_of_the_entrys_kind(entry, offered):
    assert judge_of(entry, requires_article=True).articles_offered == offered.split()
    assert judge_of(entry).articles_offered == []


@given(st.sampled_from([WAITER, FRIEND, COMPUTER, SCHOOL]), st.text("elaun 'miécrod", max_size=12))
def test_a_wrong_word_always_fills_the_slots(entry, text):
    judge = judge_of(entry, requires_article=True)
    judgement = judge.judge(text, judge.articles_offered[0])
    if judgement.ruling == WRONG and not judgement.spelling:
        assert len(judgement.letters) == len(judge.letters_of(judge.forms[0].spelling))


@pytest.mark.parametrize(
    ("meaning", "prompt", "fits"),
    [
        ("view, opinion", "opinion", True),
        ("language", "tongue, language", True),
        ("room; lounge", "Room / piece", True),
        ("to mean, think", "to think", True),
        ("(to) think", "to think", True),
        ("the house", "a house", True),
        ("to work", "work", True),
        ("work", "to work", False),
        ("bank (river, lake)", "bank", True),
        ("bank (river, lake)", "bank (money)", False),
        ("living room", "room", False),
        ("", "", False),
    ],
)
def test_two_meanings_may_share_a_sense(meaning, prompt, fits):
    articles = LANGUAGES["en"].grammar.all
    assert has_a_sense_of(senses_of(meaning, articles), senses_of(prompt, articles)) == fits
