// Starts rust-nostr's relay on loopback.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { listen } from "../../scripts/serve.mjs";
import { root, which } from "../../scripts/shell.mjs";
import { cargoInstall, ensure } from "../../scripts/tools.mjs";

export const RELAY_CRATE = join(root, "tests/support/relay");

export function setUpRelay() {
  const sources = ["Cargo.toml", "Cargo.lock", "src/main.rs"].map((name) => readFileSync(join(RELAY_CRATE, name)));
  const version = createHash("sha256").update(Buffer.concat(sources)).digest("hex").slice(0, 8);
  ensure(
    `test-relay-${version}`,
    () => Boolean(which("test-relay")),
    (folder) => cargoInstall(folder, ["--path", RELAY_CRATE, "--target-dir", "target/relay"]),
  );
}

/** @param {{ port?: number, eventsAMinute?: number }} [options] any free port, if none is given
 * @returns {Promise<{ url: string, port: number, stop(): Promise<void> }>} */
export async function startRelay({ port, eventsAMinute = 10_000 } = {}) {
  if (!port) {
    const probe = await listen(() => {}, 0);
    probe.close();
    port = probe.port;
  }
  setUpRelay();
  const child = spawn("test-relay", [String(port), String(eventsAMinute)], { stdio: ["pipe", "pipe", "inherit"] });
  const exited = once(child, "exit");
  const started = await Promise.race([once(child.stdout, "data"), exited.then(() => undefined)]);
  if (!started) throw new Error("the relay did not start");
  const stop = async () => {
    child.kill("SIGKILL");
    await exited;
  };
  return { url: `ws://127.0.0.1:${port}`, port, stop };
}
