// Draws the end of a game, or tonight's standings, as a picture of the ranking that the page shows.

import { request } from "../network.js";
import { locale } from "../screen/words.js";
import { offerFile } from "./files.js";

const [WIDTH, MARGIN, ROW, BADGE] = [1080, 60, 132, 96];
// These are the light theme's colours, since the picture is for other people's screens.
const [PAGE, CARD, WON, INK, SOFT] = ["#fbf3e4", "#fffdf8", "#fff0bf", "#35241f", "#6d5a52"];

/** @typedef {CanvasRenderingContext2D} Pen */

/**
 * Draws an SVG element on the canvas, shape by shape. A canvas takes whole SVG only as an image
 * from a blob, which our content security policy forbids.
 * @param {Pen} pen
 * @param {Element | null} node An element of art.svg.
 */
function drawSvg(pen, node) {
  if (!(node instanceof SVGGraphicsElement)) return;
  /** @param {string} name */
  const number = (name) => Number(node.getAttribute(name));
  const [x, y, rx, r] = ["x", "y", "rx", "r"].map(number);
  pen.save();
  const moved = node.transform.baseVal.consolidate()?.matrix;
  if (moved) pen.transform(moved.a, moved.b, moved.c, moved.d, moved.e, moved.f);
  pen.fillStyle = node.getAttribute("fill")?.replace("none", "#0000") ?? pen.fillStyle;
  pen.strokeStyle = node.getAttribute("stroke")?.replace("none", "#0000") ?? pen.strokeStyle;
  pen.lineWidth = number("stroke-width") || pen.lineWidth;
  const path = new Path2D(node.getAttribute("d") ?? "");
  if (node.tagName === "rect") path.roundRect(x, y, number("width"), number("height"), rx);
  else if (r || rx) path.ellipse(number("cx"), number("cy"), r || rx, r || number("ry"), 0, 0, 7);
  pen.fill(path);
  pen.stroke(path);
  pen.translate(x, y);
  const used = node.getAttribute("href");
  for (const part of used ? [node.ownerDocument.querySelector(used)] : node.children) {
    drawSvg(pen, part);
  }
  pen.restore();
}

/**
 * @param {Pen} pen
 * @param {Element} badge
 * @param {Document} art
 */
function drawBadge(pen, badge, art) {
  const style = getComputedStyle(badge);
  const [fillStyle, strokeStyle] = ["--own", "--hue"].map((name) => style.getPropertyValue(name));
  pen.save();
  pen.translate(MARGIN + 120, -BADGE / 2);
  pen.scale(BADGE / 56, BADGE / 56);
  Object.assign(pen, { fillStyle, strokeStyle, lineWidth: 2, lineCap: "round", lineJoin: "round" });
  pen.beginPath();
  pen.arc(28, 28, 27, 0, 7);
  pen.fill();
  pen.stroke();
  pen.translate(4, 4);
  pen.fillStyle = pen.strokeStyle = INK;
  const drawing = badge.querySelector("use")?.getAttribute("href")?.split("#")[1];
  drawSvg(pen, art.getElementById(drawing ?? ""));
  pen.restore();
}

/**
 * Draws one line of text, shrunk to fit the width `room`.
 * @param {Pen} pen
 * @param {string} text
 * @param {{x?: number, y?: number, size: number, room?: number, soft?: boolean, right?: boolean}} how
 */
function write(pen, text, { x = MARGIN, y = 0, size, room = WIDTH - 2 * MARGIN, soft, right }) {
  const family = getComputedStyle(document.body).fontFamily;
  /** @param {number} pixels */
  const font = (pixels) => `${soft ? 500 : 800} ${pixels}px ${family}`;
  pen.font = font(size);
  pen.font = font(size * Math.max(Math.min(room / pen.measureText(text).width, 1), 0.6));
  Object.assign(pen, { fillStyle: soft ? SOFT : INK, textAlign: right ? "right" : "left" });
  pen.fillText(`\u2068${text}\u2069`, x, y, room);
}

/**
 * Draws the page's ranking as a picture, and offers it as a file.
 * @param {HTMLElement} control
 */
export async function sharePicture(control) {
  const { picture = "", title = "", place = "" } = control.dataset;
  const { text } = await request(document.body.dataset.art, { cache: "force-cache" });
  const art = new DOMParser().parseFromString(text, "image/svg+xml");
  /** @type {NodeListOf<HTMLElement>} */
  const rows = document.querySelectorAll(control.dataset.rows ?? ".podium .ranking > li");
  const top = place ? 280 : 225;
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { lang: locale, width: WIDTH, height: top + rows.length * ROW + 100 });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  Object.assign(pen, { fillStyle: PAGE, textBaseline: "middle" });
  pen.fillRect(0, 0, canvas.width, canvas.height);
  const day = new Date(`${control.dataset.day}T12:00`);
  write(pen, title, { y: 100, size: 84 });
  write(pen, day.toLocaleDateString(locale, { dateStyle: "full" }), {
    y: 175,
    size: 40,
    soft: true,
  });
  write(pen, place, { y: 230, size: 40, soft: true });
  write(pen, "Sushi Score", { y: canvas.height - 55, size: 32, soft: true });
  pen.translate(0, top + ROW / 2);
  for (const row of rows) {
    /** @param {string} selector */
    const shown = (selector) => row.querySelector(selector)?.textContent ?? "";
    pen.fillStyle = row.classList.contains("first") ? WON : CARD;
    pen.beginPath();
    pen.roundRect(MARGIN, 6 - ROW / 2, WIDTH - 2 * MARGIN, ROW - 12, 32);
    pen.fill();
    write(pen, shown(".place, small"), { x: MARGIN + 28, size: 42, room: 80, soft: true });
    drawBadge(pen, /** @type {Element} */ (row.querySelector(".badge")), art);
    const { sum = shown(".sum"), detail } = row.dataset;
    write(pen, shown("bdi"), { x: MARGIN + 240, y: detail ? -22 : 0, size: 58, room: 530 });
    if (detail) write(pen, detail, { x: MARGIN + 240, y: 32, size: 40, room: 590, soft: true });
    write(pen, sum, { x: WIDTH - MARGIN - 32, size: 68, room: 140, right: true });
    pen.translate(0, ROW);
  }
  canvas.toBlob((blob) => blob && offerFile(new File([blob], picture, { type: blob.type })));
}
