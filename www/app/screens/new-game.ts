import type { Side } from "kharbga";
import { playerFields } from "../../element/new-game-form.js";
import { readRuleSet, ruleSetText } from "../../engine/text.js";
import { make } from "../../shared/dom.js";
import { type RuleSet, ruleSetOf } from "../../shared/rule-sets.js";
import { adaptedLevel } from "../../store/site/results.js";
import { boardWords, words } from "../language.js";
import { startGame } from "../parts/destinations.js";
import { ruleFields, ruleSetName } from "../parts/rule-fields.js";
import { readyMade } from "../ready-made.js";
import measured from "../rule-sets.json";
import { store } from "../store.js";
import { aside, button, linkButton, page, row, type Screen } from "../ui.js";

/** Only the named rule sets have been measured. */
function sideHelp(rules: RuleSet): string {
  const t = words();
  const easier = (measured.easier as Record<string, Side | null>)[ruleSetText(rules)];
  return easier ? `${t.easier[easier]} ${t.fairMatch}` : t.fairMatch;
}

export const newGame: Screen = () => {
  const t = words();
  const { match, worthSaving } = store.desk.current();
  const choice = store.players.get();
  const unfinished = worthSaving && match.now.count > 0 && !match.now.state.outcome;
  let rules = store.ruleSet();
  const start = (ruleSet: RuleSet, quick = false): void => {
    store.players.update(choice);
    startGame({ ...choice, ruleSet }, quick);
  };
  /** Only the rules in the form are remembered: the short game's are not a choice of rules. */
  const startChosen = (quick = false): void => {
    store.chooseRuleSet(rules);
    start(rules, quick);
  };

  const short = ruleSetOf(readRuleSet(measured.short));
  const help = aside("");
  const quick = button("quick-start", t.quickStart, () => startChosen(true));
  const choose = (chosen: RuleSet): void => {
    rules = chosen;
    help.textContent = sideHelp(rules);
    quick.disabled = !readyMade(rules);
  };
  choose(rules);
  return page(
    t.newGame,
    unfinished ? aside(t.abandonWarning) : "",
    make(
      "div",
      { class: "tiles" },
      button("short-game", t.shortGame(ruleSetName(short)), () => start(short)),
      linkButton("#/invite", t.far.title),
    ),
    ...playerFields(choice, boardWords(), t.adaptive(adaptedLevel(store.results.get()))),
    help,
    ruleFields(rules, choose),
    aside(t.quickStartHelp),
    row(linkButton("#/", t.backToGame), linkButton("#/results", t.results.title)),
    make(
      "div",
      { class: "row pinned" },
      button("start", boardWords().start, () => startChosen(), "primary"),
      quick,
    ),
  );
};
