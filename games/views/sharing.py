"""A result to pass on, as a grid and as a sentence. Neither gives a letter away."""

from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

from django.utils.translation import gettext, gettext_noop, ngettext

from games.backends.base import Backend, Rule
from games.backends.notices import minutes_and_seconds
from games.frame.cards import ScoreCard
from lexicon.rules import Mark

# Three shapes as well as three colours.
SIGNS = {Mark.GREEN: "🟩", Mark.AMBER: "🟡", Mark.GREY: "▫️"}
# Under a grid that has ended, to keep its neighbour in line.
FILLER = "➖"
RULE_NAMES: dict[str, str] = {
    Rule.HARD: gettext_noop("Hard"),
    Rule.STRICT: gettext_noop("Strict"),
    Rule.REAL_WORDS: gettext_noop("Real words only"),
    Rule.FIRST_LETTER: gettext_noop("First letter given"),
    Rule.EASY_WORDS: gettext_noop("Easy words"),
    Rule.NO_CLOCK: gettext_noop("Relaxed"),
    Rule.CHECKED: gettext_noop("Checked"),
    Rule.REVEALED: gettext_noop("Letters revealed"),
}


@dataclass(frozen=True)
class Share:
    grid: str
    sentence: str


def share_of(game: Backend[Any], card: ScoreCard, heading: str, url: str) -> Share:
    score = score_of(game, card) + f" ⏱×{card.time_factor}" * (card.time_factor > 1)
    score += f" ⏱{time}" if (time := _time(card)) else ""
    rows = _drawn(card)
    # The heading may have named one already.
    title = " · ".join(dict.fromkeys([*heading.split(" · "), *_rules(card)]))
    return Share(
        grid="\n".join([f"{title} {score}{' 💡' * bool(card.hints)}", *rows, url]),
        sentence=f"{title}. {_outcome(game, card)} {url}",
    )


def score_of(game: Backend[Any], card: ScoreCard) -> str:
    look = game.look
    if card.tries is None:
        return f"✓ {card.solved} {_rank(card)}".rstrip()
    if not card.solved:
        return f"X/{look.most_tries}"
    count = look.most_tries - card.tries if look.spare_tries_sign else card.tries
    return f"{look.spare_tries_sign}{count}/{look.most_tries}"


def _rank(card: ScoreCard) -> str:
    return card.rank and gettext(card.rank)


def _time(card: ScoreCard) -> str:
    return minutes_and_seconds(card.seconds) if card.solved and card.seconds else ""


def _drawn(card: ScoreCard) -> list[str]:
    """Several words' grids stand two abreast, with a blank line above the next two."""
    grids = [["".join(SIGNS[mark] for mark in row) for row in grid] for grid in card.grids]
    lines: list[str] = []
    for left, right in zip_longest(grids[::2], grids[1::2]):
        lines += [""] * bool(lines)
        for one, other in zip_longest(left, right or [], fillvalue=""):
            lines.append(f"{one or FILLER * len(card.grid[0])} {other}".rstrip())
    return lines


def described(game: Backend[Any], card: ScoreCard) -> str:
    return " ".join([_outcome(game, card), *(f"{rule}." for rule in _rules(card))])


def _rules(card: ScoreCard) -> list[str]:
    return [gettext(RULE_NAMES[rule]) if rule in RULE_NAMES else rule for rule in card.rules]


def _outcome(game: Backend[Any], card: ScoreCard) -> str:
    if card.tries is None:
        text = ngettext("%(count)d word solved.", "%(count)d words solved.", card.solved) % {
            "count": card.solved
        }
    elif card.solved:
        details = {"name": gettext(game.look.tries_name), "tries": card.tries, "most": game.look.most_tries}
        text = gettext("Solved. %(name)s: %(tries)d of %(most)d.") % details
        if time := _time(card):
            text += " " + gettext("Time: %(time)s.") % {"time": time}
    else:
        text = gettext("Not solved.")
    remarks = [
        card.rank and f"{_rank(card)}.",
        gettext("With a hint.") * bool(card.hints),
        more_time(card.time_factor),
    ]
    return " ".join(filter(None, [text, *remarks]))


def more_time(factor: int) -> str:
    return gettext("With %(factor)d times as much time.") % {"factor": factor} if factor > 1 else ""
