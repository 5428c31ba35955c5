import type { Overlay } from "kharbga/element";
import type { ComponentChildren, VNode } from "preact";
import type { Exercise } from "../../play/exercise.js";
import { Board } from "../components/board.js";
import { Title } from "../components/title.js";
import { wide } from "../state/device.js";
import { Tick } from "./tick.js";

type Props = {
  exercise: Exercise;
  title: string;
  intro?: string;
  done: boolean;
  overlay: Overlay;
  /** How far the player has come. It is left out where the screen has no room. */
  standing: ComponentChildren;
  /** The buttons. */
  children: ComponentChildren;
};

/** What a lesson and a puzzle share: the board, with a heading where a game has its players. */
export function ExercisePage({ exercise, title, intro, done, overlay, standing, children }: Props): VNode {
  return (
    <section class="board-page exercise" data-verdict={exercise.verdict}>
      <Board table={exercise.table} class="main-board" layout={wide.value ? "wide" : "tall"} overlay={overlay}>
        <div slot="players" class="heading">
          <Title text={title}>{done && <Tick />}</Title>
          {intro && <p>{intro}</p>}
        </div>
        {/* Among the controls, since the pane under them is cut to the height of the board. */}
        <div slot="controls" class="beside stack">
          <div class="row">{children}</div>
          <div class="standing stack">{standing}</div>
        </div>
      </Board>
    </section>
  );
}
