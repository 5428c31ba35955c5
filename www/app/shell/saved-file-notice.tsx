import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../components/button.js";
import { IconButton } from "../components/icon-button.js";
import { dismissSavedFile, type SavedFile } from "../files/save.js";
import { words } from "../language.js";
import { OtherWays } from "./other-ways.js";

/** What follows a download. A page cannot tell that one did nothing, so the other ways are always a tap away. */
export function SavedFileNotice({ file }: { file: SavedFile }): VNode {
  const t = words().hosting;
  const [unfolded, setUnfolded] = useState(!file.begun);
  // A screen reader announces only what changes in a region that is already there.
  const [present, setPresent] = useState(false);
  useEffect(() => setPresent(true), []);
  return (
    <aside class="saving" aria-label={file.name}>
      <div class="row">
        <span role="status">{present && (file.begun ? t.saving(file.name) : t.cannotSave(file.name))}</span>
        {!unfolded && (
          <Button action="other-ways" onClick={() => setUnfolded(true)}>
            {t.otherWays}
          </Button>
        )}
        <IconButton icon="close" label={words().dismiss} onClick={dismissSavedFile} />
      </div>
      {unfolded && <OtherWays {...file} />}
    </aside>
  );
}
