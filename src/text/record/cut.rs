//! Telling whether a record was refused because it had been cut short, whatever the cut left behind.

use super::header::{Claim, Header};
use super::tokens::{Token, Tokens};
use crate::error::{Detail, Error};
use crate::notation::tags::{RESULTS, Reserved};

/// How every written record begins.
const OPENING: &str = "[Format";

/// Names a cut as the cause of `error`, if there is one. `start` is where the refused game begins.
pub fn blame_cut(error: Error, start: &Tokens) -> Error {
    let (mut rest, mut line) = (start.rest(), start.line);
    // Split without regard to comments and tags, since one that was cut open runs on into the next record.
    while !rest.is_empty() && error.line.is_some_and(|fault| line <= fault) {
        let next = rest.match_indices(OPENING).map(|(at, _)| at).find(|&at| at > 0);
        let (record, later) = rest.split_at(next.unwrap_or(rest.len()));
        if is_cut(record.trim_end()) {
            return error.due_to(Detail::CutShort);
        }
        (rest, line) = (later, line + Tokens::line_breaks(record));
    }
    error
}

/// Whether `record` stops inside a tag, or lacks the closing result that its format demands.
fn is_cut(record: &str) -> bool {
    let (mut tokens, mut header) = (Tokens::new(record), Header::default());
    let mut closed = false;
    while let Some(token) = tokens.next() {
        match token {
            Ok((line, Token::Word(word))) => closed |= closes(&Claim::new(line, &word), &header),
            Ok((line, token)) => drop(header.add(line, token)),
            Err(_) if !tokens.is_spent() => return false,
            Err(error) if error.detail == Some(Detail::CutShort) => return true,
            Err(_) => {}
        }
    }
    header.demands_closing() && !closed
}

/// In a game that has an ending, `*` is what a cut leaves of a sacrifice or a payment.
fn closes(word: &Claim, header: &Header) -> bool {
    RESULTS.contains(&word.text.as_str()) && (word.text != "*" || header.get(Reserved::Ending).is_none())
}
