"""Inviting other phones, and picking a seat."""

from flask import Blueprint, request, url_for

from scorepad.play.record import Record
from scorepad.play.ways import as_entered, way_of
from scorepad.play.ways.entered import EVERYONE
from scorepad.web import cookies
from scorepad.web.context import Page, redirect_to
from scorepad.web.game.pages import game_page
from scorepad.web.tables.links import shareable

routes = Blueprint("invite", __name__, url_prefix="/g/<key>")


@routes.get("/invite")
def invite(record: Record) -> str:
    link, is_reachable = shareable(url_for(".join", key=record.key))
    own = cookies.own_player(record)
    return game_page("game/invite.html", record, link=link, is_reachable=is_reachable, own=own)


@routes.route("/join", methods=["GET", "POST"])
def join(record: Record) -> Page:
    """Ask which player this phone enters for, and seat it."""
    taken = [player for phone, player in record.phones.items() if phone != cookies.phone_id()]
    own = cookies.own_player(record)
    if request.method == "GET":
        return game_page("game/join.html", record, own=own, taken=taken)
    if player := request.form.get("seat", EVERYONE, int):
        seat = record.seats[record.seat_of(player) - 1]
        if player in taken and player != own and "sure" not in request.form:
            return game_page("game/taken.html", record, seat=seat)
    cookies.take_seat(record.key, player)
    if player and _has_been_entered_for(record, player):
        return redirect_to("sheet.game", key=record.key)
    return redirect_to("pad.play", key=record.key)


def _has_been_entered_for(record: Record, player: int) -> bool:
    """Say whether a player has entries already, while their next one is empty.

    Such a player starts at the score sheet, since an empty pad would hide what was entered.
    """
    if not way_of(record).has_entries:
        return False
    way = as_entered(record)
    cell = way.next_entry(player)
    return cell is not None and way.is_blank(cell) and way.has_played(player)
