import unicodedata
from collections.abc import Container, Mapping

OBJECT_REPLACEMENT = "\ufffc"


def fold(text: str, alphabet: Container[str], ligatures: Mapping[str, str]) -> str:
    """The keys that type `text`. A character with no key comes through, for the caller to refuse."""
    # lower() keeps ß where casefold() would make ss of it.
    letters = unicodedata.normalize("NFC", text).lower()
    return "".join(letter if letter in alphabet else _keys(letter, alphabet, ligatures) for letter in letters)


def _keys(letter: str, alphabet: Container[str], ligatures: Mapping[str, str]) -> str:
    plain = unicodedata.normalize("NFD", letter)[0]
    return plain if plain in alphabet else ligatures.get(letter, letter)


def legible(text: str) -> str:
    """With plain spaces, and without the unseen characters that a phone's dictation leaves behind."""
    seen = (each for each in text if unicodedata.category(each) != "Cf" and each != OBJECT_REPLACEMENT)
    return " ".join("".join(seen).split())
