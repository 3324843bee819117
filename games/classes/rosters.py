"""Reads pupils' names from what a teacher pastes: a name a line, or the rows of a spreadsheet."""

import csv
import re

from django.utils.text import slugify

from games.rooms.nicknames import tidied, told_apart

LONGEST_NAME = 60
NUMBERING = re.compile(r"^(?:\d+\s*[.)º°:-]+|\d+\s|[-–•*]\s)\s*")
# What a column of names is headed, in our five languages and without accents.
HEADING = re.compile(
    r"(?:(?:first|last|given|family|full|pupils?|students?)-?)?names?|surname|forename|pupils?|students?"
    r"|(?:(?:primer|segundo)-)?apellidos?(?:-y?-?nombres?)?|nombres?(?:-completo|-y-apellidos?)?|alumn[oa]s?|estudiantes?"
    r"|noms?(?:-de-famille|-(?:et-)?prenom)?|prenoms?|eleves?"
    r"|(?:vor|nach|familien)name|namen|schuler(?:in|innen)?"
    r"|(?:sobre)?nomes?(?:-completo|-do-aluno)?|alun[oa]s?|estudantes?"
)
# A title or two may stand above a table's headings.
LINES_ABOVE = 3


def read_roster(text: str, most: int) -> list[str]:
    """Two pupils of one name are told apart, and not taken for one."""
    names: list[str] = []
    for cells in _name_cells([line for line in text.splitlines() if line.strip()]):
        if len(names) == most:
            break
        if name := tidied(NUMBERING.sub("", " ".join(cells).strip())):
            names.append(told_apart(name, names))
    return names


def _name_cells(lines: list[str]) -> list[list[str]]:
    separator = next((each for each in "\t;" if any(each in line for line in lines)), ",")
    rows = [next(csv.reader([line], delimiter=separator)) for line in lines]
    for place, row in enumerate(rows[:LINES_ABOVE]):
        columns = [column for column, cell in enumerate(row) if HEADING.fullmatch(slugify(cell))]
        if columns and len(row) > 1:
            return [[each[column] for column in columns if column < len(each)] for each in rows[place + 1 :]]
        if columns and not place:
            lines, rows = lines[1:], rows[1:]
            break
    if separator != ",":
        return [[cell for cell in row if _may_be_name(cell)][:2] if len(row) > 1 else row for row in rows]
    # One comma is that of "García, Ana".
    is_one_line_of_names = len(rows) == 1 and len(rows[0]) > 2
    return [[each] for each in (rows[0] if is_one_line_of_names else lines)]


def _may_be_name(cell: str) -> bool:
    """Numbers, dates of birth and addresses are not for us to keep."""
    return any(map(str.isalpha, cell)) and not re.search(r"[\d@]", NUMBERING.sub("", cell.strip()))
