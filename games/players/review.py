"""The words that a player was taught, missed or saved, kept for lessons and for practice in the games."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import Any, NamedTuple

import msgspec
from django.db import connection
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games import limits
from games.backends import MAIN_GAMES, REVIEW_GAME
from games.backends.base import Backend
from games.backends.notices import Refusal, gettext_noop
from games.models import ReviewCard
from games.models.review import KeptEntry
from games.players.study import save_study, study_of
from games.session.store import LockedSession, Session
from lexicon.corrections import as_answer, look_up
from lexicon.models import Word
from lexicon.piles import Answer
from lexicon.wordbook import Wordbook

SOLVES_TO_LEARN = 2
SITTING = 15
# Of the cards that are counted, so many are looked up one by one.
CHECKED = 100
NO_ROOM = gettext_noop("Not saved: My words holds up to %(most)d words. Remove some to make room.")

# Plain SQL, since a miss runs these inside the write lock. The ORM took a seventh of all the moves' time.
OWN = "session_id = %(player)s AND language = %(code)s"
COUNT = f"SELECT count(*) FROM games_reviewcard WHERE {OWN}"
# The second case is a public word that was deleted and imported again, under a new id. With OR in place of
# the union, SQLite would go through all the player's cards.
RENEW = f"""
    UPDATE games_reviewcard SET word_id = %(id)s, noted = %(now)s {{}} WHERE id IN (
        SELECT id FROM games_reviewcard WHERE word_id = %(id)s AND session_id = %(player)s
        UNION ALL
        SELECT id FROM games_reviewcard WHERE {OWN} AND name = %(keys)s AND spelling = %(spelling)s
        AND %(is_public)s AND entry IS NULL
        AND NOT EXISTS (SELECT 1 FROM lexicon_word WHERE lexicon_word.id = word_id)
    )
"""
INSERT = f"""
    INSERT INTO games_reviewcard (session_id, language, name, spelling, word_id, entry, noted, due, solves)
    VALUES (
        %(player)s, %(code)s,
        COALESCE((SELECT %(twin)s FROM games_reviewcard WHERE {OWN} AND name = %(keys)s), %(keys)s),
        %(spelling)s, %(id)s, %(entry)s, %(now)s, %(now)s, 0
    )
"""


class KeptWord(NamedTuple):
    card: ReviewCard
    # As its list or the curators have it now.
    answer: Answer


def save_words(session: LockedSession, words: Wordbook, answers: Sequence[Answer]) -> None:
    """One that is there already keeps its date. Raises `Refusal`, and adds none, if they do not all fit."""
    _keep(session, words, answers, RENEW.format(""))


def add_missed(session: LockedSession, words: Wordbook, answers: Sequence[Answer]) -> None:
    """They are due at once, however well they were known."""
    _keep(session, words, answers, RENEW.format(", due = %(now)s, solves = 0"))


def remove_word(session: LockedSession, words: Wordbook, name: str) -> None:
    cards, code = cards_of(session, words).filter(name=name), words.language.code
    # A lesson would otherwise take a public word for new, and teach it again.
    if taught := [card.word_id for card in cards if card.word_id and card.reviewed and not card.entry]:
        save_study(session, code, study_of(session, code).without(*taught))
    cards.delete()
    session.has_changed = True


def cards_of(session: Session, words: Wordbook) -> QuerySet[ReviewCard]:
    """The last missed or saved first."""
    cards = ReviewCard.objects.filter(session=session.id, language=words.language.code)
    return cards.order_by("-noted", "-pk")


def card_of(session: Session, words: Wordbook, answer: Answer) -> ReviewCard | None:
    cards = cards_of(session, words).order_by()
    return next(
        iter(cards.filter(name=answer.card) if answer.card else cards.filter(word_id=answer.id)), None
    )


def live_cards(session: Session, words: Wordbook) -> QuerySet[ReviewCard]:
    """Without those whose words the curators have withdrawn, which stay stored in case they come back."""
    same = Word.objects.filter(pk=OuterRef("word_id"))
    public = Word.objects.filter(language=words.language.code, word_list=None, status=Word.Status.LIVE)
    imported_again = public.filter(keys=OuterRef("name"), spelling=OuterRef("spelling"))
    stands_alone = Q(entry__isnull=False) | Q(word_id=None) | Exists(imported_again)
    is_live = Exists(same.filter(status=Word.Status.LIVE)) | (~Exists(same) & stands_alone)
    return cards_of(session, words).filter(is_live)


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


def games_to_practise(session: Session, words: Wordbook) -> list[Backend[Any]]:
    """Those that fit a recent word."""
    recent = entries(words, unlearnt_cards(session, words)[:CHECKED])
    return [
        game
        for game in MAIN_GAMES.values()
        if game is not REVIEW_GAME and any(game.accepts(each.answer) for each in recent)
    ]


def entries(words: Wordbook, cards: Iterable[ReviewCard]) -> list[KeptWord]:
    copies = [(card, card.copy(words.reader)) for card in cards]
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


def known_words(session: Session, words: Wordbook, keys: str) -> list[Answer]:
    """Those with these keys that the player has saved, or has met in the same list as a saved one."""
    cards = cards_of(session, words).order_by()
    lists = Word.objects.filter(pk__in=cards.values("word_id")).values("word_list")
    listed = Word.objects.filter(word_list__in=lists, keys=keys, status=Word.Status.LIVE)
    saved = entries(words, cards.filter(Q(name=keys) | Q(name__startswith=f"{keys}/")))
    return [*map(as_answer, listed.select_related("word_list")), *(each.answer for each in saved)]


def _keep(session: LockedSession, words: Wordbook, answers: Sequence[Answer], renew: str) -> None:
    # Cut to the millisecond, which keeps a backup small.
    now = int(timezone.now().timestamp() * 1000) / 1000
    owner = {"player": session.id, "code": words.language.code}
    session.has_changed, new = True, []
    with connection.cursor() as cursor:
        # A friend's own word is on no list, and has no meaning to learn.
        for answer in (each for each in answers if each.id):
            entry = msgspec.json.encode(KeptEntry(answer)).decode() if answer.is_listed else None
            card: dict[str, Any] = {
                "id": answer.id,
                "keys": answer.keys,
                "spelling": answer.spelling,
                **owner,
            }
            card |= {"twin": f"{answer.keys}/{answer.id}", "entry": entry, "is_public": not entry, "now": now}
            cursor.execute(renew, card)
            new += [card] * (cursor.rowcount == 0)
        if new:
            cursor.execute(COUNT, owner)
            if cursor.fetchone()[0] + len(new) > limits.REVIEW_WORDS:
                raise Refusal(NO_ROOM, most=limits.REVIEW_WORDS)
            cursor.executemany(INSERT, new)
