// Gets a file from a host that may be stale, may redirect, and may answer a missing file with some other page.

export const PAGE = "index.html";

export type Accept = (response: Response) => Promise<boolean>;

/** A navigation refuses an answer that was redirected, and a cache one that varies on everything. */
async function detached(response: Response): Promise<Response> {
  const headers = new Headers(response.headers);
  headers.delete("vary");
  return new Response(await response.blob(), { headers });
}

/** The same file by the names that different hosts give it. */
function addressesOf(name: string): string[] {
  const short = name.replace(/(^|\/)index\.html$/, "$1./").replace(/\.html$/, "");
  return [...new Set([name, short])];
}

/** The first answer that is accepted: past the browser's cache, and then past any cache on the way. */
export async function fetchAccepted(name: string, accept: Accept): Promise<Response | undefined> {
  for (const query of ["", `?fresh=${Date.now()}`]) {
    for (const address of addressesOf(name)) {
      const response = await fetch(address + query, { cache: "no-cache" })
        .then((answer) => (answer.ok ? detached(answer) : undefined))
        .catch(() => undefined);
      if (response && (await accept(response.clone()))) return response;
    }
  }
  return undefined;
}

/** A mark, unlike a digest, survives a host that edits the page's relays, adds a script or changes the line ends. */
export function hasMark(mark: string): Accept {
  return async (response) => (await response.text()).includes(mark);
}

export function hasDigest(digest: string): Accept {
  return async (response) => {
    const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.arrayBuffer()));
    return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0"))
      .join("")
      .startsWith(digest);
  };
}

/** Some version of the file, as far as can be told: not a page in place of a script, nor the site in place of a page. */
export function couldBe(name: string): Accept {
  return async (response) =>
    name.endsWith(".html")
      ? !/<link[^>]+manifest\.webmanifest/.test(await response.text())
      : !response.headers.get("content-type")?.includes("html");
}
