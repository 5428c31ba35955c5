//! The binding to JavaScript. `www/engine/game.ts` wraps it, to load the module on first use and to give it types.

#[cfg(target_arch = "wasm32")]
mod binding;
// Native tests compile these types only to write their TypeScript.
#[cfg_attr(not(target_arch = "wasm32"), expect(dead_code))]
mod results;
#[cfg(test)]
mod typescript;
mod values;
