"""A workbook's XML, measured as a stream before openpyxl builds any of it in memory."""

import contextlib
import zipfile
from xml.parsers import expat

from i18n import gettext_lazy as _
from userfiles.errors import UnreadableFile
from userfiles.limits import MAX_CELLS, damaged_file

MAX_DEPTH = 100
# openpyxl lets go of each row and each shared string as it ends, and holds all else.
LET_GO = ("row", "si")
MAX_ELEMENTS_HELD = 500_000


class _Measure:
    def __init__(self) -> None:
        self.held_at_each_depth: list[int] = []
        self.held = self.let_go = 0

    def start(self, name: str, attributes: object) -> None:
        self.held_at_each_depth.append(self.held)
        self.held += 1
        if len(self.held_at_each_depth) > MAX_DEPTH or self.held > MAX_ELEMENTS_HELD or self.let_go > MAX_CELLS // 2:
            raise UnreadableFile(_("The workbook is too intricate to read. Save the table as CSV and retry."))

    def end(self, name: str) -> None:
        held_before = self.held_at_each_depth.pop()
        if name.rpartition(":")[2] in LET_GO:
            self.held, self.let_go = held_before, self.let_go + 1


def check_workbook_xml(archive: zipfile.ZipFile) -> None:
    for member in archive.infolist():
        measure, parser = _Measure(), expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler = measure.start, measure.end
        parser.EntityDeclHandler = _refuse_entities
        # A picture is not XML, and broken XML stops openpyxl at the same place.
        with archive.open(member) as file, contextlib.suppress(expat.ExpatError):
            parser.ParseFile(file)


def _refuse_entities(*declaration: object) -> None:
    raise damaged_file()
