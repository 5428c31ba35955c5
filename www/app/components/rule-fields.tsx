import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { ruleSetText } from "../../engine/text.js";
import { isOwn, type RuleSet, ruleSetOf } from "../../shared/rule-sets.js";
import { words } from "../language.js";
import measured from "../rule-sets.json";
import { RadioCards } from "./radio-cards.js";
import { Select } from "./select.js";

const SIZES = [7, 5] as const;
const VARIANTS = ["kharbga", "tunisian", "seega", "own"] as const;
const OPTIONS = {
  firstToPlace: ["attacker", "defender"],
  firstDog: ["anywhere", "beside-centre"],
  safeCentre: [false, true],
  chains: ["forced", "optional", "none"],
  sacrifice: [true, false],
  shutIn: ["blockade", "loses", "reopens"],
} as const;

type Variant = (typeof VARIANTS)[number];
export type RuleFieldsProps = { rules: RuleSet; onChange(rules: RuleSet): void };

/** Choosing a board and a rule set, in a player's words. */
export function RuleFields({ rules, onChange }: RuleFieldsProps): VNode {
  const t = words().ruleSets;
  const { size } = rules;
  // The options stay open even while they happen to match a named rule set.
  const opened = useSignal(isOwn(rules));
  const own = opened.value || isOwn(rules);
  const chooseVariant = (variant: Variant): void => {
    opened.value = variant === "own";
    if (variant !== "own") onChange(ruleSetOf({ variant, size }));
  };
  /** Says if the survey recommends this rule set for a short game, or as the fairest. */
  const badge = (variant: Variant): string =>
    (["short", "fair"] as const)
      .filter((honour) => variant !== "own" && measured[honour] === ruleSetText({ variant, size }))
      .map((honour) => t.honours[honour])
      .join(" · ");
  return (
    <div class="stack">
      <RadioCards
        name="size"
        legend={t.board}
        cards={SIZES.map((value) => ({ value, ...t.sizes[value] }))}
        value={size}
        onChange={(size) => onChange({ ...rules, size })}
      />
      <RadioCards
        name="variant"
        legend={t.rules}
        cards={VARIANTS.map((value) => ({ value, ...t.variants[value], badge: badge(value) }))}
        value={own ? "own" : rules.variant}
        onChange={chooseVariant}
      />
      {own && (
        <div class="stack options">
          {(Object.keys(OPTIONS) as (keyof typeof OPTIONS)[]).map((option) => {
            const { label, values }: { label: string; values: Record<string, string> } = t.options[option];
            return (
              <Select<string | boolean>
                key={option}
                name={option}
                label={label}
                values={OPTIONS[option]}
                text={(value) => values[String(value)] as string}
                value={rules[option]}
                onChange={(value) => onChange({ ...rules, [option]: value })}
              />
            );
          })}
        </div>
      )}
    </div>
  );
}
