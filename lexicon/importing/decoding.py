import codecs
import re
from contextlib import suppress
from itertools import islice

from django.utils.translation import gettext as _

from lexicon.importing.limits import MOST_STEMS, SAMPLE_ROWS, Unreadable, check_lines
from lexicon.importing.textbooks import textbook_of
from lexicon.importing.tongues import languages_of, words_in
from lexicon.languages import LANGUAGES

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
DOCUMENTS = (b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0", b"<!DOCTYPE html", b"<html")
CONTROL = re.compile("[\x00-\x08\x0e-\x19]")
LINE_END = re.compile("\r?\r\n|[\r\x85\u2028\u2029]")
DOS_END = "\x1a"
# Windows, a Mac's Excel and DOS. The first wins a tie.
OLD_ENCODINGS = ("windows-1252", "mac-roman", "cp850")
ACCENTED_WORD = re.compile(rb"[A-Za-z]{0,20}[\x80-\xff][A-Za-z\x80-\xff]{0,20}")
ACCENTS = "".join(textbook_of(language).accents for language in LANGUAGES.values())
USUAL_SIGNS = frozenset(ACCENTS + ACCENTS.upper() + "¿¡«»’“”„–…\xa0")
# UTF-8 that some program took for Windows-1252, and saved again.
GARBLED = re.compile("[ÃÂÅ][\xa0-\xbfŸœ“„–‰€‡]|â€[™œ“”¦ž˜]")


def decode(data: bytes) -> str:
    """The text of a file in any usual encoding, with `\\n` for every line end."""
    text = _as_text(data).lstrip("\ufeff").rstrip(DOS_END + "\0")
    opening = text[:2000]
    if data.startswith(DOCUMENTS) or len(CONTROL.findall(opening)) > 2 + len(opening) // 50:
        raise not_a_list()
    return LINE_END.sub("\n", GARBLED.sub(_ungarbled, text) if _is_garbled(text) else text)


def not_a_list() -> Unreadable:
    return Unreadable(_("This kind of file cannot be read. Save it as CSV, xlsx or plain text."))


def _as_text(data: bytes) -> str:
    if encoding := _wide_encoding(data):
        return data.decode(encoding, errors="replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        # Line by line, as lists are pasted together from files of both kinds.
        check_lines(data.rstrip().count(b"\n") + 1, MOST_STEMS)
        lines = data.removeprefix(codecs.BOM_UTF8).rstrip().split(b"\n")
        encoding = _old_encoding(lines)
        return "\n".join(_as_utf8(line) or line.decode(encoding, errors="replace") for line in lines)


def _as_utf8(line: bytes) -> str | None:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return None


def _old_encoding(lines: list[bytes]) -> str:
    """The one that makes the most words of the accented ones."""
    found = (word for line in lines if _as_utf8(line) is None for word in ACCENTED_WORD.findall(line))
    sample = list(islice(found, SAMPLE_ROWS))
    return max(OLD_ENCODINGS, key=lambda name: sum(_sense(word.decode(name, "replace")) for word in sample))


def _sense(text: str) -> int:
    if not all(sign.isascii() or sign in USUAL_SIGNS for sign in text):
        return 0
    is_cased_usually = text[1:] == text[1:].lower() or text.isupper()
    return 1 + is_cased_usually + all(map(languages_of, words_in(text)))


def _is_garbled(text: str) -> bool:
    """Among capitals, as in "IRMÃ", the Ã is meant."""
    return re.search("[a-z]Ã[\xa1-\xbfŸ]|Ã[\xa1-\xbfŸ][a-z]", text) is not None


def _ungarbled(match: re.Match[str]) -> str:
    with suppress(UnicodeError):
        return match[0].encode("windows-1252").decode()
    return match[0]


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in MARKS.items():
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero byte of each Latin letter.
    opening = data[:2000]
    for zeros, encoding in ((opening[1::2], "utf-16-le"), (opening[::2], "utf-16-be")):
        if zeros.count(0) > len(zeros) * 0.7:
            return encoding
    return None
