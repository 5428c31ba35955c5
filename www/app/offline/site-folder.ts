// Where this copy of the site is served. The page's own address cannot say: some hosts take its last slash away.

const source = (document.currentScript as HTMLScriptElement | null)?.src;

/** False in the single file, whose script is in the page. */
export const hosted = Boolean(source);

/** The running script's name, which is its version. */
export const appName = source?.replace(/\?.*/, "").split("/").pop() ?? "";

export function siteFile(name: string): string {
  return new URL(name, source || location.href).href;
}
