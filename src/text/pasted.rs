//! Text that may be a record or a position.

use crate::error::Result;
use crate::game::Game;
use crate::notation::plain::plain;
use crate::rules::board::Side;
use crate::rules::options::{Rules, Stated};
use crate::rules::position::Position;
use crate::rules::step::Phase;

impl Game {
    /// Reads a record or a position. `rules` are for a position, and `moment` for one that is ambiguous.
    pub fn from_text(text: &str, rules: Rules, moment: Option<(Side, Phase)>) -> Result<Self> {
        Self::read_text(text, rules.into(), moment)
    }

    pub(crate) fn read_text(text: &str, stated: Stated, moment: Option<(Side, Phase)>) -> Result<Self> {
        if starts_with_board(&plain(text)) {
            Position::parse_or(text, stated, moment).map(Self::new)
        } else {
            Self::from_record(text)
        }
    }
}

/// Outside its tags and comments a record has slashes only in `1/2-1/2`, and there a dash follows the first.
fn starts_with_board(text: &str) -> bool {
    let start = text.bytes().take_while(|byte| !matches!(byte, b' ' | b'[' | b'{' | b'-'));
    start.filter(|&byte| byte == b'/').count() >= 2
}
