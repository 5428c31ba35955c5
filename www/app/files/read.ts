// Reading a file that the player has chosen.

/** Several times what any browser lets a site store, so it is more than any backup. */
const LARGEST_FILE = 60_000_000;

/** Null if the file is in neither UTF-8 nor UTF-16 with its mark: a guess at a code page would garble names in silence. */
export async function readText(file: Blob): Promise<string | null> {
  const reader = new FileReader();
  reader.readAsText(file.slice(0, LARGEST_FILE));
  await new Promise((done) => reader.addEventListener("loadend", done));
  const text = reader.result as string | null;
  if (text === null) return null;
  const unmarkedUtf16 = text.slice(0, 2).includes("\0");
  // A U+FFFD that the file really holds takes no more room than it did there. One in place of a bad byte does.
  // One at the very end is a file cut short, which its reader will say.
  const whole = text.replace(/\ufffd$/, "");
  const badBytes = whole.includes("\ufffd") && new Blob([whole]).size > file.size;
  return unmarkedUtf16 || badBytes ? null : text;
}
