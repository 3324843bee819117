"""The words that a player missed, newest first. Each stays until practice has solved it twice."""

from dataclasses import dataclass

from games import limits
from games.session.store import LockedSession, Session
from lexicon.piles import Answer
from lexicon.wordbook import Wordbook

SOLVES_TO_LEARN = 2


@dataclass(frozen=True)
class Missed:
    answer: Answer
    solves: int = 0


def missed_words(session: Session, words: Wordbook) -> list[Missed]:
    missed = session.get(_entry(words), list[Missed]) or []
    return [each for each in missed if not words.is_blocked(each.answer.keys)]


def add_missed(session: LockedSession, words: Wordbook, answer: Answer) -> None:
    others = [each for each in missed_words(session, words) if each.answer.keys != answer.keys]
    session.put(_entry(words), [Missed(answer), *others][: limits.MISSED_WORDS])


def count_solve(session: LockedSession, words: Wordbook, answer: Answer) -> None:
    counted = [
        Missed(each.answer, each.solves + (each.answer.keys == answer.keys))
        for each in missed_words(session, words)
    ]
    session.put(_entry(words), [each for each in counted if each.solves < SOLVES_TO_LEARN])


def _entry(words: Wordbook) -> str:
    return f"missed/{words.language.code}"
