import unicodedata
from collections.abc import Container, Mapping


def fold(text: str, alphabet: Container[str], ligatures: Mapping[str, str]) -> str:
    """The keys that type `text`. A character with no key comes through, for the caller to refuse."""
    # lower() keeps ß where casefold() would make ss of it.
    letters = unicodedata.normalize("NFC", text).lower()
    return "".join(letter if letter in alphabet else _keys(letter, alphabet, ligatures) for letter in letters)


def _keys(letter: str, alphabet: Container[str], ligatures: Mapping[str, str]) -> str:
    plain = unicodedata.normalize("NFD", letter)[0]
    return plain if plain in alphabet else ligatures.get(letter, letter)
