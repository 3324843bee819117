"""What play has to say to the player. The text is English here, and translated when it is shown."""

from dataclasses import dataclass, field, replace


def gettext_noop(text: str) -> str:
    """Marks text for the catalogues."""
    return text


@dataclass(frozen=True)
class Notice:
    text: str
    # Those that are text are in the words' language.
    details: dict[str, str | int] = field(default_factory=dict)
    # Keys that the dictionary lacks, which the player may say are a word.
    disputed: str = ""
    # The move held a word that is never shown, so it is not given back to be corrected.
    wipes_draft: bool = False


class Refusal(Exception):
    """A move that changes nothing, and why."""

    def __init__(self, text: str, disputed: str = "", **details: str | int) -> None:
        super().__init__(text)
        self.notice = Notice(text, details, disputed)


class NeverShown(Refusal):
    """It neither repeats the word nor admits that it is one."""

    def __init__(self) -> None:
        super().__init__(gettext_noop("Try another word."))
        self.notice = replace(self.notice, wipes_draft=True)


UNKNOWN_MOVE = gettext_noop("That is not a move in this game.")
NOT_A_WORD = gettext_noop("%(word)s is not in our dictionary.")


def capitals(keys: str) -> str:
    """Upper case, a letter for a letter: upper() alone would make SS of ß."""
    return "".join(key if len(key.upper()) > 1 else key.upper() for key in keys)


def spelt_out(keys: str) -> str:
    """With commas, or a voice would run the letters together."""
    return ", ".join(capitals(keys))


def minutes_and_seconds(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
