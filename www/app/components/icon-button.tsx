import type { VNode } from "preact";
import { Button } from "./button.js";
import { Icon, type IconName } from "./icon.js";

type Props = { icon: IconName; label: string; onClick(): unknown; off?: boolean };

export function IconButton({ icon, label, ...rest }: Props): VNode {
  return (
    <Button action={icon} kind="icon" aria-label={label} {...rest}>
      <Icon name={icon} />
    </Button>
  );
}
