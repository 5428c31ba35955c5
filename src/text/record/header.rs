//! The tags of a record, and the game that they set up.

use super::names::Names;
use super::tokens::Token;
use super::{FORMATS, RESULTS, Reserved};
use crate::error::{ErrorCode, Result};
use crate::game::Game;
use crate::rules::options::{Rules, Setting, Stated};
use crate::rules::position::Position;
use crate::text::notation::{plain, read_number, same_word};
use crate::text::rule_set::read_rule_set;

/// A value in plain characters, and the line that it stood on.
pub struct Claim {
    pub line: u32,
    pub text: String,
}

impl Claim {
    #[inline(never)]
    pub fn new(line: u32, text: &str) -> Self {
        let text = plain(text);
        Self { line, text: if text == "½-½" { RESULTS[2].to_owned() } else { text } }
    }

    #[inline(never)]
    pub fn refuse(&self, code: ErrorCode) -> Result<()> {
        Err(code.quoting(&self.text).on_line(self.line))
    }
}

/// What comes before the first step.
#[derive(Default)]
pub struct Header {
    reserved: [Option<Claim>; Reserved::ALL.len()],
    /// The players' tags and comments.
    notes: Vec<(u32, Token)>,
    names: Names,
}

impl Header {
    pub fn get(&self, tag: Reserved) -> Option<&Claim> {
        self.reserved[tag as usize].as_ref()
    }

    pub const fn has_tags(&self) -> bool {
        !self.names.is_empty()
    }

    pub fn add(&mut self, line: u32, token: Token) -> Result<()> {
        if let Token::Tag { name, value } = &token {
            let reserved = Reserved::named(name);
            if !self.names.insert(reserved.map_or(name.as_str(), |tag| tag.name())) {
                return Err(ErrorCode::DuplicateTag.quoting(name).on_line(line));
            }
            if let Some(tag) = reserved {
                let claim = self.reserved[tag as usize].insert(Claim::new(line, value));
                // At once, since a later format may go on in ways that this reader takes for mistakes.
                let foreign =
                    tag == Reserved::Format && !FORMATS.iter().any(|format| same_word(&claim.text, format));
                return if foreign { claim.refuse(ErrorCode::UnsupportedFormat) } else { Ok(()) };
            }
        }
        self.notes.push((line, token));
        Ok(())
    }

    /// Passes a reserved tag's value to `read`, if the record has that tag.
    #[inline(never)]
    fn read(&self, tag: Reserved, read: &mut dyn FnMut(&str) -> Result<()>) -> Result<()> {
        self.get(tag).map_or(Ok(()), |claim| read(&claim.text).map_err(|error| error.on_line(claim.line)))
    }

    /// The record's own options, laid over those that stand in for missing tags.
    fn options(&self, mut stated: Stated) -> Result<Stated> {
        // A record that names its format was written whole, so there the lack of a tag is a statement.
        if self.get(Reserved::Format).is_some() {
            stated = stated.with_rule_set(Stated::default());
            stated.set(Setting::Size, Rules::default().value(Setting::Size))?;
        }
        self.read(Reserved::RuleSet, &mut |text| {
            read_rule_set(text).map(|own| stated = stated.with_rule_set(own))
        })?;
        self.read(Reserved::StallLimit, &mut |text| {
            stated.set_stall_limit(read_number(text).unwrap_or(u32::MAX))
        })?;
        self.read(Reserved::StallResult, &mut |text| {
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
            None => self.read(Reserved::Position, &mut set_up)?,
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
