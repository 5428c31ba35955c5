//! How each named combination plays, and from that what the site recommends.

use std::path::PathBuf;

use clap::Args;
use kharbga::random::Random;
use kharbga::{Position, Rules, Side};
use serde_json::{Map, json};

use crate::conduct::Battle;
use crate::parallel::in_parallel;
use crate::player::{Player, game_positions, points};
use crate::rule_sets::{NAMED, named};
use crate::statistics::{median, share};

const LEVELS: [f64; 2] = [3.0, 6.0];
/// A game that ends within this many battle turns was decided by the placement.
const AT_ONCE: usize = 4;
/// A game was usually decided before the battle if its median to the end or first offer is fewer turns than this.
const SHORTEST_FIGHT: usize = 10;

/// Plays levels 3 and 6 against themselves under each named combination, prints the manual's table, and writes
/// the site's recommendations.
#[derive(Args)]
pub struct Survey {
    #[arg(long, default_value = "www/app/rule-sets.json")]
    out: PathBuf,
    /// Games at level 3.
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(2..))]
    games: u64,
    /// Games at level 6, and twice as many on the small board.
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u64).range(2..))]
    strong_games: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Only print the rows of these rule sets, joined by commas, and write nothing.
    #[arg(long, value_delimiter = ',')]
    rules: Vec<Rules>,
}

/// What the games at one level show.
#[derive(Clone, Copy)]
struct Figures {
    attacker_share: f64,
    doubt: f64,
    median_turns: usize,
    turns_to_offer: usize,
}

struct Row {
    rules: Rules,
    levels: [Figures; 2],
}

impl Row {
    /// The side that is ahead at both levels, and at one of them by more than the interval.
    fn easier(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| {
            let edge = |level: &Figures| {
                (level.attacker_share - 0.5) * if side == Side::Attacker { 1.0 } else { -1.0 }
            };
            self.levels.iter().all(|level| edge(level) > 0.0)
                && self.levels.iter().any(|level| edge(level) > level.doubt)
        })
    }

    /// At the lower level alone. At the higher, the Attacker wins most games under any rules.
    fn imbalance(&self) -> f64 {
        (self.levels[0].attacker_share - 0.5).abs()
    }

    fn is_fought(&self) -> bool {
        self.levels.iter().all(|level| level.turns_to_offer >= SHORTEST_FIGHT)
    }
}

fn recommendations(rows: &[Row]) -> serde_json::Value {
    let small = rows.iter().filter(|row| row.rules.is_small());
    let short = small.min_by_key(|row| (!row.is_fought(), row.levels[0].median_turns));
    let fair = rows.iter().min_by(|a, b| a.imbalance().total_cmp(&b.imbalance()));
    let easier: Map<_, _> =
        rows.iter().map(|row| (row.rules.rule_set(), json!(row.easier().map(Side::name)))).collect();
    let name = |row: Option<&Row>| row.map(|row| row.rules.rule_set());
    json!({ "short": name(short), "fair": name(fair), "easier": easier })
}

impl Survey {
    fn measure(&self, rules: Rules, level: f64) -> Figures {
        let games =
            if level == LEVELS[0] { self.games } else { self.strong_games << u32::from(rules.is_small()) };
        let battles = in_parallel(games, |round| {
            let mut random = Random::new(self.seed << 32 | round);
            Battle::of(
                &game_positions(Position::start(rules), [&Player::Level(level); 2], &mut random),
                &Side::BOTH,
            )
        });
        let share_of = |value: &dyn Fn(&Battle) -> f64| share(&battles.iter().map(value).collect::<Vec<_>>());
        let attacker = share_of(&|battle| points(Side::Attacker, battle.outcome));
        let stalled = share_of(&|battle| battle.stalled().into());
        let at_once = share_of(&|battle| (battle.turns <= AT_ONCE).into());
        let median_turns = median(battles.iter().map(|battle| battle.turns));
        let turns_to_offer = median(battles.iter().map(Battle::turns_to_offer));
        let percent = |(mean, doubt): (f64, f64)| format!("{:.0}% ± {:.0}", 100.0 * mean, 100.0 * doubt);
        println!(
            "| `{}` | {level} | {games} | {} | {median_turns} | {turns_to_offer} | {} | {:.0}% |",
            rules.rule_set(),
            percent(attacker),
            percent(stalled),
            100.0 * at_once.0,
        );
        Figures { attacker_share: attacker.0, doubt: attacker.1, median_turns, turns_to_offer }
    }

    pub fn run(&self) -> std::io::Result<()> {
        println!(
            "| Rule set | Level | Games | The Attacker scores | Median battle turns | To the first offer | Stalled | Over at once |"
        );
        println!("|---|---|---|---|---|---|---|---|");
        let row = |&rules: &Rules| Row { rules, levels: LEVELS.map(|level| self.measure(rules, level)) };
        let chosen = if self.rules.is_empty() { &NAMED.map(named)[..] } else { &self.rules };
        let rows: Vec<Row> = chosen.iter().map(row).collect();
        if !self.rules.is_empty() {
            return Ok(());
        }
        std::fs::write(&self.out, format!("{:#}\n", recommendations(&rows)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_recommendations_follow_the_figures() {
        let row = |rules, shares: [f64; 2], median_turns, turns_to_offer| Row {
            rules: named(rules),
            levels: shares.map(|attacker_share| Figures {
                attacker_share,
                doubt: 0.05,
                median_turns,
                turns_to_offer,
            }),
        };
        let rows = [
            row("kharbga 7x7", [0.52, 0.53], 10, 10),
            row("kharbga 5x5", [0.4, 0.7], 50, 20),
            row("tunisian 5x5", [0.6, 0.9], 30, 5),
            row("seega 5x5", [0.48, 0.3], 40, 10),
        ];
        let easier = json!({ "kharbga 7x7": null, "kharbga 5x5": null, "tunisian 5x5": "attacker", "seega 5x5": "defender" });
        assert_eq!(
            recommendations(&rows),
            json!({ "short": "seega 5x5", "fair": "kharbga 7x7", "easier": easier })
        );
    }
}
