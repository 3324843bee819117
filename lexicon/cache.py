"""Each worker's copy of the words, read again whenever a curator has changed any."""

from dataclasses import replace
from functools import lru_cache

from lexicon.languages import LANGUAGES, Language, Level
from lexicon.models import BlockedWord, DictionaryEdit, Edition, Word
from lexicon.piles import Answer
from lexicon.wordbook import Wordbook

_public: dict[str, tuple[str, Wordbook]] = {}


def current_wordbook(language: Language, list_id: int | None = None) -> Wordbook:
    stamp = Edition.current()
    held = _public.get(language.code)
    if held is None or held[0] != stamp:
        held = _public[language.code] = stamp, _read(language)
        _themed.cache_clear()
    return held[1] if list_id is None else _themed(held[1], list_id)


@lru_cache(maxsize=8 * len(LANGUAGES))
def _themed(public: Wordbook, list_id: int) -> Wordbook:
    return replace(public, theme=_live_answers(public, list_id))


def _read(language: Language) -> Wordbook:
    blocked = BlockedWord.objects.filter(language=language.code).values_list("keys", flat=True)
    edits = DictionaryEdit.objects.filter(language=language.code).values_list("keys", flat=True)
    rulings = Wordbook(
        language,
        answers={},
        never_answer=frozenset(blocked.filter(kind=BlockedWord.Kind.NEVER_ANSWER)),
        never_shown=frozenset(blocked.filter(kind=BlockedWord.Kind.NEVER_SHOWN)),
        added=frozenset(edits.filter(is_word=True)),
        struck=frozenset(edits.filter(is_word=False)),
    )
    return replace(rulings, answers=_live_answers(rulings, list_id=None))


def _live_answers(rulings: Wordbook, list_id: int | None) -> dict[str, Answer]:
    words = Word.objects.filter(language=rulings.language.code, word_list=list_id, status=Word.Status.LIVE)
    rows = words.order_by("keys").values_list("keys", "spelling", "meaning", "article", "level", "id")
    return {
        keys: Answer(keys, keys if spelling == keys else spelling, meaning, article, Level(level), id)
        for keys, spelling, meaning, article, level, id in rows.iterator()
        if not rulings.is_blocked(keys)
    }
