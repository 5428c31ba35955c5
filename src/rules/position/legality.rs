//! Which steps are legal: generated for the search, and checked with a reason for the player.

use super::Position;
use crate::error::{ErrorCode, Result};
use crate::rules::board::{Bitboard, House, Side};
use crate::rules::options::Chains;
use crate::rules::step::{Phase, Step};

impl Position {
    /// Every legal next step; none once the game is over.
    pub fn legal_steps(&self) -> Vec<Step> {
        let mut steps = Vec::with_capacity(48);
        if self.outcome().is_some() {
            return steps;
        }
        match self.phase {
            Phase::Place => steps.extend(self.placements().into_iter().map(Step::Place)),
            Phase::Pay => {
                each_pair(self.reach().spare(), |first, second| steps.push(Step::Pay(first, second)))
            }
            Phase::Open | Phase::Move => {
                steps.extend(self.sacrificeable().into_iter().map(Step::Sacrifice));
                let moves = self.moves();
                for from in moves.dogs {
                    steps.extend(
                        moves.destinations(from, Bitboard::ALL).into_iter().map(|to| Step::Move { from, to }),
                    );
                }
                if self.can_stop() {
                    steps.push(Step::Stop);
                }
            }
        }
        steps
    }

    /// The empty houses but the centre.
    pub fn placeable(&self) -> Bitboard {
        self.empty() & !self.rules.centre().bit()
    }

    /// The [`placeable`](Self::placeable) houses that the next dog may go on.
    pub fn placements(&self) -> Bitboard {
        let is_first = self.dogs(self.side).is_empty();
        self.placeable() & if is_first { self.rules.first_houses() } else { Bitboard::ALL }
    }

    /// The dogs that may be given up now.
    pub(crate) fn sacrificeable(&self) -> Bitboard {
        if self.side == Side::Attacker || self.chain.is_some() || !self.rules.has_sacrifice() {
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

    /// Says which rule `step` breaks, if any.
    pub fn check(&self, step: Step) -> Result<()> {
        if self.outcome().is_some() {
            return Err(ErrorCode::GameOver.into());
        }
        if let Some(house) = (step.houses() & !self.rules.board()).into_iter().next() {
            return Err(ErrorCode::OffBoard.at(house));
        }
        match (self.phase, step) {
            (Phase::Place, Step::Place(house)) => self.check_placement(house),
            (Phase::Place, _) => Err(ErrorCode::PlacementUnfinished.into()),
            (Phase::Pay, Step::Pay(first, second)) => self.check_payment(first, second),
            (Phase::Pay, _) => Err(ErrorCode::PaymentDue.into()),
            (_, Step::Sacrifice(_) | Step::Pay(..)) if !self.rules.has_sacrifice() => {
                Err(ErrorCode::NoSacrifice.into())
            }
            (_, Step::Stop) => self.check_stop(),
            (_, Step::Place(_)) => Err(ErrorCode::PlacementOver.into()),
            (_, Step::Pay(..)) => Err(ErrorCode::NoPaymentDue.into()),
            (_, Step::Move { from, to }) => self.check_move(from, to),
            (_, Step::Sacrifice(house)) => self.check_sacrifice(house),
        }
    }

    fn check_placement(&self, house: House) -> Result<()> {
        require(house != self.rules.centre(), ErrorCode::CentreReserved, house)?;
        self.check_empty(house)?;
        require(self.placements().contains(house), ErrorCode::NotBesideCentre, house)
    }

    fn check_stop(&self) -> Result<()> {
        let dog = self.chain.ok_or(ErrorCode::NoChain)?;
        require(self.rules.chains() == Chains::Optional, ErrorCode::ChainUnfinished, dog)?;
        require(self.can_stop(), ErrorCode::OpeningShutsIn, dog)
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
        let moves = self.moves();
        require(moves.houses.contains(to), ErrorCode::ChainUnfinished, from)?;
        moves.fault(from, to).map_or(Ok(()), |code| Err(code.at(to)))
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
