from enum import StrEnum


class Mark(StrEnum):
    """What a guess learns of one letter, best first."""

    GREEN = "green"
    AMBER = "amber"
    GREY = "grey"


Marks = tuple[Mark, ...]
