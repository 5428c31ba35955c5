// `live.js`: the site loads it when a player first chooses live play.
import { nostr } from "./network.js";

Object.assign(self, { KharbgaLive: nostr });
