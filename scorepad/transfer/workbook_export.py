"""Writes exported scores as `.xlsx`. It uses XlsxWriter, since openpyxl needs a temporary file."""

import io
from collections.abc import Iterable, Sequence
from datetime import datetime

from xlsxwriter import Workbook

from scorepad.transfer.exports import COLUMNS

_FIRST_DAY = datetime(1900, 3, 1)  # Excel miscounts the days before it
_WIDE_COLUMNS = ("play", "game", "note", "location")  # by the start of their headings


def write(rows: Iterable[Sequence[object]]) -> bytes:
    """Write `rows` under `COLUMNS`. Text stays text, even if it looks like a formula or a link."""
    with Workbook(file := io.BytesIO(), {"in_memory": True}) as book:
        sheet = book.add_worksheet("Sushi Score")
        as_date = book.add_format({"num_format": "yyyy-mm-dd h:mm:ss"})
        sheet.freeze_panes(1, 0)
        for column, heading in enumerate(COLUMNS):
            sheet.set_column(column, column, 20 if heading.startswith(_WIDE_COLUMNS) else 10)
            sheet.write_string(0, column, heading)
        for row, values in enumerate(rows, 1):
            for column, value in enumerate(values):
                if isinstance(value, datetime) and value >= _FIRST_DAY:
                    sheet.write_datetime(row, column, value, as_date)
                elif isinstance(value, int):
                    sheet.write_number(row, column, value)
                elif value:
                    sheet.write_string(row, column, str(value))
    return file.getvalue()
