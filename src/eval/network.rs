//! What a placement of the default game is worth, by a small network that looks at each of its eight mirror images.
//!
//! The images lie side by side as 16-bit lanes of two words, so plain 64-bit arithmetic works on four at once.

use std::ops::Range;

use crate::rules::board::{Bitboard, House, SIZE, Side};
use crate::rules::position::Position;

const LANES: u64 = 0x0001_0001_0001_0001;

/// One unit's sum for each image. A negative lane borrows from the next, which [`positive`] pays back.
type Images = [u64; 2];
type Sums = [Images; Network::FIRST];

/// Zero in place of each negative lane.
const fn positive(lanes: u64) -> u64 {
    let raised = lanes.wrapping_add(LANES << 15);
    let signs = raised & LANES << 15;
    raised & (signs - (signs >> 15))
}

/// Two layers of rectified units, which are summed over the images.
pub struct Network {
    /// What a dog of each side on each house adds to the first layer.
    dogs: Vec<Sums>,
    weights: Vec<i64>,
}

impl Network {
    /// The units of each layer.
    pub const FIRST: usize = 64;
    pub const SECOND: usize = 16;
    /// The network is not asked about a board with more dogs than this. A search knows those better.
    pub const MOST_DOGS: usize = 44;
    /// The hundredths of a dog that an output of one is worth.
    pub const SCALE: i32 = 500;

    /// The runs of its weights. In eighths: for each [input](Self::input), and then each of the four dogs of a
    /// round, what it adds to each first unit.
    pub const DOGS: Range<usize> = 0..2 * (SIZE * SIZE) as usize * Self::FIRST;
    pub const ROUND: Range<usize> = Self::DOGS.end..Self::DOGS.end + 4 * Self::FIRST;
    /// In 32nds: for each first unit, what it adds to each second unit; and then the second units' own.
    pub const LINKS: Range<usize> = Self::ROUND.end..Self::ROUND.end + Self::SECOND * Self::FIRST;
    pub const BIASES: Range<usize> = Self::LINKS.end..Self::LINKS.end + Self::SECOND;
    /// In 64ths: each second unit's share of the output on an empty board, and what a full one adds to that;
    /// and the output's own, by the number of dogs.
    pub const SHARES: Range<usize> = Self::BIASES.end..Self::BIASES.end + 2 * Self::SECOND;
    pub const LEVELS: Range<usize> = Self::SHARES.end..Self::SHARES.end + Self::MOST_DOGS + 1;
    pub const COUNT: usize = Self::LEVELS.end;

    /// Where the weights of a dog start.
    pub const fn input(side: Side, house: House) -> usize {
        ((side as u8 * SIZE + house.file()) * SIZE + house.rank()) as usize * Self::FIRST
    }

    /// From its [`COUNT`](Self::COUNT) weights.
    pub(super) fn new(weights: Vec<i64>) -> Self {
        let mut dogs = vec![[[0_u64; 2]; Self::FIRST]; 128];
        for side in Side::BOTH {
            for house in Bitboard::ALL {
                for image in 0..8 {
                    let own = &weights[Self::input(side, house.transformed(image as u8))..];
                    for (sum, weight) in dogs[64 * side as usize + house.index()].iter_mut().zip(own) {
                        sum[image / 4] = sum[image / 4].wrapping_add_signed(weight << (16 * (image % 4)));
                    }
                }
            }
        }
        Self { dogs, weights }
    }

    /// Whether the network knows this position, and those after its next dog.
    pub fn knows(position: &Position) -> bool {
        position.rules().is_default_rule_set() && position.to_place(Side::Attacker) > 0
    }

    /// The value for the Attacker of a position that it [knows](Self::knows).
    pub fn value(&self, position: &Position) -> i32 {
        self.output(&self.sums(position), &[[0; 2]; Self::FIRST], position.fullness() as usize)
    }

    /// Visits each placeable house in order, with the value for the Attacker once the next dog is on it.
    pub fn each_prospect(&self, position: &Position, mut visit: impl FnMut(House, i32)) {
        let (sums, dogs) = (self.sums(position), position.fullness() as usize + 1);
        for house in position.placeable() {
            visit(house, self.output(&sums, &self.dogs[64 * position.side() as usize + house.index()], dogs));
        }
    }

    fn sums(&self, position: &Position) -> Sums {
        let mut sums = [[0_u64; 2]; Self::FIRST];
        for side in Side::BOTH {
            for house in position.dogs(side) {
                for (sum, more) in sums.iter_mut().zip(&self.dogs[64 * side as usize + house.index()]) {
                    *sum = [sum[0].wrapping_add(more[0]), sum[1].wrapping_add(more[1])];
                }
            }
        }
        sums
    }

    fn output(&self, sums: &Sums, last: &Sums, dogs: usize) -> i32 {
        let (weights, dogs) = (&self.weights[..Self::COUNT], dogs.min(Self::MOST_DOGS));
        let mut first = [[0; 2]; Self::FIRST];
        for unit in 0..Self::FIRST {
            let round = LANES.wrapping_mul(weights[Self::ROUND.start + dogs % 4 * Self::FIRST + unit] as u64);
            for half in 0..2 {
                first[unit][half] =
                    positive(sums[unit][half].wrapping_add(last[unit][half]).wrapping_add(round));
            }
        }
        let mut second = [[0; 2]; Self::SECOND];
        // Four units at a time, whose sums stay in the processor's registers.
        for (four, done) in second.as_chunks_mut::<4>().0.iter_mut().enumerate() {
            let mut sums = [[0_u64; 2]; 4];
            for (links, first) in weights[Self::LINKS].as_chunks::<{ Self::SECOND }>().0.iter().zip(&first) {
                for at in 0..4 {
                    let link = links[(4 * four + at) % Self::SECOND] as u64;
                    sums[at][0] = sums[at][0].wrapping_add(first[0].wrapping_mul(link));
                    sums[at][1] = sums[at][1].wrapping_add(first[1].wrapping_mul(link));
                }
            }
            *done = sums;
        }
        let mut output = 0;
        for (unit, sum) in second.iter().enumerate() {
            let bias = LANES.wrapping_mul((8 * weights[Self::BIASES.start + unit]) as u64);
            let pairs = positive(sum[0].wrapping_add(bias)) + positive(sum[1].wrapping_add(bias));
            let fours = (pairs & 0xffff_0000_ffff) + (pairs >> 16 & 0xffff_0000_ffff);
            let [early, late] = [0, Self::SECOND].map(|run| weights[Self::SHARES.start + run + unit]);
            output += i64::from((fours + (fours >> 32)) as u32) * (48 * early + dogs as i64 * late);
        }
        let one = 8 * 32 * 48;
        ((output + one * weights[Self::LEVELS.start + dogs]) * i64::from(Self::SCALE) / (64 * one)) as i32
    }
}
