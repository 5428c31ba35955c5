import type { VNode } from "preact";
import { CHARACTERS, levelOf } from "../../play/characters.js";
import type { LevelPoint } from "../../play/results.js";
import { Portrait } from "../characters/portrait.js";
import { language, words } from "../language.js";

const MOST_GAMES = 60;

/** The level of the computer that adapts, game by game, against a ladder of the characters. */
export function LevelChart({ history }: { history: LevelPoint[] }): VNode {
  const shown = history.slice(-MOST_GAMES);
  const [first, last] = [shown[0], shown[shown.length - 1]] as [LevelPoint, LevelPoint];
  const levels = [first.result.level, ...shown.map(({ level }) => level)];
  const ladder = CHARACTERS.slice(0, Math.max(4, Math.ceil(Math.max(...levels)) + 1));
  const height = (level: number): number => ladder.length + 0.5 - level;
  const points = levels.map((level, index) => `${index} ${height(level)}`);
  const dots = (worth: number): string =>
    shown.map(({ result }, index) => (result.points === worth ? `M${points[index + 1]}h.001` : "")).join("");
  const day = ({ result }: LevelPoint): string =>
    new Date(result.ended).toLocaleDateString(`${language()}-u-nu-latn`, { day: "numeric", month: "short" });
  return (
    <div class="card chart" dir="ltr" role="img" aria-label={words().results.chart(first.result.level, last.level)}>
      <div class="ladder">
        {ladder.map((character) => (
          <span key={character}>
            {levelOf(character)}
            <Portrait character={character} />
          </span>
        ))}
      </div>
      <svg viewBox={`0 0 ${shown.length} ${ladder.length}`} preserveAspectRatio="none" aria-hidden="true">
        <path class="rungs" d={ladder.map((_, index) => `M0 ${index + 0.5}H${shown.length}`).join("")} />
        <path class="area" d={`M0 ${ladder.length}L${points.join("L")}V${ladder.length}z`} />
        <path class="course" d={`M${points.join("L")}`} />
        <path class="wins" d={dots(1)} />
        <path class="losses" d={dots(0)} />
      </svg>
      <div class="days aside">
        <bdi>{day(first)}</bdi>
        <bdi>{day(last)}</bdi>
      </div>
    </div>
  );
}
