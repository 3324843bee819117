"""Reads and checks the answers, meanings, starter packs and blocklists in a language's folder."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from lexicon.languages import LANGUAGES
from lexicon.languages.data_files import at_line, lines_of, rows_of
from lexicon.languages.language import ENTRY_LENGTHS, GRADES, POOL_LENGTHS, Language, Level

ANSWER_COLUMNS = ["word", "level", "article", "meaning"]
LEARNERS_COLUMNS = ["note", "grade"]
PACK_COLUMNS = ["topic", "article", "word", "note"]
TOPICS = Path(__file__).parent / "topics.tsv"
LONGEST_MEANING = 200
LONGEST_NOTE = 60


@dataclass(frozen=True)
class ShippedAnswer:
    spelling: str
    level: Level
    article: str
    # In English.
    meaning: str
    note: str = ""
    grade: str = ""
    # The meaning in each of the other languages.
    translations: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class ShippedLists:
    """Each by keys. The blocklists give the spelling."""

    answers: dict[str, ShippedAnswer]
    never_answer: dict[str, str]
    never_shown: dict[str, str]
    # By topic.
    packs: dict[str, dict[str, ShippedAnswer]]


def shipped_files(language: Language) -> list[Path]:
    names = ["answers.tsv", "never-answer.txt", "never-shown.txt", "packs.tsv", "meanings/*.tsv"]
    return [TOPICS, *(path for name in names for path in sorted(language.folder.glob(name)))]


def read_shipped(language: Language) -> ShippedLists:
    never_answer = read_blocklist(language, language.folder / "never-answer.txt")
    never_shown = read_blocklist(language, language.folder / "never-shown.txt")
    answers = _read_answers(language, blocked=never_answer.keys() | never_shown.keys())
    for path in sorted(language.folder.glob("meanings/*.tsv")):
        _add_meanings(path, {answer.spelling: answer for answer in answers.values()})
    return ShippedLists(answers, never_answer, never_shown, _read_packs(language, never_shown))


def read_blocklist(language: Language, path: Path) -> dict[str, str]:
    blocklist = {}
    for number, spelling in lines_of(path):
        with at_line(path, number):
            blocklist[_checked_keys(language, spelling, language.fold(spelling))] = spelling
    return blocklist


def read_topics() -> dict[str, dict[str, str]]:
    """The starter packs' topics in order, each with its title in every language."""
    return {row.pop("topic"): row for _, row in rows_of(TOPICS, ["topic"], list(LANGUAGES))}


def _read_answers(language: Language, blocked: Container[str]) -> dict[str, ShippedAnswer]:
    path = language.folder / "answers.tsv"
    answers: dict[str, ShippedAnswer] = {}
    for number, row in rows_of(path, ANSWER_COLUMNS, LEARNERS_COLUMNS):
        with at_line(path, number):
            keys = _checked_keys(language, row["word"], language.fold(row["word"]))
            _check_is_new(row["word"], keys, answers, blocked)
            answers[keys] = _answer(language, row)
    return answers


def _add_meanings(path: Path, answers: Mapping[str, ShippedAnswer]) -> None:
    for number, row in rows_of(path, ["word", "meaning"]):
        with at_line(path, number):
            if row["word"] not in answers:
                raise ValueError(f"{row['word']} is not in answers.tsv")
            if path.stem in answers[row["word"]].translations:
                raise ValueError(f"{row['word']} is here twice")
            answers[row["word"]].translations[path.stem] = _checked_meaning(row["word"], row["meaning"])


def _read_packs(language: Language, never_shown: Container[str]) -> dict[str, dict[str, ShippedAnswer]]:
    path, topics = language.folder / "packs.tsv", read_topics()
    packs: dict[str, dict[str, ShippedAnswer]] = {}
    for number, row in rows_of(path, [*PACK_COLUMNS, "en"], list(LANGUAGES)) if path.exists() else ():
        with at_line(path, number):
            if row["topic"] not in topics:
                raise ValueError(f"the topic {row['topic']!r} is not in {TOPICS.name}")
            pack, word = packs.setdefault(row["topic"], {}), row["word"]
            keys = _checked_keys(language, word, language.keys_of(word), ENTRY_LENGTHS)
            _check_is_new(word, keys, pack, never_shown)
            pack[keys] = _answer(language, row | {"level": Level.EASY, "meaning": row.pop("en")})
            meanings = {code: _checked_meaning(word, row[code]) for code in LANGUAGES if code in row}
            pack[keys].translations.update(meanings)
    return packs


def _answer(language: Language, row: Mapping[str, str]) -> ShippedAnswer:
    level, article, note, grade = row["level"], row["article"], row.get("note", ""), row.get("grade", "")
    articles = list(dict.fromkeys([*language.first_articles, *language.articles, *language.plural_articles]))
    if level not in list(Level):
        raise ValueError(f"the level {level!r} is not one of {', '.join(Level)}")
    if grade and grade not in GRADES:
        raise ValueError(f"the grade {grade!r} is not one of {', '.join(GRADES)}")
    if article and not set(article.split("/")) <= set(articles):
        raise ValueError(f"the article {article!r} is not one of {articles}")
    if len(note) > LONGEST_NOTE:
        raise ValueError(f"the note is longer than {LONGEST_NOTE} characters")
    meaning = _checked_meaning(row["word"], row["meaning"])
    return ShippedAnswer(row["word"], Level(level), article, meaning, note, grade)


def _check_is_new(
    spelling: str, keys: str, earlier: Mapping[str, ShippedAnswer], blocked: Container[str]
) -> None:
    if keys in earlier:
        raise ValueError(f"{spelling} has the keys of {earlier[keys].spelling}")
    if keys in blocked:
        raise ValueError(f"{spelling} is on a blocklist")


def _checked_meaning(spelling: str, meaning: str) -> str:
    if not 0 < len(meaning) <= LONGEST_MEANING:
        raise ValueError(f"{spelling} needs a meaning of 1 to {LONGEST_MEANING} characters")
    return meaning


def _checked_keys(language: Language, spelling: str, keys: str, lengths: range = POOL_LENGTHS) -> str:
    if letter := language.foreign_letter(keys):
        raise ValueError(f"{spelling} holds {letter!r}, which is not on the keyboard")
    if len(keys) not in lengths:
        raise ValueError(f"{spelling} has {len(keys)} keys, not {lengths[0]} to {lengths[-1]}")
    return keys
