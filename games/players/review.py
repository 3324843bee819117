"""The words that a player missed or saved, kept for review in Recall and for practice in the other games."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import count
from typing import NamedTuple

from django.db import connection
from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games import limits
from games.backends import REVIEW_GAME
from games.models import ReviewCard
from games.session.store import LockedSession, Session
from lexicon.corrections import look_up
from lexicon.models import Word
from lexicon.piles import Answer
from lexicon.wordbook import Wordbook

SOLVES_TO_LEARN = 2
SITTING = 15
# Of the cards that are counted, so many are looked up one by one.
CHECKED = 100


class KeptWord(NamedTuple):
    card: ReviewCard
    # As the curators have it now.
    answer: Answer


class PackedCard(NamedTuple):
    """A card as it is written, and as it travels in a backup. A new field needs a default."""

    language: str
    name: str
    spelling: str
    word_id: int | None
    noted: float
    due: float
    solves: int = 0
    stability: float | None = None
    difficulty: float | None = None
    reviewed: date | None = None


# Plain SQL, since a restore writes thousands inside the lock.
INSERT = f"""
    INSERT INTO games_reviewcard (session_id, {", ".join(PackedCard._fields)})
    VALUES (%s{", %s" * len(PackedCard._fields)})
    ON CONFLICT (session_id, language, name) DO UPDATE
    SET spelling = excluded.spelling, word_id = excluded.word_id, noted = excluded.noted
"""
INSERT_AS_DUE = f"{INSERT}, due = excluded.due, solves = 0"


def add_missed(session: LockedSession, words: Wordbook, answer: Answer) -> None:
    """It is due at once, however well it was known."""
    _add(session, words, [answer], INSERT_AS_DUE)


def save_words(session: LockedSession, words: Wordbook, answers: Sequence[Answer]) -> None:
    """One that is there already keeps its date."""
    _add(session, words, answers, INSERT)
    cards_past_limit(session.key, words.language.code).delete()


def cards_past_limit(player: str, code: str) -> QuerySet[ReviewCard]:
    """The oldest. A miss leaves them to the hourly pruning, or its cost would grow with the cards."""
    cards = ReviewCard.objects.filter(session=player, language=code).order_by("-noted", "-pk")
    return ReviewCard.objects.filter(pk__in=cards.values("pk")[limits.REVIEW_WORDS :])


def players_past_limit() -> list[tuple[str, str]]:
    """Each with the language."""
    counted = ReviewCard.objects.values("session", "language").annotate(cards=Count("pk"))
    return list(counted.filter(cards__gt=limits.REVIEW_WORDS).values_list("session", "language"))


def remove_word(session: LockedSession, words: Wordbook, name: str) -> None:
    cards_of(session, words).filter(name=name).delete()
    session.has_changed = True


def cards_of(session: Session, words: Wordbook) -> QuerySet[ReviewCard]:
    """The last missed or saved first."""
    return ReviewCard.objects.filter(session=session.key, language=words.language.code).order_by(
        "-noted", "-pk"
    )


def live_cards(session: Session, words: Wordbook) -> QuerySet[ReviewCard]:
    """That of a retired or deleted word stays stored, in case the word is brought back."""
    live = Word.objects.filter(language=words.language.code, status=Word.Status.LIVE)
    same = live.filter(pk=OuterRef("word_id"))
    imported_again = live.filter(word_list=None, keys=OuterRef("name"))
    return cards_of(session, words).filter(Exists(same) | Exists(imported_again) | Q(word_id=None))


def due_cards(session: Session, words: Wordbook) -> QuerySet[ReviewCard]:
    """The last to fall due first: after a long absence, those are the likeliest still to be saved."""
    return live_cards(session, words).filter(due__lte=timezone.now().timestamp()).order_by("-due", "-pk")


def unlearnt_cards(session: Session, words: Wordbook) -> QuerySet[ReviewCard]:
    return live_cards(session, words).filter(solves__lt=SOLVES_TO_LEARN)


def count_due(session: Session, words: Wordbook) -> int:
    """A word with no meaning cannot be asked for. Far down a long queue, it is counted anyway."""
    due = due_cards(session, words)
    first = list(due[:CHECKED])
    askable = sum(REVIEW_GAME.accepts(entry.answer) for entry in entries(words, first))
    return askable + (due.count() - CHECKED if len(first) == CHECKED else 0)


def entries(words: Wordbook, cards: Iterable[ReviewCard]) -> list[KeptWord]:
    copies = [(card, card.copy) for card in cards]
    latest = look_up(words, (copy for _, copy in copies))
    return [KeptWord(card, latest[copy].answer) for card, copy in copies if latest[copy].is_live]


def entries_as_needed(words: Wordbook, cards: QuerySet[ReviewCard]) -> Iterator[KeptWord]:
    """In ever larger batches, as the first few are usually enough."""
    start = 0
    for doublings in count():
        size = SITTING << doublings
        batch = list(cards[start : start + size])
        yield from entries(words, batch)
        if len(batch) < size:
            return
        start += size


def has_cards(session: Session) -> bool:
    return ReviewCard.objects.filter(session=session.key).exists()


def packed_cards(session: Session) -> tuple[PackedCard, ...]:
    rows = ReviewCard.objects.filter(session=session.key).order_by("pk").values_list(*PackedCard._fields)
    return tuple(map(PackedCard._make, rows))


def replace_cards(session: LockedSession, cards: Iterable[PackedCard]) -> None:
    ReviewCard.objects.filter(session=session.key).delete()
    _write(session, cards, INSERT)


def _add(session: LockedSession, words: Wordbook, answers: Sequence[Answer], statement: str) -> None:
    # Cut to the millisecond, which keeps a backup small.
    code, now = words.language.code, int(timezone.now().timestamp() * 1000) / 1000
    # A friend's own word is on no list, and has no meaning to learn.
    cards = [PackedCard(code, each.name, each.spelling, each.id, now, now) for each in answers if each.id]
    _write(session, cards, statement)


def _write(session: LockedSession, cards: Iterable[PackedCard], statement: str) -> None:
    with connection.cursor() as cursor:
        cursor.executemany(statement, [(session.key, *card) for card in cards])
    session.has_changed = True
