"""How much a text file, table or office document may hold."""

import io
import zipfile
import zlib
from pathlib import Path
from typing import IO

from i18n import gettext_lazy as _
from userfiles.errors import UnreadableFile

MEGABYTE = 1024 * 1024
MAX_FILE_BYTES = 50 * MEGABYTE
MAX_UNPACKED_BYTES = 200 * MEGABYTE
MAX_ARCHIVE_MEMBERS = 10_000
MAX_ROWS = 1_000_000
MAX_COLUMNS = 1_000
MAX_CELLS = 6_000_000

ZIP_SIGNATURE = b"PK\x03\x04"
# Word and Excel before 2007, and any password-protected document since.
OLD_OFFICE_SIGNATURE = b"\xd0\xcf\x11\xe0"
ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, OSError, ValueError)


def check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        limit = MAX_FILE_BYTES // MEGABYTE
        raise UnreadableFile(_("The file is larger than {limit} MB. Split it into smaller files.", limit=limit))


def read_bytes(source: Path | IO[bytes]) -> bytes:
    """The content of a path or an upload, never reading far past the limit."""
    if isinstance(source, Path):
        try:
            with source.open("rb") as file:
                return read_bytes(file)
        except OSError as error:
            raise UnreadableFile(_("Cannot open {source}: {cause}.", source=source, cause=error.strerror)) from error
    content = source.read(MAX_FILE_BYTES + 1)
    check_size(len(content))
    return content


def damaged_file() -> UnreadableFile:
    return UnreadableFile(_("The file is damaged or incomplete. Open it, save it again and retry."))


def open_archive(content: bytes) -> zipfile.ZipFile:
    """An .xlsx or .docx as a zip. zipfile never unpacks more than a member declares, so the sum bounds the work."""
    check_size(len(content))
    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
    except ZIP_ERRORS as error:
        raise damaged_file() from error
    members = archive.infolist()
    if len(members) > MAX_ARCHIVE_MEMBERS or sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
        limit = MAX_UNPACKED_BYTES // MEGABYTE
        raise UnreadableFile(
            _(
                "The file unpacks to more than {limit} MB or {members} pieces. Split it into smaller files.",
                limit=limit,
                members=MAX_ARCHIVE_MEMBERS,
            )
        )
    return archive
