"""Recall: type the word that a meaning stands for."""

import re
from dataclasses import dataclass, replace
from itertools import islice
from random import Random

from games.backends.base import Backend, Outcome, Status, Step, Table
from games.backends.notices import UNKNOWN_MOVE, NeverShown, Notice, Refusal, capitals, gettext_noop
from games.backends.praise import GOT_IT, Cheer, Praise
from games.backends.shapes import Place, laid_out, places_across, shape_of, spelt_letters
from lexicon.languages import ENTRY_LENGTHS
from lexicon.piles import Answer
from lexicon.rules import Mark, best_marks, mark_guess
from lexicon.rules.folding import legible
from lexicon.rules.marks import Marks
from lexicon.rules.prompts import has_prompt, prompt_for
from lexicon.wordbook import Wordbook

TRIES = 2
# Where an article of one word or two may end: before a space, or after an apostrophe.
AFTER_ARTICLE = re.compile(r"(?<=\w)(?=\s)|(?<=\w['’])")
WITH_ENDING = re.compile(r"(\w{2,})(?:\(|[/.·](?=e$))(\w)\)?")


@dataclass(frozen=True)
class Attempt:
    letters: str
    article: str = ""


@dataclass(frozen=True)
class Flashcard:
    answer: str
    # What must be typed: the keys, or the accented letters if the list requires them.
    wanted: str
    spelt: str
    shape: str
    meaning: str
    prompt: str
    prompt_language: str
    # Empty unless the list requires it.
    article: str = ""
    chosen_article: str = ""
    attempts: tuple[Attempt, ...] = ()
    places_given: tuple[int, ...] = ()
    status: Status = Status.PLAYING
    other_word: str = ""

    @property
    def places_to_give(self) -> list[int]:
        """What a hint could still tell."""
        return [
            place
            for place, letter in enumerate(self.wanted)
            if place not in self.places_given and all(each.letters[place] != letter for each in self.attempts)
        ]


@dataclass(frozen=True)
class RowView:
    parts: list[list[Place[tuple[str, Mark]]]]
    article: str
    article_is_right: bool

    @property
    def clue(self) -> tuple[str, Marks]:
        tiles = [place.slot for part in self.parts for place in part if place.slot]
        return "".join(letter for letter, _ in tiles), tuple(mark for _, mark in tiles)


@dataclass(frozen=True)
class FlashcardView:
    prompt: str
    prompt_language: str
    length: int
    across: int
    rows: list[RowView]
    # Each holds the letter that a hint gave, if any.
    slots: list[list[Place[str]]]
    # By place, counted from 1.
    given: dict[int, str]
    last_given: tuple[int, str] | None
    hint_is_spent: bool
    keys: dict[str, Mark]
    accents: list[tuple[str, Mark | None, bool]]
    articles: list[str]
    chosen_article: str

    @property
    def clues(self) -> list[tuple[str, Marks]]:
        return [row.clue for row in self.rows]


class Recall(Backend[Flashcard]):
    slug = "recall"
    title = gettext_noop("Recall")
    tagline = gettext_noop("See the meaning, and type the word.")
    state_type = Flashcard
    lengths = ENTRY_LENGTHS
    typed_verbs = ("guess",)
    repeats_missed = True
    scored_by_run = True
    daily_words = 10
    tries_name = gettext_noop("Tries")
    tries = range(1, TRIES + 1)
    praises = (GOT_IT, Praise(gettext_noop("Right first time!"), Cheer.BIG))
    score_name = gettext_noop("At the first try")

    def accepts(self, answer: Answer) -> bool:
        return has_prompt(answer.spelling, answer.meaning)

    def scores(self, outcome: Outcome) -> bool:
        return outcome.tries == 1 and not outcome.hints

    def start(self, answer: Answer, table: Table, rng: Random) -> Flashcard:
        words = table.words
        return Flashcard(
            answer.keys,
            _letters(answer.spelling, words),
            spelt_letters(answer, words.language),
            shape_of(answer, words.language),
            answer.meaning,
            prompt_for(answer.spelling, answer.meaning),
            answer.meaning_language,
            answer.article if words.requires_articles else "",
        )

    def corrected(self, state: Flashcard, answer: Answer, table: Table) -> Flashcard:
        progress = ("chosen_article", "attempts", "places_given", "status", "other_word")
        return replace(
            self.start(answer, table, Random()), **{name: getattr(state, name) for name in progress}
        )

    def move_written(self, text: str, table: Table) -> str:
        """The spaces stay, since one parts the article from the word."""
        return f"guess:{legible(text)}"

    def apply(self, state: Flashcard, move: str, table: Table, rng: Random) -> Step[Flashcard]:
        match move.split(":", 1):
            case ["guess", text]:
                return _try(state, _attempt(state, text, table), table.words)
            case ["article", article] if article in _articles(state, table.words):
                return Step(replace(state, chosen_article=article))
            case ["hint"]:
                if len(state.places_to_give) < 2:
                    raise Refusal(gettext_noop("A hint never gives the last letter."))
                return Step(replace(state, places_given=(*state.places_given, state.places_to_give[0])))
            case ["skip"]:
                return Step(replace(state, status=Status.LOST))
        raise Refusal(UNKNOWN_MOVE)

    def status(self, state: Flashcard) -> Status:
        return state.status

    def outcome(self, state: Flashcard) -> Outcome:
        tries, hints = len(state.attempts), len(state.places_given)
        mark = Mark.GREY if state.status != Status.WON else Mark.AMBER if hints or tries > 1 else Mark.GREEN
        return Outcome(tries, hints, ((mark,),), state.other_word)

    def view(self, state: Flashcard, table: Table) -> FlashcardView:
        words = table.words
        keys = best_marks((each.letters, mark_guess(each.letters, state.wanted)) for each in state.attempts)
        given = [letter if place in state.places_given else "" for place, letter in enumerate(state.wanted)]
        accents = words.language.accents if words.requires_accents else ""
        return FlashcardView(
            prompt=state.prompt,
            prompt_language=state.prompt_language,
            length=len(state.wanted),
            across=places_across(state.shape),
            rows=[_row(state, attempt, words) for attempt in state.attempts],
            slots=laid_out(state.shape, given),
            given={place + 1: given[place] for place in state.places_given},
            last_given=next(((place + 1, given[place]) for place in reversed(state.places_given)), None),
            hint_is_spent=len(state.places_to_give) < 2,
            keys=keys,
            accents=[(letter, keys.get(letter), True) for letter in accents],
            articles=_articles(state, words),
            chosen_article=state.chosen_article,
        )


def _letters(text: str, words: Wordbook) -> str:
    return words.language.letters_of(text) if words.requires_accents else words.language.keys_of(text)


def _forms(article: str) -> list[str]:
    """`el/la` is either, and so are `un(e)`, `un/e` and `un·e`."""
    article = article.lower().replace("’", "'")
    both = WITH_ENDING.fullmatch(article)
    return [both[1], both[1] + both[2]] if both else article.split("/")


def _articles(card: Flashcard, words: Wordbook) -> list[str]:
    """All those of its kind, so that the choice gives nothing away and only one of them is right."""
    if not card.article:
        return []
    kinds = words.language.indefinite_articles
    if own := next((kind for kind in kinds if _forms(card.article)[0] in kind), None):
        return list(own)
    listed = {form for each in (words.theme or {}).values() for form in _forms(each.article) if form}
    return list(dict.fromkeys([*words.language.first_articles, *sorted(listed.difference(*kinds))]))


def _attempt(card: Flashcard, text: str, table: Table) -> Attempt:
    """In a text field the article may be typed too, whether or not it is required."""
    words, article = table.words, card.chosen_article
    for end in islice(AFTER_ARTICLE.finditer(text), 2):
        if len(_letters(text[end.start() :], words)) == len(card.wanted):
            article, text = _forms(" ".join(text[: end.start()].split()))[0], text[end.start() :]
            break
    keys = table.keys_of(words.language.keys_of(text))
    if not words.may_show_text(f"{article} {text}"):
        raise NeverShown
    if len(keys) != len(card.wanted):
        raise Refusal(gettext_noop("This one has %(count)d letters."), count=len(card.wanted))
    if card.article and article not in _articles(card, words):
        raise Refusal(gettext_noop("Choose its article first."))
    return Attempt(_letters(text, words), article if card.article else "")


def _try(card: Flashcard, attempt: Attempt, words: Wordbook) -> Step[Flashcard]:
    card = replace(card, attempts=(*card.attempts, attempt))
    if attempt.letters == card.wanted and attempt.article in _forms(card.article):
        return Step(replace(card, status=Status.WON))
    if other := _synonym(card, attempt, words):
        notice = Notice(gettext_noop("%(word)s means the same."), {"word": capitals(attempt.letters)})
        return Step(replace(card, status=Status.WON, other_word=other.keys), notice)
    return Step(replace(card, status=Status.LOST) if len(card.attempts) == TRIES else card)


def _synonym(card: Flashcard, attempt: Attempt, words: Wordbook) -> Answer | None:
    other = (words.answers if words.theme is None else words.theme).get(words.language.fold(attempt.letters))
    if other is None or other.keys == card.answer or _letters(other.spelling, words) != attempt.letters:
        return None
    has_its_article = not (card.article and other.article) or attempt.article in _forms(other.article)
    return (
        other if has_its_article and words.explained(other).meaning.lower() == card.meaning.lower() else None
    )


def _row(card: Flashcard, attempt: Attempt, words: Wordbook) -> RowView:
    is_winner = card.status == Status.WON and attempt == card.attempts[-1]
    marks = mark_guess(attempt.letters, attempt.letters if is_winner else card.wanted)
    # Accents that were forgiven are shown.
    letters = card.spelt if is_winner and not card.other_word else attempt.letters
    keys = words.language.fold(letters)
    tiles = zip(letters if words.may_show(keys) else words.shown(keys), marks, strict=True)
    return RowView(
        laid_out(card.shape, tiles), attempt.article, is_winner or attempt.article in _forms(card.article)
    )
