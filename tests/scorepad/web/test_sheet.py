"""What the sheet, the reasons, a round and the end say."""

from tests.games import game, roll, stacks

SASHIMI = "sashimi sashimi sashimi"


def test_points_that_wait_stand_apart_until_everyone_is_in(visitor):
    key = visitor.create(game([f"{SASHIMI} tempura tempura maki1", None, None]))
    assert "Ana 15 + Maki? + + ×0 15 + Maki?" in visitor.read(f"/g/{key}")
    why = visitor.read(f"/g/{key}/why/1")
    assert "Ana 15 + Maki?" in why and "Maki (1 roll): decided once everyone is in" in why
    assert "21" not in why and "the most" not in why
    visitor.put_hand(key, 1, 2, ["maki3"])
    assert "Ana 15 + Maki?" in visitor.read(f"/g/{key}")
    visitor.put_hand(key, 1, 3, ["egg"])
    assert "Ana 18 + + ×0 18" in visitor.read(f"/g/{key}")


def test_the_leader_is_marked_unless_all_are_level(visitor):
    assert "In the lead: Ben" in visitor.read(f"/g/{visitor.create(game(['egg', 'squid']))}")
    assert "In the lead" not in visitor.read(f"/g/{visitor.create(game(['egg', 'egg']))}")


def test_a_round_side_by_side_says_who_had_most(visitor):
    key = visitor.create(game(["maki2 egg", "maki3 maki1", "pudding"]))
    page = visitor.read(f"/g/{key}/round/1")
    assert (
        "2 +3 pts Maki rolls: 4 the most, +6 pts Maki rolls: 0" in page and "Points 4 6 0" in page
    )
    assert visitor.get(f"/g/{key}/round/4").status_code == 404
    tiles = visitor.create(stacks(None, None))
    assert visitor.get(f"/g/{tiles}/round/1").status_code == 404


def test_the_end_ranks_the_players_and_a_tie_break_stands_by_its_places(visitor):
    # Puddings: 1, 2, 3 and 0, so Cy gains 6 and Dee loses 6.
    hands = ["egg pudding", "egg pudding pudding", "pudding pudding pudding", "egg"]
    end = visitor.read(f"/g/{visitor.create(game(hands, rounds=1))}")
    assert "Cy wins 6 points" in end
    assert (
        "1st Cy 6 ×3 +6 2nd Ben 1 ×2 0 3rd Ana 1 ×1 0"
        " Level on 1, so the rulebook's tie-break"
        " decides: Ben has 2 puddings and Ana has 1 pudding. 4th Dee −5"
    ) in end


def test_sushi_roll_says_what_is_counted_and_sushizock_has_no_charts(visitor):
    key = visitor.create(roll([{"cards": ["pudding2"], "tokens": 1}, "egg"], rounds=1))
    end = visitor.get(f"/g/{key}").text
    assert "That includes 6 points for 2 pudding tokens and 1 unused token." in end
    assert "Ana 6 ×2 ×1 +6" in visitor.read(f"/g/{key}")
    key = visitor.create(stacks(([5], [1]), ([6], [1])))
    assert 'class="chart"' not in visitor.get(f"/g/{key}").text


def test_the_scoreboard_has_a_panel_for_everyone(visitor):
    for players in range(2, 6):
        key = visitor.create(game(["squid"] + ["egg"] * (players - 1)))
        assert visitor.get(f"/g/{key}/scoreboard").text.count('class="turned"') == players
        assert "Ana In the lead: 3" in visitor.read(f"/g/{key}/scoreboard")
