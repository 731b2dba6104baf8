import assert from "node:assert/strict";
import { test } from "node:test";
import { SCREEN } from "../../scorepad/pocket/worker/pages.js";
import { addressOf, routeAt, SCREENS } from "../../static/js/game/addresses.js";

globalThis.location = new URL("http://localhost/g/G");

const routes = [
  ...SCREENS.map(([screen]) => ({ screen, round: 2, player: 7 })),
  { screen: "counts", round: null },
];

test("each screen is found at its own address", () => {
  for (const route of routes) {
    const address = addressOf("/g/G", route);
    assert.equal(addressOf("/g/G", routeAt("/g/G", address)), address);
  }
});

test("the pocket site's worker knows every screen's address, and no other page's", () => {
  for (const route of routes) assert.match(addressOf("", route), SCREEN);
  for (const path of ["/more", "/round/2/player/7/give"]) {
    assert.equal(routeAt("/g/G", `/g/G${path}`), null);
    assert.doesNotMatch(path, SCREEN);
  }
});
