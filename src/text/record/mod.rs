//! Game files, in the manner of PGN.

mod body;
mod header;
mod read;
mod tokens;
mod write;

#[cfg(target_arch = "wasm32")]
pub(crate) use body::read_mark;
pub use read::{Defaults, MAX_GAMES, steps_in};
