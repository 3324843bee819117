import re
import unicodedata
from dataclasses import dataclass, field
from typing import NamedTuple

BULLET = re.compile(r"(?:\d{1,6}[.)]|[-*•–])\s+")
NUMBER = re.compile(r"[-+]?\d[\d.,'’\s]*(?:[eE][-+]?\d+)?%?")
INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))
QUOTES = "\"'“”„‘’«» "
# The line of a header that a format implies, such as the keys of JSON objects.
IMPLIED = 0


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class Sheet:
    """The rows that hold anything. The notes say what was left out."""

    rows: list[Row]
    notes: list[str] = field(default_factory=list)


def row_of(line: int, cells: list[str]) -> Row:
    """A row without stray spaces, or empty cells at its end."""
    cells = [cell.strip() for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return Row(line, cells)


def bare(cell: str) -> str:
    """A word without the bullet, quotation marks or invisible characters that came with it."""
    if not cell.isalpha():
        cell = cell.translate(INVISIBLE).strip()
        bullet = BULLET.match(cell)
        cell = cell[bullet.end() if bullet else 0 :].strip(QUOTES) or cell
    # Composing a long run of accents takes quadratic time, and no word is this long.
    return unicodedata.normalize("NFC", cell[:100])


def is_number(cell: str) -> bool:
    return NUMBER.fullmatch(cell) is not None
