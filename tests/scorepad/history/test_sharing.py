import json
from urllib.parse import unquote

import pytest

from scorepad.play.record import Record
from scorepad.textsheet import summary
from scorepad.transfer import bgstats
from scoring.languages import ENGLISH
from tests.games import all_takes, game, moves, party, roll


def play_in(link):
    start, _, data = link.partition("?data=")
    assert start == "https://app.bgstatsapp.com/createPlay.html"
    assert not set(data) & set(" +&#")
    return json.loads(unquote(data))


def test_the_bg_stats_link():
    document = game(["egg", "squid"], rounds=1) | {"players": ["Zoë & Co", "Ben+"]}
    record = Record.start(document | {"played_at": "2026-03-14T21:30:05+02:00"})
    link = bgstats.link(record)
    play = play_in(link)
    assert "Sushi%20Score" in link and record.key not in link
    assert play.pop("sourcePlayId") != play_in(bgstats.link(Record.start(document)))["sourcePlayId"]
    assert play == {
        "sourceName": "Sushi Score",
        "playDate": "2026-03-14 19:30:05",
        "game": {
            "name": "Sushi Go!",
            "sourceGameId": "sushi-go",
            "bggId": 133473,
            "highestWins": True,
            "noPoints": False,
        },
        "players": [
            {
                "name": "Zoë & Co",
                "sourcePlayerId": "zoë & co",
                "score": 1,
                "rank": 2,
                "winner": False,
                "startPlayer": False,
            },
            {
                "name": "Ben+",
                "sourcePlayerId": "ben+",
                "score": 3,
                "rank": 1,
                "winner": True,
                "startPlayer": False,
            },
        ],
    }


@pytest.mark.parametrize(
    ("document", "bgg"),
    [
        (party(["", ""]), {"bggId": 192291}),
        (roll(["", ""]), {"bggId": 271869}),
        (moves(*all_takes()), {"bggId": 37400}),
    ],
)
def test_board_game_geek_ids(document, bgg):
    described = play_in(bgstats.link(Record.start(document)))["game"]
    assert {key: described[key] for key in described if key == "bggId"} == bgg


def test_the_summary_is_in_order_of_place():
    result = Record.start(game([{"points": -2}, "egg"], rounds=1)).result
    assert summary("Sushi Go!", result, ENGLISH) == "Sushi Go!\n1. Ben: 1\n2. Ana: −2"


def test_bg_stats_gets_the_place_the_note_and_every_seat():
    labels = {"players": ["Ana", "", "Dummy"], "place": "Pub", "note": "Close"}
    play = play_in(bgstats.link(Record.start(game([""] * 3, dummy=True) | labels)))
    assert (play["location"], play["comments"]) == ("Pub", "Close")
    assert [player["name"] for player in play["players"]] == ["Ana", "Player 2", "Player 3"]
    title = play_in(bgstats.link(Record.start(moves())))["game"]["name"]
    assert title == "Sushizock im Gockelwok"


def test_bg_stats_gets_the_menu():
    play = play_in(bgstats.link(Record.start(party(["", ""], menu="my-first-meal"))))
    assert play["board"] == "Maki／Tempura／Sashimi／Miso soup／Wasabi／Tea／Ice cream"
