//! Writing the canonical record, in pieces that a game can also measure as it grows.

use super::{FORMATS, Reserved, result_text};
use crate::game::{Game, Played};
use crate::rules::options::Rules;
use crate::rules::position::Position;
use crate::rules::step::{Ending, Outcome};

/// A line is broken at the first turn that starts past this column.
const LINE_WIDTH: usize = 72;

impl Game {
    /// The game as the text of a `.kharbga` file.
    pub fn record(&self) -> String {
        let mut text = header(self.start_position(), self.tags(), self.outcome(), Layout::Full);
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

    /// The number in the record's `Format` tag.
    pub fn record_format(&self) -> usize {
        format_of(self.position().rules(), self.outcome())
    }

    /// The record's tags on one line, without what [`from_parts`](Self::from_parts) works out for itself.
    pub fn brief_tags(&self) -> String {
        header(self.start_position(), self.tags(), self.outcome(), Layout::Brief)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    Full,
    Brief,
}

fn format_of(rules: Rules, outcome: Option<Outcome>) -> usize {
    let counted = outcome.is_some_and(|outcome| outcome.reason == Ending::Counted);
    if counted || !rules.is_default_rule_set() { 2 } else { 1 }
}

fn header(start: &Position, tags: &[(String, String)], outcome: Option<Outcome>, layout: Layout) -> String {
    let (rules, usual, full) = (start.rules(), Rules::default(), layout == Layout::Full);
    let mut text = String::new();
    let mut add = |name: &str, value: &str| {
        text.push_str(&tag_text(name, value));
        if !full {
            text.pop();
        }
    };
    if full {
        add(Reserved::Format.name(), FORMATS[format_of(rules, outcome) - 1]);
    }
    tags.iter().for_each(|(name, value)| add(name, value));
    if !rules.is_default_rule_set() {
        add(Reserved::RuleSet.name(), &rules.rule_set());
    }
    if *start != Position::start(rules) {
        add(Reserved::Position.name(), &start.to_string());
    }
    if !rules.has_usual_stall_limit() {
        add(Reserved::StallLimit.name(), &rules.stall_limit().to_string());
    }
    if rules.stall_result() != usual.stall_result() {
        add(Reserved::StallResult.name(), rules.stall_result().name());
    }
    if full || outcome.is_some() {
        add(Reserved::Result.name(), result_text(outcome));
    }
    // By its result alone, a count would be read as a resignation or an agreed draw.
    if let Some(outcome) = outcome.filter(|outcome| full || outcome.reason == Ending::Counted) {
        add(Reserved::Ending.name(), outcome.reason.name());
    }
    text
}

/// The length of a record without steps or the players' tags, with room for the longest result.
pub(crate) fn bare_length(start: &Position) -> usize {
    header(start, &[], Some(Outcome { winner: None, reason: Ending::Resigned }), Layout::Full).len()
        + "\n".len()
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
