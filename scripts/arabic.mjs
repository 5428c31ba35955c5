// The script is ASCII, where an Arabic letter takes six characters. This writes each as one, to be read back on loading.
import { transform } from "esbuild";

/** From hamza to sukun, the letters and vowel marks are written as A to r. */
const SHIFT = 0x621 - 0x41;
const ARABIC = /[\u0621-\u0652]/g;
const READER = `const fromLatin = (text) => text.replace(/[A-r]/g, (latin) => String.fromCharCode(latin.charCodeAt(0) + ${SHIFT}));`;
const STRING_LITERAL = /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"/g;

/** A string that has Latin letters or escapes of its own stays as it is.
 * @param {string} source a TypeScript module
 * @returns {Promise<string>} JavaScript that does the same */
export async function inLatinLetters(source) {
  const supported = { "template-literal": false };
  const { code } = await transform(source, { loader: "ts", charset: "utf8", minifyWhitespace: true, supported });
  const rewritten = code.replace(STRING_LITERAL, (literal) => {
    const text = literal.slice(1, -1);
    const latin = text.replace(ARABIC, (letter) => String.fromCharCode(letter.charCodeAt(0) - SHIFT));
    return latin === text || /[A-r]/.test(text) ? literal : ` fromLatin(${JSON.stringify(latin)})`;
  });
  return READER + rewritten;
}
