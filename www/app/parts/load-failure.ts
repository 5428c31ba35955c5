// Shown when part of the site could not be loaded. It has its own words, since the site's may be that part.
import { KharbgaError } from "kharbga";
import { errorText } from "kharbga/element";
import { make } from "../../shared/dom.js";
import { language } from "../language.js";
import { hosted } from "../offline/site-folder.js";
import { button, page, row } from "../ui.js";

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

export function loadFailure(error?: unknown): HTMLElement {
  const lang = language();
  const { title, advice, reload } = WORDS[lang];
  // A module that was fetched and will not compile is more likely cut short, or the host's error page, than too new.
  const browsersFault = error instanceof KharbgaError && (error.code === "wasm-blocked" || !hosted);
  const screen = page(
    title,
    make("p", { role: "alert", class: "alert" }, browsersFault ? errorText(error, lang) : advice),
    row(button("reload", reload, () => location.reload(), "primary")),
  );
  return Object.assign(screen, { lang, dir: lang === "ar" ? "rtl" : "ltr" });
}
