"""Inviting other phones, and picking a seat."""

from flask import Blueprint, request, url_for

from scorepad.play import seating
from scorepad.web import cookies
from scorepad.web.context import Page, game_page, go, shareable, store

routes = Blueprint("together", __name__, url_prefix="/g/<key>")


@routes.get("/invite")
def invite(key: str) -> str:
    record = store().games.get(key)
    link, is_reachable = shareable(url_for(".join", key=key))
    return game_page(
        "game/invite.html",
        record=record,
        link=link,
        is_reachable=is_reachable,
        own_seat=cookies.own_seat(record),
    )


@routes.route("/join", methods=["GET", "POST"])
def join(key: str) -> Page:
    record = store().games.get(key)
    if request.method == "POST":
        if seat_id := request.form.get("seat", 0, int):
            seating.seat_of(record, seat_id)
        cookies.take_seat(record, seat_id)
    elif "again" in request.args or not cookies.own_seat(record):
        return game_page("game/join.html", record=record, own_seat=cookies.own_seat(record))
    return go("pad.play", key=key)
