// A machine that has only Rust and Node: one version of Rust, no micromamba, and none of this checkout's tools.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, sep } from "node:path";
import { CONDA_RUST, condaRust } from "../../scripts/setup.mjs";
import { root, succeeds } from "../../scripts/shell.mjs";
import { cache, condaInstall } from "../../scripts/tools.mjs";

/** A folder that is removed after the test `t`. */
export function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), "kharbga-"));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** rustup's toolchain, in a home of its own and without the WebAssembly target; or else conda-forge's. */
function toolchain(version, folder) {
  const conda = join(folder, "conda-rust");
  if (!existsSync(join(conda, "bin/rustc"))) {
    const rustup = { RUSTUP_HOME: join(folder, "rustup"), RUSTUP_TOOLCHAIN: version };
    const install = ["rustup", "toolchain", "install", version, "--profile", "minimal", "--no-self-update"];
    if (succeeds("env", [`RUSTUP_HOME=${rustup.RUSTUP_HOME}`, ...install])) return { variables: rustup, programs: [] };
    condaInstall(conda, condaRust(version === "stable" ? CONDA_RUST : version));
  }
  return { variables: {}, programs: [join(conda, "bin")] };
}

/** The folder itself, or links to all of its programs but micromamba. */
function withoutMicromamba(folder, links) {
  if (!existsSync(join(folder, "micromamba"))) return folder;
  mkdirSync(links);
  for (const name of readdirSync(folder)) if (name !== "micromamba") symlinkSync(join(folder, name), join(links, name));
  return links;
}

/** A clone of the last commit, and the environment to run commands in it. Its tools are cached apart for each Rust. */
export function strangersClone(t, version) {
  const [home, tools] = [scratch(t), join(cache, `stranger-${version}`)];
  const { variables, programs } = toolchain(version, tools);
  const isOurs = (folder) => [cache, root].some((ours) => folder.startsWith(join(ours, sep)));
  const system = process.env.PATH.split(delimiter)
    .filter((folder) => !isOurs(folder))
    .map((folder, index) => withoutMicromamba(folder, join(home, `path-${index}`)));
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local)|NODE_TEST)/.test(name),
  );
  const env = {
    ...Object.fromEntries(inherited),
    ...variables,
    KHARBGA_CACHE: tools,
    PATH: [...programs, ...system].join(delimiter),
  };
  const cwd = join(home, "kharbga");
  execFileSync("git", ["clone", "--quiet", root, cwd]);
  return { cwd, env };
}
