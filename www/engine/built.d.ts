// Modules that scripts/bundle.mjs makes while it bundles.

/** The WebAssembly module, packed, in base 64. */
declare module "built:wasm" {
  const packed: string;
  export default packed;
}

/** The module that unpacks it, in base 64. */
declare module "built:unpacker" {
  const module: string;
  export default module;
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
