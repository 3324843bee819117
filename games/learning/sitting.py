"""The plan of one sitting, which changes with each answer and always comes to an end."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from math import ceil

from lexicon.piles import Answer


class Drill(StrEnum):
    MEET = "meet"
    PICK = "pick"
    # A pick that teaches nothing, and finds out where to begin.
    CHECK = "check"
    TYPE = "type"
    GAP = "gap"
    LISTEN = "listen"

    @property
    def is_typed(self) -> bool:
        return self in (Drill.TYPE, Drill.GAP, Drill.LISTEN)


class Ending(StrEnum):
    """How a step went."""

    RIGHT = "right"
    # With no help, but after a typo or by a synonym.
    SHAKY = "shaky"
    # Lost, or found only with a hint or at the second try.
    MISSED = "missed"
    KNOWN_ALREADY = "known"


# What a step takes a beginner on a phone, with a look at its result.
SECONDS = dict.fromkeys(Drill, 12) | {Drill.MEET: 10, Drill.PICK: 7, Drill.CHECK: 4}
SECONDS_FOR_A_MISS = 6
# The difference is kept for words that are missed, and come back.
PLANNED_SECONDS, MOST_SECONDS = 510, 630

TEACHING = (Drill.MEET, Drill.PICK, Drill.TYPE, Drill.TYPE)
MOST_NEW = 7
MOST_REVIEWS = PLANNED_SECONDS // SECONDS[Drill.TYPE]
# To take the place of those that the learner knows already.
MOST_SPARE = 20
MOST_RETURNS = 2
# A grade is passed with fewer misses than these.
MISSES_IN_A_CHECK = 2


@dataclass(frozen=True)
class Task:
    """A word, and what is still to be done with it."""

    word: Answer
    drills: tuple[Drill, ...] = TEACHING
    is_new: bool = True
    # How often it has been typed in this sitting, and how often missed.
    typed: int = 0
    misses: int = 0

    @property
    def drill(self) -> Drill:
        return self.drills[0]

    @property
    def seconds(self) -> int:
        return sum(SECONDS[drill] for drill in self.drills)

    @property
    def is_begun(self) -> bool:
        return self.drill != Drill.MEET if self.is_new else self.typed > 0

    @property
    def steps_between(self) -> int:
        """Before its next step. The wait grows as the word settles."""
        return 1 if self.drill == Drill.PICK else 3 if self.misses or not self.typed else 6

    def after(self, ending: Ending) -> "Task":
        is_missed = self.drill.is_typed and ending == Ending.MISSED
        again = (Drill.TYPE,) * (is_missed and self.misses < MOST_RETURNS)
        drills = () if ending == Ending.KNOWN_ALREADY else (*again, *self.drills[1:])
        return replace(
            self, drills=drills, typed=self.typed + self.drill.is_typed, misses=self.misses + is_missed
        )


def room_for_new(reviews: int) -> int:
    left = PLANNED_SECONDS - reviews * SECONDS[Drill.TYPE]
    return min(max(left // sum(SECONDS[drill] for drill in TEACHING), 0), MOST_NEW)


@dataclass(frozen=True)
class Sitting:
    # The first is on the board.
    tasks: tuple[Task, ...] = ()
    spare: tuple[Answer, ...] = ()
    seconds: int = 0
    # The last word that was done with. It is asked once more if nothing else can part two steps of one word.
    filler: Answer | None = None
    # In a check, the grade of each word that was missed.
    missed_grades: tuple[str, ...] = ()
    # A teacher wants each word typed, so none can be passed as known.
    is_homework: bool = False

    @staticmethod
    def planned(reviews: Sequence[Task], new: Sequence[Answer]) -> "Sitting":
        """As many reviews as fit, and in the time that is left some new words, spread among them."""
        tasks = list(reviews[:MOST_REVIEWS])
        count = min(room_for_new(len(tasks)), len(new))
        # The last reviews are left to part the steps of the last new words.
        between = len(tasks) / (count + len(TEACHING))
        for number, word in enumerate(new[:count], start=1):
            tasks.insert(ceil(number * between) + number - 1, Task(word))
        return Sitting(tuple(tasks), tuple(new[count : count + MOST_SPARE]) if count else ())

    @property
    def seconds_left(self) -> int:
        return sum(task.seconds for task in self.tasks)

    @property
    def percent_done(self) -> int:
        return 100 * self.seconds // (self.seconds + self.seconds_left or 1)

    def after(self, ending: Ending) -> "Sitting":
        task, *rest = self.tasks
        spent = replace(self, seconds=self.seconds + SECONDS[task.drill], tasks=tuple(rest))
        if ending == Ending.KNOWN_ALREADY:
            return replace(self, tasks=(*map(Task, self.spare[:1]), *rest), spare=self.spare[1:])
        if task.drill == Drill.CHECK:
            return spent._checked(task.word.grade) if ending == Ending.MISSED else spent
        if ending == Ending.MISSED:
            spent = replace(spent, seconds=spent.seconds + SECONDS_FOR_A_MISS)
        return spent._with(task.after(ending))._trimmed()._not_opening_with(task.word)

    def without(self, word: Answer) -> "Sitting":
        tasks = tuple(task for task in self.tasks if task.word.id != word.id)
        return replace(self, tasks=tasks, filler=None)

    def _with(self, task: Task) -> "Sitting":
        if not task.drills:
            return replace(self, filler=task.word)
        tasks = list(self.tasks)
        tasks.insert(task.steps_between, task)
        return replace(self, tasks=tuple(tasks))

    def _trimmed(self) -> "Sitting":
        """When time runs short, new words wait for another day, then reviews, and last what is under way."""
        tasks = list(self.tasks)
        over = self.seconds + self.seconds_left - MOST_SECONDS
        last_first = reversed(self.tasks)
        for task in sorted(last_first, key=lambda each: (each.is_begun, not each.is_new)):
            if over > 0:
                tasks.remove(task)
                over -= task.seconds
        return replace(self, tasks=tuple(tasks))

    def _not_opening_with(self, word: Answer) -> "Sitting":
        if not self.tasks or self.tasks[0].word != word:
            return self
        task, *rest = self.tasks
        if not rest and self.filler:
            rest = [Task(self.filler, (Drill.TYPE,), is_new=False, typed=1, misses=MOST_RETURNS)]
        return replace(self, tasks=(*rest[:1], task, *rest[1:]))

    def _checked(self, grade: str) -> "Sitting":
        missed = (*self.missed_grades, grade)
        has_failed = missed.count(grade) >= MISSES_IN_A_CHECK
        return replace(self, missed_grades=missed, tasks=() if has_failed else self.tasks)
