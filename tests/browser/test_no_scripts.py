"""The plain forms score whole games."""

import pytest
from playwright.sync_api import expect

from tests.games import ROWS, game


@pytest.fixture
def phone(new_phone):
    return new_phone(java_script_enabled=False)


def fill(phone, **typed):
    for name, value in typed.items():
        phone(f"[name={name}]").fill(str(value))
    phone.press("Save and go on")


def test_sushi_go(phone):
    phone.start("Sushi Go!", "Ana", "Ben").press("Start")
    for number in (1, 2, 3):
        if number > 1:
            phone.press(f"Enter round {number}")
        fill(phone, sashimi=3, pudding=1)
        fill(phone, maki2=1, **{"egg-on-wasabi": 1})
    phone.has_totals([36, 27])


def test_sushizock_stacks(phone):
    phone.start("Sushizock", "Ana", "Ben").press("Start")
    fill(phone, blue="6 1 4", red="-2, 1")
    fill(phone, blue="", red="3")
    expect(phone(".reveal .sum")).to_have_text(["4", "−3"])


def test_sushizock_turn_by_turn(phone):
    phone.start("Sushizock", "Ana", "Ben").page.get_by_label("One tap a take").check()
    phone.press("Start")
    for value in ROWS["blue"]:
        phone.press(f"blue {value}")
    phone.press("Steal from Ben's blue")
    phone.press("Play it")
    phone.press("Steal from Ana's blue")
    phone("[name=position]").fill("2")
    phone.press("Play it")
    phone.press("red −4")
    phone("#undo").click()
    for value in ROWS["red"]:
        phone.press(f"red −{-value}")
    phone.press("The winner")
    expect(phone(".reveal .sum")).to_have_text(["8", "11"])


def test_the_page_after_a_change_is_shielded_and_can_undo_it(phone, server):
    key = server.create(game([None] * 5))
    phone.open(f"/g/{key}/players").named("Remove").nth(2).click()
    expect(phone("main")).to_have_css("animation-name", "shielded")
    phone.press("Undo")
    expect(phone.named("Remove")).to_have_count(5)


def test_the_loser_of_a_conflict_chooses(phone, server):
    key = server.create(game([None, ""]))
    phone.open(f"/g/{key}/play")
    server.call("PUT", f"/api/v1/games/{key}/rounds/1/hands/1", {"hand": ["egg"], "base": 0})
    fill(phone, squid=1)
    phone.shows("1 × Egg")
    phone.press("Use this version")
    phone.has_totals([3, 0])
