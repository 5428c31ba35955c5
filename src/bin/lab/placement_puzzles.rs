//! Mines puzzles from random placements. Only the rules are asked, so retraining changes none of them.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::Args;
use kharbga::random::Random;
use kharbga::search::{Aim, Goal, walled_in};
use kharbga::{Position, Rules, Side, Step};

use crate::player::after;
use crate::positions::is_new;
use crate::puzzle_file::{GRADES, entry, write_list};
use crate::rule_sets;
use crate::solution::{Choice, choices, first_answers, solve};

/// The dogs that a chain takes, by grade.
const CHAINS: [RangeInclusive<i32>; 3] = [3..=4, 3..=5, 6..=9];
const MOST_ANSWERS: usize = 2;
/// At most one pair in this many succeeds.
const PAIRS_FOR_AN_ANSWER: usize = 6;
/// Placements to try for one puzzle.
const PATIENCE: usize = 200_000;

/// A theme, the number of houses left to fill for each grade, and what finds it in a position.
type Kind = (&'static str, [u32; 3], fn(&Position, usize) -> Option<Goal>);

const KINDS: [Kind; 4] = [
    ("keep-opening", [4, 8, 12], keep_opening),
    ("take-opening", [6, 6, 10], take_opening),
    ("set-chain", [4, 8, 8], set_chain),
    ("fortress", [30, 22, 14], fortress),
];

/// Mines placement puzzles from seeded random placements.
#[derive(Args)]
pub struct PlacementPuzzles {
    #[arg(long, default_value = "www/app/puzzles-placement.json")]
    out: PathBuf,
    /// The puzzles to keep for each theme in each grade.
    #[arg(long, default_value_t = 3)]
    each: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// The turns in which the side to act has still to place.
fn pairs_left(position: &Position) -> usize {
    position.to_place(position.side()) as usize / 2
}

/// The pairs that succeed, if there are some and they are few.
fn few_answers(goal: &Goal) -> Option<Vec<Choice>> {
    let most = MOST_ANSWERS.min(choices(&goal.start).len() / PAIRS_FOR_AN_ANSWER);
    let answers: Vec<Choice> = first_answers(goal).take(most + 1).collect();
    (1..=most).contains(&answers.len()).then_some(answers)
}

/// Whether an answer is to put both dogs beside the centre, where anyone would look first.
fn is_obvious(goal: &Goal) -> Option<bool> {
    let entries = goal.start.rules().centre().neighbours();
    let enters = |(steps, _): &Choice| steps.iter().all(|step| step.houses().meets(entries));
    Some(few_answers(goal)?.iter().any(enters))
}

/// One dog beside the centre is not enough: its step must leave the Defender one.
fn keep_opening(position: &Position, _grade: usize) -> Option<Goal> {
    let goal = Goal { start: *position, aim: Aim::Opening, turns: pairs_left(position) };
    (!is_obvious(&goal)?).then_some(goal)
}

/// The easy ones fill the last two houses beside the centre; the others leave only openings that are forbidden.
fn take_opening(position: &Position, grade: usize) -> Option<Goal> {
    let goal = Goal { start: *position, aim: Aim::Win, turns: pairs_left(position) };
    (is_obvious(&goal)? == (grade == 0)).then_some(goal)
}

/// The longest first chain that can be forced, where its length suits the grade.
fn set_chain(position: &Position, grade: usize) -> Option<Goal> {
    let turns = pairs_left(position) + 1;
    let taking = |dogs| Goal { start: *position, aim: Aim::Gain { dogs, kept: false }, turns };
    let lengths = CHAINS[grade].clone();
    let longest = (*lengths.start()..=lengths.end() + 1)
        .take_while(|&dogs| taking(dogs).is_within(position, turns))
        .last()?;
    lengths.contains(&longest).then(|| taking(longest)).filter(|goal| few_answers(goal).is_some())
}

/// A first fortress, which one pair alone makes so large. Above the easy grade, another only seems to.
fn fortress(position: &Position, grade: usize) -> Option<Goal> {
    if !walled_in(position).is_empty() {
        return None;
    }
    let ends: Vec<Position> = choices(position).into_iter().map(|(_, end)| end).collect();
    let most = ends.iter().map(|end| walled_in(end).len()).max()?;
    let surrounded = |end: &Position| {
        let dogs = end.dogs(Side::Defender);
        (dogs & !(!dogs).neighbours()).len()
    };
    let alone = ends.iter().filter(|end| walled_in(end).len() == most).count() == 1;
    let misleads = ends.iter().any(|end| surrounded(end) >= most && walled_in(end).len() < most);
    let goal = Goal { start: *position, aim: Aim::Fortress(most), turns: 1 };
    (alone && most as usize == grade + 1 && misleads == (grade > 0)).then_some(goal)
}

fn random_placement(rules: Rules, left: u32, random: &mut Random) -> Position {
    let mut position = Position::start(rules);
    while position.placements().len() > left {
        let house = random.house(position.placements()).expect("a house is left");
        position = after(&position, &[Step::Place(house)]);
    }
    position
}

impl PlacementPuzzles {
    pub fn run(&self) -> std::io::Result<()> {
        let rules = rule_sets::named(rule_sets::DEFAULT);
        let mut seen = HashSet::new();
        let mut puzzles = Vec::new();
        // A round at a time, so that a larger `each` only adds to the end of the file.
        for round in 0..self.each as u64 {
            for grade in 0..GRADES.len() {
                for (kind, (theme, houses, find)) in KINDS.into_iter().enumerate() {
                    let mut random = Random::new(self.seed << 32 | round << 8 | (grade << 4 | kind) as u64);
                    let found = (0..PATIENCE)
                        .filter_map(|_| find(&random_placement(rules, houses[grade], &mut random), grade))
                        .filter(|goal| is_new(&mut seen, &goal.start))
                        .find_map(|goal| Some(entry(goal, &solve(&goal, &[])?, grade, &[theme])));
                    println!(
                        "{theme}, {}: {}",
                        GRADES[grade],
                        if found.is_some() { "found" } else { "none" }
                    );
                    puzzles.extend(found);
                }
            }
        }
        write_list(&self.out, puzzles.into_iter())
    }
}
