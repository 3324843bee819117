"""Spanish: forms from Hunspell, headwords from its stems and from wspanish."""

from tools.words.base_forms import homograph_warning
from tools.words.hunspell import Hunspell
from tools.words.inputs import debian_path
from tools.words.vocabulary import Lemma, Vocabulary


def read(excluded: set[str]) -> Vocabulary:
    hunspell = Hunspell.installed("hunspell-es", "es_ES")
    # Abbreviations are listed like any word, with no full stop or flag, so excluded/es.txt names them.
    forms = hunspell.forms(hunspell.entries_but(excluded))
    # A stem without flags may be an irregular form (fuimos), so it is not taken for a headword.
    stems = {entry.stem for entry in hunspell.entries if entry.flags}
    listed = set(debian_path("wspanish", "/usr/share/dict/spanish").read_text(encoding="utf-8").split())
    return Vocabulary(forms, {word: _lemma(word, stems) for word in (stems | listed) & forms})


def _lemma(word: str, stems: set[str]) -> Lemma:
    warning = homograph_warning("es", word)
    return Lemma(warning=warning) if word in stems else Lemma(objection=warning)
