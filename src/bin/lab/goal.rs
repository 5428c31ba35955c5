//! A puzzle's stated goal, and the turns that meet it. The search is exhaustive, and asks no evaluator.

use std::cmp::Reverse;
use std::collections::HashMap;

use kharbga::{Bitboard, Phase, Position, Reach, Side, Step};
use serde_json::{Value, json};

use crate::player::after;

#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    Win,
    /// To be `dogs` better off than at the start; if `kept`, after any reply too.
    Gain {
        dogs: i32,
        kept: bool,
    },
    /// To have a legal first step when the board is full.
    Opening,
    /// To have this many dogs [`walled_in`].
    Fortress(u32),
}

#[derive(Clone, Copy)]
pub struct Goal {
    pub start: Position,
    pub aim: Aim,
    /// The solver's. A payment is none.
    pub turns: usize,
}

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

/// The Defender's dogs that touch only dogs that could never be captured, were every other house the Attacker's.
pub fn walled_in(position: &Position) -> Bitboard {
    let dogs = position.dogs(Side::Defender);
    dogs & !Reach::new(!dogs, dogs).houses().neighbours()
}

/// The positions between the turns of a line, with its start and its end.
fn between_turns(start: &Position, line: &[Step]) -> Vec<Position> {
    let ends = (1..=line.len()).map(|steps| after(start, &line[..steps]));
    std::iter::once(*start).chain(ends.filter(|position| !position.is_mid_turn())).collect()
}

impl Goal {
    /// `aim`, in as many turns as `solution` takes.
    pub fn of(start: &Position, aim: Aim, solution: &[Step]) -> Self {
        let mut goal = Self { start: *start, aim, turns: 0 };
        goal.turns = goal.own_turns(solution).len();
        goal
    }

    fn solver(&self) -> Side {
        self.start.side()
    }

    /// The positions before and after each of the solver's turns in `line`.
    pub fn own_turns(&self, line: &[Step]) -> Vec<[Position; 2]> {
        let positions = between_turns(&self.start, line);
        let turns = positions.windows(2).map(|pair| [pair[0], pair[1]]);
        turns.filter(|[before, _]| before.side() == self.solver() && before.phase() != Phase::Pay).collect()
    }

    /// Dogs still in hand count, so that placing gains nothing.
    pub fn gain(&self, position: &Position) -> i32 {
        let solver = self.solver();
        let lead = |at: &Position| at.lead(solver) + at.to_place(solver) as i32 - at.to_place(!solver) as i32;
        lead(position) - lead(&self.start)
    }

    /// Whether `holds` after the best turn for the side to act.
    fn after_best(&self, position: &Position, mut holds: impl FnMut(&Position) -> bool) -> bool {
        let mut ends = choices(position).into_iter().map(|(_, end)| holds(&end));
        if position.side() == self.solver() { ends.any(|held| held) } else { ends.all(|held| held) }
    }

    /// Whether the solver is `dogs` better off once any payment is made, and with `kept` any reply.
    fn has_gained(&self, position: &Position, dogs: i32, kept: bool) -> bool {
        if let Some(outcome) = position.outcome() {
            outcome.winner == Some(self.solver())
        } else if position.phase() == Phase::Pay {
            self.after_best(position, |end| self.has_gained(end, dogs, kept))
        } else {
            let replies = kept && position.side() != self.solver();
            self.gain(position) >= dogs
                && (!replies || self.after_best(position, |end| self.has_gained(end, dogs, false)))
        }
    }

    fn is_met(&self, position: &Position) -> bool {
        match self.aim {
            Aim::Win => position.outcome().is_some_and(|outcome| outcome.winner == Some(self.solver())),
            Aim::Gain { dogs, kept } => self.has_gained(position, dogs, kept),
            Aim::Opening => position.phase() == Phase::Open && position.outcome().is_none(),
            Aim::Fortress(dogs) => walled_in(position).len() >= dogs,
        }
    }

    /// Whether the goal is met, or can be with `left` more turns whatever the replies.
    pub fn is_within(&self, position: &Position, left: usize) -> bool {
        self.search(position, left, &mut HashMap::new())
    }

    fn search(&self, position: &Position, left: usize, known: &mut HashMap<(Position, usize), bool>) -> bool {
        if self.is_met(position) {
            return true;
        }
        let own = position.side() == self.solver() && position.phase() != Phase::Pay;
        // An opening is only known once the Defender has placed the last pair.
        if position.outcome().is_some() || (left == 0 && (own || self.aim != Aim::Opening)) {
            return false;
        }
        if let Some(&held) = known.get(&(*position, left)) {
            return held;
        }
        let held = self.after_best(position, |end| self.search(end, left - usize::from(own), known));
        known.insert((*position, left), held);
        held
    }

    /// The solver's turns that keep the goal in hand, with `left` more to come.
    pub fn answers(&self, position: &Position, left: usize) -> impl Iterator<Item = Choice> {
        choices(position).into_iter().filter(move |(_, end)| self.is_within(end, left))
    }

    pub fn first_answers(&self) -> impl Iterator<Item = Choice> {
        self.answers(&self.start, self.turns - 1)
    }

    /// Whether each of the solver's turns in `solution` holds against any reply, and only the last meets the goal.
    pub fn is_solved_by(&self, solution: &[Step]) -> bool {
        let holds = |(left, [_, end]): (usize, &[Position; 2])| {
            self.is_within(end, left) && (left == 0 || !self.is_met(end))
        };
        self.own_turns(solution).iter().rev().enumerate().all(holds)
    }

    /// How many turns other than the solution's would do, all along it.
    pub fn rivals(&self, solution: &[Step]) -> usize {
        let others = |(left, [before, played]): (usize, &[Position; 2])| {
            self.answers(before, left).filter(|(_, end)| end != played).count()
        };
        self.own_turns(solution).iter().rev().enumerate().map(others).sum()
    }

    /// The quickest way to the goal against the longest resistance. Where there is a choice it follows `model`, and
    /// otherwise replies so as to leave the fewest answers.
    pub fn solution(&self, model: &[Step]) -> Option<Vec<Step>> {
        let known = between_turns(&self.start, model);
        let (mut position, mut line, mut left) = (self.start, Vec::new(), self.turns);
        while position.phase() == Phase::Pay || !self.is_met(&position) {
            let own = position.side() == self.solver();
            left = left.checked_sub(usize::from(own && position.phase() != Phase::Pay))?;
            let needed = |end: &Position| (0..=left).find(|&turns| self.is_within(end, turns));
            let (steps, end) = if own {
                let first = position == self.start;
                self.answers(&position, left).min_by_key(|(_, end)| {
                    let strays = !known.contains(end);
                    (first && strays, needed(end), strays)
                })?
            } else {
                choices(&position).into_iter().min_by_key(|(_, end)| {
                    let answers = left.checked_sub(1).map(|left| self.answers(end, left).count());
                    (Reverse(needed(end)), !known.contains(end), answers)
                })?
            };
            line.extend(steps);
            position = end;
        }
        Some(line)
    }

    pub fn to_json(self) -> Value {
        let turns = self.turns;
        match self.aim {
            Aim::Win => json!({ "aim": "win", "turns": turns }),
            Aim::Gain { dogs, kept } => json!({ "aim": "gain", "dogs": dogs, "kept": kept, "turns": turns }),
            Aim::Opening => json!({ "aim": "opening", "turns": turns }),
            Aim::Fortress(_) => {
                let inside = self.first_answers().take(1).flat_map(|(_, end)| walled_in(&end));
                let inside: Vec<String> = inside.map(|house| house.to_string()).collect();
                json!({ "aim": "fortress", "inside": inside, "turns": turns })
            }
        }
    }
}
