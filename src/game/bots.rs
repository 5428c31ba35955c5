//! What a program that plays needs beyond single steps: whole turns, and random games.

use super::Game;
use crate::error::{ErrorCode, Result};
use crate::notation::plain::plain;
use crate::notation::step::read_steps;
use crate::random::Random;
use crate::rules::options::LONGEST_STALL;
use crate::rules::position::Position;
use crate::rules::step::{Ending, Outcome, Step};

impl Game {
    /// Plays the rest of the current turn from its text, or refuses all of it. A chain that may be stopped, is.
    ///
    /// ```
    /// let mut game = kharbga::Game::default();
    /// assert!(game.play_turn("c4,c4").is_err());
    /// game.play_turn("c4,e4")?;
    /// assert_eq!(game.history().len(), 2);
    /// # Ok::<(), kharbga::Error>(())
    /// ```
    pub fn play_turn(&mut self, text: &str) -> Result<()> {
        self.check_unfinished()?;
        let mut steps = read_steps(&plain(text)).ok_or_else(|| ErrorCode::InvalidStep.quoting(text))?;
        // Tried on the position first, since a step played on the game would drop the notes that an undo left.
        let mut position = self.position;
        for (index, &step) in steps.iter().enumerate() {
            if index > 0 && !position.is_mid_turn() {
                return Err(ErrorCode::TurnOverrun.quoting(text));
            }
            position = position.play(step)?;
        }
        if position.can_stop() {
            steps.push(Step::Stop);
        } else if position.is_mid_turn() {
            return Err(position
                .chain()
                .map_or(ErrorCode::TurnUnfinished.into(), |dog| ErrorCode::ChainUnfinished.at(dog)));
        }
        let count = self.step_count;
        for step in steps {
            // Only the limits of a record can refuse it now.
            self.play(step).inspect_err(|_| while self.step_count > count && self.undo() {})?;
        }
        Ok(())
    }

    /// Every sequence of steps that finishes the current turn: both orders of a pair, and each route of a chain.
    pub fn legal_turns(&self) -> Vec<Vec<Step>> {
        let mut turns = Vec::new();
        if self.declared.is_none() {
            finish_turn(&self.position, &mut Vec::new(), &mut turns);
        }
        turns
    }

    /// How the game ends if each step from here is chosen at random. Rules with no stall limit get the largest,
    /// or it might never end.
    pub fn playout(&self, seed: u64) -> Outcome {
        let (mut position, mut random) = (self.position, Random::new(seed));
        let mut steps = self.legal_steps();
        while let Some(step) = random.choose(&steps).filter(|_| position.quiet() < LONGEST_STALL) {
            position = position.after(step);
            steps = position.legal_steps();
        }
        let stalled = Outcome { winner: position.stall_winner(), reason: Ending::Stalled };
        self.declared.or(position.outcome()).unwrap_or(stalled)
    }
}

fn finish_turn(position: &Position, begun: &mut Vec<Step>, turns: &mut Vec<Vec<Step>>) {
    for step in position.legal_steps() {
        let next = position.after(step);
        begun.push(step);
        if next.is_mid_turn() {
            finish_turn(&next, begun, turns);
        } else {
            turns.push(begun.clone());
        }
        begun.pop();
    }
}
