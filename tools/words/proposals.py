"""Ranks the words worth a review: candidates for answers, and frequent words that the filters dropped."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from lexicon.languages import Language
from tools.words.vocabulary import Lemma

CANDIDATE_DEPTH = 7000
# Quintet uses up five-key words fastest.
FIVE_KEY_DEPTH = 2000
REJECT_DEPTH = 2000
# Counted apart: these are mostly names, and would crowd out the rest.
UNKNOWN_DEPTH = 500
UNKNOWN = "not in the dictionary"


class Candidate(NamedTuple):
    word: str
    keys: int
    zipf: float
    article: str
    flag: str


class Reject(NamedTuple):
    word: str
    keys: int
    zipf: float
    article: str
    reason: str


@dataclass(frozen=True)
class Proposals:
    """The sets hold keys. A settled word is already an answer or on a blocklist."""

    language: Language
    lemmas: Mapping[str, Lemma]
    dictionary: set[str]
    settled: set[str]
    profane: set[str]
    zipf: Callable[[str], float]
    inflected_from: Callable[[str], str]

    def candidates(self) -> list[Candidate]:
        ranked = [(word, keys) for word, keys in self._ranked(self.lemmas) if not self._objection(word, keys)]
        five_keys = [(word, keys) for word, keys in ranked if len(keys) == 5]
        deep_enough = {*ranked[:CANDIDATE_DEPTH], *five_keys[:FIVE_KEY_DEPTH]}
        chosen = [pair for pair in ranked if pair in deep_enough]
        spellings = defaultdict(list)
        for word, keys in chosen:
            spellings[keys].append(word)
        return [self._candidate(word, keys, spellings[keys]) for word, keys in chosen]

    def rejects(self, forms: set[str], corpus: Iterable[str]) -> list[Reject]:
        """The corpus is case-folded and full of missing accents, so it only adds what the sources lack."""
        headwords = {word.lower() for word in self.lemmas}
        known = {word.casefold() for word in (*forms, *self.lemmas)}
        unknown = (
            word for word in corpus if word not in known and self.language.fold(word) not in self.dictionary
        )
        words = {*self.lemmas, *(form for form in forms if form.lower() not in headwords), *unknown}
        rejects: list[Reject] = []
        room = {True: UNKNOWN_DEPTH, False: REJECT_DEPTH}
        for word, keys in self._ranked(words):
            reason = self._objection(word, keys)
            if reason and room[reason == UNKNOWN] and not self._is_plain_inflection(word, keys):
                room[reason == UNKNOWN] -= 1
                article = self.lemmas.get(word, Lemma()).article
                rejects.append(Reject(word, len(keys), self.zipf(word), article, reason))
        return rejects

    def _ranked(self, words: Iterable[str]) -> list[tuple[str, str]]:
        seen = sorted((-zipf, word) for word in words if (zipf := self.zipf(word)))
        pairs = ((word, self.language.fold(word)) for _, word in seen)
        return [pair for pair in pairs if self.language.is_playable(pair[1]) and pair[1] not in self.settled]

    def _objection(self, word: str, keys: str) -> str:
        if keys not in self.dictionary:
            return UNKNOWN
        return self.lemmas[word].objection if word in self.lemmas else "not a headword"

    def _is_plain_inflection(self, word: str, keys: str) -> bool:
        return word not in self.lemmas and keys in self.dictionary and bool(self.inflected_from(word))

    def _candidate(self, word: str, keys: str, spellings: list[str]) -> Candidate:
        lemma = self.lemmas[word]
        flags = ["profane?"] if keys in self.profane else []
        flags += [f"same keys as {other}" for other in spellings if other != word]
        flags += [lemma.warning] if lemma.warning else []
        return Candidate(word, len(keys), self.zipf(word), lemma.article, "; ".join(flags))
