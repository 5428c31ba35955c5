//! Whether games against each level are worth finishing.

use clap::Args;
use kharbga::random::Random;
use kharbga::search::{Proposal, Settings, proposal};
use kharbga::{Ending, Outcome, Phase, Position, Rules, Side};

use crate::faults::Faults;
use crate::parallel::in_parallel;
use crate::player::{Player, game_positions, number};
use crate::rule_sets;
use crate::statistics::{median, tally};

/// Reports each level's faults, how soon its games end, and how a newcomer fares against it.
#[derive(Args)]
pub struct Conduct {
    #[arg(default_values = ["1", "1.5", "2", "3", "4", "5", "6"], value_parser = level)]
    levels: Vec<f64>,
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The rule set, such as "seega 5x5 chains=none".
    #[arg(long, default_value = rule_sets::DEFAULT)]
    rules: Rules,
    /// The opponent, sides alternating, in place of the level itself. The faults are both players'.
    #[arg(long)]
    against: Option<Player>,
    /// Leave out the newcomer's games.
    #[arg(long)]
    no_newcomer: bool,
}

fn level(text: &str) -> Result<f64, String> {
    number(text, 1.0, Settings::TOP_LEVEL.into())
}

/// A game that was played out, whatever was offered.
pub struct Battle {
    pub outcome: Outcome,
    pub turns: usize,
    /// The first offer, its maker, and the battle turns before it.
    offer: Option<(Proposal, Side, usize)>,
}

impl Battle {
    /// Only the `offering` sides' proposals are noted.
    pub fn of(positions: &[Position], offering: &[Side]) -> Self {
        // A payment is part of the turn that follows it.
        let mut battle: Vec<&Position> =
            positions.iter().filter(|now| matches!(now.phase(), Phase::Open | Phase::Move)).collect();
        battle.truncate(battle.iter().take_while(|now| now.outcome().is_none()).count());
        let offer = battle.iter().enumerate().find_map(|(turns, now)| {
            offering.iter().find_map(|&side| Some((proposal(now, side)?, side, turns)))
        });
        let outcome = positions.last().and_then(Position::outcome).expect("the game was played out");
        Self { outcome, turns: battle.len(), offer }
    }

    pub fn turns_to_offer(&self) -> usize {
        self.offer.map_or(self.turns, |(_, _, turns)| turns)
    }

    pub fn stalled(&self) -> bool {
        self.outcome.reason == Ending::Stalled
    }

    /// Whether the game ended as its first offer foresaw, if that was of this kind.
    fn bore_out(&self, kind: Proposal) -> Option<bool> {
        let (_, side, _) = self.offer.filter(|offer| offer.0 == kind)?;
        Some(self.outcome.winner == (kind == Proposal::Resign).then_some(!side))
    }
}

impl Conduct {
    fn play(&self, round: u64, players: [&Player; 2]) -> Vec<Position> {
        game_positions(Position::start(self.rules), players, &mut Random::new(self.seed << 32 | round))
    }

    fn report_games(&self, player: &Player) {
        let (faults, battles): (Vec<Faults>, Vec<Battle>) = in_parallel(self.games, |round| {
            let side = Side::BOTH[round as usize % 2];
            let opponent = self.against.as_ref().unwrap_or(player);
            let positions =
                self.play(round, Side::BOTH.map(|seat| if seat == side { player } else { opponent }));
            let offering = if self.against.is_some() { &[side][..] } else { &Side::BOTH };
            (Faults::of(&positions), Battle::of(&positions, offering))
        })
        .into_iter()
        .unzip();
        let sum = |count: fn(&Faults) -> usize| faults.iter().map(count).sum::<usize>();
        println!(
            "  lost unopened {}; blockade turns {}, repeated {}, purposeless {}, most in a row without a capture {}",
            sum(|game| game.unopened.into()),
            sum(|game| game.blockade_turns),
            sum(|game| game.repeated),
            sum(|game| game.purposeless),
            faults.iter().map(|game| game.longest_wait).max().unwrap_or(0),
        );
        println!(
            "  wins in one passed over {}, and early ones by shutting in {}",
            sum(|game| game.wins_passed_over),
            sum(|game| game.wins_spared),
        );
        println!(
            "  median battle turns {} to the end or first offer, {} played out; stalled {}",
            median(battles.iter().map(Battle::turns_to_offer)),
            median(battles.iter().map(|battle| battle.turns)),
            tally(battles.iter().map(Battle::stalled)),
        );
        let right = |kind| tally(battles.iter().filter_map(|battle| battle.bore_out(kind)));
        println!(
            "  resignations right {}; draw offers drawn {}",
            right(Proposal::Resign),
            right(Proposal::Draw)
        );
    }

    fn report_newcomer(&self, name: &str, fighter: &'static Player, player: &Player) {
        let battles = in_parallel(self.games, |round| {
            Battle::of(&self.play(round, [&Player::Newcomer(fighter), player]), &[Side::Defender])
        });
        println!(
            "  {name} newcomer won {}, shut in within ten turns {}, median battle turns {}; resignations to it right {}",
            tally(battles.iter().map(|battle| battle.outcome.winner == Some(Side::Attacker))),
            battles
                .iter()
                .filter(|battle| battle.outcome.reason == Ending::Blocked && battle.turns <= 10)
                .filter(|battle| battle.outcome.winner == Some(Side::Defender))
                .count(),
            median(battles.iter().map(|battle| battle.turns)),
            tally(battles.iter().filter_map(|battle| battle.bore_out(Proposal::Resign))),
        );
    }

    pub fn run(&self) {
        for &level in &self.levels {
            println!("level {level}, {} games", self.games);
            let player = Player::Level(level);
            self.report_games(&player);
            if !self.no_newcomer {
                self.report_newcomer("greedy", &Player::Greedy, &player);
                self.report_newcomer("random", &Player::Random, &player);
            }
        }
    }
}
