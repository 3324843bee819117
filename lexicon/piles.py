from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import blake2b

import msgspec
import numpy as np

from lexicon.languages import Level
from lexicon.rules.forms import Form, accepted_forms

# Odd, so that multiplying by it modulo 2**64 gives no two words one rank.
MIXER = np.uint64(0x9E3779B97F4A7C15)


@dataclass(frozen=True, slots=True)
class Requirements:
    """What a list wants given in Recall, besides the letters."""

    accents: bool = False
    articles: bool = False


class Answer(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """A word as dealt. A round keeps its own copy, so no edit of a list disturbs it.

    Defaults are not stored, so none may change.
    """

    keys: str
    spelling: str
    # The clue, for prompts and hints.
    meaning: str = ""
    article: str = ""
    level: Level = Level.MEDIUM
    id: int | None = None
    # As a textbook would add it: a plural, a gender, a feminine form.
    note: str = ""
    meaning_language: str = "en"
    # An earlier word of its list or of the vocabulary has the same keys, as vovô has those of vovó.
    is_twin: bool = False
    grade: str = ""
    # What else its list accepts for it: alternatives and feminines.
    forms: tuple[Form, ...] = ()
    # Whether it is a list's entry, and not a public word.
    is_listed: bool = False
    requires: Requirements = Requirements()
    # The name of the saved word that it was dealt as, which no correction changes.
    card: str = ""
    # The plain translation, if that looks too like the word to be the clue. It gives an open answer away.
    translation: str = ""
    # A sentence, with the word's place in square brackets.
    example: str = ""

    @property
    def gloss(self) -> str:
        """What is shown with the word, once it is known."""
        return self.translation or self.meaning

    @property
    def name(self) -> str:
        """No other entry of its list has it."""
        return self.card or (f"{self.keys}/{self.id}" if self.is_twin else self.keys)

    @property
    def accepted(self) -> tuple[Form, ...]:
        return accepted_forms(Form(self.article, self.spelling), self.forms)

    @property
    def is_one_word(self) -> bool:
        return " " not in self.spelling

    @property
    def lead(self) -> str:
        return Form(self.article, self.spelling).lead


class Pile:
    """Answers that a seed puts in an order of its own.

    A word's rank depends on the seed and its keys alone. So a seed and the last rank stand for every word
    dealt so far, whatever is added to the pile or taken from it meanwhile.
    """

    def __init__(self, answers: Iterable[Answer]) -> None:
        self.answers = list(answers)
        digests = b"".join(blake2b(answer.name.encode(), digest_size=8).digest() for answer in self.answers)
        self._hashes = np.frombuffer(digests, dtype="<u8")

    def __len__(self) -> int:
        return len(self.answers)

    def after(self, seed: int, rank: int) -> tuple[Answer, int] | None:
        """The answer that follows `rank`, and its own rank. Rank 0 is before the first."""
        if not self.answers:
            return None
        ranks = (self._hashes ^ np.uint64(seed)) * MIXER
        # Ranks already passed wrap around to the far end.
        nearest = int((ranks + ~np.uint64(rank)).argmin())
        found = int(ranks[nearest])
        return (self.answers[nearest], found) if found > rank else None
