from dataclasses import dataclass


@dataclass(frozen=True)
class Lemma:
    """A headword. An objection keeps it from being a candidate; a warning only flags it."""

    article: str = ""
    objection: str = ""
    warning: str = ""


@dataclass(frozen=True)
class Vocabulary:
    """What a language's sources know, in real spelling. Only the forms reach the dictionary."""

    forms: set[str]
    lemmas: dict[str, Lemma]
