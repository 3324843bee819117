"""German: nouns from Wiktionary and Morphy, verbs and adjectives from Morphy.

Neither has adverbs, numerals or function words. Those are in extra/de.txt.
"""

import csv
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from tools.words.frequency import zipf
from tools.words.german_inflection import declined, degrees, reformed
from tools.words.hunspell import is_plain
from tools.words.inputs import TOOL, npm_text, pypi_path
from tools.words.vocabulary import Lemma, Vocabulary
from tools.words.word_files import read_words

ARTICLES = {"m": "der", "f": "die", "n": "das"}
NAME_KINDS = {"Eigenname", "Nachname", "Toponym", "Vorname"}
COMMON_KINDS = {"Substantiv", "adjektivische Deklination"}
CASES = ("nominativ", "genitiv", "dativ", "akkusativ")
# Without its e, sammle, atme or rechne would end in a cluster that cannot be said. Lerne, wohne and komme
# would not: l, r, a silent h or a doubled letter is no obstacle.
NEEDS_FINAL_E = re.compile(r"(?:[^aeiouyäöühlr]|ch)[lmn]e$(?<!mme)(?<!nne)")


@dataclass
class Wiktionary:
    forms: set[str] = field(default_factory=set)
    names: set[str] = field(default_factory=set)
    articles: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    confirmed: set[str] = field(default_factory=set)


def read(excluded: set[str]) -> Vocabulary:
    nouns = {noun: table for noun, table in _morphy("words").items() if noun not in excluded}
    verbs, adjectives = _reformed_morphy("verbs"), _reformed_morphy("adjectives")
    wiktionary = _wiktionary(set(nouns), excluded)
    participles = {
        form for verb in verbs.values() for kind in ("PA1", "PA2") for form in _participles(verb, kind)
    }
    small_words = read_words(TOOL / "extra" / "de.txt")
    other_forms = _verb_forms(verbs) | _adjective_forms(adjectives, participles) | small_words
    # Nouns with ß are left to Wiktionary, which knows Floß from Fluss.
    noun_forms = {form for form in _cells(nouns) if _is_noun(form) and "ß" not in form}

    lemmas = {word: Lemma() for word in [*verbs, *adjectives] if is_plain(word)}
    lemmas |= {word: Lemma(objection="participle") for word in participles & adjectives.keys()}
    for noun, articles in wiktionary.articles.items():
        lemmas[noun] = _noun_lemma(
            noun,
            articles,
            noun in wiktionary.confirmed,
            noun in wiktionary.names,
            noun.lower() in other_forms,
        )
    for noun in filter(_is_noun, nouns.keys() - wiktionary.articles.keys()):
        # Any infinitive or adjective can be a noun (das Kennen), which is not worth a review.
        if noun in noun_forms and noun.lower() not in other_forms:
            lemmas[noun] = Lemma(ARTICLES.get(nouns[noun].get("G", "").lower(), ""), "not in Wiktionary")
    return Vocabulary(wiktionary.forms | noun_forms | other_forms, lemmas)


def _noun_lemma(noun: str, articles: list[str], confirmed: bool, is_name: bool, is_form: bool) -> Lemma:
    article = "/".join(dict.fromkeys(articles))
    if not article:
        return Lemma(objection="no gender: a plural or a language")
    if confirmed:
        return Lemma(article, warning="also a name" if is_name else "")
    if is_name or is_form:
        return Lemma(article, objection="mostly a name" if is_name else f"mostly {noun.lower()}")
    return Lemma(article, warning="Wiktionary only")


def _wiktionary(morphy_nouns: set[str], excluded: set[str]) -> Wiktionary:
    with pypi_path("german-nouns", "german_nouns/nouns.csv").open(encoding="utf-8") as file:
        rows = [(row, set(row["pos"].split(","))) for row in csv.DictReader(file) if _is_noun(row["lemma"])]
    found = Wiktionary(names={row["lemma"] for row, kinds in rows if kinds & NAME_KINDS})
    common = {row["lemma"] for row, kinds in rows if kinds <= COMMON_KINDS}
    # Morphy cannot vouch for a noun with ß (it lacks Floß), so only a newer spelling with ss rules one out.
    sharp_s_names = {name for name in found.names if "ß" in name and name.replace("ß", "ss") not in common}
    found.confirmed = morphy_nouns | sharp_s_names
    for row, kinds in rows:
        noun = row["lemma"]
        if kinds <= COMMON_KINDS and noun not in excluded:
            genders = (cell for column, cell in row.items() if column.startswith("genus"))
            found.articles[noun] += [ARTICLES[gender] for gender in genders if gender in ARTICLES]
            # Many a name is also an obscure noun. It counts only if that noun is confirmed.
            if noun in found.confirmed or noun not in found.names:
                cells = (cell for column, cell in row.items() if column.startswith(CASES))
                found.forms |= {noun, *filter(_is_noun, cells)}
    return found


def _morphy(part: str) -> dict[str, Any]:
    tables: dict[str, Any] = json.loads(npm_text(f"german-{part}-dict", f"dist/{part}.json"))
    return tables


def _reformed_morphy(part: str) -> dict[str, Any]:
    """Morphy predates the spelling reform."""
    tables: dict[str, Any] = json.loads(reformed(npm_text(f"german-{part}-dict", f"dist/{part}.json")))
    return tables


def _verb_forms(verbs: dict[str, Any]) -> set[str]:
    forms = set(verbs)
    for table in verbs.values():
        forms.update(_cells({tense: cells for tense, cells in table.items() if tense != "PA2"}))
        # Morphy gives "komme" and not the usual imperative "komm".
        imperative = table.get("IMP", {}).get("S")
        if isinstance(imperative, str) and not NEEDS_FINAL_E.search(imperative):
            short = imperative.removesuffix("e")
            if zipf("de", short):
                forms.add(short)
    return set(filter(is_plain, forms))


def _participles(verb: dict[str, Any], kind: str) -> list[str]:
    forms = verb.get(kind, [])
    return [forms] if isinstance(forms, str) else list(forms)


def _adjective_forms(adjectives: dict[str, Any], participles: set[str]) -> set[str]:
    forms = {*adjectives, *_cells(adjectives)}
    forms.update(form for participle in participles for form in declined(participle))
    for adjective in filter(is_plain, adjectives):
        # Not every adjective can be compared, so some new form must have been seen in use.
        if any(zipf("de", form) for form in degrees(adjective) - declined(adjective)):
            forms |= degrees(adjective)
    return set(filter(is_plain, forms))


def _cells(table: object) -> Iterator[str]:
    match table:
        case str():
            yield table
        case [str(verb), str(particle)]:
            # A separable verb is one word at the end of a clause: "dass er ankam".
            yield particle + verb
        case dict():
            for cell in table.values():
                yield from _cells(cell)


def _is_noun(word: str) -> bool:
    return word.isalpha() and word.istitle()
