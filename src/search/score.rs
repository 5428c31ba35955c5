//! The scale of scores, which are in hundredths of a dog for the side to act.

use crate::eval::DOG;
use crate::rules::board::Side;
use crate::rules::position::Position;
use crate::rules::step::{Ending, Outcome, Phase};

/// A win now. One that is further off scores a point less for each turn.
pub const WIN: i32 = 30_000;
/// Every forced win scores at least this, and nothing else does.
pub const DECIDED: i32 = WIN - 1000;
/// A win by the stall rule. It is kept low, so that a side that is far ahead would rather finish the game.
pub const STALL_WIN: i32 = 5 * DOG;

/// Turns the `owner`'s score into the `viewer`'s.
pub fn seen_by(viewer: Side, owner: Side, score: i32) -> i32 {
    if viewer == owner { score } else { -score }
}

/// The lead of `side` once a payment that is due has been made.
pub fn settled_lead(position: &Position, side: Side) -> i32 {
    let owed = if position.phase() == Phase::Pay { 2 } else { 0 };
    position.lead(side) - seen_by(side, position.side(), owed)
}

pub fn final_score(position: &Position, outcome: Outcome, ply: usize) -> i32 {
    let prize = if outcome.reason == Ending::Stalled { STALL_WIN } else { WIN - ply as i32 };
    outcome.winner.map_or(0, |winner| seen_by(position.side(), winner, prize))
}
