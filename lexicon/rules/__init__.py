"""The rules of letters, as pure functions on strings of lower-case keys."""

from lexicon.rules.clues import fits_clue
from lexicon.rules.folding import fold
from lexicon.rules.marking import best_marks, mark_guess
from lexicon.rules.marks import Mark
from lexicon.rules.scrambling import scramble

__all__ = ["Mark", "best_marks", "fits_clue", "fold", "mark_guess", "scramble"]
