"""An example is a sentence with its word's place in square brackets: "Bebo [agua] fría."."""

import re
from typing import NamedTuple

MARKED = re.compile(r"([^\[\]]*)\[([^\[\]]*\w[^\[\]]*)\]([^\[\]]*)")


class Example(NamedTuple):
    before: str
    # As the sentence has it, which may be inflected.
    word: str
    after: str


def parted(sentence: str) -> Example | None:
    """None unless exactly one place is marked."""
    found = MARKED.fullmatch(sentence)
    return Example(*found.groups()) if found else None
