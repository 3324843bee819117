import simplemma


def inflected_from(code: str, spelling: str) -> str:
    """The other word that this one is probably a form of, or nothing. A guess: it errs on homographs."""
    base: str = simplemma.lemmatize(spelling, lang=code)
    return "" if base.casefold() == spelling.casefold() else base


def homograph_warning(code: str, spelling: str) -> str:
    base = inflected_from(code, spelling)
    return base and f"also a form of {base}"
