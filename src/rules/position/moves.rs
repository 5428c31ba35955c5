//! Where a dog may step. The legality check, the list of steps and the search's turns all ask here.

use super::Position;
use crate::error::ErrorCode;
use crate::rules::board::{Bitboard, House, Side};
use crate::rules::options::{Chains, ShutIn};
use crate::rules::step::{Phase, Step};

/// A rule on shutting in that may forbid a step to an empty neighbour.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Restraint {
    /// The opening turn must leave the Defender a step.
    Opening,
    /// A quiet step may not take the Defender's last.
    LastLiberty,
    /// The step must give the opponent room.
    Reopening,
}

/// What is worked out once for all the steps from a position in the battle.
pub(crate) struct Moves<'a> {
    position: &'a Position,
    /// The dogs that might step.
    pub dogs: Bitboard,
    /// The houses that they might step to.
    pub houses: Bitboard,
    restraint: Option<Restraint>,
}

impl Moves<'_> {
    /// The houses of `among` that one of the [`dogs`](Self::dogs) may step to.
    pub fn destinations(&self, from: House, among: Bitboard) -> Bitboard {
        let houses = from.neighbours() & self.houses & among;
        if self.restraint.is_none() { houses } else { self.unforbidden(from, houses) }
    }

    fn unforbidden(&self, from: House, houses: Bitboard) -> Bitboard {
        houses.into_iter().filter(|&to| self.fault(from, to).is_none()).collect()
    }

    /// The rule on shutting in that an otherwise legal step breaks.
    pub fn fault(&self, from: House, to: House) -> Option<ErrorCode> {
        let restraint = self.restraint?;
        // Only a step into the Defender's last liberty can take it.
        if restraint == Restraint::LastLiberty && !self.position.liberties(Side::Defender).contains(to) {
            return None;
        }
        let next = self.position.after(Step::Move { from, to });
        let (broken, code) = match restraint {
            Restraint::Opening if next.chain.is_some() => (!next.has_step(), ErrorCode::OpeningShutsIn),
            Restraint::Opening => (next.is_blockade(), ErrorCode::OpeningShutsIn),
            Restraint::LastLiberty => (next.quiet > 0 && next.is_blockade(), ErrorCode::QuietShutsIn),
            Restraint::Reopening => (next.is_shut_in(!self.position.side), ErrorCode::MustReopen),
        };
        broken.then_some(code)
    }

    fn any(&self) -> bool {
        self.dogs.into_iter().any(|from| !self.destinations(from, Bitboard::ALL).is_empty())
    }
}

impl Position {
    pub(crate) fn moves(&self) -> Moves<'_> {
        self.moves_in_line()
    }

    /// The same without a call, for following chains, where most of the work folds away.
    #[inline(always)]
    pub(crate) fn moves_in_line(&self) -> Moves<'_> {
        Moves { restraint: self.restraint(), ..self.unrestrained_moves() }
    }

    #[inline(always)]
    fn unrestrained_moves(&self) -> Moves<'_> {
        let houses = if self.chain.is_some() { self.capturing_houses() } else { self.empty() };
        Moves { position: self, dogs: self.movers(), houses, restraint: None }
    }

    /// The dogs that might step next.
    pub(crate) fn movers(&self) -> Bitboard {
        self.chain.map_or(self.dogs(self.side) & self.empty().neighbours(), House::bit)
    }

    #[inline(always)]
    fn restraint(&self) -> Option<Restraint> {
        match (self.phase, self.rules.shut_in()) {
            (Phase::Open, _) => Some(Restraint::Opening),
            // A quiet step fills one house, so it can only take the Defender's last.
            (Phase::Move, ShutIn::Blockade) if self.side == Side::Attacker && self.chain.is_none() => {
                self.liberties(Side::Defender).is_single().then_some(Restraint::LastLiberty)
            }
            (Phase::Move, ShutIn::Reopens) => self.must_reopen().then_some(Restraint::Reopening),
            _ => None,
        }
    }

    /// Whether the opponent is missing its turns under [`ShutIn::Reopens`], and one step would give it room.
    pub(super) fn must_reopen(&self) -> bool {
        self.rules.shut_in() == ShutIn::Reopens
            && self.is_blockade()
            && Moves { restraint: Some(Restraint::Reopening), ..self.unrestrained_moves() }.any()
    }

    /// Whether the side to act may end its chain here.
    pub fn can_stop(&self) -> bool {
        self.chain.is_some()
            && self.rules.chains() == Chains::Optional
            && !(self.phase == Phase::Open && self.is_shut_in(Side::Defender))
    }

    /// Whether the side to act can do anything in the battle. A dog that can be given up could also move.
    #[inline(always)]
    pub(super) fn has_step(&self) -> bool {
        if self.restraint().is_none() { !self.movers().is_empty() } else { self.has_restrained_step() }
    }

    fn has_restrained_step(&self) -> bool {
        self.can_stop() || self.moves().any()
    }
}
