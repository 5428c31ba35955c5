// What a player chooses once for all games with friends far away.
import { cleanName, isRelay, MOST_RELAYS } from "../../remote/message.js";
import type { Format } from "../format.js";

export type FarSettings = {
  name: string;
  /** For the player's own invitations. None means those of whoever hosts the site. */
  relays: string[];
};

export const FAR_SETTINGS: Format<FarSettings> = {
  migrations: [],
  read: ({ name, relays }) => ({
    name: cleanName(name),
    relays: Array.isArray(relays) ? relays.filter(isRelay).slice(0, MOST_RELAYS) : [],
  }),
};
