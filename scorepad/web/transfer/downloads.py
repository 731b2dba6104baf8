"""Sends an export to the browser as a file."""

import io

from flask import send_file
from werkzeug import Response

_WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def download(data: bytes, name: str) -> Response:
    """Return a response that saves a workbook or a JSON file under this name."""
    kind = _WORKBOOK if name.endswith(".xlsx") else "application/json"
    response = send_file(io.BytesIO(data), kind, as_attachment=True, download_name=name)
    response.headers.remove("Cache-Control")  # so that it gets ours, which is stricter
    return response
