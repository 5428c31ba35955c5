//! Learns the weights from nothing, by the engine's own games.

mod battles;
mod network;
mod placements;
mod tables;

use std::error::Error;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use kharbga::eval::Weights;

/// Each rests on those before it.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Stage {
    /// The default game's battle.
    Battle,
    /// The small board's battle, and the regional rules.
    Regional,
    /// The default game's placement.
    Placement,
}

/// Trains the evaluation by self-play. The same arguments give the same file on any number of cores.
#[derive(Args)]
pub struct Train {
    #[arg(long, default_value = "src/eval/weights.bin")]
    out: PathBuf,
    /// Learn these weights alone, and keep the others.
    #[arg(long)]
    only: Option<Stage>,
    /// In place of each stage's own number.
    #[arg(long)]
    generations: Option<u64>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Train {
    pub fn run(&self) -> Result<(), Box<dyn Error>> {
        let mut weights = Weights::trained();
        for &stage in
            Stage::value_variants().iter().filter(|&&stage| self.only.is_none_or(|only| only == stage))
        {
            weights = match stage {
                Stage::Battle => tables::BATTLE.learn(&weights, self.generations, self.seed),
                Stage::Regional => tables::REGIONAL.learn(&weights, self.generations, self.seed),
                Stage::Placement => placements::learn(&weights, self.generations, self.seed),
            };
            std::fs::write(&self.out, weights.to_bytes())?;
        }
        Ok(())
    }
}
