import type { VNode } from "preact";
import { levelHistory } from "../../play/results.js";
import { address } from "../addresses.js";
import { opponentName } from "../characters/words.js";
import { LinkButton } from "../components/link-button.js";
import { Page } from "../components/page.js";
import { words } from "../language.js";
import { LevelChart } from "../results/level-chart.js";
import { RecordTable } from "../results/record-table.js";
import { nextLevel, results } from "../state/site.js";

/** The player's results against the computer: the level over time, and the record against each character. */
export function Results(): VNode {
  const t = words().results;
  const history = levelHistory(results.value);
  return (
    <Page title={t.title} broad>
      <div class="columns">
        <div class="stack">
          {history.length > 0 && <LevelChart history={history} />}
          {Object.keys(results.value.games).length === 0 && <p>{t.none}</p>}
          <p>{t.adapted(opponentName(nextLevel.value))}</p>
          <LinkButton href={address.newGame} kind="primary">
            {words().newGame}
          </LinkButton>
        </div>
        <RecordTable results={results.value} />
      </div>
    </Page>
  );
}
