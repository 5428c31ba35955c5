//! How the lowest level keeps from shutting a newcomer in before the game has got going.

use super::random_fill::filled_at_random;
use crate::random::Random;
use crate::rules::board::Side;
use crate::rules::position::Position;
use crate::rules::step::{Ending, Outcome};
use crate::rules::turn::Turn;

const EARLY_TURNS: u32 = 10;
/// With more empty houses than this, a side can hardly be forced to shut the other in.
const CRAMPED: u32 = 6;
const FORESIGHT: u32 = 6;
/// Random ways of filling the board that a placement is tried against.
pub const SAMPLES: u32 = 12;

/// Whether these could be the battle's first ten turns. A position has no history, but five turns do not
/// take two thirds of a side's dogs.
pub fn is_early(position: &Position) -> bool {
    position.quiet() < EARLY_TURNS
        && position.dogs(!position.side()).len() > position.rules().dogs_per_side() / 3
}

/// The turns that leave the opponent room for longest; none if all of them shut it in.
pub fn sparing_turns(position: &Position, turns: &[Turn]) -> Vec<Turn> {
    let (mut kept, mut foresight) = (Vec::new(), FORESIGHT);
    while kept.is_empty() && foresight > 0 {
        foresight -= 2;
        for &turn in turns {
            if keeps_room(&position.after_turn_unchecked(turn), !position.side(), foresight) {
                kept.push(turn);
            }
        }
    }
    kept
}

/// In how many random ways of finishing this placement `guest` could be shut in, for all the other's care.
pub fn cramped_fillings(position: &Position, guest: Side) -> u32 {
    let mut random = Random::new(0);
    let is_cramped = |_: &u32| !keeps_room(&filled_at_random(position, &mut random), guest, FORESIGHT);
    (0..SAMPLES).filter(is_cramped).count() as u32
}

/// Whether the other side can keep from shutting `guest` in for `turns`, however `guest` plays.
fn keeps_room(position: &Position, guest: Side, turns: u32) -> bool {
    if position.is_shut_in(guest) || position.outcome() == Some(Outcome::won(!guest, Ending::Blocked)) {
        return false;
    }
    if turns == 0 || position.empty().len() > CRAMPED || position.outcome().is_some() {
        return true;
    }
    let wanted = position.side() != guest;
    let settles = |turn| keeps_room(&position.after_turn_unchecked(turn), guest, turns - 1) == wanted;
    position.turns().into_iter().any(settles) == wanted
}
