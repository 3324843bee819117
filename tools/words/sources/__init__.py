"""A module for each language, named by its code, whose `read(excluded)` returns a Vocabulary.

Where a source says which forms belong to a headword, an excluded headword takes them with it.
"""

from importlib import import_module
from importlib.util import find_spec

from tools.words.inputs import MissingInput
from tools.words.vocabulary import Vocabulary


def read_vocabulary(code: str, excluded: set[str]) -> Vocabulary:
    module = f"{__name__}.{code}"
    if find_spec(module) is None:
        raise MissingInput(f"{code} has no sources. Add tools/words/sources/{code}.py.")
    vocabulary: Vocabulary = import_module(module).read(excluded)
    return vocabulary
