import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Button } from "../components/button.js";
import { CopyBox } from "../components/copy-box.js";
import { Notice } from "../components/notice.js";
import type { SavedFile } from "../files/save.js";
import { words } from "../language.js";

const TYPES: Record<string, string> = {
  png: "image/png",
  jpg: "image/jpeg",
  svg: "image/svg+xml",
  html: "text/html",
  txt: "text/plain",
};

/** Share sheets take only kinds of file that they know. The site reads its own files whatever they are called. */
function shareable(name: string, content: Blob): File {
  const type = TYPES[name.replace(/.*\./, "").toLowerCase()];
  return new File([content], type ? name : `${name}.txt`, { type: type ?? TYPES.txt });
}

/** The ways to get a file out of a browser that does not download. */
export function OtherWays({ name, content, address }: SavedFile): VNode {
  const t = words().hosting;
  const ways = useRef<HTMLDivElement>(null);
  const file = useMemo(() => shareable(name, content), []);
  const [text, setText] = useState("");
  const [picture, setPicture] = useState("");
  const [refused, setRefused] = useState(false);
  useLayoutEffect(() => {
    ways.current?.focus({ preventScroll: true });
    if (!address && ![TYPES.png, TYPES.jpg].includes(file.type)) file.text().then(setText);
    if (!file.type.startsWith("image/")) return;
    const reader = new FileReader();
    // Not a blob's address, which an app's browser cannot hand to its gallery.
    reader.onload = () => setPicture(String(reader.result));
    reader.readAsDataURL(file);
  }, []);
  // The player may close the sheet, or tap again while it is opening.
  const send = (): Promise<void> =>
    navigator
      .share({ files: [file] })
      .catch((error) => setRefused(!["AbortError", "InvalidStateError"].includes(error.name)));
  return (
    <div ref={ways} class="stack" tabIndex={-1}>
      {Boolean(navigator.share) && navigator.canShare?.({ files: [file] }) && (
        <div class="row">
          <Button action="share-saved" onClick={send}>
            {words().share.send}
          </Button>
          <Notice>{refused && t.notShared}</Notice>
        </div>
      )}
      {picture && <p class="aside">{t.holdPicture}</p>}
      {picture && <img alt={file.name} src={picture} />}
      {address && <CopyBox name="saved" label={t.copyAddress} text={address} />}
      {text && <CopyBox name="saved" label={t.copyContents} text={text} />}
    </div>
  );
}
