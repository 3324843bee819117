"""Reads lists that are still under review: a file may be absent and a level blank."""

import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path

from lexicon.languages.data_files import rows_of
from lexicon.languages.shipped import ANSWER_COLUMNS, LEARNERS_COLUMNS


def read_words(path: Path) -> set[str]:
    return {line.strip() for _, line in _lines(path)}


def read_answer_rows(path: Path) -> list[dict[str, str]]:
    return [row for _, row in rows_of(path, ANSWER_COLUMNS, LEARNERS_COLUMNS)] if path.exists() else []


def read_course(path: Path) -> list[str]:
    """A line holds words that belong together, between bars."""
    return [word.strip() for _, line in _lines(path) for word in line.split("|")]


def read_comments(path: Path) -> list[str]:
    return [line for line in path.read_text(encoding="utf-8-sig").splitlines() if line.startswith("#")]


def write_rows(path: Path, rows: Iterable[Sequence[object]]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes("".join("\t".join(map(str, row)).rstrip("\t") + "\n" for row in rows).encode())


def _lines(path: Path) -> list[tuple[int, str]]:
    text = unicodedata.normalize("NFC", path.read_text(encoding="utf-8-sig")) if path.exists() else ""
    lines = enumerate(text.splitlines(), start=1)
    return [(number, line) for number, line in lines if line.strip() and not line.startswith("#")]
