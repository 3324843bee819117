"""Finds the other words that a prompt could stand for."""

from collections.abc import Callable, Iterable, Iterator

from lexicon.languages import LANGUAGES
from lexicon.piles import Answer
from lexicon.rules.prompts import prompt_for
from lexicon.rules.recalling import Synonym
from lexicon.rules.senses import Sense, has_a_sense_of, senses_of
from lexicon.wordbook import Wordbook

# Two definitions are seldom worded alike, but their words are translated alike. In one language that may be
# chance: a French "avocat" is both a lawyer and an avocado.
AGREEING_LANGUAGES = 2


def synonyms_of(
    asked: Answer, keys: str, words: Wordbook, more: Callable[[str], Iterable[Answer]]
) -> Iterator[Synonym]:
    """Those typed with these keys: of the list, the public words and `more`, which may cost queries."""
    if any(words.language.keys_of(form.spelling) == keys for form in asked.accepted):
        return
    code, meanings = asked.meaning_language, words.meanings_of(asked)
    prompt = _senses(prompt_for(asked.spelling, asked.meaning), code)
    for other in (*words.entries_typed(keys), *more(keys)):
        theirs = words.meanings_of(other)
        senses = _senses(theirs.get(code, ""), code)
        agreeing = sum(
            has_a_sense_of(_senses(theirs[each], each), _senses(meanings[each], each))
            for each in meanings.keys() & theirs.keys()
        )
        if has_a_sense_of(senses, prompt) or agreeing >= AGREEING_LANGUAGES:
            forms = (form for form in other.accepted if words.language.keys_of(form.spelling) == keys)
            yield from (Synonym(form, senses == _senses(asked.meaning, code)) for form in forms)


def _senses(meaning: str, code: str) -> set[Sense]:
    return senses_of(meaning, LANGUAGES[code].grammar.all if code in LANGUAGES else ())
