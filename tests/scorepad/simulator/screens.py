"""What each screen and file says of a table's only game. Only this file knows their layout.

A reader gives None where the game is shown as not finished, with no winner and counted for nobody.
"""

import json
import re
from urllib.parse import parse_qs, urlsplit

import scoring
from tests.scorepad.simulator.dealing import DUMMY, NAMES
from tests.scorepad.simulator.phone import having, text
from tests.visitor import sheet_rows

_NAME = rf"\b(?:{'|'.join([*NAMES, DUMMY])})\b"
_NAMES = rf"((?:{_NAME}(?: ?,| and)* )+)"


class WrongResult(AssertionError):
    pass


def names(words):
    return set(re.findall(_NAME, words))


def _name(element):
    return re.search(_NAME, text(element))[0]


def _number(element):
    """A dash stands for stacks that nobody entered, which the result has as 0."""
    return int(re.search(r"-?\d+", text(element).replace("–", "0"))[0])


def announced(page):
    """Who is said to win."""
    found = re.search(rf"{_NAMES}(?:wins|share the win)", page.words)
    return found and names(found[1])


def ranking(page):
    """Each player's total and place, at the end."""
    rows = [row for found in having(page.body, "ranking") for row in found.iter("li")]
    return {_name(row): (_number(having(row, "sum")[0]), _number(row)) for row in rows} or None


def sheet(page):
    """Each player's total, and whether they are crowned."""
    rows = having(page.body, "sheet")[0].find("tbody")
    return _crowned({_name(row): (_number(having(row, "total")[0]), row) for row in rows})


def scoreboard(page):
    seats = having(page.body, "seat")
    return _crowned({_name(seat): (_number(having(seat, "points")[0]), seat) for seat in seats})


def _crowned(players):
    found = {name: (total, "The winner" in text(own)) for name, (total, own) in players.items()}
    return found if any(is_crowned for _, is_crowned in found.values()) else None


def home(page):
    """The winners and their total."""
    words = page.words
    found = re.search(rf"{_NAMES}won (?:with )?(-?\d+)", words)
    if "Playing" in words:
        return found and "both won and playing"
    return (names(found[1]), int(found[2])) if found else "neither won nor playing"


def history(page):
    """Each person's plays, wins and best score."""
    if (table := page.body.find(".//table")) is None:
        return None
    heads = [re.sub("[▾▴]", "", text(head)).strip() for head in table.find("thead/tr")]
    rows = [dict(zip(heads, map(text, row), strict=True)) for row in table.find("tbody")]
    return {
        row["Player"]: tuple(
            None if row[h] == "–" else int(row[h]) for h in ("Plays", "Wins", "Best")
        )
        for row in rows
    }


def tonight(page):
    """The number of games, each person's plays and wins, and the finished game's totals."""
    words = page.words
    games = int(re.search(r"after (\d+) game", words)[1])
    leaders = re.findall(rf"({_NAME}) (\d+) wins? of (\d+)", words)
    cards = [c for c in having(page.body, "card") if text(c.find("h2")).endswith("finished")]
    totals = {_name(row): _number(row) for card in cards for row in card.iter("li")}
    found = games, {name: (int(plays), int(wins)) for name, wins, plays in leaders}, totals
    return found if any(found) else None


def bg_stats(page):
    if not (link := page.link("Send to BG Stats")):
        return None
    players = json.loads(parse_qs(urlsplit(link).query)["data"][0])["players"]
    return {
        player["name"]: (player["score"], player["rank"], player["winner"]) for player in players
    }


def document(exported):
    """A document holds no points, so this is what whoever imports it gets."""
    result = scoring.score(exported)
    return {p.name: (p.total, p.place) for p in result.players} if result.finished else None


def spreadsheet(content):
    rows = sheet_rows(content)
    if {(row["finished"], row["place"]) for row in rows} == {("no", None)}:
        return None
    finished = [row for row in rows if row["finished"] == "yes"]
    return {row["player"]: (int(row["total"]), int(row["place"])) for row in finished}


def awaited(page):
    """Whose counts a page says that the game waits for."""
    found = re.search(r"waits for the counts of ([^.]*)\.", page.words)
    return found and names(found[1])


def counts_link(page):
    """Give the address of the counts that the game waits for, if there are any."""
    answers = [link for form in checks(page) for link in form.iter("a")]
    links = (link for link in page.body.iter("a") if link not in answers)
    return next((link.get("href") for link in links if text(link).startswith("Count ")), None)


def checks(page):
    """Give the forms of the questions about unlikely entries."""
    return [form for form in page.body.iter("form") if "check" in form.get("class", "").split()]


def answers(form):
    """Give a question's buttons and links by their words."""
    return {text(answer): answer for answer in having(form, "button")}


def boxes(page, with_corrections=False):
    """The boxes of a page of questions: by a player's id, and then by what is to be counted."""
    folded = [] if with_corrections else page.body.findall(".//details//input")
    found = {}
    for box in page.body.iter("input"):
        if box.get("type") != "hidden" and box not in folded:
            item, player = box.get("name")[:-1], int(box.get("name")[-1])  # ids stay below 10
            found.setdefault(player, {})[item] = box
    return found


def check(phone, result, whole=(), asked=None):
    """Everything must give this result, or none if it is None, and name those who are `asked`.

    `whole` are the players whose score goes into History, since they played a full game.
    """
    visitor, table = phone.visitor, phone.visitor.table
    pages = {"the game's page": (own := phone.page()), "Home": phone.open("/")}
    pages["Tonight"] = phone.open(f"{table}/tonight").follow("Show it here")
    (exported,) = json.loads(visitor.get(f"{table}/export.json").data)["games"]
    shown = {
        "the end's winner": announced(own),
        "the end's places": ranking(own),
        "BG Stats": bg_stats(own),
        "Home": home(pages["Home"]),
        "History": history(phone.open(f"{table}/history")),
        "Tonight": tonight(pages["Tonight"]),
        "the game's JSON": document(json.loads(visitor.get(f"{phone.game}/export.json").data)),
        "the table's JSON": document(exported),
        "the workbook": spreadsheet(visitor.get(f"{table}/export.xlsx").data),
    }
    if exported["game"] != "sushizock":
        pages["the scoreboard"] = board = phone.page("/scoreboard")
        shown |= {"the sheet": sheet(own), "the scoreboard": scoreboard(board)}
        shown["the scoreboard's winner"] = announced(board)
    expected = _expected(result, whole) if result else dict.fromkeys(shown)
    for name, page in pages.items():
        shown[f"who {name} waits for"], expected[f"who {name} waits for"] = awaited(page), asked
    if wrong := [name for name in shown if shown[name] != expected[name]]:
        raise WrongResult("\n".join(f"{n}: {shown[n]}, and not {expected[n]}" for n in wrong))


def _expected(result, whole):
    winners = {name for name, (_, place) in result.items() if place == 1}
    totals = {name: total for name, (total, _) in result.items()}
    crowned = {name: (totals[name], name in winners) for name in result}
    people = [name for name in result if name != DUMMY]
    return {
        "the end's winner": winners,
        "the end's places": result,
        "the sheet": crowned,
        "the scoreboard": crowned,
        "the scoreboard's winner": winners,
        "BG Stats": {name: (*result[name], name in winners) for name in people}
        | ({"Player 3": (*result[DUMMY], True)} if DUMMY in winners else {}),
        "Home": (winners, totals[min(winners)]),
        "History": {n: (1, n in winners, totals[n] if n in whole else None) for n in people},
        "Tonight": (1, {name: (1, name in winners) for name in people}, totals),
        "the game's JSON": result,
        "the table's JSON": result,
        "the workbook": result,
    }
