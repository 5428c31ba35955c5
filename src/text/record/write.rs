//! Writing the canonical record, in pieces that a game can also measure as it grows.

use super::{FORMATS, Reserved, result_text};
use crate::decimal::Decimal;
use crate::game::{Game, Mark, Played};
use crate::rules::options::Rules;
use crate::rules::position::Position;
use crate::rules::step::{Ending, Outcome};

/// A line is broken at the first turn that starts past this column.
const LINE_WIDTH: usize = 72;

struct Page {
    text: String,
    column: usize,
}

impl Page {
    #[inline(never)]
    fn append(&mut self, piece: &str) {
        match piece.strip_prefix(' ') {
            Some(rest) if self.text.ends_with('(') => self.text.push_str(rest),
            Some(rest) if self.column >= LINE_WIDTH => {
                self.text.push('\n');
                self.text.push_str(rest);
                self.column = 0;
            }
            _ => self.text.push_str(piece),
        }
        self.column += piece.len();
    }

    fn comments(&mut self, comments: &[String]) {
        comments.iter().for_each(|comment| self.append(&comment_text(comment)));
    }

    /// `previous` is the step before the line's first.
    fn line<'a>(&mut self, line: &'a Game, mut previous: Option<&'a Played>) {
        self.comments(line.preface());
        for turn in line.history().chunk_by(|_, next| next.before.is_mid_turn()) {
            let ([first, ..], before_turn) = (turn, previous) else { continue };
            for (index, played) in turn.iter().enumerate() {
                self.append(&step_text(previous, played));
                self.append(first.mark.filter(|_| index + 1 == turn.len()).map_or("", Mark::text));
                self.comments(&played.comments);
                previous = Some(played);
            }
            for side_line in &first.side_lines {
                self.append(" (");
                self.line(side_line, before_turn);
                self.append(")");
            }
        }
    }
}

impl Game {
    /// The game as the text of a `.kharbga` file. Records that are joined make a file of several games.
    pub fn record(&self) -> String {
        // The first piece's space becomes the blank line under the tags.
        let mut page = Page { text: self.header(Layout::Full), column: LINE_WIDTH };
        page.line(self, None);
        if !self.history().is_empty() || !self.preface().is_empty() {
            page.text.push('\n');
        }
        page.text
    }

    /// The number in the record's `Format` tag.
    pub fn record_format(&self) -> usize {
        let counted = self.outcome().is_some_and(|outcome| outcome.reason == Ending::Counted);
        let annotated =
            self.history().iter().any(|played| played.mark.is_some() || !played.side_lines.is_empty());
        if counted || annotated || !self.position().rules().is_default_rule_set() { 2 } else { 1 }
    }

    fn header(&self, layout: Layout) -> String {
        header(self.start_position(), self.tags(), self.outcome(), layout, self.record_format())
    }

    /// The record's tags on one line, without what [`from_parts`](Self::from_parts) works out for itself.
    pub fn brief_tags(&self) -> String {
        self.header(Layout::Brief)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    Full,
    Brief,
}

fn header(
    start: &Position,
    tags: &[(String, String)],
    outcome: Option<Outcome>,
    layout: Layout,
    format: usize,
) -> String {
    let (rules, usual, full) = (start.rules(), Rules::default(), layout == Layout::Full);
    let mut text = String::new();
    let mut add = |name: &str, value: &str| {
        text.push_str(&tag_text(name, value));
        if !full {
            text.pop();
        }
    };
    if full {
        add(Reserved::Format.name(), FORMATS[format - 1]);
    }
    tags.iter().for_each(|(name, value)| add(name, value));
    if !rules.is_default_rule_set() {
        add(Reserved::RuleSet.name(), &rules.rule_set());
    }
    if *start != Position::start(rules) {
        add(Reserved::Position.name(), &start.to_string());
    }
    if !rules.has_usual_stall_limit() {
        add(Reserved::StallLimit.name(), &Decimal(rules.stall_limit()).to_string());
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
    header(start, &[], Some(Outcome { winner: None, reason: Ending::Resigned }), Layout::Full, 1).len()
        + "\n".len()
}

pub(crate) fn tag_text(name: &str, value: &str) -> String {
    format!("[{name} \"{}\"]\n", escaped(value, '"'))
}

pub(crate) fn comment_text(comment: &str) -> String {
    format!(" {{{}}}", escaped(comment, '}'))
}

#[inline(never)]
pub(crate) fn comments_text(comments: &[String]) -> String {
    let mut text = String::new();
    comments.iter().for_each(|comment| text.push_str(&comment_text(comment)));
    text
}

/// What one step adds to the record: its number, its space or join, and its text.
pub(crate) fn step_text(previous: Option<&Played>, played: &Played) -> String {
    let joinable = previous.is_some_and(|previous| previous.comments.is_empty());
    played.before.continuation(played.step).filter(|_| joinable).unwrap_or_else(|| {
        let notation = played.before.notation(played.step);
        let numbered = previous.is_none_or(|previous| previous.number != played.number);
        if numbered { format!(" {}. {notation}", Decimal(played.number)) } else { format!(" {notation}") }
    })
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
