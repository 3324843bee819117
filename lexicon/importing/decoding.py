import codecs
import re

from django.utils.translation import gettext as _

from lexicon.importing.limits import Unreadable, check_lines

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
DOCUMENTS = (b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0", b"<?xml", b"<!DOCTYPE", b"<html")
CONTROL = re.compile("[\x00-\x08\x0e-\x19]")
LINE_END = re.compile("\r?\r\n|[\r\x85\u2028\u2029]")
DOS_END = "\x1a"


def decode(data: bytes) -> str:
    """The text of a file in any usual encoding, with `\\n` for every line end."""
    text = _as_text(data).lstrip("\ufeff").rstrip(DOS_END + "\0")
    opening = text[:2000]
    if data.startswith(DOCUMENTS) or len(CONTROL.findall(opening)) > 2 + len(opening) // 50:
        raise not_a_list()
    return LINE_END.sub("\n", text)


def not_a_list() -> Unreadable:
    return Unreadable(_("This kind of file cannot be read. Save it as CSV, xlsx or plain text."))


def _as_text(data: bytes) -> str:
    if encoding := _wide_encoding(data):
        return data.decode(encoding, errors="replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        # Line by line, as lists are pasted together from files of both kinds.
        check_lines(data.rstrip().count(b"\n") + 1)
        return "\n".join(_as_line(line) for line in data.removeprefix(codecs.BOM_UTF8).rstrip().split(b"\n"))


def _as_line(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("windows-1252", errors="replace")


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
