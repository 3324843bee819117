"""Where a room stands, as far as a page needs to know to stay true."""

from dataclasses import dataclass
from datetime import datetime
from math import ceil

from django.utils import timezone

from games.models import HeatPhase, Room


@dataclass(frozen=True)
class Moment:
    now: datetime
    phase: HeatPhase = HeatPhase.LOBBY
    # When the phase ends by itself.
    until: datetime | None = None

    @property
    def seconds_left(self) -> int:
        return ceil((self.until - self.now).total_seconds()) if self.until else 0

    @property
    def dial(self) -> str:
        return "{}:{:02}".format(*divmod(self.seconds_left, 60))


def moment_of(room: Room) -> Moment:
    now, heat = timezone.now(), room.heat
    if heat is None:
        return Moment(now)
    phase = heat.phase(now)
    return Moment(now, phase, {HeatPhase.COUNTDOWN: heat.starts, HeatPhase.RUNNING: heat.ends}.get(phase))
