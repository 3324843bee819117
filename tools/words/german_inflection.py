"""The German forms that the sources leave out or spell in the old way."""

import re

ENDINGS = ("", "e", "em", "en", "er", "es")
UMLAUTS = str.maketrans("aou", "äöü")
TAKES_UMLAUT = re.compile(
    "alt|arg|arm|blass|dumm|fromm|gesund|glatt|grob|hart|jung|kalt|klug|krank|krumm|kurz|lang|nass|rot"
    "|scharf|schmal|schwach|schwarz|stark|warm"
)
IRREGULAR_DEGREES = {
    "groß": ("größer", "größt"),
    "gut": ("besser", "best"),
    "hoch": ("höher", "höchst"),
    "nah": ("näher", "nächst"),
}
# Since 1996 ß follows only a long vowel, and spelling does not show length: these are the short ones.
OLD_SHARP_S = re.compile(
    r"((?<![ae])i|(?<!i)e|(?<!s)p[aä]|[fhln][aä]|[kp]ra|(?<!gr)(?<!st)(?<!bl)o|[gklmnw][uü]|sch[uü])ß(?!ig)"
)


def reformed(word: str) -> str:
    """A verb or adjective in today's spelling: mußte gives musste, and saß stays."""
    return OLD_SHARP_S.sub(r"\1ss", word)


def declined(stem: str) -> set[str]:
    return {stem + ending for ending in ENDINGS}


def degrees(adjective: str) -> set[str]:
    """The comparative and superlative, declined."""
    comparative, superlative = IRREGULAR_DEGREES.get(adjective) or _regular_degrees(adjective)
    return declined(comparative) | (declined(superlative) - {superlative})


def _regular_degrees(adjective: str) -> tuple[str, str]:
    stem = adjective.translate(UMLAUTS) if TAKES_UMLAUT.fullmatch(adjective) else adjective
    # dunkel gives dunkler, teuer teurer and leise leiser.
    shortened = re.sub(r"(?<=[bdkt])e(?=l$)|(?<=[ae]u)e(?=r$)|e$", "", stem)
    return shortened + "er", stem + ("est" if stem.endswith(("d", "t", "s", "ß", "x", "z", "sch")) else "st")
