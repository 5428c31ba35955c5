// The packed tarball, installed outside the checkout and used by tools that are given no configuration.
import assert from "node:assert/strict";
import {
  copyFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";
import * as esbuild from "esbuild";
import * as vite from "vite";
import webpack from "webpack";
import { listen, sendFile } from "../../scripts/serve.mjs";
import { prependPath, root, spawn } from "../../scripts/shell.mjs";
import { tap, untilSteps, visit } from "../support/chromium.mjs";
import { projectFile, snippets } from "../support/games.mjs";

const home = realpathSync(mkdtempSync(join(tmpdir(), "kharbga-consumer-")));
after(() => rmSync(home, { recursive: true, force: true }));

prependPath(join(root, "node_modules/.bin"));

function run(program, args, cwd = home) {
  const { status, stdout, stderr } = spawn(program, args, { cwd, encoding: "utf8" });
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

const tool = (name, ...args) => run(name, args);
const write = (name, text) => writeFileSync(join(home, name), text);

// Packed from a copy without its scripts, since npm would run `prepare` and rebuild dist/ under the other tests.
const staging = join(home, "staging");
cpSync(join(root, "dist"), join(staging, "dist"), { recursive: true });
for (const name of ["README.md", "LICENSE"]) copyFileSync(join(root, name), join(staging, name));
writeFileSync(
  join(staging, "package.json"),
  JSON.stringify({ ...JSON.parse(projectFile("package.json")), scripts: {} }),
);
// npm 11 prints a list, and npm 12 an object.
const [{ filename: tarball, files }] = Object.values(
  JSON.parse(run("npm", ["pack", "--json", "--pack-destination", home], staging)),
);
rmSync(staging, { recursive: true });

write("package.json", '{ "type": "module" }');
run("npm", ["install", "--offline", `./${tarball}`]);
write("main.js", snippets("docs/embedding.md", "js")[0]);
write("index.html", '<!doctype html><body><script type="module" src="/main.js"></script>');

async function playsAt(url) {
  const page = await visit(url);
  await tap(page, "c4", "e4");
  await untilSteps(page, 4);
  assert.equal(page.workers().length, 1);
}

async function playsFrom(folder, t) {
  const server = await listen((request, response) => sendFile(join(home, folder), request.url, response), 0);
  t.after(server.close);
  await playsAt(`http://127.0.0.1:${server.port}/`);
}

test("the tarball leaves the site out, and publint and attw find nothing", () => {
  assert.deepEqual(
    files.filter(({ path }) => path.startsWith("dist/site")),
    [],
  );
  assert.match(tool("publint", "run", tarball, "--strict"), /All good/);
  assert.match(
    tool("attw", tarball, "--profile", "esm-only", "--entrypoints", ".", "element", "diagram"),
    /No problems found|🟢/,
  );
});

test("Node imports both entry points with no DOM, and plays", () => {
  const program = `import { Game } from "kharbga"; import { KharbgaGame } from "kharbga/element";
    console.log((await new Game().think()).steps.length, typeof KharbgaGame)`;
  assert.equal(run(process.execPath, ["--input-type=module", "-e", program]), "2 function\n");
});

test("a strict TypeScript program on ES2022 compiles, with exact types", () => {
  write(
    "typed.ts",
    `import { type ErrorCode, Game, type House, KharbgaError } from "kharbga";
    import "kharbga/element";
    const step = new Game({ rules: { stallLimit: 0 } }).place("c4");
    export const house: House | undefined = step.kind === "move" ? step.to : undefined;
    export const code = (error: unknown): ErrorCode | false => error instanceof KharbgaError && error.code;
    const board = document.createElement("kharbga-game");
    board.game = new Game();
    document.addEventListener("kharbga-step", (event) => event.detail.state.quiet.toFixed());
    // @ts-expect-error
    new Game().place("h9");
    // @ts-expect-error
    new Game().state().turn = "red";`,
  );
  const options = ["--strict", "--noEmit", "--target", "es2022", "--lib", "es2022,dom"];
  assert.equal(tool("tsc", ...options, "--module", "nodenext", "typed.ts"), "");
  write("headless.ts", 'import { Game } from "kharbga"; export const turn: string = new Game().state().turn;');
  assert.equal(tool("tsc", ...options, "--module", "preserve", "headless.ts"), "");
});

test("the element type-checks in React's JSX", () => {
  mkdirSync(join(home, "react/node_modules/@types"), { recursive: true });
  symlinkSync(join(root, "node_modules/@types/react"), join(home, "react/node_modules/@types/react"), "junction");
  // Beside React, where an application has it.
  cpSync(join(home, "node_modules/kharbga"), join(home, "react/node_modules/kharbga"), { recursive: true });
  write(
    "react/board.tsx",
    `import "kharbga/element";
    export const good = <kharbga-game game={null} level={2} readonly className="a" onkharbga-end={(end) => end.detail.winner} />;
    // @ts-expect-error
    export const bad = <kharbga-game side="red" />;`,
  );
  const options = ["--strict", "--noEmit", "--target", "es2022", "--module", "preserve", "--jsx", "react-jsx"];
  assert.equal(tool("tsc", ...options, "react/board.tsx"), "");
});

test("Vite, in development", async (t) => {
  const server = await vite.createServer({ root: home, logLevel: "error", server: { host: "127.0.0.1", port: 0 } });
  t.after(() => server.close());
  await server.listen();
  await playsAt(server.resolvedUrls.local[0]);
});

test("Vite, built", async (t) => {
  await vite.build({ root: home, logLevel: "error", build: { outDir: "vite" } });
  await playsFrom("vite", t);
});

test("webpack", async (t) => {
  const stats = await promisify(webpack)({
    mode: "production",
    context: home,
    entry: "./main.js",
    output: { path: join(home, "webpack") },
  });
  assert.deepEqual(stats.toJson().errors, []);
  copyFileSync(join(home, "index.html"), join(home, "webpack/index.html"));
  await playsFrom("webpack", t);
});

test("esbuild", async (t) => {
  await esbuild.build({ absWorkingDir: home, entryPoints: ["main.js"], bundle: true, outdir: "esbuild" });
  copyFileSync(join(home, "index.html"), join(home, "esbuild/index.html"));
  await playsFrom("esbuild", t);
});
