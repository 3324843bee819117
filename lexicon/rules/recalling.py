"""Judges what a learner gives for a meaning. Only a wrong answer costs a try."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import permutations
from typing import NamedTuple

from lexicon.rules.articles import Articles
from lexicon.rules.forms import Form


class Ruling(Enum):
    RIGHT = auto()
    # Another word, which neither the meaning nor the number of letters tells from the one asked for.
    AS_GOOD = auto()
    WRONG = auto()
    # The rest cost nothing.
    FITS_TOO = auto()
    OTHER_GENDER = auto()
    DISAGREES = auto()
    LACKS_ARTICLE = auto()
    WRONG_LENGTH = auto()


class Judgement(NamedTuple):
    ruling: Ruling
    article: str
    letters: str
    # What those letters spell, if that is the entry or shares a sense with it.
    spelling: str = ""


class Synonym(NamedTuple):
    form: Form
    has_same_meaning: bool


@dataclass(frozen=True)
class Judge:
    # The entry's own form comes first.
    forms: Sequence[Form]
    articles: Articles
    # What must be typed for a spelling: its keys, or its accented letters where those are required.
    letters_of: Callable[[str], str]
    # The other words with these letters that share a sense with the prompt.
    synonyms: Callable[[str], Iterable[Synonym]]
    is_word: Callable[[str], bool]
    requires_article: bool = False
    gender: str = ""
    # Pairs of a masculine and a feminine ending.
    gender_endings: Sequence[Sequence[str]] = ()

    @property
    def articles_offered(self) -> list[str]:
        """All those of the entry's kind, so that the choice gives nothing away."""
        own = [article for form in self.forms for article in form.articles]
        if not (self.requires_article and self.forms[0].article):
            return []
        return list(dict.fromkeys(each for article in own for each in self.articles.kind_of(article)))

    def judge(self, text: str, chosen_article: str = "") -> Judgement:
        whole = self._judged(chosen_article, text)
        parted = [(self._judged(article, rest), is_apart) for article, rest, is_apart in self._partings(text)]
        # "apart" is no way to write "a part".
        meant = [each for each, is_apart in parted if is_apart or not self.is_word(whole.letters)]
        # But a word's own article was taught with it, and the screen has no space bar: "a casa".
        meant += [each for each, _ in parted if any(each.article in form.articles for form in self.forms)]
        known = (each for each in (whole, *meant) if each.spelling)
        if found := next(known, None):
            return found
        apart = [each for each, is_apart in parted if is_apart]
        # "un poca" is a try at "un poco".
        return apart[0] if apart and not self._opens_with(apart[0].article) else whole

    def suits(self, article: str, letters: str) -> bool:
        """Whether it is the article of the form with these letters, or if there is none, of the entry."""
        return any(article in form.articles for form in self._spelt(letters) or self.forms[:1])

    def _spelt(self, letters: str) -> list[Form]:
        return [form for form in self.forms if self.letters_of(form.spelling) == letters]

    def _partings(self, text: str) -> Iterator[tuple[str, str, bool]]:
        """Each article that the text begins with, the rest, and whether a space or apostrophe parts them."""
        text = " ".join(text.lower().replace("’", "'").replace("'", "' ").split())
        letters = self.letters_of(text)
        own = (article for form in self.forms for article in form.articles)
        for article in sorted({*self.articles.all, *own}, key=lambda each: (-len(each), each)):
            lead = self.letters_of(article)
            if letters.startswith(lead) and letters != lead:
                yield article, letters.removeprefix(lead), text.startswith(f"{article} ")

    def _opens_with(self, article: str) -> bool:
        return self.forms[0].spelling.lower().replace("'", "' ").startswith(f"{article} ")

    def _judged(self, article: str, text: str) -> Judgement:
        letters = self.letters_of(text)
        has_its_length = len(letters) == len(self.letters_of(self.forms[0].spelling))
        if own := self._spelt(letters):
            return Judgement(self._by_article(article, own, self.gender), article, letters, own[0].spelling)
        if synonyms := list(self.synonyms(letters)):
            alike = [each.form for each in synonyms if each.has_same_meaning and has_its_length]
            is_as_good = alike and self._by_article(article, alike) == Ruling.RIGHT
            ruling = Ruling.AS_GOOD if is_as_good else Ruling.FITS_TOO
            return Judgement(ruling, article, letters, synonyms[0].form.spelling)
        if self._is_other_gender(letters):
            return Judgement(Ruling.OTHER_GENDER, article, letters, letters)
        if not has_its_length:
            return Judgement(Ruling.WRONG_LENGTH, article, letters)
        is_lacking = self.articles_offered and article not in self.articles_offered
        return Judgement(Ruling.LACKS_ARTICLE if is_lacking else Ruling.WRONG, article, letters)

    def _is_other_gender(self, letters: str) -> bool:
        """Only by its looks, so it is not called right: `gata` is to `gato`, but not `puerta` to `puerto`."""
        wanted = self.letters_of(self.forms[0].spelling)
        swaps = (pair for ends in self.gender_endings for pair in permutations(ends))
        others = (wanted.removesuffix(old) + new for old, new in swaps if wanted.endswith(old))
        return letters in others and self.is_word(letters)

    def _by_article(self, article: str, forms: Sequence[Form], gender: str = "") -> Ruling:
        """The letters are those of these forms."""
        own = [each for form in forms for each in form.articles]
        if self.articles_offered and article not in self.articles_offered:
            return Ruling.LACKS_ARTICLE
        if not (article and own) or any(self.articles.agree(article, each, gender) for each in own):
            return Ruling.RIGHT
        return Ruling.WRONG if self.articles_offered else Ruling.DISAGREES
