from collections.abc import Iterable

from lexicon.rules.marks import Mark, Marks

RANK = {mark: rank for rank, mark in enumerate(Mark)}


def mark_guess(guess: str, answer: str) -> Marks:
    """The answer is a supply of letters: exact matches take theirs, then the rest claim in reading order."""
    if len(guess) != len(answer):
        raise ValueError(f"A guess of {len(guess)} keys cannot be marked against an answer of {len(answer)}.")
    pairs = list(zip(guess, answer, strict=True))
    supply = [wanted for letter, wanted in pairs if letter != wanted]
    marks = []
    for letter, wanted in pairs:
        if letter == wanted:
            marks.append(Mark.GREEN)
        elif letter in supply:
            supply.remove(letter)
            marks.append(Mark.AMBER)
        else:
            marks.append(Mark.GREY)
    return tuple(marks)


def best_marks(clues: Iterable[tuple[str, Marks]]) -> dict[str, Mark]:
    """The best mark that each guessed letter ever had."""
    best: dict[str, Mark] = {}
    for guess, marks in clues:
        for letter, mark in zip(guess, marks, strict=True):
            if letter not in best or RANK[mark] < RANK[best[letter]]:
                best[letter] = mark
    return best
