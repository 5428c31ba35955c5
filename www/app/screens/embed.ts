// Lets a blogger choose the options, see the result and copy the snippet.
import { playerFields } from "../../element/new-game-form.js";
import { ruleSetText } from "../../engine/text.js";
import { DEFAULT_PLAYERS } from "../../play/seats.js";
import { decodeGame } from "../../remote/game-code.js";
import { field, make, select } from "../../shared/dom.js";
import { LANGUAGES } from "../../shared/language.js";
import { THEMES } from "../../shared/looks.js";
import { isDefault, ruleSetOf } from "../../shared/rule-sets.js";
import { boardWords, LANGUAGE_NAMES, language, words } from "../language.js";
import { foldedRuleFields } from "../parts/rule-fields.js";
import { copyBox, page, paragraph, type Screen } from "../ui.js";

const KINDS = ["game", "diagram", "replay"] as const;
const METHODS = ["script", "iframe"] as const;
const EXAMPLE = '[Position "5S1/3Sss1/7/3Ss1S/7/7/s6 a move 0"] g4xf4xf5xf6';

function escaped(value: string): string {
  return value.replace(/&/g, "&amp;").replace(/"/g, "&quot;").replace(/</g, "&lt;").replace(/>/g, "&gt;");
}

export function snippet(method: (typeof METHODS)[number], site: string, attributes: Record<string, string>): string {
  const folder = escaped(site.replace(/\/?$/, "/"));
  if (method === "iframe") {
    const address = `${folder}embed.html#${escaped(String(new URLSearchParams(attributes)))}`;
    return `<iframe src="${address}" title="Kharbga" width="420" height="620" style="border:0;max-width:100%"></iframe>`;
  }
  const written = Object.entries(attributes).map(([name, value]) =>
    value ? ` ${name}="${escaped(value)}"` : ` ${name}`,
  );
  return `<script src="${folder}kharbga.js"></script>\n<kharbga-game${written.join("")}></kharbga-game>`;
}

export const embed: Screen = ({ argument }) => {
  const t = words().embed;
  const given = argument ? decodeGame(argument) : undefined;
  let ruleSet = ruleSetOf(given?.state().rules ?? {});
  const players = { ...DEFAULT_PLAYERS };
  const choices = {
    kind: (given ? "diagram" : "game") as (typeof KINDS)[number],
    method: "script" as (typeof METHODS)[number],
    lang: language(),
    theme: "auto" as (typeof THEMES)[number],
  };
  const choice = <Name extends keyof typeof choices>(
    name: Name,
    values: readonly (typeof choices)[Name][],
    texts: Record<(typeof choices)[Name], string>,
  ): HTMLElement =>
    field(
      t[name],
      select(
        name,
        values,
        (value) => texts[value],
        choices[name],
        (value) => Object.assign(choices, { [name]: value }),
      ),
    );

  const position = make("input", { name: "position", dir: "ltr", spellcheck: "false", value: given?.position() ?? "" });
  const record = make(
    "textarea",
    { name: "record", dir: "ltr", rows: "4", spellcheck: "false" },
    given?.stepCount() ? given.record() : EXAMPLE,
  );
  const here = location.protocol === "file:" ? "https://example.org/kharbga/" : new URL(".", location.href).href;
  const site = make("input", { name: "site", dir: "ltr", type: "url", value: here });
  const playing = make("div", { class: "stack" }, ...playerFields(players, boardWords()));
  const [positionField, recordField] = [field(t.position, position), field(t.record, record)];
  const ruleChoice = foldedRuleFields(ruleSet, (chosen) => {
    ruleSet = chosen;
  });
  const preview = make("div", { class: "preview" });
  const code = copyBox("snippet", t.snippet);

  const update = (): void => {
    const { kind, method, lang, theme } = choices;
    const attributes: Record<string, string> = { lang };
    if (!isDefault(ruleSet) && kind !== "replay") attributes.rules = ruleSetText(ruleSet);
    if (theme !== "auto") attributes.theme = theme;
    if (kind !== "game") attributes.readonly = "";
    else if (players.opponent === "human") attributes.opponent = "human";
    else Object.assign(attributes, { side: players.side, level: String(players.level) });
    if (kind === "replay") attributes.record = record.value;
    else if (position.value.trim()) attributes.position = position.value.trim();
    playing.hidden = kind !== "game";
    positionField.hidden = ruleChoice.hidden = kind === "replay";
    recordField.hidden = kind !== "replay";
    preview.replaceChildren(make("kharbga-game", attributes));
    code.show(snippet(method, site.value, attributes));
  };
  const form = make(
    "div",
    { class: "stack" },
    choice("kind", KINDS, t.kinds),
    playing,
    ruleChoice,
    positionField,
    recordField,
    choice("lang", LANGUAGES, LANGUAGE_NAMES),
    choice("theme", THEMES, words().settings.themes),
    choice("method", METHODS, t.methods),
    field(t.site, site),
  );
  form.addEventListener("change", update);
  form.addEventListener("input", ({ target }) => target instanceof HTMLSelectElement || update());
  update();
  const screen = page(
    t.title,
    paragraph(t.help),
    make("div", { class: "columns" }, form, make("div", { class: "stack" }, preview, code.element)),
  );
  screen.classList.add("broad");
  return screen;
};
