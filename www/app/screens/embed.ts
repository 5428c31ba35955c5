// Lets a blogger choose the options, see the result and copy the snippet.
import { playerFields } from "../../element/new-game-form.js";
import { ruleSetText, shapesText } from "../../engine/text.js";
import { DEFAULT_PLAYERS } from "../../play/seats.js";
import { decodeGame } from "../../remote/game-code.js";
import { field, make, select } from "../../shared/dom.js";
import { isAnnotated } from "../../shared/games.js";
import { LANGUAGES } from "../../shared/language.js";
import { THEMES } from "../../shared/looks.js";
import { isDefault, type RuleSet, ruleSetOf } from "../../shared/rule-sets.js";
import { boardWords, explain, LANGUAGE_NAMES, language, words } from "../language.js";
import { hosted, siteFile } from "../offline/site-folder.js";
import { tableFor } from "../parts/boards.js";
import { downloadButton } from "../parts/downloads.js";
import { foldedRuleFields } from "../parts/rule-fields.js";
import { showSpot } from "../parts/spot.js";
import {
  aside,
  checkbox,
  copyBox,
  linkButton,
  notice,
  page,
  paragraph,
  remember,
  row,
  type Screen,
  type Visit,
} from "../ui.js";
import { type Embedding, hostingFolder, METHODS, type Method, snippet } from "../writing/snippet.js";

/** Given by the build. Only the release workflow's has addresses, since until then the package's name is not ours. */
declare const PUBLISHED: { cdn?: string; site?: string };

const KINDS = ["game", "diagram", "replay", "exercise"] as const;
const EXAMPLE = '[Position "5S1/3Sss1/7/3Ss1S/7/7/s6 a move 0"] g4xf4xf5xf6';

type Kind = (typeof KINDS)[number];
type Text = "position" | "marks" | "caption" | "record" | "start" | "site";
type Form = Record<Text, string> & {
  kind: Kind;
  method: Method;
  lang: (typeof LANGUAGES)[number];
  theme: (typeof THEMES)[number];
  moves: boolean;
  verdict: boolean;
  cdn: boolean;
  ruleSet: RuleSet;
  players: typeof DEFAULT_PLAYERS;
};

/** The attributes that each kind takes from the field of the same name. */
const FIELDS: Record<Kind, (Text | "moves" | "verdict")[]> = {
  game: ["position", "caption"],
  diagram: ["position", "marks", "caption", "verdict"],
  replay: ["record", "start", "caption", "moves"],
  exercise: ["record", "start", "caption"],
};

function firstForm({ argument, spot, signal }: Visit): Form {
  const form: Form = {
    ...{ kind: "game", method: "script", lang: language(), theme: "auto", moves: true, verdict: false },
    ...{ position: "", marks: "", caption: "", record: EXAMPLE, start: "" },
    site: hosted ? siteFile("./") : (PUBLISHED.site ?? ""),
    cdn: true,
    ruleSet: ruleSetOf({}),
    players: { ...DEFAULT_PLAYERS },
  };
  if (!argument) return form;
  const table = tableFor(decodeGame(argument), signal);
  const { game, now } = table.match;
  showSpot(table, spot);
  const { shown, path, past } = table.cursor;
  return {
    ...form,
    kind: now.count > 0 && isAnnotated(game) ? "replay" : "diagram",
    position: shown.position,
    marks: shapesText(shown.note.shapes),
    record: now.count > 0 ? game.record().trim() : EXAMPLE,
    start: past ? String((path[0]?.[0] ?? shown.count) || "") : "",
    ruleSet: ruleSetOf(now.state.rules),
  };
}

function attributesOf(form: Form): Embedding {
  const { kind, lang, theme, ruleSet, players } = form;
  const attributes: Embedding = { lang };
  if (!isDefault(ruleSet) && FIELDS[kind].includes("position")) attributes.rules = ruleSetText(ruleSet);
  if (theme !== "auto") attributes.theme = theme;
  if (kind !== "game") attributes[kind === "exercise" ? kind : "readonly"] = "";
  else if (players.opponent === "human") attributes.opponent = "human";
  else Object.assign(attributes, { side: players.side, level: String(players.level) });
  for (const name of FIELDS[kind]) {
    const value = form[name];
    if (value === true) attributes[name] = "";
    else if (value !== false && value.trim()) attributes[name] = value.trim();
  }
  return attributes;
}

/** The snippet itself, less its script, which this page has. It comes from our own files, whatever the address says. */
function previewOf({ method }: Form, attributes: Embedding): Node {
  const template = make("template");
  template.innerHTML = snippet(hosted ? method : "script", "", attributes);
  return template.content.lastChild as Node;
}

function addressWarning(folder: string): string {
  const { protocol, hostname } = new URL(folder);
  const t = words().embed;
  if (/^(localhost|127\.|10\.|192\.168\.|\[::1\])|\.local$/.test(hostname)) return t.localAddress;
  return protocol === "http:" ? t.plainAddress : "";
}

export const embed: Screen = (visit) => {
  const t = words().embed;
  const form: Form = { ...firstForm(visit), ...history.state?.embed };
  const choice = <Name extends "kind" | "method" | "lang" | "theme">(
    name: Name,
    values: readonly Form[Name][],
    texts: Record<Form[Name], string>,
  ): HTMLElement =>
    field(
      t[name],
      select(
        name,
        values,
        (value) => texts[value],
        form[name],
        (value) => Object.assign(form, { [name]: value }),
      ),
    );
  const typed = (name: Text): HTMLElement => {
    const code: Record<string, string> =
      name === "caption" ? { dir: "auto" } : { dir: "ltr", spellcheck: "false", autocapitalize: "off" };
    const input = make(name === "record" ? "textarea" : "input", {
      name,
      ...code,
      ...(name === "record" && { rows: "5" }),
    });
    input.value = form[name];
    input.oninput = () => Object.assign(form, { [name]: input.value });
    return field(t[name], input);
  };
  const ticked = (name: "moves" | "verdict" | "cdn"): HTMLElement =>
    checkbox(name, t[name], form[name], (checked) => Object.assign(form, { [name]: checked }));

  const optional = {
    position: typed("position"),
    marks: typed("marks"),
    record: typed("record"),
    start: typed("start"),
    caption: typed("caption"),
    moves: ticked("moves"),
    verdict: ticked("verdict"),
  };
  const playing = make("div", { class: "stack" }, ...playerFields(form.players, boardWords()));
  const ruleChoice = foldedRuleFields(form.ruleSet, (ruleSet) => Object.assign(form, { ruleSet }));
  const [refusal, addressNote, kindHelp] = [notice(), notice(), aside("")];
  const cdnChoice = ticked("cdn");
  const notFetched = notice();
  const download = downloadButton("script-file", t.download, notFetched, visit.signal);
  const ownCopy = make("div", { class: "stack" }, aside(t.ownCopy), row(download), notFetched);
  const ownHost = make("div", { class: "stack" }, typed("site"), addressNote, ownCopy);
  const preview = make("div", { class: "preview" });
  const code = copyBox("snippet", t.snippet);
  let shown = "";

  const update = (): void => {
    // A CDN serves scripts, but not the page that an iframe needs.
    const cdn = form.method === "script" ? PUBLISHED.cdn : undefined;
    const [attributes, folder] = [attributesOf(form), hostingFolder((form.cdn && cdn) || form.site)];
    cdnChoice.hidden = !cdn;
    ownHost.hidden = Boolean(form.cdn && cdn);
    ownCopy.hidden = form.method !== "script";
    for (const [name, element] of Object.entries(optional)) element.hidden = !FIELDS[form.kind].includes(name as Text);
    playing.hidden = form.kind !== "game";
    ruleChoice.hidden = optional.position.hidden;
    kindHelp.textContent = t.kindHelp[form.kind];
    addressNote.textContent = folder ? addressWarning(folder) : t.badAddress;
    // A field that loses the focus reports its change again, and must not start the preview's game afresh.
    const wanted = JSON.stringify([attributes, form.method, folder]);
    if (wanted === shown) return;
    shown = wanted;
    try {
      preview.replaceChildren(previewOf(form, attributes));
      code.show(folder ? snippet(form.method, folder, attributes) : "");
      refusal.textContent = "";
    } catch (error) {
      preview.replaceChildren();
      code.show("");
      refusal.textContent = explain(error);
    }
    code.element.hidden = !folder || Boolean(refusal.textContent);
  };
  const fields = make(
    "div",
    { class: "stack" },
    choice("kind", KINDS, t.kinds),
    kindHelp,
    playing,
    ruleChoice,
    ...Object.values(optional),
    refusal,
    choice("lang", LANGUAGES, LANGUAGE_NAMES),
    choice("theme", THEMES, words().settings.themes),
    choice("method", METHODS, t.methods),
    cdnChoice,
    ownHost,
  );
  for (const name of ["change", "input"]) {
    fields.addEventListener(name, () => {
      update();
      remember({ embed: form });
    });
  }
  update();
  const example = linkButton(`article-${language() === "ar" ? "ar" : "en"}.html`, t.example);
  const screen = page(
    t.title,
    paragraph(t.help),
    row(linkButton("#/analysis", t.write), hosted ? example : ""),
    make("div", { class: "columns" }, fields, make("div", { class: "stack" }, preview, code.element)),
  );
  screen.classList.add("broad");
  return screen;
};
