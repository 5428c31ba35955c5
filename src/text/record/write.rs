//! Writing the canonical record, in pieces that a game can also measure as it grows.

use super::{FORMAT, Reserved, result_text};
use crate::game::{Game, Played};
use crate::rules::options::Rules;
use crate::rules::position::Position;
use crate::rules::step::{Ending, Outcome};

/// A line is broken at the first turn that starts past this column.
const LINE_WIDTH: usize = 72;

impl Game {
    /// The game as the text of a `.kharbga` file.
    pub fn record(&self) -> String {
        let mut text = header(self.start_position(), self.tags(), self.outcome());
        // The first piece's space becomes the blank line under the tags.
        let mut column = LINE_WIDTH;
        let mut append = |piece: String| {
            match piece.strip_prefix(' ') {
                Some(rest) if column >= LINE_WIDTH => {
                    text.push('\n');
                    text.push_str(rest);
                    column = 0;
                }
                _ => text.push_str(&piece),
            }
            column += piece.len();
        };
        self.preface().iter().for_each(|comment| append(comment_text(comment)));
        let mut previous = None;
        for played in self.history() {
            append(step_text(previous, played));
            previous = Some(played);
        }
        if previous.is_some() || !self.preface().is_empty() {
            text.push('\n');
        }
        text
    }
}

fn header(start: &Position, tags: &[(String, String)], outcome: Option<Outcome>) -> String {
    let (rules, usual) = (start.rules(), Rules::default());
    let mut text = tag_text(Reserved::Format.name(), FORMAT);
    text.extend(tags.iter().map(|(name, value)| tag_text(name, value)));
    let mut add = |tag: Reserved, value: &str| text.push_str(&tag_text(tag.name(), value));
    if *start != Position::start(rules) {
        add(Reserved::Position, &start.to_string());
    }
    if rules.stall_limit() != usual.stall_limit() {
        add(Reserved::StallLimit, &rules.stall_limit().to_string());
    }
    if rules.stall_result() != usual.stall_result() {
        add(Reserved::StallResult, rules.stall_result().name());
    }
    add(Reserved::Result, result_text(outcome));
    if let Some(outcome) = outcome {
        add(Reserved::Ending, outcome.reason.name());
    }
    text
}

/// The length of a record without steps or the players' tags, with room for the longest result.
pub(crate) fn bare_length(start: &Position) -> usize {
    header(start, &[], Some(Outcome { winner: None, reason: Ending::Resigned })).len() + "\n".len()
}

pub(crate) fn tag_text(name: &str, value: &str) -> String {
    format!("[{name} \"{}\"]\n", escaped(value, '"'))
}

pub(crate) fn comment_text(comment: &str) -> String {
    format!(" {{{}}}", escaped(comment, '}'))
}

/// What one step adds to the record: its number, its space or join, its text and its comments.
pub(crate) fn step_text(previous: Option<&Played>, played: &Played) -> String {
    let joinable = previous.is_some_and(|previous| previous.comments.is_empty());
    let mut text = played.before.continuation(played.step).filter(|_| joinable).unwrap_or_else(|| {
        let notation = played.before.notation(played.step);
        let numbered = previous.is_none_or(|previous| previous.number != played.number);
        if numbered { format!(" {}. {notation}", played.number) } else { format!(" {notation}") }
    });
    text.extend(played.comments.iter().map(|comment| comment_text(comment)));
    text
}

fn escaped(text: &str, closer: char) -> String {
    let mut out = String::new();
    for c in text.chars() {
        if c == closer || c == '\\' {
            out.push('\\');
        }
        out.push(c);
    }
    out
}
