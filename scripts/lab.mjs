// `npm run lab -- …`: the native tools.
import { buildLab } from "./native.mjs";
import { run } from "./shell.mjs";

run(buildLab(), process.argv.slice(2), { stdio: "inherit" });
