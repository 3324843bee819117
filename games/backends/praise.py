"""What is said of a result, and how much it is celebrated."""

from dataclasses import dataclass
from enum import IntEnum

from games.backends.notices import gettext_noop


class Cheer(IntEnum):
    SMALL = 1
    BIG = 2
    HUGE = 3


@dataclass(frozen=True)
class Praise:
    """The text is English here. It may hold `%(score)d`, the score of the run."""

    text: str
    cheer: Cheer


SOLVED = Praise(gettext_noop("Solved!"), Cheer.SMALL)
HINTED = Praise(gettext_noop("Solved with a hint!"), Cheer.SMALL)
JUST_IN_TIME = Praise(gettext_noop("Just in time!"), Cheer.BIG)
GOT_IT = Praise(gettext_noop("You got it!"), Cheer.SMALL)
WELL_DONE = Praise(gettext_noop("Well done!"), Cheer.BIG)
EXCELLENT = Praise(gettext_noop("Excellent!"), Cheer.BIG)
BRILLIANT = Praise(gettext_noop("Brilliant!"), Cheer.HUGE)
UNBELIEVABLE = Praise(gettext_noop("Unbelievable!"), Cheer.HUGE)

SIX_TRIES = (JUST_IN_TIME, GOT_IT, WELL_DONE, EXCELLENT, BRILLIANT, UNBELIEVABLE)
