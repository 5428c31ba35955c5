// Links to this site, and handing one to a friend.
import type { FarGame } from "../remote/far-game.js";
import { copyText } from "./clipboard.js";

/** Without the visitor's query string, which may be somebody's tracking. */
export function linkTo(code: string): string {
  return `${location.href.replace(/[?#].*/, "")}#g=${code}`;
}

export type Handover = { link: string; how: "shared" | "copied" | "by-hand" | "cancelled" };

/** Sends a link by the phone's own sheet; where that is missing or refuses, copies it. */
export async function sendLink(url: string, text?: string): Promise<Handover["how"]> {
  try {
    await navigator.share({ text, url });
    return "shared";
  } catch (error) {
    // The player closed the sheet, or tapped again while it was opening.
    if (["AbortError", "InvalidStateError"].includes((error as Error).name)) return "cancelled";
    return (await copyText(url)) ? "copied" : "by-hand";
  }
}

/** Sends a far game's letter. */
export async function handOver(far: FarGame, text: string): Promise<Handover> {
  const link = linkTo(far.write());
  const { seq } = far.ledger.voice;
  const how = await sendLink(link, text);
  if (how !== "cancelled") far.markSent(seq);
  return { link, how };
}
