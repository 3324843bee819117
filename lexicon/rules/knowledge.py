"""What several clues say together, as a player would sum it up."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from lexicon.rules.clues import Demand, facts
from lexicon.rules.marks import Marks


@dataclass(frozen=True)
class Stray:
    """A letter that the word has `count` more of, in none of the open places `not_at`."""

    letter: str
    count: int
    not_at: list[int]


@dataclass(frozen=True)
class Knowledge:
    # A letter or "" for each place.
    placed: list[str]
    present: list[Stray]
    ruled_out: str
    # Letters of the word that it has no more of than are placed or present.
    used_up: str

    @property
    def places(self) -> list[tuple[str, int]]:
        """Each placed letter, and its place."""
        return [(letter, place) for place, letter in enumerate(self.placed, start=1) if letter]


def knowledge_of(clues: Iterable[tuple[str, Marks]], length: int, given: Mapping[int, str]) -> Knowledge:
    """`given` has the letters that hints have told, by place. Places count from 1."""
    # A guess that has since been blocked is shown as dots.
    known = {fact for clue in clues for fact in facts(*clue) if fact.letter.isalpha()}

    def said(demand: Demand) -> list[tuple[str, int]]:
        return sorted((fact.letter, fact.number) for fact in known if fact.demand == demand)

    letter_at = {place: letter for letter, place in said(Demand.IN_PLACE)} | dict(given)
    placed = [letter_at.get(place, "") for place in range(1, length + 1)]
    tried = [(letter, place) for letter, place in said(Demand.NOT_IN_PLACE) if place not in letter_at]
    present = [
        Stray(letter, least - placed.count(letter), [place for each, place in tried if each == letter])
        # Sorted, so the highest count of a letter stands.
        for letter, least in dict(said(Demand.AT_LEAST)).items()
        if least > placed.count(letter)
    ]
    most = dict(said(Demand.AT_MOST))
    return Knowledge(
        placed,
        present,
        ruled_out="".join(letter for letter in most if not most[letter]),
        used_up="".join(letter for letter in most if most[letter]),
    )
