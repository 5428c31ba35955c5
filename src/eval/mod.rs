//! What a battle position is worth, by tables learned from self-play. Integers only, so every machine agrees.

mod features;
mod hunt;
mod patterns;
mod weights;

use std::sync::{Arc, OnceLock};

pub(crate) use hunt::{hunt_value, pressure};
pub use weights::{Terms, Weights};

use crate::rules::board::Side;
use crate::rules::position::Position;
use patterns::{CLASSES, CODE_MASK, CODES, WINDOWS};
use weights::{FULL_CROWDING, SPARSE, crowding};

/// What one dog is worth.
pub const DOG: i32 = 100;

const PADDED: usize = WINDOWS * CODES + CODE_MASK;

/// The Attacker's lead in dogs, as a value.
pub fn material(position: &Position) -> i32 {
    DOG * position.lead(Side::Attacker)
}

/// [`Weights`] laid out for speed. An entry holds the sparse weight above the crowded one, so that one
/// addition sums both.
pub struct Evaluator {
    patterns: Vec<i32>,
    facts: Vec<i32>,
}

impl Evaluator {
    pub fn new(weights: &Weights) -> Self {
        let both = |index: usize| (weights.get(SPARSE + index) << 16) + weights.get(index);
        let mut patterns: Vec<i32> =
            patterns::classes().into_iter().map(|class| both(class.into())).collect();
        patterns.resize(PADDED, 0);
        Self { patterns, facts: (CLASSES..SPARSE).map(both).collect() }
    }

    /// The evaluator of this release.
    pub fn trained() -> Arc<Self> {
        static TRAINED: OnceLock<Arc<Evaluator>> = OnceLock::new();
        TRAINED.get_or_init(|| Arc::new(Self::new(&Weights::trained()))).clone()
    }

    /// The value for the Attacker of a position between two turns of the battle.
    pub fn value(&self, position: &Position) -> i32 {
        let (patterns, facts) = (&self.patterns[..PADDED], &self.facts[..SPARSE - CLASSES]);
        let mut sum = 0;
        patterns::each_code(position, |window, code| sum += patterns[window * CODES + code]);
        for fact in features::facts(position) {
            sum += facts[usize::from(fact)];
        }
        let crowded = i32::from(sum as i16);
        let (sparse, crowding) = ((sum - crowded) >> 16, crowding(position));
        material(position) + (crowded * crowding + sparse * (FULL_CROWDING - crowding)) / FULL_CROWDING
    }
}
