// Modules that scripts/bundle.mjs makes while it bundles.

/** The WebAssembly module, packed with LZMA, in base 64. */
declare module "built:wasm" {
  const packed: string;
  export default packed;
}

/** The source of the search worker. */
declare module "built:worker" {
  const source: string;
  export default source;
}

/** A style sheet, minified. */
declare module "*.css" {
  const text: string;
  export default text;
}
