//! Finds ready-made placements that are fair to both sides, for the quick start.

use std::path::PathBuf;

use clap::Args;
use kharbga::eval::Evaluator;
use kharbga::random::Random;
use kharbga::search::Settings;
use kharbga::{Phase, Position, Side};

use crate::arena::in_parallel;
use crate::player::{Player, play_out, points, score_for};

/// The largest score, in hundredths of a dog, that counts as level.
const LEVEL: i32 = 120;
const TRIAL_GAMES: u32 = 30;

/// Finds placements that a deep search calls level, and in which the Attacker then scores 40% to 60%.
#[derive(Args)]
pub struct Openings {
    #[arg(long, default_value = "www/app/openings.json")]
    out: PathBuf,
    #[arg(long, default_value_t = 2500)]
    placements: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn fair_placement(seed: u64) -> Option<Position> {
    let mut random = Random::new(seed);
    // The Attacker is favoured between equals, so the Defender places with more care.
    let placers = [800, 6_000].map(|nodes| Player::Engine(Settings::full(nodes), Evaluator::trained()));
    let mut position = Position::default();
    while position.phase() == Phase::Place {
        position = placers[position.side() as usize].act(&position, &mut random);
    }
    let level = |nodes| score_for(Side::Attacker, &position, Settings::full(nodes)).abs() <= LEVEL;
    if position.turns().len() < 2 || !level(10_000) || !level(500_000) {
        return None;
    }
    let fighter = Player::Engine(Settings::level(4), Evaluator::trained());
    let score: f64 = (0..TRIAL_GAMES)
        .map(|_| points(Side::Attacker, play_out(position, [&fighter; 2], &mut random)))
        .sum();
    (0.4..=0.6).contains(&(score / f64::from(TRIAL_GAMES))).then_some(position)
}

impl Openings {
    pub fn run(&self) -> std::io::Result<()> {
        let tried = in_parallel(self.placements, |number| fair_placement(self.seed << 32 | number));
        println!("{} fair placements", tried.iter().flatten().count());
        crate::write_list(&self.out, tried.into_iter().flatten().map(|position| position.to_string().into()))
    }
}
