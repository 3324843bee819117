"""A heat's words: drawn once for everyone, and dealt to each in the same order."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from secrets import SystemRandom
from typing import Any, ClassVar

from games import limits
from games.backends.base import Backend
from games.frame.dealers import Deal, EndlessDealer
from games.frame.deck import Deck
from games.models import Heat
from games.models.puzzle import new_seed
from lexicon.piles import Answer
from lexicon.wordbook import Wordbook

# More than anyone solves.
WORDS_A_MINUTE = 20
PILE = "heat"


def draw_words(game: Backend[Any], words: Wordbook, heat: Heat) -> list[Answer]:
    if game.gathers:
        answers = game.pile(words, heat.level).answers
        return list(game.gathered(SystemRandom().choice(answers), words)) if answers else []
    if words.theme is not None:
        answers = game.pile(words).answers
        return SystemRandom().sample(answers, min(len(answers), limits.RACE_WORDS))
    dealer, deck, drawn = EndlessDealer(game, words, heat.level), Deck(new_seed()), {}
    for place in range(min(heat.minutes * WORDS_A_MINUTE, limits.RACE_WORDS)):
        if deal := dealer.deal(deck, place, place):
            answer, deck = deal
            drawn[answer.name] = answer
    return list(drawn.values())


@dataclass(frozen=True)
class HeatDealer:
    """Passes over a word that has been blocked since. The deck keeps the place, so the others keep theirs."""

    answers: Sequence[Answer]
    words: Wordbook
    # Where a new run begins: on a member's new device, that is where the old one left off.
    first: int = 0
    is_stored: ClassVar[bool] = True
    # Asked at each word: how far the member has come, also by other ways into their seat.
    reached: Callable[[], int] = lambda: 0

    @property
    def total(self) -> int:
        return len(self.answers)

    def deal(self, deck: Deck, score: int, played: int) -> Deal | None:
        start = self.first if PILE not in deck.places else deck.places[PILE][1] if played else 0
        for place in range(max(start, self.reached()), len(self.answers)):
            if self.words.may_show_answer(self.answers[place]):
                return self.answers[place], replace(deck, places={PILE: (0, place + 1)})
        return None
