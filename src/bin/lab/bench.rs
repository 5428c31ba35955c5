//! Native search speed, on the positions that `npm run bench` also gives to the WebAssembly build.

use std::time::Instant;

use clap::Args;
use kharbga::search::{Search, Settings};
use kharbga::{Position, Rules};

/// Searches each position once, and prints a line of JSON with its nodes and milliseconds.
#[derive(Args)]
pub struct Bench {
    #[arg(required = true)]
    positions: Vec<String>,
    #[arg(long, default_value_t = 1_000_000)]
    nodes: u64,
}

impl Bench {
    pub fn run(&self) -> kharbga::Result<()> {
        // Building the tables is not search.
        kharbga::eval::Evaluator::trained();
        for text in &self.positions {
            let position = Position::parse(text, Rules::default())?;
            let started = Instant::now();
            let verdict = Search::new(&position, Settings::full(self.nodes), 1)?.finish();
            let ms = started.elapsed().as_secs_f64() * 1000.0;
            println!(
                "{}",
                serde_json::json!({ "nodes": verdict.nodes, "ms": ms, "depth": verdict.depth, "score": verdict.score })
            );
        }
        Ok(())
    }
}
