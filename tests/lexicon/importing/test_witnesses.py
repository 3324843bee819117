"""What the shipped meanings settle, and what is not an entry though it stands among them."""

import pytest

from lexicon.importing.reading import read_sheet
from lexicon.importing.sources import Source
from tests.lexicon.importing.test_vocabulary import SPANISH, meant, read

LINES = "nube - cloud\nplaya - beach\nqueso - cheese\n"
TABLE = "English|Spanish\n-|-\ncloud|nube\nbeach|playa\ncheese|queso\n\n"


@pytest.mark.parametrize(
    ("line", "entries"),
    [
        ("lunes, martes - Monday, Tuesday", "lunes=Monday martes=Tuesday"),
        ("el verano, el invierno - l'été, l'hiver", "el|verano=l'été el|invierno=l'hiver"),
        ("diez, once - 10, 11", "diez=10 once=11"),
        ("bonito, lindo - pretty, cute", "bonito[lindo]=pretty, cute"),
    ],
)
def test_words_are_parted_if_each_is_known_to_have_its_own_meaning(line, entries):
    assert meant("es", LINES + line) == f"{SPANISH} {entries}"


@pytest.mark.parametrize(
    ("line", "entry"),
    [
        ("the window - la ventana", "la|ventana=the window"),
        ("окно - ventana", "ventana=окно"),
        ("7 - siete", "siete=7"),
    ],
)
def test_a_line_that_is_plainly_the_wrong_way_round_is_turned(line, entry):
    assert meant("es", LINES + line) == f"{SPANISH} {entry}"


def test_lines_are_not_turned_back_when_someone_swaps_the_columns():
    source = Source.read(LINES.encode(), "", "es", is_for_list=True).taken_as(2, 1)
    assert [entry.spelling for entry in source.entries()] == ["cloud", "beach", "cheese"]


def test_known_meanings_choose_the_words_where_both_columns_could_be_german():
    cards = "angel\tEngel\nbald\tkahl\ngift\tGeschenk\nfast\tschnell\nkind\tnett\nhell\tHölle"
    assert meant("de", cards).startswith("Engel=angel kahl=bald")


def test_figures_are_the_meanings_of_numerals_but_not_of_a_ranked_list():
    assert meant("fr", "1,un\n2,deux\n3,trois\n4,quatre") == "un=1 deux=2 trois=3 quatre=4"
    assert meant("fr", "1,un\n2,chien\n3,maison\n4,pomme") == "un= chien= maison= pomme="


def test_a_table_of_numerals_joins_the_others():
    assert meant("es", TABLE + "Number|Spanish\n-|-\n30|treinta") == f"{SPANISH} treinta=30"


@pytest.mark.parametrize(
    "line",
    [
        "adj - adjetivo",
        "nf - nombre femenino",
        "v. - verb",
        "第一课",
        "We shall practise all of these again on Friday.",
    ],
)
def test_a_legend_or_prose_is_left_out_and_named(line):
    source = Source.read(f"{LINES}{line}\n".encode(), "", "es", is_for_list=True)
    assert [entry.spelling for entry in source.entries()] == ["nube", "playa", "queso"]
    assert line.split()[-1] in source.notes[0]


def test_the_name_of_a_word_class_is_an_entry():
    assert meant("es", LINES + "adjetivo - adjective") == f"{SPANISH} adjetivo=adjective"


def test_pairs_outside_the_tables_are_taken_and_marked():
    page = TABLE + "Learn these too.\n- ventana - window\n- cuchara - spoon"
    marked = [(entry.spelling, entry.meaning) for entry in read("es", page) if entry.doubt]
    assert marked == [("ventana", "window"), ("cuchara", "spoon")]
    assert read_sheet(page.encode()).notes == ["1 line outside the tables was left out: Learn these too."]


def test_advice_outside_the_tables_is_no_entry():
    assert meant("es", TABLE + "Homework: learn these\nTest: next Friday") == SPANISH


@pytest.mark.parametrize(("cell", "forms"), [("mein / meine", "meine"), ("der Hund / Hunde", "")])
def test_a_german_e_makes_a_plural_of_nouns_only(cell, forms):
    assert read("de", f"{cell} - xyz")[0].written_forms == forms


def test_a_column_of_abbreviated_genders_gives_the_articles():
    table = "Genus,Wort,Übersetzung\nr,Hund,perro\ne,Wolke,nube\n-,Leute,gente\ns,Brot,pan"
    assert meant("de", table) == "der|Hund=perro die|Wolke=nube Leute=gente das|Brot=pan"


def test_a_column_of_feminines_makes_entries_of_those_with_their_own_meaning():
    table = "Masculino,Femenino,English\nel rey,la reina,king / queen\nel vecino,la vecina,neighbour"
    assert meant("es", table) == "el|rey=king la|reina=queen el|vecino[la vecina]=neighbour"


def test_single_spaces_part_columns_only_where_the_last_is_a_translation():
    nouns = ["der Hund Hunde dog", "die Wolke Wolken cloud", "das Brot Brote bread", "die Milch _ milk"]
    text = "\n".join([*nouns, "der Baum Bäume tree"])
    assert meant("de", text) == "der|Hund=dog die|Wolke=cloud das|Brot=bread die|Milch=milk der|Baum=tree"
    phrases = ["tener mucha hambre", "hacer buen tiempo", "dar una vuelta", "poner la mesa", "ir de compras"]
    assert [entry.spelling for entry in read("es", "\n".join(phrases))] == phrases


def test_a_series_of_pronouns_lends_none_as_an_article():
    assert read("es", "lo/la/los/las - him, her, them")[0].article == ""


def test_alternatives_beside_a_different_number_of_meanings_are_in_doubt():
    line = "cortés / descortés - polite / rude / impolite"
    assert (
        "several words"
        in Source.read(f"{LINES}{line}".encode(), "", "es", is_for_list=True).entries()[-1].doubt
    )
