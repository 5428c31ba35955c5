import type { VNode } from "preact";
import { teachingWords } from "./words.js";

const WRITTEN = {
  house: "d4",
  pair: "c4,e4",
  step: "d3-d4",
  capture: "d3xd4",
  chain: "d3xd4xc4",
  stop: "d3xd4,stop",
  sacrifice: "*f7",
  payment: "*a3,d1",
  number: "12.",
  marks: "! ? !! ?? !? ?!",
  notes: "{…} (…)",
  result: "1-0 0-1 1/2-1/2",
};

/** How games are written. */
export function NotationTable({ mayStop }: { mayStop: boolean }): VNode {
  const { title, meanings } = teachingWords().rules.notation;
  const used = (Object.keys(WRITTEN) as (keyof typeof WRITTEN)[]).filter((name) => mayStop || name !== "stop");
  return (
    <section class="stack notation">
      <h2>{title}</h2>
      <table>
        <tbody>
          {used.map((name) => (
            <tr key={name}>
              <th scope="row">
                <code dir="ltr">{WRITTEN[name]}</code>
              </th>
              <td>{meanings[name]}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
