//! One game, printed for reading.

use clap::Args;
use kharbga::random::Random;
use kharbga::search::proposal;
use kharbga::{Game, Phase, Position, Rules, Side};

use crate::player::Player;
use crate::rule_sets;

/// Plays one game and prints its record. Players are named as for `match`.
#[derive(Args)]
pub struct Record {
    attacker: Player,
    defender: Player,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The rule set, such as "seega 5x5 chains=none".
    #[arg(long, default_value = rule_sets::DEFAULT)]
    rules: Rules,
    /// The position to start from.
    #[arg(long)]
    from: Option<String>,
    /// First print each battle turn on a line, with its position, the dogs left and any offer.
    #[arg(long)]
    turns: bool,
}

impl Record {
    pub fn run(&self) -> kharbga::Result<()> {
        let start = self.from.as_ref().map(|text| Position::parse(text, self.rules)).transpose()?;
        let (mut game, mut random) =
            (Game::new(start.unwrap_or(Position::start(self.rules))), Random::new(self.seed));
        while game.outcome().is_none() {
            let before = *game.position();
            let mut written = Vec::new();
            for step in [&self.attacker, &self.defender][before.side() as usize].steps(&before, &mut random) {
                written.push(game.position().notation(step));
                game.play(step)?;
            }
            if self.turns && before.phase() != Phase::Place {
                let [attackers, defenders] = Side::BOTH.map(|side| before.dogs(side).len());
                let offer =
                    |side: Side| Some(format!(" [{}: {}]", side.name(), proposal(&before, side)?.name()));
                let offers: String = Side::BOTH.into_iter().filter_map(offer).collect();
                println!(
                    "{:66} {attackers:2}:{defenders:<2} {}{offers}",
                    before.to_string(),
                    written.join(" ")
                );
            }
        }
        print!("{}", game.record());
        Ok(())
    }
}
