"""A player of 10,000 rounds and a full review against a newcomer, taking turns in one run."""

import json
import sys
import time
from datetime import UTC, datetime
from itertools import count, product, starmap
from random import Random
from statistics import median

from tests.benchmarks.figures import Figures, set_up_django

ROUNDS = 10_000
CARDS = 5_000
DAY = 86_400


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


def seconds_for_a_page(player, url):
    start = time.perf_counter()
    player.page(url)
    return time.perf_counter() - start


def id_of(player):
    from games.session.cookie import Player

    return Player(player.client.cookies["player"].value).id


def give_cards(player, code, count):
    """Public words as after years of lessons, each with its own history. Some are due."""
    from games.learning.sitting import MOST_REVIEWS
    from games.models import ReviewCard
    from lexicon.cache import current_wordbook
    from lexicon.languages import LANGUAGES

    owner, rng = {"session_id": id_of(player), "language": code}, Random(code)
    vocabulary, now = current_wordbook(LANGUAGES[code]).vocabulary, int(time.time())

    def card(number, word):
        stability, reviewed = round(rng.lognormvariate(4, 1), 3), now - rng.randrange(300 * DAY)
        days = -rng.randrange(30) if number < max(count // 10, MOST_REVIEWS) else 1 + int(stability)
        return ReviewCard(
            **owner,
            name=word.name,
            spelling=word.spelling,
            word_id=word.id,
            noted=reviewed - rng.randrange(900 * DAY * 1000) / 1000,
            due=(now // DAY + days) * DAY,
            stability=stability,
            difficulty=round(rng.uniform(1, 10), 3),
            reviewed=datetime.fromtimestamp(reviewed, UTC).date(),
            reviewed_at=reviewed,
        )

    ReviewCard.objects.filter(**owner).delete()
    ReviewCard.objects.bulk_create(starmap(card, enumerate(vocabulary[:count])))
    return player


def measure_backup(figures, player):
    from django.core.files.uploadedfile import SimpleUploadedFile
    from django.test import Client

    from games import limits
    from games.models import ReviewCard

    backup, device = player.client.get("/progress/backup/").content, Client()
    saved = ReviewCard.objects.filter(session=id_of(player)).count()
    figures.show(
        f"A backup of {saved:,} words", len(backup) / 1000, "kB", at_most=limits.BACKUP_BYTES // 1000
    )
    before, start = ReviewCard.objects.count(), time.perf_counter()
    device.post("/progress/restore/", {"backup": SimpleUploadedFile("backup", backup), "confirm": "bring"})
    figures.show("Restoring it", time.perf_counter() - start, "s")
    figures.show("Words that it loses", saved - (ReviewCard.objects.count() - before), at_most=0)


def main():
    set_up_django()
    from games import limits
    from games.backends import MAIN_GAMES
    from games.learning.sitting import MOST_REVIEWS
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
        give_cards(veteran, code, CARDS)
    ratios = [seconds_for_a_loss(veteran) / seconds_for_a_loss(newcomer(Player)) for _ in range(100)]
    figures.show("A losing guess, against a player of one round", median(ratios), "x", at_most=1.1)
    ratios = [
        seconds_for_a_review(veteran) / seconds_for_a_review(give_cards(newcomer(Player), "en", MOST_REVIEWS))
        for _ in range(100)
    ]
    figures.show("A move in review, against a player of one sitting", median(ratios), "x", at_most=1.1)
    veteran.client.post("/en/learn/begin/", {"start": "A1"})
    for url in "/en/", "/en/learn/", "/en/learn/progress/", "/en/missed/":
        figures.show(
            f"The page {url}", 1000 * median(seconds_for_a_page(veteran, url) for _ in range(9)), "ms"
        )
    for code in LANGUAGES:
        give_cards(veteran, code, limits.REVIEW_WORDS)
    measure_backup(figures, veteran)
    return figures.missed


def newcomer(player_type):
    player = player_type()
    player.lose()
    return player


if __name__ == "__main__":
    sys.exit(main())
