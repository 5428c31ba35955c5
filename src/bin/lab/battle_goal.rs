//! Chooses the goal and the grade for a line that the search found, which may have met a weak reply or have rivals.

use kharbga::search::{Aim, Goal, Settings};
use kharbga::{Position, Setup, Side, Step};

use crate::player::{after, search};
use crate::solution::{choices, first_answers, goal_of, is_solved_by, own_turns, rivals, solve};
use crate::themes::themes_of;

/// A goal is made longer to have fewer answers up to here, and beyond it only to have any.
const USUAL_TURNS: usize = 3;
const MOST_TURNS: usize = 6;
/// A phone would take too long to judge a try at a longer puzzle.
const MOST_JUDGED: usize = 4;

/// The most that `line` forces as it stands. Keeping the dogs is asked for only where that rules a turn out.
pub fn forced_by(start: &Position, line: &[Step]) -> Option<Goal> {
    let win = goal_of(start, Aim::Win, line);
    let gains = (1..=win.gain(&after(start, line))).rev();
    let aims = gains.flat_map(|dogs| [false, true].map(|kept| Aim::Gain { dogs, kept }));
    let mut goals = std::iter::once(Aim::Win).chain(aims).map(|aim| Goal { aim, ..win });
    let best = goals.find(|goal| is_solved_by(goal, line))?;
    let Aim::Gain { dogs, kept: false } = best.aim else { return Some(best) };
    let keeping = Goal { aim: Aim::Gain { dogs, kept: true }, ..best };
    let matters = is_solved_by(&keeping, line) && rivals(&keeping, line) < rivals(&best, line);
    Some(if matters { keeping } else { best })
}

/// Whether no more than half of the first turns succeed.
fn is_sharp(goal: &Goal) -> bool {
    2 * first_answers(goal).count() <= choices(&goal.start).len()
}

/// The most that the first turn of `line` forces within `turns`, with or without keeping it: whichever has fewer answers.
fn forced_within(start: &Position, line: &[Step], turns: usize) -> Option<Goal> {
    let (_, played) = choices(start).into_iter().find(|(steps, _)| line.starts_with(steps))?;
    let most = |kept| {
        let gains = 1..=start.dogs(!start.side()).len() as i32;
        let goals = gains.map(|dogs| Goal { start: *start, aim: Aim::Gain { dogs, kept }, turns });
        goals.take_while(|goal| goal.is_within(&played, turns - 1)).last()
    };
    [false, true].into_iter().filter_map(most).min_by_key(|goal| first_answers(goal).count())
}

/// A goal and its solution, which begins as `line` does. It is `line` itself where that forces a sharp goal.
/// A solution that is too long loses its first turns.
pub fn restated(start: &Position, line: &[Step]) -> Option<(Goal, Vec<Step>)> {
    let standing = forced_by(start, line);
    let within = |turns| forced_within(start, line, turns);
    let sharper = || (1..=USUAL_TURNS).filter_map(within).find(is_sharp);
    let goal = match standing {
        Some(goal) => match (!is_sharp(&goal)).then(sharper).flatten() {
            Some(sharper) => sharper,
            None => return Some((goal, line.to_vec())),
        },
        None => sharper().or_else(|| (1..=MOST_TURNS).find_map(within))?,
    };
    let solution = solve(&goal, line)?;
    if goal.turns <= MOST_JUDGED {
        return Some((goal, solution));
    }
    let [later, _] = own_turns(&goal, &solution)[goal.turns - MOST_JUDGED];
    let skipped = (1..solution.len()).find(|&steps| after(start, &solution[..steps]) == later)?;
    let setup =
        Setup::new(later.dogs(Side::Attacker), later.dogs(Side::Defender), later.side(), later.phase());
    restated(&setup.validate(later.rules()).ok()?, &solution[skipped..])
}

/// The shortest goal that needs `theme` and that only the first turn of `line` forces, with its solution.
pub fn needing(theme: &str, start: &Position, line: &[Step]) -> Option<(Goal, Vec<Step>)> {
    (1..=USUAL_TURNS)
        .filter_map(|turns| forced_within(start, line, turns))
        .filter(|goal| first_answers(goal).count() == 1)
        .filter_map(|goal| Some((goal, solve(&goal, line)?)))
        .find(|(goal, solution)| {
            own_turns(goal, solution).len() == goal.turns && themes_of(goal, solution).contains(&theme)
        })
}

/// By how much there is to see: turns, steps, and whether a shallow look finds the start.
pub fn grade(start: &Position, solution: &[Step], turns: usize) -> usize {
    let glance = search(start, Settings { depth: 1, learned: false, hunts: false, ..Settings::full(1_000) });
    let hidden = !solution.starts_with(&glance.steps);
    match turns + usize::from(hidden) + usize::from(solution.len() >= 7) {
        1 => 0,
        2 | 3 => 1,
        _ => 2,
    }
}
