"""Passes players' claims on lists, challenges, rooms and seats to one another, and gives them up."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from games.models import (
    Challenge,
    ChallengeMaker,
    ChallengeResult,
    ListKeeper,
    Member,
    Removal,
    Room,
    RoomHost,
    SeatHolder,
)
from lexicon.curating.lists import erase_lists
from lexicon.models import WordList

CLAIMS: tuple[Any, ...] = (ListKeeper, ChallengeMaker, RoomHost, SeatHolder)


def hand_over(giver: str, taker: str) -> None:
    """Where the two have different seats in one room, the giver keeps theirs."""
    owned = RoomHost.objects.filter(player=giver, is_owner=True).values("room")
    RoomHost.objects.filter(player=taker, room__in=owned).update(is_owner=True)
    for claims in _lacking(taker, giver):
        claims.update(player=taker)
    SeatHolder.objects.filter(player=giver, member__holders__player=taker).delete()
    for model in (ListKeeper, ChallengeMaker, RoomHost, Removal):
        model.objects.filter(player=giver).delete()
    results = ChallengeResult.objects.filter(player=giver)
    results.exclude(challenge__results__player=taker).update(player=taker)


def to_share(giver: str, taker: str, until: datetime) -> list[QuerySet[Any]]:
    """In the order of `CLAIMS`."""
    return [claims.filter(since__lte=until) for claims in _lacking(taker, giver)]


def share(giver: str, taker: str, until: datetime) -> None:
    for claims in to_share(giver, taker, until):
        copies = list(claims)
        for claim in copies:
            claim.pk, claim.player, claim.since = None, taker, timezone.now()
        claims.bulk_create(copies, ignore_conflicts=True)


def keep_alone(claims: QuerySet[Any], player: str) -> None:
    """Of the claims on one thing. Backup files that were made before bring it no more."""
    if claims.filter(player=player).exists():
        claims.exclude(player=player).delete()
    claims.update(since=timezone.now())


def only_theirs(
    player: str,
) -> tuple[QuerySet[WordList], QuerySet[Challenge], QuerySet[Room], QuerySet[Member]]:
    """What goes when the player does. A room that they only hosted stays, and so does a pupil on a roster."""

    def alone(claims: QuerySet[Any], thing: str) -> QuerySet[Any]:
        others = claims.filter(**{thing: OuterRef(thing)}).exclude(player=player)
        return claims.filter(~Exists(others), player=player).values(thing)

    return (
        WordList.objects.filter(pk__in=alone(ListKeeper.objects.all(), "word_list")),
        Challenge.objects.filter(pk__in=alone(ChallengeMaker.objects.all(), "challenge")),
        Room.objects.filter(pk__in=alone(RoomHost.objects.filter(is_owner=True), "room")),
        Member.objects.filter(pk__in=alone(SeatHolder.objects.all(), "member"), is_enrolled=False),
    )


def give_up_all(player: str) -> None:
    lists, *others = only_theirs(player)
    erase_lists(list(lists.values_list("pk", flat=True)))
    for things in others:
        things.delete()
    for model in (*CLAIMS, ChallengeResult, Removal):
        model.objects.filter(player=player).delete()


def _lacking(taker: str, giver: str) -> Iterator[QuerySet[Any]]:
    for model in CLAIMS:
        held = model.objects.filter(player=taker).values(model.thing)
        yield model.objects.filter(player=giver).exclude(**{f"{model.thing}__in": held})
