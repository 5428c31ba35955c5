//! Whole turns, which is how the search sees the battle; and perft.

use crate::rules::board::{Bitboard, House};
use crate::rules::position::{Position, each_pair};
use crate::rules::step::{Phase, Step};

/// What is left of a battle turn, or one dog of a placement turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// A placement, a sacrifice, a payment, or stopping a chain that has begun.
    Single(Step),
    /// A quiet step or a chain, to where it ends or is stopped. Chains that differ only in their route are equal.
    Run { from: House, to: House, captured: Bitboard },
}

impl Turn {
    pub const fn captured(self) -> Bitboard {
        if let Self::Run { captured, .. } = self { captured } else { Bitboard::EMPTY }
    }

    /// Whether this is a dog's step that captures nothing.
    pub const fn is_quiet(self) -> bool {
        matches!(self, Self::Run { captured: Bitboard::EMPTY, .. })
    }
}

/// Follows chains to their end.
pub const FULL_SIGHT: u8 = u8::MAX;

impl Position {
    /// Every legal way to finish the turn; none once the game is over.
    pub fn turns(&self) -> Vec<Turn> {
        let mut turns = Vec::new();
        if self.outcome().is_some() {
            return turns;
        }
        match self.phase() {
            Phase::Place => {
                turns.extend(self.placements().into_iter().map(|house| Turn::Single(Step::Place(house))))
            }
            Phase::Pay => each_pair(self.reach().spare(), |a, b| turns.push(Turn::Single(Step::Pay(a, b)))),
            Phase::Open | Phase::Move => {
                self.each_capture(FULL_SIGHT, &mut |turn| turns.push(turn));
                self.each_quiet_turn(|turn| turns.push(turn));
            }
        }
        turns
    }

    /// Whether a dog of the side to act stands beside a house where it would capture.
    pub(crate) fn may_capture(&self) -> bool {
        self.capturing_houses().meets(self.liberties(self.side()))
    }

    /// Visits the capturing turns, as a player would who imagines only the first `sight` steps of a chain.
    pub(crate) fn each_capture(&self, sight: u8, visit: &mut impl FnMut(Turn)) {
        // The opening rule judges the end of the chain, so that turn is always followed through.
        let sight = if self.phase() == Phase::Open { FULL_SIGHT } else { sight };
        let prizes = self.capturing_houses();
        let (moves, enemies) = (self.moves_in_line(), self.dogs(!self.side()));
        for from in moves.dogs & prizes.neighbours() {
            self.follow_chain(from, moves.destinations(from, prizes), sight, &mut |to, left| {
                visit(Turn::Run { from, to, captured: enemies & !left });
            });
        }
    }

    /// Calls `finish` with the dog's last house and the enemies left, for each chain that starts into `houses`.
    fn follow_chain(
        &self,
        from: House,
        houses: Bitboard,
        sight: u8,
        finish: &mut impl FnMut(House, Bitboard),
    ) {
        for to in houses {
            let next = self.after_move(from, to);
            let goes_on = next.chain().is_some() && sight > 1;
            if goes_on {
                next.follow_chain(
                    to,
                    next.moves_in_line().destinations(to, Bitboard::ALL),
                    sight - 1,
                    finish,
                );
            }
            if !goes_on || next.can_stop() {
                finish(to, next.dogs(!self.side()));
            }
        }
    }

    /// Visits the turns that capture nothing: sacrifices, quiet steps, and stopping.
    pub(crate) fn each_quiet_turn(&self, mut visit: impl FnMut(Turn)) {
        if self.can_stop() {
            visit(Turn::Single(Step::Stop));
        }
        self.sacrificeable().into_iter().for_each(|house| visit(Turn::Single(Step::Sacrifice(house))));
        let (moves, calm) = (self.moves(), !self.capturing_houses());
        for from in moves.dogs {
            for to in moves.destinations(from, calm) {
                visit(Turn::Run { from, to, captured: Bitboard::EMPTY });
            }
        }
    }

    /// The position after `turn`; `None` unless it is one of this position's [`turns`](Self::turns).
    pub fn after_turn(&self, turn: Turn) -> Option<Self> {
        self.turns().contains(&turn).then(|| self.after_turn_unchecked(turn))
    }

    /// The steps that make up `turn`; `None` unless it is one of this position's [`turns`](Self::turns).
    pub fn steps_of(&self, turn: Turn) -> Option<Vec<Step>> {
        self.turns().contains(&turn).then(|| self.steps_of_unchecked(turn))
    }

    /// For the search, whose turns were generated from this position.
    #[inline(always)]
    pub(crate) fn after_turn_unchecked(&self, turn: Turn) -> Self {
        match turn {
            Turn::Single(step) => self.after(step),
            Turn::Run { from, to, captured } => self.after_run(from, to, captured),
        }
    }

    pub(crate) fn steps_of_unchecked(&self, turn: Turn) -> Vec<Step> {
        match turn {
            Turn::Single(step) => vec![step],
            Turn::Run { from, to, captured } if captured.is_empty() => vec![Step::Move { from, to }],
            Turn::Run { from, to, captured } => self.route(from, to, captured).unwrap_or_default(),
        }
    }

    /// Steps that take a dog from `from` to `end` and capture exactly `prey` on the way, and stop if they may.
    fn route(&self, from: House, end: House, prey: Bitboard) -> Option<Vec<Step>> {
        if prey.is_empty() {
            return (from == end).then(|| self.can_stop().then_some(Step::Stop).into_iter().collect());
        }
        self.moves().destinations(from, self.capturing_houses()).into_iter().find_map(|to| {
            let step = Step::Move { from, to };
            let (captured, next) = (self.captures(step), self.after(step));
            let left = prey & !captured;
            if captured.meets(!prey) || (next.chain().is_none() && !left.is_empty()) {
                return None;
            }
            let mut steps = next.route(to, end, left)?;
            steps.insert(0, step);
            Some(steps)
        })
    }

    /// Counts the sequences of exactly `depth` legal steps; `None` if that visits over `positions` positions.
    pub fn perft(&self, depth: u32, positions: &mut u64) -> Option<u64> {
        *positions = positions.checked_sub(1)?;
        match depth {
            0 => Some(1),
            1 => Some(self.legal_steps().len() as u64),
            _ => {
                self.legal_steps().into_iter().map(|step| self.after(step).perft(depth - 1, positions)).sum()
            }
        }
    }
}
