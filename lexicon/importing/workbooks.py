import re
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from io import BytesIO
from itertools import islice
from zipfile import ZipFile

from django.utils.translation import gettext as _

from lexicon.importing.decoding import not_a_list
from lexicon.importing.limits import MEGABYTE, MOST_BYTES, MOST_LINES, Unreadable, check_lines
from lexicon.importing.rows import TRUTH_VALUES, Row, Sheet, row_of

# Enough for a full list with all its columns, which XML makes several times larger than CSV.
MOST_UNPACKED = 80 * MEGABYTE
MOST_CELLS = 7 * MOST_LINES
MOST_ELEMENTS = 18 * MOST_LINES
# Styles and the like, which take far longer to read than cells do.
MOST_TRIMMINGS = 3 * MEGABYTE
MOST_PARTS = 1000
ROWS_IN_EXCEL = 1_048_576
# Blank ones count, and a stray format can stretch a sheet to Excel's last row.
MOST_ROWS = 3 * ROWS_IN_EXCEL
# A string is stored once, however many cells show it.
MOST_CHARACTERS = 2 * MOST_BYTES
SHEET_TAG = re.compile(rb"<(?:\w{1,8}:)?sheet\s")
ROW_TAG = re.compile(rb"<(?:\w{1,8}:)?row[ >/]")
CELL_TAG = re.compile(rb"<(?:\w{1,8}:)?c[ >/]")


@dataclass
class Budget:
    """What is left for all the sheets together."""

    rows: int = MOST_ROWS
    cells: int = MOST_CELLS
    characters: int = MOST_CHARACTERS

    def spend(self, rows: int = 0, cells: int = 0, characters: int = 0) -> None:
        self.rows -= rows
        self.cells -= cells
        self.characters -= characters
        if min(self.rows, self.cells, self.characters) < 0:
            raise _too_large()


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def workbook_sheet(data: bytes) -> Sheet:
    """The visible sheet that holds the most words."""
    try:
        _check_unpacked(ZipFile(BytesIO(data)))
        sheets = _visible_sheets(data)
    except (Unreadable, MemoryError):
        raise
    except Exception:
        # A damaged workbook can fail with almost any error of zipfile, the XML parser or openpyxl.
        raise not_a_list() from None
    name = max(sheets, key=lambda name: _word_count(sheets[name]), default="")
    notes = [_("Only the sheet “%(name)s” was read.") % {"name": name}] if len(sheets) > 1 else []
    return Sheet(sheets.get(name, []), notes)


def _too_large() -> Unreadable:
    return Unreadable(_("The workbook is too large once unpacked. Save its words alone as CSV."))


def _check_unpacked(archive: ZipFile) -> None:
    """Counting tags is many times quicker than parsing them."""
    parts = archive.infolist()
    if len(parts) > MOST_PARTS or sum(part.file_size for part in parts) > MOST_UNPACKED:
        raise _too_large()
    cells = elements = 0
    for part in parts:
        if "worksheets/" in part.filename or "sharedStrings" in part.filename:
            with archive.open(part) as file:
                xml = file.read(part.file_size)
            check_lines(_count(ROW_TAG, xml, MOST_LINES))
            cells += _count(CELL_TAG, xml, MOST_CELLS)
            elements += xml.count(b"<") - xml.count(b"</")
        elif part.file_size > MOST_TRIMMINGS and "media/" not in part.filename:
            raise _too_large()
        elif part.filename.endswith("workbook.xml") and len(SHEET_TAG.findall(archive.read(part))) > len(
            parts
        ):
            # Sheets that share a part would have it parsed again for each.
            raise _too_large()
        if cells > MOST_CELLS or elements > MOST_ELEMENTS:
            raise _too_large()


def _count(tag: re.Pattern[bytes], xml: bytes, most: int) -> int:
    return sum(1 for _match in islice(tag.finditer(xml), most + 1))


def _visible_sheets(data: bytes) -> dict[str, list[Row]]:
    # Imported here, as it would add to the start-up and the memory of every worker.
    from openpyxl import load_workbook

    sheets, budget = {}, Budget()
    with warnings.catch_warnings(action="ignore"):
        workbook = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
        for sheet in workbook.worksheets:
            # Many programs state a sheet's size wrongly.
            sheet.reset_dimensions()
            values = sheet.iter_rows(values_only=True) if sheet.sheet_state == "visible" else ()
            if rows := list(_rows(values, budget)):
                sheets[sheet.title] = rows
    return sheets


def _rows(values: Iterable[tuple[object, ...]], budget: Budget) -> Iterator[Row]:
    number = 0
    for number, row in enumerate(islice(values, ROWS_IN_EXCEL), 1):
        if row:
            cells = [_text(value) for value in row]
            budget.spend(cells=len(cells), characters=sum(map(len, cells)))
            if (found := row_of(number, cells)).cells:
                yield found
    budget.spend(rows=number)


def _text(value: object) -> str:
    if isinstance(value, bool):
        return TRUTH_VALUES[not value]
    return "" if value is None else str(value)


def _word_count(rows: list[Row]) -> int:
    return sum(cell[-1:].isalpha() for row in rows for cell in row.cells)
