"""Where a room stands, as far as a page needs to know to stay true."""

from dataclasses import dataclass
from datetime import datetime
from math import ceil
from typing import Any

from django.utils import timezone

from games.models import HeatPhase, Room, RoomKind
from games.rooms.seats import Seat
from games.rooms.standings import points_and_place, team_name


@dataclass(frozen=True)
class Moment:
    now: datetime
    number: int = 0
    phase: HeatPhase = HeatPhase.LOBBY
    # When the phase ends by itself.
    until: datetime | None = None

    @property
    def view(self) -> str:
        """A member's page is fetched anew when this changes. The lobby's page also does for the countdown."""
        return f"{self.number}/{HeatPhase.LOBBY if self.phase == HeatPhase.COUNTDOWN else self.phase}"

    @property
    def seconds_left(self) -> int:
        return ceil((self.until - self.now).total_seconds()) if self.until else 0

    @property
    def dial(self) -> str:
        return "{}:{:02}".format(*divmod(self.seconds_left, 60))


def moment_of(room: Room) -> Moment:
    now, heat = timezone.now(), room.heat
    if heat is None or room.kind != RoomKind.RACE:
        return Moment(now, heat.number if heat else 0)
    phase = heat.phase(now)
    return Moment(
        now, heat.number, phase, {HeatPhase.COUNTDOWN: heat.starts, HeatPhase.RUNNING: heat.ends}.get(phase)
    )


def pulse_of(seat: Seat, with_names: bool = False) -> dict[str, Any]:
    """What the part of a racer's page that changes by itself is given. Only a race shares its names."""
    moment, heat = moment_of(seat.room), seat.room.heat
    pulse = {"seat": seat, "moment": moment, "team": team_name(seat.team) if heat and heat.teams else ""}
    if heat and moment.phase == HeatPhase.RUNNING:
        pulse["points"], pulse["place"] = points_and_place(heat, seat.member_id)
    if with_names and seat.room.kind == RoomKind.RACE and moment.phase == HeatPhase.LOBBY:
        pulse["names"] = list(seat.room.members.order_by("-pk").values_list("nickname", flat=True))
    return pulse
