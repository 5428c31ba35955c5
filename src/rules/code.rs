//! Steps as numbers, for programs that play millions of them.

use crate::rules::board::House;
use crate::rules::step::Step;

impl Step {
    /// 4096 × the kind, 64 × the first house and the second, where a house is 8 × its file and its rank.
    pub const fn code(self) -> u16 {
        let (kind, first, second) = match self {
            Self::Place(house) => (0, house.index(), 0),
            Self::Move { from, to } => (1, from.index(), to.index()),
            Self::Sacrifice(house) => (2, house.index(), 0),
            Self::Pay(first, second) => (3, first.index(), second.index()),
            Self::Stop => (4, 0, 0),
        };
        (kind << 12 | first << 6 | second) as u16
    }

    /// The step that has this [`code`](Self::code), legal or not.
    pub fn from_code(code: u16) -> Option<Self> {
        let house = |index: u16| House::new((index >> 3 & 7) as u8, (index & 7) as u8);
        let (first, second) = (house(code >> 6)?, house(code)?);
        let step = match code >> 12 {
            0 => Self::Place(first),
            1 => Self::Move { from: first, to: second },
            2 => Self::Sacrifice(first),
            3 => Self::Pay(first, second),
            _ => Self::Stop,
        };
        (step.code() == code).then_some(step)
    }
}
