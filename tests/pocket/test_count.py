"""Just count on the pocket site."""

from tests.browser.test_count import has_points, maki_of_5_5_and_3

KEPT = """async () => {
  const keysOf = async (name) => (await caches.open(name)).keys();
  const all = await Promise.all((await caches.keys()).map(keysOf));
  return all.flat().map(({ url }) => url);
}"""


def test_it_counts_survives_a_cold_start_and_keeps_no_copies(phone):
    maki_of_5_5_and_3(phone.open_running("/count/sushi-go"))
    has_points(phone, "3", "3", "0")
    phone.shows("a tie for most cancels second place")
    address = phone.page.url
    phone.sleep()
    phone.page.goto(address)
    has_points(phone, "3", "3", "0")
    kept = phone.page.evaluate(KEPT)
    assert [url for url in kept if url.startswith(f"{phone.root}count/")] == []
