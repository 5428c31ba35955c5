//! Links the bindings in `src/wasm/` into a module.

extern crate kharbga;
