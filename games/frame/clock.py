from dataclasses import dataclass, replace

# How long after zero a move still counts. It covers the round trip of a move that comes with no time.
GRACE_SECONDS = 1.5


@dataclass(frozen=True)
class Clock:
    """`seconds` were left at the time `since`. A stopped clock has no `since`."""

    seconds: float
    since: float | None = None

    def left(self, now: float) -> float:
        # A server whose time runs behind must not hand out seconds.
        return self.seconds if self.since is None else self.seconds - max(0.0, now - self.since)

    def has_lapsed(self, now: float) -> bool:
        return self.left(now) < -GRACE_SECONDS

    def started(self, now: float) -> "Clock":
        return Clock(self.left(now), now)

    def stopped(self, now: float) -> "Clock":
        return Clock(self.left(now))

    def plus(self, seconds: float) -> "Clock":
        return replace(self, seconds=self.seconds + seconds)
