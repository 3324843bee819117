"""Judges each entry of a file, and compares it with the words already kept. It writes nothing."""

from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _

from lexicon.cache import current_wordbook
from lexicon.importing.columns import LEVELS, STATUSES, AmbiguousColumn, Layout, guess_layout
from lexicon.importing.entries import Entry, entries
from lexicon.importing.judging import Candidate, Finding, ListJudge, PoolJudge
from lexicon.importing.table import Listing
from lexicon.languages import Language
from lexicon.models import Word, WordList


class Wishes(NamedTuple):
    """A column that is None is guessed."""

    word_column: int | None = None
    meaning_column: int | None = None
    updates_meanings: bool = False


class Kept(NamedTuple):
    id: int
    spelling: str
    article: str
    meaning: str
    status: str


@dataclass(frozen=True)
class Preview:
    layout: Layout
    candidates: list[Candidate]
    notes: list[str]

    def judged(self, *findings: Finding) -> list[Candidate]:
        return [candidate for candidate in self.candidates if candidate.finding in findings]

    @property
    def additions(self) -> list[Candidate]:
        return self.judged(Finding.NEW, Finding.SUSPECT)

    @property
    def changes(self) -> list[Candidate]:
        return self.judged(Finding.CHANGED)


def preview(table: Listing, language: Language, word_list: WordList | None, wishes: Wishes) -> Preview:
    """Raises `AmbiguousColumn` if the words' column is not given and none stands out."""
    meanings = word_list.meanings if word_list else None
    layout = guess_layout(table, language, wishes.word_column, wishes.meaning_column, meanings)
    if layout.is_in_doubt:
        raise AmbiguousColumn
    kept = _kept(language, word_list)
    spellings = {each.spelling for alike in kept.values() for each in alike}
    found = entries(table, layout, language, spellings)
    judge = (ListJudge if word_list else PoolJudge)(current_wordbook(language), found)
    candidates = []
    for each in judge.candidates():
        alike = kept.get(each.keys) if each.finding != Finding.REFUSED else None
        same = alike and (_same_entry(each, alike) if word_list else alike[0])
        candidates.append(_compared(each, same, wishes.updates_meanings) if same else each)
    return Preview(layout, candidates, table.notes + _unknown_values(found))


def _kept(language: Language, word_list: WordList | None) -> dict[str, list[Kept]]:
    kept: dict[str, list[Kept]] = {}
    if not word_list or word_list.pk:
        words = Word.objects.filter(language=language.code, word_list=word_list)
        for keys, *values in words.values_list("keys", *Kept._fields):
            kept.setdefault(keys, []).append(Kept(*values))
    return kept


def _same_entry(candidate: Candidate, alike: list[Kept]) -> Kept | None:
    """An article tells two entries apart only if both have one."""
    same = [
        each
        for each in alike
        if each.spelling.lower() == candidate.spelling.lower()
        and (each.article == candidate.article or not (each.article and candidate.article))
    ]
    return max(
        same,
        key=lambda each: (each.spelling == candidate.spelling, each.article == candidate.article),
        default=None,
    )


def _compared(candidate: Candidate, kept: Kept, updates_meanings: bool) -> Candidate:
    """Only a meaning is changed, and only if asked, so the remark says where the file differs."""
    is_respelt = kept.spelling.lower() != candidate.spelling.lower()
    has_other_meaning = candidate.meaning not in ("", kept.meaning)
    candidate = candidate._replace(spelling=candidate.spelling if is_respelt else kept.spelling, kept=kept.id)
    # "péché" has the keys of "pêche", but not its meaning.
    if updates_meanings and has_other_meaning and not is_respelt:
        remark = _("It was: %(meaning)s") % {"meaning": kept.meaning or "–"}
        return candidate._replace(finding=Finding.CHANGED, remark=remark)
    stays = [
        kept.spelling if is_respelt else "",
        str(Word.Status(kept.status).label) if kept.status != (candidate.status or Word.Status.LIVE) else "",
        f"“{kept.meaning}”" if has_other_meaning else "",
    ]
    remark = (
        _("Stays as it is: %(values)s") % {"values": ", ".join(filter(None, stays))} if any(stays) else ""
    )
    return candidate._replace(finding=Finding.PRESENT, remark=remark)


def _unknown_values(found: list[Entry]) -> list[str]:
    notes = []
    if {entry.level.lower() for entry in found} - {"", *LEVELS}:
        notes.append(_("A level other than easy, medium or hard is taken as medium."))
    if {entry.status.lower() for entry in found} - {"", *STATUSES}:
        notes.append(_("A status other than live, pending or retired is taken as pending."))
    return notes
