"""Portuguese: forms from the Hunspell dictionaries of Brazil and Portugal, headwords as spelt in Brazil."""

from tools.words.base_forms import homograph_warning
from tools.words.hunspell import Hunspell
from tools.words.vocabulary import Lemma, Vocabulary


def read() -> Vocabulary:
    brazil = Hunspell.installed("hunspell-pt-br", "pt_BR")
    portugal = Hunspell.installed("hunspell-pt-pt", "pt_PT")
    unabridged = [entry for entry in portugal.entries if "ABR=" not in entry.tags]
    european = portugal.forms(unabridged)
    # Brazil's list has many names in small letters, as obscure nouns: lisboa, pedro.
    names = {name.lower() for name in portugal.names} - european
    brazilian = brazil.forms([entry for entry in brazil.entries if entry.stem not in names]) - names
    # Only Portugal's entries are tagged. "[$" starts the tag of a form of another word.
    headwords = {entry.stem for entry in unabridged if entry.tags.startswith("[CAT=")} & european
    stems = {entry.stem for entry in brazil.entries} & brazilian
    lemmas = {word: _untagged_lemma(word, european) for word in stems - headwords}
    for word in headwords:
        objection = "" if word in brazilian else "not the spelling of Brazil"
        lemmas[word] = Lemma(objection=objection, warning=homograph_warning("pt", word))
    return Vocabulary(brazilian | european, lemmas)


def _untagged_lemma(word: str, european: set[str]) -> Lemma:
    warning = "" if word in european else "Brazilian list only"
    return Lemma(objection=homograph_warning("pt", word), warning=warning)
