"""Who leads a race. Equal points share a place, whatever the names or the speed."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from django.db import connection
from django.db.models import Count
from django.utils.translation import gettext, gettext_noop

from games.models import Heat, Room, Scoresheet

# Not emoji, which the computer behind a projector may lack.
TEAMS = (
    ("♣\ufe0e", gettext_noop("Clovers")),
    ("★", gettext_noop("Stars")),
    ("♥\ufe0e", gettext_noop("Hearts")),
    ("♦\ufe0e", gettext_noop("Diamonds")),
)
PODIUM = 3
COLOURS = 8
RANKING = """
    SELECT member.id, nickname, team, sheet.id IS NOT NULL, coalesce(points, 0) AS score, coalesce(solved, 0)
    FROM games_member AS member
    LEFT JOIN games_scoresheet AS sheet ON sheet.heat_id = %s AND sheet.member_id = member.id
    WHERE member.room_id = %s AND (%s OR sheet.id IS NOT NULL) ORDER BY score DESC, member.id
"""
PLACE = """
    SELECT own.points, 1 + (SELECT count(*) FROM games_scoresheet WHERE heat_id = %s AND points > own.points)
    FROM (SELECT coalesce(max(points), 0) AS points FROM games_scoresheet
          WHERE heat_id = %s AND member_id = %s) AS own
"""


class Standing(NamedTuple):
    member_id: int
    nickname: str
    team: int
    has_begun: bool
    points: int
    solved: int
    place: int
    # Of the team, if there are teams.
    sign: str

    @property
    def colour(self) -> int:
        """On the big screen, where the eye follows it from lane to lane."""
        return self.team if self.sign else self.member_id % COLOURS


class TeamStanding(NamedTuple):
    name: str
    average: float
    colour: int


@dataclass(frozen=True)
class Standings:
    heat: Heat
    # The best first, and then in the order of joining.
    members: list[Standing]

    @property
    def podium(self) -> list[Standing]:
        """All who share the first three places."""
        return [each for each in self.members if each.place <= PODIUM and each.points]

    @property
    def ahead(self) -> list[str]:
        """The names of the teams, or else the racers, who share the first place."""
        if teams := self.teams:
            return [each.name for each in teams if 0 < each.average == teams[0].average]
        return [each.nickname for each in self.podium if each.place == 1]

    @property
    def solved(self) -> int:
        return sum(each.solved for each in self.members)

    @property
    def teams(self) -> list[TeamStanding]:
        """By the average of those who play, so that a smaller team can win."""
        teams = []
        for team in range(self.heat.teams):
            points = [each.points for each in self.members if each.team == team and each.has_begun]
            teams.append(TeamStanding(team_name(team), round(sum(points) / max(len(points), 1), 1), team))
        return sorted(teams, key=lambda each: -each.average)

    def of(self, member_id: int) -> Standing | None:
        return next((each for each in self.members if each.member_id == member_id), None)


def team_name(team: int) -> str:
    sign, name = TEAMS[team]
    return f"{sign} {gettext(name)}"


def standings_of(room: Room, heat: Heat) -> Standings:
    """In one plain statement, since a worker may draw dozens of big screens several times a second."""
    with connection.cursor() as cursor:
        cursor.execute(RANKING, [heat.pk, room.pk, not room.traits.has_pupils])
        rows = cursor.fetchall()
    places: dict[int, int] = {}
    members = []
    for count, (pk, nickname, team, has_begun, points, solved) in enumerate(rows, start=1):
        place, sign = places.setdefault(points, count), TEAMS[team][0] if heat.teams else ""
        members.append(Standing(pk, nickname, team, bool(has_begun), points, solved, place, sign))
    return Standings(heat, members)


def points_and_place(heat: Heat, member_id: int) -> tuple[int, int]:
    """In one plain statement, since it follows each word."""
    with connection.cursor() as cursor:
        cursor.execute(PLACE, [heat.pk, heat.pk, member_id])
        points, place = cursor.fetchone()
    return points, place


def ladders_of(rooms: Iterable[Room]) -> dict[int, dict[int, int]]:
    """For each room, how many racers have each number of points."""
    heats = {room.heat.pk: room.pk for room in rooms if room.heat}
    sheets = Scoresheet.objects.filter(heat__in=heats, points__gt=0).order_by("-points")
    ladders: dict[int, dict[int, int]] = {}
    for heat, points, racers in sheets.values_list("heat", "points").annotate(Count("pk")):
        ladders.setdefault(heats[heat], {})[points] = racers
    return ladders
