"""What each member knew of each word of a heat. Speed plays no part."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import Q, QuerySet
from django.utils import timezone

from games.backends import GAMES
from games.backends.base import Backend
from games.models import Heat, Room
from games.rooms.nicknames import name_key
from games.rooms.scoresheets import WordMark, is_complete
from lexicon.cache import current_wordbook
from lexicon.corrections import corrections
from lexicon.languages import LANGUAGES
from lexicon.piles import Answer
from lexicon.wordbook import Wordbook

HARDEST_WORDS = 20


@dataclass(frozen=True)
class Tally:
    known: int = 0
    helped: int = 0
    missed: int = 0

    @staticmethod
    def of(marks: str) -> "Tally":
        return Tally(marks.count(WordMark.KNOWN), marks.count(WordMark.HELPED), marks.count(WordMark.MISSED))

    @property
    def tried(self) -> int:
        return self.known + self.helped + self.missed

    @property
    def percent_known(self) -> int | None:
        return round(100 * self.known / self.tried) if self.tried else None


@dataclass(frozen=True)
class Pupil:
    nickname: str
    # By game, for those that were begun.
    marks: dict[str, str]
    points: int
    has_finished: bool
    is_late: bool

    @property
    def tally(self) -> Tally:
        return Tally.of("".join(self.marks.values()))


@dataclass(frozen=True)
class MarkGrid:
    game: Backend[Any]
    answers: list[Answer]
    # Each pupil, with a mark for each answer.
    rows: list[tuple[Pupil, str]]


@dataclass(frozen=True)
class HeatReport:
    pupils: list[Pupil]
    grids: list[MarkGrid]

    @property
    def begun(self) -> int:
        return sum(bool(pupil.marks) for pupil in self.pupils)

    @property
    def finished(self) -> int:
        return sum(pupil.has_finished for pupil in self.pupils)

    @property
    def hardest(self) -> list[tuple[Answer, Tally]]:
        """The words to teach again: the most missed first, and then those that most needed help."""
        marks: dict[Answer, Counter[str]] = {}
        for grid in self.grids:
            for answer, column in zip(
                grid.answers, zip(*(row for _, row in grid.rows), strict=True), strict=False
            ):
                marks.setdefault(answer, Counter()).update(column)
        tallies = [
            (answer, Tally(each[WordMark.KNOWN], each[WordMark.HELPED], each[WordMark.MISSED]))
            for answer, each in marks.items()
        ]
        troubled = [(answer, each) for answer, each in tallies if answer.keys and each.known < each.tried]
        return sorted(troubled, key=lambda pair: (-pair[1].missed, -pair[1].helped))[:HARDEST_WORDS]


def reported_heats(room: Room) -> QuerySet[Heat]:
    """All homework, but a race only once it has ended, since the host may be racing too."""
    return (
        room.heats.filter(Q(due__isnull=False) | Q(ends__lte=timezone.now()))
        .defer("words")
        .order_by("-number")
    )


def words_of(room: Room, heat: Heat, reader: str) -> Wordbook:
    return current_wordbook(LANGUAGES[room.language], heat.current_list(), reader)


def as_shown(answers: Sequence[Answer], words: Wordbook) -> list[Answer]:
    """With the reader's meanings, and the curators' corrections and blocks."""
    newer = corrections(words, answers)
    return [words.shown_answer(newer.get(answer, answer)) for answer in answers]


def pupils_of(room: Room, heat: Heat, words: Wordbook) -> list[Pupil]:
    """In the order of their names."""
    sheets: dict[int, list[tuple[str, str, int, bool]]] = {}
    for member, game, marks, points, is_late in heat.sheets.values_list(
        "member", "game", "marks", "points", "is_late"
    ):
        sheets.setdefault(member, []).append((game, marks, points, is_late))
    pupils = []
    for pk, nickname in room.members.values_list("pk", "nickname"):
        own = sheets.get(pk, [])
        by_game = {game: marks for game, marks, _, _ in own}
        has_finished = all(
            is_complete(by_game.get(game, ""), heat.answers[game], words) for game in heat.games
        )
        total, is_late = sum(sheet[2] for sheet in own), any(sheet[3] for sheet in own)
        pupils.append(Pupil(nickname, by_game, total, has_finished, is_late))
    return sorted(pupils, key=lambda pupil: words.language.fold(name_key(pupil.nickname)))


def report_of(room: Room, heat: Heat, reader: str) -> HeatReport:
    words = words_of(room, heat, reader)
    pupils, grids = pupils_of(room, heat, words), []
    for slug in heat.games:
        marks = [pupil.marks.get(slug, "") for pupil in pupils]
        # A race has more words than anyone reaches.
        width = len(heat.answers[slug]) if heat.due else max(map(len, marks), default=0)
        rows = [(pupil, own.ljust(width, WordMark.UNSEEN)) for pupil, own in zip(pupils, marks, strict=True)]
        grids.append(MarkGrid(GAMES[slug], as_shown(heat.answers[slug][:width], words), rows))
    return HeatReport(pupils, grids)
