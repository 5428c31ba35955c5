//! A state of play, and what each step does to it.

mod legality;
mod setup;

pub(crate) use legality::each_pair;
pub use setup::Setup;

use crate::error::Result;
use crate::rules::board::{Bitboard, DOGS_PER_SIDE, House, Side};
use crate::rules::options::{BLOCKADE_LIMIT, COUNTING_FROM, Rules, StallResult};
use crate::rules::reach::Reach;
use crate::rules::step::{Ending, Outcome, Phase, Step};

/// Everything that decides what may happen next. Only legal play or a validated [`Setup`] makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    dogs: [Bitboard; 2],
    side: Side,
    phase: Phase,
    chain: Option<House>,
    quiet: u32,
    rules: Rules,
}

impl Default for Position {
    fn default() -> Self {
        Self::start(Rules::default())
    }
}

impl Position {
    pub const fn start(rules: Rules) -> Self {
        Self {
            dogs: [Bitboard::EMPTY; 2],
            side: Side::Attacker,
            phase: Phase::Place,
            chain: None,
            quiet: 0,
            rules,
        }
    }

    pub const fn dogs(&self, side: Side) -> Bitboard {
        self.dogs[side as usize]
    }

    pub fn empty(&self) -> Bitboard {
        !(self.dogs[0] | self.dogs[1])
    }

    /// Whoever acts next.
    pub const fn side(&self) -> Side {
        self.side
    }

    pub const fn phase(&self) -> Phase {
        self.phase
    }

    /// The dog that must go on capturing.
    pub const fn chain(&self) -> Option<House> {
        self.chain
    }

    /// Battle turns since a dog last left the board.
    pub const fn quiet(&self) -> u32 {
        self.quiet
    }

    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The same arrangement under other options, none of which decides whether a position is valid.
    pub const fn with_rules(&self, rules: Rules) -> Self {
        Self { rules, ..*self }
    }

    /// How many more dogs `side` has than its opponent.
    pub fn lead(&self, side: Side) -> i32 {
        self.dogs(side).len() as i32 - self.dogs(!side).len() as i32
    }

    pub fn to_place(&self, side: Side) -> u32 {
        if self.phase == Phase::Place { DOGS_PER_SIDE - self.dogs(side).len() } else { 0 }
    }

    /// Whether the turn has begun and is not finished.
    pub fn is_mid_turn(&self) -> bool {
        self.chain.is_some() || self.to_place(self.side) % 2 == 1
    }

    pub fn is_shut_in(&self, side: Side) -> bool {
        !self.dogs(side).is_empty() && self.liberties(side).is_empty()
    }

    /// Whether the Attacker is taking turn after turn because the Defender is shut in.
    pub fn is_blockade(&self) -> bool {
        self.phase == Phase::Move && self.chain.is_none() && self.is_shut_in(Side::Defender)
    }

    /// The Attacker's reach.
    pub fn reach(&self) -> Reach {
        Reach::new(self.dogs(Side::Attacker), self.dogs(Side::Defender))
    }

    /// The empty houses that a dog of `side` touches.
    pub fn liberties(&self, side: Side) -> Bitboard {
        self.dogs(side).neighbours() & self.empty()
    }

    /// The dogs of `side` that one enemy step could capture.
    pub fn threatened(&self, side: Side) -> Bitboard {
        self.liberties(!side).between(self.dogs(!side)) & self.dogs(side)
    }

    /// The empty houses where a dog of the side to act would capture.
    pub(crate) fn capturing_houses(&self) -> Bitboard {
        self.dogs(self.side).behind(self.dogs(!self.side)) & self.empty()
    }

    /// The dogs that a legal `step` captures.
    pub fn captures(&self, step: Step) -> Bitboard {
        match step {
            Step::Move { to, .. } => to.bit().between(self.dogs(self.side)) & self.dogs(!self.side),
            _ => Bitboard::EMPTY,
        }
    }

    /// How the game has ended on the board, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.phase == Phase::Place {
            return None;
        }
        if let Some(loser) = Side::BOTH.into_iter().find(|&side| self.dogs(side).is_empty()) {
            return Some(Outcome::won(!loser, Ending::Captured));
        }
        if self.side == Side::Attacker && self.attacker_is_blocked() {
            return Some(Outcome::won(Side::Defender, Ending::Blocked));
        }
        // No limit is lower than the blockade's, which spares the search this test at most nodes.
        if self.quiet < BLOCKADE_LIMIT || self.turns_left() != Some(0) {
            return None;
        }
        Some(if self.is_blockade() {
            Outcome::won(Side::Defender, Ending::Unopened)
        } else {
            Outcome { winner: self.stall_winner(), reason: Ending::Stalled }
        })
    }

    /// The quiet turns until a house rule ends the game: the blockade's if there is one, or else the stall's.
    pub fn turns_left(&self) -> Option<u32> {
        let limit = if self.is_blockade() { BLOCKADE_LIMIT } else { self.rules.stall_limit() };
        (limit != 0).then(|| limit.saturating_sub(self.quiet))
    }

    /// Who would win if the game stalled now.
    pub fn stall_winner(&self) -> Option<Side> {
        let counted = self.rules.stall_result() == StallResult::Count;
        Side::BOTH.into_iter().find(|&side| counted && self.lead(side) > 0)
    }

    /// Whether the players may count the dogs now. Only between two turns in `Move` is the quiet count above 0.
    pub(crate) fn allows_count(&self) -> bool {
        self.quiet >= COUNTING_FROM && !self.is_blockade() && self.rules.stall_result() == StallResult::Count
    }

    /// The position after `step`, or the rule that forbids it.
    pub fn play(&self, step: Step) -> Result<Self> {
        self.check(step)?;
        Ok(self.after(step))
    }

    /// The position after a step that is known to be legal.
    pub(crate) fn after(&self, step: Step) -> Self {
        let mut next = *self;
        match step {
            Step::Place(house) => {
                next.dogs[self.side as usize] |= house.bit();
                if !next.is_mid_turn() {
                    next.side = !self.side;
                }
                if next.empty() == House::CENTRE.bit() {
                    next.phase = Phase::Open;
                }
            }
            Step::Move { from, to } => {
                let captured = self.captures(step);
                next.shift(from, to, captured);
                if !captured.is_empty() && to.neighbours().meets(next.capturing_houses()) {
                    next.chain = Some(to);
                } else {
                    next.end_battle_turn();
                }
            }
            Step::Sacrifice(_) | Step::Pay(..) => {
                next.dogs[self.side as usize] &= !step.houses();
                next.side = Side::Attacker;
                next.phase = if self.phase == Phase::Pay { Phase::Move } else { Phase::Pay };
                next.quiet = 0;
            }
        }
        next
    }

    /// The start of the battle, if the Attacker's unplaced dogs go on `houses` and the Defender's on the rest.
    pub(crate) fn filled(&self, houses: Bitboard) -> Self {
        let attackers = self.dogs(Side::Attacker) | houses;
        Self {
            dogs: [attackers, !(attackers | House::CENTRE.bit())],
            side: Side::Attacker,
            phase: Phase::Open,
            ..*self
        }
    }

    /// The position after a whole turn of steps by one dog.
    pub(crate) fn after_run(&self, from: House, to: House, captured: Bitboard) -> Self {
        let mut next = *self;
        next.shift(from, to, captured);
        next.end_battle_turn();
        next
    }

    fn shift(&mut self, from: House, to: House, captured: Bitboard) {
        self.dogs[self.side as usize] = (self.dogs(self.side) & !from.bit()) | to.bit();
        self.dogs[!self.side as usize] &= !captured;
        self.quiet = if captured.is_empty() { self.quiet.saturating_add(1) } else { 0 };
    }

    fn end_battle_turn(&mut self) {
        self.phase = Phase::Move;
        self.chain = None;
        self.side = if self.is_shut_in(Side::Defender) { Side::Attacker } else { !self.side };
    }

    /// This position under one of the board's eight symmetries.
    pub fn transformed(&self, symmetry: u8) -> Self {
        Self {
            dogs: self.dogs.map(|dogs| dogs.transformed(symmetry)),
            chain: self.chain.map(|house| house.transformed(symmetry)),
            ..*self
        }
    }
}
