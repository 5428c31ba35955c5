//! How a game ends on the board, and how near it is to the house rules' limits.

use super::Position;
use crate::rules::board::Side;
use crate::rules::options::{BLOCKADE_LIMIT, COUNTING_FROM, StallResult};
use crate::rules::step::{Ending, Outcome, Phase};

impl Position {
    /// How the game has ended on the board, if it has.
    #[inline(always)]
    pub fn outcome(&self) -> Option<Outcome> {
        if self.phase == Phase::Place {
            return None;
        }
        let fallen = self.dogs(Side::Attacker).is_empty();
        if fallen || self.dogs(Side::Defender).is_empty() {
            return Some(Outcome::won(
                if fallen { Side::Defender } else { Side::Attacker },
                Ending::Captured,
            ));
        }
        // A side that would only miss its turn is never the one to act.
        if !self.has_step() {
            return Some(Outcome::won(!self.side, Ending::Blocked));
        }
        // No limit is lower than the blockade's, which spares the search this test at most nodes.
        if self.quiet < BLOCKADE_LIMIT || self.turns_left() != Some(0) {
            return None;
        }
        Some(if self.risks_unopened() {
            Outcome::won(!self.side, Ending::Unopened)
        } else {
            Outcome { winner: self.stall_winner(), reason: Ending::Stalled }
        })
    }

    /// Whether the blockade's limit is running. It spares a side that is about to be made to open.
    pub(crate) fn risks_unopened(&self) -> bool {
        self.is_blockade() && !self.must_reopen()
    }

    /// The quiet turns until a house rule ends the game: the blockade's if it applies, or else the stall's.
    pub fn turns_left(&self) -> Option<u32> {
        let limit = if self.risks_unopened() { BLOCKADE_LIMIT } else { self.rules.stall_limit() };
        (limit != 0).then(|| limit.saturating_sub(self.quiet))
    }

    /// Who would win if the game stalled now.
    pub fn stall_winner(&self) -> Option<Side> {
        let counted = self.rules.stall_result() == StallResult::Count;
        let lead = self.lead(Side::Attacker);
        (counted && lead != 0).then_some(if lead > 0 { Side::Attacker } else { Side::Defender })
    }

    /// Whether the players may count the dogs now. Only between two turns in `Move` is the quiet count above 0.
    pub(crate) fn allows_count(&self) -> bool {
        self.quiet >= COUNTING_FROM && !self.is_blockade() && self.rules.stall_result() == StallResult::Count
    }
}
