//! Which steps are legal: generated for the search, and checked with a reason for the player.

use super::Position;
use crate::error::{ErrorCode, Result};
use crate::rules::board::{Bitboard, House, Side};
use crate::rules::step::{Phase, Step};

impl Position {
    /// Every legal next step; none once the game is over.
    pub fn legal_steps(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        if self.outcome().is_some() {
            return steps;
        }
        match self.phase {
            Phase::Place => steps.extend(self.placeable().into_iter().map(Step::Place)),
            Phase::Pay => {
                each_pair(self.reach().spare(), |first, second| steps.push(Step::Pay(first, second)))
            }
            Phase::Open | Phase::Move => {
                steps.extend(self.sacrificeable().into_iter().map(Step::Sacrifice));
                for from in self.movers() {
                    steps.extend(self.destinations(from).into_iter().map(|to| Step::Move { from, to }));
                }
            }
        }
        steps
    }

    /// The empty houses but the centre.
    pub fn placeable(&self) -> Bitboard {
        self.empty() & !House::CENTRE.bit()
    }

    /// The dogs that may be given up now.
    pub(crate) fn sacrificeable(&self) -> Bitboard {
        if self.side == Side::Attacker || self.chain.is_some() {
            return Bitboard::EMPTY;
        }
        // Most positions have no candidate, and this is far cheaper than the reach.
        let attackers = self.dogs(Side::Attacker);
        let open_ground = attackers | self.liberties(Side::Attacker);
        if !(self.dogs(Side::Defender) & !open_ground.neighbours()).meets(self.empty().neighbours()) {
            return Bitboard::EMPTY;
        }
        let reach = self.reach();
        if reach.spare().len() >= 2 { reach.sheltered() } else { Bitboard::EMPTY }
    }

    /// The dogs that might step next.
    pub(crate) fn movers(&self) -> Bitboard {
        self.chain.map_or(self.dogs(self.side) & self.empty().neighbours(), House::bit)
    }

    /// Where one of the [`movers`](Self::movers) may step.
    pub(crate) fn destinations(&self, from: House) -> Bitboard {
        let wanted = if self.chain.is_some() { self.capturing_houses() } else { self.empty() };
        let houses = from.neighbours() & wanted;
        if !self.could_shut_in() {
            return houses;
        }
        houses.into_iter().filter(|&to| self.shutting_fault(from, to).is_none()).collect()
    }

    /// Whether some step might break a rule on shutting the Defender in.
    pub(crate) fn could_shut_in(&self) -> bool {
        // A quiet step fills one house, so it can only take the Defender's last.
        self.side == Side::Attacker
            && (self.phase == Phase::Open || self.liberties(Side::Defender).len() == 1)
    }

    pub(super) fn attacker_is_blocked(&self) -> bool {
        match self.phase {
            Phase::Open | Phase::Move if self.could_shut_in() => {
                self.movers().into_iter().all(|from| self.destinations(from).is_empty())
            }
            _ => self.movers().is_empty(),
        }
    }

    /// The rule on shutting in that an otherwise legal step breaks.
    fn shutting_fault(&self, from: House, to: House) -> Option<ErrorCode> {
        let next = self.after(Step::Move { from, to });
        if self.phase == Phase::Open {
            let dead_end = next.chain.map_or(next.is_blockade(), |dog| next.destinations(dog).is_empty());
            return dead_end.then_some(ErrorCode::OpeningShutsIn);
        }
        (next.quiet > 0 && next.is_blockade() && !self.is_blockade()).then_some(ErrorCode::QuietShutsIn)
    }

    /// Says which rule `step` breaks, if any.
    pub fn check(&self, step: Step) -> Result<()> {
        if self.outcome().is_some() {
            return Err(ErrorCode::GameOver.into());
        }
        match (self.phase, step) {
            (Phase::Place, Step::Place(House::CENTRE)) => Err(ErrorCode::CentreReserved.at(House::CENTRE)),
            (Phase::Place, Step::Place(house)) => self.check_empty(house),
            (Phase::Place, _) => Err(ErrorCode::PlacementUnfinished.into()),
            (Phase::Pay, Step::Pay(first, second)) => self.check_payment(first, second),
            (Phase::Pay, _) => Err(ErrorCode::PaymentDue.into()),
            (_, Step::Place(_)) => Err(ErrorCode::PlacementOver.into()),
            (_, Step::Pay(..)) => Err(ErrorCode::NoPaymentDue.into()),
            (_, Step::Move { from, to }) => self.check_move(from, to),
            (_, Step::Sacrifice(house)) => self.check_sacrifice(house),
        }
    }

    fn check_empty(&self, house: House) -> Result<()> {
        require(self.empty().contains(house), ErrorCode::HouseOccupied, house)
    }

    fn check_own(&self, house: House) -> Result<()> {
        require(!self.empty().contains(house), ErrorCode::NoDog, house)?;
        require(self.dogs(self.side).contains(house), ErrorCode::EnemyDog, house)
    }

    fn check_move(&self, from: House, to: House) -> Result<()> {
        if let Some(dog) = self.chain {
            require(from == dog, ErrorCode::ChainUnfinished, dog)?;
        }
        self.check_own(from)?;
        require(from.neighbours().contains(to), ErrorCode::NotAdjacent, to)?;
        self.check_empty(to)?;
        let captures = !self.captures(Step::Move { from, to }).is_empty();
        require(captures || self.chain.is_none(), ErrorCode::ChainUnfinished, from)?;
        self.shutting_fault(from, to).map_or(Ok(()), |code| Err(code.at(to)))
    }

    fn check_sacrifice(&self, house: House) -> Result<()> {
        require(self.side == Side::Defender, ErrorCode::DefenderOnly, house)?;
        if let Some(dog) = self.chain {
            return Err(ErrorCode::ChainUnfinished.at(dog));
        }
        self.check_own(house)?;
        let reach = self.reach();
        require(reach.sheltered().contains(house), ErrorCode::NotSheltered, house)?;
        if reach.spare().len() < 2 { Err(ErrorCode::NoSpareDogs.into()) } else { Ok(()) }
    }

    fn check_payment(&self, first: House, second: House) -> Result<()> {
        require(first != second, ErrorCode::SameDogTwice, first)?;
        let spare = self.reach().spare();
        [first, second].into_iter().try_for_each(|house| {
            self.check_own(house)?;
            require(spare.contains(house), ErrorCode::NotSpare, house)
        })
    }
}

fn require(holds: bool, otherwise: ErrorCode, house: House) -> Result<()> {
    if holds { Ok(()) } else { Err(otherwise.at(house)) }
}

/// Visits every two of `houses`, in alphabetical order.
pub(crate) fn each_pair(houses: Bitboard, mut visit: impl FnMut(House, House)) {
    let mut rest = houses.into_iter();
    while let Some(first) = rest.next() {
        rest.clone().for_each(|second| visit(first, second));
    }
}
