//! The tags at the head of a record.

use super::comment::escaped;
use crate::error::{ErrorCode, Result};
use crate::rules::board::Side;
use crate::rules::options::Rules;
use crate::rules::position::Position;
use crate::rules::step::{Ending, Outcome};

/// Each can hold all that the one before can. A record is written in the first that holds it.
pub(crate) const FORMATS: [&str; 3] = ["Kharbga 1", "Kharbga 2", "Kharbga 3"];
/// The number of the format in which the result must also follow the steps.
pub(crate) const CLOSED_FORMAT: usize = 3;
pub(crate) const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "*"];

/// The tags that a game writes itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reserved {
    Format,
    RuleSet,
    Position,
    StallLimit,
    StallResult,
    Result,
    Ending,
}

impl Reserved {
    pub const ALL: [Self; 7] = [
        Self::Format,
        Self::RuleSet,
        Self::Position,
        Self::StallLimit,
        Self::StallResult,
        Self::Result,
        Self::Ending,
    ];

    pub const fn name(self) -> &'static str {
        ["Format", "Rule-Set", "Position", "StallLimit", "StallResult", "Result", "Ending"][self as usize]
    }

    /// Case is ignored, or a mistyped `position` would be kept as a remark and the game misread.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|tag| tag.name().eq_ignore_ascii_case(name))
    }
}

pub(crate) fn result_text(outcome: Option<Outcome>) -> &'static str {
    RESULTS[match outcome.map(|outcome| outcome.winner) {
        Some(Some(Side::Attacker)) => 0,
        Some(Some(Side::Defender)) => 1,
        Some(None) => 2,
        None => 3,
    }]
}

/// Refuses a player's tag that a record could not hold.
pub(crate) fn check_tag(name: &str, value: &str) -> Result<()> {
    let well_named = name.bytes().next().is_some_and(|first| first.is_ascii_alphabetic())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    if !well_named || value.bytes().any(|byte| matches!(byte, b'\n' | b'\r')) {
        return Err(ErrorCode::InvalidTag.quoting(name));
    }
    Reserved::named(name).map_or(Ok(()), |_| Err(ErrorCode::ReservedTag.quoting(name)))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Layout {
    /// A tag on each line, as in a file.
    Full,
    /// On one line, and without what a reader works out, as in a link.
    Brief,
}

pub(crate) fn header(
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

/// The length of a record without steps or the players' tags, with room for the longest result in its tags.
pub(crate) fn bare_length(start: &Position) -> usize {
    header(start, &[], Some(Outcome { winner: None, reason: Ending::Resigned }), Layout::Full, 1).len()
        + "\n".len()
}

pub(crate) fn tag_text(name: &str, value: &str) -> String {
    format!("[{name} \"{}\"]\n", escaped(value, '"'))
}
