// The dice calculator answers as soon as a die is tapped.
import { morphChildren, parsePage } from "./morph.js";
import { request } from "./network.js";
import { $, announce } from "./ui.js";

const form = $("#roll");
let asked = 0;

async function answer() {
  const url = `${location.pathname}?${new URLSearchParams(new FormData(form))}`;
  const mine = ++asked;
  history.replaceState(null, "", url);
  const { status, text } = await request(url);
  if (mine !== asked) return;
  const fresh = status === 200 && $("#answer", parsePage(text));
  if (fresh) morphChildren($("#answer"), fresh);
  else $("#answer").textContent = "No connection. The calculator needs the server.";
  announce($("#allowed")?.textContent ?? "");
}

form.addEventListener("change", answer);
