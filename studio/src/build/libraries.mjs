// Installs the libraries of package.json, and bundles code with them.

import { execSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const LIBRARIES = join(ROOT, "node_modules");

/** @param {string} folder */
const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

const isInstalled = Object.entries(manifestIn(ROOT).dependencies).every(
  ([name, version]) => existsSync(join(LIBRARIES, name)) && manifestIn(join(LIBRARIES, name)).version === version,
);
if (!isInstalled)
  execSync("npm install --omit=dev --no-audit --no-fund --ignore-scripts", { cwd: ROOT, stdio: "inherit" });
const esbuild = await import("esbuild");

/** The names of the libraries that have been bundled so far. */
export const bundled = new Set();

/**
 * @param {string} entry from the project's root
 * @param {import("esbuild").BuildOptions} options
 */
export async function bundle(entry, options) {
  const { outputFiles = [], metafile } = await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    charset: "utf8",
    target: "es2020",
    legalComments: "none",
    write: false,
    metafile: true,
    ...options,
  });
  for (const input of Object.keys(metafile?.inputs ?? {})) {
    const library = /node_modules\/((@[^/]+\/)?[^/]+)/.exec(input)?.[1];
    if (library) bundled.add(library);
  }
  return outputFiles[0].text;
}

/** The licence of each library that has been bundled. */
export function notices() {
  return [...bundled]
    .sort()
    .map((name) => {
      const folder = join(LIBRARIES, name);
      const { version, license, homepage = "" } = manifestIn(folder);
      const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
      const texts = files.map((file) => readFileSync(join(folder, file), "utf8"));
      return [`==== ${name} ${version} ====`, `Licence: ${license}`, homepage, ...texts, ""].join("\n");
    })
    .join("\n");
}
