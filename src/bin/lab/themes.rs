//! The themes of battle puzzles. A puzzle has a theme only if its goal cannot be forced without it.

use kharbga::search::{Goal, GoalSearch};
use kharbga::{Ending, Phase, Position, Step};

use crate::solution::{Choice, choices, own_turns};

/// The steps in a chain that counts as long.
const LONG_CHAIN: usize = 4;

/// A name, and whether a turn of the solver's from a position shows the theme.
type Theme = (&'static str, fn(&Goal, &Position, &Choice) -> bool);

/// The rarest first, since a puzzle counts towards the first theme that it has.
pub const THEMES: [Theme; 5] = [
    ("sacrifice", |_, _, (_, end)| end.phase() == Phase::Pay),
    ("shutting-in", |_, _, (_, end)| end.outcome().is_some_and(|end| end.reason == Ending::Blocked)),
    ("blockade", |_, before, _| before.is_blockade()),
    ("quiet-trap", |goal, before, (_, end)| {
        *before == goal.start && end.empty().len() == before.empty().len() && end.outcome().is_none()
    }),
    ("long-chain", |_, _, (steps, _)| steps.len() >= LONG_CHAIN),
];

/// Whether the goal can be forced in `left` turns, none of which shows `theme`.
fn is_within_without(search: &mut GoalSearch, theme: Theme, position: &Position, left: usize) -> bool {
    let goal = *search.goal();
    if goal.is_met(position) {
        return true;
    }
    if !search.is_within(position, left) {
        return false;
    }
    let (_, shows) = theme;
    let left = left - usize::from(goal.uses_turn(position));
    let mut goes_on = |(_, end): &Choice| is_within_without(search, theme, end, left);
    if position.side() == goal.solver() {
        choices(position).iter().any(|choice| !shows(&goal, position, choice) && goes_on(choice))
    } else {
        choices(position).iter().all(goes_on)
    }
}

/// The themes that `solution` shows, and that its goal needs.
pub fn themes_of(goal: &Goal, solution: &[Step]) -> Vec<&'static str> {
    let played = |[before, end]: [Position; 2]| {
        let alike = choices(&before).into_iter().filter(move |(_, other)| *other == end);
        alike.map(move |choice| (before, choice))
    };
    let turns: Vec<(Position, Choice)> = own_turns(goal, solution).into_iter().flat_map(played).collect();
    let shown = |(_, shows): &Theme| turns.iter().any(|(before, choice)| shows(goal, before, choice));
    let mut search = GoalSearch::new(*goal);
    let needed = |&theme: &Theme| !is_within_without(&mut search, theme, &goal.start, goal.turns);
    THEMES.into_iter().filter(shown).filter(needed).map(|(name, _)| name).collect()
}

#[cfg(test)]
mod tests {
    use kharbga::search::Aim;

    use super::*;

    fn themes_of_asking(position: &str) -> Vec<&'static str> {
        let start = Position::parse(position, Default::default()).unwrap();
        let goal = Goal { start, aim: Aim::Gain { dogs: 1, kept: false }, turns: 1 };
        themes_of(&goal, &["*f7".parse().unwrap()])
    }

    #[test]
    fn a_sacrifice_is_no_theme_where_a_plain_capture_gains_as_much() {
        assert_eq!(themes_of_asking("3s1s1/4sss/7/2S4/S6/1S5/3S3 d move"), ["sacrifice"]);
        assert!(themes_of_asking("3s1s1/4sss/7/1sS1s2/S6/1S5/3S1S1 d move").is_empty());
    }
}
