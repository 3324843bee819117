"""Quintet: five letters, six tries."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from random import Random

from games.backends.base import Backend, Difficulty, Options, Outcome, Setting, Status, Step, Table
from games.backends.notices import NOT_A_WORD, UNKNOWN_MOVE, Refusal, capitals, gettext_noop
from lexicon.piles import Answer
from lexicon.rules import Mark, best_marks, fits_clue, mark_guess
from lexicon.rules.clues import Demand, Fact, facts
from lexicon.rules.marks import Marks

TRIES = 6

Clue = tuple[str, Marks]

ENFORCED = {
    Difficulty.NORMAL: (),
    Difficulty.HARD: (Demand.IN_PLACE, Demand.AT_LEAST),
    Difficulty.STRICT: tuple(Demand),
}
SETTINGS = (
    Setting(
        "guesses",
        gettext_noop("Quintet guesses"),
        {"": gettext_noop("Any five letters"), "real": gettext_noop("Real words only")},
        gettext_noop("A refused guess costs no row."),
    ),
    Setting(
        "difficulty",
        gettext_noop("Quintet difficulty"),
        {"": gettext_noop("Normal"), "hard": gettext_noop("Hard"), "strict": gettext_noop("Strict")},
        gettext_noop(
            "Hard: greens stay and ambers must be used again. Strict: every guess must fit all the clues. "
            "A word that you have begun keeps its difficulty."
        ),
    ),
)


@dataclass(frozen=True)
class Hint:
    """What the hint has said since the last guess: a count, and then a word or the letter in one place."""

    fitting: int
    word: str = ""
    place: int = 0
    letter: str = ""

    @property
    def is_spent(self) -> bool:
        """More words on demand would give the answer away by elimination."""
        return bool(self.word or self.letter)


@dataclass(frozen=True)
class Board:
    answer: str
    guesses: tuple[str, ...] = ()
    # Set by the first guess, for the whole word.
    difficulty: Difficulty = Difficulty.NORMAL
    hint: Hint | None = None
    hints: int = 0
    places_given: tuple[int, ...] = ()

    @property
    def clues(self) -> list[Clue]:
        return [(guess, mark_guess(guess, self.answer)) for guess in self.guesses]


@dataclass(frozen=True)
class BoardView:
    clues: list[Clue]
    empty_rows: range
    places: range
    keys: dict[str, Mark]
    hint: Hint | None
    difficulty: Difficulty


class Quintet(Backend[Board]):
    family = "quintet"
    title = gettext_noop("Quintet")
    tagline = gettext_noop("Five letters, six tries.")
    state_type = Board
    has_coach = True
    explores = True
    settings = SETTINGS
    typed_verbs = ("guess",)
    tries_name = gettext_noop("Guesses")

    def __init__(self, slug: str = "quintet", length: int = 5, tries: int = TRIES) -> None:
        self.slug, self.lengths, self.tries = slug, range(length, length + 1), range(1, tries + 1)

    def options(self, chosen: Mapping[str, str]) -> Options:
        return Options(bool(chosen["guesses"]), Difficulty(chosen["difficulty"] or Difficulty.NORMAL))

    def start(self, answer: Answer, table: Table, rng: Random) -> Board:
        return Board(answer.keys)

    def apply(self, state: Board, move: str, table: Table, rng: Random) -> Step[Board]:
        match move.split(":", 1):
            case ["guess", text]:
                return Step(_guess(state, table.keys_of(text), table))
            case ["hint"]:
                return Step(_hint(state, table, rng))
        raise Refusal(UNKNOWN_MOVE)

    def status(self, state: Board) -> Status:
        if state.answer in state.guesses:
            return Status.WON
        return Status.LOST if len(state.guesses) == self.most_tries else Status.PLAYING

    def outcome(self, state: Board) -> Outcome:
        return Outcome(len(state.guesses), state.hints, tuple(marks for _, marks in state.clues))

    def traced_letters(self, state: Board, table: Table) -> str:
        return "".join(map(table.words.shown, state.guesses))

    def view(self, state: Board, table: Table) -> BoardView:
        clues, shown = state.clues, table.words.shown
        return BoardView(
            clues=[(shown(guess), marks) for guess, marks in clues],
            empty_rows=range(len(clues), self.most_tries),
            places=range(len(state.answer)),
            keys=best_marks(clues),
            hint=state.hint and replace(state.hint, word=shown(state.hint.word)),
            difficulty=_difficulty(state, table),
        )


def known_facts(clues: Iterable[Clue], difficulty: Difficulty) -> list[Fact]:
    """What the clues demand of a guess at this difficulty, the plainest demands first."""
    known = [fact for guess, marks in clues for fact in facts(guess, marks)]
    # Once two Es are known, "must contain E" would be half the truth.
    known.sort(key=lambda fact: -fact.number if fact.demand == Demand.AT_LEAST else 0)
    return [fact for demand in ENFORCED[difficulty] for fact in known if fact.demand == demand]


def rule_of(fact: Fact) -> tuple[str, dict[str, str | int]]:
    """A fact as a sentence, and the details to fill it with."""
    match fact.demand, fact.number:
        case Demand.IN_PLACE, _:
            text = gettext_noop("Letter %(number)d must be %(letter)s.")
        case Demand.NOT_IN_PLACE, _:
            text = gettext_noop("Letter %(number)d cannot be %(letter)s.")
        case Demand.AT_LEAST, 1:
            text = gettext_noop("The guess must contain %(letter)s.")
        case Demand.AT_LEAST, 2:
            text = gettext_noop("The guess must contain two %(letter)ss.")
        case Demand.AT_LEAST, _:
            text = gettext_noop("The guess must contain %(letter)s %(number)d times.")
        case Demand.AT_MOST, 0:
            text = gettext_noop("The word has no %(letter)s.")
        case Demand.AT_MOST, 1:
            text = gettext_noop("The word has only one %(letter)s.")
        case _:
            text = gettext_noop("The word has %(letter)s only %(number)d times.")
    return text, {"letter": capitals(fact.letter), "number": fact.number}


def _difficulty(board: Board, table: Table) -> Difficulty:
    return board.difficulty if board.guesses else table.options.difficulty


def _guess(board: Board, guess: str, table: Table) -> Board:
    if len(guess) != len(board.answer):
        raise Refusal(gettext_noop("A guess needs five letters."))
    if table.options.real_words and guess != board.answer and not table.words.is_word(guess):
        raise Refusal(NOT_A_WORD, disputed=guess, word=capitals(guess))
    difficulty = _difficulty(board, table)
    if ENFORCED[difficulty]:
        for fact in known_facts(board.clues, difficulty):
            if not fact.holds_for(guess):
                text, details = rule_of(fact)
                raise Refusal(text, "", **details)
    return replace(board, guesses=(*board.guesses, guess), difficulty=difficulty, hint=None)


def _hint(board: Board, table: Table, rng: Random) -> Board:
    if board.hint and board.hint.is_spent:
        raise Refusal(gettext_noop("Make a guess to get another hint."))
    possible = table.words.answers_of_length(len(board.answer), table.options.easy, table.options.grade)
    others = [word for word in possible if word != board.answer]
    for guess, marks in board.clues:
        others = [word for word in others if fits_clue(word, guess, marks)]
    hinted = replace(board, hint=Hint(len(others) + 1), hints=board.hints + 1)
    if board.hint is None:
        return hinted
    if others:
        return replace(hinted, hint=Hint(len(others) + 1, word=rng.choice(others)))
    place = _least_known_place(board)
    hint = Hint(1, place=place, letter=board.answer[place - 1])
    return replace(hinted, hint=hint, places_given=(*board.places_given, place))


def _least_known_place(board: Board) -> int:
    green = {
        fact.number for fact in known_facts(board.clues, Difficulty.HARD) if fact.demand == Demand.IN_PLACE
    }
    return min(
        range(1, len(board.answer) + 1), key=lambda place: (place in green, place in board.places_given)
    )
