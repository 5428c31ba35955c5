import { KharbgaError } from "kharbga";
import type { VNode } from "preact";
import { errorText } from "../../element/strings/index.js";
import { Button } from "../components/button.js";
import { Notice } from "../components/notice.js";
import { hasWords, language } from "../language.js";
import { hosted } from "../offline/site-folder.js";

const WORDS = {
  ar: {
    title: "تعذّر تحميل اللعبة",
    advice: "تحقّق من اتصالك ثم أعد التحميل. مبارياتك المحفوظة باقية.",
    reload: "أعد التحميل",
  },
  fr: {
    title: "Le jeu n’a pas pu être chargé",
    advice: "Vérifiez votre connexion, puis rechargez. Vos parties enregistrées sont conservées.",
    reload: "Recharger",
  },
  en: {
    title: "The game could not be loaded",
    advice: "Check your connection, then reload. Your saved games are safe.",
    reload: "Reload",
  },
};

/** Shown when part of the site could not be loaded. It has its own words, since the site's may be that part. */
export function LoadFailure({ error }: { error?: unknown }): VNode {
  const { title, advice, reload } = WORDS[language()];
  // A module that was fetched and will not compile is more likely cut short, or the host's error page, than too new.
  const browsersFault = hasWords() && error instanceof KharbgaError && (error.code === "wasm-blocked" || !hosted);
  return (
    <section class="page stack">
      <h1 tabIndex={-1}>{title}</h1>
      <Notice>{browsersFault ? errorText(error, language()) : advice}</Notice>
      <div class="row">
        <Button action="reload" kind="primary" onClick={() => location.reload()}>
          {reload}
        </Button>
      </div>
    </section>
  );
}
