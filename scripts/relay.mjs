// Starts rust-nostr's relay on loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { listen } from "./serve.mjs";
import { setUpRelay } from "./setup.mjs";
import { root } from "./shell.mjs";

/** @param {{ port?: number, eventsAMinute?: number }} [options] any free port, if none is given
 * @returns {Promise<{ url: string, port: number, stop(): Promise<void> }>} */
export async function startRelay({ port, eventsAMinute = 10_000 } = {}) {
  if (!port) {
    const probe = await listen(() => {}, 0);
    probe.close();
    port = probe.port;
  }
  const command = [join(root, "scripts/relay.py"), String(port), String(eventsAMinute)];
  const child = spawn(setUpRelay(), command, { stdio: ["pipe", "pipe", "inherit"] });
  const exited = once(child, "exit");
  const started = await Promise.race([once(child.stdout, "data"), exited.then(() => undefined)]);
  if (!started) throw new Error("the relay did not start");
  const stop = async () => {
    child.kill("SIGKILL");
    await exited;
  };
  return { url: `ws://127.0.0.1:${port}`, port, stop };
}
