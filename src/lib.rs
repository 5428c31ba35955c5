//! The rules of Kharbga, its text forms and a search. `docs/architecture.md` is the map.

mod error;
pub mod eval;
mod game;
mod notation;
pub mod random;
mod rules;
pub mod search;
mod text;
#[cfg(any(test, target_arch = "wasm32"))]
mod wasm;

#[cfg(doctest)]
#[doc = include_str!("../docs/bots.md")]
struct ManualOnBots;

pub use error::{Detail, Error, ErrorCode, Result};
pub use game::{Game, MAX_BYTES, MAX_DEPTH, MAX_STEPS, Mark, Played};
pub use notation::note::{Note, Shape, read_shapes};
pub use rules::board::{Bitboard, DOGS_PER_SIDE, House, Houses, Side};
pub use rules::enclosure::Enclosure;
pub use rules::opening::{Danger, OpeningWarning};
pub use rules::options::{BLOCKADE_LIMIT, COUNTING_FROM, Chains, Rules, ShutIn, StallResult};
pub use rules::position::{Position, Setup};
pub use rules::reach::Reach;
pub use rules::step::{Ending, Outcome, Phase, Step};
pub use rules::turn::Turn;
pub use text::record::{Defaults, MAX_GAMES, steps_in};
