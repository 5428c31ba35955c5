//! Game files, in the manner of PGN.

mod body;
mod cut;
mod header;
mod read;
mod tokens;
mod write;

#[cfg(target_arch = "wasm32")]
pub(crate) use body::read_mark;
#[cfg(target_arch = "wasm32")]
pub(crate) use read::COUNTED_BYTES;
pub use read::{Defaults, MAX_GAMES, steps_in};
