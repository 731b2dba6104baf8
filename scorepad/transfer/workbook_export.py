"""Writing exported scores as `.xlsx`, in memory. openpyxl would put them in a temporary file."""

import io
import re
import zipfile
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from html import escape
from string import ascii_uppercase

from scorepad.transfer.exports import COLUMNS

_EPOCH, _FIRST_DAY = datetime(1899, 12, 30), datetime(1900, 3, 1)  # Excel miscounts days before it
_XML = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN = f'xmlns="{_SCHEMAS}/spreadsheetml/2006/main"'
_LINK = f"{_SCHEMAS}/officeDocument/2006/relationships"
_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml"
_PARTS = {  # of the workbook, by their kind
    "worksheet": "worksheets/sheet1.xml",
    "styles": "styles.xml",
    "sharedStrings": "sharedStrings.xml",
}
_WORKBOOK = (
    f'<workbook {_MAIN} xmlns:r="{_LINK}"><bookViews><workbookView/></bookViews>'
    '<sheets><sheet name="Sushi Score" sheetId="1" r:id="rId1"/></sheets></workbook>'
)
_STYLES = (  # the second is for dates
    f"<styleSheet {_MAIN}>"
    '<numFmts count="1"><numFmt numFmtId="164" formatCode="yyyy-mm-dd h:mm:ss"/></numFmts>'
    '<fonts count="1"><font><sz val="11"/><name val="Calibri"/></font></fonts>'
    '<fills count="2"><fill><patternFill patternType="none"/></fill>'
    '<fill><patternFill patternType="gray125"/></fill></fills>'
    '<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>'
    '<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>'
    '<cellXfs count="2"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>'
    '<xf numFmtId="164" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>'
    '</cellXfs><cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>'
    "</styleSheet>"
)
_FROZEN_HEADINGS = (
    '<sheetViews><sheetView workbookViewId="0">'
    '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>'
    "</sheetView></sheetViews>"
)


def write(rows: Iterable[Sequence[object]]) -> bytes:
    """Write `rows` under `COLUMNS`. Text stays text, even if it starts like a formula."""
    strings: dict[str, int] = {}
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("[Content_Types].xml", _XML + _content_types())
        book.writestr("_rels/.rels", _XML + _links({"officeDocument": "xl/workbook.xml"}))
        book.writestr("xl/_rels/workbook.xml.rels", _XML + _links(_PARTS))
        book.writestr("xl/workbook.xml", _XML + _WORKBOOK)
        book.writestr(f"xl/{_PARTS['styles']}", _XML + _STYLES)
        with io.TextIOWrapper(book.open(f"xl/{_PARTS['worksheet']}", "w"), "utf-8") as sheet:
            sheet.write(f"{_XML}<worksheet {_MAIN}>{_FROZEN_HEADINGS}{_widths()}<sheetData>")
            sheet.write(_row(1, COLUMNS, strings))
            sheet.writelines(_row(number, row, strings) for number, row in enumerate(rows, 2))
            sheet.write("</sheetData></worksheet>")
        texts = "".join(f"<si><t>{_escaped(text)}</t></si>" for text in strings)
        book.writestr(f"xl/{_PARTS['sharedStrings']}", f"{_XML}<sst {_MAIN}>{texts}</sst>")
    return file.getvalue()


def _content_types() -> str:
    parts = "".join(
        f'<Override PartName="/xl/{path}" ContentType="{_TYPE}.{kind}+xml"/>'
        for kind, path in {"sheet.main": "workbook.xml", **_PARTS}.items()
    )
    links = "application/vnd.openxmlformats-package.relationships+xml"
    return (
        f'<Types xmlns="{_SCHEMAS}/package/2006/content-types">'
        f'<Default Extension="rels" ContentType="{links}"/>'
        f'<Default Extension="xml" ContentType="application/xml"/>{parts}</Types>'
    )


def _links(targets: dict[str, str]) -> str:
    links = "".join(
        f'<Relationship Id="rId{number}" Type="{_LINK}/{kind}" Target="{path}"/>'
        for number, (kind, path) in enumerate(targets.items(), 1)
    )
    return f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{links}</Relationships>'


def _widths() -> str:
    widths = (20 if own.startswith(("play", "game", "note", "location")) else 10 for own in COLUMNS)
    columns = "".join(
        f'<col min="{number}" max="{number}" width="{width}" customWidth="1"/>'
        for number, width in enumerate(widths, 1)
    )
    return f"<cols>{columns}</cols>"


def _row(number: int, values: Sequence[object], strings: dict[str, int]) -> str:
    """Give a row's XML, and add its texts to `strings`."""
    cells = []
    for letter, value in zip(ascii_uppercase, values, strict=False):
        if value is None or value == "":
            continue
        if isinstance(value, datetime) and value >= _FIRST_DAY:
            kind, content = 's="1"', (value - _EPOCH) / timedelta(days=1)
        elif isinstance(value, int):
            kind, content = 't="n"', value
        else:
            kind, content = 't="s"', strings.setdefault(str(value), len(strings))
        cells.append(f'<c r="{letter}{number}" {kind}><v>{content}</v></c>')
    return f'<row r="{number}">{"".join(cells)}</row>'


def _escaped(text: str) -> str:
    """Escape what XML does not allow, and the start of what would be read as such an escape."""
    special = r"[\x00-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)"
    return escape(re.sub(special, lambda found: f"_x{ord(found[0]):04X}_", text), quote=False)
