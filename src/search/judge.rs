//! Scores for the side to act: finished games, and positions as one player sees them.

use std::sync::Arc;

use super::Settings;
use super::memo::Memo;
use crate::eval::{self, DOG, Evaluator};
use crate::random::scramble;
use crate::rules::board::Side;
use crate::rules::options::BLOCKADE_LIMIT;
use crate::rules::position::Position;
use crate::rules::step::{Ending, Outcome, Phase};

/// A win now. One that is further off scores a point less for each turn.
pub const WIN: i32 = 30_000;
/// Every forced win scores at least this, and nothing else does.
pub const DECIDED: i32 = WIN - 1000;
/// A win by the stall rule. It is kept low, so that a side that is far ahead would rather finish the game.
const STALL_WIN: i32 = 5 * DOG;
/// Stands in for the stall limit when there is none, so that progress still beats shuffling.
const PATIENCE: u32 = 200;

/// Turns the `owner`'s score into the `viewer`'s.
pub fn seen_by(viewer: Side, owner: Side, score: i32) -> i32 {
    if viewer == owner { score } else { -score }
}

/// The lead of `side` once a payment that is due has been made.
#[inline(never)]
pub fn settled_lead(position: &Position, side: Side) -> i32 {
    let owed = if position.phase() == Phase::Pay { 2 } else { 0 };
    position.lead(side) - seen_by(side, position.side(), owed)
}

pub fn final_score(position: &Position, outcome: Outcome, ply: usize) -> i32 {
    let prize = if outcome.reason == Ending::Stalled { STALL_WIN } else { WIN - ply as i32 };
    outcome.winner.map_or(0, |winner| seen_by(position.side(), winner, prize))
}

pub struct Judge {
    pub evaluator: Arc<Evaluator>,
    memo: Memo,
    pub settings: Settings,
    salt: u64,
}

impl Judge {
    #[inline(never)]
    pub fn new(evaluator: Arc<Evaluator>, settings: Settings, salt: u64) -> Self {
        Self { evaluator, memo: Memo::for_nodes(settings.nodes), settings, salt }
    }

    #[inline(never)]
    pub fn score(&self, position: &Position) -> i32 {
        if self.settings.hunts
            && let Some(value) = eval::hunt_value(position)
        {
            return seen_by(position.side(), Side::Attacker, with_quiet_count(position, value));
        }
        let value = if self.settings.learned {
            let steering = if self.settings.besieges {
                eval::siege(position)
            } else if self.settings.presses {
                eval::pressure(position)
            } else {
                0
            };
            let mut value = self.memo.value(&self.evaluator, position);
            if self.settings.impartial {
                value = (value - self.memo.value(&self.evaluator, &position.swapped())) / 2;
            }
            with_quiet_count(position, value + steering)
        } else {
            eval::material(position)
        };
        seen_by(position.side(), Side::Attacker, value) + self.noise(position)
    }

    /// An error that stays the same for a position throughout one search.
    fn noise(&self, position: &Position) -> i32 {
        let largest = self.settings.noise;
        if largest == 0 {
            return 0;
        }
        let [attackers, defenders] = Side::BOTH.map(|side| position.dogs(side).bits());
        let bits = scramble(scramble(self.salt ^ attackers) ^ defenders) >> 48;
        ((bits as i32 * (2 * largest + 1)) >> 16) - largest
    }
}

/// Draws the Attacker's value towards the result that the quiet count is bringing on.
#[inline(always)]
fn with_quiet_count(position: &Position, value: i32) -> i32 {
    if position.quiet() == 0 {
        return value;
    }
    if position.risks_unopened() {
        return value
            - seen_by(Side::Attacker, position.side(), position.quiet().min(BLOCKADE_LIMIT).pow(2) as i32);
    }
    let (limit, stalled) = match position.rules().stall_limit() {
        0 => (PATIENCE, 0),
        limit => {
            (limit, position.stall_winner().map_or(0, |winner| seen_by(Side::Attacker, winner, STALL_WIN)))
        }
    };
    let share = (256 * position.quiet().min(limit - 1) / limit) as i32;
    value + (stalled - value) * share * share / (256 * 256)
}
