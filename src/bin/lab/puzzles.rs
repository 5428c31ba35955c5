//! Mines puzzles from self-play: positions where, turn after turn, one answer is far better than any other.

use std::collections::HashSet;
use std::path::PathBuf;

use clap::Args;
use kharbga::eval::{DOG, Evaluator};
use kharbga::random::Random;
use kharbga::search::{Aim, DECIDED, Goal, Settings};
use kharbga::{Ending, Phase, Position, Rules, Setup, Side, Step, Turn};

use crate::battle_goal::{forced_by, grade};
use crate::parallel::in_parallel;
use crate::player::{Player, after, game_positions, score_for, search};
use crate::positions::is_new;
use crate::puzzle_file::{entry, write_list};
use crate::rule_sets;
use crate::solution::rivals;
use crate::themes::{THEMES, themes_of};

/// Nodes for each alternative turn: to find a puzzle, and then to confirm it.
const MINING_NODES: u64 = 1_000;
const CONFIRMING_NODES: u64 = 100_000;
/// How much better than every other turn the answer must be.
const MARGIN: i32 = DOG;
/// A sacrifice wins only one dog in all, so it is held to less.
const SACRIFICE_MARGIN: i32 = 2 * DOG / 3;
const LONGEST_SOLUTION: usize = 3;

/// Mines puzzles from seeded self-play.
#[derive(Args)]
pub struct Puzzles {
    /// A new file. The site's own are numbered for good, and are only added to.
    #[arg(long)]
    out: PathBuf,
    #[arg(long, default_value_t = 3000)]
    games: u64,
    /// The most puzzles to keep for each theme at each length.
    #[arg(long, default_value_t = 20)]
    each: usize,
    /// Keep only puzzles in which no other turn meets the goal.
    #[arg(long)]
    one_answer: bool,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The rule set, such as "seega 5x5 chains=none".
    #[arg(long, default_value = rule_sets::DEFAULT)]
    rules: Rules,
}

#[derive(PartialEq)]
struct Puzzle {
    position: Position,
    aim: Aim,
    solution: Vec<Step>,
    /// The solver's turns.
    length: usize,
    themes: Vec<&'static str>,
}

/// The turn that is better than all others by the margin, or that alone wins by force.
fn only_good_turn(position: &Position, nodes: u64) -> Option<Turn> {
    let turns = position.turns();
    let favourite = after(position, &search(position, Settings::full(2 * nodes)).steps);
    let best = turns.iter().position(|&turn| position.after_turn(turn) == Some(favourite))?;
    let score = |turn: Turn| {
        score_for(
            position.side(),
            &position.after_turn(turn).expect("the turn is legal"),
            Settings::full(nodes),
        )
    };
    let value = score(turns[best]);
    let margin = if favourite.phase() == Phase::Pay { SACRIFICE_MARGIN } else { MARGIN };
    // A second route to the same end counts as a rival too, so that the solution is the only one.
    let clear =
        |(index, &turn): (usize, &Turn)| index == best || score(turn) <= (value - margin).min(DECIDED - 1);
    (value > -2 * DOG && turns.iter().enumerate().all(clear)).then_some(turns[best])
}

/// The lead that is left once the exchanges in the next few turns are over.
fn lasting_lead(position: &Position, side: Side) -> i32 {
    score_for(side, position, Settings { learned: false, hunts: false, depth: 2, ..Settings::full(20_000) })
        / DOG
}

fn solve(start: &Position, nodes: u64) -> Option<Puzzle> {
    let solver = start.side();
    let (mut position, mut solution) = (*start, Vec::new());
    for length in 1..=LONGEST_SOLUTION {
        let turn = only_good_turn(&position, nodes)?;
        solution.extend(position.steps_of(turn)?);
        position = position.after_turn(turn)?;
        let mut reply = |position: &mut Position| {
            let steps = search(position, Settings::full(4 * nodes)).steps;
            *position = after(position, &steps);
            solution.extend(steps);
        };
        if position.phase() == Phase::Pay {
            reply(&mut position);
        }

        let gain = position.lead(solver) - start.lead(solver);
        let outcome = position.outcome();
        let won = outcome.is_some_and(|end| end.winner == Some(solver) && end.reason != Ending::Stalled);
        let goes_on = position.is_blockade() && solver == Side::Attacker && length < LONGEST_SOLUTION;
        let follow_up = goes_on && only_good_turn(&position, nodes).is_some();
        if won
            || (gain > 0
                && !turn.is_quiet()
                && !follow_up
                && lasting_lead(&position, solver) >= position.lead(solver))
        {
            let goal = forced_by(start, &solution)?;
            let themes = themes_of(&goal, &solution);
            let (position, aim) = (*start, goal.aim);
            return (!themes.is_empty()).then_some(Puzzle { position, aim, solution, length, themes });
        }
        while position.outcome().is_none() && position.side() != solver {
            reply(&mut position);
        }
        if position.outcome().is_some() || position.phase() == Phase::Pay {
            return None;
        }
    }
    None
}

/// Puzzles from one game between two players of modest, unequal strength, who leave tactics on the board.
fn candidates(rules: Rules, seed: u64) -> Vec<Puzzle> {
    let mut random = Random::new(seed);
    let players =
        Side::BOTH.map(|_| Player::Engine(Settings::level(2 + random.below(3) as u8), Evaluator::trained()));
    let mut found: Vec<Puzzle> = Vec::new();
    for played in game_positions(Position::start(rules), [&players[0], &players[1]], &mut random) {
        let setup = Setup::new(
            played.dogs(Side::Attacker),
            played.dogs(Side::Defender),
            played.side(),
            played.phase(),
        );
        let Ok(position) = setup.validate(played.rules()) else { continue };
        let close = position.lead(Side::Attacker).abs() <= 6 || position.dogs(Side::Attacker).len() <= 6;
        if matches!(position.phase(), Phase::Open | Phase::Move) && close && position.turns().len() >= 3 {
            // One for each theme, since positions from one game look alike.
            let fresh = |puzzle: &Puzzle| found.iter().all(|other| other.themes[0] != puzzle.themes[0]);
            let puzzle = solve(&position, MINING_NODES).filter(fresh);
            found.extend(puzzle);
        }
    }
    found
}

impl Puzzle {
    fn grade(&self) -> usize {
        grade(&self.position, &self.solution, self.length)
    }

    fn goal(&self) -> Goal {
        Goal { start: self.position, aim: self.aim, turns: self.length }
    }

    fn to_json(&self) -> serde_json::Value {
        entry(self.goal(), &self.solution, self.grade(), &self.themes)
    }
}

impl Puzzles {
    pub fn run(&self) -> std::io::Result<()> {
        let mut found: Vec<Puzzle> =
            in_parallel(self.games, |game| candidates(self.rules, self.seed << 32 | game))
                .into_iter()
                .flatten()
                .collect();
        let mut seen = HashSet::new();
        found.retain(|puzzle| is_new(&mut seen, &puzzle.position));

        let kinds = (THEMES.len() * LONGEST_SOLUTION) as u64;
        let confirmed = in_parallel(kinds, |kind| {
            let (theme, length) = (THEMES[kind as usize % THEMES.len()].0, 1 + kind as usize / THEMES.len());
            let of_kind = found.iter().filter(|puzzle| puzzle.themes[0] == theme && puzzle.length == length);
            let holds = |&puzzle: &&Puzzle| {
                (!self.one_answer || rivals(&puzzle.goal(), &puzzle.solution) == 0)
                    && solve(&puzzle.position, CONFIRMING_NODES).as_ref() == Some(puzzle)
            };
            let kept: Vec<&Puzzle> = of_kind.clone().filter(holds).take(self.each).collect();
            println!("{theme} in {length}: {} kept of {} found", kept.len(), of_kind.count());
            kept
        });
        let mut kept: Vec<&Puzzle> = confirmed.into_iter().flatten().collect();
        let mut random = Random::new(self.seed);
        kept.sort_by_cached_key(|puzzle| (puzzle.grade(), puzzle.length, random.bits()));
        println!("{} puzzles", kept.len());
        write_list(&self.out, kept.into_iter().map(Puzzle::to_json))
    }
}
