"""Formats 1 and 2 name one maker for each thing, and give an heir all that their sources ever make.

Here an heir gets a claim on what existed when their progress arrived. Lists and seats have no date, so each is
given the earliest time by which it is known to have existed. The ids of entries rise, which dates them too.
"""

import json
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable
from datetime import UTC, datetime, time, timedelta
from itertools import accumulate
from typing import Any

from django.db import migrations
from django.db.models import QuerySet
from django.utils import timezone

Rows = Callable[[str], QuerySet[Any]]
THINGS = {"ListKeeper": "word_list_id", "ChallengeMaker": "challenge_id", "RoomHost": "room_id"}
THINGS |= {"SeatHolder": "room_id"}


def make_claims(apps: Any, schema_editor: Any) -> None:
    def rows(model: str) -> Any:
        app = "lexicon" if model == "WordList" else "games"
        return apps.get_model(app, model).objects.using(schema_editor.connection.alias)

    begun_by = _dating(rows)
    for challenge in rows("Challenge").defer("words").iterator():
        issued = challenge.expires - timedelta(days=30)
        rows("ChallengeMaker").create(challenge=challenge, player=challenge.maker, since=issued)
    for room in rows("Room").iterator():
        rows("RoomHost").get_or_create(room=room, player=room.maker)
        rows("RoomHost").filter(room=room).update(since=room.opened)
        rows("RoomHost").filter(room=room, player=room.maker).update(is_owner=True)
    _claim_lists(rows, begun_by)
    _claim_seats(rows, begun_by)
    _inherit(rows)


def _dating(rows: Rows) -> Callable[[int], datetime]:
    """An entry was first written no later than any with a higher id, or it itself, was last written."""
    written = dict(rows("EntryRow").order_by("-pk").values_list("pk", "written"))
    ids, earliest = list(written)[::-1], list(accumulate(written.values(), min))[::-1]
    return lambda id: _moment(earliest[bisect_right(ids, id) - 1])


def _claim_lists(rows: Rows, begun_by: Callable[[int], datetime]) -> None:
    """The entry `makers` was written with each of a player's lists, and before them only for an heir."""
    entries = {each.session_id: each for each in rows("EntryRow").filter(name="makers")}
    lists = list(rows("WordList").exclude(maker="").order_by("-pk"))
    firsts, since = {each.maker: each for each in lists}, timezone.now()
    for each in lists:
        if each.last_used:
            since = min(since, datetime.combine(each.last_used, time.max, UTC))
        if entry := entries.get(each.maker):
            is_first = firsts[each.maker] == each and not json.loads(entry.value)
            since = min(since, begun_by(entry.pk) if is_first else _moment(entry.written))
        rows("ListKeeper").create(word_list=each, player=each.maker, since=since)


def _claim_seats(rows: Rows, begun_by: Callable[[int], datetime]) -> None:
    """A seat in which nothing has been played is as old as its room."""
    boards = rows("EntryRow").filter(name__startswith="heat/").order_by("-pk").values_list("name", "pk")
    first_boards = {int(name.split("/")[-2]): id for name, id in boards}
    for member in rows("Member").select_related("room").iterator():
        since = begun_by(first_boards[member.pk]) if member.pk in first_boards else member.room.opened
        rows("SeatHolder").create(room=member.room, member=member, player=member.player, since=since)


def _inherit(rows: Rows) -> None:
    """The entry `salt` was written when progress last arrived. Nobody passes on more than they were given."""
    entries = rows("EntryRow").filter(name="makers")
    entries.filter(value="[]").delete()
    sources = {heir: json.loads(value) for heir, value in entries.values_list("session", "value")}
    salts = rows("EntryRow").filter(name="salt").values_list("session", "written")
    arrived = dict(entries.values_list("session", "written")) | dict(salts)
    for model, thing in THINGS.items():
        claims = defaultdict(list)
        for claim in rows(model).values().iterator():
            claims[claim["player"]].append(claim)
        for heir, makers in sources.items():
            held = {claim[thing] for claim in claims[heir]}
            for maker in makers:
                between = [each for each in makers if maker in sources.get(each, ()) and maker != makers[0]]
                until = _moment(min(arrived[each] for each in (heir, *between)))
                for claim in claims[maker]:
                    if claim["since"] <= until and claim[thing] not in held:
                        held.add(claim[thing])
                        rows(model).create(**claim | {"id": None, "player": heir, "since": until})
    for heir, makers in sources.items():
        entries.filter(session=heir).update(name="sources", value=json.dumps([heir, *makers]))


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


class Migration(migrations.Migration):
    dependencies = [("games", "0015_keys_and_claims")]
    run_before = [("lexicon", "0014_no_maker")]

    operations = [migrations.RunPython(make_claims)]
