"""How far along the big screen's lanes the racers or teams have come."""

from typing import NamedTuple

from games.models import Heat
from games.rooms.moments import Moment
from games.rooms.standings import Standing, Standings, TeamStanding

Runner = Standing | TeamStanding

LEADERS = 8
# A bar is at first just long enough for the longest name. In hundredths of a lane.
BARE_BAR = 15
PER_LETTER = 1.5
# A roster's full names would leave no road.
MOST_LETTERS = 24
# The share of the road that the first points bring, however early they come.
FIRST_STRIDE = 0.15


class Lane(NamedTuple):
    runner: Runner
    # The hundredths of the lane that are still ahead of them.
    road: int


def lanes_of(standings: Standings, moment: Moment) -> list[Lane]:
    """The teams' if there are any, and else the leaders'."""
    heat = standings.heat
    if teams := standings.teams:
        longest_name = max(len(each.name) for each in teams)
        return _lanes({each: each.average for each in teams}, longest_name, heat, moment)
    # Of all the racers, so that the start stays where it is when another takes a lane.
    longest_name = max((len(each.nickname) for each in standings.members), default=0)
    return _lanes({each: each.points for each in standings.members[:LEADERS]}, longest_name, heat, moment)


def _lanes(scores: dict[Runner, float], longest_name: int, heat: Heat, moment: Moment) -> list[Lane]:
    """The leader nears the line as the time runs out, and the others follow in proportion to their points.

    No number of points would do for a finish line: some games and classes are ten times as quick as others.
    """
    elapsed = max(0, 1 - moment.seconds_left / (60 * heat.minutes))
    reach = FIRST_STRIDE + (1 - FIRST_STRIDE) * elapsed
    best = max(scores.values(), default=0) or 1
    whole = 100 - BARE_BAR - PER_LETTER * min(longest_name, MOST_LETTERS)
    return [Lane(runner, round(whole * (1 - reach * score / best))) for runner, score in scores.items()]
