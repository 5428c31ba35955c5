//! The turns that meet a puzzle's goal, and the line that solves it.

use std::cmp::Reverse;

use kharbga::search::{Aim, Goal};
use kharbga::{Phase, Position, Step};

use crate::player::after;

/// A whole turn, and where it leads.
pub type Choice = (Vec<Step>, Position);

/// Every way to play the turn. A pair of dogs is listed in one order.
pub fn choices(position: &Position) -> Vec<Choice> {
    let lead_to = |steps: Vec<Step>| {
        let end = after(position, &steps);
        (steps, end)
    };
    if position.phase() != Phase::Place {
        return position
            .turns()
            .into_iter()
            .filter_map(|turn| position.steps_of(turn))
            .map(lead_to)
            .collect();
    }
    let houses: Vec<Step> = position.placements().into_iter().map(Step::Place).collect();
    let pairs = (0..houses.len()).flat_map(|second| (0..second).map(move |first| [first, second]));
    pairs.map(|pair| lead_to(pair.map(|index| houses[index]).to_vec())).collect()
}

/// The positions between the turns of a line, with its start and its end.
fn between_turns(start: &Position, line: &[Step]) -> Vec<Position> {
    let ends = (1..=line.len()).map(|steps| after(start, &line[..steps]));
    std::iter::once(*start).chain(ends.filter(|position| !position.is_mid_turn())).collect()
}

/// `aim`, in as many turns as `solution` takes.
pub fn goal_of(start: &Position, aim: Aim, solution: &[Step]) -> Goal {
    let mut goal = Goal { start: *start, aim, turns: 0 };
    goal.turns = own_turns(&goal, solution).len();
    goal
}

/// The positions before and after each of the solver's turns in `line`.
pub fn own_turns(goal: &Goal, line: &[Step]) -> Vec<[Position; 2]> {
    let positions = between_turns(&goal.start, line);
    let turns = positions.windows(2).map(|pair| [pair[0], pair[1]]);
    turns.filter(|[before, _]| goal.uses_turn(before)).collect()
}

/// The solver's turns that keep the goal in hand, with `left` more to come.
fn answers(goal: &Goal, position: &Position, left: usize) -> impl Iterator<Item = Choice> {
    choices(position).into_iter().filter(move |(_, end)| goal.is_within(end, left))
}

pub fn first_answers(goal: &Goal) -> impl Iterator<Item = Choice> {
    answers(goal, &goal.start, goal.turns - 1)
}

/// Whether each of the solver's turns in `solution` holds against any reply, and only the last meets the goal.
pub fn is_solved_by(goal: &Goal, solution: &[Step]) -> bool {
    let holds = |(left, [_, end]): (usize, &[Position; 2])| {
        goal.is_within(end, left) && (left == 0 || !goal.is_met(end))
    };
    own_turns(goal, solution).iter().rev().enumerate().all(holds)
}

/// How many turns other than the solution's would do, all along it.
pub fn rivals(goal: &Goal, solution: &[Step]) -> usize {
    let others = |(left, [before, played]): (usize, &[Position; 2])| {
        answers(goal, before, left).filter(|(_, end)| end != played).count()
    };
    own_turns(goal, solution).iter().rev().enumerate().map(others).sum()
}

/// The quickest way to the goal against the longest resistance. Where there is a choice it follows `model`, and
/// otherwise replies so as to leave the fewest answers.
pub fn solve(goal: &Goal, model: &[Step]) -> Option<Vec<Step>> {
    let known = between_turns(&goal.start, model);
    let (mut position, mut line, mut left) = (goal.start, Vec::new(), goal.turns);
    while position.phase() == Phase::Pay || !goal.is_met(&position) {
        let own = position.side() == goal.solver();
        left = left.checked_sub(usize::from(goal.uses_turn(&position)))?;
        let needed = |end: &Position| (0..=left).find(|&turns| goal.is_within(end, turns));
        let (steps, end) = if own {
            let first = position == goal.start;
            answers(goal, &position, left).min_by_key(|(_, end)| {
                let strays = !known.contains(end);
                (first && strays, needed(end), strays)
            })?
        } else {
            choices(&position).into_iter().min_by_key(|(_, end)| {
                let answers = left.checked_sub(1).map(|left| answers(goal, end, left).count());
                (Reverse(needed(end)), !known.contains(end), answers)
            })?
        };
        line.extend(steps);
        position = end;
    }
    Some(line)
}
