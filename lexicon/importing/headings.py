"""What people call their columns, in the languages of the site."""

import re
import unicodedata
from enum import StrEnum, auto

from lexicon.importing.limits import MOST_COLUMNS
from lexicon.importing.rows import IMPLIED, Row, bare, is_number

ROWS_ABOVE_HEADER = 20


class Role(StrEnum):
    WORD = auto()
    MEANING = auto()
    STATUS = auto()
    LEVEL = auto()
    ARTICLE = auto()
    LANGUAGE = auto()
    # These could as well be the first word of a list, so one alone makes no header.
    TERM = auto()
    OTHER = auto()


NAMES = {
    Role.WORD: "word words headword spelling lemma palabra palabras mot mots wort worter vokabel palavra "
    "palavras",
    Role.MEANING: "meaning meanings definition definitions translation gloss clue hint description "
    "significado definicion traduccion sens signification traduction bedeutung ubersetzung definicao "
    "traducao",
    Role.STATUS: "status estado statut etat",
    Role.LEVEL: "level difficulty nivel niveau stufe",
    Role.ARTICLE: "article articulo artikel artigo",
    Role.LANGUAGE: "language lang idioma langue sprache",
    Role.TERM: "term terms answer entry text token vocabulary vocab termino terme begriff termo",
    Role.OTHER: "id no nr n number rank count freq frequency occurrences note notes example category topic "
    "pos frecuencia frequence haufigkeit anzahl frequencia english spanish french german portuguese ingles "
    "espanol anglais francais englisch deutsch portugues",
}
ROLES = {name: role for role, names in NAMES.items() for name in names.split()}
# Letters and spaces, but not what a program writes for a missing number.
NAME = re.compile(r"(?!(?:nan|na|null|none|inf|infinity)$)(?:[^\W\d]| ){1,40}", re.IGNORECASE)
REMARK = re.compile(r"\(.*")


def role_of(heading: str) -> Role | None:
    name = unicodedata.normalize("NFD", REMARK.sub("", bare(heading))).lower()
    return ROLES.get("".join(letter for letter in name if letter.isalnum()))


def find_header(rows: list[Row]) -> int | None:
    """The header's place among the rows. Only a title may stand above it, never words."""
    for place, row in enumerate(rows[:ROWS_ABOVE_HEADER]):
        above, below = rows[:place], rows[place + 1 : place + 4]
        if row.line == IMPLIED or _is_header(row, above, below):
            return place
    return None


def _is_header(row: Row, above: list[Row], below: list[Row]) -> bool:
    headings = row.filled[:MOST_COLUMNS]
    roles = [role for role in map(role_of, headings) if role]
    if len(roles) == len(headings) > 1 == len(set(roles)) and Role.OTHER not in roles:
        # "palabra - word" is a word and its translation.
        return False
    if len(roles) == len(headings) > 1 and Role.WORD in roles:
        # So plain a header may have a row of wider headings above it.
        return sum(_is_like(each, row) for each in above) <= 1
    if not below or any(_is_like(each, row) for each in above) or any(map(is_number, headings)):
        return False
    names_a_column = Role.WORD in roles or (len(headings) > 1 and Role.MEANING in roles)
    is_brief = all(heading.count(" ") < 3 for heading in headings)
    return (names_a_column and is_brief) or len(roles) * 2 > len(headings) > 1 or _tops_numbers(row, below)


def _is_like(row: Row, header: Row) -> bool:
    """Whether a row could be one of the table's own."""
    return len(row.filled) >= len(header.filled) and any(
        bare(cell).isalpha() for cell in row.filled[:MOST_COLUMNS]
    )


def _tops_numbers(row: Row, below: list[Row]) -> bool:
    is_named = all(NAME.fullmatch(heading) for heading in row.filled[:MOST_COLUMNS])
    columns = range(min(len(row.cells), MOST_COLUMNS)) if is_named and len(row.filled) > 1 else ()
    return any(row.cell(column) and all(is_number(each.cell(column)) for each in below) for column in columns)


def columns_named(header: Row) -> dict[Role, int]:
    columns: dict[Role, int] = {}
    for column, heading in enumerate(header.cells[:MOST_COLUMNS]):
        if role := role_of(heading):
            columns.setdefault(role, column)
    if Role.TERM in columns:
        columns.setdefault(Role.WORD, columns.pop(Role.TERM))
    columns.pop(Role.OTHER, None)
    return columns
