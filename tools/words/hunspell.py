"""Expands a Hunspell dictionary into the forms short enough to play."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator
from copy import copy
from dataclasses import dataclass
from typing import Self

from lexicon.languages import POOL_LENGTHS
from tools.words.inputs import debian_path

LONGEST = POOL_LENGTHS[-1]


@dataclass(frozen=True)
class Stem:
    stem: str
    flags: frozenset[str]
    tags: str


@dataclass(frozen=True)
class Affix:
    rule: str  # as in the file, with single spaces: "SFX S y ies y"
    added: str
    condition: re.Pattern[str]
    combines: bool
    next_flags: frozenset[str]


# By flag, then by the letters that the affix strips.
Affixes = dict[str, dict[str, list[Affix]]]


class Hunspell:
    def __init__(self, aff: str, dic: str) -> None:
        lines = [fields for line in aff.splitlines() if len(fields := line.split()) > 1]
        options = {fields[0]: fields[1] for fields in lines}
        self._flag_width = 2 if options.get("FLAG") == "long" else 1
        self._needs_affix = options.get("NEEDAFFIX")
        self._forbidden = options.get("FORBIDDENWORD")
        self._prefixes = self._affixes(lines, "PFX", "^{}")
        self._suffixes = self._affixes(lines, "SFX", "{}$")
        heads = [(_head(line), line) for line in dic.splitlines()[1:]]
        self.entries = [self._entry(line) for head, line in heads if is_plain(head)]
        self.names = {head for head, _ in heads if head.istitle()}

    @classmethod
    def installed(cls, package: str, name: str) -> Self:
        paths = (debian_path(package, f"/usr/share/hunspell/{name}.{kind}") for kind in ("aff", "dic"))
        return cls(*(path.read_text(encoding="utf-8-sig") for path in paths))

    def without_rules(self, unwanted: re.Pattern[str]) -> Self:
        """The same entries, less the affix rules that match from their start."""
        fewer = copy(self)
        fewer._prefixes = _without(self._prefixes, unwanted)
        fewer._suffixes = _without(self._suffixes, unwanted)
        return fewer

    def entries_but(self, stems: Container[str]) -> list[Stem]:
        return [entry for entry in self.entries if entry.stem not in stems]

    def forms(self, entries: list[Stem]) -> set[str]:
        forms = {form for entry in entries for form in self._expand(entry)}
        forbidden = {entry.stem for entry in self.entries if self._forbidden in entry.flags}
        return {form for form in forms - forbidden if len(form) <= LONGEST}

    def _expand(self, entry: Stem) -> Iterator[str]:
        flags = entry.flags
        if self._forbidden in flags:
            return
        if self._needs_affix not in flags:
            yield entry.stem
        yield from (
            form
            for form, prefix in self._prefixed(entry.stem, flags)
            if self._needs_affix not in prefix.next_flags
        )
        for form, suffix in self._suffixed(entry.stem, flags):
            twice = [again for again, _ in self._suffixed(form, suffix.next_flags)]
            for word in twice if self._needs_affix in suffix.next_flags else [form, *twice]:
                yield word
                if suffix.combines:
                    prefixed = self._prefixed(word, flags | suffix.next_flags)
                    yield from (both for both, prefix in prefixed if prefix.combines)

    def _suffixed(self, word: str, flags: frozenset[str]) -> Iterator[tuple[str, Affix]]:
        for flag in flags & self._suffixes.keys():
            for kept in range(min(len(word), LONGEST) + 1):
                for suffix in self._suffixes[flag].get(word[kept:], ()):
                    if kept + len(suffix.added) <= LONGEST and suffix.condition.search(word):
                        yield word[:kept] + suffix.added, suffix

    def _prefixed(self, word: str, flags: frozenset[str]) -> Iterator[tuple[str, Affix]]:
        for flag in flags & self._prefixes.keys():
            for stripped, prefixes in self._prefixes[flag].items():
                for prefix in prefixes:
                    if word.startswith(stripped) and prefix.condition.search(word):
                        yield prefix.added + word[len(stripped) :], prefix

    def _affixes(self, lines: list[list[str]], kind: str, anchored: str) -> Affixes:
        affixes: Affixes = defaultdict(lambda: defaultdict(list))
        combines: dict[str, bool] = {}
        for _, flag, *rule in (fields for fields in lines if fields[0] == kind):
            if flag not in combines:
                combines[flag] = rule[0] == "Y"
                continue
            stripped, addition, condition = [*rule, "."][:3]
            added, _, next_flags = addition.partition("/")
            # This leaves out elisions (l'eau) and pronouns joined by a hyphen (dá-me).
            if added == "0" or is_plain(added):
                pattern = re.compile(anchored.format(condition.replace("-", r"\-")))
                text = f"{kind} {flag} {stripped} {added} {condition}"
                affix = Affix(text, added.strip("0"), pattern, combines[flag], self._flags(next_flags))
                affixes[flag][stripped.strip("0")].append(affix)
        return affixes

    def _entry(self, line: str) -> Stem:
        word, *tags = line.split()
        stem, _, flags = word.partition("/")
        return Stem(stem, self._flags(flags), " ".join(tags))

    def _flags(self, text: str) -> frozenset[str]:
        return frozenset(text[at : at + self._flag_width] for at in range(0, len(text), self._flag_width))


def is_plain(word: str) -> bool:
    """Only small letters: not a name, an acronym or a phrase."""
    return word.isalpha() and word.islower()


def _without(affixes: Affixes, unwanted: re.Pattern[str]) -> Affixes:
    return {
        flag: {
            stripped: [affix for affix in group if not unwanted.match(affix.rule)]
            for stripped, group in groups.items()
        }
        for flag, groups in affixes.items()
    }


def _head(line: str) -> str:
    return re.split(r"[/\t]| \w\w:", line, maxsplit=1)[0].strip()
