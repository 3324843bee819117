"""A player of 10,000 rounds and a full review against a newcomer, taking turns in one run."""

import json
import sys
import time
from itertools import count, product
from random import Random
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
    answer = json.loads(stored)["answers"][0]["keys"]
    if game.slug == "jumble":
        player.spell(answer) if wins else player.play("skip")
    elif game.slug == "quintet":
        player.guess(answer) if wins else player.lose()
    elif game.slug == "harvest":
        player.play(*[f"guess:{answer}"] * bool(wins), "hint", "give-up")
    elif game.slug == "crossword":
        entries = enumerate(json.loads(stored)["state"]["entries"])
        words = [(f"pick:{number}", f"guess:{entry['keys']}") for number, entry in entries]
        for moves in words if wins else [["give-up"]]:
            if player.play(*moves).phase != "playing":
                break
    elif game.slug == "recall":
        player.guess(answer) if wins else player.play("skip")
    else:
        keys = (
            dict.fromkeys(answer) if wins else [key for key in "zqxjkwvyfbghmpdcl" if key not in answer][:8]
        )
        player.play(*(f"letter:{key}" for key in keys))
    assert player.board.verdict == "accepted"


def seconds_for(player, *moves):
    start = time.perf_counter()
    player.play(*moves)
    assert player.board.verdict == "accepted"
    return time.perf_counter() - start


def seconds_for_a_loss(player):
    """The guess that writes the most: the run, the statistics and a word to review."""
    if player.look().phase != "playing":
        player.play("next")
    player.guess(*["zzzzz"] * 5)
    return seconds_for(player, "guess:zzzzz")


def seconds_for_a_review(player):
    """The move that gives a word its next date, in a new sitting."""
    from games.models import EntryRow

    EntryRow.objects.filter(name__startswith="practice/").delete()
    sitting = player.tab("/en/recall/practice/")
    sitting.play("hint")
    return seconds_for(sitting, "skip")


def save_public_words(player, code, most):
    from games.players.review import cards_of, save_words
    from games.session.cookie import Player
    from games.session.store import locked
    from lexicon.cache import current_wordbook
    from lexicon.languages import LANGUAGES

    words = current_wordbook(LANGUAGES[code])
    with locked(Player(player.client.cookies["player"].value)) as session:
        cards_of(session, words).delete()
        save_words(session, words, Random(1).sample(list(words.answers.values()), most))
    return player


def main():
    set_up_django()
    from games import limits
    from games.backends import MAIN_GAMES
    from games.players.review import SITTING
    from lexicon.curating.loading import load_shipped
    from lexicon.languages import LANGUAGES
    from tests.player import Player

    load_shipped(LANGUAGES.values())
    figures, veteran, sizes = Figures(), Player(), {}
    places = product(LANGUAGES, MAIN_GAMES.values())
    tabs = [veteran.tab(f"/{code}/{game.slug}/{'relaxed/' * bool(game.pace)}") for code, game in places]
    for played in count(1):
        play_round(tabs[played % len(tabs)], wins=played % 4)
        if played in (ROUNDS // 2, ROUNDS):
            sizes[played] = sum(len(text.encode()) for text in veteran.stored.values()) / 1000
            figures.show(f"Session after {played:,} rounds of every game and language", sizes[played], "kB")
        if played == ROUNDS:
            break
    figures.show("Growth over the second half", sizes[ROUNDS] / sizes[ROUNDS // 2], "x", at_most=1.1)
    for code in LANGUAGES:
        save_public_words(veteran, code, limits.REVIEW_WORDS)
    ratios = [seconds_for_a_loss(veteran) / seconds_for_a_loss(newcomer(Player)) for _ in range(100)]
    figures.show("A losing guess, against a player of one round", median(ratios), "x", at_most=1.1)
    ratios = [
        seconds_for_a_review(veteran)
        / seconds_for_a_review(save_public_words(newcomer(Player), "en", SITTING))
        for _ in range(100)
    ]
    figures.show("A move in review, against a player of one sitting", median(ratios), "x", at_most=1.1)
    return figures.missed


def newcomer(player_type):
    player = player_type()
    player.lose()
    return player


if __name__ == "__main__":
    sys.exit(main())
