"""Tells a file's format from what it holds, and reads it into rows."""

import re
from collections.abc import Callable
from dataclasses import replace

from django.utils.translation import gettext as _

from lexicon.importing.anki import anki_rows, is_anki
from lexicon.importing.cards import card_rows
from lexicon.importing.confinement import USUAL_CAPS, Caps, confined
from lexicon.importing.decoding import decode
from lexicon.importing.headings import EXPORT
from lexicon.importing.hunspell import hunspell_rows, is_hunspell
from lexicon.importing.json_lists import is_json, json_rows
from lexicon.importing.kvtml import is_xml, kvtml_rows
from lexicon.importing.limits import MOST_STEMS, Unreadable, check_lines, check_size
from lexicon.importing.markdown import is_markdown_table, markdown_sheet
from lexicon.importing.markup import SIGNS_OF_HTML, SIGNS_OF_MARKDOWN, without_html, without_markdown
from lexicon.importing.rows import IMPLIED, Sheet, row_of
from lexicon.importing.separators import separated
from lexicon.importing.workbooks import is_workbook, workbook_sheet

# The fence round a list copied from a chat, the comments of a script, and a line drawn across the page.
WRAPPING = re.compile(r"^(?:(?:```|// ).*|[-=_*]{3,}[ \t]*$)", re.MULTILINE)
FRONT_MATTER = re.compile(r"\A(---|\+\+\+)\n\w+ ?[:=].{0,2000}?\n\1\n", re.DOTALL)


def read_sheet(data: bytes, name: str = "", caps: Caps = USUAL_CAPS) -> Sheet:
    check_size(len(data))
    return confined(lambda: _sheet(data, name), caps)


def _sheet(data: bytes, name: str) -> Sheet:
    sheet = workbook_sheet(data) if is_workbook(data) else _text_sheet(decode(data), name)
    rows = [row for row in sheet.rows if row.cells]
    if all(row.line == IMPLIED for row in rows):
        raise Unreadable(_("There are no words in this file."))
    return replace(sheet, rows=rows)


def _text_sheet(text: str, name: str) -> Sheet:
    # In the site's own exports every character is meant.
    if EXPORT.match(text):
        return Sheet(list(separated(",", _lines(text))), is_headed=True)
    text = WRAPPING.sub("", FRONT_MATTER.sub(lambda match: "\n" * match[0].count("\n"), text))
    sheet = _by_format(text, name)
    return _cleaned(sheet, without_html) if SIGNS_OF_HTML.search(text) else sheet


def _by_format(text: str, name: str) -> Sheet:
    if is_json(text):
        return Sheet(json_rows(text))
    if is_xml(text):
        return Sheet(kvtml_rows(text))
    check_lines(text.rstrip().count("\n") + 1, MOST_STEMS)
    if is_hunspell(stems := text.rstrip().split("\n"), name):
        return Sheet(list(hunspell_rows(stems)))
    lines = _lines(text)
    if is_anki(lines):
        return Sheet(list(anki_rows(lines)))
    if is_markdown_table(lines):
        return _cleaned(markdown_sheet(lines), without_markdown)
    if SIGNS_OF_MARKDOWN.search(text):
        lines = [without_markdown(line) for line in lines]
    return Sheet(list(card_rows(lines)))


def _lines(text: str) -> list[str]:
    lines = text.rstrip().split("\n")
    check_lines(len(lines))
    return lines


def _cleaned(sheet: Sheet, clean: Callable[[str], str]) -> Sheet:
    return replace(
        sheet, rows=[row_of(row.line, [*map(clean, row.cells)], row.separator) for row in sheet.rows]
    )
