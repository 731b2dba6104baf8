"""Uploading a file on Safari's engine, to a server and under the pocket site's worker."""

import json

from tests.games import game


def test_a_picked_file_is_imported(phone, tmp_path):
    document = game(["squid", "egg"], rounds=1) | {"players": ["Zoë", "Ben"]}
    (file := tmp_path / "games.json").write_text(json.dumps(document))
    phone.open("/import")
    phone.until(lambda: phone.driver.find_element("css selector", "[type=file]")).send_keys(
        str(file)
    )
    phone.tap("See what is in it")
    phone.shows("Zoë 3, Ben 1")
    phone.tap(among=".dock button")
    phone.shows("Imported 1 game.")
