//! The learned values of recent positions. Each iteration meets most of the last one's leaves again.

use std::cell::Cell;

use crate::eval::Evaluator;
use crate::rules::board::Side;
use crate::rules::position::Position;

/// At 24 bytes each, few enough to stay in the processor's cache.
const MOST_SLOTS: u64 = 1 << 11;

/// A slot holds all that its value depends on under one set of rules, so the memo changes no answer.
pub struct Memo(Box<[Slot]>);

type Slot = Cell<([u64; 2], i32)>;

impl Memo {
    pub fn for_nodes(nodes: u64) -> Self {
        let slots = (nodes / 2).clamp(1, MOST_SLOTS).next_power_of_two() as usize;
        Self(vec![Cell::default(); slots].into())
    }

    pub fn value(&self, evaluator: &Evaluator, position: &Position) -> i32 {
        let state = (position.phase() as u64) << 1 | position.side() as u64;
        let key = [position.dogs(Side::Attacker).bits() | state << 56, position.dogs(Side::Defender).bits()];
        let hash = key[0].wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ key[1].wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let slot = &self.0[(hash >> 48) as usize & (self.0.len() - 1)];
        let ([attackers, defenders], known) = slot.get();
        if attackers == key[0] && defenders == key[1] {
            return known;
        }
        let value = evaluator.value(position);
        slot.set((key, value));
        value
    }
}
