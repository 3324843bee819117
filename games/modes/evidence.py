"""Adds to the curators' counts. Each is one statement, so overlapping moves lose none."""

from django.db import connection
from django.utils import timezone

from games import limits
from games.frame.run import Result
from games.models import DailyPuzzle, Report, WordRequest
from lexicon.models import Word
from lexicon.piles import Answer
from lexicon.wordbook import Wordbook

# Selecting the word skips one that has been deleted since it was dealt.
WORD_PLAY = """
    INSERT INTO games_wordplay AS known (word_id, game, plays, solves, tries, hints)
    SELECT id, %s, 1, %s, %s, %s FROM lexicon_word WHERE id = %s
    ON CONFLICT (word_id, game) DO UPDATE
    SET plays = known.plays + 1, solves = known.solves + excluded.solves,
        tries = known.tries + excluded.tries, hints = known.hints + excluded.hints
"""
DAY_PLAY = """
    INSERT INTO games_playcount AS known (day, language, game, plays) VALUES (%s, %s, %s, 1)
    ON CONFLICT (day, language, game) DO UPDATE SET plays = known.plays + 1
"""
REPORT = """
    INSERT INTO games_report AS known (word_id, reason, reader, players)
    SELECT id, %s, %s, 1 FROM lexicon_word WHERE id = %s
    ON CONFLICT (word_id, reason, reader) DO UPDATE SET players = known.players + 1
"""
REQUEST = """
    INSERT INTO games_wordrequest AS known (language, keys, players) VALUES (%s, %s, 1)
    ON CONFLICT (language, keys) DO UPDATE SET players = known.players + 1
"""
STANDING = """
    INSERT INTO games_dailytally AS known (puzzle_id, standing, players) VALUES (%s, %s, 1)
    ON CONFLICT (puzzle_id, standing) DO UPDATE SET players = known.players + 1
"""


def take_turn(code: str) -> None:
    """Until the transaction ends. Batches that reached the same counts in different orders would deadlock."""
    if connection.vendor == "postgresql":
        _execute("SELECT pg_advisory_xact_lock(hashtext(%s))", f"counts/{code}")


def count_day(game: str, code: str) -> None:
    _execute(DAY_PLAY, timezone.now().date().isoformat(), code, game)


def count_play(game: str, code: str, result: Result) -> None:
    count_day(game, code)
    _execute(WORD_PLAY, game, int(result.won), result.outcome.tries, result.outcome.hints, result.answer.id)


def stored_id(answer: Answer, words: Wordbook) -> int | None:
    """The row that a dealt word has now: a new one if it was imported again, and none if it is gone."""
    if answer.id and Word.objects.filter(pk=answer.id).exists():
        return answer.id
    again = (words.answers if words.theme is None else words.theme).get(answer.keys)
    return again.id if again else None


def count_report(word_id: int, reason: str, reader: str) -> None:
    _execute(REPORT, reason, reader if reason == Report.Reason.MEANING else "", word_id)


def is_requested(code: str, keys: str) -> bool:
    return WordRequest.objects.filter(language=code, keys=keys).exists()


def count_request(code: str, keys: str) -> None:
    _execute(REQUEST, code, keys)
    requests = WordRequest.objects.filter(language=code)
    if requests.count() > limits.WORD_REQUESTS:
        requests.exclude(keys=keys).order_by("players", "pk")[0].delete()


def count_standing(puzzle: DailyPuzzle, standing: int) -> None:
    _execute(STANDING, puzzle.pk, standing)


def _execute(statement: str, *values: str | int | None) -> None:
    with connection.cursor() as cursor:
        cursor.execute(statement, values)
