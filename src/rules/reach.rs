//! Where a side could ever get to, which decides who may be sacrificed and who may be paid.

use crate::rules::board::Bitboard;

/// The houses that the hunters could enter if the other side's dogs stood still.
#[derive(Clone, Copy, Debug)]
pub struct Reach {
    hunters: Bitboard,
    quarry: Bitboard,
    empty: Bitboard,
    houses: Bitboard,
}

impl Reach {
    /// On the full board, with no safe centre.
    pub fn new(hunters: Bitboard, quarry: Bitboard) -> Self {
        Self::within(!(hunters | quarry), hunters, quarry, quarry)
    }

    /// `prey` is the part of the quarry that stands where a dog can be captured.
    pub(crate) fn within(empty: Bitboard, hunters: Bitboard, quarry: Bitboard, prey: Bitboard) -> Self {
        let mut houses = hunters;
        loop {
            let grown = houses | (houses.neighbours() & empty) | (houses.flanked() & prey);
            if grown == houses {
                return Self { hunters, quarry, empty, houses };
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
        self.empty.neighbours()
    }
}
