//! The turns that a player may choose among at the root. However weak it is, it keeps to these.

use super::settings::Settings;
use super::{blockade, mercy};
use crate::rules::board::Side;
use crate::rules::position::Position;
use crate::rules::step::Phase;
use crate::rules::turn::Turn;

/// The turns that the search must choose among; none if it is free to choose any.
pub fn shortlist(root: &Position, settings: Settings) -> Vec<Turn> {
    if matches!(root.phase(), Phase::Place | Phase::Pay) {
        return Vec::new();
    }
    let turns = root.turns();
    if settings.merciful && mercy::is_early(root) && !root.is_blockade() {
        let sparing = mercy::sparing_turns(root, &turns);
        if (1..turns.len()).contains(&sparing.len()) {
            return sparing;
        }
    }
    let mut wins = Vec::new();
    for &turn in &turns {
        if root.after_turn_unchecked(turn).outcome().is_some_and(|end| end.winner == Some(root.side())) {
            wins.push(turn);
        }
    }
    if wins.is_empty() && root.is_blockade() {
        // A player that sees past the plan's short exchange may overrule it, until a turn has been spent on it.
        let unspent = root.quiet() == 0 || !root.risks_unopened();
        return blockade::purposeful_turns(root, &turns, settings.depth > 3 && unspent);
    }
    wins
}

/// What is wrong with the dog that `side` has just placed. At any level it keeps a first step for itself, where
/// having none would lose. After that, a merciful player leaves its opponent one, and room.
pub fn placement_faults(next: &Position, side: Side, merciful: bool) -> u32 {
    if !next.keeps_opening_for(side) {
        mercy::SAMPLES + 1
    } else if merciful && next.can_lose_at_once(!side) {
        mercy::cramped_fillings(next, !side)
    } else {
        0
    }
}
