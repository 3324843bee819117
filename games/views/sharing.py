"""A result to pass on, as a grid and as a sentence. Neither gives a letter away."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext, ngettext

from games.backends.base import Backend
from games.frame.cards import ScoreCard
from lexicon.rules import Mark

# Three shapes as well as three colours.
SIGNS = {Mark.GREEN: "🟩", Mark.AMBER: "🟡", Mark.GREY: "▫️"}


@dataclass(frozen=True)
class Share:
    grid: str
    sentence: str


def share_of(game: Backend[Any], card: ScoreCard, heading: str, url: str) -> Share:
    score = f"✓ {card.solved}" if card.tries is None else game.score_line(card.tries if card.solved else None)
    rows = ["".join(SIGNS[mark] for mark in row) for row in card.grid]
    return Share(
        grid="\n".join([f"{heading} {score}{' 💡' * bool(card.hints)}", *rows, url]),
        sentence=f"{heading}. {described(game, card)} {url}",
    )


def described(game: Backend[Any], card: ScoreCard) -> str:
    if card.tries is None:
        text = ngettext("%(count)d word solved.", "%(count)d words solved.", card.solved) % {
            "count": card.solved
        }
    elif card.solved:
        details = {"name": gettext(game.tries_name), "tries": card.tries, "most": game.most_tries}
        text = gettext("Solved. %(name)s: %(tries)d of %(most)d.") % details
    else:
        text = gettext("Not solved.")
    return " ".join([text, gettext("With a hint.")]) if card.hints else text


def to_beat(game: Backend[Any], card: ScoreCard) -> str:
    """A result with something solved, in few words."""
    if card.tries is None:
        return described(game, card)
    return game.score_line(card.tries)
