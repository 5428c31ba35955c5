//! Games against itself, turned into positions with the value that each should have had.

use std::sync::Arc;

use kharbga::eval::{self, DOG, Evaluator};
use kharbga::random::Random;
use kharbga::search::{Search, Settings};
use kharbga::{Phase, Position, Rules, Side};

use crate::player::{Player, after};
use crate::positions::open_position;

/// A value this large is squashed to a half.
pub const HALFWAY: f32 = 600.0;
/// How much of a target comes from the rest of the game rather than from this turn's search.
const HINDSIGHT: f32 = 0.8;
/// Each battle turn, this share of a target is the dogs as they stand, so that sooner is better.
const IMPATIENCE: f32 = 0.01;
/// Battles for each placement.
const BATTLES: usize = 10;
const SHORT_BATTLE: usize = 14;
const LONG_BATTLE: usize = 120;
const LARGEST_VALUE: i32 = 20 * DOG;

/// Maps a value into -1..1, so that errors in close positions count for more than those in won ones.
pub fn squash(value: f32) -> f32 {
    value / (HALFWAY + value.abs())
}

/// The hunt's values are set by hand, on a scale of their own, so they are kept out of what is learned. The tables
/// are fitted as they stand, for one colouring, and before there is a network.
pub const fn learner(nodes: u64) -> Settings {
    Settings { hunts: false, impartial: false, advised: false, ..Settings::full(nodes) }
}

pub struct Sample {
    pub position: Position,
    /// Squashed, for the Attacker.
    pub target: f32,
}

struct Moment {
    position: Position,
    score: f32,
    calm: bool,
    /// A random turn was played here, so what followed says nothing about this position.
    strayed: bool,
}

/// The battles that follow one placement, and one ending. Most battles stop early, since the search for a
/// placement leans hardest on crowded boards.
pub fn samples(rules: Rules, evaluator: &Arc<Evaluator>, nodes: u64, seed: u64) -> Vec<Sample> {
    let mut random = Random::new(seed);
    let placers = Side::BOTH.map(|_| Player::Engine(learner(nodes << random.below(4)), evaluator.clone()));
    let mut placement = vec![Position::start(rules)];
    while let Some(&now) = placement.last().filter(|now| now.phase() == Phase::Place) {
        placement.push(placers[now.side() as usize].act(&now, &mut random));
    }

    let dogs = Side::BOTH.map(|_| 2 + random.below(rules.dogs_per_side() / 2 - 2));
    let ending = open_position(rules, dogs, &mut random);
    let mut samples = battle(ending, LONG_BATTLE / 3, evaluator, nodes, &mut random);
    for round in 0..BATTLES {
        // Like a playout: the placement up to some turn, and the rest at random.
        let mut start = placement[placement.len() - 1 - (2 * round).min(placement.len() - 1)];
        while start.phase() == Phase::Place {
            start = Player::Random.act(&start, &mut random);
        }
        let turns = if round % 4 == 0 { LONG_BATTLE } else { SHORT_BATTLE };
        samples.append(&mut battle(start, turns, evaluator, nodes, &mut random));
    }
    samples
}

fn battle(
    mut position: Position,
    turns: usize,
    evaluator: &Arc<Evaluator>,
    nodes: u64,
    random: &mut Random,
) -> Vec<Sample> {
    let mut moments = Vec::new();
    // Later in a lull the search's scores are mostly about the stall, which is not learned.
    let longest_lull = 2 * position.rules().stall_limit() / 5;
    while position.outcome().is_none() && moments.len() < turns && position.quiet() < longest_lull {
        let settings = Settings { noise: 3, ..learner(nodes) };
        let search = Search::with_evaluator(&position, settings, random.bits(), evaluator.clone());
        let verdict = search.expect("the game is not over").finish();
        let best = after(&position, &verdict.steps);
        let calm = position.phase() == Phase::Move && (best.quiet() > 0 || best.phase() == Phase::Pay);
        // The search judges many positions that good play never reaches, most of all on crowded boards.
        let strayed = random.below(if moments.len() < SHORT_BATTLE { 6 } else { 25 }) == 0;
        let score = verdict.score.clamp(-LARGEST_VALUE, LARGEST_VALUE);
        let score = squash(if position.side() == Side::Attacker { score } else { -score } as f32);
        moments.push(Moment { position, score, calm, strayed });
        position = if strayed { Player::Random.act(&position, random) } else { best };
    }
    let end = position.outcome().and_then(|outcome| outcome.winner);
    label(
        &moments,
        end.map(
            |winner| squash(if winner == Side::Attacker { LARGEST_VALUE } else { -LARGEST_VALUE } as f32),
        ),
    )
}

/// Temporal-difference targets, worked out backwards from the end.
fn label(moments: &[Moment], mut future: Option<f32>) -> Vec<Sample> {
    let mut samples = Vec::new();
    for &Moment { position, score, calm, strayed } in moments.iter().rev() {
        let mut target = score + HINDSIGHT * (future.filter(|_| !strayed).unwrap_or(score) - score);
        target += IMPATIENCE * (squash(eval::material(&position) as f32) - target);
        future = Some(target);
        if calm {
            samples.push(Sample { position, target });
        }
    }
    samples
}
