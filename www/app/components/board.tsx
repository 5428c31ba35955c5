import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { KharbgaProps } from "../../element/jsx.js";
import type { Table } from "../../play/table.js";
import { language } from "../language.js";
import { useLifetime } from "../state/owned.js";
import { settings } from "../state/site.js";

export type BoardProps = KharbgaProps & { table?: Table };

/** A board that follows the player's settings. It shows the `table` that it is first given, or else its attributes. */
export function Board({ table, ...attributes }: BoardProps): VNode {
  const { theme, pieces, speed, sound } = settings.value;
  const signal = useLifetime();
  const guest = useMemo(() => table && { guest: { table, signal }, controls: "none", verdict: true }, []);
  return (
    <kharbga-game
      lang={language()}
      theme={theme}
      pieces={pieces}
      speed={speed}
      sound={sound}
      {...guest}
      {...attributes}
    />
  );
}
