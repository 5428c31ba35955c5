//! Compression made for WebAssembly code. A byte is a few yes-or-no choices down a Huffman tree, and an arithmetic
//! coder pays for each choice by how well a mix of contexts foretold it.
//!
//! The build packs natively. The page unpacks with this crate as a second, tiny module, which must hold no path to
//! a panic: hence the indices taken modulo their tables' sizes.

mod coder;
mod history;
mod mixer;
mod model;
#[cfg(target_arch = "wasm32")]
mod module;
mod pack;
mod tree;

pub use pack::pack;
