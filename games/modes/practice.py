from typing import Any

from django.utils.translation import gettext_lazy as _

from games.frame.dealers import OnceDealer
from games.frame.events import Finished
from games.frame.run import Phase, Run
from games.modes.base import Mode
from games.players.missed import count_solve, missed_words
from games.session import kinds
from games.session.store import LockedSession, Session
from lexicon.piles import Answer, Pile


class Practice(Mode):
    """The player's missed words. They have seen these, so the statistics leave them out."""

    name = "practice"
    kind = kinds.PRACTICE
    label = _("Practice")
    summary_templates = ("summary/practice.html",)
    no_words = _("Words that you miss will come back here, in each game that they fit.")

    def dealer(self, session: Session) -> OnceDealer:
        answers = (missed.answer for missed in missed_words(session, self.words))
        return OnceDealer(Pile(filter(self.game.accepts, answers)))

    @property
    def shared_url(self) -> str:
        return self.onward_url

    def stored_run(self, session: Session) -> Run[Any] | None:
        """A finished run gives way once there is a newly missed word to deal."""
        run = super().stored_run(session)
        if run is None or run.phase != Phase.OVER:
            return run
        return (
            run
            if all(answer.name in run.deck.dealt for answer in self.dealer(session).pile.answers)
            else None
        )

    def may_go_on_with(self, answer: Answer, session: Session) -> bool:
        """It may have been retired, removed, or learnt in another game."""
        return any(each.answer.keys == answer.keys for each in missed_words(session, self.words))

    def summary(self, session: Session, run: Run[Any]) -> dict[str, Any]:
        return {"to_practise": len(missed_words(session, self.words))}

    def finish(self, session: LockedSession, finished: Finished) -> None:
        result = finished.result
        if result.won and not result.outcome.hints and not result.outcome.other_word:
            count_solve(session, self.words, result.answer)
