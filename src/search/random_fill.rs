//! Finishes a placement at random.

use crate::random::Random;
use crate::rules::board::Side;
use crate::rules::position::Position;
use crate::rules::step::Step;

/// The start of the battle after a random finish to the placement, if one is needed, that the rules allow.
pub fn filled_at_random(position: &Position, random: &mut Random) -> Position {
    let mut position = *position;
    let rules = position.rules();
    while rules.first_houses() != rules.board()
        && position.dogs(!rules.first_to_place()).is_empty()
        && let Some(house) = random.house(position.placements())
    {
        position = position.after(Step::Place(house));
    }
    position.filled(random.houses(position.placeable(), position.to_place(Side::Attacker)))
}
