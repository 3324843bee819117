from collections.abc import Mapping
from dataclasses import dataclass

from games.frame.cards import LOST
from games.players.record import Tally


@dataclass(frozen=True)
class Bar:
    label: str
    count: int
    percent: int  # of the longest bar
    is_own: bool


def standings_chart(counts: Mapping[int, int], standings: range, own: int | None = None) -> list[Bar]:
    """A bar for each standing, then one for losses if there are any."""
    most = max(counts.values(), default=0) or 1
    return [
        Bar(
            "X" if standing == LOST else str(standing),
            counts.get(standing, 0),
            round(100 * counts.get(standing, 0) / most),
            standing == own,
        )
        for standing in [*standings, *[LOST] * (LOST in counts)]
    ]


def tally_chart(tally: Tally, tries: range) -> list[Bar]:
    lost = tally.played - tally.won
    return standings_chart(tally.tries | ({LOST: lost} if lost else {}), tries) if tally.played else []
