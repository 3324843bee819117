"""Tells a file's format from what it holds, and reads it into rows."""

import re
from collections.abc import Iterable, Iterator

from django.utils.translation import gettext as _

from lexicon.importing.confinement import USUAL_CAPS, Caps, confined
from lexicon.importing.decoding import decode
from lexicon.importing.json_lists import is_json, json_rows
from lexicon.importing.limits import SAMPLE_ROWS, Unreadable, check_lines, check_size
from lexicon.importing.rows import IMPLIED, Row, Sheet, row_of
from lexicon.importing.separators import cut_into_rows
from lexicon.importing.workbooks import is_workbook, workbook_sheet

FLAGGED_STEM = re.compile(r"[^\s/,;]+/\S+(?:\s+\w\w:.*|\t.*)?\s*")
# The fence round a list copied from a chat, and the comments of a script.
WRAPPING = re.compile(r"^(?:```|// ).*", re.MULTILINE)
AFTER_STEM = re.compile(r"/|\t| \w\w:")


def read_sheet(data: bytes, name: str = "", caps: Caps = USUAL_CAPS) -> Sheet:
    check_size(len(data))
    return confined(lambda: _sheet(data, name), caps)


def _sheet(data: bytes, name: str) -> Sheet:
    if is_workbook(data):
        sheet = workbook_sheet(data)
    else:
        sheet = Sheet([row for row in _text_rows(decode(data), name) if row.cells])
    if all(row.line == IMPLIED for row in sheet.rows):
        raise Unreadable(_("There are no words in this file."))
    return sheet


def _text_rows(text: str, name: str) -> Iterable[Row]:
    text = WRAPPING.sub("", text)
    if is_json(text):
        return json_rows(text)
    text = text.rstrip()
    check_lines(text.count("\n") + 1)
    lines = text.split("\n")
    return _hunspell_rows(lines) if _is_hunspell(lines, name) else cut_into_rows(lines)


def _is_hunspell(lines: list[str], name: str) -> bool:
    sample = [line[:200] for line in lines[:SAMPLE_ROWS] if line.strip()]
    flagged = sum(FLAGGED_STEM.fullmatch(line) is not None for line in sample)
    return name.lower().endswith(".dic") or (flagged > 0 and sample[0].strip().isdigit())


def _hunspell_rows(lines: list[str]) -> Iterator[Row]:
    """The stems, without the count at the top, the comments, or the flags that say how each inflects."""
    entries = (
        (number, line) for number, line in enumerate(lines, 1) if line.strip() and line[0] not in "#/\t"
    )
    # Without a header, a dictionary that begins with "word" would lose it.
    yield Row(IMPLIED, ["word"])
    for place, (number, line) in enumerate(entries):
        if place or not line.split()[0].isdigit():
            yield row_of(number, AFTER_STEM.split(line, maxsplit=1)[:1])
