//! The site's files of puzzles: writing an entry, and working out again the goals of those that are there.

use std::error::Error;
use std::path::{Path, PathBuf};

use clap::Args;
use kharbga::search::{Aim, Goal, walled_in};
use kharbga::{Phase, Position, Rules, Step};
use serde_json::{Value, json};

use crate::battle_goal::{grade, restated};
use crate::player::after;
use crate::rule_sets;
use crate::solution::first_answers;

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

/// Gives each battle puzzle in a file a goal that can be forced, and a solution that forces it.
#[derive(Args)]
pub struct Goals {
    file: PathBuf,
    #[arg(long, default_value = rule_sets::DEFAULT)]
    rules: Rules,
}

impl Goals {
    pub fn run(&self) -> Result<(), Box<dyn Error>> {
        let mut puzzles: Vec<Value> = serde_json::from_slice(&std::fs::read(&self.file)?)?;
        for (index, puzzle) in puzzles.iter_mut().enumerate() {
            self.restate(puzzle).map_err(|error| format!("puzzle {}: {error}", index + 1))?;
        }
        Ok(write_list(&self.file, puzzles.into_iter())?)
    }

    fn restate(&self, puzzle: &mut Value) -> Result<(), Box<dyn Error>> {
        let start = Position::parse(puzzle["position"].as_str().ok_or("it has no position")?, self.rules)?;
        let steps: Vec<String> = serde_json::from_value(puzzle["solution"].clone())?;
        let line: Vec<Step> = steps.iter().map(|step| step.parse()).collect::<Result<_, _>>()?;
        line.iter().try_fold(start, |position, &step| position.play(step))?;
        if line.is_empty() || start.phase() == Phase::Place {
            return Err("it needs a battle and a solution".into());
        }
        let (goal, solution) = restated(&start, &line).ok_or("its first turn forces nothing")?;
        puzzle["goal"] = goal_json(&goal);
        if solution != line {
            let sacrifices = solution.iter().any(|step| matches!(step, Step::Sacrifice(_)));
            let mut themes: Vec<String> = serde_json::from_value(puzzle["themes"].clone())?;
            themes.retain(|theme| sacrifices || theme != "sacrifice");
            let themes: Vec<&str> = themes.iter().map(String::as_str).collect();
            let was = puzzle
                .get("was")
                .cloned()
                .or_else(|| (goal.start != start).then(|| puzzle["position"].clone()));
            *puzzle = entry(goal, &solution, grade(&goal.start, &solution, goal.turns), &themes);
            if let Some(position) = was {
                // Players' progress is stored by it.
                puzzle["was"] = position;
            }
        }
        Ok(())
    }
}
