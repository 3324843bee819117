"""Judges entries one by one, as public words or as a list's. It asks no database."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from django.db.models import TextChoices
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from lexicon.importing.capitals import are_capitals_meant, in_usual_case
from lexicon.importing.columns import LEVELS, STATUSES
from lexicon.importing.entries import CONTROL, Entry
from lexicon.languages import LANGUAGES, POOL_LENGTHS, Level
from lexicon.languages.shipped import LONGEST_MEANING, LONGEST_NOTE
from lexicon.models import Word
from lexicon.models.spelt import entry_fault, spelling_fault
from lexicon.models.word import LONGEST_ARTICLE
from lexicon.wordbook import Wordbook

# Past this many words, reading the whole dictionary once is quicker than searching it for each.
FEW_WORDS = 2000
ELIDED = re.compile(r"\b\w+['’]")


class Finding(TextChoices):
    NEW = "new", gettext_lazy("New")
    SUSPECT = "suspect", gettext_lazy("Not in the dictionary")
    CHANGED = "changed", gettext_lazy("New meaning")
    PRESENT = "present", gettext_lazy("Already there")
    REFUSED = "refused", gettext_lazy("Refused")


class Candidate(NamedTuple):
    """`status` is empty unless the file gave one."""

    line: int
    spelling: str
    keys: str
    meaning: str
    article: str
    note: str
    level: str
    status: str
    finding: Finding = Finding.NEW
    remark: str = ""
    # The id of the word that is already there.
    kept: int | None = None


class PoolJudge:
    """For the public words, which are single words and differ in their keys."""

    def __init__(self, words: Wordbook, entries: list[Entry]) -> None:
        self.words, self.language, self.entries = words, words.language, entries
        self.is_word = _dictionary(words, len(entries))

    def candidates(self) -> list[Candidate]:
        """In the order of the entries. One that repeats an earlier one adds its meaning to that."""
        found: list[Candidate] = []
        places: dict[object, int] = {}
        for entry in self.entries:
            candidate = self._judged(entry)
            if candidate.finding != Finding.REFUSED:
                place = places.setdefault(self.name_of(candidate), len(found))
                if place < len(found):
                    if not (clash := self.clash(found[place], candidate)):
                        found[place] = _joined(found[place], candidate)
                        continue
                    candidate = candidate._replace(finding=Finding.REFUSED, remark=clash)
            found.append(candidate)
        return found

    def name_of(self, candidate: Candidate) -> object:
        return candidate.keys

    def clash(self, first: Candidate, second: Candidate) -> str | None:
        if first.spelling == second.spelling and second.meaning not in ("", first.meaning):
            return _meanings_fault(first, second)
        fault = _("It is typed with the same keys as “%(word)s” on line %(line)d.")
        return fault % {"word": first.spelling, "line": first.line}

    def spelt(self, entry: Entry) -> tuple[str, str]:
        """The spelling and the keys."""
        spelling = in_usual_case(
            entry._replace(spelling=entry.spelling.strip("¡!¿?.…")), self.language, False
        )
        return spelling, self.language.fold(spelling)

    def spelling_fault(self, candidate: Candidate) -> str | None:
        if " " in candidate.keys:
            return _("This is more than one word.")
        if not self.language.is_playable(candidate.keys):
            return spelling_fault(self.language, candidate.keys)
        return _blocked(candidate) if self.words.is_blocked(candidate.keys) else None

    def is_known(self, candidate: Candidate) -> bool:
        return self.is_word(candidate.keys)

    def notice(self, candidate: Candidate) -> str:
        return ""

    def _judged(self, entry: Entry) -> Candidate:
        status, level = entry.status.lower(), entry.level.lower()
        is_long = len(entry.note) > LONGEST_NOTE and not entry.is_exact
        candidate = Candidate(
            entry.line,
            *self.spelt(entry),
            entry.meaning,
            entry.article,
            entry.note[: LONGEST_NOTE - 1] + "…" if is_long else entry.note,
            level if level in LEVELS else Level.MEDIUM.value,
            status if not status or status in STATUSES else Word.Status.PENDING.value,
        )
        if fault := self._fault(entry, candidate):
            shown = CONTROL.sub("�", entry.spelling)
            return candidate._replace(spelling=shown, finding=Finding.REFUSED, remark=fault)
        is_suspect = entry.doubt or not self.is_known(candidate)
        remark = entry.doubt or self.notice(candidate)
        return candidate._replace(finding=Finding.SUSPECT if is_suspect else Finding.NEW, remark=remark)

    def _fault(self, entry: Entry, candidate: Candidate) -> str | None:
        if entry.language in LANGUAGES and entry.language != self.language.code:
            return _("This word is in another language.")
        if not candidate.keys:
            return _("There is no word on this line.")
        if len(candidate.meaning) > LONGEST_MEANING:
            return _("The meaning is longer than %(most)d characters.") % {"most": LONGEST_MEANING}
        if len(candidate.article) > LONGEST_ARTICLE:
            return _("The article is longer than %(most)d characters.") % {"most": LONGEST_ARTICLE}
        if len(candidate.note) > LONGEST_NOTE or CONTROL.search(candidate.note):
            return _("A note is plain text of up to %(most)d characters.") % {"most": LONGEST_NOTE}
        return self.spelling_fault(candidate)


class ListJudge(PoolJudge):
    """For a list, which takes phrases, and words that differ only in an accent or an article."""

    def __init__(self, words: Wordbook, entries: list[Entry]) -> None:
        super().__init__(words, entries)
        self.exact_lines = {entry.line for entry in entries if entry.is_exact}
        self.are_capitals_meant = are_capitals_meant(entries)
        self.lacks_meanings = sum(not entry.meaning for entry in entries) * 2 >= len(entries)

    def name_of(self, candidate: Candidate) -> object:
        is_case_meant = self.language.has_capital_nouns or candidate.line in self.exact_lines
        return candidate.spelling if is_case_meant else candidate.spelling.lower(), candidate.article

    def clash(self, first: Candidate, second: Candidate) -> str | None:
        return _meanings_fault(first, second)

    def spelt(self, entry: Entry) -> tuple[str, str]:
        spelling = in_usual_case(entry, self.language, self.are_capitals_meant)
        return spelling, self.language.keys_of(spelling)

    def spelling_fault(self, candidate: Candidate) -> str | None:
        if fault := entry_fault(self.language, candidate.spelling):
            return fault
        texts = [candidate.spelling, *filter(None, [candidate.article, candidate.note])]
        return None if all(map(self.words.may_show_text, texts)) else _blocked(candidate)

    def is_known(self, candidate: Candidate) -> bool:
        """The dictionary can say nothing of short or long words, or of the part before an apostrophe."""
        spelling = candidate.spelling
        words = [candidate.keys] if spelling.isalpha() else self.language.words_in(ELIDED.sub("", spelling))
        return all(self.is_word(keys) for keys in words if len(keys) in POOL_LENGTHS)

    def notice(self, candidate: Candidate) -> str:
        if candidate.keys in self.words.never_answer:
            return _("The public games avoid this word. In your list it will be played.")
        return "" if candidate.meaning or self.lacks_meanings else _("It has no meaning.")


def _dictionary(words: Wordbook, look_ups: int) -> Callable[[str], bool]:
    if look_ups <= FEW_WORDS:
        return words.is_word
    return {keys for length in POOL_LENGTHS for keys in words.words_of_length(length)}.__contains__


def _blocked(candidate: Candidate) -> str | None:
    return None if candidate.status == Word.Status.RETIRED else _("This word is on a blocklist.")


def _each_once(texts: Iterable[str]) -> str:
    return "; ".join(dict.fromkeys(part for text in texts for part in text.split("; ") if part))


def _meanings_fault(first: Candidate, second: Candidate) -> str | None:
    if len(_each_once([first.meaning, second.meaning])) <= LONGEST_MEANING:
        return None
    fault = _("Line %(line)d has this word too, and there is no room for both meanings.")
    return fault % {"line": first.line}


def _joined(first: Candidate, second: Candidate) -> Candidate:
    remark = _("Line %(line)d has this word too, so they are one entry.") % {"line": second.line}
    meaning = _each_once([first.meaning, second.meaning])
    is_settled = not first.remark or (meaning and not first.meaning)
    return first._replace(
        meaning=meaning, note=first.note or second.note, remark=remark if is_settled else first.remark
    )
