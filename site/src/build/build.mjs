// Makes the site from the studio's page and the compiled model.
// Usage: node build.mjs STUDIO_CLASSES TEAVM_FOLDER JAVA_NOTICES OUTPUT_FOLDER

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, parse, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { bundle, LIBRARIES, notices, ROOT } from "../../../studio/src/build/libraries.mjs";

const [studio, teavm, javaNotices, output] = process.argv.slice(2).map((path) => resolve(path));
const SOURCES = join(ROOT, "site/src/main/js");
const PAGE = join(ROOT, "studio/src/main/resources/org/lifekit/studio/page");
const BUNDLES = join(studio, "org/lifekit/studio/page/internal/bundles");
const ENGINE = ["worker.js", "engine.wasm"];
/** All that is not Python, which is kept for use offline only once it has been asked for. */
const ESSENTIAL = [...ENGINE, "editor.js", "javascript.js"];

/**
 * Where a path that the page asks `life serve` for lies.
 * @param {string} path
 */
const served = (path) =>
  path.startsWith("/internal/uplot/") ? join(LIBRARIES, "uplot/dist", parse(path).base) : join(PAGE, path);

/** @type {import("esbuild").Plugin} */
const siteAsHost = {
  name: "site",
  setup(build) {
    build.onResolve({ filter: /^\.\.?\/host\.js$/ }, () => ({ path: join(SOURCES, "host.js") }));
    build.onResolve({ filter: /^\/internal\// }, ({ path }) => ({ path: served(path) }));
    build.onResolve({ filter: /^#teavm$/ }, () => ({ path: join(teavm, "runtime.js") }));
  },
};

/**
 * @param {string} entry
 * @param {Record<string, string>} addresses of the files that it loads
 */
const pageScript = (entry, addresses) =>
  bundle(join(SOURCES, entry), {
    format: "esm",
    loader: { ".css": "text" },
    plugins: [siteAsHost],
    define: { FILE_ADDRESSES: JSON.stringify(addresses) },
  });

/**
 * @param {string | Buffer} content
 * @param {"hex" | "base64"} encoding
 */
const digest = (content, encoding) => createHash("sha256").update(content).digest(encoding);

/**
 * Writes a file under a name that no other content has, and gives its address from the site's root.
 * @param {string} name
 * @param {string} extension
 * @param {string | Buffer} content
 */
function asset(name, extension, content) {
  const address = `assets/${name}-${digest(content, "hex").slice(0, 12)}${extension}`;
  writeFileSync(join(output, address), content);
  return address;
}

const template = readFileSync(join(PAGE, "index.html"), "utf8");
const SHEET = /<link rel="stylesheet" href="(.*)">\r?\n/g;

/**
 * The studio's page with other tags for its styles and its script, and a policy that allows those.
 * @param {{ tags: string, logo: string, script: string, style: string, data: string }} parts
 */
function page({ tags, logo, script, style, data }) {
  const policy = {
    // TeaVM makes its calls between Java and JavaScript from text.
    "'wasm-unsafe-eval'": "'unsafe-eval'",
    "script-src 'self'": `script-src ${script}`,
    "style-src 'self'": `style-src ${style}`,
    "img-src 'self'": `img-src ${data}`,
    "connect-src 'self'": `connect-src ${data}`,
  };
  return Object.entries(policy)
    .reduce((html, [from, to]) => html.replace(from, to), template)
    .replaceAll("/internal/logo.svg", logo)
    .replace(SHEET, "")
    .replace(/<script .*<\/script>/, () => tags);
}

rmSync(output, { recursive: true, force: true });
mkdirSync(join(output, "assets"), { recursive: true });

const worker = await bundle(join(SOURCES, "worker/main.js"), {
  plugins: [siteAsHost],
  external: ["node:*"],
  supported: { "dynamic-import": true },
});
/** @type {[string, string | Buffer][]} */
const loaded = [
  ["worker.js", worker],
  ["engine.wasm", readFileSync(join(teavm, "engine.wasm"))],
];
for (const name of readdirSync(BUNDLES)) loaded.push([name, readFileSync(join(BUNDLES, name))]);
const packed = new Map(loaded.map(([name, content]) => [name, gzipSync(content, { level: 9 })]));
// A host might take a file that ends in .gz for one to be unpacked on its way.
const addresses = new Map([...packed].map(([name, content]) => [name, asset(name, ".bin", content)]));

/**
 * @param {Iterable<string>} names
 * @param {(name: string) => string | undefined} addressOf
 */
const table = (names, addressOf) => Object.fromEntries([...names].map((name) => [name, String(addressOf(name))]));

const sheets = [...template.matchAll(SHEET)].map(([, path]) => bundle(served(path), { target: "chrome119" }));
const css = (await Promise.all(sheets)).join("");
const logo = readFileSync(served("/internal/logo.svg"));

const script = asset(
  "studio",
  ".js",
  await pageScript(
    "studio.js",
    table(addresses.keys(), (name) => `../${addresses.get(name)}`),
  ),
);
const [style, icon] = [asset("studio", ".css", css), asset("logo", ".svg", logo)];
const index = page({
  tags: `<link rel="stylesheet" href="${style}">\n<link rel="serviceworker" href="service-worker.js">\n<script type="module" src="${script}"></script>`,
  logo: icon,
  script: "'self'",
  style: "'self'",
  data: "'self'",
});
const embedded = (/** @type {string} */ name) => `data:;base64,${packed.get(name)?.toString("base64")}`;
const inline = await pageScript("studio.js", table(ESSENTIAL, embedded));
// The Python package puts this into notebooks, which have no host to load files from.
writeFileSync(join(output, "../viewer-alone.js"), await pageScript("viewer/element.js", table(ENGINE, embedded)));
const viewer = await pageScript(
  "viewer/element.js",
  table(ENGINE, (name) => addresses.get(name)),
);
const licences = [
  readFileSync(join(ROOT, "LICENSE")),
  readFileSync(javaNotices),
  notices(),
  readFileSync(join(studio, "META-INF/licences/PAGE.txt")),
].join("\n\n");
const oneFile = page({
  tags: `<style>${css}</style>\n<script type="module">${inline}</script>`,
  logo: `data:image/svg+xml;base64,${logo.toString("base64")}`,
  script: `'sha256-${digest(inline, "base64")}'`,
  style: `'sha256-${digest(css, "base64")}'`,
  data: "data:",
});
const needed = [script, style, icon, ...ESSENTIAL.map((name) => addresses.get(name))];
const site = {
  version: digest(index, "hex").slice(0, 12),
  script,
  needed,
  optional: [...addresses.values()].filter((file) => !needed.includes(file)),
};

const files = {
  "index.html": index,
  "viewer.js": viewer,
  "lifekit.html": `${oneFile}<!--\n${licences.replaceAll("--", "- -")}\n-->\n`,
  "service-worker.js": await bundle(join(SOURCES, "service-worker.js"), {
    define: { SITE_FILES: JSON.stringify(site) },
  }),
  "licences.txt": licences,
};
for (const [name, content] of Object.entries(files)) writeFileSync(join(output, name), content);
