//! The site's files of puzzles: writing an entry, and working out again the goals of those that are there.

use std::error::Error;
use std::path::{Path, PathBuf};

use clap::Args;
use kharbga::search::{Aim, Goal, walled_in};
use kharbga::{Phase, Position, Rules, Step};
use serde_json::{Value, json};

use crate::battle_goal::{grade, needing, restated};
use crate::player::after;
use crate::rule_sets;
use crate::solution::first_answers;
use crate::themes::themes_of;

pub const GRADES: [&str; 3] = ["easy", "medium", "hard"];

fn written(start: &Position, line: &[Step]) -> Vec<String> {
    let mut position = *start;
    let write = |&step: &Step| {
        let text = position.notation(step);
        position = after(&position, &[step]);
        text
    };
    line.iter().map(write).collect()
}

fn goal_json(goal: &Goal) -> Value {
    let turns = goal.turns;
    match goal.aim {
        Aim::Win => json!({ "aim": "win", "turns": turns }),
        Aim::Gain { dogs, kept } => json!({ "aim": "gain", "dogs": dogs, "kept": kept, "turns": turns }),
        Aim::Opening => json!({ "aim": "opening", "turns": turns }),
        Aim::Fortress(_) => {
            let inside = first_answers(goal).take(1).flat_map(|(_, end)| walled_in(&end));
            let inside: Vec<String> = inside.map(|house| house.to_string()).collect();
            json!({ "aim": "fortress", "inside": inside, "turns": turns })
        }
    }
}

pub fn entry(goal: Goal, solution: &[Step], grade: usize, themes: &[&str]) -> Value {
    let (position, solution, grade) = (goal.start.to_string(), written(&goal.start, solution), GRADES[grade]);
    json!({ "position": position, "solution": solution, "goal": goal_json(&goal), "grade": grade, "themes": themes })
}

/// Writes a JSON list with an item on each line, so that a change to it can be read.
pub fn write_list(path: &Path, items: impl Iterator<Item = Value>) -> std::io::Result<()> {
    let lines: Vec<String> = items.map(|item| format!("  {item}")).collect();
    std::fs::write(path, format!("[\n{}\n]\n", lines.join(",\n")))
}

fn read_list(path: &Path) -> Result<Vec<Value>, Box<dyn Error>> {
    Ok(serde_json::from_slice(&std::fs::read(path)?)?)
}

/// Gives each battle puzzle in a file a goal that can be forced, a solution that forces it, and the themes that it needs.
#[derive(Args)]
pub struct Goals {
    file: PathBuf,
    /// Newly mined puzzles. One of the same theme takes the number of a puzzle that no goal can mend.
    #[arg(long)]
    spares: Option<PathBuf>,
    #[arg(long, default_value = rule_sets::DEFAULT)]
    rules: Rules,
}

/// Takes out a spare with the first theme of `puzzle`, and of its grade if there is one.
fn take_spare(spares: &mut Vec<Value>, puzzle: &Value) -> Option<Value> {
    let alike = (0..spares.len()).filter(|&index| spares[index]["themes"][0] == puzzle["themes"][0]);
    let index = alike.min_by_key(|&index| spares[index]["grade"] != puzzle["grade"])?;
    Some(spares.remove(index))
}

impl Goals {
    pub fn run(&self) -> Result<(), Box<dyn Error>> {
        let mut puzzles = read_list(&self.file)?;
        let mut spares = self.spares.as_deref().map_or(Ok(Vec::new()), read_list)?;
        spares.retain(|spare| puzzles.iter().all(|puzzle| puzzle["position"] != spare["position"]));
        for (number, puzzle) in (1..).zip(&mut puzzles) {
            let restated = self.restate(puzzle).map_err(|error| format!("puzzle {number}: {error}"))?;
            let mut mended = restated
                .or_else(|| take_spare(&mut spares, puzzle))
                .ok_or(format!("puzzle {number}: no goal needs its theme, and --spares has none like it"))?;
            // Players' progress is stored by the first position that had this number.
            let was = puzzle.get("was").unwrap_or(&puzzle["position"]);
            if *was != mended["position"] {
                mended["was"] = was.clone();
            }
            *puzzle = mended;
        }
        Ok(write_list(&self.file, puzzles.into_iter())?)
    }

    /// Nothing if no goal needs the puzzle's theme.
    fn restate(&self, puzzle: &Value) -> Result<Option<Value>, Box<dyn Error>> {
        let start = Position::parse(puzzle["position"].as_str().ok_or("it has no position")?, self.rules)?;
        let steps: Vec<String> = serde_json::from_value(puzzle["solution"].clone())?;
        let line: Vec<Step> = steps.iter().map(|step| step.parse()).collect::<Result<_, _>>()?;
        line.iter().try_fold(start, |position, &step| position.play(step))?;
        if line.is_empty() || start.phase() == Phase::Place {
            return Err("it needs a battle and a solution".into());
        }
        let theme = puzzle["themes"][0].as_str().ok_or("it has no theme")?;
        let plainest = restated(&start, &line).ok_or("its first turn forces nothing")?;
        let themed = themes_of(&plainest.0, &plainest.1).contains(&theme).then_some(plainest);
        Ok(themed.or_else(|| needing(theme, &start, &line)).map(|(goal, solution)| {
            let graded = grade(&goal.start, &solution, goal.turns);
            let mut restated = entry(goal, &solution, graded, &themes_of(&goal, &solution));
            if solution == line {
                // A retrained engine would otherwise move puzzles that have not changed between grades.
                restated["grade"] = puzzle["grade"].clone();
            }
            restated
        }))
    }
}
