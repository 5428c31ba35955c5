//! Running down the last few dogs. The learned tables call every such position won, and so give no direction.

use super::DOG;
use crate::rules::board::Side;
use crate::rules::position::Position;

/// Fewer dogs than this cannot hold a fortress, since one must move inside it.
pub const FORTRESS: u32 = 4;
/// More than the learned tables ever add, so that starting the hunt is always progress.
const PRIZE: i32 = 13 * DOG;
/// At each distance up to five: for a hunter within it, and for a safe house that the quarry can reach within it.
const NEARNESS: i32 = 4;
const ROOM: i32 = 2;

/// A lead in dogs with which a game should be finished rather than left to stall.
pub fn winning_lead(position: &Position) -> i32 {
    4 - i32::from(position.rules().is_small())
}

/// The value for the Attacker, if one side is hunting down the other.
pub fn hunt_value(position: &Position) -> Option<i32> {
    let (lead, quarry) = (position.lead(Side::Attacker), position.dogs(weaker(position)).len());
    (lead.abs() >= winning_lead(position) && quarry < FORTRESS).then(|| {
        lead.signum() * (PRIZE + DOG * lead.abs() + 2 * DOG * (FORTRESS - quarry) as i32) + pressure(position)
    })
}

/// The value for the Attacker of how closely the side with more dogs hems the other in.
pub fn pressure(position: &Position) -> i32 {
    let weaker = weaker(position);
    let (quarry, hunters) = (position.dogs(weaker), position.dogs(!weaker));
    // Where the quarry could run without standing on a house that the hunters can take next turn.
    let safe = position.empty() & !position.traps(weaker);
    let (mut near, mut room, mut pressure) = (quarry, quarry, 0);
    for _ in 0..5 {
        near |= near.neighbours();
        room |= room.neighbours() & safe;
        pressure += NEARNESS * (near & hunters).len() as i32 - ROOM * (room & safe).len() as i32;
    }
    position.lead(Side::Attacker).signum() * pressure
}

pub(super) fn weaker(position: &Position) -> Side {
    if position.lead(Side::Attacker) > 0 { Side::Defender } else { Side::Attacker }
}
