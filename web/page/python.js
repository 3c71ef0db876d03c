// Starts Pyodide's interpreter, in the page and in the build alike.
//
// Pyodide's own loader also starts its JavaScript proxies, package manager and asyncio loop,
// which take longer than the rest of Python. The game needs none of them: it writes a request
// as JSON to the device /dev/page, and reads the reply back.

/** `files` maps absolute paths to bytes; `answer(name, ...args)` serves the game's requests. */
export async function startPython({ create, wasm, files, answer }) {
  const errors = [];
  const module = await new Promise((resolve, reject) => {
    const instantiateWasm = (imports, done) => {
      const marker = Symbol("error");
      imports.sentinel = { create_sentinel: () => marker, is_sentinel: (v) => v === marker };
      Promise.resolve(wasm)
        .then(async (code) => {
          const instance = await WebAssembly.instantiate(code, imports);
          files = await files;
          done(instance, code);
        })
        .catch(reject);
    };
    const prepare = ({ ENV, FS }) => {
      ENV.NO_COLOR = "1"; // in tracebacks
      install(FS, files);
      connect(FS, answer);
    };
    const node = typeof window === "undefined";
    create({
      API: { config: {}, runtimeEnv: { IN_NODE: node, IN_BROWSER: !node, IN_BROWSER_MAIN_THREAD: !node } },
      arguments: ["-S", "-B"], // no site module, and no bytecode written
      instantiateWasm,
      preRun: [prepare],
      printErr: (line) => errors.push(line),
    }).then(resolve, reject);
  });
  return {
    FS: module.FS,
    memory: () => module.HEAPU8.buffer,
    /** Run statements in __main__. An exception is thrown with its traceback. */
    run(code) {
      const text = module.stringToNewUTF8(code);
      const failed = module._PyRun_SimpleString(text);
      module._free(text);
      const printed = errors.splice(0).join("\n");
      if (failed) throw new Error(printed);
      if (printed) console.error(printed);
    },
  };
}

function install(FS, files) {
  const made = new Set();
  for (const [path, bytes] of files) {
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!made.has(folder)) FS.mkdirTree(folder);
    made.add(folder);
    FS.writeFile(path, bytes, { canOwn: true });
  }
}

function connect(FS, answer) {
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  const device = FS.makedev(80, 0);
  let reply = new Uint8Array();
  FS.registerDevice(device, {
    llseek: () => 0, // Python seeks before it reads, and a refusal would cost an exception
    write(stream, heap, start, length) {
      const request = JSON.parse(decoder.decode(heap.subarray(start, start + length)));
      reply = encoder.encode(JSON.stringify(answer(...request) ?? null));
      return length;
    },
    read(stream, heap, start, length) {
      const part = reply.subarray(0, length);
      heap.set(part, start);
      reply = reply.subarray(length);
      return part.length;
    },
  });
  FS.mkdev("/dev/page", device);
}
