//! The turns that a player may choose among at the root. However weak it is, it keeps to these.

use super::{Settings, blockade, mercy};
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
        if after(root, turn).outcome().is_some_and(|end| end.winner == Some(root.side())) {
            wins.push(turn);
        }
    }
    if wins.is_empty() && root.is_blockade() {
        // A player that sees past the plan's short exchange may overrule it, until a turn has been spent on it.
        return blockade::purposeful_turns(root, &turns, settings.depth > 3 && root.quiet() == 0);
    }
    wins
}

/// One shared copy for the code that runs only at the root, which keeps the WebAssembly small.
#[inline(never)]
pub fn after(position: &Position, turn: Turn) -> Position {
    position.after_turn_unchecked(turn)
}
