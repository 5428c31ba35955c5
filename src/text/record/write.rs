//! Writing the canonical record.

use crate::game::{Game, Mark, Played};
use crate::notation::comment::comment_text;
use crate::notation::tags::{CLOSED_FORMAT, Layout, header, result_text};
use crate::rules::step::Ending;

/// A line is broken at the first turn that starts past this column.
const LINE_WIDTH: usize = 72;

struct Page {
    text: String,
    column: usize,
}

impl Page {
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
                self.append(&played.text_after(previous));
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
        self.record_in(self.record_format())
    }

    /// The record as a link holds it. A link's checksum shows a cut, so it needs no closing result.
    pub fn link_record(&self) -> String {
        self.record_in(self.link_format())
    }

    fn record_in(&self, format: usize) -> String {
        // The first piece's space becomes the blank line under the tags.
        let mut page = Page { text: self.header(Layout::Full, format), column: LINE_WIDTH };
        page.line(self, None);
        if format == CLOSED_FORMAT {
            page.append(&format!(" {}", result_text(self.outcome())));
        }
        if !page.text.ends_with('\n') {
            page.text.push('\n');
        }
        page.text
    }

    /// The number in the record's `Format` tag.
    pub fn record_format(&self) -> usize {
        if self.declared().is_some() { CLOSED_FORMAT } else { self.link_format() }
    }

    /// The version of the game's link, and the format of its [`link_record`](Self::link_record).
    pub fn link_format(&self) -> usize {
        let counted = self.outcome().is_some_and(|outcome| outcome.reason == Ending::Counted);
        let annotated =
            self.history().iter().any(|played| played.mark.is_some() || !played.side_lines.is_empty());
        if counted || annotated || !self.position().rules().is_default_rule_set() { 2 } else { 1 }
    }

    pub(in crate::text) fn header(&self, layout: Layout, format: usize) -> String {
        header(self.start_position(), self.tags(), self.outcome(), layout, format)
    }
}
