//! How much of a record's limits a game takes up, so that it never grows past what can be read back.

use super::{Game, Mark, Played};
use crate::error::{ErrorCode, Result};
use crate::notation::comment::comment_text;
use crate::notation::tags::RESULTS;

/// The length of a draw after the steps.
pub(crate) const CLOSING_DRAW: usize = " ".len() + RESULTS[2].len();

/// The longest record, in bytes of UTF-8. A draw that closes it is not counted.
pub const MAX_BYTES: usize = 1_000_000;
/// Those of side lines included.
pub const MAX_STEPS: usize = 20_000;

pub(crate) fn check_length(bytes: usize) -> Result<()> {
    if bytes > MAX_BYTES { Err(ErrorCode::TextTooLong.into()) } else { Ok(()) }
}

/// A full game of an earlier format has no room for its draw after the steps, and must still be written back.
pub(crate) fn check_record_length(text: &str) -> Result<()> {
    let closing = if text.trim_ascii_end().ends_with(RESULTS[2]) { CLOSING_DRAW } else { 0 };
    check_length(text.len().saturating_sub(closing))
}

pub(super) fn comments_length(comments: &[String]) -> usize {
    comments.iter().map(|comment| comment_text(comment).len()).sum()
}

/// Side lines count too.
#[derive(Clone, Copy, Debug)]
pub(super) struct Size {
    /// The length that the record will have once the game ends, at most, but for a closing draw.
    pub bytes: usize,
    pub steps: usize,
}

impl Size {
    pub const fn text(bytes: usize) -> Self {
        Self { bytes, steps: 0 }
    }

    pub fn of_mark(mark: Option<Mark>) -> Self {
        Self::text(mark.map_or(0, |mark| mark.text().len()))
    }

    pub fn of_line(line: Option<&Game>) -> Self {
        line.map_or(Self::text(0), |line| Self { bytes: line.size.bytes + "()".len(), ..line.size })
    }

    /// Of a step with all its notes.
    pub fn of_step(previous: Option<&Played>, played: &Played) -> Self {
        let text = played.text_after(previous).len() + comments_length(&played.comments);
        let mut size = Self { bytes: text + Self::of_mark(played.mark).bytes, steps: 1 };
        for line in &played.side_lines {
            size = size.changed(Self::text(0), Self::of_line(Some(line)));
        }
        size
    }

    pub const fn changed(self, removed: Self, added: Self) -> Self {
        Self {
            bytes: self.bytes - removed.bytes + added.bytes,
            steps: self.steps - removed.steps + added.steps,
        }
    }
}

impl Game {
    /// Refuses a change that would make the record too long to read back.
    pub(super) fn resize(&mut self, removed: Size, added: Size) -> Result<()> {
        // Steps that were taken back give up their room first.
        self.own_log();
        let size = self.size.changed(removed, added);
        if size.steps > MAX_STEPS {
            return Err(ErrorCode::TooManySteps.into());
        }
        check_length(size.bytes)?;
        self.size = size;
        Ok(())
    }
}
