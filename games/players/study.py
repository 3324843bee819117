"""What a learner's cards do not say: where they began in a language, and on which days they studied."""

from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from itertools import count

from games.session.kinds import STUDY
from games.session.store import LockedSession, Session


@dataclass(frozen=True)
class Study:
    # The grade of the first new words. Empty until they have chosen.
    start: str = ""
    # For each day with a finished sitting: the words then known, and those being learnt.
    days: dict[date, tuple[int, int]] = field(default_factory=dict)
    # The ids of words that they removed, and so do not want taught again.
    dropped: tuple[int, ...] = ()

    def streak(self, today: date) -> int:
        """Today does not break it while it is still to come."""
        last = today if today in self.days else today - timedelta(days=1)
        return next(back for back in count() if last - timedelta(days=back) not in self.days)

    def without(self, *ids: int) -> "Study":
        return replace(self, dropped=tuple(sorted({*self.dropped, *ids})))

    def united(self, other: "Study") -> "Study":
        days = {day: max(self.days.get(day, counts), counts) for day, counts in other.days.items()}
        return Study(self.start or other.start, self.days | days, self.dropped).without(*other.dropped)


def study_of(session: Session, code: str) -> Study:
    return session.get(STUDY.entry(code=code), Study) or Study()


def save_study(session: LockedSession, code: str, study: Study) -> None:
    session.put(STUDY.entry(code=code), study)
