import { playerFields } from "../../element/new-game-form.js";
import { adaptedLevel } from "../../store/site/results.js";
import { boardWords, words } from "../language.js";
import { startGame } from "../parts/destinations.js";
import { store } from "../store.js";
import { aside, button, linkButton, page, row, type Screen } from "../ui.js";

export const newGame: Screen = () => {
  const t = words();
  const { notes, match } = store.desk.current();
  const choice = { ...notes };
  const unfinished = match.now.count > 0 && !match.now.state.outcome;
  return page(
    t.newGame,
    unfinished ? aside(t.abandonWarning) : "",
    ...playerFields(choice, boardWords(), t.adaptive(adaptedLevel(store.results.get()))),
    aside(t.sideHelp),
    row(
      button("start", boardWords().start, () => startGame(choice), "primary"),
      button("quick-start", t.quickStart, () => startGame(choice, true)),
    ),
    aside(t.quickStartHelp),
    row(linkButton("#/", t.backToGame), linkButton("#/results", t.results.title)),
  );
};
