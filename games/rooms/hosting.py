"""All that a host does to a room. Each step is safe to ask for twice."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from random import shuffle

import msgspec
from django.db import transaction
from django.db.models import OuterRef, QuerySet, Subquery
from django.http import Http404
from django.utils import timezone
from django.utils.translation import gettext

from games import codes, limits
from games.backends import GAMES
from games.models import Heat, HeatPhase, Member, Removal, Room, SeatHolder
from games.rooms.dealing import draw_words
from games.rooms.nicknames import name_key, told_apart
from games.rooms.refusals import TurnedAway
from games.session.quotas import spend_quota
from games.session.store import LockedSession, Session
from lexicon.cache import current_wordbook
from lexicon.languages import LANGUAGES
from lexicon.models.edition import new_stamp

# Longer than a phone with no stream waits between two looks.
COUNTDOWN = timedelta(seconds=3)
DOUBLE_TAP = timedelta(seconds=3)
BARRED_NAMES = 100
# What a host chooses for a heat.
TERMS = ("word_list_id", "title", "games", "level", "minutes", "teams", "goal", "due")


def open_rooms() -> QuerySet[Room]:
    return Room.objects.filter(expires__gt=timezone.now())


def rooms_hosted_by(session: Session) -> QuerySet[Room]:
    return open_rooms().filter(hosts__player=session.id)


def is_host(session: Session, room: Room) -> bool:
    return rooms_hosted_by(session).filter(pk=room.pk).exists()


def with_titles(rooms: QuerySet[Room]) -> QuerySet[Room]:
    """The latest first, each with its latest list's `title`, since a teacher knows no class by its code."""
    titles = Heat.objects.filter(room=OuterRef("pk")).order_by("-number").values("title")
    return rooms.annotate(title=Subquery(titles[:1])).order_by("-opened")


def with_words(heat: Heat, language: str) -> Heat:
    """Draws them, which is best done before any lock is taken."""
    if word_list := heat.current_list():
        word_list.note_use()
    words = current_wordbook(LANGUAGES[language], word_list)
    drawn = {slug: draw_words(GAMES[slug], words, heat) for slug in heat.games}
    if not all(drawn.values()):
        raise TurnedAway(gettext("No words yet"), gettext("There are no words to play here just now."), 409)
    heat.words = msgspec.to_builtins(drawn)
    return heat


def open_room(session: LockedSession, room: Room, heat: Heat | None) -> Room:
    now = timezone.now()
    own = open_rooms().filter(hosts__player=session.id, hosts__is_owner=True)
    if twin := next(
        (each for each in own.filter(opened__gt=now - DOUBLE_TAP) if _is_twin(each, room, heat)), None
    ):
        return twin
    if own.count() >= limits.ROOMS_A_PLAYER:
        reason = gettext("You have as many rooms as one person may have. Delete one first.")
        raise TurnedAway(gettext("That is a lot of rooms"), reason, 429)
    if Room.objects.count() >= limits.ROOMS or not spend_quota(limits.ROOMS_AN_ADDRESS, session.address):
        reason = gettext("No more rooms can be opened today. Try again tomorrow.")
        raise TurnedAway(gettext("That is a lot of rooms"), reason, 429)
    while not room.code or Room.objects.filter(code=room.code).exists():
        room.code = codes.new_code(codes.LONG_LENGTH if room.traits.is_lasting else codes.LENGTH)
    room.opened, room.expires = now, now + room.traits.lifetime
    room.save()
    room.hosts.create(player=session.id, is_owner=True)
    if heat:
        add_heat(room, heat, after=0)
    session.has_changed = True
    return room


def _is_twin(earlier: Room, room: Room, heat: Heat | None) -> bool:
    def terms(room: Room, heat: Heat | None) -> list[object]:
        return [
            room.kind,
            room.language,
            room.allows_typed_names,
            *(getattr(heat, name, None) for name in TERMS),
        ]

    return terms(earlier, earlier.heat) == terms(room, heat) and not earlier.members.exists()


@contextmanager
def held(room: Room) -> Iterator[Room]:
    """The room as it is now, locked against its hosts and those who join. Moves never wait for that lock."""
    with transaction.atomic():
        if not (current := Room.objects.select_for_update().filter(pk=room.pk).first()):
            raise Http404
        yield current


@contextmanager
def changing(room: Room) -> Iterator[Room]:
    """As `held`, and then saves it under a new stamp."""
    with held(room) as current:
        yield current
        current.stamp = new_stamp()
        current.save()


def add_host(room: Room, player: str) -> None:
    with held(room):
        room.hosts.get_or_create(player=player)
        others = room.hosts.filter(is_owner=False).order_by("-pk")
        room.hosts.filter(
            pk__in=list(others.values_list("pk", flat=True)[limits.HOST_DEVICES - 1 :])
        ).delete()


def add_heat(room: Room, heat: Heat, after: int, begins: bool = False) -> None:
    """Does nothing unless `after` is the number of the latest. A race that is under way is not cut short."""
    with changing(room) as room:
        now, last = timezone.now(), room.heat
        if last and last.number != after:
            return
        if last and room.traits.is_live:
            if last.phase(now) == HeatPhase.LOBBY:
                last.delete()
            elif last.phase(now) != HeatPhase.ENDED:
                return
        heat.room, heat.number = room, after + 1
        if begins:
            _schedule(heat)
        heat.save()
        room.heats.filter(number__lte=heat.number - limits.HEATS).delete()
        _keep_after(room, heat)
        _deal_teams(room, heat.teams)


def rematch(room: Room, number: int) -> None:
    if (last := room.heat) and last.number == number and last.phase(timezone.now()) == HeatPhase.ENDED:
        if last.word_list_id and not last.current_list():
            heat = Heat(**{name: getattr(last, name) for name in TERMS}, words=last.words)
        else:
            heat = with_words(Heat(**{name: getattr(last, name) for name in TERMS}), room.language)
        add_heat(room, heat, after=number, begins=True)


def begin_race(room: Room, number: int) -> None:
    with changing(room) as room:
        if (heat := room.heat) and heat.number == number and heat.starts is None:
            _schedule(heat)
            heat.save(update_fields=["starts", "ends"])
            _keep_after(room, heat)


def end_race(room: Room, number: int) -> None:
    with changing(room) as room:
        now = timezone.now()
        room.heats.filter(number=number, ends__gt=now, due=None).update(ends=now)


def rename(member: Member, nickname: str) -> None:
    with changing(member.room) as room:
        others = room.members.exclude(pk=member.pk).values_list("nickname", flat=True)
        room.members.filter(pk=member.pk).update(nickname=told_apart(nickname, others))


def remove(member: Member) -> None:
    """They may come back, under another name."""
    with changing(member.room) as room:
        room.barred_names = [*room.barred_names, name_key(member.nickname)][-BARRED_NAMES:]
        _unseat(room.members.filter(pk=member.pk))


def idle_members(room: Room) -> QuerySet[Member]:
    return room.members.filter(sheets=None)


def clear_idle(room: Room) -> None:
    with changing(room):
        _unseat(idle_members(room))


def _unseat(members: QuerySet[Member]) -> None:
    holders = SeatHolder.objects.filter(member__in=members)
    Removal.objects.bulk_create(Removal(room_id=each.room_id, player=each.player) for each in holders)
    members.delete()


def _schedule(heat: Heat) -> None:
    heat.starts = timezone.now() + COUNTDOWN
    heat.ends = heat.starts + timedelta(minutes=heat.minutes)


def _keep_after(room: Room, heat: Heat) -> None:
    room.expires = max(room.expires, (heat.ends or timezone.now()) + room.traits.lifetime)


def _deal_teams(room: Room, teams: int) -> None:
    members = list(room.members.values_list("pk", flat=True)) if teams else []
    shuffle(members)
    for team in range(teams):
        room.members.filter(pk__in=members[team::teams]).update(team=team)
