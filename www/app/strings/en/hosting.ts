import { isolate } from "../../../shared/plural.js";

export const hosting = {
  readiness: {
    preparing: "Getting ready for use offline…",
    ready: "Ready for use offline.",
    failed: "Not ready for use offline: the game could not be fetched and kept.",
    unavailable: "Here the game needs the network. “The game as one file” works without it.",
  },
  retry: "Try again",
  notFetched: "The file could not be fetched. Try again when you are online.",
  saving: (name: string): string => `Saving ${isolate(name)}.`,
  cannotSave: (name: string): string => `This browser cannot download ${isolate(name)}.`,
  otherWays: "No file?",
  notShared: "This browser would not send the file.",
  holdPicture: "Press and hold the picture to save it, or take a screenshot.",
  copyContents: "Copy this text, and paste it into a note or a message",
  copyAddress: "Open this address in your usual browser, and save the file there",
};
