/** Makes an element. Children that are strings become text, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** An outline icon, from a path on a grid of 24. */
export function icon(path: string): SVGElement {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", path);
  return svg;
}

/** Writes only on a change, which spares the layout and keeps screen readers from repeating it. */
export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

export function field(label: string, control: HTMLElement): HTMLElement {
  return make("label", { class: "field" }, make("span", {}, label), control);
}

export function select<T extends string | number | boolean>(
  name: string,
  values: readonly T[],
  textOf: (value: T) => string,
  chosen: T,
  change: (value: T) => void,
): HTMLSelectElement {
  const element = make(
    "select",
    { name },
    ...values.map((value) => make("option", { value: String(value) }, textOf(value))),
  );
  element.value = String(chosen);
  element.onchange = () => change(values[element.selectedIndex] as T);
  return element;
}

/** A script may have moved the element to another frame than the one that this code runs in. */
export function windowOf(node: Element): typeof window {
  return node.ownerDocument.defaultView ?? window;
}

/** A test's stand-in for a browser has no media queries. */
export function mediaQuery(view: Window, query: string): MediaQueryList | undefined {
  return view.matchMedia?.(query);
}
