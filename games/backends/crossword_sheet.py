"""A crossword as far as a player has got with it. Cells are numbered in reading order, blocks left out."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from lexicon.crosswords import Entry
from lexicon.rules.crossword_grid import Cell, letters_of


@dataclass(frozen=True)
class Sheet:
    entries: tuple[Entry, ...]
    # The entry whose clue is showing.
    current: int
    written: dict[int, str] = field(default_factory=dict)
    # What checks have found. A right letter can no longer be changed, and nor can a revealed one.
    right: frozenset[int] = frozenset()
    wrong: frozenset[int] = frozenset()
    revealed: frozenset[int] = frozenset()
    # For each check and each revealed letter, the cells that it put right or found wrong.
    helps: tuple[tuple[int, ...], ...] = ()
    was_checked: bool = False
    shows_own_clues: bool = False
    gave_up: bool = False
    # As the browser has counted them.
    seconds: int = 0

    @cached_property
    def places(self) -> list[Cell]:
        return sorted({place for entry in self.entries for place in entry.slot.cells})

    @cached_property
    def cells(self) -> list[list[int]]:
        """Of each entry."""
        numbers = {place: cell for cell, place in enumerate(self.places)}
        return [[numbers[place] for place in entry.slot.cells] for entry in self.entries]

    @cached_property
    def solution(self) -> list[str]:
        letters = letters_of([each.slot for each in self.entries], [each.keys for each in self.entries])
        return [letters[place] for place in self.places]

    @property
    def order(self) -> list[int]:
        """The entries as their clues are listed: across, and then down."""
        slots = [entry.slot for entry in self.entries]
        return sorted(range(len(slots)), key=lambda each: (slots[each].is_down, slots[each]))

    @property
    def sure(self) -> frozenset[int]:
        return self.right | self.revealed

    @property
    def is_full(self) -> bool:
        return len(self.written) == len(self.places)

    def unsolved(self, cells: Iterable[int]) -> list[int]:
        return [cell for cell in cells if self.written.get(cell) != self.solution[cell]]

    def writing(self, entry: int) -> str:
        """Without its gaps."""
        return "".join(self.written.get(cell, "") for cell in self.cells[entry])

    def is_open(self, entry: int) -> bool:
        return any(cell not in self.written or cell in self.wrong for cell in self.cells[entry])

    def with_letters(self, letters: Mapping[int, str]) -> "Sheet":
        """An empty one rubs its cell out."""
        changed = {
            cell: letter
            for cell, letter in letters.items()
            if cell not in self.sure and letter != self.written.get(cell)
        }
        written = {cell: letter for cell, letter in (self.written | changed).items() if letter}
        return replace(self, written=written, wrong=self.wrong.difference(changed))

    def moved_on(self) -> "Sheet":
        """To the next entry that is open, or with none, simply to the next."""
        order = self.order
        after = order.index(self.current) + 1
        following = order[after:] + order[:after]
        return replace(self, current=next(filter(self.is_open, following), following[0]))

    def checked(self) -> "Sheet":
        unchecked = self.written.keys() - self.sure - self.wrong
        wrong = self.unsolved(sorted(unchecked))
        return replace(
            self,
            right=self.right | unchecked.difference(wrong),
            wrong=self.wrong.union(wrong),
            helps=(*self.helps, tuple(wrong)),
            was_checked=True,
        )

    def revealing(self, cells: Iterable[int]) -> "Sheet":
        """Letters that were right already are only confirmed, which is a check."""
        asked = [cell for cell in cells if cell not in self.sure]
        given = self.unsolved(asked)
        helps: list[tuple[int, ...]] = [(cell,) for cell in given] or [()]
        return replace(
            self.with_letters({cell: self.solution[cell] for cell in given}),
            right=self.right | set(asked).difference(given),
            revealed=self.revealed.union(given),
            helps=(*self.helps, *helps),
            was_checked=self.was_checked or not given,
        )
