"""Jumble: put a word's letters back in order."""

from dataclasses import dataclass, replace
from random import Random

from games.backends.base import Backend, Outcome, Pace, Status, Step, Table
from games.backends.notices import NOT_A_WORD, UNKNOWN_MOVE, Notice, Refusal, capitals, gettext_noop
from lexicon.languages import LENGTHS
from lexicon.piles import Answer
from lexicon.rules import Mark, scramble
from lexicon.wordbook import Wordbook

HINT_SECONDS = 6
SKIP_SECONDS = 10
WORDS_OF_EACH_LENGTH = 3


@dataclass(frozen=True)
class Rack:
    """A tile is an index into `letters`, which are as dealt and so say nothing of the answer's order."""

    answer: str
    letters: str
    order: tuple[int, ...]
    slots: tuple[int | None, ...]
    status: Status = Status.PLAYING
    tries: int = 0
    hints: int = 0

    @property
    def built_word(self) -> str | None:
        """The word in the slots, once none is empty."""
        word = "".join(self.letters[tile] for tile in self.slots if tile is not None)
        return word if len(word) == len(self.slots) else None

    def letter_in(self, slot: int) -> str:
        tile = self.slots[slot]
        return "" if tile is None else self.letters[tile]

    def with_slot(self, slot: int, tile: int | None) -> "Rack":
        """The tile leaves any other slot, and whatever was in this one goes back."""
        slots = [None if placed == tile else placed for placed in self.slots]
        slots[slot] = tile
        return replace(self, slots=tuple(slots))


@dataclass(frozen=True)
class TileView:
    tile: int | None
    letter: str
    placed: bool = False


@dataclass(frozen=True)
class RackView:
    tiles: list[TileView]
    slots: list[TileView]
    word_so_far: str
    is_wrong: bool
    hint_seconds: int = HINT_SECONDS
    skip_seconds: int = SKIP_SECONDS


class Jumble(Backend[Rack]):
    slug = "jumble"
    title = gettext_noop("Jumble")
    tagline = gettext_noop("Unscramble words against the clock.")
    state_type = Rack
    pace = Pace(start_seconds=60, bonus_seconds=8, daily_words=20)
    tries_name = gettext_noop("Tries")
    tries = range(1, 5)

    def preferred_length(self, score: int) -> int:
        return min(LENGTHS[0] + score // WORDS_OF_EACH_LENGTH, LENGTHS[-1])

    def start(self, answer: Answer, table: Table, rng: Random) -> Rack:
        letters = _fair_order(answer.keys, answer.keys, table.words, rng)
        return Rack(answer.keys, letters, tuple(range(len(letters))), (None,) * len(letters))

    def apply(self, state: Rack, move: str, table: Table, rng: Random) -> Step[Rack]:
        match move.split(":", 1):
            case ["place", tile]:
                return _checked(_place(state, tile), table.words)
            case ["take", slot]:
                return Step(_take(state, slot))
            case ["hint"]:
                return replace(_checked(_hint(state), table.words), seconds=HINT_SECONDS)
            case ["clear"]:
                return Step(replace(state, slots=(None,) * len(state.slots)))
            case ["shuffle"]:
                return Step(_shuffle(state, table.words, rng))
            case ["skip"]:
                return Step(replace(state, status=Status.LOST), seconds=SKIP_SECONDS)
        raise Refusal(UNKNOWN_MOVE)

    def status(self, state: Rack) -> Status:
        return state.status

    def outcome(self, state: Rack) -> Outcome:
        mark = Mark.GREY if state.status != Status.WON else Mark.AMBER if state.hints else Mark.GREEN
        return Outcome(state.tries, state.hints, ((mark,),))

    def view(self, state: Rack, table: Table) -> RackView:
        return RackView(
            tiles=[TileView(tile, state.letters[tile], tile in state.slots) for tile in state.order],
            slots=[TileView(tile, state.letter_in(slot)) for slot, tile in enumerate(state.slots)],
            word_so_far="".join(map(state.letter_in, range(len(state.slots)))),
            is_wrong=state.built_word is not None and state.status == Status.PLAYING,
        )


def _fair_order(letters: str, answer: str, words: Wordbook, rng: Random) -> str:
    def reads_as_a_word(order: str) -> bool:
        return order == answer or words.is_blocked(order) or words.is_word(order)

    return scramble(letters, rng, avoid=reads_as_a_word)


def _index(text: str, count: int, missing: str) -> int:
    if text not in map(str, range(count)):
        raise Refusal(missing)
    return int(text)


def _place(rack: Rack, text: str) -> Rack:
    tile = _index(text, len(rack.letters), gettext_noop("There is no such tile."))
    if tile in rack.slots:
        raise Refusal(gettext_noop("That tile is already placed."))
    return rack.with_slot(rack.slots.index(None), tile)


def _take(rack: Rack, text: str) -> Rack:
    slot = _index(text, len(rack.slots), gettext_noop("There is no such place."))
    if rack.slots[slot] is None:
        raise Refusal(gettext_noop("That place is empty."))
    return rack.with_slot(slot, None)


def _hint(rack: Rack) -> Rack:
    wrong = [slot for slot, letter in enumerate(rack.answer) if rack.letter_in(slot) != letter]
    free = [tile for tile in rack.order if tile not in rack.slots]
    misplaced = [tile for slot in wrong if (tile := rack.slots[slot]) is not None]
    tile = next(tile for tile in free + misplaced if rack.letters[tile] == rack.answer[wrong[0]])
    return replace(rack.with_slot(wrong[0], tile), hints=rack.hints + 1)


def _shuffle(rack: Rack, words: Wordbook, rng: Random) -> Rack:
    letters = _fair_order("".join(rack.letters[tile] for tile in rack.order), rack.answer, words, rng)
    tiles = {letter: [tile for tile in rack.order if rack.letters[tile] == letter] for letter in letters}
    return replace(rack, order=tuple(tiles[letter].pop() for letter in letters))


def _checked(rack: Rack, words: Wordbook) -> Step[Rack]:
    word = rack.built_word
    if word is None:
        return Step(rack)
    rack = replace(rack, tries=rack.tries + 1)
    if word == rack.answer:
        return Step(replace(rack, status=Status.WON))
    if words.is_word(word):
        other = Notice(gettext_noop("%(word)s is a word too!"), {"word": capitals(word)})
        return Step(replace(rack, status=Status.WON), other)
    return Step(rack, Notice(NOT_A_WORD, {"word": capitals(word)}, disputed=word))
