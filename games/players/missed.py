"""The words that a player missed, newest first. Each stays until practice has solved it twice."""

from dataclasses import dataclass

from games import limits
from games.session.kinds import MISSED, Key
from games.session.store import LockedSession, Session
from lexicon.corrections import look_up
from lexicon.piles import Answer
from lexicon.wordbook import Wordbook

SOLVES_TO_LEARN = 2


@dataclass(frozen=True)
class Missed:
    answer: Answer
    solves: int = 0


def missed_words(session: Session, words: Wordbook) -> list[Missed]:
    """As the curators have them now. A retired word stays stored, in case it is brought back."""
    stored = _stored(session, words)
    latest = look_up(words, (each.answer for each in stored))
    return [Missed(now.answer, each.solves) for each in stored if (now := latest[each.answer]).is_live]


def add_missed(session: LockedSession, words: Wordbook, answer: Answer) -> None:
    # A friend's own word is on no list, and has no meaning to learn.
    if answer.id is not None:
        others = _without(answer.keys, session, words)
        session.put(_entry(words), [Missed(answer), *others][: limits.MISSED_WORDS])


def remove_missed(session: LockedSession, words: Wordbook, keys: str) -> None:
    if (others := _without(keys, session, words)) != _stored(session, words):
        session.put(_entry(words), others)


def count_solve(session: LockedSession, words: Wordbook, answer: Answer) -> None:
    counted = [
        Missed(each.answer, each.solves + (each.answer.keys == answer.keys))
        for each in _stored(session, words)
    ]
    session.put(_entry(words), [each for each in counted if each.solves < SOLVES_TO_LEARN])


def _without(keys: str, session: Session, words: Wordbook) -> list[Missed]:
    return [each for each in _stored(session, words) if each.answer.keys != keys]


def _stored(session: Session, words: Wordbook) -> list[Missed]:
    return session.get(_entry(words), list[Missed]) or []


def _entry(words: Wordbook) -> Key:
    return MISSED.key(code=words.language.code)
