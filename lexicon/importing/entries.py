"""Turns a table's rows into entries, once it is known which column is which."""

import re
import unicodedata
from collections.abc import Container, Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _

from lexicon.importing.cells import Parts, may_be_cut_short, parts_of, tidy
from lexicon.importing.columns import EVERY_CELL, LESSER_ROLES, STATUSES, Layout
from lexicon.importing.headings import Role
from lexicon.importing.limits import check_lines
from lexicon.importing.rows import INVISIBLE, TRUTH_VALUES, Row
from lexicon.importing.table import Listing
from lexicon.importing.textbooks import textbook_of
from lexicon.languages import LANGUAGES, Language
from lexicon.languages.shipped import LONGEST_MEANING
from lexicon.spreadsheets import restore

CONTROL = re.compile(r"[\x00-\x1f\x7f]+")
NOTHING = {"-", "–", "—", "/"}
LONGEST_CELL = 4 * LONGEST_MEANING


class Entry(NamedTuple):
    line: int
    spelling: str
    meaning: str = ""
    article: str = ""
    note: str = ""
    status: str = ""
    level: str = ""
    language: str = ""
    # Why someone should look at it.
    doubt: str = ""
    # It comes from an export or the editor, where every capital and bracket is meant.
    is_exact: bool = False


def entries(table: Listing, layout: Layout, language: Language, kept: Container[str] = ()) -> list[Entry]:
    """A cell that is among the `kept` spellings is not taken apart, whatever it looks like."""
    if layout.word == EVERY_CELL:
        check_lines(sum(len(row.cells) - row.cells.count("") for row in table.rows))
        cells = ((row.line, parts_of(cell, language)) for row in table.rows for cell in row.filled)
        return [Entry(line, each.spelling, "", each.article, each.note) for line, each in cells]
    found = list(_table_entries(table, layout, language, kept))
    if Role.FLAGS in layout.others:
        # A stem may be listed once for compounds and once as a word.
        plain = {entry.spelling.lower() for entry in found if not entry.doubt}
        return [entry for entry in found if not (entry.doubt and entry.spelling.lower() in plain)]
    return found


def one_line(text: str) -> str:
    """The lines of a cell are usually one meaning each."""
    text = text[:LONGEST_CELL]
    if text.isascii() and text.isprintable():
        return text.strip()
    lines = [line for part in text.translate(INVISIBLE).split("\n") if (line := tidy(CONTROL.sub(" ", part)))]
    ended = (line if line[-1] in ",;:.?!" else f"{line}," for line in lines[:-1])
    return unicodedata.normalize("NFC", " ".join([*ended, *lines[-1:]]))


def _table_entries(
    table: Listing, layout: Layout, language: Language, kept: Container[str]
) -> Iterator[Entry]:
    places = [layout.others[role] - 1 if role in layout.others else None for role in LESSER_ROLES]
    is_export = table.is_export and Role.ARTICLE in layout.others
    spill, marks = _spill(table, layout), textbook_of(language).hunspell_marks
    for row in table.rows:
        word, meaning = row.cell(layout.word - 1), _meaning(row, layout, spill)
        if not (word or meaning):
            continue
        article, note, status, level, code, flags = (row.cell(place) for place in places)
        doubt = ""
        if word in TRUTH_VALUES or meaning in TRUTH_VALUES:
            word, meaning = (
                _as_typed(word, language),
                _as_typed(meaning, LANGUAGES.get(layout.meanings or "")),
            )
            doubt = _("The spreadsheet had turned a word into TRUE or FALSE. Check this one.")
        if flags and any(mark in flags for mark in marks):
            doubt = _("The dictionary marks this as wrong, or as only part of a word.")
        is_whole = is_export or (not word.isalpha() and restore(word) in kept)
        parts = Parts("", tidy(restore(word[:LONGEST_CELL])), "") if is_whole else parts_of(word, language)
        if not is_whole and may_be_cut_short(word, language):
            doubt = _("Only what stood before the slash is played. Check that it is whole.")
        is_exact = is_export or (status.lower() in STATUSES and (is_whole or not word.isupper()))
        if article or note:
            parts = _with_columns(parts, article, note, is_export)
        meaning = one_line(restore(meaning[:LONGEST_CELL]))
        yield Entry(
            row.line, parts.spelling, meaning, parts.article, parts.note, status, level, code, doubt, is_exact
        )


def _spill(table: Listing, layout: Layout) -> int | None:
    """A comma in a last meaning that has no quotes round it spills into further cells, from this place on."""
    widths = [len(row.cells) for row in table.sample if len(row.cells) >= layout.meaning]
    if not widths or table.rows[-1].separator not in ((",", ";") if table.header else (",",)):
        return None
    width = len(table.header.cells) if table.header else min(widths)
    is_last = layout.meaning == width == max(layout.word, layout.meaning, *layout.others.values())
    # A further column that has no heading would be filled in most rows.
    is_column = sum(each == width + 1 for each in widths) > max(2, 0.7 * len(widths))
    return width - 1 if is_last and not is_column else None


def _meaning(row: Row, layout: Layout, spill: int | None) -> str:
    if spill is not None and len(row.cells) > spill + 1:
        return ", ".join(filter(None, row.cells[spill:]))
    return row.cell(layout.meaning - 1) if layout.meaning else ""


def _as_typed(cell: str, language: Language | None) -> str:
    words = textbook_of(language).truth if language else ("true", "false")
    return words[TRUTH_VALUES.index(cell)] if cell in TRUTH_VALUES else cell


def _with_columns(parts: Parts, article: str, note: str, is_export: bool) -> Parts:
    article, note = one_line(restore(article)), one_line(restore(note))
    if not is_export:
        article = "" if article in NOTHING else article.lower().replace("’", "'")
        note = "" if note in NOTHING else note.lstrip(", ")
    return Parts(article or parts.article, parts.spelling, ", ".join(filter(None, [parts.note, note])))
