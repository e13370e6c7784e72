"""Text in whatever encoding it was saved."""

import codecs
import re
import unicodedata

from i18n import gettext_lazy as _
from userfiles.errors import UnreadableFile
from userfiles.limits import OLD_OFFICE_SIGNATURE, check_size

# UTF-32's marks begin with UTF-16's, so they come first.
BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
SAMPLE_BYTES = 200_000
CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
# What an accent or a sign looks like in a Western code page: alone, or a few within a word.
WESTERN_RUN = re.compile(
    rb"(?<![\x80-\xff])(?:[\x80-\xff]|(?<=[a-z])[\x80-\xff]{2,3}|[\x80-\xff]{2,3}(?=[a-z])"
    rb"|(?<=[A-Z]{2})[\xc0-\xdd]{2}|[\xb2\xb3\x85][\x92\x94\xd7\xf7])(?![\x80-\xff])"
)
HIGH_BYTE = re.compile(rb"[\x80-\xff]")
ODD_WITHIN_A_WORD = re.compile(r"(?<=[a-z])[^\x00-\x7fß-ÿœšž’”…°²³\xa0–—]|(?<=[a-z])[–—](?=[a-z])|(?<=[A-Z])[ŽŸ‡ˆ]")


def decode_text(content: bytes | str) -> str:
    """The text of a file or a paste, composed (NFC), with no byte order mark and with \\n ending its lines."""
    check_size(len(content))
    if isinstance(content, bytes):
        _refuse_other_formats(content)
        content = _decode(content, _find_encoding(content))
    if CONTROL_CHARACTERS.search(content):
        raise UnreadableFile(_("This is not a text file. Save it as UTF-8 text or CSV and retry."))
    content = content.replace("\ufeff", "").rstrip("\x1a")
    return unicodedata.normalize("NFC", re.sub(r"\r+\n|\r", "\n", content))


def _refuse_other_formats(content: bytes) -> None:
    if content.startswith(OLD_OFFICE_SIGNATURE):
        raise UnreadableFile(
            _("This is an old .xls or .doc file, or it has a password. Save it as .xlsx or .docx with no password.")
        )
    if content.startswith((b"%PDF-", b"{\\rtf")):
        raise UnreadableFile(_("PDF and RTF files cannot be read here. Copy the text and paste it instead."))


def _decode(content: bytes, encoding: str) -> str:
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as error:
        line = content[: error.start].decode(encoding, "replace").count("\n") + 1
        raise UnreadableFile(
            _("Line {line} has characters that cannot be read. Save the file as UTF-8 and retry.", line=line)
        ) from error


def _find_encoding(content: bytes) -> str:
    for mark, encoding in BYTE_ORDER_MARKS:
        if content.startswith(mark):
            return encoding
    head = content[:SAMPLE_BYTES]
    even_zeros, odd_zeros = head[::2].count(0), head[1::2].count(0)
    if max(even_zeros, odd_zeros) > max(len(head) // 20, 3 * min(even_zeros, odd_zeros)):
        return "utf-16-be" if even_zeros > odd_zeros else "utf-16-le"
    first_high_byte = HIGH_BYTE.search(content)
    if first_high_byte is None or b"\x00" in head:
        return "utf-8" if first_high_byte is None else "latin-1"
    sample = content[max(0, first_high_byte.start() - 2) :][:SAMPLE_BYTES]
    as_utf8 = sample.decode("utf-8", "replace")
    broken = as_utf8.count("\ufffd")
    if broken * 5 <= sum(character > "\x7f" for character in as_utf8):
        return "utf-8"
    return _find_code_page(sample)


def _find_code_page(sample: bytes) -> str:
    """Statistical detectors go wrong on a short list of names, so the two usual cases are told apart by shape."""
    western_bytes = sum(len(run) for run in WESTERN_RUN.findall(sample))
    if western_bytes * 2 > len(HIGH_BYTE.findall(sample)):
        return min(("cp1252", "mac_roman"), key=lambda name: _count_oddities(sample.decode(name, "replace")))
    wide = [character for character in sample.decode("gb18030", "replace") if character > "\x7f"]
    everyday = sum(b"\xa1" <= character.encode("gb2312", "ignore") < b"\xd8" for character in wide)
    if everyday * 3 >= len(wide) * 2:
        return "gb18030"

    from charset_normalizer import from_bytes

    guess = from_bytes(sample, cp_isolation=["gb18030", "big5", "cp1252", "cp1251", "cp932", "cp949"]).best()
    return guess.encoding if guess else "gb18030"


def _count_oddities(text: str) -> int:
    return len(ODD_WITHIN_A_WORD.findall(text)) + text.count("\ufffd")
