"""What another phone does and sees, through the public API."""


def put_hand(server, key, seat, hand, number=1):
    base = server.game(key)["revisions"][number - 1][seat - 1]
    path = f"/api/v1/games/{key}/rounds/{number}/hands/{seat}"
    server.ok("PUT", path, {"hand": hand, "base": base})


def put_move(server, key, move):
    server.ok("PUT", f"/api/v1/games/{key}/moves/{len(played(server, key)) + 1}", move)


def played(server, key):
    return server.game(key)["document"]["moves"]


def hands(server, key, number=1):
    return server.game(key)["document"]["rounds"][number - 1]


def totals(server, key):
    return [player["total"] for player in server.game(key)["result"]["players"]]
