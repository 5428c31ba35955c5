//! Monte Carlo tree search for placement. A playout fills the board at random and searches the opening.
//!
//! Only who ends up holding a house matters, not when, so every playout also says something about every
//! house that is still empty (the "all moves as first" statistics). The arithmetic is `f32` with only the
//! operations that IEEE 754 rounds exactly, so every machine agrees.

use std::ops::Range;

use super::conduct::{after, placement_faults};
use super::judge::seen_by;
use super::tree::Tree;
use crate::random::Random;
use crate::rules::board::{Bitboard, House, Side};
use crate::rules::position::Position;
use crate::rules::step::{Phase, Step};
use crate::rules::turn::Turn;

/// At 24 bytes each, 3 MB.
const MOST_EDGES: usize = 1 << 17;
/// Playouts through an edge before the position after it gets edges of its own.
const RIPE: f32 = 8.0;
/// How many playouts' worth of its parent's statistics a new edge starts with.
const INHERITANCE: f32 = 20.0;
/// The most playouts that the shared statistics can ever outweigh.
const SHARED_TRUST: f32 = 1000.0;
const EXPLORATION: f32 = 0.03;
/// The score that counts as half a win.
const HALFWAY: f32 = 700.0;
/// Turns of the battle that a playout searches. One turn is three times as fast but misses too many traps.
const OPENING_DEPTH: i32 = 2;
const DEEPEST_OPENING: i32 = 12;

/// The mean of results from -1 to 1, for the side that is placing.
#[derive(Clone, Copy, Default)]
struct Mean {
    count: f32,
    value: f32,
}

impl Mean {
    fn add(&mut self, result: f32) {
        self.count += 1.0;
        self.value += (result - self.value) / self.count;
    }
}

/// Placing one dog. The edges out of a position lie together, in the order of their houses.
#[derive(Clone, Copy)]
struct Edge {
    house: House,
    /// Playouts that began with this dog.
    direct: Mean,
    /// Playouts in which the side got this house at any time.
    shared: Mean,
    /// Where the next position's edges start; 0 until it has any.
    next: u32,
}

impl Edge {
    #[inline(always)]
    fn worth(&self) -> f32 {
        let trust = self.shared.count / (1.0 + self.shared.count / SHARED_TRUST);
        (self.direct.value * self.direct.count + self.shared.value * trust) / (self.direct.count + trust)
    }
}

fn edges_from(first: usize, position: &Position) -> Range<usize> {
    first..first + position.placeable().len() as usize
}

pub struct Placement {
    root: Position,
    edges: Vec<Edge>,
    /// For each dog of the current playout: the first edge and the houses it was chosen from, the edge taken, and
    /// its side.
    path: Vec<(usize, Bitboard, usize, Side)>,
    /// The full board that the current playout is searching.
    judging: Option<Position>,
    random: Random,
    merciful: bool,
}

impl Placement {
    pub fn new(root: &Position, seed: u64, merciful: bool) -> Self {
        let mut random = Random::new(seed);
        // A faint random preference, so that a small budget does not favour the houses that come first.
        let edge = |house| {
            let shared = Mean { count: 1.0, value: random.below(1000) as f32 / 10_000.0 };
            Edge { house, direct: Mean::default(), shared, next: 0 }
        };
        let edges = root.placeable().into_iter().map(edge).collect();
        Self { root: *root, edges, path: Vec::with_capacity(48), judging: None, random, merciful }
    }

    pub const fn is_mid_playout(&self) -> bool {
        self.judging.is_some()
    }

    /// Works on one playout, pausing if the node count reaches `limit`.
    pub fn advance(&mut self, tree: &mut Tree, limit: u64) {
        let known = if self.is_mid_playout() { None } else { self.begin_playout(tree) };
        if let Some(score) = known.or_else(|| tree.advance(limit))
            && let Some(full) = self.judging.take()
        {
            self.record(tree, &full, seen_by(Side::Attacker, full.side(), score) as f32);
        }
    }

    /// Fills the board and starts its search. Returns the score if none is needed.
    fn begin_playout(&mut self, tree: &mut Tree) -> Option<i32> {
        let position = self.descend();
        let full = self.judging.insert(filled_at_random(&position, &mut self.random));
        match tree.recall(full) {
            None => tree.begin(full, OPENING_DEPTH),
            // A board that keeps coming up is searched deeper, at a rate that keeps the average cost level.
            Some((depth, _)) if depth < DEEPEST_OPENING && self.random.below(1 << depth) == 0 => {
                tree.begin(full, depth + 1)
            }
            Some((_, score)) => Some(score),
        }
    }

    fn record(&mut self, tree: &mut Tree, full: &Position, score: f32) {
        // Walking the tree takes about as long as a node for each dog.
        tree.nodes += 2 + self.path.len() as u64;

        let result = score / (HALFWAY + score.abs());
        for (first, houses, taken, side) in self.path.drain(..) {
            let (result, held) = (if side == Side::Attacker { result } else { -result }, full.dogs(side));
            self.edges[taken].direct.add(result);
            // Testing each edge in turn would be a branch that no processor can predict.
            for house in held & houses {
                let earlier = (houses.bits() & (house.bit().bits() - 1)).count_ones();
                self.edges[first + earlier as usize].shared.add(result);
            }
        }
    }

    /// Follows the most urgent edges until the tree ends.
    fn descend(&mut self) -> Position {
        let (mut position, mut first) = (self.root, 0);
        loop {
            let (siblings, side) = (edges_from(first, &position), position.side());
            let (mut taken, mut most, allowed) = (first, f32::MIN, position.placements());
            for (index, edge) in siblings.clone().zip(&self.edges[siblings.clone()]) {
                let urgency = edge.worth() + EXPLORATION / (1.0 + edge.direct.count).sqrt();
                if urgency > most && allowed.contains(edge.house) {
                    (taken, most) = (index, urgency);
                }
            }
            self.path.push((first, position.placeable(), taken, side));
            let edge = self.edges[taken];
            position = position.after(Step::Place(edge.house));
            if edge.next == 0 {
                let room = self.edges.len() + siblings.len() <= MOST_EDGES;
                if position.phase() != Phase::Place || edge.direct.count < RIPE || !room {
                    return position;
                }
                self.expand(siblings, taken, position.side() == side);
            }
            first = self.edges[taken].next as usize;
        }
    }

    /// Gives the position after `taken` its edges. A house that is good for one side to hold is as good for
    /// the other, so they start in their parents' order, moved to the level of the new position.
    fn expand(&mut self, parents: Range<usize>, taken: usize, same_side: bool) {
        let usual = self.edges[parents.clone()].iter().map(|edge| edge.shared.value).sum::<f32>()
            / parents.len() as f32;
        let level = if same_side { self.edges[taken].worth() } else { -self.edges[taken].worth() };
        self.edges[taken].next = self.edges.len() as u32;
        for parent in parents.filter(|&parent| parent != taken) {
            let Edge { house, shared, .. } = self.edges[parent];
            let shared = Mean { count: shared.count.min(INHERITANCE), value: shared.value - usual + level };
            self.edges.push(Edge { house, direct: Mean::default(), shared, next: 0 });
        }
    }

    /// The most visited line, to the end of a turn, and its score for the side to act.
    pub fn line(&self) -> (Vec<Step>, i32) {
        let (mut position, mut steps, mut result) = (self.root, Vec::new(), None);
        let (mut siblings, mut borrowed) = (edges_from(0, &position), false);
        loop {
            let own_turn = steps.len() <= usize::from(position.is_mid_turn());
            let Some(edge) = self.favourite(&position, siblings.clone(), borrowed, own_turn) else { break };
            result.get_or_insert(edge.worth());
            steps.push(Step::Place(edge.house));
            position = position.after(Step::Place(edge.house));
            if !borrowed && edge.next != 0 {
                siblings = edges_from(edge.next as usize, &position);
            } else if position.is_mid_turn() {
                // The tree ends in mid-turn, so the second dog goes by the first dog's statistics.
                borrowed = true;
            } else {
                break;
            }
        }
        let result = result.unwrap_or(0.0);
        (steps, (HALFWAY * result / (1.0 - result.abs()).max(0.2)) as i32)
    }

    /// The best of the free edges that have the fewest [faults](placement_faults).
    fn favourite(
        &self,
        position: &Position,
        among: Range<usize>,
        borrowed: bool,
        own_turn: bool,
    ) -> Option<&Edge> {
        let rank = |edge: &Edge| edge.worth() + if borrowed { 0.0 } else { edge.direct.count };
        let (mut left, mut choice, mut fewest) = (position.placements(), None, u32::MAX);
        while fewest > 0 {
            let free = self.edges[among.clone()].iter().filter(|edge| left.contains(edge.house));
            let Some(edge) = free.reduce(|best, edge| if rank(edge) > rank(best) { edge } else { best })
            else {
                break;
            };
            let next = after(position, Turn::Single(Step::Place(edge.house)));
            let faults = if own_turn { placement_faults(&next, position.side(), self.merciful) } else { 0 };
            if faults < fewest {
                (choice, fewest) = (Some(edge), faults);
            }
            left &= !edge.house.bit();
        }
        choice
    }
}

/// The start of the battle after a random finish to the placement, if one is needed, that the rules allow.
#[inline(never)]
pub fn filled_at_random(position: &Position, random: &mut Random) -> Position {
    let mut position = *position;
    let rules = position.rules();
    while rules.first_houses() != rules.board()
        && position.dogs(!rules.first_to_place()).is_empty()
        && let Some(house) = random.house(position.placements())
    {
        position = after(&position, Turn::Single(Step::Place(house)));
    }
    position.filled(random.houses(position.placeable(), position.to_place(Side::Attacker)))
}
