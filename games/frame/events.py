"""What a move means beyond its own run. The frame reports these, and others keep the records."""

from dataclasses import dataclass

from games.frame.run import Result
from lexicon.piles import Answer


@dataclass(frozen=True)
class Finished:
    result: Result
    score: int
    ends_run: bool


@dataclass(frozen=True)
class Reported:
    answer: Answer
    reason: str


@dataclass(frozen=True)
class Vouched:
    """The player says that refused keys are a word."""

    keys: str


Event = Finished | Reported | Vouched
