//! Ready-made placements for the quick start: finding ones that are fair and decisive, and trying them out.

use std::error::Error;
use std::path::PathBuf;

use clap::Args;
use kharbga::random::Random;
use kharbga::search::Settings;
use kharbga::{Bitboard, DOGS_PER_SIDE, Ending, Phase, Position, Rules, Setup, Side};

use crate::arena::in_parallel;
use crate::conduct::{Battle, median, tally};
use crate::player::{Player, game_positions, points, score_for};

const FILE: &str = "www/app/openings.json";
/// The largest score, in hundredths of a dog, that counts as level.
const LEVEL: i32 = 120;
/// For each round: the nodes of a search that must call a placement level, and the trial games that it then
/// plays. The better half go on.
const ROUNDS: [(u64, usize); 6] = [(10_000, 4), (0, 4), (50_000, 8), (500_000, 12), (0, 20), (0, 32)];
const TRIAL_LEVELS: [f64; 4] = [3.0, 4.0, 3.0, 2.5];
/// What a stall costs a placement, in turns, beyond those that it takes.
const STALL_COST: f64 = 60.0;
/// What it costs if one side wins every game. The cost falls with the square of that side's margin.
const UNFAIRNESS_COST: f64 = 200.0;

/// Finds placements that a deep search calls level, and keeps those whose games are shortest, stall least
/// and are most evenly shared.
#[derive(Args)]
pub struct Openings {
    #[arg(long, default_value = FILE)]
    out: PathBuf,
    #[arg(long, default_value_t = 16_000)]
    placements: u64,
    #[arg(long, default_value_t = 20)]
    keep: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// A placement and its trial games so far.
#[derive(Clone)]
struct Entrant {
    position: Position,
    random: Random,
    games: f64,
    points: f64,
    tedium: f64,
}

impl Entrant {
    /// A random board that gives the Attacker a choice of openings. The best mixed of a few is taken, since
    /// dogs that stand together make the fortresses that stall a game.
    fn new(seed: u64) -> Option<Self> {
        let (houses, mut random) = (Position::default().placeable(), Random::new(seed));
        let contacts = |dogs: &Bitboard| -> u32 {
            dogs.into_iter().map(|dog| (dog.neighbours() & houses & !*dogs).len()).sum()
        };
        let attackers =
            (0..1 << random.below(8)).map(|_| random.houses(houses, DOGS_PER_SIDE)).max_by_key(contacts)?;
        let setup = Setup::new(attackers, houses & !attackers, Side::Attacker, Phase::Open);
        let position = setup.validate(Rules::default()).ok()?;
        let entrant = Self { position, random, games: 0.0, points: 0.0, tedium: 0.0 };
        (position.turns().len() > 1 && entrant.is_level(1_000)).then_some(entrant)
    }

    fn is_level(&self, nodes: u64) -> bool {
        nodes == 0 || score_for(Side::Attacker, &self.position, Settings::full(nodes)).abs() <= LEVEL
    }

    fn tried(mut self, games: usize) -> Self {
        for level in TRIAL_LEVELS.into_iter().cycle().take(games) {
            let positions = game_positions(self.position, [&Player::Level(level); 2], &mut self.random);
            let outcome = positions.last().and_then(Position::outcome).expect("the game was played out");
            self.games += 1.0;
            self.points += points(Side::Attacker, outcome);
            self.tedium += positions.len() as f64 + STALL_COST * f64::from(outcome.reason == Ending::Stalled);
        }
        self
    }

    fn cost(&self) -> f64 {
        // A few even games are added, so that a short run of luck is not taken for unfairness.
        let margin = (2.0 * self.points - self.games) / (self.games + 4.0);
        self.tedium / self.games + UNFAIRNESS_COST * margin * margin
    }
}

impl Openings {
    pub fn run(&self) -> std::io::Result<()> {
        let drawn = in_parallel(self.placements, |number| Entrant::new(self.seed << 32 | number));
        let mut field: Vec<Entrant> = drawn.into_iter().flatten().collect();
        for (nodes, games) in ROUNDS {
            let tried = in_parallel(field.len() as u64, |index| {
                let entrant = &field[index as usize];
                entrant.is_level(nodes).then(|| entrant.clone().tried(games))
            });
            field = tried.into_iter().flatten().collect();
            println!("{} placements played {games} more games", field.len());
            field.sort_by(|a, b| a.cost().total_cmp(&b.cost()));
            field.truncate((field.len() / 2).max(self.keep));
        }
        field.truncate(self.keep);
        crate::write_list(&self.out, field.iter().map(|entrant| entrant.position.to_string().into()))
    }
}

/// Plays the ready-made placements out, in turn, with one player on both sides.
#[derive(Args)]
pub struct Trial {
    #[arg(default_value = "level=3")]
    player: Player,
    #[arg(long, default_value = FILE)]
    file: PathBuf,
    #[arg(long, default_value_t = 480, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Not the seed that chose the placements, whose games flatter them.
    #[arg(long, default_value_t = 2)]
    seed: u64,
}

impl Trial {
    pub fn run(&self) -> Result<(), Box<dyn Error>> {
        let texts: Vec<String> = serde_json::from_slice(&std::fs::read(&self.file)?)?;
        let parse = |text: &String| Position::parse(text, Rules::default());
        let starts = texts.iter().map(parse).collect::<Result<Vec<_>, _>>()?;
        if starts.is_empty() {
            return Err("the file holds no placements".into());
        }
        let battles = in_parallel(self.games, |round| {
            let (start, mut random) =
                (starts[round as usize % starts.len()], Random::new(self.seed << 32 | round));
            Battle::of(&game_positions(start, [&self.player; 2], &mut random), &Side::BOTH)
        });
        let score: f64 = battles.iter().map(|battle| points(Side::Attacker, battle.outcome)).sum();
        println!(
            "the Attacker scores {:.1}%; stalled {}; median battle turns {} to the end or first offer, {} played out",
            100.0 * score / self.games as f64,
            tally(battles.iter().map(Battle::stalled)),
            median(battles.iter().map(Battle::turns_to_offer)),
            median(battles.iter().map(|battle| battle.turns)),
        );
        Ok(())
    }
}
