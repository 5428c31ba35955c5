//! The tags of a record, and the game that they set up.

use std::collections::HashSet;

use super::tokens::Token;
use crate::error::{Detail, ErrorCode, Result};
use crate::game::Game;
use crate::notation::plain::{plain, read_number};
use crate::notation::rule_set::{read_rule_set, rule_set_in_tag};
use crate::notation::tags::{CLOSED_FORMAT, FORMATS, RESULTS, Reserved};
use crate::rules::options::{Rules, Setting, Stated};
use crate::rules::position::Position;

const AT_ODDS: &str = "an earlier tag names another variant or size";

/// A value in plain characters, and the line that it stood on.
pub struct Claim {
    pub line: u32,
    pub text: String,
}

impl Claim {
    pub fn new(line: u32, text: &str) -> Self {
        let text = plain(text);
        Self { line, text: if text == "½-½" { RESULTS[2].to_owned() } else { text } }
    }

    pub fn is(&self, word: &str) -> bool {
        self.text.eq_ignore_ascii_case(word)
    }

    pub fn refuse(&self, code: ErrorCode) -> Result<()> {
        Err(code.quoting(&self.text).on_line(self.line))
    }

    pub fn refuse_as_cut(&self) -> Result<()> {
        self.refuse(ErrorCode::ResultMismatch).map_err(|error| error.due_to(Detail::CutShort))
    }
}

/// What comes before the first step.
#[derive(Default)]
pub struct Header {
    reserved: [Option<Claim>; Reserved::ALL.len()],
    /// The players' tags and comments.
    notes: Vec<(u32, Token)>,
    names: HashSet<String>,
}

impl Header {
    pub fn get(&self, tag: Reserved) -> Option<&Claim> {
        self.reserved[tag as usize].as_ref()
    }

    pub fn has_tags(&self) -> bool {
        !self.names.is_empty()
    }

    /// Whether the result must follow the steps.
    pub fn demands_closing(&self) -> bool {
        self.get(Reserved::Format).is_some_and(|format| format.is(FORMATS[CLOSED_FORMAT - 1]))
    }

    pub fn add(&mut self, line: u32, token: Token) -> Result<()> {
        if let Token::Tag { name, value } = &token {
            let reserved = Reserved::named(name);
            if !self.names.insert(reserved.map_or(name.as_str(), |tag| tag.name()).to_owned()) {
                return Err(ErrorCode::DuplicateTag.quoting(name).on_line(line));
            }
            if let Some(tag) = reserved {
                let claim = self.reserved[tag as usize].insert(Claim::new(line, value));
                // At once, since a later format may go on in ways that this reader takes for mistakes.
                let foreign = tag == Reserved::Format && !FORMATS.iter().any(|format| claim.is(format));
                return if foreign { claim.refuse(ErrorCode::UnsupportedFormat) } else { Ok(()) };
            }
        }
        self.notes.push((line, token));
        Ok(())
    }

    /// Lays over `stated` the rule set that `Variant` and `Size` name, if the record has none of its own.
    /// Those tags are then dropped, since the game writes its rule set itself.
    pub fn take_typed_rule_set(&mut self, stated: Stated) -> Result<Stated> {
        if self.get(Reserved::Format).or(self.get(Reserved::RuleSet)).is_some() {
            return Ok(stated);
        }
        let mut own = Stated::default();
        for (line, token) in std::mem::take(&mut self.notes) {
            if let Token::Tag { name, value } = &token
                && let Some(named) = rule_set_in_tag(name, value)
            {
                let at_odds = || ErrorCode::InvalidOption.quoting(value).because(AT_ODDS).on_line(line);
                own = own.joined(named).ok_or_else(at_odds)?;
            } else {
                self.notes.push((line, token));
            }
        }
        Ok(stated.overruled_by(own))
    }

    /// Passes a reserved tag's value to `read`, if the record has that tag.
    fn read(&self, tag: Reserved, read: impl FnOnce(&str) -> Result<()>) -> Result<()> {
        self.get(tag).map_or(Ok(()), |claim| read(&claim.text).map_err(|error| error.on_line(claim.line)))
    }

    /// The record's own options, laid over those that stand in for missing tags.
    fn options(&self, mut stated: Stated) -> Result<Stated> {
        // A record that names its format was written whole, so there the lack of a tag is a statement.
        if self.get(Reserved::Format).is_some() {
            stated = stated.with_rule_set(Stated::default());
            stated.set(Setting::Size, Rules::default().value(Setting::Size))?;
        }
        self.read(Reserved::RuleSet, |text| {
            read_rule_set(text).map(|own| stated = stated.with_rule_set(own))
        })?;
        self.read(Reserved::StallLimit, |text| {
            stated.set_stall_limit(read_number(text).unwrap_or(u32::MAX))
        })?;
        self.read(Reserved::StallResult, |text| {
            stated.set(Setting::StallResult, &text.to_ascii_lowercase())
        })?;
        Ok(stated)
    }

    pub fn new_game(&self, position: Option<&str>, stated: Stated) -> Result<Game> {
        let stated = self.options(stated)?;
        let mut start = Position::start(stated.rules());
        let mut set_up = |text: &str| Position::parse_or(text, stated, None).map(|read| start = read);
        match position.filter(|_| self.get(Reserved::Position).is_none()) {
            Some(text) => set_up(text)?,
            None => self.read(Reserved::Position, set_up)?,
        }
        let mut game = Game::new(start);
        for (line, note) in &self.notes {
            match note {
                Token::Tag { name, value } => game.add_tag(name, value),
                Token::Comment(text) | Token::Word(text) => game.add_comment(text),
            }
            .map_err(|error| error.on_line(*line))?;
        }
        Ok(game)
    }
}
