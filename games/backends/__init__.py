"""The one list of games."""

from typing import Any

from games.backends.base import Backend
from games.backends.hangman import Hangman
from games.backends.jumble import Jumble
from games.backends.quintet import Quintet
from games.backends.recall import Recall

GAMES: dict[str, Backend[Any]] = {game.slug: game for game in (Quintet(), Jumble(), Hangman(), Recall())}
# The one that tests memory, in which missed and saved words come back on a schedule.
REVIEW_GAME = GAMES["recall"]
