//! Learns the weights from nothing: play, fit, and play again with what was fitted.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use clap::Args;
use kharbga::eval::{self, Evaluator, Terms, Weights};
use kharbga::random::Random;
use rayon::prelude::*;

use crate::rule_sets::{self, named};
use crate::self_play::{HALFWAY, Sample, samples, squash};

/// Generations whose games are still fitted to.
const MEMORY: usize = 6;
/// How strongly a weight is drawn to zero at each use.
const DECAY: f32 = 0.004;
/// The regional games take turns. The small board has more to learn, and its games are shorter.
const REGIONAL_GAMES: [&str; 8] = [
    "kharbga 5x5",
    "tunisian 5x5",
    "seega 5x5",
    "tunisian 7x7",
    "kharbga 5x5",
    "tunisian 5x5",
    "seega 5x5",
    "seega 7x7",
];

/// Trains the evaluation by self-play. The same arguments give the same file on any number of cores.
#[derive(Args)]
pub struct Train {
    #[arg(long, default_value = "src/eval/weights.bin")]
    out: PathBuf,
    #[arg(long, default_value_t = 30, default_value_if("regional", "true", "14"))]
    generations: u64,
    /// Placements in the last generation; the first ones have fewer.
    #[arg(long, default_value_t = 900, default_value_if("regional", "true", "640"))]
    placements: u64,
    /// Nodes for each turn.
    #[arg(long, default_value_t = 1000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Keep the default game's weights, and learn those of the small board and the regional rules.
    #[arg(long)]
    regional: bool,
}

struct Model {
    weights: Vec<f32>,
    /// The weights before this one are kept as they are.
    first_learned: usize,
    terms: Terms,
}

impl Model {
    fn rounded(&self) -> Weights {
        Weights::from_steps(|index| (self.weights[index] / Weights::unit(index) as f32).round() as i8)
    }

    /// The value that the weights give; `used` is left holding the terms of the sum.
    fn value(&self, sample: &Sample, used: &mut Vec<(usize, f32)>) -> f32 {
        used.clear();
        self.terms.visit(&sample.position, |index, share| used.push((index, share)));
        eval::material(&sample.position) as f32
            + used.iter().map(|&(index, share)| self.weights[index] * share).sum::<f32>()
    }

    /// One step of gradient descent on the squared error of the squashed value.
    fn learn(&mut self, sample: &Sample, rate: f32, used: &mut Vec<(usize, f32)>) {
        let value = self.value(sample, used);
        // The slope is floored, or a badly wrong large value would never be mended.
        let slope = (HALFWAY / (HALFWAY + value.abs())).powi(2).max(0.25);
        let error = (sample.target - squash(value)) * HALFWAY * slope;
        for &(index, share) in used.iter().filter(|term| term.0 >= self.first_learned) {
            let weight = &mut self.weights[index];
            let largest = (127 * Weights::unit(index)) as f32;
            *weight = (*weight + rate * share * (error - DECAY * *weight)).clamp(-largest, largest);
        }
    }

    /// The root mean square error, in hundredths of a dog near equality.
    fn error(&self, samples: &[Sample]) -> f32 {
        let mut used = Vec::new();
        let squares: Vec<f32> = samples
            .iter()
            .map(|sample| (sample.target - squash(self.value(sample, &mut used))).powi(2))
            .collect();
        HALFWAY * (squares.iter().sum::<f32>() / squares.len() as f32).sqrt()
    }
}

impl Train {
    pub fn run(&self) -> std::io::Result<()> {
        let started = Instant::now();
        let mut random = Random::new(self.seed);
        let (first_learned, rule_sets) = if self.regional {
            (Weights::REGIONAL, &REGIONAL_GAMES[..])
        } else {
            (0, &[rule_sets::DEFAULT][..])
        };
        let trained = Weights::trained();
        let start = |index| if index < first_learned { trained.get(index) as f32 } else { 0.0 };
        let mut model = Model {
            weights: (0..Weights::COUNT).map(start).collect(),
            first_learned,
            terms: Terms::default(),
        };
        let mut memory: VecDeque<Vec<Sample>> = VecDeque::new();
        for generation in 1..=self.generations {
            let progress = generation as f32 / self.generations as f32;
            let games = (self.placements as f32 * (0.15 + 0.85 * progress)) as u64;
            let evaluator = Arc::new(Evaluator::new(model.rounded()));
            let first_seed = random.bits() >> 1;
            let fresh: Vec<Sample> = (0..games)
                .into_par_iter()
                .flat_map_iter(|game| {
                    let rules = named(rule_sets[game as usize % rule_sets.len()]);
                    samples(rules, &evaluator, self.nodes, first_seed + game)
                })
                .collect();
            println!(
                "generation {generation}: {games} placements, {} positions, error before fitting {:.1}, {} s",
                fresh.len(),
                model.error(&fresh),
                started.elapsed().as_secs(),
            );
            memory.push_front(fresh);
            memory.truncate(MEMORY);

            let pool: Vec<&Sample> = memory.iter().flatten().collect();
            let mut used = Vec::new();
            for rate in [0.003, 0.0006] {
                for _ in 0..pool.len() {
                    model.learn(
                        pool[random.below(pool.len() as u32) as usize],
                        rate * (1.2 - progress),
                        &mut used,
                    );
                }
            }
            std::fs::write(&self.out, model.rounded().to_bytes())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_evaluator_gives_the_values_that_the_trainer_fitted() {
        let mut random = Random::new(1);
        let any_weight = |index| ((random.below(255) as i32 - 127) * Weights::unit(index)) as f32;
        let model = Model {
            weights: (0..Weights::COUNT).map(any_weight).collect(),
            first_learned: 0,
            terms: Terms::default(),
        };
        let evaluator = Evaluator::new(Weights::from_bytes(&model.rounded().to_bytes()).unwrap());
        let samples: Vec<Sample> = (0..)
            .zip(rule_sets::NAMED)
            .flat_map(|(seed, rules)| samples(named(rules), &Evaluator::trained(), 100, seed))
            .collect();
        assert!(samples.len() > 100);
        for sample in samples {
            let (fitted, played) = (model.value(&sample, &mut Vec::new()), evaluator.value(&sample.position));
            // The evaluator divides once, in whole numbers.
            assert!((fitted - played as f32).abs() < 1.0, "{}: {fitted} and {played}", sample.position);
        }
    }
}
