// A static host with habits, whose files a test can change under a visitor.
import { extname } from "node:path";
import { listen, TYPES } from "../../scripts/serve.mjs";

const FOLDER = "/kharbga/";
export const MISSING = { status: 404, type: TYPES[".html"], body: "Not found" };

/** Each takes the name that is asked for, and `serve`, which answers as a plain host would. */
export const HABITS = {
  "has no directory index": (name, serve) => (name === "" ? MISSING : serve(name)),
  "lists a directory": (name, serve) => (name === "" ? { ...MISSING, status: 200, body: "Index of" } : serve(name)),
  "has no manifest or icons": (name, serve) => (/\.(webmanifest|png)$/.test(name) ? MISSING : serve(name)),
  "strips .html": (name, serve) => {
    if (name.endsWith(".html")) return { redirect: FOLDER + name.replace(/(index)?\.html$/, "") };
    return serve(name && !extname(name) ? `${name}.html` : name);
  },
  "answers a missing file with the site": (name, serve) => (serve(name) === MISSING ? serve("") : serve(name)),
  "alters what it serves, and lets it be cached for a year": (name, serve) => {
    const file = serve(name);
    const body = /html|javascript/.test(file.type) ? `${String(file.body).replaceAll("\n", "\r\n")}\r\n` : file.body;
    return { ...file, body, headers: { "cache-control": "max-age=31536000", vary: "*" } };
  },
};

/** Set `files`, `habit` or `down` at any time. The folder without its slash is asked for as the name `null`. */
export async function serveHost(files, habit = (name, serve) => serve(name)) {
  const host = { files, habit, down: false };
  const serve = (asked, from = host.files) => {
    const name = asked === "" ? "index.html" : asked;
    return from.get(name) ? { status: 200, type: TYPES[extname(name)], body: from.get(name) } : MISSING;
  };
  const { port, close } = await listen((request, response) => {
    if (host.down) return request.socket.destroy();
    const [path, query] = request.url.split("?");
    if (!`${path}/`.startsWith(FOLDER)) return response.writeHead(404).end();
    const answer = host.habit(path.startsWith(FOLDER) ? path.slice(FOLDER.length) : null, serve, query);
    if (answer.redirect) return response.writeHead(308, { location: answer.redirect }).end();
    const headers = { "content-type": answer.type ?? "application/octet-stream", "cache-control": "no-cache" };
    return response.writeHead(answer.status, { ...headers, ...answer.headers }).end(answer.body);
  }, 0);
  return Object.assign(host, { url: `http://127.0.0.1:${port}${FOLDER}`, close });
}
