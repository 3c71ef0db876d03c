// The one request to another origin: a text that the player has asked for.

import { send } from "./loop.js";

/** Give [text, fault]. The site learns nothing of the player or the page, and cannot pass us on. */
async function answer(address, bytes, seconds) {
  const signal = AbortSignal.timeout(seconds * 1000);
  const options = { credentials: "omit", referrerPolicy: "no-referrer", redirect: "error", cache: "no-store" };
  try {
    const response = await fetch(address, { ...options, signal });
    if (!response.ok) return ["", response.status === 404 ? "missing" : "failed"];
    return await textOf(response.body.getReader(), bytes);
  } catch {
    return ["", signal.aborted ? "too-slow" : "failed"];
  }
}

async function textOf(reader, bytes) {
  const chunks = [];
  for (let left = bytes; left >= 0; left -= chunks.at(-1).length) {
    const { done, value } = await reader.read();
    if (done) return [await new Blob(chunks).text(), ""];
    chunks.push(value);
  }
  await reader.cancel();
  return ["", "too-large"];
}

export const requests = {
  fetch: (address, ...limits) => void answer(address, ...limits).then((got) => send("Fetched", address, ...got)),
};
