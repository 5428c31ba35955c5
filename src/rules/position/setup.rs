//! From an arrangement that anyone may write to a position that the rules allow.

use super::Position;
use crate::error::{ErrorCode, Result};
use crate::rules::board::{Bitboard, DOGS_PER_SIDE, House, Side};
use crate::rules::options::Rules;
use crate::rules::step::Phase;

/// A position that has not been checked yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub attackers: Bitboard,
    pub defenders: Bitboard,
    pub side: Side,
    pub phase: Phase,
    pub chain: Option<House>,
    pub quiet: u32,
}

impl Setup {
    /// The start of a turn, with a quiet count of zero.
    pub const fn new(attackers: Bitboard, defenders: Bitboard, side: Side, phase: Phase) -> Self {
        Self { attackers, defenders, side, phase, chain: None, quiet: 0 }
    }

    /// The position, or how it contradicts the rules.
    pub fn validate(self, rules: Rules) -> Result<Position> {
        let Self { attackers, defenders, side, phase, chain, quiet } = self;
        require(!attackers.meets(defenders), ErrorCode::HouseOccupied)?;
        require(attackers.len().max(defenders.len()) <= DOGS_PER_SIDE, ErrorCode::TooManyDogs)?;
        require(chain.is_none() || matches!(phase, Phase::Open | Phase::Move), ErrorCode::InvalidPosition)?;
        require(side == Side::Attacker || matches!(phase, Phase::Place | Phase::Move), ErrorCode::WrongSide)?;
        require(quiet == 0 || (phase == Phase::Move && chain.is_none()), ErrorCode::WrongQuietCount)?;

        let position = Position { dogs: [attackers, defenders], side, phase, chain, quiet, rules };
        match phase {
            Phase::Place => self.check_placement()?,
            Phase::Open => self.check_opening()?,
            Phase::Pay => require(position.reach().spare().len() >= 2, ErrorCode::NoSpareDogs)?,
            Phase::Move => {
                require(!(attackers | defenders).is_empty(), ErrorCode::EmptyBattle)?;
                require(side == Side::Attacker || !position.is_shut_in(side), ErrorCode::DefenderShutIn)?;
            }
        }
        match chain {
            Some(dog) if !position.dogs(side).contains(dog) || position.destinations(dog).is_empty() => {
                Err(ErrorCode::ImpossibleChain.at(dog))
            }
            _ => Ok(position),
        }
    }

    fn check_centre_is_empty(self) -> Result<()> {
        let taken = (self.attackers | self.defenders).contains(House::CENTRE);
        if taken { Err(ErrorCode::CentreReserved.at(House::CENTRE)) } else { Ok(()) }
    }

    fn check_placement(self) -> Result<()> {
        self.check_centre_is_empty()?;
        let placed = self.attackers.len() + self.defenders.len();
        let attackers_due = placed / 4 * 2 + (placed % 4).min(2);
        require(
            placed < 2 * DOGS_PER_SIDE && self.attackers.len() == attackers_due,
            ErrorCode::WrongDogCount,
        )?;
        require((self.side == Side::Attacker) == (placed % 4 < 2), ErrorCode::WrongSide)
    }

    fn check_opening(self) -> Result<()> {
        let nothing_captured = self.defenders.len() == DOGS_PER_SIDE;
        let counts_fit = self.attackers.len() == DOGS_PER_SIDE && nothing_captured == self.chain.is_none();
        require(counts_fit, ErrorCode::WrongDogCount)?;
        if nothing_captured { self.check_centre_is_empty() } else { Ok(()) }
    }
}

fn require(holds: bool, otherwise: ErrorCode) -> Result<()> {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}
