"""What a player may see of a crossword."""

from dataclasses import dataclass, field

from games.backends.crossword_sheet import Sheet
from games.backends.notices import capitals, minutes_and_seconds
from lexicon.crosswords import Clue, Drawing, drawing_of


@dataclass(frozen=True)
class ClueView:
    entry: int
    number: int
    is_down: bool
    clue: Clue
    lengths: str
    # The numbers of its cells, with spaces between, and what each holds.
    cells: str
    letters: list[str]
    is_open: bool


@dataclass(frozen=True)
class SheetView:
    drawing: Drawing
    across: list[ClueView]
    down: list[ClueView]
    current: ClueView
    # The language that one tap would show the clues in, if there is another.
    other_language: str
    # The entries in which a check has found a wrong letter.
    faulty: list[ClueView]
    seconds: int
    time: str
    was_checked: bool
    revealed: int
    # No key of the keyboard is marked.
    keys: dict[str, str] = field(default_factory=dict)


def view_of(sheet: Sheet, is_over: bool) -> SheetView:
    shown = dict(enumerate(sheet.solution)) if is_over else sheet.written
    letters = [capitals(shown.get(cell, "")) for cell in range(len(sheet.places))]
    marks = {place: _mark(sheet, cell, is_over) for cell, place in enumerate(sheet.places)}
    clues = {entry: _clue(sheet, entry, letters) for entry in sheet.order}
    others = (
        (each.clue if sheet.shows_own_clues else each.own_clue).language
        for each in sheet.entries
        if each.clue != each.own_clue
    )
    return SheetView(
        drawing=drawing_of(sheet.entries, dict(zip(sheet.places, letters, strict=True)), marks),
        across=[each for each in clues.values() if not each.is_down],
        down=[each for each in clues.values() if each.is_down],
        current=clues[sheet.current],
        other_language=next(others, ""),
        faulty=[each for each in clues.values() if sheet.wrong.intersection(sheet.cells[each.entry])],
        seconds=sheet.seconds,
        time=minutes_and_seconds(sheet.seconds),
        was_checked=sheet.was_checked,
        revealed=len(sheet.revealed),
    )


def _clue(sheet: Sheet, number: int, letters: list[str]) -> ClueView:
    entry, cells = sheet.entries[number], sheet.cells[number]
    return ClueView(
        entry=number,
        number=entry.number,
        is_down=entry.slot.is_down,
        clue=entry.own_clue if sheet.shows_own_clues else entry.clue,
        lengths=entry.lengths,
        cells=" ".join(map(str, cells)),
        letters=[letters[cell] for cell in cells],
        is_open=sheet.is_open(number),
    )


def _mark(sheet: Sheet, cell: int, is_over: bool) -> str:
    if is_over:
        return "missed" if sheet.unsolved([cell]) else "revealed" if cell in sheet.revealed else ""
    sets = {"revealed": sheet.revealed, "right": sheet.right, "wrong": sheet.wrong}
    mark = next((name for name, cells in sets.items() if cell in cells), "")
    return f"{mark} lit".strip() if cell in sheet.cells[sheet.current] else mark
