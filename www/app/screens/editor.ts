// Setting up a position by hand, as one would copy it from the sand.
import { Game, type House, type Side, type State } from "kharbga";
import { make } from "../../shared/dom.js";
import { SIDES } from "../../shared/games.js";
import { explain, words } from "../language.js";
import { decodeGame, encodeGame } from "../link.js";
import { chosenRules } from "../store/settings.js";
import { boardPage, button, go, linkButton, makeBoard, row, type Screen } from "../ui.js";
import { type Moment, momentFields, positionText } from "./open.js";

function boardText(dogs: State["dogs"]): string {
  const letter = (house: House): string =>
    dogs.attacker.includes(house) ? "S" : dogs.defender.includes(house) ? "s" : ".";
  const ranks = [7, 6, 5, 4, 3, 2, 1].map((rank) =>
    Array.from("abcdefg", (file) => letter(`${file}${rank}` as House)).join(""),
  );
  return ranks.join("/").replace(/\.+/g, (gap) => String(gap.length));
}

export const editor: Screen = ({ argument }) => {
  const t = words().analysis;
  const start = argument ? decodeGame(argument).state() : undefined;
  let dogs: State["dogs"] = start?.dogs ?? { attacker: [], defender: [] };
  const moment: Moment = { side: start?.turn ?? "attacker", phase: start?.phase ?? "move" };
  let tool: Side = "attacker";
  let game: Game | undefined;

  const board = makeBoard({ readonly: "" });
  const analyse = button("analyse", t.analyse, () => game && go(`#/analysis/${encodeGame(game)}`), "primary");
  const tools = SIDES.map((side) =>
    button(
      `tool-${side}`,
      "",
      () => {
        tool = side;
        update();
      },
      side,
    ),
  );
  const update = (): void => {
    let message = t.editHelp;
    game?.free();
    game = undefined;
    try {
      game = new Game({ position: positionText(boardText(dogs), moment), rules: start?.rules ?? chosenRules() });
    } catch (error) {
      // The player never saw the position's text, so quoting it would only confuse.
      if (dogs.attacker.length + dogs.defender.length > 0)
        message = explain(Object.assign(error as Error, { text: undefined }));
    }
    board.overlay = { dogs, message };
    analyse.disabled = !game;
    for (const [index, side] of SIDES.entries()) {
      tools[index]?.setAttribute("aria-pressed", String(side === tool));
      tools[index]?.replaceChildren(`${words().sides[side]} `, make("bdi", {}, `(${dogs[side].length})`));
    }
  };
  board.addEventListener("kharbga-tap", ({ detail: { house } }) => {
    const removing = dogs[tool].includes(house);
    for (const side of SIDES) dogs[side] = dogs[side].filter((other) => other !== house);
    if (!removing) dogs[tool].push(house);
    update();
  });
  const clear = (): void => {
    dogs = { attacker: [], defender: [] };
    update();
  };
  update();
  const actions = row(analyse, button("clear", t.clear, clear), linkButton("#/open", t.paste));
  return boardPage(t.setUp, board, row(...tools), momentFields(moment, update), actions);
};
