//! Seeded random numbers that are the same on every machine.

use crate::rules::board::{Bitboard, House};

/// Scrambles a number, so that near values give unrelated ones (the SplitMix64 finaliser).
pub const fn scramble(value: u64) -> u64 {
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}

#[derive(Clone, Debug)]
pub struct Random(u64);

impl Random {
    pub const fn new(seed: u64) -> Self {
        Self(scramble(seed))
    }

    pub const fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        scramble(self.0)
    }

    /// A number under `limit`, or 0 if that is 0.
    pub const fn below(&mut self, limit: u32) -> u32 {
        (((self.bits() >> 32) * limit as u64) >> 32) as u32
    }

    pub fn choose<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len() as u32) as usize).copied()
    }

    pub fn house(&mut self, among: Bitboard) -> Option<House> {
        among.into_iter().nth(self.below(among.len()) as usize)
    }

    /// `count` houses of `among`, or all of them if there are fewer.
    pub fn houses(&mut self, among: Bitboard, count: u32) -> Bitboard {
        let (mut wanted, mut left) = (count, among.len());
        among
            .into_iter()
            .filter(|_| {
                let chosen = self.below(left) < wanted;
                wanted -= u32::from(chosen);
                left -= 1;
                chosen
            })
            .collect()
    }
}
