//! Where a side could ever get to, which decides who may be sacrificed and who may be paid.

use crate::rules::board::Bitboard;

/// The houses that the hunters could enter if the other side's dogs stood still.
#[derive(Clone, Copy, Debug)]
pub struct Reach {
    hunters: Bitboard,
    quarry: Bitboard,
    houses: Bitboard,
}

impl Reach {
    pub fn new(hunters: Bitboard, quarry: Bitboard) -> Self {
        let empty = !(hunters | quarry);
        let mut houses = hunters;
        loop {
            let grown = houses | (houses.neighbours() & empty) | (houses.flanked() & quarry);
            if grown == houses {
                return Self { hunters, quarry, houses };
            }
            houses = grown;
        }
    }

    pub const fn houses(&self) -> Bitboard {
        self.houses
    }

    /// Quarry that could be captured where it stands.
    pub fn exposed(&self) -> Bitboard {
        self.quarry & self.houses
    }

    /// Quarry that can move and has no neighbour in the reach.
    pub fn sheltered(&self) -> Bitboard {
        self.quarry & self.beside_empty() & !self.houses.neighbours()
    }

    /// Hunters that can move and touch no exposed dog.
    pub fn spare(&self) -> Bitboard {
        self.hunters & self.beside_empty() & !self.exposed().neighbours()
    }

    fn beside_empty(&self) -> Bitboard {
        (!(self.hunters | self.quarry)).neighbours()
    }
}
