import { join } from "node:path";
import { listen, sendFile } from "../../scripts/serve.mjs";
import { root } from "../../scripts/shell.mjs";

export const SITE = join(root, "dist/site");
const SUB_PATH = "/some/sub-path";

/** Serves the site under a sub-path. */
export async function serveSite() {
  const { port, close } = await listen((request, response) => {
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    return sendFile(SITE, request.url.slice(SUB_PATH.length), response);
  }, 0);
  return { url: `http://127.0.0.1:${port}${SUB_PATH}/`, close };
}

/** Somebody else's site, on a port of its own. It declares no charset, as many do not. */
export async function serveBlog() {
  const pages = [];
  const { port, close } = await listen((request, response) => {
    if (request.url === "/kharbga-worker.js") return sendFile(SITE, request.url, response);
    const page = pages[Number(request.url.slice(1))];
    if (!page) return response.writeHead(404).end();
    return response.writeHead(200, { "content-type": "text/html", ...page.headers }).end(page.html);
  }, 0);
  const publish = (body, headers = {}) => {
    const html = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Blog</title>${body}`;
    return `http://127.0.0.1:${port}/${pages.push({ html, headers }) - 1}`;
  };
  return { publish, close };
}
