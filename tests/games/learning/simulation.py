"""Learners who forget, taught by the real planner, sitting and scheduler.

Their memory is not the scheduler's model. A word fades exponentially, with a half-life of its own that grows
with each recall: the more so, the more it had faded.
"""

from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from random import Random
from unittest.mock import patch

from django.utils import timezone

from games.learning.marking import mark
from games.learning.planning import todays_sitting
from games.learning.progress import knowledge_of
from games.learning.sitting import Drill, Ending
from games.players.review import due_cards
from games.players.study import Study
from games.session.cookie import Player
from games.session.store import locked

FIRST_EVENING = datetime(2026, 3, 1, 19, tzinfo=UTC)
SLIPS = 0.08


@dataclass
class Memory:
    # In days, of a usual word after its first lesson.
    first_half_life: float
    # Of a word that was seen minutes ago, the chance of typing it.
    attention: float
    rng: Random
    traces: dict = field(default_factory=dict)

    def chance(self, word, day):
        half_life, seen = self.traces[word]
        return self.attention if seen == day else 0.5 ** ((day - seen) / half_life)

    def step(self, task, day):
        word = task.word.id
        if task.drill == Drill.MEET:
            self.traces[word] = self.first_half_life * self.rng.lognormvariate(0, 0.5), day
            return Ending.RIGHT
        (half_life, seen), chance = self.traces[word], self.chance(word, day)
        is_recalled = self.rng.random() < chance
        if seen != day:
            half_life = half_life * (2.5 + 3 * (1 - chance)) if is_recalled else half_life / 2
            self.traces[word] = max(half_life, self.first_half_life), day
        if not is_recalled:
            return Ending.MISSED
        return Ending.SHAKY if self.rng.random() < SLIPS else Ending.RIGHT


@dataclass(frozen=True)
class Day:
    seconds: int
    # Due and not asked.
    backlog: int
    known: int
    # How many of all their words the learner would really recall a week later.
    remembered: float


def simulate(words, memory, days=90, away=()):
    """Returns each day of study, by its number from 1."""
    player, diary = Player(f"{memory.rng.getrandbits(128):032x}"), {}
    for day in (each for each in range(1, days + 1) if each not in away):
        now = FIRST_EVENING + timedelta(days=day - 1)
        with patch.object(timezone, "now", lambda now=now: now), locked(player) as session:
            session.has_changed, sitting = True, todays_sitting(session, words, Study())
            while sitting.tasks:
                ending = memory.step(sitting.tasks[0], day)
                mark(session, words, sitting.tasks[0], ending, now)
                sitting = sitting.after(ending)
            diary[day] = Day(
                sitting.seconds,
                due_cards(session, words).count(),
                knowledge_of(session, words, now).known,
                sum(memory.chance(word, day + 7) for word in memory.traces),
            )
    return diary
