"""A room's code or a player's key may be read out. It has no vowels, and no sign that looks like another."""

import unicodedata
from collections.abc import Container
from random import Random, SystemRandom

from lexicon.languages import LANGUAGES

SIGNS = "BCDFGHJKMNPQRTVWX279"
LENGTH = 6
# A circle's is sent as a link, and lasts for years.
LONG_LENGTH = 10
# What is rude even without its vowels.
RUDE = frozenset(
    {"btch", "cck", "cnt", "dck", "dmn", "fck", "fgt", "fkr", "gtf", "jdr", "kck", "mrd", "ngr", "ngg", "pqp"}
    | {"prn", "ptn", "tmr", "twt", "wnk", "wxr", "xxx", "fk"}
    | {word for language in LANGUAGES.values() for word in language.short_rude_words}
)


def new_code(length: int = LENGTH, chance: Random | None = None) -> str:
    chance = chance or SystemRandom()
    while True:
        code = "".join(chance.choice(SIGNS) for _ in range(length))
        if not any(word in code.lower() for word in RUDE):
            return code


def read_code(typed: str, after: str = "/JOIN/", lengths: Container[int] = (LENGTH, LONG_LENGTH)) -> str:
    """Of a code in any case and with any spaces, or of a whole link. Empty if it cannot be one."""
    text = unicodedata.normalize("NFKC", typed[:300]).upper()
    if after in text:
        text = text.partition(after)[2].partition("/")[0]
    code = "".join(filter(str.isalnum, text))
    return code if len(code) in lengths and set(code) <= set(SIGNS) else ""
