//! What looks silly in a finished game. It is judged from the positions alone, with none of the search's code.

use kharbga::{Ending, Phase, Position, Side, Step, Turn};

/// The faults of both sides in one game.
#[derive(Default)]
pub struct Faults {
    pub unopened: bool,
    pub blockade_turns: usize,
    pub longest_wait: usize,
    pub repeated: usize,
    pub purposeless: usize,
    pub wins_passed_over: usize,
    /// Wins by shutting in that were passed over while the loser had over a third of its dogs, as level 1 means to.
    pub wins_spared: usize,
}

impl Faults {
    /// `positions` has the one before each turn, and the last.
    pub fn of(positions: &[Position]) -> Self {
        let end = positions.last().and_then(Position::outcome);
        let mut faults =
            Self { unopened: end.is_some_and(|end| end.reason == Ending::Unopened), ..Self::default() };
        let mut stretch_start = 0;
        for (index, pair) in positions.windows(2).enumerate() {
            let (now, next) = (&pair[0], &pair[1]);
            faults.note_wins(now, next);
            if !now.is_blockade() {
                stretch_start = index + 1;
            } else if next.quiet() == 0 || !next.is_blockade() || next.outcome().is_some() {
                faults.note_stretch(&positions[stretch_start..=index + 1]);
                stretch_start = index + 1;
            }
        }
        faults
    }

    fn note_wins(&mut self, now: &Position, next: &Position) {
        let win = |position: &Position| position.outcome().filter(|end| end.winner == Some(now.side()));
        if now.phase() == Phase::Place || win(next).is_some() {
            return;
        }
        let endings: Vec<Ending> =
            now.turns().into_iter().filter_map(|turn| Some(win(&played(now, turn))?.reason)).collect();
        if endings.is_empty() {
            return;
        }
        let spared = endings.iter().all(|&ending| ending == Ending::Blocked)
            && now.dogs(!now.side()).len() > now.rules().dogs_per_side() / 3;
        *(if spared { &mut self.wins_spared } else { &mut self.wins_passed_over }) += 1;
    }

    /// A stretch is a blockade's quiet turns and the capture or opening that ends them.
    fn note_stretch(&mut self, stretch: &[Position]) {
        let side = stretch[0].side();
        let turns = stretch.len() - 1;
        self.blockade_turns += turns;
        self.longest_wait = self.longest_wait.max(turns);
        let is_repeat =
            |&index: &usize| stretch[..index].iter().any(|seen| seen.dogs(side) == stretch[index].dogs(side));
        self.repeated += (1..turns).filter(is_repeat).count();

        let steps: Vec<Vec<Step>> =
            stretch.windows(2).map(|pair| steps_between(&pair[0], &pair[1])).collect();
        let gain = exchange(&stretch[turns], side, 0);
        // A turn is idle if the rest gain as much without it, or without it and a later one that undoes it.
        let gains_without = |first: usize, second: usize| {
            let mut rest = steps.iter().enumerate().filter(|&(index, _)| index != first && index != second);
            let end = rest.try_fold(stretch[0], |now, (_, steps)| {
                let next = steps.iter().try_fold(now, |now, &step| now.play(step).ok());
                next.filter(|next| now.is_blockade() && !next.is_mid_turn())
            });
            end.is_some_and(|end| (end.quiet() == 0 || !end.is_blockade()) && exchange(&end, side, 0) >= gain)
        };
        self.purposeless += (0..turns - 1)
            .filter(|&first| (first..turns - 1).any(|second| gains_without(first, second)))
            .count();
    }
}

fn played(position: &Position, turn: Turn) -> Position {
    position.after_turn(turn).expect("the turn is legal")
}

fn steps_between(now: &Position, next: &Position) -> Vec<Step> {
    let turn = now.turns().into_iter().find(|&turn| played(now, turn) == *next);
    turn.and_then(|turn| now.steps_of(turn)).expect("the positions are a turn apart")
}

/// The lead of `side` after the opponent's best reply and up to three captures more.
fn exchange(position: &Position, side: Side, turns_made: u32) -> i32 {
    if let Some(end) = position.outcome() {
        return end.winner.map_or(0, |winner| if winner == side { 100 } else { -100 });
    }
    if position.phase() == Phase::Pay {
        return position.lead(side) + if position.side() == side { -2 } else { 2 };
    }
    let must_move = turns_made == 0 && position.side() != side;
    let turns = position
        .turns()
        .into_iter()
        .filter(|turn| must_move || (turns_made < 4 && !turn.captured().is_empty()));
    let leads = turns.map(|turn| exchange(&played(position, turn), side, turns_made + 1));
    let leads = leads.chain((!must_move).then(|| position.lead(side)));
    if position.side() == side { leads.max() } else { leads.min() }.expect("the game is not over")
}
