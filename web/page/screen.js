// The canvas, the window's size, and the system's preferences.

import { send, sendSoon } from "./loop.js";

const game = document.getElementById("game");
const canvas = game.querySelector("canvas");
const context = canvas.getContext("2d", { alpha: false });
const preferences = [
  "(prefers-color-scheme: dark)",
  "(prefers-contrast: more), (forced-colors: active)",
  "(prefers-reduced-motion: reduce)",
  "(pointer: coarse)",
].map((query) => matchMedia(query));
let size = null;
let scratch = new Uint32Array();

function measure() {
  const { width, height } = game.getBoundingClientRect();
  return [Math.max(width, 1), Math.max(height, 1), devicePixelRatio];
}

function resized() {
  const now = measure();
  if (!size || String(now) === String(size)) return;
  // Some phones shrink the window for their keyboard, which is no reason to lay out again.
  const typing = preferences[3].matches && document.activeElement.matches("input, textarea");
  if (typing && now[0] === size[0] && now[1] < size[1]) return;
  size = now;
  send("Changed", "window");
}

function watchDensity() {
  const changed = () => (watchDensity(), resized());
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
}

export function watchScreen() {
  new ResizeObserver(resized).observe(game);
  game.addEventListener("focusout", () => setTimeout(resized, 500));
  watchDensity();
  for (const query of preferences) query.onchange = () => sendSoon(["Changed", "system"]);
  addEventListener("languagechange", () => sendSoon(["Changed", "system"]));
  document.addEventListener("visibilitychange", () => send("Visible", !document.hidden));
  // A browser may drop a canvas's pixels to free memory.
  canvas.addEventListener("contextrestored", () => sendSoon(["Changed", "window"]));
}

/** Copy rectangles of a pygame surface, whose pixels are 0x00RRGGBB, out of Python's memory. */
export function present(memory, address, width, height, rects) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  canvas.style.width = `${width / size[2]}px`;
  canvas.style.height = `${height / size[2]}px`;
  const pixels = new Uint32Array(memory, address, width * height);
  for (const [x, y, w, h] of rects) {
    if (scratch.length < w * h) scratch = new Uint32Array(w * h);
    for (let row = 0; row < h; row++) convert(pixels, (y + row) * width + x, scratch, row * w, w);
    context.putImageData(new ImageData(new Uint8ClampedArray(scratch.buffer, 0, w * h * 4), w), x, y);
  }
}

function convert(source, from, target, to, count) {
  for (let i = 0; i < count; i++) {
    const pixel = source[from + i];
    target[to + i] = 0xff000000 | (pixel << 16) | (pixel & 0xff00) | ((pixel >>> 16) & 0xff);
  }
}

export const requests = {
  window: () => (size ??= measure()),
  system: () => [navigator.language, ...preferences.map((query) => query.matches)],
};
