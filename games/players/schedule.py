"""When a word is next asked for, by the FSRS scheduler. It counts in the player's own days."""

from datetime import UTC, date, datetime, time, timedelta

from fsrs import Card, Rating, Scheduler, State

from games.models import ReviewCard

# A sitting itself brings a lost word back, which is all that the steps within a day would do.
SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
# Midnight alone makes no new day for the memory.
SHORTEST_NIGHT = timedelta(hours=6).total_seconds()
# The chance of recall when as many days have passed as a card's stability.
AT_STABILITY = 0.9


def reschedule(card: ReviewCard, rating: Rating, now: datetime) -> None:
    """`now` is in the player's zone, and the card falls due as a day begins there."""
    today, moment = _start_of(now.date()), now.timestamp()
    last = _start_of(card.reviewed) if card.reviewed else None
    before = Card(
        card.pk,
        State.Review if card.reviewed else State.Learning,
        stability=card.stability,
        difficulty=card.difficulty,
        last_review=today if moment - card.reviewed_at < SHORTEST_NIGHT else last,
    )
    after, _ = SCHEDULER.review_card(before, rating, today)
    # More digits would only make a backup larger.
    card.stability, card.difficulty = (
        each and round(each, 3) for each in (after.stability, after.difficulty)
    )
    card.reviewed, card.reviewed_at = now.date(), int(moment)
    # A word that was long known keeps some stability through a lapse, but it is wanted tomorrow.
    card.due = next_morning(now) if rating == Rating.Again else _morning_of(after.due.date(), now)


def next_morning(now: datetime) -> float:
    return _morning_of(now.date() + timedelta(days=1), now)


def lifetime_in_stabilities(chance: float) -> float:
    """How long a word's chance of recall takes to fall that far: FSRS's forgetting curve, solved for time."""
    power = -1 / SCHEDULER.parameters[-1]
    return float((chance**power - 1) / (AT_STABILITY**power - 1))


def _morning_of(day: date, now: datetime) -> float:
    return max(datetime.combine(day, time(), now.tzinfo).timestamp(), int(now.timestamp()) + SHORTEST_NIGHT)


def _start_of(day: date) -> datetime:
    return datetime.combine(day, time(), UTC)
