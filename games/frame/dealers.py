"""Where a run's words come from."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, ClassVar, Protocol

from games.backends.base import Backend
from games.frame.deck import Deck, Piles, derive_seed
from lexicon.piles import Answer, Pile
from lexicon.wordbook import Wordbook

Deal = tuple[Answer, Deck]

# As many as a player's list holds.
REMEMBERED_WORDS = 500
# None of so many composed words comes again. It is as many as a race holds.
RECENT_WORDS = 200


class NoWords(Exception):
    """There is nothing to deal."""


class Dealer(Protocol):
    # Whether the words were drawn beforehand, for several players.
    is_stored: ClassVar[bool]

    @property
    def total(self) -> int | None:
        """How many words a run holds. None is no end."""

    def deal(self, deck: Deck, score: int, played: int) -> Deal | None: ...


def piles_for(game: Backend[Any], words: Wordbook, score: int, level: str = "") -> Piles:
    """The piles that a game draws on, the one it prefers first."""
    preferred = game.preferred_length(score)
    if preferred is None:
        return {"all": game.pile(words, level)}
    nearest_first = sorted(game.lengths, key=lambda length: abs(length - preferred))
    return {str(length): game.pile(words, level, length) for length in nearest_first}


def composed(
    game: Backend[Any], words: Wordbook, pile: Pile, recent: Container[str], rng: Random
) -> list[Answer]:
    """A round without the recent words, unless too few others are left."""
    fresh = [answer for answer in pile.answers if answer.keys not in recent]
    return game.compose(fresh if len(fresh) >= game.words_a_round else pile.answers, words, rng)


@dataclass(frozen=True)
class EndlessDealer:
    game: Backend[Any]
    words: Wordbook
    level: str = ""
    total: None = None
    is_stored: ClassVar[bool] = False

    def deal(self, deck: Deck, score: int, played: int) -> Deal | None:
        if self.game.composes:
            return self._deal_composed(deck)
        return deck.draw_for_ever(piles_for(self.game, self.words, score, self.level))

    def _deal_composed(self, deck: Deck) -> Deal | None:
        if not (waiting := [keys for keys in deck.waiting if keys in self.words.answers]):
            deck, pile = replace(deck, seed=derive_seed(deck.seed)), self.game.pile(self.words, self.level)
            answers = composed(self.game, self.words, pile, set(deck.dealt), Random(deck.seed))
            waiting = [answer.keys for answer in answers]
        if not waiting:
            return None
        keys, *rest = waiting
        dealt = (*deck.dealt, keys)[-RECENT_WORDS:]
        return self.words.answers[keys], replace(deck, waiting=tuple(rest), dealt=dealt)


@dataclass(frozen=True)
class OnceDealer:
    """Each word of a pile once, in the player's own order."""

    pile: Pile
    is_stored: ClassVar[bool] = False

    @property
    def total(self) -> int:
        return len(self.pile)

    def deal(self, deck: Deck, score: int, played: int) -> Deal | None:
        piles = {"once": self.pile}
        if not played:
            deck = replace(deck.shuffled(piles), dealt=(), missed=(), returned=0)
        deal = None if deck.returned else deck.draw(piles) or self._latecomer(deck, played)
        if deal is None:
            return self._missed(deck)
        answer, deck = deal
        return answer, replace(deck, dealt=(*deck.dealt, answer.name)[:REMEMBERED_WORDS])

    def _missed(self, deck: Deck) -> Deal | None:
        for count, name in enumerate(deck.missed[deck.returned :], start=deck.returned + 1):
            if answer := next((each for each in self.pile.answers if each.name == name), None):
                return answer, replace(deck, returned=count)
        return None

    def _latecomer(self, deck: Deck, played: int) -> Deal | None:
        """A word that was added during the run may rank before the place reached."""
        undealt = [answer for answer in self.pile.answers if answer.name not in deck.dealt]
        return (undealt[0], deck) if undealt and played <= len(deck.dealt) else None


@dataclass(frozen=True)
class FixedDealer:
    """The same words in the same order for everyone."""

    answers: Sequence[Answer]
    is_stored: ClassVar[bool] = True

    @property
    def total(self) -> int:
        return len(self.answers)

    def deal(self, deck: Deck, score: int, played: int) -> Deal | None:
        return (self.answers[played], deck) if played < len(self.answers) else None
