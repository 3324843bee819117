"""Shows what the tests are worth: `make mutants` breaks the rules on purpose, and the tests must notice.

A control changes the code but not its behaviour, and must pass. So a run that fails for any other reason
cannot be taken for a catch.
"""

import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent
TESTS = ["tests/lexicon/rules", "tests/games/backends", "tests/games/frame"]
PASSED, FAILED = 0, 1

MARKING, CLUES, SCRAMBLING = (f"lexicon/rules/{name}.py" for name in ("marking", "clues", "scrambling"))
QUINTET, JUMBLE, HANGMAN = (f"games/backends/{name}.py" for name in ("quintet", "jumble", "hangman"))
OUTBOX, CLOCK = (f"games/frame/{name}.py" for name in ("outbox", "clock"))


@dataclass(frozen=True)
class Mutant:
    name: str
    file: str
    old: str
    new: str
    expected: int = FAILED


MUTANTS = [
    Mutant(
        "marking asks only whether the answer holds the letter",
        MARKING,
        "elif letter in supply:\n            supply.remove(letter)",
        "elif letter in answer:",
    ),
    Mutant(
        "amber is claimed before green",
        MARKING,
        "[wanted for letter, wanted in pairs if letter != wanted]\n    marks = []\n"
        "    for letter, wanted in pairs:\n        if letter == wanted:\n",
        "list(answer)\n    marks = []\n    for letter, wanted in pairs:\n        if letter == wanted:\n"
        "            if letter in supply:\n                supply.remove(letter)\n",
    ),
    Mutant(
        "fits_clue always agrees", CLUES, "return all(fact.holds_for", "return True or all(fact.holds_for"
    ),
    Mutant("a key keeps its latest mark", MARKING, "if letter not in best or", "if True or"),
    Mutant(
        "control: mark_guess is wrapped",
        MARKING,
        "def mark_guess(",
        "def mark_guess(guess, answer):\n    return _wrapped(guess, answer)\n\n\ndef _wrapped(",
        PASSED,
    ),
    Mutant(
        "scramble drops a letter",
        SCRAMBLING,
        "return fair or shuffles[0]",
        "return (fair or shuffles[0])[1:]",
    ),
    Mutant("scramble returns the word unshuffled", SCRAMBLING, "return fair or shuffles[0]", "return word"),
    Mutant("Jumble's hint always refuses", JUMBLE, "    wrong = [", "    raise Refusal('no')\n    wrong = ["),
    Mutant("placing ignores which tiles are used", JUMBLE, "    if tile in rack.slots:", "    if False:"),
    Mutant(
        "the built word ignores empty places",
        JUMBLE,
        "word if len(word) == len(self.slots) else None",
        "word",
    ),
    Mutant(
        "control: the built word is wrapped",
        JUMBLE,
        "    def built_word(self)",
        "    def built_word(self):\n        return self._wrapped()\n\n    def _wrapped(self)",
        PASSED,
    ),
    Mutant("Quintet's hint may offer the answer", QUINTET, " if word != board.answer]", "]"),
    Mutant("Hangman's hint may take the last life", HANGMAN, "if hunt.lives == 1:", "if False:"),
    Mutant("a resent move is played again", OUTBOX, "batch.moves[known:], start=known", "batch.moves"),
    Mutant("pausing leaves the clock running", CLOCK, "return Clock(self.left(now))", "return self"),
]


def exit_status(mutant):
    """Of the tests, on a copy of the tree."""
    with TemporaryDirectory() as scratch:
        copy = Path(scratch)
        for folder in "config", "games", "lexicon", "tests":
            shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
        shutil.copy(ROOT / "pyproject.toml", copy)
        source = (copy / mutant.file).read_text(encoding="utf-8")
        if source.count(mutant.old) != 1:
            sys.exit(f"{mutant.name}: its text is not in {mutant.file} exactly once")
        (copy / mutant.file).write_text(source.replace(mutant.old, mutant.new), encoding="utf-8")
        return subprocess.run(
            [sys.executable, "-m", "pytest", "-x", *TESTS], cwd=copy, capture_output=True
        ).returncode


def main():
    wrong = 0
    with ThreadPoolExecutor(2) as threads:
        for mutant, status in zip(MUTANTS, threads.map(exit_status, MUTANTS), strict=True):
            outcome = {PASSED: "passed", FAILED: "caught"}.get(status, "broken")
            print(f"{outcome:<8}{mutant.name}{'  <- WRONG' * (status != mutant.expected)}", flush=True)
            wrong += status != mutant.expected
    return wrong > 0


if __name__ == "__main__":
    sys.exit(main())
