// `npm start`: builds, and serves the site on localhost. PORT chooses the port.
import { join } from "node:path";
import { listen, sendFile } from "./serve.mjs";
import { root } from "./shell.mjs";

await import("./build.mjs");

/** @type {import("node:http").RequestListener} */
const respond = (request, response) => sendFile(join(root, "dist/site"), request.url ?? "/", response);
// A fixed port where it is free, since saved games belong to one.
const { port } = await listen(respond, Number(process.env.PORT ?? 8049)).catch(() => listen(respond, 0));
console.log(`Kharbga is at http://localhost:${port}/ (Ctrl+C stops it)`);
