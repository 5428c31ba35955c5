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

/// One step of a reach.
pub(crate) fn grown(houses: Bitboard, empty: Bitboard, prey: Bitboard) -> Bitboard {
    houses | (houses.neighbours() & empty) | (houses.flanked() & prey)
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
            let grown = grown(houses, empty, prey);
            if grown == houses {
                return Self { hunters, quarry, empty, houses };
            }
            houses = grown;
        }
    }

    /// Each side's reach, by its dogs and its prey. One loop is faster than two, whose ends cannot be predicted.
    pub(crate) fn of_both(empty: Bitboard, dogs: [Bitboard; 2], prey: [Bitboard; 2]) -> [Self; 2] {
        let mut houses = dogs;
        loop {
            let before = [grown(houses[0], empty, prey[1]), grown(houses[1], empty, prey[0])];
            houses = [grown(before[0], empty, prey[1]), grown(before[1], empty, prey[0])];
            if (houses[0].bits() ^ before[0].bits()) | (houses[1].bits() ^ before[1].bits()) == 0 {
                let reach = |side: usize| Self {
                    hunters: dogs[side],
                    quarry: dogs[1 - side],
                    empty,
                    houses: houses[side],
                };
                return [reach(0), reach(1)];
            }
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
