//! Whether the Attacker, while placing, is keeping a legal opening.

use crate::random::Random;
use crate::rules::board::{Bitboard, DOGS_PER_SIDE, House, Side};
use crate::rules::position::{Position, Setup, each_pair};
use crate::rules::step::{Phase, Step};

/// With this many houses left to fill, or fewer, the answer is worked out exactly.
const SOLVED_HOUSES: u32 = 10;
/// Random ways of filling the board that are tried earlier than that.
const SAMPLES: u32 = 6;
/// The fillings that rank the houses when none passes all of those.
const RANKING_SAMPLES: u32 = 48;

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
    /// Where the next dog keeps an opening, or else has the best chances of one.
    pub safe: Bitboard,
    /// Where it lets the Defender take the last one away.
    pub risky: Bitboard,
    /// Whether it is proved, and not estimated, that the Defender can do so after each risky house.
    pub certain: bool,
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
        let mut certain = houses.len() <= SOLVED_HOUSES + 1;
        let free = entries & houses;
        let last_call = danger == Danger::NoEntry && free.len() <= 2;
        // The second dog could still mend it, but a beginner should hear at the start of the turn.
        let choices = if last_call { free } else { houses };
        certain &= !safe.meets(!choices);
        safe &= choices;
        if safe.is_empty() && !certain {
            safe = self.best_chances(choices);
        }
        // The Defender's next two dogs can take whatever entries this turn leaves.
        certain |= last_call && safe == free && (free.is_empty() || self.is_mid_turn());
        (safe != houses).then_some(OpeningWarning { danger, safe, risky: houses & !safe, certain })
    }

    /// Those of `choices` after which the most fillings have an opening; none if no house is better than another.
    fn best_chances(&self, choices: Bitboard) -> Bitboard {
        let (mut best, mut most) = (Bitboard::EMPTY, 0);
        for house in choices {
            let next = self.after(Step::Place(house));
            let openings =
                next.likely_entries().into_iter().map(|entry| next.openings_from(entry, RANKING_SAMPLES));
            // Between equals, one more way into the centre can only help.
            let chances =
                2 * openings.max().unwrap_or(0) + u32::from(House::CENTRE.neighbours().contains(house));
            if chances > most {
                (best, most) = (Bitboard::EMPTY, chances);
            }
            if chances == most {
                best |= house.bit();
            }
        }
        if best == self.placeable() { Bitboard::EMPTY } else { best }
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
        self.likely_entries().into_iter().any(|entry| self.openings_from(entry, SAMPLES) == SAMPLES)
    }

    /// The houses beside the centre that the Attacker holds, or can still be sure to get.
    fn likely_entries(&self) -> Bitboard {
        let entries = House::CENTRE.neighbours();
        let free = entries & self.empty();
        let within_grasp = self.side() == Side::Attacker || free.len() > 2;
        (entries & self.dogs(Side::Attacker)) | if within_grasp { free } else { Bitboard::EMPTY }
    }

    /// How many random fillings of the board have an opening, supposing that the Defender takes the other
    /// entries and that the Attacker keeps clear of this one's neighbours.
    fn openings_from(&self, entry: House, samples: u32) -> u32 {
        let attackers = self.dogs(Side::Attacker) | entry.bit();
        let avoided = House::CENTRE.neighbours() | entry.neighbours();
        let wanted = DOGS_PER_SIDE.saturating_sub(attackers.len());
        let mut random = Random::new(0);
        let opens = |_: &u32| {
            let mut filled = attackers | random.houses(self.placeable() & !avoided, wanted);
            filled |= random.houses(self.placeable() & !filled, DOGS_PER_SIDE - filled.len());
            Setup::new(filled, !(filled | House::CENTRE.bit()), Side::Attacker, Phase::Open)
                .validate(self.rules())
                .is_ok_and(|opening| opening.outcome().is_none())
        };
        (0..samples).filter(opens).count() as u32
    }
}
