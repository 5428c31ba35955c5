import markdownIt from "markdown-it";
import { marked } from "marked";

/** As blogs set them up: HTML allowed, and with the options that meddle most. */
export const RENDERERS = {
  marked: (text) => marked.parse(text, { breaks: true }),
  "markdown-it": (text) => markdownIt({ html: true, linkify: true, typographer: true, breaks: true }).render(text),
};
