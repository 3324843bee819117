"""What each kind of room is like. Other code asks this, and never which kind it has."""

from dataclasses import dataclass
from datetime import timedelta

from django.utils.translation import gettext, gettext_noop

from games import codes, limits


@dataclass(frozen=True)
class RoomKind:
    slug: str
    title: str
    purpose: str
    # Told before joining.
    who_sees_what: str
    when_deleted: str
    # All play at once, from the host's word to a deadline, and see each other's names and points.
    is_live: bool = False
    # It has a roster and homework, and only those who come take part in a race.
    has_pupils: bool = False
    # It lasts for as long as it is visited.
    is_lasting: bool = False
    code_length: int = codes.LENGTH

    @property
    def most_members(self) -> int:
        return limits.MEMBERS[self.slug]

    @property
    def lifetime(self) -> timedelta:
        return limits.ROOM_LIFETIME[self.slug]

    @property
    def deletion_notice(self) -> str:
        return gettext(self.when_deleted) % {"days": self.lifetime.days}


RACE = RoomKind(
    "race",
    gettext_noop("Race"),
    gettext_noop("Everyone gets the same words, and goes at their own pace until the time is up."),
    gettext_noop("The room will see your nickname and points, and the host your results."),
    gettext_noop("It is deleted %(days)s days after its last race."),
    is_live=True,
)
CLASS = RoomKind(
    "class",
    gettext_noop("Class"),
    gettext_noop("Homework, races and a gradebook for the same pupils, all year."),
    gettext_noop("Your teacher will see your name and results, and in a race the class your points."),
    gettext_noop("It is deleted %(days)s days after its last use."),
    has_pupils=True,
    is_lasting=True,
)
CIRCLE = RoomKind(
    "circle",
    gettext_noop("Circle"),
    gettext_noop("One lasting link, where family or friends see each other’s dailies."),
    gettext_noop("The others in the circle will see your nickname and your dailies of the last seven days."),
    gettext_noop("It is deleted %(days)s days after the last visit."),
    is_lasting=True,
    code_length=codes.LONG_LENGTH,
)
ROOM_KINDS = {kind.slug: kind for kind in (RACE, CLASS, CIRCLE)}
