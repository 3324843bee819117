"""A sheet's rows of words, apart from the title, header and total around them."""

from dataclasses import dataclass
from itertools import pairwise
from statistics import mode

from django.utils.translation import gettext as _

from lexicon.importing.headings import find_header
from lexicon.importing.limits import MOST_COLUMNS, SAMPLE_ROWS
from lexicon.importing.rows import IMPLIED, Row, Sheet, bare, is_number

TOTALS = {"total", "totals", "sum", "summe", "gesamt"}


@dataclass(frozen=True)
class Listing:
    header: Row | None
    rows: list[Row]
    notes: list[str]

    @classmethod
    def of(cls, sheet: Sheet) -> "Listing":
        place = find_header(sheet.rows)
        start = _title_length(sheet.rows) if place is None else place + 1
        end = len(sheet.rows) - _ends_with_total(sheet.rows[start:])
        skipped = [row for row in sheet.rows[:start] + sheet.rows[end:] if row.line != IMPLIED]
        note = _("Line %(line)d was left out, as a heading or a total: %(text)s")
        notes = [note % {"line": row.line, "text": ", ".join(row.filled)[:80]} for row in skipped]
        header = None if place is None else sheet.rows[place]
        # Lists that were joined together repeat their header.
        repeated = header.cells if header and len(header.cells) > 1 else None
        return cls(
            header, [row for row in sheet.rows[start:end] if row.cells != repeated], sheet.notes + notes
        )

    @property
    def sample(self) -> list[Row]:
        return self.rows[:SAMPLE_ROWS]

    def columns(self) -> dict[int, list[str]]:
        """The first few values of each column that has any."""
        width = min(max((len(row.cells) for row in self.sample), default=0), MOST_COLUMNS)
        values = ([row.cell(column) for row in self.sample if row.cell(column)] for column in range(width))
        return {column: cells for column, cells in enumerate(values) if cells}

    def choices(self) -> dict[int, str]:
        """By its number, a glimpse of each column that could hold the words."""
        return {
            column + 1: ", ".join(cell[:24] for cell in cells[:3])
            for column, cells in self.columns().items()
            if not all(map(is_number, cells))
        }


def _title_length(rows: list[Row]) -> int:
    """With no header, a title is a few lines of prose that lack the table's shape."""
    usual = mode(len(row.filled) for row in rows[:SAMPLE_ROWS])
    for length, (row, following) in enumerate(pairwise(rows[:6])):
        stands_apart = following.line > row.line + 1
        is_prose = bare(row.filled[0]).count(" ") > (0 if stands_apart else 1)
        if not (is_prose and (len(row.filled) == 1 or (stands_apart and len(row.filled) != usual))):
            return length
    return 0


def _ends_with_total(rows: list[Row]) -> bool:
    """In a frequency list "total" may be a word, but then its count is not the sum of the others."""
    if len(rows) < 3 or rows[-1].filled[0].lower() not in TOTALS:
        return False
    *counts, total = (row.cell(len(rows[-1].cells) - 1) for row in rows)
    return total == str(sum(int(count) for count in counts if count.isdecimal() and len(count) < 20))
