// Who plays the next new game: the last choice on the New game screen, whatever has been played since.
import type { Choice } from "../../play/seats.js";
import type { Format } from "../format.js";
import { readPlayers } from "../saved-game.js";

export const CHOSEN_PLAYERS: Format<Required<Choice>> = {
  migrations: [],
  read: (fields) => ({ ...readPlayers(fields), adaptive: fields.adaptive !== false }),
};
