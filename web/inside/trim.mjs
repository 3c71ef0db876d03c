// Finds which of Pyodide's ten thousand exports are in use. Linking each of the others would take
// time at every start, and keep its code in the download.
//
//   trim.mjs PYODIDE OUT GRAPH USERS...
//
// writes OUT/pyodide.asm.js without them, and GRAPH, which tells wasm-metadce what to keep. USERS
// are the scripts and the extension modules that call the interpreter.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [pyodide, out, graph, ...users] = process.argv.slice(2);
const ALIAS = /var ([\w$]+)=Module\["\1"\]=(?:wasmExports\["[\w$]+"\]|\d+);/g;
const wordsIn = (text) => text.match(/[\w$]+/g);
const load = (path) => new WebAssembly.Module(readFileSync(path));
const importsOf = (module) => WebAssembly.Module.imports(module).map(({ name }) => name);

const interpreter = load(join(pyodide, "pyodide.asm.wasm"));
const whole = readFileSync(join(pyodide, "pyodide.asm.js"), "utf8");
const asked = users.flatMap((path) => (path.endsWith(".so") ? importsOf(load(path)) : wordsIn(readFileSync(path, "utf8"))));
const mentioned = new Set([...wordsIn(whole.replace(ALIAS, "")), ...asked]);
const script = whole.replace(ALIAS, (alias, name) => (mentioned.has(name) ? alias : ""));
const needed = new Set([...wordsIn(script), ...asked, ...importsOf(interpreter)]);
const kept = WebAssembly.Module.exports(interpreter).filter(({ name }) => needed.has(name));

writeFileSync(join(out, "pyodide.asm.js"), script);
writeFileSync(graph, JSON.stringify(kept.map(({ name }) => ({ name, export: name, root: true }))));
