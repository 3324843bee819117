"""Chooses a sitting's words from a learner's cards."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random

from django.db.models import QuerySet

from games import limits
from games.learning.backend import LESSON
from games.learning.questions import gap_of
from games.learning.sitting import MOST_NEW, MOST_REVIEWS, MOST_SPARE, Drill, Sitting, Task
from games.models import ReviewCard
from games.players import review
from games.players.review import KeptWord
from games.players.study import Study
from games.session.store import Session
from lexicon.languages import GRADES
from lexicon.piles import Answer
from lexicon.wordbook import Wordbook

# Of words that games have added. An evening of lost games must not keep a beginner from the first words.
MOST_UNTAUGHT = 10
WORDS_A_GRADE = 4
# A check keeps clear of each grade's ends, which are little different from the next grade.
MIDDLE = 3


def todays_sitting(session: Session, words: Wordbook, study: Study) -> Sitting:
    due = review.due_cards(session, words)
    reviews = _reviews(words, due.exclude(reviewed=None))
    reviews += _reviews(words, due.filter(reviewed=None), MOST_UNTAUGHT)
    easier, dropped = GRADES[: GRADES.index(study.start or GRADES[0])], set(study.dropped)
    # One that was learnt from a list is not taught again.
    listed = set(_taught(session, words).exclude(entry=None).values_list("spelling", flat=True))
    in_order = sorted(words.vocabulary, key=lambda word: word.grade in easier)
    wanted = (word for word in in_order if word.id not in dropped and word.spelling not in listed)
    return _sitting(session, words, reviews, wanted)


def list_sitting(session: Session, words: Wordbook) -> Sitting:
    entries = (words.theme or {}).values()
    due = review.due_cards(session, words).exclude(reviewed=None)
    ids = {entry.id for entry in entries}.intersection(due.values_list("word_id", flat=True))
    return _sitting(session, words, _reviews(words, due.filter(word_id__in=ids)), entries)


def review_sitting(session: Session, words: Wordbook) -> Sitting:
    return Sitting.planned(_reviews(words, review.due_cards(session, words)), [])


def homework_sitting(unseen: Sequence[Answer], all_words: Sequence[Answer]) -> Sitting:
    """The words that are still to be taught. Once it is handed in, they are all asked for as practice."""
    practice = [] if unseen else [Task(word, (Drill.TYPE,), is_new=False) for word in all_words]
    return replace(Sitting.planned(practice, unseen), is_homework=True)


def check_sitting(words: Wordbook, rng: Random) -> Sitting:
    """A few words of each grade but the last, the easiest first."""
    tasks: list[Task] = []
    for grade in GRADES[:-1]:
        graded = [word for word in words.vocabulary if word.grade == grade]
        middle = graded[len(graded) // MIDDLE : len(graded) - len(graded) // MIDDLE]
        # A word that looks like its translation can be picked without being known.
        telling = (word for word in _askable(words, rng.sample(middle, len(middle))) if not word.translation)
        tasks += (Task(word, (Drill.CHECK,)) for word in islice(telling, WORDS_A_GRADE))
    return Sitting(tuple(tasks))


def _sitting(session: Session, words: Wordbook, reviews: list[Task], wanted: Iterable[Answer]) -> Sitting:
    met = {*_taught(session, words).values_list("word_id", flat=True), *(task.word.id for task in reviews)}
    room = max(limits.REVIEW_WORDS - review.cards_of(session, words).count(), 0)
    new = _askable(words, (word for word in wanted if word.id not in met))
    return Sitting.planned(reviews, list(islice(new, min(MOST_NEW + MOST_SPARE, room))))


def _taught(session: Session, words: Wordbook) -> QuerySet[ReviewCard]:
    return review.cards_of(session, words).exclude(reviewed=None).order_by()


def _askable(words: Wordbook, answers: Iterable[Answer]) -> Iterator[Answer]:
    return filter(LESSON.accepts, map(words.explained, answers))


def _reviews(words: Wordbook, due: QuerySet[ReviewCard], most: int = MOST_REVIEWS) -> list[Task]:
    askable = (each for each in review.entries_as_needed(words, due) if LESSON.accepts(each.answer))
    return [Task(each.answer, (_drill(each, words),), is_new=False) for each in islice(askable, most)]


def _drill(kept: KeptWord, words: Wordbook) -> Drill:
    """Mostly from the meaning, and always so the first time."""
    card, word = kept
    if card.reviewed is None:
        return Drill.TYPE
    in_sentence = Drill.GAP if gap_of(word, words) else Drill.TYPE
    rng = Random(f"{card.name} {card.reviewed}")
    return rng.choices([Drill.TYPE, in_sentence, Drill.LISTEN], weights=[2, 2, 1])[0]
