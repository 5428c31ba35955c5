// `npm run lab -- …`: the native tools, built with the same Rust as everything else.
import { setUpRust } from "./setup.mjs";
import { run } from "./shell.mjs";

setUpRust();
run("cargo", ["run", "--quiet", "--release", "--features", "lab", "--bin", "lab", "--", ...process.argv.slice(2)], {
  stdio: "inherit",
});
