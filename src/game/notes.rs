//! What authors add to a game: comments, marks on turns, and side lines.

use super::size::{Size, comments_length};
use super::{Game, Played};
use crate::error::{Error, ErrorCode, Result};
use crate::notation::comment::{comment_text, with_plain_line_endings};
use crate::notation::tags::bare_length;

/// Of side lines within side lines.
pub const MAX_DEPTH: usize = 20;

/// A judgement of a turn, in the order of PGN's `$1` to `$6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Good,
    Mistake,
    Brilliant,
    Blunder,
    Interesting,
    Dubious,
}

impl Mark {
    pub const ALL: [Self; 6] =
        [Self::Good, Self::Mistake, Self::Brilliant, Self::Blunder, Self::Interesting, Self::Dubious];

    pub const fn text(self) -> &'static str {
        ["!", "?", "!!", "??", "!?", "?!"][self as usize]
    }
}

fn no_such_step() -> Error {
    Error::from(ErrorCode::InvalidArgument).because("the game has fewer steps")
}

impl Game {
    /// The comments before the first step.
    pub fn preface(&self) -> &[String] {
        &self.log.preface
    }

    /// The comments after `count` steps.
    pub fn comments(&self, count: usize) -> &[String] {
        match count.checked_sub(1) {
            Some(index) => self.history().get(index).map_or(&[], |played| &played.comments),
            None => self.preface(),
        }
    }

    /// Replaces the comments after `count` steps, or with `None` removes them.
    pub fn set_comment(&mut self, count: usize, text: Option<&str>) -> Result<()> {
        if count > self.step_count {
            return Err(no_such_step());
        }
        let mut comments = Vec::from_iter(text.map(with_plain_line_endings));
        let before = self.size_round(count);
        std::mem::swap(self.comments_mut(count), &mut comments);
        self.resize(before, self.size_round(count)).inspect_err(|_| *self.comments_mut(count) = comments)
    }

    /// Comments on the last step, or on the game if there is none.
    pub(crate) fn add_comment(&mut self, comment: &str) -> Result<()> {
        self.resize(Size::text(0), Size::text(comment_text(comment).len()))?;
        self.comments_mut(self.step_count).push(comment.to_owned());
        Ok(())
    }

    fn comments_mut(&mut self, count: usize) -> &mut Vec<String> {
        let log = self.own_log();
        count.checked_sub(1).map_or(&mut log.preface, |index| &mut log.history[index].comments)
    }

    /// Of the comments after `count` steps and the step that follows, which a comment parts from its turn.
    fn size_round(&self, count: usize) -> Size {
        let previous = self.history().get(count.wrapping_sub(1));
        let next = self.history().get(count).map_or(0, |played| played.text_after(previous).len());
        Size::text(comments_length(self.comments(count)) + next)
    }

    /// The index of the first step of the turn that holds the step `index`.
    pub fn turn_start(&self, index: usize) -> Result<usize> {
        let steps = self.history().get(..=index).ok_or_else(no_such_step)?;
        Ok(steps.iter().rposition(|played| !played.before.is_mid_turn()).unwrap_or(0))
    }

    fn turn(&self, index: usize) -> Result<&Played> {
        self.turn_start(index).map(|start| &self.history()[start])
    }

    fn turn_mut(&mut self, index: usize) -> Result<&mut Played> {
        self.turn_start(index).map(|start| &mut self.own_log().history[start])
    }

    /// Marks the turn that holds the step `index`.
    pub fn set_mark(&mut self, index: usize, mark: Option<Mark>) -> Result<()> {
        self.resize(Size::of_mark(self.turn(index)?.mark), Size::of_mark(mark))?;
        self.turn_mut(index)?.mark = mark;
        Ok(())
    }

    /// A copy of a side line of the turn that holds the step `index`: a game from the position before that turn.
    pub fn side_line(&self, index: usize, number: usize) -> Result<Option<Self>> {
        Ok(self.turn(index)?.side_lines.get(number).cloned().map(|mut line| {
            line.size.bytes += bare_length(line.start_position());
            line
        }))
    }

    /// Replaces or removes a side line, or past the last adds one. Only the steps and notes of `line` are taken.
    pub fn set_side_line(&mut self, index: usize, number: usize, line: Option<&Self>) -> Result<()> {
        let mut copy = None;
        if let Some(line) = line {
            let mut branch = self.branch(index)?;
            if branch.position != *line.start_position() {
                return Err(ErrorCode::InvalidSideLine.into());
            }
            line.replay_into(&mut branch, 1)?;
            copy = Some(branch);
        }
        self.put_side_line(index, number, copy)
    }

    /// An empty line in place of the turn that holds the step `index`.
    pub(crate) fn branch(&self, index: usize) -> Result<Self> {
        let Played { before, number, .. } = *self.turn(index)?;
        Ok(Self { first_number: number, size: Size::text(0), ..Self::new(before) })
    }

    /// As [`set_side_line`](Self::set_side_line), for a line that [`branch`](Self::branch) began.
    pub(crate) fn put_side_line(&mut self, index: usize, number: usize, line: Option<Self>) -> Result<()> {
        if line.as_ref().is_some_and(|line| line.step_count == 0) {
            return Err(ErrorCode::InvalidSideLine.into());
        }
        let replaced = Size::of_line(self.turn(index)?.side_lines.get(number));
        self.resize(replaced, Size::of_line(line.as_ref()))?;
        let lines = &mut self.turn_mut(index)?.side_lines;
        match (lines.get_mut(number), line) {
            (Some(old), Some(line)) => *old = line,
            (Some(_), None) => drop(lines.remove(number)),
            (None, line) => lines.extend(line),
        }
        Ok(())
    }

    /// Plays this game's steps in `target`, with their notes. `depth` is how far `target` will lie from a main line.
    pub(super) fn replay_into(&self, target: &mut Self, depth: usize) -> Result<()> {
        if depth > MAX_DEPTH {
            return Err(ErrorCode::NestedTooDeep.into());
        }
        for index in 0..=self.step_count {
            for comment in self.comments(index) {
                target.add_comment(comment)?;
            }
            let Some(played) = self.history().get(index) else { break };
            target.play(played.step)?;
            if played.mark.is_some() {
                target.set_mark(index, played.mark)?;
            }
            for line in &played.side_lines {
                let mut branch = target.branch(index)?;
                line.replay_into(&mut branch, depth + 1)?;
                target.put_side_line(index, usize::MAX, Some(branch))?;
            }
        }
        Ok(())
    }
}
