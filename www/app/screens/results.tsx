import type { Side } from "kharbga";
import type { VNode } from "preact";
import { adaptedLevel, type Tally, tally } from "../../play/results.js";
import { SIDES } from "../../shared/games.js";
import { address } from "../addresses.js";
import { BackToGame } from "../components/back-to-game.js";
import { LinkButton } from "../components/link-button.js";
import { Page } from "../components/page.js";
import { boardWords, words } from "../language.js";
import { results } from "../state/site.js";

/** The player's results against the computer, by level and side. */
export function Results(): VNode {
  const t = words().results;
  const { sides, computer, opponent } = boardWords();
  const all = results.value;
  const levels = [...new Set(Object.values(all.games).map(({ level }) => level))].sort((low, high) => low - high);
  const cell = (level: number, side: Side): VNode => {
    const counts = (Object.entries(tally(all, level, side)) as [keyof Tally, number][]).filter(
      ([, count]) => count > 0,
    );
    return (
      <td key={side}>
        {counts.length ? counts.map(([kind, count]) => <div key={kind}>{t.counts[kind](count)}</div>) : "–"}
      </td>
    );
  };
  return (
    <Page title={t.title}>
      {levels.length === 0 ? (
        <p>{t.none}</p>
      ) : (
        <table>
          <thead>
            <tr>
              {[opponent, ...SIDES.map((side) => t.as(sides[side]))].map((text) => (
                <th key={text} scope="col">
                  {text}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {levels.map((level) => (
              <tr key={level}>
                <th scope="row">{computer(level)}</th>
                {SIDES.map((side) => cell(level, side))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p>{t.adapted(computer(adaptedLevel(all)))}</p>
      <div class="row">
        <BackToGame kind="primary" />
        <LinkButton href={address.games}>{words().games.title}</LinkButton>
      </div>
    </Page>
  );
}
