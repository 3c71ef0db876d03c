// Downloads Python and the game, joins them to the page, and starts the game.

import * as address from "./host/address.js";
import * as exchange from "./host/exchange.js";
import * as fetching from "./host/fetching.js";
import { watchInput } from "./host/input.js";
import * as lasting from "./host/lasting.js";
import * as lettering from "./host/lettering.js";
import * as loop from "./host/loop.js";
import * as mirror from "./host/mirror.js";
import * as parcels from "./host/parcels.js";
import * as screen from "./host/screen.js";
import * as sound from "./host/sound.js";
import * as storage from "./host/storage.js";
import { unpack } from "./start/archive.js";
import * as loading from "./start/loading.js";
import * as offline from "./start/offline.js";
import { startPython } from "./start/python.js";
import * as rest from "./start/rest.js";

const { downloads } = window.site; // index.html has begun the downloads
const PARTS = [address, exchange, fetching, lasting, lettering, loop, mirror, screen, sound, storage];
const SETTLING = 300; // milliseconds between the start and the work for later visits
let python = null;
let playable = false;
let homeOnly = false; // the game runs, and the second archive is not in yet

async function fail(kind, error) {
  loop.stop();
  await offline.forgetSnapshot();
  window.site.fail(kind, error);
}

function present(...args) {
  screen.present(python.memory(), ...args);
  if (playable) return;
  playable = true;
  loading.finish();
  watchInput();
  queueMicrotask(() => performance.mark("playable")); // once this frame's mirror is there too
}

function turn() {
  try {
    const complaint = python.run("page.turn()");
    if (complaint && homeOnly) startAgainWhole();
  } catch (error) {
    if (homeOnly) startAgainWhole(error);
    else fail("stopped", error);
  }
}

/** Home may have wanted a file that the build's rehearsal missed. A route makes us wait for all. */
function startAgainWhole(error) {
  if (error) console.error(error);
  loop.stop();
  history.replaceState(null, "", "#home");
  location.reload();
}

/** Only a newcomer's home screen can do without the second archive. A later visit has it at hand. */
function needsRest() {
  return Boolean(address.route() || !storage.isEmpty() || navigator.serviceWorker?.controller);
}

function play() {
  parcels.connect(python.FS);
  python.play();
  address.watchAddress((route) => loop.send("Routed", route));
  exchange.watchDrops();
  lasting.watchTabs();
  screen.watchScreen();
  sound.watchReleases();
  storage.watchStorage();
  loop.start(turn);
}

/** Load the whole game and then play. Give a snapshot from just before that. */
async function playWhole() {
  python.add(await rest.download());
  python.run("for _ in main.warm_up(): pass");
  const snapshot = python.snapshot(true);
  play();
  return snapshot;
}

/** Show a newcomer the home screen, and then load the rest behind it. Give a snapshot likewise. */
async function playHomeFirst() {
  const snapshot = python.snapshot(false);
  homeOnly = true;
  const added = rest.holdUntilAdded((files) => {
    python.add(files);
    homeOnly = false;
  });
  play();
  await added;
  python.run("page.spread(main.warm_up())");
  loop.step();
  return snapshot;
}

async function start() {
  const requests = Object.assign({ present }, ...PARTS.map((part) => part.requests));
  const snapshot = offline.loadSnapshot();
  const stores = Promise.all([storage.ready(), lasting.ready()]);
  snapshot.then(async (found) => {
    if (!found && !address.route()) await stores; // until then, nobody is known to be a newcomer
    if (found ? !found.warm : needsRest()) rest.download();
  });
  python = await startPython({
    create: globalThis._createPyodideModule,
    wasm: loading.compile(downloads.wasm),
    files: snapshot.then((found) => found?.files ?? loading.bytesOf(downloads.game).then(unpack)),
    memory: snapshot.then((found) => found?.memory),
    answer: (name, ...args) => requests[name](...args),
  });
  const restored = await snapshot;
  if (!restored) python.run("import main; main.prepare()");
  await stores;
  let fresh = null;
  if (restored?.warm) play();
  else fresh = await (restored || needsRest() ? playWhole() : playHomeFirst());
  performance.mark("complete");
  setTimeout(offline.keep, SETTLING, fresh);
}

start().catch((error) => fail(error instanceof WebAssembly.CompileError ? "browser" : "download", error));
