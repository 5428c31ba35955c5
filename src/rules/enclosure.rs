//! Who is shut in, and by what: the cause of a blockade, and of the endings `blocked` and `unopened`.

use crate::rules::board::Bitboard;
use crate::rules::position::Position;
use crate::rules::step::Ending;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Enclosure {
    /// The dogs that are shut in.
    pub dogs: Bitboard,
    /// The enemy dogs that shut them in.
    pub walls: Bitboard,
    /// The empty houses that they touch, and that the rule on shutting the Defender in keeps them from.
    pub forbidden: Bitboard,
}

impl Position {
    pub fn enclosure(&self) -> Option<Enclosure> {
        let blocked = self.outcome().is_some_and(|outcome| outcome.reason == Ending::Blocked);
        if !blocked && !self.is_blockade() {
            return None;
        }
        let side = if blocked { self.side() } else { !self.side() };
        // On a full board nearly every dog is hemmed in, and only those beside the centre matter.
        let concerned = if self.is_battle_start() { self.entries() } else { Bitboard::ALL };
        let dogs = self.dogs(side) & concerned;
        let around = if dogs.is_empty() { concerned } else { dogs.neighbours() };
        Some(Enclosure { dogs, walls: around & self.dogs(!side), forbidden: around & self.empty() })
    }
}
