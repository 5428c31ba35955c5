//! The placement network in floating point, and its fitting by Adam.

use std::array::from_fn;

use kharbga::eval::{Network, Weights};
use kharbga::random::Random;
use kharbga::{Bitboard, Side};

const FIRST: usize = Network::FIRST;
const SECOND: usize = Network::SECOND;
const IMAGES: usize = 8;
/// How strongly a weight is drawn to zero, for each unit of the rate.
const DECAY: f32 = 0.01;

/// Each side's dogs.
pub type Board = [Bitboard; 2];

/// Maps an output into -1..1.
pub fn squash(output: f32) -> f32 {
    output / (1.0 + output.abs())
}

/// The steps of a stored weight that make one.
fn steps(index: usize) -> f32 {
    if index < Network::LINKS.start {
        8.0
    } else if index < Network::SHARES.start {
        32.0
    } else {
        64.0
    }
}

fn run<const N: usize>(all: &[f32], start: usize) -> &[f32; N] {
    all[start..].first_chunk().expect("the run lies within the weights")
}

/// Adds `scale` times `more` to the numbers at the start of `sums`.
fn add<const N: usize>(sums: &mut [f32], scale: f32, more: &[f32; N]) {
    let sums: &mut [f32; N] = sums.first_chunk_mut().expect("the run lies within the weights");
    let (mut new, more) = (*sums, *more);
    for at in 0..N {
        new[at] += scale * more[at];
    }
    *sums = new;
}

/// Visits where the weights of each dog start, in each image.
fn each_input(board: Board, mut visit: impl FnMut(usize, usize)) {
    for side in Side::BOTH {
        for house in board[side as usize] {
            for image in 0..IMAGES {
                visit(image, Network::input(side, house.transformed(image as u8)));
            }
        }
    }
}

/// What the units make of one board.
struct Pass {
    dogs: usize,
    first: [[f32; FIRST]; IMAGES],
    second: [[f32; SECOND]; IMAGES],
    shares: [f32; SECOND],
    output: f32,
}

pub struct Model {
    weights: Vec<f32>,
    /// The links again, by second unit, so that both directions are sums of whole rows.
    links: [[f32; FIRST]; SECOND],
    /// The recent mean of each weight's gradient, and of its square.
    moments: Vec<(f32, f32)>,
}

impl Model {
    pub fn new(random: &mut Random) -> Self {
        let spreads = [(Network::DOGS, 0.2), (Network::LINKS, 0.2), (Network::SHARES, 0.04)];
        let spread = |index| spreads.iter().find(|(run, _)| run.contains(&index)).map_or(0.0, |run| run.1);
        Self::of(
            (0..Network::COUNT)
                .map(|index| spread(index) * (random.below(2001) as f32 / 1000.0 - 1.0))
                .collect(),
        )
    }

    fn of(weights: Vec<f32>) -> Self {
        Self { links: Self::links(&weights), weights, moments: vec![(0.0, 0.01); Network::COUNT] }
    }

    fn links(weights: &[f32]) -> [[f32; FIRST]; SECOND] {
        from_fn(|second| from_fn(|first| weights[Network::LINKS.start + first * SECOND + second]))
    }

    /// `others` with this network in place of its own.
    pub fn rounded(&self, others: &Weights) -> Weights {
        others.with(Weights::NETWORK..Weights::COUNT, |index| {
            (self.weights[index - Weights::NETWORK] * steps(index - Weights::NETWORK)).round() as i8
        })
    }

    fn pass(&self, board: Board) -> Pass {
        let (weights, dogs) = (&self.weights, (board[0] | board[1]).len() as usize);
        let mut first = [*run(weights, Network::ROUND.start + dogs % 4 * FIRST); IMAGES];
        each_input(board, |image, input| add::<FIRST>(&mut first[image], 1.0, run(weights, input)));
        first.as_flattened_mut().iter_mut().for_each(|sum| *sum = sum.max(0.0));
        let mut second = [*run(weights, Network::BIASES.start); IMAGES];
        for (unit, links) in weights[Network::LINKS].as_chunks::<SECOND>().0.iter().enumerate() {
            (0..IMAGES).for_each(|image| add(&mut second[image], first[image][unit], links));
        }
        second.as_flattened_mut().iter_mut().for_each(|sum| *sum = sum.max(0.0));
        let mut shares = *run(weights, Network::SHARES.start);
        add::<SECOND>(&mut shares, dogs as f32 / 48.0, run(weights, Network::SHARES.start + SECOND));
        let mut pooled = [0.0; SECOND];
        second.iter().for_each(|units| add(&mut pooled, 1.0, units));
        let output = pooled.iter().zip(shares).map(|(sum, share)| sum * share).sum::<f32>();
        Pass { dogs, first, second, shares, output: output + weights[Network::LEVELS.start + dogs] }
    }

    /// Adds the gradient of one board's squared error to `gradient`, and returns that error.
    pub fn blame(&self, board: Board, target: f32, gradient: &mut [f32]) -> f32 {
        let Pass { dogs, first, second, shares, output } = self.pass(board);
        let error = squash(output) - target;
        // The slope is floored, or a badly wrong large value would never be mended.
        let slope = (1.0 / (1.0 + output.abs())).powi(2).max(0.15) * error;
        gradient[Network::LEVELS.start + dogs] += slope;
        let mut of_first = [[0.0; FIRST]; IMAGES];
        for (image, of_first) in of_first.iter_mut().enumerate() {
            add(&mut gradient[Network::SHARES], slope, &second[image]);
            add(&mut gradient[Network::SHARES.start + SECOND..], slope * dogs as f32 / 48.0, &second[image]);
            let mut of_second = [0.0; SECOND];
            for unit in 0..SECOND {
                of_second[unit] = slope * shares[unit] * f32::from(second[image][unit] > 0.0);
            }
            add(&mut gradient[Network::BIASES], 1.0, &of_second);
            for (links, &unit) in
                gradient[Network::LINKS].as_chunks_mut::<SECOND>().0.iter_mut().zip(&first[image])
            {
                add(links, unit, &of_second);
            }
            for (links, blame) in self.links.iter().zip(of_second) {
                add(of_first, blame, links);
            }
            for (blame, &unit) in of_first.iter_mut().zip(&first[image]) {
                *blame *= f32::from(unit > 0.0);
            }
            add(&mut gradient[Network::ROUND.start + dogs % 4 * FIRST..], 1.0, of_first);
        }
        each_input(board, |image, input| add(&mut gradient[input..], 1.0, &of_first[image]));
        error * error
    }

    pub fn descend(&mut self, gradient: &[f32], rate: f32) {
        for ((weight, (mean, square)), slope) in self.weights.iter_mut().zip(&mut self.moments).zip(gradient)
        {
            // The small terms keep an unused weight's moments from becoming subnormal, which is slow.
            *mean += 0.1 * (slope + 1e-20 - *mean);
            *square += 0.005 * (slope * slope + 1e-12 - *square);
            *weight -= rate * (*mean / (square.sqrt() + 1e-6) + DECAY * *weight);
        }
        self.links = Self::links(&self.weights);
    }
}

#[cfg(test)]
mod tests {
    use kharbga::eval::Evaluator;
    use kharbga::{Position, Step};

    use super::*;

    fn placements() -> impl Iterator<Item = Position> {
        let mut random = Random::new(1);
        let next = move |now: &Position| now.play(Step::Place(random.house(now.placeable())?)).ok();
        std::iter::successors(Some(Position::default()), next).take(Network::MOST_DOGS + 1)
    }

    #[test]
    fn the_network_gives_the_values_that_the_trainer_fitted() {
        let trained = Weights::trained();
        let model = Model::of(
            (0..Network::COUNT)
                .map(|index| trained.get(Weights::NETWORK + index) as f32 / steps(index))
                .collect(),
        );
        assert_eq!(model.rounded(&trained), trained);
        let evaluator = Evaluator::new(trained);
        for position in placements() {
            let fitted =
                model.pass(Side::BOTH.map(|side| position.dogs(side))).output * Network::SCALE as f32;
            let played = evaluator.network().value(&position);
            assert!((fitted - played as f32).abs() < 1.1, "{position}: {fitted} and {played}");
        }
    }

    #[test]
    fn a_few_boards_are_learned_by_heart() {
        let mut random = Random::new(2);
        let samples: Vec<(Board, f32)> = placements()
            .map(|position| {
                (Side::BOTH.map(|side| position.dogs(side)), random.below(100) as f32 / 100.0 - 0.5)
            })
            .collect();
        let mut model = Model::new(&mut random);
        let mut epoch = || {
            let mut gradient = vec![0.0; Network::COUNT];
            let error: f32 =
                samples.iter().map(|&(board, target)| model.blame(board, target, &mut gradient)).sum();
            model.descend(&gradient, 0.002);
            error
        };
        let errors: Vec<f32> = (0..400).map(|_| epoch()).collect();
        assert!(errors[399] < errors[0] / 20.0, "{} and then {}", errors[0], errors[399]);
    }
}
