from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from types import MappingProxyType
from typing import NamedTuple, Self

from msgspec import structs

from lexicon.languages import LANGUAGES, Language
from lexicon.languages.dictionary import dictionary_of
from lexicon.languages.innocence import telling_senses, telling_words
from lexicon.piles import Answer, Pile
from lexicon.vocabulary import Vocabulary

VEIL = "•"

Accepts = Callable[[Answer], bool]


class Readings(NamedTuple):
    """What a word has for each reader, by their language."""

    meanings: Mapping[str, str] = MappingProxyType({})
    plain: Mapping[str, str] = MappingProxyType({})

    def packed(self) -> bytes:
        """In a fifth of the memory. No stored text holds a null."""
        texts = [each.get(code, "") for each in self for code in LANGUAGES]
        return "\0".join(texts).rstrip("\0").encode()

    @classmethod
    def unpacked(cls, packed: bytes) -> Self:
        texts = packed.decode().split("\0")
        halves = (zip(LANGUAGES, texts[start:], strict=False) for start in (0, len(LANGUAGES)))
        return cls(*({code: text for code, text in half if text} for half in halves))


def translated(answer: Answer, readings: Readings, reader: str) -> Answer:
    meaning, plain = readings.meanings.get(reader), readings.plain.get(reader, "")
    return (
        structs.replace(answer, meaning=meaning, translation=plain, meaning_language=reader)
        if meaning
        else answer
    )


@dataclass(frozen=True, eq=False)
class Wordbook:
    """All that is known of a language's words at one moment. Every argument is keys."""

    language: Language
    # The public words that games deal: single words, and one for any keys.
    answers: Mapping[str, Answer]
    never_answer: frozenset[str] = frozenset()
    never_shown: frozenset[str] = frozenset()
    added: frozenset[str] = frozenset()
    struck: frozenset[str] = frozenset()
    theme: Mapping[str, Answer] | None = None  # a list's entries by name, dealt in place of `answers`
    # Every live public word, answer or not.
    vocabulary: Vocabulary = field(default_factory=Vocabulary)
    # By id, the packed `Readings` of those of a list's own entries that have any.
    theme_readings: Mapping[int | None, bytes] = field(default_factory=dict)
    # The language in which the player reads meanings.
    reader: str = "en"
    _piles: dict[tuple[range, str, Accepts | None], Pile] = field(default_factory=dict)
    # Of the public words, by their sorted letters. Every reader's and every list's wordbook shares them.
    _anagrams: dict[str, list[str]] = field(default_factory=dict)
    _for_readers: dict[str, "Wordbook"] = field(default_factory=dict, init=False)

    def is_word(self, keys: str) -> bool:
        if keys in self.answers or keys in self.added or keys in (self.theme or ()):
            return True
        return keys not in self.struck and keys in dictionary_of(self.language)

    def is_blocked(self, keys: str) -> bool:
        return keys in self.never_answer or keys in self.never_shown

    def may_show(self, keys: str) -> bool:
        """The one check that a word passes before the site writes it to a player."""
        return keys not in self.never_shown

    def may_show_text(self, text: str) -> bool:
        """Of a phrase: as a whole, and each of its words."""
        return self.never_shown.isdisjoint([self.language.keys_of(text), *telling_words(self.language, text)])

    def may_show_meaning(self, meaning: str) -> bool:
        return all(map(self.may_show_text, telling_senses(self.language, meaning)))

    def may_show_answer(self, answer: Answer) -> bool:
        return (
            self.may_show(answer.keys) if answer.spelling.isalpha() else self.may_show_text(answer.spelling)
        )

    def allows(self, public: Answer, is_for_lessons_only: bool) -> bool:
        """Whether the blocklists let a public word be live. One that no game deals is no answer anyway."""
        return self.may_show_answer(public) and (is_for_lessons_only or public.keys not in self.never_answer)

    def shown(self, keys: str) -> str:
        """For what was stored before a curator blocked it, and cannot simply be refused."""
        return keys if self.may_show(keys) else VEIL * len(keys)

    def shown_answer(self, answer: Answer) -> Answer:
        return answer if self.may_show_answer(answer) else Answer("", VEIL * len(answer.keys))

    def _public_copy(self, answer: Answer) -> Answer | None:
        """A puzzle is the same for everyone, so to it a public word with other keys is another word."""
        own = self.vocabulary.with_id(answer.id) or self.answers.get(answer.keys)
        return own if own and own.id == answer.id and (own.keys == answer.keys or answer.card) else None

    def read_in(self, reader: str) -> "Wordbook":
        """The same words and piles, for someone who reads meanings in that language."""
        if reader not in self._for_readers:
            self._for_readers[reader] = replace(self, reader=reader)
        return self._for_readers[reader]

    def own_copy(self, answer: Answer) -> Answer | None:
        """The word as it is now, if this wordbook holds it."""
        own = self._theme_by_id.get(answer.id) or self._public_copy(answer)
        return structs.replace(own, card=answer.card) if own and answer.card else own

    def explained(self, answer: Answer) -> Answer:
        """With its meaning and translation in the reader's language, if it has them."""
        own = self.own_copy(answer)
        if own is None or own.meaning_language == self.reader:
            return own or answer
        return translated(own, self._unpacked(own), self.reader)

    def readings_of(self, answer: Answer) -> Readings:
        """In every language, its own too."""
        own = self.own_copy(answer) or answer
        meanings, plain = self._unpacked(own)
        code = own.meaning_language
        return Readings({code: own.meaning, **meanings}, {code: own.translation, **plain})

    def entries_typed(self, keys: str) -> list[Answer]:
        """The list's entries that have a form with these keys, and the public words."""
        return self._theme_by_form.get(keys, []) + self.vocabulary.with_keys(keys)

    def anagrams(self, keys: str) -> list[str]:
        """What else these letters spell, of the words that may be shown."""
        listed = set(dictionary_of(self.language).anagrams(keys)) - self.struck
        if not self._anagrams:
            self._anagrams.update(_by_letters(self.added.union(self.answers)))
        own = (groups.get("".join(sorted(keys)), []) for groups in (self._anagrams, self._theme_anagrams))
        return sorted(listed.union(*own) - self.never_shown - {keys})

    def words_of_length(self, length: int) -> list[str]:
        """Every word of a length that may be shown."""
        listed = set(dictionary_of(self.language).of_length(length)) - self.struck
        own = {keys for keys in self._own_words if len(keys) == length}
        return sorted((listed | own) - self.never_shown)

    def answers_of_length(self, length: int, level: str = "") -> list[str]:
        """What a player must think possible: the public answers and the theme's, or one level's alone."""
        if level:
            return [answer.keys for answer in self.pile(range(length, length + 1), level).answers]
        themed = [keys for keys in self._theme_words if keys not in self.answers]
        return [keys for keys in (*self.answers, *themed) if len(keys) == length]

    def pile(self, lengths: range, level: str = "", accepts: Accepts | None = None) -> Pile:
        """The answers to deal from. A level is `easy` or a grade."""
        kind = lengths, level, accepts
        if kind not in self._piles:
            answers = (self.answers if self.theme is None else self.theme).values()
            fitting = (
                each
                for each in answers
                if len(each.keys) in lengths and level in ("", each.level, each.grade)
            )
            self._piles[kind] = Pile(filter(accepts, fitting))
        return self._piles[kind]

    def _unpacked(self, answer: Answer) -> Readings:
        return Readings.unpacked(
            self.theme_readings.get(answer.id) or self.vocabulary.packed_readings(answer.id)
        )

    @cached_property
    def _theme_by_id(self) -> dict[int | None, Answer]:
        return {each.id: each for each in (self.theme or {}).values() if each.id}

    @cached_property
    def _theme_by_form(self) -> dict[str, list[Answer]]:
        entries: dict[str, list[Answer]] = {}
        for entry in (self.theme or {}).values():
            for form in entry.accepted:
                entries.setdefault(self.language.keys_of(form.spelling), []).append(entry)
        return entries

    @cached_property
    def _theme_words(self) -> list[str]:
        return [each.keys for each in (self.theme or {}).values() if each.is_one_word and not each.is_twin]

    @property
    def _own_words(self) -> frozenset[str]:
        return self.added.union(self.answers, self._theme_words)

    @cached_property
    def _theme_anagrams(self) -> dict[str, list[str]]:
        return _by_letters(self._theme_words)


def _by_letters(words: Iterable[str]) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for keys in words:
        groups.setdefault("".join(sorted(keys)), []).append(keys)
    return groups
