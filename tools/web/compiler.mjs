// Runs compiler.py under Pyodide, since only the browser's own Python can write its bytecode.
// The arguments are Pyodide's folder, and the folder to work in.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [pyodide, work] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodide}/pyodide.mjs`));
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/work", work);
python.runPython(readFileSync(new URL("compiler.py", import.meta.url), "utf8"));
