"""What a player has, to be named before it is added to another's or erased."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import astuple, dataclass, replace
from datetime import datetime

from django.db.models import QuerySet
from django.utils import timezone

from games.models import Challenge, Member, ReviewCard, Room
from games.players.claims import only_theirs, to_share
from games.players.record import Record
from games.session.cookie import Player
from games.session.formats import decode
from games.session.kinds import RECORD, EntryName
from games.session.store import Session
from lexicon.models import WordList


@dataclass(frozen=True)
class Holdings:
    words_played: int = 0
    saved_words: int = 0
    challenges: int = 0
    # Each by its name.
    lists: Sequence[str] = ()
    rooms: Sequence[str] = ()
    seats: Sequence[str] = ()

    def __bool__(self) -> bool:
        return any(astuple(self))


def holdings_of(player: Player) -> Holdings:
    return _with_things(
        _progress(player),
        WordList.objects.filter(keepers__player=player.id),
        Challenge.objects.filter(makers__player=player.id),
        Room.objects.filter(hosts__player=player.id),
        Member.objects.filter(holders__player=player.id),
    )


def erased_with(player: Player) -> Holdings:
    return _with_things(_progress(player), *only_theirs(player.id))


def with_shared(progress: Holdings, giver: str, taker: str, until: datetime) -> Holdings:
    keepers, makers, hosts, holders = to_share(giver, taker, until)
    return _with_things(
        progress,
        WordList.objects.filter(keepers__in=keepers),
        Challenge.objects.filter(makers__in=makers),
        Room.objects.filter(hosts__in=hosts),
        Member.objects.filter(holders__in=holders),
    )


def words_played(entries: Mapping[EntryName, tuple[int, str]]) -> int:
    return sum(decode(each.name, *entries[each], Record).played for each in entries if each.kind == RECORD)


def _progress(player: Player) -> Holdings:
    saved_words = ReviewCard.objects.filter(session=player.id).count()
    return Holdings(words_played(Session(player).stored(RECORD)), saved_words)


def _with_things(
    progress: Holdings,
    lists: Iterable[WordList],
    challenges: QuerySet[Challenge],
    rooms: QuerySet[Room],
    seats: QuerySet[Member],
) -> Holdings:
    now = timezone.now()
    return replace(
        progress,
        challenges=challenges.filter(expires__gt=now).count(),
        lists=[each.title for each in lists],
        rooms=[each.label for each in rooms.filter(expires__gt=now)],
        seats=[
            f"{each.nickname} ({each.room.label})"
            for each in seats.filter(room__expires__gt=now).select_related("room")
        ],
    )
