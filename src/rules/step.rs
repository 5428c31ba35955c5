//! What players do, and how games end.

use crate::rules::board::{Bitboard, House, Side};

/// The smallest thing a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Step {
    Place(House),
    Move {
        from: House,
        to: House,
    },
    Sacrifice(House),
    Pay(House, House),
    /// Ends a chain that could go on, where the rules allow it.
    Stop,
}

impl Step {
    /// A payment with its houses in alphabetical order.
    pub fn pay(first: House, second: House) -> Self {
        Self::Pay(first.min(second), first.max(second))
    }

    /// The houses that the step's text names.
    pub fn houses(self) -> Bitboard {
        match self {
            Self::Place(house) | Self::Sacrifice(house) => house.bit(),
            Self::Move { from: first, to: second } | Self::Pay(first, second) => first.bit() | second.bit(),
            Self::Stop => Bitboard::EMPTY,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    Place,
    /// The Attacker's first turn of the battle, under [`ShutIn::Blockade`](crate::ShutIn).
    Open,
    Move,
    /// The Attacker owes two dogs.
    Pay,
}

impl Phase {
    pub const ALL: [Self; 4] = [Self::Place, Self::Open, Self::Move, Self::Pay];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Place => "place",
            Self::Open => "open",
            Self::Move => "move",
            Self::Pay => "pay",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    Captured,
    Blocked,
    Resigned,
    Unopened,
    Stalled,
    Agreed,
    Counted,
}

impl Ending {
    pub const ALL: [Self; 7] = [
        Self::Captured,
        Self::Blocked,
        Self::Resigned,
        Self::Unopened,
        Self::Stalled,
        Self::Agreed,
        Self::Counted,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Captured => "captured",
            Self::Blocked => "blocked",
            Self::Resigned => "resigned",
            Self::Unopened => "unopened",
            Self::Stalled => "stalled",
            Self::Agreed => "agreed",
            Self::Counted => "counted",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// `None` in a draw.
    pub winner: Option<Side>,
    pub reason: Ending,
}

impl Outcome {
    pub(crate) const fn won(winner: Side, reason: Ending) -> Self {
        Self { winner: Some(winner), reason }
    }
}
