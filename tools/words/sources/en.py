"""English: forms from SCOWL, headwords from WordNet."""

from tools.words.base_forms import inflected_from
from tools.words.hunspell import is_plain
from tools.words.inputs import debian_path
from tools.words.vocabulary import Lemma, Vocabulary

AMERICAN = ["english", "american"]
EVERY_SPELLING = [*AMERICAN, "british", "british_z", "variant_1", "british_variant_1", "variant_2"]
# SCOWL's sizes: the higher, the rarer the words.
FAMILIAR, VALID = 50, 70


def read(excluded: set[str]) -> Vocabulary:
    forms = _scowl(EVERY_SPELLING, VALID) - excluded
    american, familiar = _scowl(AMERICAN, VALID), _scowl(EVERY_SPELLING, FAMILIAR)
    lemmas = {word: _lemma(word, american, familiar) for word in _wordnet() & forms}
    return Vocabulary(forms, lemmas)


def _lemma(word: str, american: set[str], familiar: set[str]) -> Lemma:
    if word not in familiar:
        return Lemma(objection="rare")
    if base := inflected_from("en", word):
        if word.endswith(("s", "ed", "ing", "er", "est")):
            return Lemma(objection=f"also a form of {base}")
        return Lemma(warning=f"also a form of {base}")
    return Lemma(warning="" if word in american else "British or variant spelling")


def _scowl(spellings: list[str], largest: int) -> set[str]:
    folder = debian_path("scowl", "/usr/share/dict/scowl")
    files = (file for spelling in spellings for file in folder.glob(f"{spelling}-words.*"))
    lists = (file.read_text(encoding="utf-8") for file in files if int(file.suffix[1:]) <= largest)
    return {word for text in lists for word in text.split() if is_plain(word)}


def _wordnet() -> set[str]:
    parts = ("noun", "verb", "adj", "adv")
    indexes = (debian_path("wordnet-base", f"/usr/share/wordnet/index.{part}") for part in parts)
    return {line.partition(" ")[0] for index in indexes for line in index.read_text("utf-8").splitlines()}
