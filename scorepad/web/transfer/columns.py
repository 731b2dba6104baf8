"""The page that shows how a spreadsheet is read, and lets the person change that."""

import re
from contextlib import suppress

from flask import render_template
from werkzeug.datastructures import MultiDict

from scorepad.errors import Refusal
from scorepad.store.tables import Table
from scorepad.transfer.plays import Hints, Unclear
from scorepad.web.context import Page, settings
from scorepad.web.language import request_language
from scorepad.web.translation.zone import zone
from scoring.reading import MAX_NAME
from scoring.text import say, say_as
from scoring.words import sentences

USUAL_ENCODINGS = {"pl": "windows-1250", "ja": "shift_jis"}  # else the first of those below
ENCODINGS = ("windows-1252", "windows-1250", "shift_jis", "macintosh", "windows-1251")
ROLE_LABELS = {
    "date": say_as("a column's role", "Date"),
    "game": say_as("a column's role", "Which game"),
    # Translators: The column holds the scores of the player in its heading.
    "player": say_as("a column's role", "A player"),
    "name": say_as("a column's role", "Players' names"),
    "score": say_as("a column's role", "Their scores"),
    "winner": say_as("a column's role", "Winner"),
    "rank": say_as("a column's role", "Rank"),
    # Translators: Rows with the same value in this column are one game.
    "match": say_as("a column's role", "Game no."),
    "location": say_as("a column's role", "Location"),
    "note": say_as("a column's role", "Note"),
    "ignore": say_as("a column's role", "Leave out"),
}
# The roles that belong to only one of the two layouts are listed under a line that says which.
ROLE_GROUPS = {
    say("If the heading is a name"): ("player",),
    say("If the names are in the rows"): ("name", "score", "rank", "match"),
    say("Anything else"): ("date", "game", "winner", "location", "note", "ignore"),
}
_TRY_PLAYER = say('For a column that is headed by a player\'s name, pick "A player".')
_NO_ENCODING = say("The file's encoding is not known. Save it as UTF-8.")


def hints_of(values: MultiDict[str, str]) -> Hints:
    """Read the answers on the page. Columns go by index, since headings depend on the encoding."""
    columns = []
    for field, role in values.items():
        if found := re.fullmatch("role_([0-9]{1,6})", field):
            name = values.get(f"name_{found[1]}", "").strip() if role == "player" else ""
            columns.append((int(found[1]), f"{role}:{name}" if name else role))
    game, dates, encoding, played_on = (
        values.get(field) or None for field in ("game", "dates", "encoding", "played_on")
    )
    return Hints(game, dates, encoding, zone(), tuple(columns), played_on)


def page(content: bytes, table: Table | None, action: str, values: MultiDict[str, str]) -> Page:
    """Render the answers in `values` and the open questions, in a form that posts to `action`."""
    from scorepad.transfer import files, roles  # which a phone should not load at every start

    hints, is_limited = hints_of(values), not settings().on_phone
    problem, samples = "", _samples(content) if hints.encoding in ENCODINGS else {}
    try:
        sheet = files.spreadsheet(content, hints, is_limited)
    except Unclear as unclear:  # of the encoding
        if not (samples := _samples(content)):
            raise Refusal(_NO_ENCODING) from None
        usual = USUAL_ENCODINGS.get(request_language().code, ENCODINGS[0])
        hints = hints._replace(encoding=usual if usual in samples else next(iter(samples)))
        problem, sheet = str(unclear), files.spreadsheet(content, hints, is_limited)
    try:
        sheet.check()
    except Unclear as unclear:
        problem = problem or (say("Pick the game.") if unclear.hint == "game" else str(unclear))
    is_refused = bool(problem and hints.columns)  # as against not answered yet
    problem = problem if is_refused else next(iter(sheet.faults), "")
    if problem in (roles.NO_SCORES, roles.MIXED_LAYOUTS, roles.UNPAIRED):
        problem = sentences(problem, _TRY_PLAYER)
    html = render_template(
        "table/columns.html",
        table=table,
        action=action,
        sheet=sheet,
        hints=hints,
        samples=samples,
        problem=problem,
        labels=ROLE_LABELS,
        groups=ROLE_GROUPS,
        doubt=roles.doubt,
    )
    return html, 422 if is_refused else 200


def _samples(content: bytes) -> dict[str, list[str]]:
    """Return the encodings that can read the file, each with the first words that depend on it."""
    from scorepad.transfer.csvfiles import decode

    samples = {}
    for encoding in ENCODINGS:
        with suppress(Refusal):
            cells = re.split(r'[,;|"\t\r\n]', decode(content, encoding)[:100_000])
            words = dict.fromkeys(cell[:MAX_NAME] for cell in cells if not cell.isascii())
            samples[encoding] = list(words)[:4]
    return samples
