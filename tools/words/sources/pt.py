"""Portuguese: forms from the Hunspell dictionaries of Brazil and Portugal, headwords as spelt in Brazil."""

import re

from tools.words.base_forms import homograph_warning
from tools.words.frequency import zipf
from tools.words.hunspell import Hunspell, Stem
from tools.words.vocabulary import Lemma, Vocabulary

# Portugal's tags for abbreviations and bare prefixes.
NOT_A_WORD = re.compile(r"ABR=|CAT=pref\b")
# Brazil's rules for what is left of a verb before a hyphen and a pronoun: achamo-nos, odiá-lo, propô-lo,
# obtê-lo. Dá, está and prevê come from rules with other conditions.
BOUND_STEMS = re.compile(r"SFX (a \S+ \w*mo |. (ar á ar|or ô or|er ê (er|zer|\[\^l\]er))$)")
# A slip in one rule, for -íssimo.
MISSPELT = re.compile(r"SFX b er idíssm")
# These make an augmentative of nearly anything: pesadão is said, and frenadão and nucalzão are not.
AUGMENTATIVES = re.compile(r"SFX ([VW] |[EG] \S+ \w*z(ão|ões|onas?) |[Lbj] \S+ \w*(ão|ões|onas?) )")
# The Zipf frequency from which a player may coin a word's augmentative, though no corpus has it.
EVERYDAY = 3.5


def read(excluded: set[str]) -> Vocabulary:
    brazil = Hunspell.installed("hunspell-pt-br", "pt_BR")
    portugal = Hunspell.installed("hunspell-pt-pt", "pt_PT")
    unabridged = [entry for entry in portugal.entries_but(excluded) if not NOT_A_WORD.search(entry.tags)]
    european = portugal.forms(unabridged)
    # Brazil's list has many names in small letters, as obscure nouns: lisboa, pedro.
    names = {name.lower() for name in portugal.names} - european
    brazilian = _brazilian_forms(brazil, brazil.entries_but(names | excluded)) - names
    # Only Portugal's entries are tagged. "[$" starts the tag of a form of another word.
    headwords = {entry.stem for entry in unabridged if entry.tags.startswith("[CAT=")} & european
    stems = {entry.stem for entry in brazil.entries} & brazilian
    lemmas = {word: _untagged_lemma(word, european) for word in stems - headwords}
    for word in headwords:
        objection = "" if word in brazilian else "not the spelling of Brazil"
        lemmas[word] = Lemma(objection=objection, warning=homograph_warning("pt", word))
    return Vocabulary(brazilian | european, lemmas)


def _brazilian_forms(brazil: Hunspell, entries: list[Stem]) -> set[str]:
    whole = brazil.without_rules(BOUND_STEMS).without_rules(MISSPELT)
    unaugmented = whole.without_rules(AUGMENTATIVES).forms(entries)
    seen_in_use = {form for form in whole.forms(entries) if zipf("pt", form)}
    return unaugmented | seen_in_use | whole.forms(list(filter(_invites_an_augmentative, entries)))


def _invites_an_augmentative(entry: Stem) -> bool:
    """Prato does. A verb does not, nor does ação, of which the rules make açona."""
    return not entry.stem.endswith(("ar", "er", "ir", "ão")) and zipf("pt", entry.stem) >= EVERYDAY


def _untagged_lemma(word: str, european: set[str]) -> Lemma:
    warning = "" if word in european else "Brazilian list only"
    return Lemma(objection=homograph_warning("pt", word), warning=warning)
