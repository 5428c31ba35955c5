import type { VNode } from "preact";
import { ruleSetName, words } from "../language.js";
import { RuleFields, type RuleFieldsProps } from "./rule-fields.js";

/** The rule fields, folded away under the name of what is chosen. */
export function FoldedRuleFields(props: RuleFieldsProps): VNode {
  return (
    <details>
      <summary class="button">{words().ruleSets.named(ruleSetName(props.rules))}</summary>
      <RuleFields {...props} />
    </details>
  );
}
