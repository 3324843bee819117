"""When a word is next asked for, by the FSRS scheduler. It counts in the player's own days."""

from datetime import UTC, date, datetime, time

from fsrs import Card, Rating, Scheduler, State

from games.frame.run import Result
from games.models import ReviewCard

# A sitting itself brings a lost word back, which is all that the steps within a day would do.
SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def reschedule(card: ReviewCard, result: Result, now: datetime) -> None:
    """`now` is in the player's zone, and the card falls due as a day begins there."""
    before = Card(
        card.pk,
        State.Review if card.reviewed else State.Learning,
        stability=card.stability,
        difficulty=card.difficulty,
        last_review=_start_of(card.reviewed) if card.reviewed else None,
    )
    after, _ = SCHEDULER.review_card(before, _rating(result), _start_of(now.date()))
    card.stability, card.difficulty, card.reviewed = after.stability, after.difficulty, now.date()
    card.due = datetime.combine(after.due.date(), time(), now.tzinfo).timestamp()


def _rating(result: Result) -> Rating:
    outcome = result.outcome
    # With half of it given, a word was not remembered.
    if not result.won or 2 * outcome.hints >= len(result.answer.keys):
        return Rating.Again
    return Rating.Hard if outcome.tries > 1 or outcome.hints or outcome.other_word else Rating.Good


def _start_of(day: date) -> datetime:
    return datetime.combine(day, time(), UTC)
