class TurnedAway(Exception):
    """Someone cannot have what they asked of a room. It carries the page that says why."""

    def __init__(self, heading: str, reason: str, status: int) -> None:
        self.heading, self.reason, self.status = heading, reason, status
