"""The packaged blocklists. They miss words and flag harmless ones, so they only guide a review."""

import json
import re

from lexicon.languages import Language
from tools.words.inputs import npm_text

CUSS_FILES = {"en": ["index.js"], "es": ["es.js"], "fr": ["fr.js"], "pt": ["pt.js", "pt-pt.js"]}
CUSS_ENTRY = re.compile(r"^  '?(\w+)'?: \d", re.MULTILINE)


def flagged_keys(language: Language) -> set[str]:
    words: list[str] = json.loads(npm_text("naughty-words", f"{language.code}.json"))
    for file in CUSS_FILES.get(language.code, []):
        words += CUSS_ENTRY.findall(npm_text("cuss", file))
    return {language.fold(word) for word in words}
