// What the build, a page and the service worker say to one another.

/** How a file of this version is known: by a text in it where a host may alter the rest, or else by its digest. */
export type Proof = { mark: string } | { digest: string };

/** The game needs every file in `game`, all of one version. It can do without `extras`, which have digests. */
export type Contents = { app: string; game: Record<string, Proof>; extras: Record<string, string> };

/** A page asks for the offline copy to be checked and mended. `app` names the script that it runs. */
export type Check = { app: string };

/** The answer: the worker's own script, and whether the game would start with no network. */
export type Report = { app: string; ready: boolean };
