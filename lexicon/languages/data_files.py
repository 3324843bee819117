"""Reads the text files in a language's folder. A fault names its file and line."""

import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import zip_longest
from pathlib import Path


class DataFileError(Exception):
    def __init__(self, path: Path, line: int, reason: str) -> None:
        super().__init__(f"{path}, line {line}: {reason}")


@contextmanager
def at_line(path: Path, number: int) -> Iterator[None]:
    """Gives a `ValueError` its place."""
    try:
        yield
    except ValueError as fault:
        raise DataFileError(path, number, str(fault)) from None


def lines_of(path: Path) -> Iterator[tuple[int, str]]:
    for number, raw in enumerate(path.read_bytes().splitlines(), start=1):
        try:
            line = unicodedata.normalize("NFC", raw.decode()).strip(" ")
        except UnicodeDecodeError:
            raise DataFileError(path, number, "the text is not UTF-8") from None
        if line.strip() and not line.startswith("#"):
            yield number, line


def rows_of(
    path: Path, columns: Sequence[str], optional: Sequence[str] = ()
) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row's cells by their heading. A row may end before the optional ones."""
    lines = lines_of(path)
    number, first = next(lines, (1, ""))
    header = first.split("\t")
    if header[: len(columns)] != list(columns) or not set(header[len(columns) :]) <= set(optional):
        more = f", and then any of {', '.join(optional)}" if optional else ""
        raise DataFileError(path, number, f"the header must be {', '.join(columns)}{more}, between tabs")
    for number, line in lines:
        cells = [cell.strip() for cell in line.split("\t")]
        if not len(columns) <= len(cells) <= len(header):
            raise DataFileError(
                path, number, f"expected {len(header)} columns between tabs, found {len(cells)}"
            )
        yield number, dict(zip_longest(header, cells, fillvalue=""))
