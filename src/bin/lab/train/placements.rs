//! Learns placement by temporal differences: the network places for both sides, and a search judges the end.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Instant;

use kharbga::eval::{DOG, Evaluator, Network, Weights};
use kharbga::random::Random;
use kharbga::search::Search;
use kharbga::{Position, Side, Step};
use rayon::prelude::*;

use super::battles::learner;
use super::network::{Board, Model, squash};

const GENERATIONS: u64 = 800;
const GAMES: u64 = 1000;
/// Generations whose games are still fitted to.
const MEMORY: usize = 40;
const BATCHES: usize = 200;
/// A batch is in halves, whatever the number of cores.
const HALF_BATCH: usize = 128;
const RATE: f32 = 0.004;
/// For the last four dogs and the start of the battle.
const NODES: u64 = 2500;
/// How much of a target comes from the rest of the game rather than from the best next dog.
const HINDSIGHT: f32 = 0.9;
/// How far a player may misjudge a house. Each side of each game has one of these.
const CARELESSNESS: [f32; 5] = [0.01, 0.02, 0.04, 0.08, 0.16];

/// A value for the Attacker, squashed.
fn worth(value: i32) -> f32 {
    squash(value.clamp(-30 * DOG, 30 * DOG) as f32 / Network::SCALE as f32)
}

/// The boards of one game, each with the worth that it should have had.
fn samples(evaluator: &Arc<Evaluator>, seed: u64) -> Vec<(Board, f32)> {
    let mut random = Random::new(seed);
    let carelessness = Side::BOTH.map(|_| CARELESSNESS[random.below(5) as usize]);
    let (mut position, mut trail, wild) = (Position::default(), Vec::new(), random.below(8) as usize);
    let board = |position: &Position| Side::BOTH.map(|side| position.dogs(side));
    for dog in 0..Network::MOST_DOGS {
        // Some dogs go anywhere, as people's do.
        let spread =
            if dog < wild || random.below(24) == 0 { 1.0 } else { carelessness[position.side() as usize] };
        let sign = if position.side() == Side::Attacker { 1.0 } else { -1.0 };
        let (mut best, mut liking, mut choice) = (f32::MIN, f32::MIN, None);
        evaluator.network().each_prospect(&position, |house, value| {
            let own = sign * worth(value);
            let seen = own + spread * random.below(1000) as f32 / 1000.0;
            best = best.max(own);
            if seen > liking {
                (liking, choice) = (seen, Some((house, own)));
            }
        });
        let (house, chosen) = choice.expect("a house is free");
        trail.push((board(&position), sign * best, sign * chosen));
        position = position.play(Step::Place(house)).expect("the house is free");
    }
    let search = Search::with_evaluator(&position, learner(NODES), 0, evaluator.clone());
    let mut target = worth(search.expect("the game is not over").finish().score);
    let mut samples = vec![(board(&position), target)];
    for &(board, best, chosen) in trail.iter().rev() {
        // What a careless choice was expected to lose is not held against the board before it.
        target = (best + HINDSIGHT * (target - chosen)).clamp(-1.0, 1.0);
        samples.push((board, target));
    }
    samples
}

/// `others` with a new network.
pub fn learn(others: &Weights, generations: Option<u64>, seed: u64) -> Weights {
    let (started, generations, mut random) =
        (Instant::now(), generations.unwrap_or(GENERATIONS), Random::new(seed));
    let (mut model, mut memory) = (Model::new(&mut random), VecDeque::new());
    for generation in 1..=generations {
        let (evaluator, first_seed) = (Arc::new(Evaluator::new(model.rounded(others))), random.bits() >> 1);
        memory.par_extend(
            (0..GAMES).into_par_iter().flat_map_iter(|game| samples(&evaluator, first_seed + game)),
        );
        memory.drain(..memory.len().saturating_sub(MEMORY * GAMES as usize * (Network::MOST_DOGS + 1)));

        let mut squares = 0.0;
        for _ in 0..BATCHES {
            let half = |seed| {
                let (mut random, mut gradient) = (Random::new(seed), vec![0.0; Network::COUNT]);
                let batch: Vec<_> =
                    (0..HALF_BATCH).map(|_| memory[random.below(memory.len() as u32) as usize]).collect();
                let squares: f32 =
                    batch.iter().map(|&(board, target)| model.blame(board, target, &mut gradient)).sum();
                (gradient, squares)
            };
            let seeds = [random.bits(), random.bits()];
            let (mut first, second) = rayon::join(|| half(seeds[0]), || half(seeds[1]));
            first.0.iter_mut().zip(second.0).for_each(|(sum, more)| *sum += more);
            squares += first.1 + second.1;
            model.descend(&first.0, RATE * (1.02 - generation as f32 / generations as f32));
        }
        if generation.is_multiple_of(20) {
            let error = (squares / (2 * BATCHES * HALF_BATCH) as f32).sqrt();
            println!("generation {generation}: error {error:.4}, {} s", started.elapsed().as_secs());
        }
    }
    model.rounded(others)
}
