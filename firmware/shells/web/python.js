// Fetches Python and the game, with a bar, and starts them. tools/web/python.py makes the parts.

import { element } from "./dom.js";
import { loadPyodide } from "./pyodide.js";

const TYPES = { interpreter: "application/wasm", glue: "text/javascript" };

async function unpacked(name, file) {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file} is missing`);
  const counter = new TransformStream({
    transform(chunk, onward) {
      element("progress").value += chunk.length;
      onward.enqueue(chunk);
    },
  });
  const stream = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Blob([await new Response(stream).arrayBuffer()], { type: TYPES[name] });
}

export async function startPython() {
  const { parts, lock } = await (await fetch("parts.json", { cache: "no-cache" })).json();
  element("progress").max = 1.1 * Object.values(parts).reduce((total, { size }) => total + size, 0); // the rest is the start
  const { game, ...coming } = Object.fromEntries(Object.entries(parts).map(([name, { file }]) => [name, unpacked(name, file)]));
  const addresses = (await Promise.all([coming.interpreter, coming.glue, coming.library])).map(URL.createObjectURL);
  const [interpreter, glue, library] = addresses;
  const python = await loadPyodide({
    indexURL: `${interpreter}#`, // Pyodide adds its own name for the interpreter, which after a # is ignored
    createPyodideModule: (await import(glue)).default,
    stdLibURL: library,
    lockFileContents: lock,
  });
  addresses.forEach(URL.revokeObjectURL);
  python.FS.writeFile("/game.zip", new Uint8Array(await (await game).arrayBuffer()));
  python.runPython(`
    import compression.zstd, pathlib, sys
    game = pathlib.Path("/game.zip")
    game.write_bytes(compression.zstd.decompress(game.read_bytes()))
    sys.path.insert(0, str(game))
  `);
  return python;
}
