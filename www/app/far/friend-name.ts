import type { FarState } from "../../remote/far-state.js";
import { isolateName } from "../../shared/plural.js";
import { words } from "../language.js";

export function friendName({ peer }: Pick<FarState, "peer">): string {
  return peer?.name ? isolateName(peer.name) : words().far.friend;
}
