//! Sides, houses and sets of houses.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not};

/// Houses along one edge of the full board. The small one is its corner from `a1` to `e5`.
pub const SIZE: u8 = 7;
/// Dogs that each side places on the full board.
pub const DOGS_PER_SIDE: u32 = 24;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Attacker,
    Defender,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Attacker, Self::Defender];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Attacker => "attacker",
            Self::Defender => "defender",
        }
    }
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Attacker => Self::Defender,
            Self::Defender => Self::Attacker,
        }
    }
}

/// A square of the board. Houses sort as their names do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

impl House {
    /// The centre of the full board.
    pub const CENTRE: Self = Self::centre_of(SIZE);

    pub(crate) const fn centre_of(size: u8) -> Self {
        Self(size / 2 * 9)
    }

    /// The house at a file and rank counted from zero.
    pub const fn new(file: u8, rank: u8) -> Option<Self> {
        if file < SIZE && rank < SIZE { Some(Self(file * 8 + rank)) } else { None }
    }

    pub const fn file(self) -> u8 {
        self.0 >> 3
    }

    pub const fn rank(self) -> u8 {
        self.0 & 7
    }

    /// The number of this house's bit, below 64.
    pub const fn index(self) -> usize {
        (self.0 & 63) as usize
    }

    pub const fn bit(self) -> Bitboard {
        Bitboard(1 << self.index())
    }

    pub fn neighbours(self) -> Bitboard {
        self.bit().neighbours()
    }

    /// This house under one of the full board's eight symmetries; 0 changes nothing.
    pub const fn transformed(self, symmetry: u8) -> Self {
        self.transformed_within(SIZE, symmetry)
    }

    /// The same for a board of `size` ranks that holds this house.
    pub(crate) const fn transformed_within(self, size: u8, symmetry: u8) -> Self {
        let file = if symmetry & 1 == 0 { self.file() } else { size - 1 - self.file() };
        let rank = if symmetry & 2 == 0 { self.rank() } else { size - 1 - self.rank() };
        if symmetry & 4 == 0 { Self(file * 8 + rank) } else { Self(rank * 8 + file) }
    }
}

/// A set of houses: one byte for each file, whose spare top bit stops shifts from wrapping round an edge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bitboard(u64);

impl Bitboard {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self::square(SIZE);

    /// The houses of a board of `size` ranks.
    pub(crate) const fn square(size: u8) -> Self {
        Self(((1 << size) - 1) * (0x0101_0101_0101_0101 >> (64 - 8 * size)))
    }

    pub const fn bits(self) -> u64 {
        self.0
    }

    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) const fn is_single(self) -> bool {
        self.0 != 0 && self.0 & (self.0 - 1) == 0
    }

    pub const fn contains(self, house: House) -> bool {
        self.meets(house.bit())
    }

    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Every house that touches one of these.
    pub const fn neighbours(self) -> Self {
        Self((self.0 << 1 | self.0 >> 1 | self.0 << 8 | self.0 >> 8) & Self::ALL.0)
    }

    /// The houses with one of these on both their left and right, or both above and below.
    pub const fn flanked(self) -> Self {
        Self(((self.0 << 1 & self.0 >> 1) | (self.0 << 8 & self.0 >> 8)) & Self::ALL.0)
    }

    /// Those of these houses that lack one of these on some side.
    pub(crate) const fn rim(self) -> Self {
        Self(self.0 & !(self.0 << 1 & self.0 >> 1 & self.0 << 8 & self.0 >> 8))
    }

    /// The houses that lie, in a line, between one of these and one of `others`.
    pub const fn between(self, others: Self) -> Self {
        let (near, far) = (self.0, others.0);
        let along_file = (near << 1 & far >> 1) | (near >> 1 & far << 1);
        let along_rank = (near << 8 & far >> 8) | (near >> 8 & far << 8);
        Self((along_file | along_rank) & Self::ALL.0)
    }

    /// The houses that lie, in a line from one of these, directly behind one of `screens`.
    pub const fn behind(self, screens: Self) -> Self {
        let (near, screen) = (self.0, screens.0);
        let along_file = (near << 1 & screen) << 1 | (near >> 1 & screen) >> 1;
        let along_rank = (near << 8 & screen) << 8 | (near >> 8 & screen) >> 8;
        Self((along_file | along_rank) & Self::ALL.0)
    }

    pub fn transformed(self, symmetry: u8) -> Self {
        self.into_iter().map(|house| house.transformed(symmetry)).collect()
    }
}

impl BitAnd for Bitboard {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Bitboard {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAndAssign for Bitboard {
    fn bitand_assign(&mut self, other: Self) {
        self.0 &= other.0;
    }
}

impl BitOrAssign for Bitboard {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Not for Bitboard {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0 & Self::ALL.0)
    }
}

impl FromIterator<House> for Bitboard {
    fn from_iter<I: IntoIterator<Item = House>>(houses: I) -> Self {
        houses.into_iter().fold(Self::EMPTY, |set, house| set | house.bit())
    }
}

/// The houses of a [`Bitboard`], in alphabetical order.
#[derive(Clone, Debug)]
pub struct Houses(u64);

impl Iterator for Houses {
    type Item = House;

    fn next(&mut self) -> Option<House> {
        let house = (self.0 != 0).then(|| House(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(house)
    }
}

impl IntoIterator for Bitboard {
    type Item = House;
    type IntoIter = Houses;

    fn into_iter(self) -> Houses {
        Houses(self.0)
    }
}
