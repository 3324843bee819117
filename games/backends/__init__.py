"""The one list of games."""

from typing import Any

from games.backends.base import Backend
from games.backends.crossword import Crossword
from games.backends.hangman import Hangman
from games.backends.harvest import Harvest
from games.backends.jumble import Jumble
from games.backends.quintet import Quintet
from games.backends.quintet_boards import QuintetBoards
from games.backends.recall import Recall

GAMES: dict[str, Backend[Any]] = {
    game.slug: game
    for game in (
        Quintet(),
        Jumble(),
        Hangman(),
        Recall(),
        Crossword(),
        Harvest(),
        Quintet(length=4),
        Quintet(length=6),
        Quintet(length=7),
        Quintet(length=8),
        QuintetBoards(boards=2, tries=7),
        QuintetBoards(boards=4, tries=9),
    )
}
# Pages list these. A variant is reached from its main game.
MAIN_GAMES = {slug: game for slug, game in GAMES.items() if slug == game.family}
# The one that tests memory, in which missed and saved words come back on a schedule.
REVIEW_GAME = GAMES["recall"]


def family_of(game: Backend[Any]) -> list[Backend[Any]]:
    """The main game and its variants, the smallest first."""
    family = [each for each in GAMES.values() if each.family == game.family]
    return sorted(family, key=lambda each: (each.words_a_round, each.pool_lengths[0]))
