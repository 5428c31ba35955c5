import { playerFields } from "../../element/new-game-form.js";
import { boardWords, words } from "../language.js";
import openings from "../openings.json";
import { store } from "../store.js";
import { button, go, linkButton, notice, page, paragraph, row, type Screen } from "../ui.js";

export const newGame: Screen = () => {
  const t = words();
  const { notes, match } = store.desk.current();
  const players = { ...notes };
  const begin = (position?: string): void => {
    store.desk.begin(players, position);
    go("#/");
  };
  const warning = notice();
  if (match.now.count > 0 && !match.now.state.outcome) warning.textContent = t.abandonWarning;
  return page(
    t.newGame,
    warning,
    ...playerFields(players, boardWords()),
    row(
      button("start", boardWords().start, () => begin(), "primary"),
      button("quick-start", t.quickStart, () => begin(openings[Math.floor(Math.random() * openings.length)])),
    ),
    paragraph(t.quickStartHelp),
    row(linkButton("#/", t.backToGame)),
  );
};
