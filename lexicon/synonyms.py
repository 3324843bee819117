"""Finds the other words that a prompt could stand for."""

from collections.abc import Callable, Iterable, Iterator

from lexicon.languages import LANGUAGES
from lexicon.piles import Answer
from lexicon.rules.prompts import prompt_for
from lexicon.rules.recalling import Synonym
from lexicon.rules.senses import Sense, has_a_sense_of, senses_of
from lexicon.wordbook import Readings, Wordbook

# Two definitions are seldom worded alike, but their words are translated alike. In one language that may be
# chance: a French "avocat" is both a lawyer and an avocado.
AGREEING_LANGUAGES = 2


def synonyms_of(
    asked: Answer, keys: str, words: Wordbook, more: Callable[[str], Iterable[Answer]]
) -> Iterator[Synonym]:
    """Those typed with these keys: of the list, the public words and `more`, which may cost queries."""
    if any(words.language.keys_of(form.spelling) == keys for form in asked.accepted):
        return
    code, ours = asked.meaning_language, _all_senses(words.readings_of(asked))
    prompt = _senses(prompt_for(asked.spelling, asked.meaning), code)
    for other in (*words.entries_typed(keys), *more(keys)):
        readings = words.readings_of(other)
        theirs = _all_senses(readings)
        agreeing = sum(has_a_sense_of(theirs[each], ours[each]) for each in ours.keys() & theirs.keys())
        if has_a_sense_of(theirs.get(code, set()), prompt) or agreeing >= AGREEING_LANGUAGES:
            is_alike = _senses(readings.meanings.get(code, ""), code) == _senses(asked.meaning, code)
            forms = (form for form in other.accepted if words.language.keys_of(form.spelling) == keys)
            yield from (Synonym(form, is_alike) for form in forms)


def _all_senses(readings: Readings) -> dict[str, set[Sense]]:
    """By language, those of the clue and of the plain translation."""
    return {
        code: _senses(meaning, code) | _senses(readings.plain.get(code, ""), code)
        for code, meaning in readings.meanings.items()
    }


def _senses(meaning: str, code: str) -> set[Sense]:
    return senses_of(meaning, LANGUAGES[code].grammar.all if code in LANGUAGES else ())
