"""Judges each word of a file against the words already kept. It writes nothing."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import TextChoices
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from lexicon.cache import current_wordbook
from lexicon.importing.layout import LEVELS, Entry, entries, without_article, word_column
from lexicon.importing.rows import bare
from lexicon.importing.table import Listing
from lexicon.languages import LANGUAGES, POOL_LENGTHS, Language, Level
from lexicon.languages.shipped import LONGEST_MEANING
from lexicon.models import Word, WordList
from lexicon.models.spelt import spelling_fault
from lexicon.models.word import LONGEST_ARTICLE
from lexicon.spreadsheets import restore
from lexicon.wordbook import Wordbook

# Past this many words, reading the whole dictionary once is quicker than searching it for each.
FEW_WORDS = 2000
BREAKS = re.compile(r"[\x00-\x1f\x7f]+")
STATUSES = {status.value: status for status in Word.Status}


class Finding(TextChoices):
    NEW = "new", gettext_lazy("New")
    SUSPECT = "suspect", gettext_lazy("Not in the dictionary")
    PRESENT = "present", gettext_lazy("Already there")
    REFUSED = "refused", gettext_lazy("Refused")


class Candidate(NamedTuple):
    """`status` is empty unless the file gave one."""

    line: int
    spelling: str
    keys: str
    meaning: str
    article: str
    level: str
    status: str
    finding: Finding = Finding.NEW
    remark: str = ""


class Kept(NamedTuple):
    spelling: str
    meaning: str
    status: str


@dataclass(frozen=True)
class Preview:
    column: int
    candidates: list[Candidate]
    notes: list[str]

    def judged(self, *findings: Finding) -> list[Candidate]:
        return [candidate for candidate in self.candidates if candidate.finding in findings]

    @property
    def additions(self) -> list[Candidate]:
        return self.judged(Finding.NEW, Finding.SUSPECT)


def preview(
    table: Listing, language: Language, word_list: WordList | None, column: int | None = None
) -> Preview:
    """Raises `AmbiguousColumn` if no column is given and none stands out."""
    words = current_wordbook(language)
    if column is None:
        column = word_column(table, language, words.is_word)
    found = entries(table, column, language)
    judge = Judge(words, _kept(language, word_list), _dictionary(words, len(found)))
    return Preview(column, [judge.judge(entry) for entry in found], table.notes + _unknown_values(found))


def _kept(language: Language, word_list: WordList | None) -> dict[str, Kept]:
    if word_list and word_list.pk is None:
        return {}
    words = Word.objects.filter(language=language.code, word_list=word_list)
    return {keys: Kept(*values) for keys, *values in words.values_list("keys", *Kept._fields)}


def _dictionary(words: Wordbook, look_ups: int) -> Callable[[str], bool]:
    if look_ups <= FEW_WORDS:
        return words.is_word
    return {keys for length in POOL_LENGTHS for keys in words.words_of_length(length)}.__contains__


def _unknown_values(found: list[Entry]) -> list[str]:
    notes = []
    if {entry.level.lower() for entry in found} - {"", *LEVELS}:
        notes.append(_("A level other than easy, medium or hard is taken as medium."))
    if {entry.status.lower() for entry in found} - {"", *STATUSES}:
        notes.append(_("A status other than live, pending or retired is taken as pending."))
    return notes


class Judge:
    """Takes a file's entries in order, remembering which it has let through."""

    def __init__(self, words: Wordbook, kept: dict[str, Kept], is_word: Callable[[str], bool]) -> None:
        self.words, self.kept, self.is_word = words, kept, is_word
        self.passed: dict[str, Candidate] = {}

    def judge(self, entry: Entry) -> Candidate:
        candidate = _tidied(entry, self.words.language)
        if fault := _written_fault(entry, candidate, self.words.language) or self._clash(candidate):
            shown = BREAKS.sub("�", bare(entry.word))[:40]
            return candidate._replace(spelling=shown, finding=Finding.REFUSED, remark=fault)
        self.passed[candidate.keys] = candidate
        if kept := self.kept.get(candidate.keys):
            return _as_present(candidate, kept)
        return candidate if self.is_word(candidate.keys) else candidate._replace(finding=Finding.SUSPECT)

    def _clash(self, candidate: Candidate) -> str | None:
        if self.words.is_blocked(candidate.keys) and candidate.status != Word.Status.RETIRED:
            return _("This word is on a blocklist.")
        if twin := self.passed.get(candidate.keys):
            fault = _("It is typed with the same keys as “%(word)s” on line %(line)d.")
            return fault % {"word": twin.spelling, "line": twin.line}
        return None


def _tidied(entry: Entry, language: Language) -> Candidate:
    article, word = without_article(bare(entry.word), language)
    article = BREAKS.sub("", entry.article) or article
    status, level = entry.status.lower(), entry.level.lower()
    meaning = BREAKS.sub(" ", restore(entry.meaning[: 4 * LONGEST_MEANING])).strip()
    return Candidate(
        entry.line,
        # A row with a status comes from an export, where any capital is meant.
        word if status in STATUSES and not word.isupper() else _in_usual_case(word, article, language),
        language.fold(word),
        unicodedata.normalize("NFC", meaning),
        restore(article),
        level if level in LEVELS else Level.MEDIUM.value,
        status if not status or status in STATUSES else Word.Status.PENDING.value,
    )


def _in_usual_case(word: str, article: str, language: Language) -> str:
    """Lower case, but for nouns in a language that shows their article, as German does."""
    is_noun = language.articles and (article or word.istitle())
    return word[:1] + word[1:].lower() if is_noun and word[:1].isupper() else word.lower()


def _written_fault(entry: Entry, candidate: Candidate, language: Language) -> str | None:
    if entry.language in LANGUAGES and entry.language != language.code:
        return _("This word is in another language.")
    if not candidate.keys:
        return _("There is no word on this line.")
    if " " in candidate.keys:
        return _("This is more than one word.")
    if len(candidate.meaning) > LONGEST_MEANING:
        return _("The meaning is longer than %(most)d characters.") % {"most": LONGEST_MEANING}
    if len(candidate.article) > LONGEST_ARTICLE:
        return _("The article is longer than %(most)d characters.") % {"most": LONGEST_ARTICLE}
    return None if language.is_playable(candidate.keys) else spelling_fault(language, candidate.keys)


def _as_present(candidate: Candidate, kept: Kept) -> Candidate:
    """An import never changes a word that is there, so the remark says where the file differs."""
    is_respelt = kept.spelling.lower() != candidate.spelling.lower()
    stays = [
        kept.spelling if is_respelt else "",
        str(STATUSES[kept.status].label) if kept.status != (candidate.status or Word.Status.LIVE) else "",
        f"“{kept.meaning}”" if candidate.meaning not in ("", kept.meaning) else "",
    ]
    remark = (
        _("Stays as it is: %(values)s") % {"values": ", ".join(filter(None, stays))} if any(stays) else ""
    )
    spelling = candidate.spelling if is_respelt else kept.spelling
    return candidate._replace(spelling=spelling, finding=Finding.PRESENT, remark=remark)
