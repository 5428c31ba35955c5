import type { ComponentChildren, VNode } from "preact";
import { CHARACTERS, levelOf, nextCharacter } from "../../play/characters.js";
import type { Choice } from "../../play/seats.js";
import { Icon } from "../components/icon.js";
import { boardWords, words } from "../language.js";
import { nextLevel, results } from "../state/site.js";
import { CharacterCard } from "./character-card.js";
import { Marks } from "./marks.js";
import { Portrait } from "./portrait.js";

type Props = { choice: Choice; onChange(part: Partial<Choice>): void };

/** Any character, the computer that adapts, or a friend at the same board. */
export function OpponentPicker({ choice, onChange }: Props): VNode {
  const t = words();
  const chosen = choice.opponent === "human" ? "human" : choice.adaptive ? "adaptive" : Math.floor(choice.level);
  const next = nextCharacter(results.value);
  const option = (value: string | number, kind: string, part: Partial<Choice>, content: ComponentChildren): VNode => (
    <label key={value} class={kind}>
      <input type="radio" name="opponent" value={value} checked={value === chosen} onChange={() => onChange(part)} />
      <span>{content}</span>
    </label>
  );
  return (
    <fieldset class="opponents">
      <legend class="spoken">{boardWords().opponent}</legend>
      {option(
        "adaptive",
        "half",
        { opponent: "computer", adaptive: true },
        <>
          <Icon name="results" />
          <b>{t.adaptive}</b>
        </>,
      )}
      {option(
        "human",
        "half",
        { opponent: "human", adaptive: false },
        <>
          <Icon name="friends" />
          <b>{t.friendHere}</b>
        </>,
      )}
      {CHARACTERS.map((character) =>
        option(
          levelOf(character),
          "",
          { opponent: "computer", adaptive: false, level: levelOf(character) },
          <>
            <Portrait character={character} />
            <small class="level">{levelOf(character)}</small>
            {character === next && <em>{t.marks.next}</em>}
            <b>{t.characters[character].name}</b>
            <Marks character={character} />
          </>,
        ),
      )}
      {chosen !== "human" && <CharacterCard level={chosen === "adaptive" ? nextLevel.value : choice.level} />}
    </fieldset>
  );
}
