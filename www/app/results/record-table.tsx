import type { VNode } from "preact";
import { CHARACTERS, type Tally, tally } from "../../play/characters.js";
import type { Results } from "../../play/results.js";
import { SIDES } from "../../shared/games.js";
import { Marks } from "../characters/marks.js";
import { Portrait } from "../characters/portrait.js";
import { boardWords, words } from "../language.js";

const KINDS = ["won", "drawn", "lost"] as const;

const sum = (tallies: Tally[]): Tally => {
  const [won = 0, drawn = 0, lost = 0] = KINDS.map((kind) => tallies.reduce((all, one) => all + one[kind], 0));
  return { won, drawn, lost };
};

/** The player's record against each character, and with each side. */
export function RecordTable({ results }: { results: Results }): VNode {
  const t = words().results;
  const cell = (counts: Tally, key: string): VNode => {
    const kinds = KINDS.filter((kind) => counts[kind] > 0);
    return (
      <td key={key}>
        {kinds.length === 0 && "–"}
        {kinds.map((kind) => (
          <div key={kind} class={`count-${kind}`}>
            {t.counts[kind](counts[kind])}
          </div>
        ))}
      </td>
    );
  };
  return (
    <table class="record">
      <thead>
        <tr>
          <th scope="col">{boardWords().opponent}</th>
          {SIDES.map((side) => (
            <th key={side} scope="col" class={side}>
              {t.as(boardWords().sides[side])}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {CHARACTERS.map((character) => (
          <tr key={character} data-character={character}>
            <th scope="row">
              <div>
                <Portrait character={character} />
                <span>
                  {words().characters[character].name}
                  <Marks character={character} />
                </span>
              </div>
            </th>
            {SIDES.map((side) => cell(tally(results, character, side), side))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t.all}</th>
          {SIDES.map((side) => cell(sum(CHARACTERS.map((character) => tally(results, character, side))), side))}
        </tr>
      </tfoot>
    </table>
  );
}
