"""How a word or phrase is laid out while its letters are hidden."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil
from typing import Generic, TypeVar

from lexicon.languages import Language
from lexicon.languages.language import PUNCTUATION
from lexicon.piles import Answer

Slot = TypeVar("Slot")

HIDDEN = "_"
# A line may break at a space, or after a hyphen.
PART = re.compile(r"[^ -]*-|[^ -]+")
# On the narrowest phone. A longer word has to break.
MOST_ACROSS = 14
WIDEST_ON_ONE_LINE = 9


@dataclass(frozen=True)
class Place(Generic[Slot]):
    """Either a letter's slot and its number, or a sign that is shown for free."""

    slot: Slot | None = None
    number: str = ""
    sign: str = ""


def shape_of(answer: Answer, language: Language) -> str:
    """`¿Qué tal?` has the shape `¿___ ___?`."""
    shape = "".join(
        each if each in PUNCTUATION else HIDDEN * len(language.fold(each)) for each in answer.spelling
    )
    return shape if shape.count(HIDDEN) == len(answer.keys) else HIDDEN * len(answer.keys)


def spelt_letters(answer: Answer, language: Language) -> str:
    """The real spelling, a letter for each key. A ligature takes two keys, so it shows as two letters."""
    letters = (
        language.ligatures.get(each, each) for each in answer.spelling.lower() if each not in PUNCTUATION
    )
    spelt = "".join(letters)
    return spelt if len(spelt) == len(answer.keys) else answer.keys


def laid_out(shape: str, slots: Iterable[Slot]) -> list[list[Place[Slot]]]:
    """The slots in the parts that keep to one line."""
    places = (Place(slot, str(number)) for number, slot in enumerate(slots))
    return [
        [next(places) if each == HIDDEN else Place(sign=each) for each in part]
        for part in PART.findall(shape)
    ]


def places_across(shape: str) -> int:
    """How many tiles a line must have room for."""
    if len(shape) <= WIDEST_ON_ONE_LINE:
        return len(shape)
    # A word that has to break does so into even lines, which leaves no letter alone.
    widths = (ceil(len(part) / ceil(len(part) / MOST_ACROSS)) for part in PART.findall(shape))
    return min(max(WIDEST_ON_ONE_LINE, len(shape) // 3, *widths), MOST_ACROSS)
