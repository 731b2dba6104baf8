// The dice calculator answers as soon as a die is tapped.
import { morphChildren, parsePage } from "./morph.js";
import { request } from "./network.js";
import { shieldChanges } from "./screen/shield.js";
import { markTrail } from "./travel/exits.js";
import { $, announce, setText } from "./ui.js";
import { say } from "./screen/words.js";

const form = $("#roll");
const RETRY = 1000;
let asked = 0;

async function answer() {
  const url = `${location.pathname}?${new URLSearchParams(new FormData(form))}`;
  const mine = ++asked;
  history.replaceState(null, "", url);
  markTrail();
  const { status, text } = await request(url);
  if (mine !== asked) return;
  const fresh = status === 200 && $("#answer", parsePage(text));
  if (!fresh) {
    setText($("#answer"), say("No connection. The answer comes as soon as it is back."));
    return void setTimeout(() => mine === asked && answer(), RETRY);
  }
  shieldChanges(() => morphChildren($("#answer"), fresh));
  announce($("#allowed")?.textContent ?? "");
}

form.addEventListener("change", answer);
