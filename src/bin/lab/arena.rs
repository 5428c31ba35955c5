//! Seeded matches, and the test of finishing a won game.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};

use clap::Args;
use kharbga::random::Random;
use kharbga::{Bitboard, Ending, Outcome, Phase, Position, Rules, Setup, Side};
use rayon::prelude::*;

use crate::player::{Player, play_out, points};

/// Runs `job` for each number under `count` on every core, with a progress line.
pub fn in_parallel<T: Send>(count: u64, job: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let done = AtomicU64::new(0);
    let report = |result| {
        let done = done.fetch_add(1, Ordering::Relaxed) + 1;
        if done.is_multiple_of(count.div_ceil(20)) || done == count {
            eprint!("\r{done}/{count}{}", if done == count { "\n" } else { "" });
        }
        result
    };
    (0..count).into_par_iter().map(&job).map(report).collect()
}

/// Plays a match, sides alternating.
///
/// A player is `random`, `greedy`, `newcomer` or `random-newcomer` (the same two, but heeding the opening
/// warning), `level=2.5`, or settings joined by commas: a whole `level=N`, `nodes=N`, `depth=N`, `placing=N`
/// (nodes in placement), `captures=N`, `sight=N`, `noise=N`, `material`
/// (count dogs and nothing else) and `weights=FILE`.
#[derive(Args)]
pub struct Match {
    first: Player,
    second: Player,
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(2..))]
    games: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Measure the battle alone: this player places for both sides, the same way for each two games.
    #[arg(long)]
    placer: Option<Player>,
    /// Measure the placement alone: this player fights the battle for both sides.
    #[arg(long, conflicts_with = "placer")]
    fighter: Option<Player>,
}

impl Match {
    fn play(&self, round: u64) -> (Side, Outcome) {
        let mut position = Position::default();
        let mut random = Random::new(self.seed << 32 | (round / 2));
        while let Some(placer) = self.placer.as_ref().filter(|_| position.phase() == Phase::Place) {
            position = placer.act(&position, &mut random);
        }
        let side = Side::BOTH[round as usize % 2];
        let players =
            if side == Side::Attacker { [&self.first, &self.second] } else { [&self.second, &self.first] };
        random = Random::new(random.bits() ^ round);
        while position.phase() == Phase::Place {
            position = players[position.side() as usize].act(&position, &mut random);
        }
        (side, play_out(position, self.fighter.as_ref().map_or(players, |fighter| [fighter; 2]), &mut random))
    }

    pub fn run(&self) {
        let games = in_parallel(self.games, |round| self.play(round));
        let points: Vec<f64> = games.iter().map(|&(side, end)| points(side, end)).collect();
        let count = points.len() as f64;
        let mean = points.iter().sum::<f64>() / count;
        let variance = points.iter().map(|point| (point - mean).powi(2)).sum::<f64>() / (count - 1.0);
        print!("{:.1}% ± {:.1} of {count} games;", 100.0 * mean, 196.0 * (variance / count).sqrt());
        for side in Side::BOTH {
            let tally =
                |winner| games.iter().filter(|game| game.0 == side && game.1.winner == winner).count();
            print!(" {} +{} ={} -{};", side.name(), tally(Some(side)), tally(None), tally(Some(!side)));
        }
        let mut endings = BTreeMap::new();
        games.iter().for_each(|(_, end)| *endings.entry(end.reason.name()).or_insert(0) += 1);
        println!(" {endings:?}");
    }
}

/// Dogs scattered at random, with nothing to capture yet and no fortress.
pub fn open_position(dogs: [u32; 2], random: &mut Random) -> Position {
    loop {
        let attackers = random.houses(Bitboard::ALL, dogs[0]);
        let defenders = random.houses(!attackers, dogs[1]);
        let side = Side::BOTH[random.below(2) as usize];
        let Ok(position) = Setup::new(attackers, defenders, side, Phase::Move).validate(Rules::default())
        else {
            continue;
        };
        let is_open = |side: Side| {
            let reach = kharbga::Reach::new(position.dogs(!side), position.dogs(side));
            position.threatened(side).is_empty() && !position.empty().meets(!reach.houses())
        };
        if position.outcome().is_none() && Side::BOTH.into_iter().all(is_open) {
            return position;
        }
    }
}

/// Plays ten dogs against three from open positions, and counts the wins that come before the stall.
#[derive(Args)]
pub struct Finish {
    #[arg(default_value = "level=6")]
    player: Player,
    #[arg(long, default_value_t = 50)]
    games: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Finish {
    pub fn run(&self) {
        let games = in_parallel(self.games, |round| {
            let mut random = Random::new(self.seed << 32 | round);
            let stronger = Side::BOTH[round as usize % 2];
            let start =
                open_position(Side::BOTH.map(|side| if side == stronger { 10 } else { 3 }), &mut random);
            let end = play_out(start, [&self.player; 2], &mut random);
            (end.winner == Some(stronger) && end.reason != Ending::Stalled).then_some(stronger)
        });
        let [attacker, defender] =
            Side::BOTH.map(|side| games.iter().filter(|&&won| won == Some(side)).count());
        println!(
            "{} of {} won before the stall (attacker {attacker}, defender {defender})",
            attacker + defender,
            self.games
        );
    }
}
