"""A phone's IndexedDB as a release left it: each object store's keys and values."""

import gzip
import json

from tests.stored.test_format_1 import holds_all_of
from tests.stored.test_with_counts import EXPORT, RELEASE

PUT_BACK = """([name, stores]) => new Promise((done) => {
  indexedDB.deleteDatabase(name);
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = () => {
    for (const [title, entries] of Object.entries(JSON.parse(stores))) {
      const store = opening.result.createObjectStore(title);
      for (const [key, own] of entries) store.put(own.length ? Uint8Array.from(own) : own, key);
    }
  };
  opening.onsuccess = () => done(opening.result.close());
})"""


def test_the_games_of_a_released_site_open_whole(phone):
    stores = gzip.decompress(RELEASE.database.with_suffix(".pocket.json.gz").read_bytes()).decode()
    phone.sleep()
    phone.open("/licences.txt").page.evaluate(PUT_BACK, [f"sushi-score {phone.root}", stores])
    phone.open_running("/").shows("Ben won with 40")
    assert holds_all_of(phone.call("GET", "/backup.json")[1], json.loads(EXPORT))
