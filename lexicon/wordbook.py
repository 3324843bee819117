from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from lexicon.languages import Language, Level
from lexicon.languages.dictionary import dictionary_of
from lexicon.piles import Answer, Pile

VEIL = "•"

Accepts = Callable[[Answer], bool]


@dataclass(frozen=True, eq=False)
class Wordbook:
    """All that is known of a language's words at one moment. Every argument is keys."""

    language: Language
    answers: Mapping[str, Answer]
    never_answer: frozenset[str] = frozenset()
    never_shown: frozenset[str] = frozenset()
    added: frozenset[str] = frozenset()
    struck: frozenset[str] = frozenset()
    theme: Mapping[str, Answer] | None = None  # a list's entries by name, dealt in place of `answers`
    # The language in which the player reads meanings.
    reader: str = "en"
    requires_accents: bool = False
    requires_articles: bool = False
    _piles: dict[tuple[range, bool, Accepts | None], Pile] = field(default_factory=dict, init=False)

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
        words = self.language.words_in(text)
        return self.never_shown.isdisjoint(["".join(words), *words])

    def may_show_answer(self, answer: Answer) -> bool:
        return (
            self.may_show(answer.keys) if answer.spelling.isalpha() else self.may_show_text(answer.spelling)
        )

    def shown(self, keys: str) -> str:
        """For what was stored before a curator blocked it, and cannot simply be refused."""
        return keys if self.may_show(keys) else VEIL * len(keys)

    def shown_answer(self, answer: Answer) -> Answer:
        return answer if self.may_show_answer(answer) else Answer("", VEIL * len(answer.keys))

    def explained(self, answer: Answer) -> Answer:
        """With its meaning in the reader's language, if it has one."""
        return answer

    def anagrams(self, keys: str) -> list[str]:
        """What else these letters spell, of the words that may be shown."""
        listed = set(dictionary_of(self.language).anagrams(keys)) - self.struck
        own = self._own_anagrams.get("".join(sorted(keys)), [])
        return sorted(listed.union(own) - self.never_shown - {keys})

    def words_of_length(self, length: int) -> list[str]:
        """Every word of a length that may be shown."""
        listed = set(dictionary_of(self.language).of_length(length)) - self.struck
        own = {keys for keys in self._own_words if len(keys) == length}
        return sorted((listed | own) - self.never_shown)

    def answers_of_length(self, length: int, easy: bool = False) -> list[str]:
        """What a player must think possible: the public answers and the theme's, or the easy ones alone."""
        if easy:
            return [answer.keys for answer in self.pile(range(length, length + 1), easy).answers]
        themed = [keys for keys in self._theme_words if keys not in self.answers]
        return [keys for keys in (*self.answers, *themed) if len(keys) == length]

    def pile(self, lengths: range, easy: bool = False, accepts: Accepts | None = None) -> Pile:
        """The answers to deal from."""
        if (lengths, easy, accepts) not in self._piles:
            answers = (self.answers if self.theme is None else self.theme).values()
            self._piles[lengths, easy, accepts] = Pile(
                answer
                for answer in filter(accepts, answers)
                if len(answer.keys) in lengths and (answer.level == Level.EASY or not easy)
            )
        return self._piles[lengths, easy, accepts]

    def ruled_by(self, rulings: "Wordbook") -> "Wordbook":
        """These answers and their piles, with another's blocks and dictionary changes."""
        words = replace(rulings, answers=self.answers)
        words._piles.update(self._piles)
        return words

    def make_piles_of(self, earlier: "Wordbook") -> None:
        """Ahead of need, so that no move has to."""
        for kind in list(earlier._piles):
            self.pile(*kind)

    @cached_property
    def _theme_words(self) -> list[str]:
        return [each.keys for each in (self.theme or {}).values() if each.is_one_word and not each.is_twin]

    @property
    def _own_words(self) -> frozenset[str]:
        return self.added.union(self.answers, self._theme_words)

    @cached_property
    def _own_anagrams(self) -> dict[str, list[str]]:
        groups: dict[str, list[str]] = {}
        for keys in self._own_words:
            groups.setdefault("".join(sorted(keys)), []).append(keys)
        return groups
