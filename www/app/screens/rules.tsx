import type { VNode } from "preact";
import { ruleSetText } from "../../engine/text.js";
import { isOwn } from "../../shared/rule-sets.js";
import { address } from "../addresses.js";
import { BackToGame } from "../components/back-to-game.js";
import { Board } from "../components/board.js";
import { LinkButton } from "../components/link-button.js";
import { Page } from "../components/page.js";
import { ruleSetName, words } from "../language.js";
import { NotationTable } from "../learn/notation-table.js";
import { ruleBook } from "../learn/rule-book.js";
import { teachingWords } from "../learn/words.js";
import { currentGame } from "../state/site.js";

/** The rules of the current game, each with a diagram that can be stepped through, and how games are written. */
export function Rules(): VNode {
  const t = words();
  const book = teachingWords().rules;
  const { rules } = currentGame().match.now.state;
  const houses = rules.size ** 2;
  const back = (): VNode => (
    <div class="row">
      <BackToGame kind="primary" />
      <LinkButton href={address.learn()}>{t.titles.learn}</LinkButton>
    </div>
  );
  return (
    <Page title={t.ruleSets.named(ruleSetName(rules))} broad>
      <p>{book.intro(houses, (houses - 1) / 2)}</p>
      {back()}
      {ruleBook(rules, book).map(({ title, text, example, caption }) => (
        <section key={title} class="columns">
          <div class="stack">
            <h2>{title}</h2>
            <p>{text}</p>
          </div>
          {example && (
            <Board
              readonly
              moves
              rules={ruleSetText(rules)}
              position={example[0]}
              record={example[1]}
              caption={caption}
            />
          )}
        </section>
      ))}
      <NotationTable mayStop={rules.chains === "optional"} />
      <p class="aside">
        {rules.variant === "kharbga" || isOwn(rules) ? book.others : `${book.unchecked} ${book.others}`}
      </p>
      {back()}
    </Page>
  );
}
