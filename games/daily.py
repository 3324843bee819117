"""Chooses and stores each day's words. They are drawn by chance, so the source code cannot foretell them."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from secrets import SystemRandom
from typing import Any

from django.db import transaction

from games.backends.base import Backend
from games.frame.dealers import NoWords, piles_for
from games.models import DailyPuzzle
from lexicon.models import Edition
from lexicon.piles import Answer
from lexicon.wordbook import Wordbook


def published_puzzle(game: Backend[Any], words: Wordbook, day: date) -> DailyPuzzle:
    """A day's puzzle for a player. From now on it is fixed."""
    puzzle = DailyPuzzle.objects.filter(
        language=words.language.code, game=game.slug, day=day, published=True
    ).first()
    if puzzle is None:
        with transaction.atomic():
            [puzzle] = planned_puzzles(game, words, [day])
            puzzle.published = True
            puzzle.save()
    return puzzle


@transaction.atomic
def planned_puzzles(game: Backend[Any], words: Wordbook, days: Iterable[date]) -> list[DailyPuzzle]:
    """The puzzles of some days, drawing what is missing. Raises `NoWords` if the pool is empty.

    Until a puzzle is published it follows the list: a corrected word is corrected, a retired one replaced.
    """
    # One planner at a time, or two could draw the same word.
    Edition.objects.select_for_update().first()
    code = words.language.code
    stored = {puzzle.day: puzzle for puzzle in DailyPuzzle.objects.filter(language=code, game=game.slug)}
    uses = Counter(word["keys"] for puzzle in stored.values() for word in puzzle.words)
    puzzles = [stored.get(day) or DailyPuzzle(language=code, game=game.slug, day=day) for day in days]
    for puzzle in puzzles:
        if not puzzle.published and (answers := _filled(puzzle, game, words, uses)) != puzzle.answers:
            puzzle.answers = answers
            puzzle.save()
    return puzzles


def _filled(puzzle: DailyPuzzle, game: Backend[Any], words: Wordbook, uses: Counter[str]) -> list[Answer]:
    planned = dict(enumerate(answer.keys for answer in puzzle.answers))
    answers = []
    for position in range(game.pace.daily_words if game.pace else 1):
        answer = words.answers.get(planned.get(position, "")) or _least_used(
            game, words, position, uses, planned.values()
        )
        if answer:
            planned[position] = answer.keys
            answers.append(answer)
    if not answers:
        raise NoWords
    return answers


def _least_used(
    game: Backend[Any], words: Wordbook, position: int, uses: Counter[str], taken: Iterable[str]
) -> Answer | None:
    barred = set(taken)
    for pile in piles_for(game, words, score=position).values():
        if free := [answer for answer in pile.answers if answer.keys not in barred]:
            fewest = min(uses[answer.keys] for answer in free)
            answer = SystemRandom().choice([answer for answer in free if uses[answer.keys] == fewest])
            uses[answer.keys] += 1
            return answer
    return None
