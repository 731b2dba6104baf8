// Runs packing.py in Pyodide, with the build's folder as /build.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { argv, exit } from "node:process";
import { pathToFileURL } from "node:url";

const [folder, script] = argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide/pyodide.mjs")).href);
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
  pyodide.mountNodeFS("/build", folder);
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(String(error));
  exit(1);
}
