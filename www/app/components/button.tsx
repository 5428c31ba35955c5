import type { ComponentProps, VNode } from "preact";

export type ButtonProps = Omit<ComponentProps<"button">, "onClick" | "class"> & {
  /** Identifies the button in any language. */
  action: string;
  onClick(): unknown;
  kind?: string;
  /** Like `disabled`, but the button keeps the keyboard's focus. */
  off?: boolean;
};

export function Button({ action, onClick, kind = "", off, ...rest }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={`button ${kind}`}
      data-action={action}
      aria-disabled={off}
      onClick={() => off || onClick()}
      {...rest}
    />
  );
}
