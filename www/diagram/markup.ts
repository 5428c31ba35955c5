// Markup as text, for places with no DOM.

/** `undefined` leaves an attribute out, and an empty one is written by its name alone, which only HTML allows. */
export type Attributes = Record<string, string | number | undefined>;

/** What HTML, Markdown or a blog's templates would act on; and line breaks, since a blank line ends HTML in Markdown. */
const ACTIVE = /[&<>"*_`\\$\t\n\r]|\{(?=[{%#])|\[(?=[[a-z])/g;
const NAMED: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
/** XML has no way to write these. */
const UNWRITABLE = /(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

export function escaped(text: string): string {
  return text.replace(UNWRITABLE, "").replace(ACTIVE, (found) => NAMED[found] ?? `&#${found.charCodeAt(0)};`);
}

/** `content` is markup already. */
export function tag(name: string, attributes: Attributes, ...content: string[]): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? "" : value === "" ? ` ${key}` : ` ${key}="${escaped(String(value))}"`,
  );
  return `<${name}${written.join("")}>${content.join("")}</${name}>`;
}
