import type { VNode } from "preact";
import { Button, type ButtonProps } from "../components/button.js";
import { Icon, type IconName } from "../components/icon.js";

/** Stands among the board's own buttons, and looks like them. */
export function BarButton({ icon, children, ...rest }: ButtonProps & { icon: IconName }): VNode {
  return (
    <Button slot="controls" kind="bar-button" {...rest}>
      <Icon name={icon} />
      {children}
    </Button>
  );
}
