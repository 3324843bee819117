"""A sheet's rows of words, apart from the titles, headers and total around them."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from statistics import mode

from django.utils.translation import gettext as _

from lexicon.importing.forms import LABEL
from lexicon.importing.headings import EXPORT, find_header
from lexicon.importing.limits import MOST_COLUMNS, SAMPLE_ROWS
from lexicon.importing.rows import IMPLIED, Row, Sheet, bare, is_number, row_of
from lexicon.importing.tongues import spread

TOTALS = {"total", "totals", "sum", "summe", "gesamt"}
SECTION = re.compile(
    r"\W{0,9}(?:unit|lesson|chapter|week|part|unidad|lección|tema|capítulo|semana|unité|leçon|chapitre|semaine|"
    r"lektion|kapitel|einheit|woche|unidade|lição|vo[ck]ab\w*|wortschatz) \d{1,3}\b",
    re.IGNORECASE,
)
TITLE = re.compile(r"(?:Vo[ck]ab\w*|Wortschatz|Word [Ll]ist) \w")
# A key to the list's abbreviations: "adj = adjectif".
LEGEND = re.compile(
    r"(?i)(?=(.))(?:[nmfv]{1,3}|v\.? ?(?:t|i|tr|pron)|ad[jv]|pl|sg|pr[eéä]p|conj|pron)\.?\t\1\w\w"
)
PROSE = re.compile(r"[^A-Za-zÀ-ɏ]*$|.{40,}\.$")
MOST_LINES_NAMED = 30


@dataclass(frozen=True)
class Listing:
    header: Row | None
    rows: list[Row]
    notes: list[str]

    @classmethod
    def of(cls, sheet: Sheet) -> "Listing":
        place = 0 if sheet.is_headed else find_header(sheet.rows)
        start = _title_length(sheet.rows) if place is None else place + 1
        end = len(sheet.rows) - _ends_with_total(sheet.rows[start:])
        header = None if place is None else sheet.rows[place]
        # Lists that were joined together repeat their header.
        repeated = header.cells if header and len(header.cells) > 1 else None
        rows, titles = _without_titles([row for row in sheet.rows[start:end] if row.cells != repeated])
        skipped = [row for row in sheet.rows[:start] + titles + sheet.rows[end:] if row.line != IMPLIED]
        return cls(*stacked(header, rows), sheet.notes + left_out(skipped))

    @cached_property
    def sample(self) -> list[Row]:
        return list(spread(self.rows, SAMPLE_ROWS))

    @cached_property
    def columns(self) -> dict[int, list[str]]:
        """By its number, which counts from 1, some values of each column that has any."""
        width = min(max((len(row.cells) for row in self.sample), default=0), MOST_COLUMNS)
        values = ([row.cell(place) for row in self.sample if row.cell(place)] for place in range(width))
        return {number: cells for number, cells in enumerate(values, 1) if cells}

    @cached_property
    def width(self) -> int:
        return max(len(self.header.cells if self.header else []), mode(len(row.cells) for row in self.sample))

    @property
    def is_export(self) -> bool:
        """Whether the site itself wrote it."""
        return self.header is not None and EXPORT.match(",".join(self.header.cells[:3])) is not None

    def heading(self, number: int) -> str:
        return self.header.cell(number - 1) if self.header else ""

    def glimpse(self, number: int) -> str:
        cells = filter(None, (row.cell(number - 1) for row in self.rows[:3]))
        shown = list(cells) or self.columns.get(number, [])[:3]
        return ", ".join(" ".join(cell[:24].split()) for cell in shown)

    def choices(self) -> dict[int, str]:
        """A glimpse of each column that could hold the words."""
        return {n: self.glimpse(n) for n, cells in self.columns.items() if not all(map(is_number, cells))}


def left_out(rows: list[Row]) -> list[str]:
    note = _("Line %(line)d was left out, as a heading or a total: %(text)s")
    notes = [note % {"line": row.line, "text": ", ".join(row.filled)[:80]} for row in rows[:MOST_LINES_NAMED]]
    if rest := rows[MOST_LINES_NAMED:]:
        notes.append(_("Further headings that were left out: %(count)d.") % {"count": len(rest)})
    return notes


def _title_length(rows: list[Row]) -> int:
    """With no header, a title is a few lines of prose that stand apart from the list, or lack its shape."""
    usual = mode(len(row.filled) for row in rows[:SAMPLE_ROWS])
    is_spaced = all(following.line > row.line + 1 for row, following in pairwise(rows[:6]))
    for length, (row, following) in enumerate(pairwise(rows[:6])):
        stands_apart = following.line > row.line + 1 and not is_spaced
        text = bare(row.filled[0])
        is_prose = " " in text and text[0].isupper()
        is_unlike = len(row.filled) != usual and (stands_apart or len(row.filled) == 1)
        if not (is_prose and (is_unlike or (usual == 1 and (stands_apart or ": " in text)))):
            return length
    return 0


def _without_titles(rows: list[Row]) -> tuple[list[Row], list[Row]]:
    """Parts the entries from the titles of their sections."""
    sample = spread(rows, SAMPLE_ROWS)
    is_table = sum(len(row.filled) > 1 for row in sample) >= 0.6 * len(sample)
    has_capitals = sum(row.filled[0].isupper() for row in sample) > 0.3 * len(sample)
    entries: list[Row] = []
    titles: list[Row] = []
    for before, row in zip([None, *rows], rows, strict=False):
        text, is_alone = row.cells[0], len(row.cells) == 1
        opens = before is None or row.line > before.line + 1
        is_named = (SECTION.match(text) or TITLE.match(text)) and len(row.cells) <= 1 + opens
        is_set_off = is_table and ((text[:1].isupper() and opens) or (text.isupper() and not has_capitals))
        is_aside = is_alone and (is_set_off or text.endswith(":") or (is_table and PROSE.match(text)))
        is_legend = LEGEND.match("\t".join(row.cells)) and LABEL.fullmatch(row.cells[1].split()[0])
        (titles if is_named or is_aside or is_legend else entries).append(row)
    return entries, titles


def stacked(header: Row | None, rows: list[Row]) -> tuple[Row | None, list[Row]]:
    """To save paper, a list may be set in several blocks side by side, each with the same headings."""
    cells = header.cells if header else []
    starts = [place for place, cell in enumerate(cells[:MOST_COLUMNS]) if cell and cell == cells[0]]
    if not header or len(starts) < 2 or starts[1] < 2 or cells[1] != header.cell(starts[1] + 1):
        return header, rows
    blocks = (row_of(row.line, row.cells[start : start + starts[1]]) for row in rows for start in starts)
    return row_of(header.line, cells[: starts[1]]), [row for row in blocks if row.cells]


def _ends_with_total(rows: list[Row]) -> bool:
    """In a frequency list "total" may be a word, but then its count is not the sum of the others."""
    if len(rows) < 3 or rows[-1].filled[0].lower() not in TOTALS:
        return False
    *counts, total = (row.cell(len(rows[-1].cells) - 1) for row in rows)
    return total == str(sum(int(count) for count in counts if count.isdecimal() and len(count) < 20))
