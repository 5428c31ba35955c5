//! The rules of Kharbga, its text forms and a search. `docs/architecture.md` is the map.

mod board;
mod error;
pub mod eval;
mod game;
mod notation;
mod opening;
mod position;
pub mod random;
mod reach;
mod record;
mod rules;
pub mod search;
mod step;
mod turn;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use board::{Bitboard, DOGS_PER_SIDE, House, Houses, Side};
pub use error::{Error, ErrorCode, Result};
pub use game::{Game, Played};
pub use opening::{Danger, OpeningWarning};
pub use position::{Position, Setup};
pub use reach::Reach;
pub use record::{MAX_BYTES, MAX_STEPS};
pub use rules::{BLOCKADE_LIMIT, Rules, StallResult};
pub use step::{Ending, Outcome, Phase, Step};
pub use turn::Turn;
