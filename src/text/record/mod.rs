//! Game files, in the manner of PGN.

mod body;
mod header;
mod names;
mod read;
mod tokens;
mod write;

#[cfg(target_arch = "wasm32")]
pub(crate) use body::read_mark;
pub use read::{Defaults, steps_in};
pub(crate) use tokens::with_plain_line_endings;
pub(crate) use write::{bare_length, comment_text, comments_text, step_text, tag_text};

use crate::error::{ErrorCode, Result};
use crate::rules::board::Side;
use crate::rules::step::Outcome;
use crate::text::notation::same_word;

/// The longest record, in bytes of UTF-8.
pub const MAX_BYTES: usize = 1_000_000;
/// Those of side lines included.
pub const MAX_STEPS: usize = 20_000;
/// Of side lines within side lines.
pub const MAX_DEPTH: usize = 20;
/// In one file.
pub const MAX_GAMES: usize = 10_000;

/// Each can hold all that the one before can. A record is written in the first that holds it.
const FORMATS: [&str; 2] = ["Kharbga 1", "Kharbga 2"];
const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "*"];

/// The tags that a game writes itself.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reserved {
    Format,
    RuleSet,
    Position,
    StallLimit,
    StallResult,
    Result,
    Ending,
}

impl Reserved {
    const ALL: [Self; 7] = [
        Self::Format,
        Self::RuleSet,
        Self::Position,
        Self::StallLimit,
        Self::StallResult,
        Self::Result,
        Self::Ending,
    ];

    const fn name(self) -> &'static str {
        ["Format", "Rule-Set", "Position", "StallLimit", "StallResult", "Result", "Ending"][self as usize]
    }

    /// Case is ignored, or a mistyped `position` would be kept as a remark and the game misread.
    fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|tag| same_word(tag.name(), name))
    }
}

fn result_text(outcome: Option<Outcome>) -> &'static str {
    RESULTS[match outcome.map(|outcome| outcome.winner) {
        Some(Some(Side::Attacker)) => 0,
        Some(Some(Side::Defender)) => 1,
        Some(None) => 2,
        None => 3,
    }]
}

#[inline(never)]
pub(crate) fn check_length(bytes: usize) -> Result<()> {
    if bytes > MAX_BYTES { Err(ErrorCode::TextTooLong.into()) } else { Ok(()) }
}

/// Refuses a player's tag that a record could not hold.
pub(crate) fn check_tag(name: &str, value: &str) -> Result<()> {
    let well_named = name.bytes().next().is_some_and(|first| first.is_ascii_alphabetic())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    if !well_named || value.bytes().any(|byte| matches!(byte, b'\n' | b'\r')) {
        return Err(ErrorCode::InvalidTag.quoting(name));
    }
    Reserved::named(name).map_or(Ok(()), |_| Err(ErrorCode::ReservedTag.quoting(name)))
}
