"""For each language and game: how many words are live, and how much they are played."""

from collections import Counter
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.db.models import Count, QuerySet
from django.db.models.functions import Length
from django.utils import timezone
from django.utils.translation import gettext as _

from games.backends import GAMES, MAIN_GAMES
from games.backends.base import Backend
from games.models import PlayCount
from lexicon.curating.bulk import blocked
from lexicon.languages import LANGUAGES, Language
from lexicon.models import Word

DAYS = 14
CHART_HEIGHT = 20


@dataclass(frozen=True)
class Pool:
    game: Backend[Any]
    live: int
    daily_plays: list[int]

    @property
    def plays(self) -> int:
        return sum(self.daily_plays)

    @property
    def bars(self) -> list[int]:
        """Heights for the chart. A day with no play keeps a sliver, which draws the axis."""
        most = max(*self.daily_plays, 1)
        return [max(2, plays * CHART_HEIGHT // most) if plays else 1 for plays in self.daily_plays]


def pools() -> dict[Language, list[Pool]]:
    today = timezone.now().date()
    days = [today - timedelta(days=ago) for ago in reversed(range(DAYS))]
    counts = PlayCount.objects.filter(day__gte=days[0])
    plays = Counter({(count.language, count.game, count.day): count.plays for count in counts})
    live = live_counts(Word.objects.filter(word_list=None))
    return {
        language: [
            Pool(game, live[code, slug], [plays[code, slug, day] for day in days])
            for slug, game in GAMES.items()
            if slug in MAIN_GAMES or any(plays[code, slug, day] for day in days)
        ]
        for code, language in LANGUAGES.items()
    }


def live_counts(words: QuerySet[Word], is_a_list: bool = False) -> Counter[tuple[str, str]]:
    """By language and game, how many of these words can be dealt."""
    dealt = words.filter(status=Word.Status.LIVE).exclude(blocked()).annotate(length=Length("keys"))
    if not is_a_list:
        # A phrase's spaces and signs have no keys.
        dealt = dealt.filter(lessons_only=False, length__gte=Length("spelling"))
    counts: Counter[tuple[str, str]] = Counter()
    for code, length, count in dealt.values_list("language", "length").annotate(Count("pk")):
        for slug, game in GAMES.items():
            counts[code, slug] += count * (length in (game.lengths if is_a_list else game.pool_lengths))
    return counts


def empty_pools() -> list[str]:
    """A warning for each language in which some game has nothing to deal."""
    live = live_counts(Word.objects.filter(word_list=None))
    warning = _("%(language)s has no live words for %(games)s. Approve or import some.")
    return [
        warning % {"language": language.name, "games": ", ".join(titles)}
        for code, language in LANGUAGES.items()
        if (titles := [_(game.title) for slug, game in MAIN_GAMES.items() if not live[code, slug]])
    ]
