"""A player of 10,000 rounds against a newcomer, taking turns in one run."""

import json
import sys
import time
from itertools import count, product
from statistics import median

from tests.benchmarks.figures import Figures, set_up_django

ROUNDS = 10_000


def play_round(player, wins):
    """Reads the answer from the database, as no player can."""
    from games.backends import GAMES

    game = GAMES[player.url.split("/")[2]]
    player.play("pause", "resume")
    if player.board.phase != "playing":
        player.play("next")
    stored = next(text for name, text in player.stored.items() if name.endswith(player.url))
    answer = json.loads(stored)["answer"]["keys"]
    if game.slug == "jumble":
        player.spell(answer) if wins else player.play("skip")
    elif game.slug == "quintet":
        player.guess(answer) if wins else player.lose()
    else:
        keys = (
            dict.fromkeys(answer) if wins else [key for key in "zqxjkwvyfbghmpdcl" if key not in answer][:8]
        )
        player.play(*(f"letter:{key}" for key in keys))
    assert player.board.verdict == "accepted"


def seconds_for_a_lost_word(player):
    """A loss writes the most: the run, the statistics and the missed words."""
    if player.look().phase != "playing":
        player.play("next")
    start = time.perf_counter()
    for _ in range(6):
        player.guess("zzzzz")
    return time.perf_counter() - start


def main():
    set_up_django()
    from games.backends import GAMES
    from lexicon.curating.loading import load_shipped
    from lexicon.languages import LANGUAGES
    from tests.player import Player

    load_shipped(LANGUAGES.values())
    figures, veteran, sizes = Figures(), Player(), {}
    places = product(LANGUAGES, GAMES.values())
    tabs = [veteran.tab(f"/{code}/{game.slug}/{'relaxed/' * bool(game.pace)}") for code, game in places]
    for played in count(1):
        play_round(tabs[played % len(tabs)], wins=played % 4)
        if played in (ROUNDS // 2, ROUNDS):
            sizes[played] = sum(len(text.encode()) for text in veteran.stored.values()) / 1000
            figures.show(f"Session after {played:,} rounds of every game and language", sizes[played], "kB")
        if played == ROUNDS:
            break
    figures.show("Growth over the second half", sizes[ROUNDS] / sizes[ROUNDS // 2], "x", at_most=1.1)
    ratios = [
        seconds_for_a_lost_word(veteran) / seconds_for_a_lost_word(newcomer(Player)) for _ in range(100)
    ]
    figures.show("Cost of a word against a player of one round", median(ratios), "x", at_most=1.1)
    return figures.missed


def newcomer(player_type):
    player = player_type()
    player.lose()
    return player


if __name__ == "__main__":
    sys.exit(main())
