//! Whether the Attacker, while placing, is keeping a legal opening.

use crate::random::Random;
use crate::rules::board::{Bitboard, DOGS_PER_SIDE, House, Side};
use crate::rules::position::{Position, Setup, each_pair};
use crate::rules::step::{Phase, Step};

/// With this many houses left to fill, or fewer, the answer is worked out exactly.
const SOLVED_HOUSES: u32 = 10;
/// Random ways of filling the board that are tried earlier than that.
const SAMPLES: u32 = 6;

/// How the Attacker might end up with no legal opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Danger {
    /// No dog beside the centre.
    NoEntry,
    /// Only openings that shut the Defender in.
    ShutsIn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpeningWarning {
    pub danger: Danger,
    /// Where the next dog keeps an opening.
    pub safe: Bitboard,
    /// Where it lets the Defender take the last one away.
    pub risky: Bitboard,
}

impl Position {
    /// A warning for an Attacker who is placing, when some house would throw the opening away.
    pub fn opening_warning(&self) -> Option<OpeningWarning> {
        if self.phase() != Phase::Place || self.side() != Side::Attacker {
            return None;
        }
        let houses = self.placeable();
        let keeps = |house: &House| self.after(Step::Place(*house)).keeps_opening();
        let mut safe: Bitboard = houses.into_iter().filter(keeps).collect();
        let entries = House::CENTRE.neighbours();
        let danger = if entries.meets(self.dogs(Side::Attacker)) { Danger::ShutsIn } else { Danger::NoEntry };
        // The second dog could still mend it, but a beginner should hear at the start of the turn.
        if danger == Danger::NoEntry && (entries & houses).len() <= 2 {
            safe &= entries;
        }
        (safe != houses).then_some(OpeningWarning { danger, safe, risky: houses & !safe })
    }

    /// Whether the Attacker can still get a legal opening: exact late in placement, an estimate before.
    pub fn keeps_opening(&self) -> bool {
        match self.phase() {
            Phase::Place if self.placeable().len() > SOLVED_HOUSES => self.likely_keeps_opening(),
            Phase::Place if self.is_mid_turn() => {
                let wanted = self.side() == Side::Attacker;
                let after = |house| self.after(Step::Place(house));
                self.placeable().into_iter().any(|house| after(house).keeps_opening() == wanted) == wanted
            }
            Phase::Place => {
                let wanted = self.side() == Side::Attacker;
                let mut found = false;
                each_pair(self.placeable(), |first, second| {
                    found = found
                        || self.after(Step::Place(first)).after(Step::Place(second)).keeps_opening()
                            == wanted;
                });
                found == wanted
            }
            Phase::Open => self.outcome().is_none(),
            Phase::Move | Phase::Pay => true,
        }
    }

    fn likely_keeps_opening(&self) -> bool {
        let entries = House::CENTRE.neighbours();
        let free = entries & self.empty();
        let within_grasp = self.side() == Side::Attacker || free.len() > 2;
        let candidates =
            (entries & self.dogs(Side::Attacker)) | if within_grasp { free } else { Bitboard::EMPTY };
        candidates.into_iter().any(|entry| self.likely_opens_from(entry))
    }

    /// Fills the board at random, supposing that the Defender takes the other entries and that the
    /// Attacker keeps clear of this one's neighbours.
    fn likely_opens_from(&self, entry: House) -> bool {
        let attackers = self.dogs(Side::Attacker) | entry.bit();
        let avoided = House::CENTRE.neighbours() | entry.neighbours();
        let wanted = DOGS_PER_SIDE.saturating_sub(attackers.len());
        let mut random = Random::new(0);
        (0..SAMPLES).all(|_| {
            let mut filled = attackers | random.houses(self.placeable() & !avoided, wanted);
            filled |= random.houses(self.placeable() & !filled, DOGS_PER_SIDE - filled.len());
            Setup::new(filled, !(filled | House::CENTRE.bit()), Side::Attacker, Phase::Open)
                .validate(self.rules())
                .is_ok_and(|opening| opening.outcome().is_none())
        })
    }
}
