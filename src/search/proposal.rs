//! When a fair-minded player gives up, offers a draw or takes one. Every level and machine agrees.

use super::deepening::Deepening;
use super::score::{DECIDED, seen_by, settled_lead};
use super::scorer::Scorer;
use super::settings::Settings;
use super::tree::Tree;
use crate::eval::{DOG, Evaluator, winning_lead};
use crate::rules::board::{DOGS_PER_SIDE, Side};
use crate::rules::options::StallResult;
use crate::rules::position::Position;
use crate::rules::step::Phase;

/// About a millisecond.
const NODES: u64 = 3_000;
/// Quiet turns after which the dogs as they stand are likely to be the result.
const LULL: u32 = 12;
/// A score within this of zero favours neither side.
const LEVEL: i32 = DOG / 2;

/// An offer to end the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proposal {
    Resign,
    Draw,
}

impl Proposal {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Resign => "resign",
            Self::Draw => "draw",
        }
    }
}

/// What `side` would offer now, whoever is to act. There is no offer in placement, or once the game is over.
pub fn proposal(position: &Position, side: Side) -> Option<Proposal> {
    offer(position, side, battle_score(position, side)?)
}

/// Whether `side` would accept a draw: when it is lost or the position dead, or worse once the game has begun.
pub fn accepts_draw(position: &Position, side: Side) -> bool {
    battle_score(position, side).is_some_and(|score| {
        let lull = lull(position) >= LULL;
        let begun = lull || position.fullness() <= 2 * DOGS_PER_SIDE * 7 / 8;
        let level = score <= LEVEL && lull && position.stall_winner() != Some(side);
        offer(position, side, score).is_some() || (begun && score < -LEVEL) || level
    })
}

fn battle_score(position: &Position, side: Side) -> Option<i32> {
    if position.phase() == Phase::Place || position.outcome().is_some() {
        return None;
    }
    // Only the score is wanted, so the time that a `Search` gives to planning a blockade is saved.
    let mut tree =
        Tree::new(Scorer::new(Evaluator::trained(), Settings::full(NODES).adapted_to(position), 0), NODES);
    let mut deepening = Deepening::new(position, &mut tree);
    deepening.advance(&mut tree, u64::MAX);
    while !deepening.finished && tree.nodes < NODES {
        deepening.advance(&mut tree, NODES);
    }
    Some(seen_by(side, position.side(), deepening.lines(&tree)[0].score))
}

fn offer(position: &Position, side: Side, score: i32) -> Option<Proposal> {
    if is_lost(position, side, score) {
        Some(Proposal::Resign)
    } else {
        is_dead(position, score).then_some(Proposal::Draw)
    }
}

/// A score alone is not enough: a beginner can still lose a won position, and should not be robbed of the fight.
/// So the fewer dogs a side is behind, the longer it waits.
fn is_lost(position: &Position, side: Side, score: i32) -> bool {
    let behind = -settled_lead(position, side);
    if behind <= 0 || score <= -DECIDED {
        return behind > 0;
    }
    let routed =
        behind >= winning_lead(position) && behind >= position.dogs(side).len() as i32 && score <= -6 * DOG;
    if !counts_dogs(position) {
        return routed && !position.has_fortress(side);
    }
    let patience = match behind {
        5.. => LULL / 2,
        3.. => LULL,
        _ => 2 * LULL,
    };
    routed || (lull(position) >= patience && score <= -DOG * behind.min(4))
}

/// Whether the game is going nowhere, and would end level.
fn is_dead(position: &Position, score: i32) -> bool {
    let lead = settled_lead(position, Side::Attacker);
    if lead != 0 {
        let weaker = if lead > 0 { Side::Defender } else { Side::Attacker };
        let patience = if position.has_fortress(weaker) { LULL } else { 3 * LULL };
        return !counts_dogs(position) && lull(position) >= patience && score.abs() < DECIDED;
    }
    let walled = position.has_fortress(Side::Attacker) && position.has_fortress(Side::Defender);
    let patience = match position.dogs(Side::Attacker).len() {
        // It takes two dogs to capture.
        1 => return true,
        2 => LULL,
        dogs if dogs == 3 || walled => 2 * LULL,
        _ => 3 * LULL + LULL / 2,
    };
    lull(position) >= patience && score.abs() <= DOG
}

/// Whether a game that goes nowhere is won by the side with more dogs.
fn counts_dogs(position: &Position) -> bool {
    position.rules().stall_limit() != 0 && position.rules().stall_result() == StallResult::Count
}

/// The turns in which both sides have found nothing to take. They count double on the small board, whose stall
/// comes twice as soon.
fn lull(position: &Position) -> u32 {
    if position.is_blockade() {
        0
    } else {
        position.quiet().saturating_mul(1 + u32::from(position.rules().is_small()))
    }
}
