"""A module for each language, named by its code, whose `read()` returns a Vocabulary."""

from importlib import import_module
from importlib.util import find_spec

from tools.words.inputs import MissingInput
from tools.words.vocabulary import Vocabulary


def read_vocabulary(code: str) -> Vocabulary:
    module = f"{__name__}.{code}"
    if find_spec(module) is None:
        raise MissingInput(f"{code} has no sources. Add tools/words/sources/{code}.py.")
    vocabulary: Vocabulary = import_module(module).read()
    return vocabulary
