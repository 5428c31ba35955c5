//! The learned numbers as one flat list, and their file.

use super::features::{self, FACTS};
use super::patterns::{self, CLASSES, CODES};
use crate::rules::position::Position;

/// Each pattern class and fact has a weight for a crowded board, and this far on another for a sparse one.
pub(super) const SPARSE: usize = CLASSES + FACTS;
/// The crowded weight counts in full at this value of [`crowding`].
pub(super) const FULL_CROWDING: i32 = 32;

pub(super) fn crowding(position: &Position) -> i32 {
    ((!position.empty()).len() as i32 - 12).clamp(0, FULL_CROWDING)
}

/// Every weight, for the Attacker. The file is these bytes and nothing else.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights(Vec<u8>);

impl Weights {
    pub const COUNT: usize = 2 * SPARSE;

    /// The hundredths of a dog that one step of a weight is worth. Finer steps play no better and compress worse.
    pub const fn unit(index: usize) -> i32 {
        if index % SPARSE < CLASSES { 2 } else { 4 }
    }

    /// Weights that `bytes` is too short for are zero.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut bytes = bytes.to_vec();
        bytes.resize(Self::COUNT, 0);
        Self(bytes)
    }

    /// In hundredths of a dog.
    pub(super) fn get(&self, index: usize) -> i32 {
        i32::from(self.0[index] as i8) * Self::unit(index)
    }
}

/// Says which weights a position's value is the sum of, for training.
pub struct Terms(Vec<u16>);

impl Default for Terms {
    fn default() -> Self {
        Self(patterns::classes())
    }
}

impl Terms {
    /// Visits each weight's index with its share. The value is their sum and [`material`](super::material).
    pub fn visit(&self, position: &Position, mut visit: impl FnMut(usize, f32)) {
        let crowded = crowding(position) as f32 / FULL_CROWDING as f32;
        let mut blend = |index: usize| {
            visit(index, crowded);
            visit(SPARSE + index, 1.0 - crowded);
        };
        patterns::each_code(position, |window, code| blend(usize::from(self.0[window * CODES + code])));
        features::facts(position).into_iter().for_each(|fact| blend(CLASSES + usize::from(fact)));
    }
}
