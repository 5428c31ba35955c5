import type { VNode } from "preact";
import { CopyBox } from "../components/copy-box.js";
import { Notice } from "../components/notice.js";
import { words } from "../language.js";
import type { FarView } from "./view.js";
import { connectionText, newsText } from "./words.js";

/** What has been sent and heard in a far game, and whether the friend is there. */
export function FarStatus({ view }: { view: FarView }): VNode {
  const t = words();
  const { live } = view.standing();
  const { far, game, sent } = view;
  return (
    <>
      <Notice kind="status">{sent?.how === "copied" && t.far.copied}</Notice>
      {sent?.how === "by-hand" && <CopyBox name="link" label={t.share.link} text={sent.link} />}
      <Notice kind="status">{game.arrival ? t.far.arrivals[game.arrival] : newsText(far)}</Notice>
      <p role="status" class="status" data-present={Boolean(live?.present)}>
        {(view.unreachable.value ? t.far.unreachable : connectionText(far)) || null}
      </p>
    </>
  );
}
