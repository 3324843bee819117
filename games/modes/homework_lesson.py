"""A lesson that a teacher has set. It takes as many sittings as its words need."""

from typing import Any

from games.frame.events import Finished
from games.frame.run import Run
from games.learning.backend import LESSON
from games.learning.planning import homework_sitting
from games.learning.sitting import Sitting
from games.models import Heat
from games.modes.base import Visit
from games.modes.lesson_pages import SittingPage
from games.modes.lessons import InSitting
from games.modes.page import Page, address_of
from games.rooms.scoresheets import WordMark, begin_sheet, is_complete, marks_of, write_result
from games.rooms.seats import Seat
from games.session import kinds
from games.session.store import LockedSession, Session
from lexicon.corrections import look_up
from lexicon.languages import Language
from lexicon.piles import Answer


class HomeworkLesson(InSitting):
    """The scoresheet has how each word was first typed. The pupil's own cards are kept as in any lesson."""

    name = "homework"
    kind = kinds.HEAT

    def __init__(self, visit: Visit, seat: Seat, heat: Heat) -> None:
        super().__init__(visit, heat.current_list(), heat=heat.pk, member=seat.member_id)
        self.seat, self.heat, self.answers = seat, heat, heat.answers[LESSON.slug]

    @property
    def marks(self) -> str:
        return marks_of(self.heat, self.seat.member_id, LESSON)

    def page(self) -> Page:
        return HomeworkLessonPage(self, self.heat.title)

    def plan(self, session: Session) -> Sitting:
        marks = zip(self.answers, self.marks.ljust(len(self.answers), WordMark.UNSEEN), strict=True)
        shown = [(word, mark) for word, mark in marks if self.words.may_show_answer(word)]
        weakest_first = sorted(shown, key=lambda each: each[1] == WordMark.KNOWN)
        unseen = [word for word, mark in shown if mark == WordMark.UNSEEN]
        return homework_sitting(unseen, [word for word, _ in weakest_first])

    def latest(self, session: Session, word: Answer) -> Answer | None:
        """What was set stays set, whatever becomes of its list."""
        newer = look_up(self.words, [word])[word].answer
        word = newer if newer.id and LESSON.accepts(newer) else word
        return word if self.words.may_show_answer(word) else None

    def begin(self, session: LockedSession) -> None:
        super().begin(session)
        begin_sheet(self.heat, self.seat.member_id, LESSON)

    def finish(self, session: LockedSession, finished: Finished) -> None:
        if not finished.result.is_repeat:
            is_late = self.heat.ends is not None and self.visit.now >= self.heat.ends
            write_result(self.heat, self.seat.member_id, LESSON, finished.result, is_late)
        super().finish(session, finished)


class HomeworkLessonPage(SittingPage):
    mode: HomeworkLesson
    sets_language = False
    summary_templates = ("lesson/homework.html",)

    @property
    def play_url(self) -> str:
        return address_of("rooms:homework", self.mode.seat.room.code, self.mode.heat.number, LESSON)

    def url_in(self, language: Language) -> str:
        return ""

    @property
    def home_url(self) -> str:
        return self.mode.seat.room.get_absolute_url()

    def summary(self, session: Session, run: Run[Any]) -> dict[str, Any]:
        marks, answers = self.mode.marks, self.mode.answers
        return {"left": 0 if is_complete(marks, answers, self.mode.words) else len(answers) - len(marks)}
