//! Reading a record by playing it: every step is checked, and none is skipped.

use super::names::Names;
use super::tokens::{Token, Tokens};
use super::{FORMATS, RESULTS, Reserved, check_length, result_text};
use crate::error::{ErrorCode, Result};
use crate::game::Game;
use crate::rules::board::Side;
use crate::rules::options::{Chains, Rules, Setting, Stated};
use crate::rules::position::Position;
use crate::rules::step::{Ending, Step};
use crate::text::notation::{plain, read_number, read_steps, same_word};
use crate::text::rule_set::read_rule_set;

/// What stands in for the tags that a record lacks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Defaults<'a> {
    pub position: Option<&'a str>,
    pub rules: Rules,
}

/// A value in plain characters, and the line that it stood on.
struct Claim {
    line: u32,
    text: String,
}

impl Claim {
    #[inline(never)]
    fn refuse(&self, code: ErrorCode) -> Result<()> {
        Err(code.quoting(&self.text).on_line(self.line))
    }
}

/// What comes before the first step.
#[derive(Default)]
struct Header {
    reserved: [Option<Claim>; Reserved::ALL.len()],
    /// The players' tags and comments.
    notes: Vec<(u32, Token)>,
    names: Names,
}

impl Header {
    fn get(&self, tag: Reserved) -> Option<&Claim> {
        self.reserved[tag as usize].as_ref()
    }

    fn add(&mut self, line: u32, token: Token) -> Result<()> {
        if let Token::Tag { name, value } = &token {
            let reserved = Reserved::named(name);
            if !self.names.insert(reserved.map_or(name.as_str(), |tag| tag.name())) {
                return Err(ErrorCode::DuplicateTag.quoting(name).on_line(line));
            }
            if let Some(tag) = reserved {
                let claim = self.reserved[tag as usize].insert(Claim { line, text: plain(value) });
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

    fn new_game(&self, position: Option<&str>, stated: Stated) -> Result<Game> {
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

impl Game {
    /// Reads the text of a `.kharbga` file.
    ///
    /// ```
    /// let game = kharbga::Game::from_record("1. c4,e4 d3,d5 {a comment}")?;
    /// assert_eq!(game.history().len(), 4);
    /// # Ok::<(), kharbga::Error>(())
    /// ```
    pub fn from_record(text: &str) -> Result<Self> {
        Self::read(text, None, Stated::default(), &[])
    }

    /// Reads a record that may rely on `defaults`.
    pub fn from_record_with(text: &str, defaults: Defaults) -> Result<Self> {
        Self::read(text, defaults.position, defaults.rules.into(), &[])
    }

    /// The game with these [tags](Self::brief_tags) and steps. A result in the tags applies after the steps.
    pub fn from_parts(tags: &str, steps: &[Step]) -> Result<Self> {
        Self::read(tags, None, Stated::default(), steps)
    }

    pub(crate) fn read(
        text: &str,
        position: Option<&str>,
        stated: Stated,
        further_steps: &[Step],
    ) -> Result<Self> {
        check_length(text.len())?;
        let mut tokens = Tokens::new(text).peekable();
        let mut header = Header::default();
        while let Some(token) = tokens.next_if(|token| !matches!(token, Ok((_, Token::Word(_))))) {
            let (line, token) = token?;
            header.add(line, token)?;
        }

        let mut game = header.new_game(position, stated)?;
        let mut closing_result = None;
        for token in tokens {
            let (line, token) = token?;
            match token {
                Token::Comment(comment) => game.add_comment(&comment),
                Token::Tag { name, .. } => Err(ErrorCode::MisplacedTag.quoting(&name)),
                Token::Word(word) if closing_result.is_some() => {
                    Err(ErrorCode::TextAfterResult.quoting(&word))
                }
                Token::Word(word) => {
                    let text = plain(&word);
                    if RESULTS.contains(&text.as_str()) {
                        closing_result = Some(Claim { line, text });
                        continue;
                    }
                    game.play_word(&text).map_err(|error| error.quoting(&word))
                }
            }
            .map_err(|error| error.on_line(line))?;
        }
        for &step in further_steps {
            game.play(step)?;
        }

        let results = [header.get(Reserved::Result), closing_result.as_ref()];
        game.conclude(results.into_iter().flatten(), header.get(Reserved::Ending))?;
        Ok(game)
    }

    fn play_word(&mut self, word: &str) -> Result<()> {
        for (index, step) in word_steps(word).ok_or(ErrorCode::InvalidStep)?.into_iter().enumerate() {
            if index > 0 && !self.position().is_mid_turn() {
                return Err(ErrorCode::TurnOverrun.into());
            }
            if index == 0 && implies_stop(self.position(), step) {
                self.play(Step::Stop)?;
            }
            self.play(step)?;
        }
        Ok(())
    }

    /// Ends an unfinished game by a count if the ending says so, or else by the first result; then holds every
    /// claim to the outcome.
    fn conclude<'a>(
        &mut self,
        results: impl Iterator<Item = &'a Claim>,
        ending: Option<&Claim>,
    ) -> Result<()> {
        if let Some(claim) = ending.filter(|claim| same_word(&claim.text, Ending::Counted.name())) {
            self.count_dogs().or_else(|error| claim.refuse(error.code))?;
        }
        for (index, claim) in results.enumerate() {
            match claim.text.as_str() {
                text if !RESULTS.contains(&text) => claim.refuse(ErrorCode::InvalidResult)?,
                _ if index > 0 || self.outcome().is_some() => {}
                "1-0" => self.resign(Side::Defender)?,
                "0-1" => self.resign(Side::Attacker)?,
                "1/2-1/2" => self.agree_draw()?,
                _ => {}
            }
            if claim.text != result_text(self.outcome()) {
                claim.refuse(ErrorCode::ResultMismatch)?;
            }
        }
        match (ending, self.outcome()) {
            (Some(claim), Some(outcome)) if same_word(&claim.text, outcome.reason.name()) => Ok(()),
            (Some(claim), _) => claim.refuse(ErrorCode::ResultMismatch),
            (None, _) => Ok(()),
        }
    }
}

/// Whether `step` shows that a chain was stopped without the word: it is not the chain's next capture.
fn implies_stop(position: &Position, step: Step) -> bool {
    let Some(dog) = position.chain() else { return false };
    let continues =
        matches!(step, Step::Move { from, .. } if from == dog) && !position.captures(step).is_empty();
    position.rules().chains() == Chains::Optional && step != Step::Stop && !continues
}

/// The steps in one plain word; none in a turn number.
fn word_steps(word: &str) -> Option<Vec<Step>> {
    match word.as_bytes() {
        [number @ .., b'.'] if !number.is_empty() && number.iter().all(u8::is_ascii_digit) => {
            Some(Vec::new())
        }
        _ => read_steps(word),
    }
}

/// The steps in a text of steps and turn numbers, whether or not a game would allow them.
pub fn steps_in(text: &str) -> Option<Vec<Step>> {
    let mut steps = Vec::new();
    for token in Tokens::new(text) {
        let Ok((_, Token::Word(word))) = token else { return None };
        steps.append(&mut word_steps(&plain(&word))?);
    }
    Some(steps)
}
