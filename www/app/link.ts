// Handing a link to a friend.
import type { FarGame } from "../remote/far-game.js";
import { linkTo } from "./addresses.js";
import { copyText } from "./clipboard.js";

export type Delivery = "shared" | "copied" | "by-hand" | "cancelled";

/** Sends a link by the phone's own sheet; where that is missing or refuses, copies it. */
export async function sendLink(url: string, text?: string): Promise<Delivery> {
  try {
    await navigator.share({ text, url });
    return "shared";
  } catch (error) {
    // The player closed the sheet, or tapped again while it was opening.
    if (["AbortError", "InvalidStateError"].includes((error as Error).name)) return "cancelled";
    return (await copyText(url)) ? "copied" : "by-hand";
  }
}

/** Sends a far game's message. */
export async function sendMessage(far: FarGame, text: string): Promise<{ link: string; how: Delivery }> {
  const link = linkTo(far.write());
  const { seq } = far.state.voice;
  const how = await sendLink(link, text);
  if (how !== "cancelled") far.markSent(seq);
  return { link, how };
}
