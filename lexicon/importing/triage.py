"""Judges each entry of a file, and compares it with the words already kept. It writes nothing."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from lexicon.cache import current_wordbook
from lexicon.importing.columns import EVERY_CELL, LEVELS, STATUSES, AmbiguousColumn
from lexicon.importing.entries import Entry, Finding
from lexicon.importing.judging import ListJudge, PoolJudge
from lexicon.importing.sources import Source
from lexicon.languages import GRADES, LANGUAGES
from lexicon.models import Word, WordList

KEPT = ("id", "keys", "spelling", "article", "meaning", "translations", "status")


@dataclass(frozen=True)
class Preview:
    source: Source
    candidates: list[Entry]
    notes: list[str]
    # The language in which the column of meanings is taken.
    meanings: str
    # As `WordImport.replaced`.
    replaced: list[list[int | str]]
    # Meanings would be replaced, and it is not plain in which language.
    is_language_in_doubt: bool

    def judged(self, *findings: Finding) -> list[Entry]:
        return [candidate for candidate in self.candidates if candidate.finding in findings]

    @property
    def additions(self) -> list[Entry]:
        return self.judged(Finding.NEW, Finding.SUSPECT)

    @property
    def changes(self) -> list[Entry]:
        return self.judged(Finding.CHANGED)


def preview(source: Source, word_list: WordList | None, meanings: str | None, updates: bool) -> Preview:
    """`meanings` is their language, if someone has named it. Raises `AmbiguousColumn`."""
    if updates and source.layout.word == EVERY_CELL and len(source.table.columns) == 2:
        # "gato,chat" might be two words, were it not said to hold meanings.
        source = source.taken_as(*source.table.columns)
    if source.layout.is_in_doubt:
        raise AmbiguousColumn
    kept = _kept(source.language, word_list)
    found = source.entries(frozenset(each.spelling for alike in kept.values() for each in alike))
    judge = (ListJudge if word_list else PoolJudge)(current_wordbook(LANGUAGES[source.language]), found)
    taken = meanings or source.meanings
    # The language of a stored word's own meaning. A list's first words set it.
    own = "en" if not word_list else word_list.meanings if kept else taken
    # A teacher's list has one meaning a word.
    is_translated = not word_list or bool(word_list.topic)
    candidates, replaced = [], []
    for each in judge.candidates():
        named = meanings or each.meaning_language or taken
        each = _filed(each, named if is_translated or not kept else own, own)
        alike = None if each.is_refused else kept.get(each.keys)
        if same := alike and (_same_entry(each, alike) if word_list else _same_word(each, alike, judge)):
            each = _compared(each, same, updates)
            replaced += _differences(each, same) if each.finding == Finding.CHANGED else []
        candidates.append(each)
    notes = source.warnings + source.notes + _unknown_values(found)
    if taken != own and not (is_translated and taken in LANGUAGES):
        notes.append(_("The meanings seem to be in another language than those that are there."))
    is_plain = meanings or not is_translated or (len(source.likely_meanings) == 1 and taken in LANGUAGES)
    is_in_doubt = bool(replaced and source.layout.meaning and not is_plain)
    return Preview(source, candidates, notes, taken, replaced, is_in_doubt)


def _kept(language: str, word_list: WordList | None) -> dict[str, list[Entry]]:
    kept: dict[str, list[Entry]] = {}
    if not word_list or word_list.pk:
        words = word_list.all_words if word_list else Word.objects.filter(language=language, word_list=None)
        for values in words.order_by("pk").values(*KEPT):
            kept.setdefault(values["keys"], []).append(Entry(0, **values))
    return kept


def _filed(entry: Entry, language: str, own: str) -> Entry:
    """As it is stored: `meaning` in the place's own language, and the rest as translations."""
    language = language if language in LANGUAGES else own
    if language == own and not entry.translations:
        return entry
    meanings = {**entry.translations, **({language: entry.meaning} if entry.meaning else {})}
    return entry._replace(meaning=meanings.pop(own, ""), translations=meanings)


def _differences(entry: Entry, kept: Entry) -> list[list[int | str]]:
    """Of the meanings that the file gives."""
    assert kept.id is not None
    own: list[list[int | str]] = [[kept.id, kept.meaning, entry.meaning]]
    own += [[kept.id, kept.translations.get(code, ""), new, code] for code, new in entry.translations.items()]
    return [each for each in own if each[2] not in ("", each[1])]


def _same_word(candidate: Entry, alike: list[Entry], judge: PoolJudge) -> Entry | None:
    same = (each for each in alike if judge.is_same(candidate, each))
    return max(same, key=lambda each: _likeness(each.spelling, candidate.spelling), default=None)


def _likeness(one: str, other: str) -> tuple[bool, bool]:
    return one == other, one.lower() == other.lower()


def _same_entry(candidate: Entry, alike: list[Entry]) -> Entry | None:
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


def _compared(candidate: Entry, kept: Entry, updates: bool) -> Entry:
    """Only meanings are changed, and only if asked, so the remark says where the file differs."""
    is_respelt = kept.spelling.lower() != candidate.spelling.lower()
    olds = [old or "–" for _id, old, *_new in _differences(candidate, kept)]
    candidate = candidate._replace(spelling=candidate.spelling if is_respelt else kept.spelling, id=kept.id)
    # "péché" has the keys of "pêche", but not its meaning.
    if updates and olds and not is_respelt:
        remark = _("It was: %(meaning)s") % {"meaning": " · ".join(map(str, olds))}
        return candidate._replace(finding=Finding.CHANGED, remark=remark)
    stays = [
        kept.spelling if is_respelt else "",
        str(Word.Status(kept.status).label) if kept.status != (candidate.status or Word.Status.LIVE) else "",
        *(f"“{old}”" for old in olds),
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
    if {entry.grade for entry in found} - {"", *GRADES}:
        notes.append(_("A grade other than A1 to C1 is left out."))
    return notes
