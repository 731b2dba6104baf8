// @ts-nocheck
// Brings part of a page up to date in place, so that focus, scrolling and a tap under way survive.
export function morph(old, fresh) {
  if (old.nodeName !== fresh.nodeName) return old.replaceWith(fresh);
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  morphChildren(old, fresh);
}

// A dock stays the same element whatever comes and goes above it, and so do its buttons.
const dockOf = (parent) => parent.querySelector(":scope > .dock");
const nodesOf = (parent) => [...(parent.matches(".dock") ? parent.children : parent.childNodes)];

export function morphChildren(old, fresh) {
  const [dock, freshDock] = dockOf(old) && dockOf(fresh) ? [dockOf(old), dockOf(fresh)] : [null, null];
  const have = nodesOf(old).filter((node) => node !== dock);
  const want = nodesOf(fresh).filter((node) => node !== freshDock);
  want.forEach((node, index) => (have[index] ? morph(have[index], node) : old.insertBefore(node, dock)));
  have.slice(want.length).forEach((node) => node.remove());
  if (dock) morph(dock, freshDock);
}

export const parsePage = (html) => new DOMParser().parseFromString(html, "text/html");
