// @ts-nocheck
// Small pieces of interface: elements and questions. Text is only ever set as text.
import { shield, shieldLonger, shieldScreen } from "./screen/shield.js";
import { isolated } from "./screen/words.js";

export const $ = (selector, root = document) => root.querySelector(selector);
export const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];
export const signed = (number) => String(number).replace("-", "−");

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean).map((child) => (typeof child === "string" ? isolated(child) : child)));
  return made;
}

export function button(className, label, onclick, ...children) {
  const made = element("button", { type: "button", className, onclick }, ...children);
  if (label) made.setAttribute("aria-label", label);
  return made;
}

// A click comes a frame or two after the finger lifts, and not at all when quick taps overlap.
export function onTap(target, action) {
  target.onclick = action;
  target.addEventListener("touchend", (event) => {
    const { clientX, clientY } = event.changedTouches[0];
    if (!event.cancelable || !target.contains(document.elementFromPoint(clientX, clientY))) return;
    event.preventDefault(); // so that no click follows
    action();
  });
}

export function art(name) {
  const drawing = $("#art").content.firstElementChild.cloneNode(true);
  drawing.firstElementChild.setAttribute("href", `${document.body.dataset.art}#${name}`);
  return drawing;
}

export function icon(name) {
  const drawing = art(`i-${name}`);
  drawing.setAttribute("class", "icon");
  return drawing;
}

// Setting the same text again would make a screen reader repeat it.
export function setText(node, text) {
  const shown = isolated(String(text));
  if (node.textContent !== shown) node.textContent = shown;
}

// For work that must not hold up what a tap shows.
export function afterDrawing(action) {
  const fallback = setTimeout(() => {
    cancelAnimationFrame(frame); // a hidden page draws none
    action();
  }, 100);
  const frame = requestAnimationFrame(() => {
    clearTimeout(fallback);
    setTimeout(action);
  });
}

export const announce = (text) => afterDrawing(() => setText($("#spoken"), text));

let toastTimer;
let toasted = [];
// With `joins`, the text goes below the last ones of its kind, so that a quick second tap hides nothing.
export function toast(text, joins = false) {
  setText($("#toast"), [...(joins ? toasted : []), text].join("\n"));
  toasted = joins ? [...toasted, text].slice(-2) : [];
  clearTimeout(toastTimer);
  toastTimer = setTimeout(clearToast, 3500);
  $("#toast").onclick = () => {
    clearToast();
    shield();
  };
}

export function clearToast() {
  setText($("#toast"), "");
  toasted = [];
}

export const isAsking = () => Boolean($("dialog[open]"));

// `insists` says whether a tap beside it is ignored. One that `isUnasked` opens by itself, and `signal` closes it.
export function sheet(title, className, build, { insists, isUnasked, isUnexpected, signal, lead }) {
  return new Promise((resolve) => {
    const dialog = element("dialog");
    const answer = (value) => {
      dialog.close();
      dialog.remove();
      shield();
      resolve(value);
    };
    dialog.setAttribute("aria-label", title);
    // With the focus on its heading, a key that was meant for the page answers nothing.
    const heading = element("h2", isUnasked ? { tabIndex: -1, autofocus: true } : {}, lead, title);
    dialog.append(element("div", { className: `stack-up ${className}` }, heading, ...build(answer, dialog)));
    dialog.onclose = () => dialog.isConnected && answer(undefined);
    dialog.onclick = (event) => event.target === dialog && !insists() && answer(undefined);
    signal?.addEventListener("abort", dialog.onclose);
    document.body.append(dialog);
    dialog.showModal();
    if (isUnasked) shieldScreen();
    else if (isUnexpected) shieldLonger();
    else shield();
  });
}

// Resolves to the chosen option's value, or to undefined if the question is dismissed.
// An option with a `heading` only names those after it. A `lead` is a badge before a label or the title.
export function ask(title, options, { text = "", wide = false, insist = false, ...how } = {}) {
  const choice = (answer, { heading, label, detail, value, drawing, lead, main, whole, most }) => heading ? element("h3", { className: "whole" }, heading) :
    button(`button ${main ? "main" : ""} ${whole ? "whole" : ""} ${most ? "most" : ""}`, null, () => answer(value), lead, drawing && art(drawing),
      element("span", {}, label, detail && element("br"), detail && element("small", {}, detail)));
  return sheet(title, "", (answer) => [
    ...(text ? [element("p", {}, text)] : []),
    element("div", { className: wide ? "choices wide" : "choices" }, ...options.map((option) => choice(answer, option))),
  ], { ...how, insists: () => insist });
}
