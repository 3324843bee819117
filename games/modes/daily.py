from datetime import date, timedelta
from typing import Any

from django.utils.translation import gettext

from games import evidence, limits
from games.charts import standings_chart
from games.daily import published_puzzle
from games.days import FIRST_DAY, number_of
from games.frame.cards import card_of
from games.frame.dealers import FixedDealer
from games.frame.events import Finished
from games.frame.frame import Frame
from games.frame.run import Run
from games.modes.base import Mode, Unavailable, Visit
from games.session.record import record_of
from games.session.store import LockedSession, Session

ONE_DAY = timedelta(days=1)


def day_to_play(visit: Visit, session: Session) -> date:
    """Today, unless midnight has just passed in the middle of yesterday's puzzle."""
    today = visit.now.date()
    days = record_of(session, visit.game.slug, visit.language.code).days
    return today - ONE_DAY if visit.now.hour == 0 and days.is_under_way(today - ONE_DAY) else today


class Daily(Mode):
    name = "daily"
    timed = True
    repeats = False

    def __init__(self, visit: Visit, day: date) -> None:
        self.day, self.today = day, visit.now.date()
        if day > self.today:
            raise Unavailable(gettext("That day has not come yet."))
        if day < FIRST_DAY:
            raise Unavailable(gettext("There was no puzzle on that day."))
        super().__init__(visit, f"daily/{day}/")
        self.label = gettext("Daily #%(number)d") % {"number": number_of(day)}
        self.puzzle = published_puzzle(self.game, self.words, day)

    def dealer(self, session: Session) -> FixedDealer:
        return FixedDealer(self.puzzle.answers)

    def first_run(self, session: Session, frame: Frame[Any]) -> Run[Any]:
        return frame.first_run(self.puzzle.seed)

    @property
    def shared_url(self) -> str:
        """Today's is undated, since for a friend further west this day may not have come."""
        return self.url.replace(self.path, self.path_in_other_languages())

    def path_in_other_languages(self) -> str:
        return "daily/" if self.day == self.today else self.path

    def begin(self, session: LockedSession) -> None:
        # A board that still counts must not make room, or it could be begun afresh.
        counting = [f"/{day}/" for day in (self.today - ONE_DAY, self.today)]
        session.trim(f"{self.name}/", keep=limits.VISITED_RUNS - 1, sparing=counting)
        if self.day == self.today:
            record = self.record(session)
            self.save(session, record.with_days(record.days.begin(self.day)))

    def finish(self, session: LockedSession, finished: Finished) -> None:
        # A board that made room for newer ones can be played again, but a day counts once.
        if self.record(session).days.status(self.day) != "open":
            return
        super().finish(session, finished)
        if finished.ends_run:
            record = self.record(session)
            on_time = record.days.is_under_way(self.day) and self.today <= self.day + ONE_DAY
            self.save(
                session, record.with_days(record.days.finish(self.day, finished.run.score > 0, on_time))
            )
            if on_time:
                evidence.count_standing(self.puzzle, card_of(self.game, finished.run).standing)

    def summary(self, session: Session, run: Run[Any]) -> dict[str, Any]:
        counts = dict(self.puzzle.tallies.values_list("standing", "players"))
        standings = (
            range(min(counts, default=0), max(counts, default=0) + 1) if self.game.pace else self.game.tries
        )
        return {
            "players": sum(counts.values()),
            "bars": standings_chart(counts, standings, own=card_of(self.game, run).standing),
            "streak": self.record(session).days.streak(self.today),
        }
