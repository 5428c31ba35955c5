// Links to this site, and handing one to a friend.
import type { FarGame } from "../remote/far-game.js";
import { copyText } from "./files.js";

/** Without the visitor's query string, which may be somebody's tracking. */
export function linkTo(code: string): string {
  return `${location.href.replace(/[?#].*/, "")}#g=${code}`;
}

export type Handover = { link: string; how: "shared" | "copied" | "by-hand" | "cancelled" };

/** Sends a far game's letter by the phone's own sheet, or else copies it. */
export async function handOver(far: FarGame, text: string): Promise<Handover> {
  const link = linkTo(far.write());
  const { seq } = far.ledger.voice;
  const copy = async (): Promise<Handover["how"]> => ((await copyText(link)) ? "copied" : "by-hand");
  const refused = (error: Error): Promise<Handover["how"]> | "cancelled" =>
    error.name === "AbortError" ? "cancelled" : copy();
  const how = await (navigator.share
    ? navigator.share({ text, url: link }).then(() => "shared" as const, refused)
    : copy());
  if (how !== "cancelled") far.markSent(seq);
  return { link, how };
}
