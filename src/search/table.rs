//! The transposition table. Each search has its own, so no answer depends on an earlier one.

use super::score::DECIDED;
use crate::random::scramble;
use crate::rules::board::Side;
use crate::rules::position::Position;

/// At twelve bytes an entry, 3 MB.
const MOST_ENTRIES: u64 = 1 << 18;
/// The quiet count is part of a key only this near its limit; earlier it would just hide transpositions.
const QUIET_HORIZON: u32 = 12;

pub fn key(position: &Position) -> u64 {
    let near_limit = position.turns_left().is_some_and(|left| left <= QUIET_HORIZON);
    let quiet = if near_limit { position.quiet() } else { 0 };
    let state = u64::from(quiet) << 3 | (position.phase() as u64) << 1 | position.side() as u64;
    let attackers = scramble(position.dogs(Side::Attacker).bits());
    scramble(scramble(attackers ^ position.dogs(Side::Defender).bits()) ^ state)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    Lower,
    Upper,
    Exact,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Entry {
    check: u32,
    score: i16,
    pub turn_id: u16,
    depth: i8,
    bound: Bound,
}

impl Entry {
    /// The depth and score of a root.
    pub fn exact(&self) -> Option<(i32, i32)> {
        (self.bound == Bound::Exact).then_some((self.depth.into(), self.score.into()))
    }

    /// The stored score, if it settles a search of this depth and window.
    pub fn settles(&self, depth: i32, ply: usize, alpha: i32, beta: i32) -> Option<i32> {
        let score = shift_win(i32::from(self.score), -(ply as i32));
        let fits = match self.bound {
            Bound::Lower => score >= beta,
            Bound::Upper => score <= alpha,
            Bound::Exact => true,
        };
        (fits && i32::from(self.depth) >= depth).then_some(score)
    }
}

/// Wins are stored as a distance from their own position, and used as a distance from the root.
fn shift_win(score: i32, plies: i32) -> i32 {
    if score.abs() >= DECIDED { score + score.signum() * plies } else { score }
}

pub struct Table(Box<[Entry]>);

impl Table {
    pub fn for_nodes(nodes: u64) -> Self {
        Self(vec![Entry::default(); (nodes / 4).clamp(256, MOST_ENTRIES).next_power_of_two() as usize].into())
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        Some(self.0[self.slot(key)]).filter(|entry| entry.check == (key >> 32) as u32)
    }

    pub fn put(&mut self, key: u64, ply: usize, depth: i32, score: i32, bound: Bound, turn_id: u16) {
        let (slot, score) = (self.slot(key), shift_win(score, ply as i32) as i16);
        self.0[slot] = Entry { check: (key >> 32) as u32, score, turn_id, depth: depth as i8, bound };
    }
}
