"""Reads and checks the reviewed answers and the blocklists in a language's folder."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from lexicon.languages.language import POOL_LENGTHS, Language, Level

ANSWER_COLUMNS = ["word", "level", "article", "meaning"]
LIST_FILES = ["answers.tsv", "never-answer.txt", "never-shown.txt"]
LONGEST_MEANING = 200


class DataFileError(Exception):
    def __init__(self, path: Path, line: int, reason: str) -> None:
        super().__init__(f"{path}, line {line}: {reason}")


@dataclass(frozen=True)
class ShippedAnswer:
    spelling: str
    level: Level
    article: str
    meaning: str


@dataclass(frozen=True)
class ShippedLists:
    """Each by keys. The blocklists give the spelling."""

    answers: dict[str, ShippedAnswer]
    never_answer: dict[str, str]
    never_shown: dict[str, str]


def read_shipped(language: Language) -> ShippedLists:
    never_answer = read_blocklist(language, language.folder / "never-answer.txt")
    never_shown = read_blocklist(language, language.folder / "never-shown.txt")
    answers = _read_answers(language, blocked=never_answer.keys() | never_shown.keys())
    return ShippedLists(answers, never_answer, never_shown)


def read_blocklist(language: Language, path: Path) -> dict[str, str]:
    return {_keys(language, spelling, path, number): spelling for number, spelling in _lines(path)}


def _read_answers(language: Language, blocked: set[str]) -> dict[str, ShippedAnswer]:
    path = language.folder / "answers.tsv"
    lines = _lines(path)
    number, header = next(lines, (1, ""))
    if header.split("\t") != ANSWER_COLUMNS:
        raise DataFileError(path, number, f"the header must be {', '.join(ANSWER_COLUMNS)}, between tabs")
    answers: dict[str, ShippedAnswer] = {}
    for number, line in lines:
        try:
            answer = _answer(language, [cell.strip() for cell in line.split("\t")])
        except ValueError as fault:
            raise DataFileError(path, number, str(fault)) from None
        keys = _keys(language, answer.spelling, path, number)
        if keys in answers:
            raise DataFileError(path, number, f"{answer.spelling} has the keys of {answers[keys].spelling}")
        if keys in blocked:
            raise DataFileError(path, number, f"{answer.spelling} is on a blocklist")
        answers[keys] = answer
    return answers


def _answer(language: Language, cells: list[str]) -> ShippedAnswer:
    if len(cells) != len(ANSWER_COLUMNS):
        raise ValueError(f"expected {len(ANSWER_COLUMNS)} columns between tabs, found {len(cells)}")
    spelling, level, article, meaning = cells
    if level not in list(Level):
        raise ValueError(f"the level {level!r} is not one of {', '.join(Level)}")
    if article and article not in language.articles:
        raise ValueError(f"the article {article!r} is not one of {language.articles}")
    if not 0 < len(meaning) <= LONGEST_MEANING:
        raise ValueError(f"{spelling} needs a meaning of 1 to {LONGEST_MEANING} characters")
    return ShippedAnswer(spelling, Level(level), article, meaning)


def _keys(language: Language, spelling: str, path: Path, number: int) -> str:
    keys = language.fold(spelling)
    if letter := language.foreign_letter(keys):
        raise DataFileError(path, number, f"{spelling} holds {letter!r}, which is not on the keyboard")
    if len(keys) not in POOL_LENGTHS:
        raise DataFileError(
            path, number, f"{spelling} has {len(keys)} keys, not {POOL_LENGTHS[0]} to {POOL_LENGTHS[-1]}"
        )
    return keys


def _lines(path: Path) -> Iterator[tuple[int, str]]:
    for number, raw in enumerate(path.read_bytes().splitlines(), start=1):
        try:
            line = unicodedata.normalize("NFC", raw.decode("utf-8-sig")).strip(" ")
        except UnicodeDecodeError:
            raise DataFileError(path, number, "the text is not UTF-8") from None
        if line.strip() and not line.startswith("#"):
            yield number, line
