"""A written test in two versions. The same entries always give the same test, so a later key fits it."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b
from itertools import count

from lexicon.piles import Answer
from lexicon.rules.prompts import prompt_for

GAP = "_"
# A list may give hundreds of entries one meaning, such as "noun".
MOST_SYNONYMS = 5


@dataclass(frozen=True)
class Question:
    entry: Answer
    # What asks for the word: its meaning, or else some of its letters.
    prompt: str
    has_gaps: bool
    # The other entries with the same prompt, which answer it as well.
    synonyms: list[Answer]


@dataclass(frozen=True)
class Version:
    letter: str
    questions: list[Question]

    @property
    def code(self) -> str:
        """Printed on the test and on its key. They differ if the list was edited in between."""
        asked = [(each.entry.lead, each.entry.spelling, each.prompt) for each in self.questions]
        return _digest(asked)[:4].upper()


def versions_of(entries: Sequence[Answer], language: str, seed: str) -> list[Version]:
    """No question has the same number in both, unless it is the only one."""
    questions = _questions(entries, language)
    first, ring = (
        sorted(questions, key=lambda each: _digest((seed, letter, each.entry.id))) for letter in "AB"
    )
    follower = {each.entry.id: after for each, after in zip(ring, ring[1:] + ring[:1], strict=True)}
    return [Version("A", first), Version("B", [follower[each.entry.id] for each in first])]


def with_gaps(spelling: str) -> str:
    """Every second letter is left out."""
    letters = count()
    return "".join(GAP if sign.isalpha() and next(letters) % 2 else sign for sign in spelling)


def _questions(entries: Sequence[Answer], language: str) -> list[Question]:
    asked_by: dict[tuple[str, bool], list[Answer]] = {}
    for entry in entries:
        # A translation may rightly look like its word, but a definition must not give it away.
        is_definition = entry.meaning_language == language
        meaning = prompt_for(entry.spelling, entry.meaning) if is_definition else entry.meaning
        asked_by.setdefault((meaning or with_gaps(entry.spelling), not meaning), []).append(entry)
    return [
        Question(entry, prompt, has_gaps, [other for other in alike if other is not entry][:MOST_SYNONYMS])
        for (prompt, has_gaps), alike in asked_by.items()
        for entry in alike
    ]


def _digest(value: object) -> str:
    return blake2b(ascii(value).encode(), digest_size=8).hexdigest()
