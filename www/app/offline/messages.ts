// What a page and the service worker say to one another.

/** A page asks for the offline copy to be checked and mended. `app` names the script that it runs. */
export type Check = { app: string };

/** The answer: the worker's own script, and whether the game would start with no network. */
export type Report = { app: string; ready: boolean };
