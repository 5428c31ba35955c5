//! The steps of a record, with their comments, marks and side lines.

use crate::error::{ErrorCode, Result};
use crate::game::{Game, MAX_DEPTH, Mark};
use crate::notation::plain::read_number;
use crate::notation::step::read_steps;
use crate::rules::options::Chains;
use crate::rules::position::Position;
use crate::rules::step::Step;

/// A game as it is being read.
pub struct Body {
    /// The line that the next step belongs to.
    pub line: Game,
    /// The lines that it branches from, the main line first, each with the line of text where it was left.
    outer: Vec<(Game, u32)>,
}

impl Body {
    pub const fn new(game: Game) -> Self {
        Self { line: game, outer: Vec::new() }
    }

    pub const fn in_side_line(&self) -> bool {
        !self.outer.is_empty()
    }

    /// Takes one plain word that is not a result.
    pub fn take(&mut self, word: &str, text_line: u32) -> Result<()> {
        match word.as_bytes() {
            b"(" if self.outer.len() == MAX_DEPTH => Err(ErrorCode::NestedTooDeep.into()),
            b"(" => {
                let branch = self.line.branch(self.last_step(ErrorCode::InvalidSideLine)?)?;
                self.outer.push((std::mem::replace(&mut self.line, branch), text_line));
                Ok(())
            }
            b")" => {
                let (outer, _) = self.outer.pop().ok_or(ErrorCode::InvalidSideLine)?;
                let branch = std::mem::replace(&mut self.line, outer);
                self.line.put_side_line(self.last_step(ErrorCode::InvalidSideLine)?, usize::MAX, Some(branch))
            }
            [b'!' | b'?' | b'$', ..] => {
                self.line.set_mark(self.last_step(ErrorCode::InvalidMark)?, Some(read_mark(word)?))
            }
            _ => self.play(word),
        }
    }

    pub fn finish(self) -> Result<Game> {
        match self.outer.last() {
            Some(&(_, text_line)) => Err(ErrorCode::UnclosedSideLine.quoting("(").on_line(text_line)),
            None => Ok(self.line),
        }
    }

    fn last_step(&self, otherwise: ErrorCode) -> Result<usize> {
        self.line.history().len().checked_sub(1).ok_or_else(|| otherwise.into())
    }

    fn play(&mut self, word: &str) -> Result<()> {
        let game = &mut self.line;
        for (index, step) in word_steps(word).ok_or(ErrorCode::InvalidStep)?.into_iter().enumerate() {
            if index > 0 && !game.position().is_mid_turn() {
                return Err(ErrorCode::TurnOverrun.into());
            }
            if index == 0 && implies_stop(game.position(), step) {
                game.play(Step::Stop)?;
            }
            game.play(step)?;
        }
        Ok(())
    }
}

pub(crate) fn read_mark(word: &str) -> Result<Mark> {
    let number = word.strip_prefix('$').and_then(read_number);
    let found = Mark::ALL.iter().find(|&&mark| mark.text() == word || number == Some(mark as u32 + 1));
    found.copied().ok_or_else(|| ErrorCode::InvalidMark.quoting(word))
}

/// Whether `step` shows that a chain was stopped without the word: it is not the chain's next capture.
fn implies_stop(position: &Position, step: Step) -> bool {
    let Some(dog) = position.chain() else { return false };
    let continues =
        matches!(step, Step::Move { from, .. } if from == dog) && !position.captures(step).is_empty();
    position.rules().chains() == Chains::Optional && step != Step::Stop && !continues
}

/// The steps in one plain word; none in a turn number or the dots that follow one.
pub fn word_steps(word: &str) -> Option<Vec<Step>> {
    match word.as_bytes() {
        [number @ .., b'.'] if number.iter().all(u8::is_ascii_digit) => Some(Vec::new()),
        _ => read_steps(word),
    }
}
