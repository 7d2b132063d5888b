// Makes the files with which the page edits and runs a learner's solution. Usage: node bundle.mjs CLASSES_FOLDER

import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle, bundled, LIBRARIES, notices, ROOT } from "./libraries.mjs";

const SOURCES = "studio/src/main/js";
const DRIVER = join(ROOT, "learn/src/main/resources/org/lifekit/learn/check/run/python");
const PYODIDE = ["pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"];

const classes = process.argv[2];
const folder = join(classes, "org/lifekit/studio/page/internal/bundles");
mkdirSync(folder, { recursive: true });

const modules = readdirSync(DRIVER)
  .filter((name) => name.endsWith(".py"))
  .map((name) => [name, readFileSync(join(DRIVER, name), "utf8")]);
const scripts = {
  "editor.js": await bundle(`${SOURCES}/editor.js`, { format: "esm" }),
  "javascript.js": await bundle(`${SOURCES}/sandbox/javascript.js`, {}),
  "python.js": await bundle(`${SOURCES}/sandbox/python.js`, {
    define: { PYTHON_MODULES: JSON.stringify(Object.fromEntries(modules)) },
  }),
};
for (const [name, code] of Object.entries(scripts)) writeFileSync(join(folder, name), code);
for (const name of PYODIDE) copyFileSync(join(LIBRARIES, "pyodide", name), join(folder, name));
bundled.add("pyodide");

mkdirSync(join(classes, "META-INF/licences"), { recursive: true });
writeFileSync(
  join(classes, "META-INF/licences/PAGE.txt"),
  `${notices()}\n${readFileSync(join(ROOT, "licences/pyodide.txt"), "utf8")}`,
);
