"""A learner's progress as shapes, in hundredths of a picture's width and height."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from games.learning.progress import Knowledge
from lexicon.languages import GRADES
from lexicon.wordbook import Wordbook


@dataclass(frozen=True)
class GradeBar:
    grade: str
    known: int
    learning: int
    total: int

    @property
    def met(self) -> int:
        return self.known + self.learning


@dataclass(frozen=True)
class History:
    first_day: date
    first_known: int
    most: int
    # The corners of two areas, as SVG takes them.
    known: str
    met: str


def grade_bars(knowledge: Knowledge, words: Wordbook) -> list[GradeBar]:
    """Each grade that has words, and last the learner's words that have none."""
    totals = Counter(word.grade for word in words.vocabulary if word.grade)
    counts = ((grade, knowledge.known_in[grade], knowledge.learning_in[grade]) for grade in (*GRADES, ""))
    bars = (GradeBar(grade, known, more, max(totals[grade], known + more)) for grade, known, more in counts)
    return [bar for bar in bars if bar.total]


def history_of(days: Mapping[date, tuple[int, int]]) -> History | None:
    """One day makes no line."""
    first, last, most = min(days), max(days), max(map(sum, days.values()))
    if first == last or not most:
        return None

    def area(parts: int) -> str:
        corners = (
            f"{100 * (day - first) / (last - first):.1f},{100 - 100 * sum(days[day][:parts]) / most:.1f}"
            for day in sorted(days)
        )
        return " ".join(["0,100", *corners, "100,100"])

    return History(first, days[first][0], most, known=area(1), met=area(2))
