//! Learns what each context says of each choice, and how far to trust it.

pub const CONTEXTS: usize = 7;
const SLOT_BITS: u32 = 22;
const SLOTS: usize = 1 << SLOT_BITS;
/// Log odds are in 256ths, and offset by half of this.
const ODDS: usize = 4096;
const FIRST_TRUST: i32 = 16_500;
/// Each choice is in two situations, a broad one and a narrow one, whose trusts add up.
const SITUATIONS: usize = 2048;

pub struct Mixer {
    /// For a context and a branch: 12 signed bits of leaning towards `true`, and 4 that count its uses.
    slots: [i16; SLOTS],
    /// Out of 65,536, less `FIRST_TRUST`.
    trust: [[i32; CONTEXTS]; SITUATIONS],
    chance_of_odds: [u16; ODDS],
    odds_of_leaning: [i16; 4096],
    /// Out of 1024, by the number of uses.
    rates: [i32; 16],
}

impl Mixer {
    pub const EMPTY: Self = Self {
        slots: [0; SLOTS],
        trust: [[0; CONTEXTS]; SITUATIONS],
        chance_of_odds: [0; ODDS],
        odds_of_leaning: [0; 4096],
        rates: [0; 16],
    };

    /// Fills the tables, with only the arithmetic that every machine rounds alike.
    pub fn prepare(&mut self) {
        // e to the 8th, falling by a 256th power of e.
        let (mut against, mut filled) = (2981.0_f32, 0);
        for odds in 0..ODDS {
            let chance = (65_535.0 / (1.0 + against)) as u16;
            against *= 0.996_101;
            self.chance_of_odds[odds] = chance;
            self.rates[odds % 16] = (1024.0 / ((odds % 16) as f32 + 1.25)) as i32;
            while filled <= usize::from(chance.saturating_add(24) >> 4) {
                self.odds_of_leaning[(filled + 2048) % 4096] = odds as i16 - 2048;
                filled += 1;
            }
        }
    }

    /// Gives `choose` the chance of `true`, and learns from its answer. A slot follows its last `memory` uses or so.
    #[inline(always)]
    pub fn decide(
        &mut self,
        contexts: [u32; CONTEXTS],
        branch: u8,
        situations: [usize; 2],
        memory: i32,
        choose: impl FnOnce(u16) -> bool,
    ) -> bool {
        let places = contexts.map(|context| (context >> (32 - SLOT_BITS)) as usize + usize::from(branch));
        let slots = places.map(|place| i32::from(self.slots[place % SLOTS]));
        let opinions = slots.map(|slot| i32::from(self.odds_of_leaning[(slot >> 4) as usize % 4096]));
        let [broad, narrow] = situations.map(|situation| situation % SITUATIONS);
        let mut odds = ODDS as i32 / 2;
        for (index, opinion) in opinions.iter().enumerate() {
            odds += opinion.wrapping_mul(self.trust[broad][index] + self.trust[narrow][index] + FIRST_TRUST)
                >> 16;
        }
        let chance = self.chance_of_odds[odds.clamp(0, ODDS as i32 - 1) as usize];
        let choice = choose(chance);
        let error = ((i32::from(choice) << 16) - i32::from(chance)) >> 1;
        // Little is learned from a choice that was all but certain, and many are.
        if error.abs() < 420 {
            return choice;
        }
        let goal = i32::from(choice) * 4094 - 2047;
        for index in 0..CONTEXTS {
            let lesson = (opinions[index] * error + 32_768) >> 16;
            self.trust[broad][index] += lesson;
            self.trust[narrow][index] += lesson;
            let (slot, uses) = (slots[index], slots[index] & 15);
            let shift = ((goal - (slot >> 4)) * self.rates[uses as usize] + 512) >> 10;
            self.slots[places[index] % SLOTS] = (slot + (shift << 4) + i32::from(uses < memory)) as i16;
        }
        choice
    }
}
