"""What a finished step does to its word's card."""

from datetime import datetime

from fsrs import Rating

from games.learning.sitting import Drill, Ending, Task
from games.models import ReviewCard
from games.players import review
from games.players.schedule import next_morning, reschedule
from games.session.store import LockedSession
from lexicon.wordbook import Wordbook

RATINGS = {
    Ending.RIGHT: Rating.Good,
    Ending.SHAKY: Rating.Hard,
    Ending.MISSED: Rating.Again,
    Ending.KNOWN_ALREADY: Rating.Easy,
}


def mark(session: LockedSession, words: Wordbook, task: Task, ending: Ending, now: datetime) -> None:
    """Raises `Refusal` if there is no room for a new word's card."""
    if task.drill == Drill.MEET:
        review.save_words(session, words, [task.word])
    elif not task.drill.is_typed or task.misses:
        return
    if card := review.card_of(session, words, task.word):
        _move_on(card, task, ending, now)
        card.save()


def _move_on(card: ReviewCard, task: Task, ending: Ending, now: datetime) -> None:
    """A miss always tells. Success tells only of a word that was waiting for it."""
    is_waiting = card.reviewed is None or card.due <= now.timestamp()
    is_tested = task.drill.is_typed or ending == Ending.KNOWN_ALREADY
    if is_tested and (is_waiting or ending == Ending.MISSED):
        reschedule(card, RATINGS[ending], now)
    if ending == Ending.MISSED:
        card.solves = 0
    if task.is_new and ending != Ending.KNOWN_ALREADY and card.reviewed in (None, now.date()):
        # However well it went, it was seen only a minute before.
        card.due = next_morning(now)
