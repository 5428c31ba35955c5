//! Which turns a node tries, and in what order.

use super::scorer::Scorer;
use crate::rules::board::{Bitboard, House, Side};
use crate::rules::position::{Position, each_pair};
use crate::rules::step::Step;
use crate::rules::turn::Turn;

const HINTED: i32 = 1 << 30;
const CAPTURE: i32 = 1 << 24;
const KILLER: i32 = 1 << 20;
/// Payments are made from this many of the least missed dogs.
const PAYERS: usize = 4;

#[derive(Clone, Copy)]
pub struct Candidate {
    pub turn: Turn,
    promise: i32,
}

/// A short name for a turn, nearly unique within a position; never zero.
pub fn turn_id(turn: Turn) -> u16 {
    let (first, second, tag) = match turn {
        Turn::Run { from, to, captured } => (from, to, captured.len() % 8),
        Turn::Single(Step::Place(house) | Step::Sacrifice(house)) => (house, house, 0),
        Turn::Single(Step::Pay(first, second) | Step::Move { from: first, to: second }) => (first, second, 0),
        Turn::Single(Step::Stop) => (House::CENTRE, House::CENTRE, 0),
    };
    (1 << 15 | (tag as usize) << 12 | first.index() << 6 | second.index()) as u16
}

/// The candidates of every node on the current path, on one stack that is never freed between nodes.
pub struct Candidates {
    stack: Vec<Candidate>,
    /// How well each turn that captures nothing has done, by side and turn id.
    history: Box<[i16]>,
}

fn history_slot(side: Side, turn: Turn) -> usize {
    (side as usize) << 12 | usize::from(turn_id(turn) & 0xfff)
}

impl Candidates {
    pub fn new() -> Self {
        Self { stack: Vec::with_capacity(2048), history: vec![0; 2 << 12].into() }
    }

    pub const fn len(&self) -> usize {
        self.stack.len()
    }

    pub fn truncate(&mut self, len: usize) {
        self.stack.truncate(len);
    }

    pub fn turn(&self, index: usize) -> Turn {
        self.stack[index].turn
    }

    /// Brings the most promising candidate from `index` on to `index`. Most nodes stop before a sort would pay.
    pub fn select(&mut self, index: usize) -> Turn {
        let rest = &mut self.stack[index..];
        let (mut best, mut most) = (0, i32::MIN);
        for (other, candidate) in rest.iter().enumerate() {
            if candidate.promise > most {
                (best, most) = (other, candidate.promise);
            }
        }
        rest.swap(0, best);
        rest[0].turn
    }

    pub fn push_listed(&mut self, turns: &[Turn], hint: u16) {
        for &turn in turns {
            let promise = if turn_id(turn) == hint { HINTED } else { turn.captured().len() as i32 };
            self.stack.push(Candidate { turn, promise });
        }
    }

    #[inline(always)]
    pub fn push_captures(&mut self, position: &Position, sight: u8, hint: u16) {
        if position.may_capture() {
            self.push_chains(position, sight, hint);
        }
    }

    fn push_chains(&mut self, position: &Position, sight: u8, hint: u16) {
        position.each_capture(sight, &mut |turn| {
            let taken = turn.captured().len() as i32;
            self.stack.push(Candidate {
                turn,
                promise: if turn_id(turn) == hint { HINTED } else { CAPTURE + taken },
            });
        });
    }

    pub fn push_quiet_turns(&mut self, position: &Position, sacrifices: bool, hint: u16, killer: u16) {
        position.each_quiet_turn(|turn| {
            let promise = match turn_id(turn) {
                _ if !sacrifices && matches!(turn, Turn::Single(Step::Sacrifice(_))) => return,
                id if id == hint => HINTED,
                _ if matches!(turn, Turn::Single(_)) => CAPTURE,
                id if id == killer => KILLER,
                _ => i32::from(self.history[history_slot(position.side(), turn)]),
            };
            self.stack.push(Candidate { turn, promise });
        });
    }

    /// Pushes the likeliest payments, or with `widely` a few times as many.
    pub fn push_payments(&mut self, position: &Position, scorer: &Scorer, hint: u16, widely: bool) {
        let start = self.len();
        let mut without = [0; 64];
        for house in position.reach().spare() {
            let step = Step::Pay(house, house);
            without[house.index()] = scorer.score(&position.after(step));
            self.stack.push(Candidate { turn: Turn::Single(step), promise: without[house.index()] });
        }
        let end = self.len().min(start + if widely { 2 * PAYERS } else { PAYERS });
        let payers =
            (start..end).fold(Bitboard::EMPTY, |payers, index| payers | houses_of(self.select(index)));
        self.truncate(start);
        each_pair(payers, |first, second| {
            let turn = Turn::Single(Step::Pay(first, second));
            let promise =
                if turn_id(turn) == hint { HINTED } else { without[first.index()] + without[second.index()] };
            self.stack.push(Candidate { turn, promise });
        });
    }

    pub fn push_placements(&mut self, position: &Position, hint: u16) {
        for house in position.placements() {
            let turn = Turn::Single(Step::Place(house));
            let record = self.history[history_slot(position.side(), turn)];
            self.stack.push(Candidate {
                turn,
                promise: if turn_id(turn) == hint { HINTED } else { record.into() },
            });
        }
    }

    /// Credits the turn at `index` with a cut-off, and blames those from `first` that were tried before it.
    pub fn reward(&mut self, side: Side, first: usize, index: usize, depth: i32) {
        let bonus = (depth * depth * 16).min(1600);
        for tried in first..=index {
            let turn = self.turn(tried);
            if turn.captured().is_empty() {
                let record = &mut self.history[history_slot(side, turn)];
                let change = if tried == index { bonus } else { -bonus };
                *record += (change - i32::from(*record) * bonus / 16_384) as i16;
            }
        }
    }
}

/// The houses that a placement, sacrifice or payment names.
fn houses_of(turn: Turn) -> Bitboard {
    if let Turn::Single(step) = turn { step.houses() } else { Bitboard::EMPTY }
}
