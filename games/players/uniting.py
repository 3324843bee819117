"""Adds one player's progress to another's. Nothing that is there is made less."""

import secrets
from collections.abc import Iterable, Mapping, Sequence

from games.players import claims
from games.players.dailies import is_finished
from games.players.packed_cards import PackedCard, add_cards, packed_cards
from games.players.record import Record
from games.players.study import Study
from games.session.formats import decode
from games.session.kinds import DAILY, LIST_SCORES, RECORD, SOURCES, STUDY, EntryName
from games.session.store import LockedSession, Session

Scores = dict[str, tuple[int, int]]
REMEMBERED_SOURCES = 100


def sources_of(session: Session) -> tuple[str, ...]:
    """The players whose games are counted in this one's statistics."""
    return tuple(session.get(SOURCES.entry(), list[str]) or [session.id])


def add_guest(session: LockedSession, guest: LockedSession) -> None:
    """Leaves the guest a newcomer. Raises `Refusal` if the saved words do not fit."""
    unite(session, guest.stored(), packed_cards(guest), sources_of(guest))
    claims.hand_over(guest.id, session.id)
    guest.clear()
    # Whatever is played there from now on is other games.
    guest.put(SOURCES.entry(), [secrets.token_hex(8)])


def unite(
    session: LockedSession,
    entries: Mapping[EntryName, tuple[int, str]],
    cards: Iterable[PackedCard],
    sources: Sequence[str],
) -> None:
    """`entries` come the last written first. Raises `Refusal` if the saved words do not fit."""
    add_cards(session, cards)
    known, own = sources_of(session), session.stored()
    # Two that share a source hold some of the same games, so their counts cannot be added.
    overlap = not set(known).isdisjoint(sources)
    # Oldest first, since the order of writing decides which boards make room.
    for entry, stored in reversed(list(entries.items())):
        if entry not in own:
            session.put_stored(entry.name, *stored)
        elif entry.kind == RECORD:
            mine, theirs = (decode(entry.name, *each, Record) for each in (own[entry], stored))
            session.put(entry, mine.united(theirs, overlap))
        elif entry.kind == STUDY:
            studies = (decode(entry.name, *each, Study) for each in (own[entry], stored))
            session.put(entry, Study.united(*studies))
        elif entry.kind == LIST_SCORES:
            session.put(entry, decode(entry.name, *stored, Scores) | decode(entry.name, *own[entry], Scores))
        elif entry.kind == DAILY and is_finished(entry, *stored) and not is_finished(entry, *own[entry]):
            session.put_stored(entry.name, *stored)
    session.put(SOURCES.entry(), list(dict.fromkeys([*known, *sources]))[-REMEMBERED_SOURCES:])
