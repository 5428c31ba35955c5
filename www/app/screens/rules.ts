// The rules, each with a diagram that can be stepped through.
import { make } from "../../shared/dom.js";
import { words } from "../language.js";
import { LESSONS } from "../learn/lessons.js";
import { makeBoard } from "../parts/boards.js";
import { linkButton, page, paragraph, row, type Screen } from "../ui.js";

const SECTIONS = {
  placement: { position: LESSONS.placing.position, solution: ["c4", "e4", "d3", "d5", "b5", "f3"] },
  capture: LESSONS.several,
  chain: LESSONS.chains,
  sacrifice: LESSONS.fortress,
  shutting: LESSONS.blockade,
  winning: LESSONS.shutting,
  stalling: null,
};

export type RuleName = keyof typeof SECTIONS;

export const rules: Screen = () => {
  const t = words();
  const sections = (Object.keys(SECTIONS) as RuleName[]).map((name) => {
    const { title, text } = t.rules.sections[name];
    const example = SECTIONS[name];
    const diagram =
      example && makeBoard({ readonly: "", position: example.position, record: example.solution.join(" ") });
    return make(
      "section",
      { class: "columns" },
      make("div", { class: "stack" }, make("h2", {}, title), paragraph(text)),
      diagram ?? "",
    );
  });
  const back = (): HTMLElement => row(linkButton("#/", t.backToGame, "primary"), linkButton("#/learn", t.learn.title));
  const screen = page(t.rules.title, paragraph(t.rules.intro), back(), ...sections, back());
  screen.classList.add("broad");
  return screen;
};
