"""What a learner knows, by the scheduler's estimate."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Count, F, OuterRef, Q, Subquery

from games.learning.sitting import MOST_REVIEWS, room_for_new
from games.players import review
from games.players.schedule import lifetime_in_stabilities, next_morning
from games.session.store import Session
from lexicon.models import Word
from lexicon.wordbook import Wordbook

# A word is known if it is this likely to be recalled after so long. Just after its lesson, any word would be.
KNOWN_PERCENT, KNOWN_AFTER = 85, timedelta(days=7)
DAY = timedelta(days=1)


@dataclass(frozen=True)
class Knowledge:
    # By grade. A list's own words may have none.
    known_in: Counter[str]
    learning_in: Counter[str]

    @property
    def known(self) -> int:
        return self.known_in.total()

    @property
    def learning(self) -> int:
        return self.learning_in.total()


@dataclass(frozen=True)
class Outlook:
    reviews: int
    new: int


def knowledge_of(session: Session, words: Wordbook, now: datetime) -> Knowledge:
    lasts = F("stability") * lifetime_in_stabilities(KNOWN_PERCENT / 100) * DAY.total_seconds()
    is_known = Q(reviewed_at__gte=(now + KNOWN_AFTER).timestamp() - lasts)
    grade = Subquery(Word.objects.filter(pk=OuterRef("word_id")).values("grade"))
    by_grade = review.live_cards(session, words).order_by().values(grade=grade)
    knowledge = Knowledge(Counter(), Counter())
    for row in by_grade.annotate(known=Count("pk", filter=is_known), all=Count("pk")):
        knowledge.known_in[row["grade"] or ""] += row["known"]
        knowledge.learning_in[row["grade"] or ""] += row["all"] - row["known"]
    return knowledge


def tomorrow_for(session: Session, words: Wordbook, now: datetime) -> Outlook:
    due = review.live_cards(session, words).filter(due__lt=next_morning(now + DAY))
    reviews = due.order_by()[:MOST_REVIEWS].count()
    return Outlook(reviews, room_for_new(reviews))
