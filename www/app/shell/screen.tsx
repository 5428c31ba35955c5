import type { VNode } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { readAddress } from "../addresses.js";
import { BackToGame } from "../components/back-to-game.js";
import { Notice } from "../components/notice.js";
import { Page } from "../components/page.js";
import { explain, words } from "../language.js";
import { needsLate, screenNamed, type Visit } from "../router.js";
import { LoadFailure } from "./load-failure.js";

/** The screen that an address names, or the reason why it cannot be opened. */
export function Screen({ number, hash, entry }: Visit): VNode {
  const [error] = useErrorBoundary();
  useLayoutEffect(() => {
    const scroll = Number(history.state?.scroll) || 0;
    if (number > 1 || scroll) scrollTo(0, scroll);
    if (number > 1) document.querySelector<HTMLElement>("main h1")?.focus({ preventScroll: true });
  }, [error]);

  const refusal = (reason: unknown): VNode => (
    <Page title={words().cannotOpen}>
      <Notice>{explain(reason)}</Notice>
      <div class="row">
        <BackToGame kind="primary" />
      </div>
    </Page>
  );
  if (needsLate(hash)) return <LoadFailure />;
  if (error) return refusal(error);
  try {
    const { name, ...route } = readAddress(hash);
    const Named = screenNamed(name);
    return <Named {...route} entry={entry} />;
  } catch (damaged) {
    return refusal(damaged);
  }
}
