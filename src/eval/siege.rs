//! Keeping a beaten side from walling itself in. The learned tables call the game won with a fortress or without.

use super::hunt::weaker;
use crate::rules::board::{Bitboard, Side};
use crate::rules::position::Position;
use crate::rules::reach::grown;

const EDGE: Bitboard = Bitboard::ALL.rim();
/// Keeps a siege worth more than a win by stalling.
const PRIZE: i32 = 700;
const QUARRY: i32 = -25;
/// For a quarry dog, and for an empty house, at each step of the hunters' reach that has not come to it.
const FAR_DOG: i32 = -3;
const FAR_HOUSE: i32 = -5;
/// For a quarry dog in or beside a yard: with a hunter there too, and with none.
const WATCHED: i32 = 2;
const UNWATCHED: i32 = -11;
/// For each step by which the quarry is nearer than `DISTANT` steps to walling a yard.
const GATHERED: i32 = -6;
const DISTANT: u32 = 6;

/// The value for the Attacker of how far the side with fewer dogs is from a fortress, on the large board.
pub fn siege(position: &Position) -> i32 {
    let weaker = weaker(position);
    let (quarry, hunters, empty) = (position.dogs(weaker), position.dogs(!weaker), position.empty());
    let (mut value, mut reach) = (PRIZE + QUARRY * quarry.len() as i32, hunters);
    for _ in 0..4 {
        reach = grown(reach, empty, quarry);
        value += FAR_DOG * (quarry & !reach).len() as i32 + FAR_HOUSE * (empty & !reach).len() as i32;
    }
    let mut later = EDGE;
    for house in EDGE {
        later &= !house.bit();
        for next in house.neighbours() & later {
            value += yard_value(house.bit() | next.bit(), quarry, hunters);
        }
    }
    position.lead(Side::Attacker).signum() * value
}

/// The cheapest fortress is a yard of two houses on the edge, with a dog in one and a dog on every house beside them.
fn yard_value(yard: Bitboard, quarry: Bitboard, hunters: Bitboard) -> i32 {
    // Each of the two houses is the other's neighbour.
    let mut near = yard.neighbours();
    let needed = near.len() - 1;
    let mut value = (near & quarry).len() as i32 * if near.meets(hunters) { WATCHED } else { UNWATCHED };
    if !yard.meets(hunters) {
        let mut steps = 0;
        for _ in 0..3 {
            steps += needed.saturating_sub((near & quarry).len());
            near = near.neighbours();
        }
        value += GATHERED * DISTANT.saturating_sub(steps) as i32;
    }
    value
}
