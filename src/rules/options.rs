//! The options that players may agree on.

use crate::error::{ErrorCode, Result};

/// The quiet count at which a blockade that is still shut loses.
pub const BLOCKADE_LIMIT: u32 = 20;
/// The quiet count from which the players may end the game by counting the dogs.
pub const COUNTING_FROM: u32 = 12;

/// How a stalled game is scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StallResult {
    /// The side with more dogs wins.
    Count,
    Draw,
}

impl StallResult {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Count => "count",
            Self::Draw => "draw",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    stall_limit: u16,
    stall_result: StallResult,
}

impl Default for Rules {
    fn default() -> Self {
        Self { stall_limit: 60, stall_result: StallResult::Count }
    }
}

impl Rules {
    pub(crate) const STALL_LIMITS: &str = "stallLimit is a whole number from 30 to 1000, or 0 for no limit";
    pub(crate) const STALL_RESULTS: &str = "stallResult is \"count\" or \"draw\"";

    /// The quiet count that ends the game, or 0 for none.
    pub const fn stall_limit(self) -> u32 {
        self.stall_limit as u32
    }

    pub const fn stall_result(self) -> StallResult {
        self.stall_result
    }

    pub fn with_stall_limit(self, limit: u32) -> Result<Self> {
        match limit {
            0 | 30..=1000 => Ok(Self { stall_limit: limit as u16, ..self }),
            _ => Err(ErrorCode::InvalidOption.quoting("stallLimit").because(Self::STALL_LIMITS)),
        }
    }

    /// Takes the option by its name, `count` or `draw`.
    pub fn with_stall_result(self, name: &str) -> Result<Self> {
        [StallResult::Count, StallResult::Draw]
            .into_iter()
            .find(|result| result.name() == name)
            .map(|stall_result| Self { stall_result, ..self })
            .ok_or_else(|| ErrorCode::InvalidOption.quoting("stallResult").because(Self::STALL_RESULTS))
    }
}
