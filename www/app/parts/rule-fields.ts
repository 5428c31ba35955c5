// Choosing a board and a rule set, in a player's words.
import { ruleSetText } from "../../engine/text.js";
import { field, make, select } from "../../shared/dom.js";
import { isOwn, type RuleSet, ruleSetOf } from "../../shared/rule-sets.js";
import { words } from "../language.js";
import measured from "../rule-sets.json";

const SIZES = [7, 5] as const;
const VARIANTS = ["kharbga", "tunisian", "seega"] as const;
const OPTIONS = {
  firstToPlace: ["attacker", "defender"],
  firstDog: ["anywhere", "beside-centre"],
  safeCentre: [false, true],
  chains: ["forced", "optional", "none"],
  sacrifice: [true, false],
  shutIn: ["blockade", "loses", "reopens"],
} as const;

type Option = keyof typeof OPTIONS;
type Card = { name: string; line: string };

export function ruleSetName(rules: RuleSet): string {
  const t = words().ruleSets;
  return `${t.variants[isOwn(rules) ? "own" : rules.variant].name} ${t.sizes[rules.size].name}`;
}

function cards<T extends string | number>(
  name: string,
  legend: string,
  texts: [value: T, card: Card][],
  chosen: T,
  choose: (value: T) => void,
): HTMLElement {
  const labels = texts.map(([value, card]) => {
    const input = Object.assign(make("input", { type: "radio", name, value: String(value) }), {
      checked: value === chosen,
    });
    input.onchange = () => choose(value);
    return make(
      "label",
      {},
      input,
      make("span", {}, make("b", {}, card.name), make("em"), make("small", {}, card.line)),
    );
  });
  return make("fieldset", { class: `cards ${name}` }, make("legend", {}, legend), ...labels);
}

/** `changed` gets each new choice. */
export function ruleFields(first: RuleSet, changed: (rules: RuleSet) => void): HTMLElement {
  const t = words().ruleSets;
  let [rules, own] = [first, isOwn(first)];
  const options = make("div", { class: "stack options" });

  const optionField = (option: Option): HTMLElement => {
    const { label, values }: { label: string; values: Record<string, string> } = t.options[option];
    const choose = (value: unknown): void => change({ ...rules, [option]: value });
    return field(
      label,
      select<string | boolean>(
        option,
        OPTIONS[option],
        (value) => values[String(value)] as string,
        rules[option],
        choose,
      ),
    );
  };
  const showOptions = (): void =>
    options.replaceChildren(...(own ? (Object.keys(OPTIONS) as Option[]).map(optionField) : []));
  /** Says which rule set on this board the survey recommends for a short game, or as the fairest. */
  const recommend = (): void => {
    for (const variant of VARIANTS) {
      const text = ruleSetText({ variant, size: rules.size });
      const honours = (["short", "fair"] as const).filter((honour) => measured[honour] === text);
      element
        .querySelector(`[value=${variant}] + span em`)
        ?.replaceChildren(honours.map((honour) => t.honours[honour]).join(" · "));
    }
  };
  const change = (next: RuleSet): void => {
    rules = next;
    recommend();
    changed(rules);
  };
  const chooseVariant = (variant: RuleSet["variant"] | "own"): void => {
    own = variant === "own";
    if (variant !== "own") change(ruleSetOf({ variant, size: rules.size }));
    showOptions();
  };

  const element = make(
    "div",
    { class: "stack" },
    cards(
      "size",
      t.board,
      SIZES.map((size) => [size, t.sizes[size]]),
      rules.size,
      (size) => change({ ...rules, size }),
    ),
    cards(
      "variant",
      t.rules,
      [...VARIANTS, "own" as const].map((name) => [name, t.variants[name]]),
      own ? "own" : rules.variant,
      chooseVariant,
    ),
    options,
  );
  showOptions();
  recommend();
  return element;
}

/** The same fields, folded away under the name of what is chosen. */
export function foldedRuleFields(first: RuleSet, changed: (rules: RuleSet) => void): HTMLElement {
  const summary = make("summary", { class: "button" }, words().ruleSets.named(ruleSetName(first)));
  const fields = ruleFields(first, (rules) => {
    summary.textContent = words().ruleSets.named(ruleSetName(rules));
    changed(rules);
  });
  return make("details", {}, summary, fields);
}
