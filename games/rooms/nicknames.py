"""Offers nicknames, and checks those that are typed."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from itertools import combinations, count
from random import choice

from django.conf import settings
from django.utils.translation import get_language, pgettext

from lexicon.cache import current_wordbook
from lexicon.languages import LANGUAGES

LONGEST = 20
DISGUISES = str.maketrans("013457@$!", "oieastasi")
# People are called these, though a blocklist has them. They pass unless they are never shown where they are.
REAL_NAMES = frozenset({"anu", "concha", "fanny", "pau", "pinto", "randy", "willy"})


def friendly_names() -> list[str]:
    """In the active language."""
    animals = pgettext(
        "animals for nicknames, all of one gender and none an insult",
        "Otter,Panda,Koala,Tiger,Lion,Falcon,Dolphin,Penguin,Beaver,Hedgehog,Lynx,Toucan,Puma,Pelican,Bison,"
        "Dragon,Jaguar,Leopard,Gecko,Condor,Lemur,Heron,Robin,Badger",
    )
    qualities = pgettext(
        "kind words for nicknames, in the animals' gender",
        "Brave,Clever,Merry,Swift,Calm,Kind,Bold,Wise,Lucky,Sunny,Nimble,Bright,Curious,Gentle,Mighty,Cosmic,"
        "Golden,Noble",
    )
    pattern = pgettext("a nickname", "%(quality)s %(animal)s")
    pairs = (
        {"quality": each, "animal": animal} for each in qualities.split(",") for animal in animals.split(",")
    )
    return [name for pair in pairs if len(name := pattern % pair) <= LONGEST]


def offer_nickname(taken: Collection[str]) -> str:
    names = friendly_names()
    return choice([name for name in names if name not in taken] or names)


def tidied(typed: str) -> str:
    """Without what cannot be seen, or would turn or cover the text around it."""
    text = " ".join(unicodedata.normalize("NFC", typed).split())
    seen = "".join(sign for sign in text if unicodedata.category(sign) not in ("Cc", "Cf", "Cs", "Co"))
    return " ".join(
        re.sub(r"([\u0300-\u036f]{2})[\u0300-\u036f]+|[\u115f\u1160\u2800\u3164\uffa0]", r"\1", seen).split()
    )


def name_key(name: str) -> str:
    """Names with one key would be taken for each other."""
    return unicodedata.normalize("NFKC", name).casefold()


def told_apart(name: str, others: Collection[str]) -> str:
    """A second Ana is Ana 2."""
    taken = set(map(name_key, others))
    numbered = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(each for each in numbered if name_key(each) not in taken)


def is_rude(name: str, room_language: str) -> bool:
    """By whole words, since Cassandra and Scunthorpe have done nothing wrong."""
    spoken = {code for code in LANGUAGES if code in (room_language, get_language())}
    for code in spoken | {settings.LANGUAGE_CODE}:
        words = current_wordbook(LANGUAGES[code])
        for keys in map(words.language.fold, _readings(name)):
            if code in spoken and not words.may_show(keys):
                return True
            is_blocked = words.is_blocked(keys) if code in spoken else not words.may_show(keys)
            if (is_blocked or keys in words.language.short_rude_words) and keys not in REAL_NAMES:
                return True
    return False


def _readings(name: str) -> Iterator[str]:
    """Its words, alone and run together, also with digits read as letters and drawn-out letters cut short."""
    plain = unicodedata.normalize("NFKC", name)
    for text in (plain, plain.translate(DISGUISES)):
        parts = re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text))
        for start, end in combinations(range(len(parts) + 1), 2):
            word = "".join(parts[start:end]).lower()
            # Ana L. is a pupil, but A N A L is not.
            if end - start != 2 or min(map(len, parts[start:end])) > 1:
                yield from (word, re.sub(r"(.)\1\1+", r"\1", word), re.sub(r"(.)\1\1+", r"\1\1", word))
