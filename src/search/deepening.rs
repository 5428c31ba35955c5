//! Iterative deepening, for the battle and the last dogs of placement.

use super::judge::WIN;
use super::tree::Tree;
use crate::rules::position::Position;
use crate::rules::step::{Phase, Step};
use crate::rules::turn::{FULL_SIGHT, Turn};

pub struct Deepening {
    root: Position,
    depth: i32,
    last_depth: i32,
    line: Vec<Turn>,
    score: i32,
    pub finished: bool,
}

impl Deepening {
    pub fn new(root: &Position, tree: &mut Tree) -> Self {
        let settings = tree.judge.settings;
        tree.begin(root, 1);
        let forced = tree.is_forced() && root.phase() != Phase::Place;
        let last_depth = if forced && settings.hasty { 1 } else { settings.depth };
        Self { root: *root, depth: 1, last_depth, line: Vec::new(), score: 0, finished: false }
    }

    /// Works on the current iteration until the node count reaches `limit`, and begins the next if it ends.
    pub fn advance(&mut self, tree: &mut Tree, limit: u64) {
        let Some(score) = tree.advance(limit) else { return };
        self.line.clear();
        self.line.extend_from_slice(tree.line());
        self.score = score;
        let proven = WIN - score.abs() <= self.depth;
        self.finished = proven || self.depth >= self.last_depth;
        if !self.finished {
            self.depth += 1;
            tree.begin(&self.root, self.depth);
        }
    }

    /// The iterations that are complete.
    pub fn depth(&self) -> u32 {
        (self.depth - i32::from(!self.finished)) as u32
    }

    /// The best line, to the end of a turn, and its score for the side to act.
    pub fn line(&self, tree: &Tree) -> (Vec<Step>, i32) {
        // An unfinished iteration starts with the last one's best turn, so whatever it prefers is better.
        let (turns, score) =
            tree.score_so_far().map_or((&self.line[..], self.score), |score| (tree.line(), score));
        let (mut position, mut steps) = (self.root, Vec::new());
        for &turn in turns {
            let imagined = position.after_turn_unchecked(turn);
            // A chain is stopped by choice, never because the player could imagine no more of it.
            let seen_whole =
                position.phase() == Phase::Open || (steps.is_empty() && !tree.shortlist.is_empty());
            let sight = if seen_whole { FULL_SIGHT } else { tree.judge.settings.sight };
            for step in position.steps_of_unchecked(turn).into_iter().take(sight.into()) {
                position = position.after(step);
                steps.push(step);
            }
            if position != imagined {
                // A short-sighted player finds that the chain goes on, and takes what it can.
                let longest = position.turns().into_iter().max_by_key(|turn| turn.captured().len());
                steps.append(&mut longest.map_or_else(Vec::new, |turn| position.steps_of_unchecked(turn)));
                break;
            }
        }
        (steps, score)
    }
}
