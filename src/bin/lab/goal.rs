//! Whether a puzzle's stated goal can be met in any way but its solution. The search is exhaustive.

use kharbga::{Phase, Position, Side, Step};

use crate::player::after;

struct Goal {
    solver: Side,
    /// The lead to reach; `None` where only winning the game will do.
    lead: Option<i32>,
}

impl Goal {
    /// Whether the solver, who has just played, has met the goal or can in `turns` more, whatever the replies.
    fn is_within(&self, position: &Position, turns: usize) -> bool {
        if let Some(outcome) = position.outcome() {
            return outcome.winner == Some(self.solver);
        }
        let paid_next = position.phase() == Phase::Pay;
        let lead = position.lead(self.solver) + if paid_next { 2 } else { 0 };
        self.lead.is_some_and(|wanted| lead >= wanted) || self.can_force(position, turns)
    }

    fn can_force(&self, position: &Position, turns: usize) -> bool {
        if let Some(outcome) = position.outcome() {
            return outcome.winner == Some(self.solver);
        }
        if turns == 0 {
            return false;
        }
        let mut ends = ends_of_turns(position);
        if position.side() != self.solver {
            ends.all(|end| self.can_force(&end, turns))
        } else if position.phase() == Phase::Pay {
            ends.any(|end| self.can_force(&end, turns))
        } else {
            ends.any(|end| self.is_within(&end, turns - 1))
        }
    }
}

fn ends_of_turns(position: &Position) -> impl Iterator<Item = Position> {
    position.turns().into_iter().filter_map(|turn| position.after_turn(turn))
}

/// Whether, at each of the solver's `turns`, every other turn falls short of the `gain` (0 for the game).
pub fn has_one_answer(start: &Position, solution: &[Step], mut turns: usize, gain: i32) -> bool {
    let solver = start.side();
    let goal = Goal { solver, lead: (gain > 0).then(|| start.lead(solver) + gain) };
    let line: Vec<Position> = (0..=solution.len())
        .map(|steps| if steps == 0 { *start } else { after(start, &solution[..steps]) })
        .filter(|position| !position.is_mid_turn())
        .collect();
    line.windows(2).filter(|pair| pair[0].side() == solver).all(|pair| {
        turns -= 1;
        let mut rivals = ends_of_turns(&pair[0]).filter(|end| *end != pair[1]);
        !rivals.any(|end| goal.is_within(&end, turns))
    })
}
