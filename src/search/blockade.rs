//! The way out of a blockade. One side takes turn after turn, so this is a search for a shortest route.
//!
//! A way is some quiet turns and then an exit: a capture, or a turn that opens. Its worth is the lead in dogs
//! once the exit has been answered, less a little for each turn. Worth depends on no seed, level or budget,
//! and the rest of any way that is tried from one position is also tried from the next. So the best worth
//! rises with every turn along a best way, and no position can come twice.

use std::collections::HashMap;

use super::score::settled_lead;
use crate::rules::board::{Bitboard, Side};
use crate::rules::position::Position;
use crate::rules::step::Phase;
use crate::rules::turn::Turn;

/// A dog, in turns: nobody is kept waiting longer than this for one.
const DOG: i32 = 8;
const GAME: i32 = 100 * DOG;
/// Ways of one length are tried only if all of them pass through no more positions than this.
const MOST_POSITIONS: usize = 400;
/// Turns that are followed after an exit: any reply, and then captures.
const EXCHANGE: u32 = 4;

/// The turns worth playing in a blockade: those that begin a best way, and with `any_exit` every exit too.
pub fn purposeful_turns(root: &Position, turns: &[Turn], any_exit: bool) -> Vec<Turn> {
    let mut best = Best { worth: -2 * GAME, firsts: 0 };
    best.explore(root, Bitboard::EMPTY);
    // One dog's walk to the far side of a trap is too long for the ways of all dogs together.
    for dog in root.movers() {
        best.explore(root, root.dogs(root.side()) & !dog.bit());
    }
    let mut kept = Vec::new();
    for (index, &turn) in turns.iter().enumerate() {
        let next = root.after_turn_unchecked(turn);
        let nearer =
            best.firsts == 0 && wall_thickness(&next, !root.side()) < wall_thickness(root, !root.side());
        if best.firsts & first(index) != 0 || nearer || (any_exit && is_exit(&next)) {
            kept.push(turn);
        }
    }
    kept
}

/// The best ways so far.
struct Best {
    worth: i32,
    /// The root's turns that begin one, a bit for each.
    firsts: u128,
}

const fn first(index: usize) -> u128 {
    1 << (index % 128)
}

impl Best {
    /// Tries the ways, shortest first, in which the `resting` dogs take no part before the exit.
    fn explore(&mut self, root: &Position, resting: Bitboard) {
        let side = root.side();
        let mut reached = vec![(*root, 0)];
        let mut indices = HashMap::from([(root.dogs(side), 0)]);
        let (mut layer, mut length) = (0..1, 0);
        while !layer.is_empty() && layer.end <= MOST_POSITIONS {
            for at in layer.clone() {
                let (position, firsts) = reached[at];
                for (index, turn) in position.turns().into_iter().enumerate() {
                    let next = position.after_turn_unchecked(turn);
                    let firsts = if at == 0 { first(index) } else { firsts };
                    if is_exit(&next) {
                        let needed = self.worth + length;
                        self.offer(exchange(&next, side, EXCHANGE, needed) - length, firsts);
                    } else if !resting.meets(!next.dogs(side)) && reached.len() <= MOST_POSITIONS {
                        let known = *indices.entry(next.dogs(side)).or_insert(reached.len());
                        if known == reached.len() {
                            reached.push((next, firsts));
                        } else if known >= layer.end {
                            reached[known].1 |= firsts;
                        }
                    }
                }
            }
            (layer, length) = (layer.end..reached.len(), length + 1);
        }
    }

    fn offer(&mut self, worth: i32, firsts: u128) {
        if worth > self.worth {
            *self = Self { worth, firsts };
        } else if worth == self.worth {
            self.firsts |= firsts;
        }
    }
}

/// Whether the turn that led here from a blockade captured or opened.
fn is_exit(next: &Position) -> bool {
    next.quiet() == 0 || !next.is_blockade()
}

/// The lead of `side` once captures have died down. Below `needed`, it is only some lead that is too small.
fn exchange(position: &Position, side: Side, turns_left: u32, needed: i32) -> i32 {
    if let Some(outcome) = position.outcome() {
        return outcome.winner.map_or(0, |winner| if winner == side { GAME } else { -GAME });
    }
    let (mover, lead) = (position.side(), DOG * settled_lead(position, side));
    // Having to move is what makes a trap, so the first reply may not be passed up.
    let must_move = turns_left == EXCHANGE && mover != side;
    if !must_move
        && (turns_left == 0 || position.phase() == Phase::Pay || position.threatened(!mover).is_empty())
    {
        return lead;
    }
    let mut best = if must_move { GAME } else { lead };
    for turn in position.turns() {
        if mover != side && best < needed {
            break;
        }
        if must_move || !turn.captured().is_empty() {
            let worth = exchange(&position.after_turn_unchecked(turn), side, turns_left - 1, needed);
            best = if mover == side { best.max(worth) } else { best.min(worth) };
        }
    }
    best
}

/// The steps that it takes to bring an empty house beside the side that is shut in.
fn wall_thickness(position: &Position, shut_in: Side) -> u32 {
    let (mut near, mut steps) = (position.dogs(shut_in).neighbours(), 0);
    while !near.is_empty() && !near.meets(position.empty()) {
        (near, steps) = (near | near.neighbours(), steps + 1);
    }
    steps
}
