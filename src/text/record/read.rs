//! Reading a record by playing it: every step is checked, and none is skipped.

use super::body::{Body, word_steps};
use super::header::{Claim, Header};
use super::tokens::{Token, Tokens};
use crate::error::{Detail, Error, ErrorCode, Result};
use crate::game::{Game, check_length};
use crate::notation::plain::plain;
use crate::notation::tags::{RESULTS, Reserved, result_text};
use crate::rules::board::Side;
use crate::rules::options::{Rules, Stated};
use crate::rules::step::{Ending, Step};

/// In one file.
pub const MAX_GAMES: usize = 10_000;

/// Those that steps bring about, and that the players cannot declare.
const BOARD_ENDINGS: [Ending; 4] = [Ending::Captured, Ending::Blocked, Ending::Unopened, Ending::Stalled];

/// What stands in for the tags that a record lacks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Defaults<'a> {
    pub position: Option<&'a str>,
    pub rules: Rules,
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

    /// Reads a file of any number of games.
    pub fn from_records(text: &str) -> Result<Vec<Self>> {
        check_length(text.len())?;
        let mut reader = Reader { tokens: Tokens::new(text), several: true };
        let mut games = Vec::new();
        while reader.tokens.clone().next().is_some() {
            if games.len() == MAX_GAMES {
                return Err(Error::from(ErrorCode::TextTooLong).because("a file holds 10,000 games at most"));
            }
            games.push(reader.game(None, Stated::default(), &[])?);
        }
        Ok(games)
    }

    pub(crate) fn read(
        text: &str,
        position: Option<&str>,
        stated: Stated,
        further_steps: &[Step],
    ) -> Result<Self> {
        check_length(text.len())?;
        Reader { tokens: Tokens::new(text), several: false }.game(position, stated, further_steps)
    }

    /// Ends an unfinished game by a count if the ending says so, or else by the first result; then holds every
    /// claim to the outcome.
    fn conclude<'a>(
        &mut self,
        results: impl Iterator<Item = &'a Claim>,
        ending: Option<&Claim>,
    ) -> Result<()> {
        if let Some(claim) = ending.filter(|claim| claim.is(Ending::Counted.name())) {
            self.count_dogs().or_else(|error| claim.refuse(error.code))?;
        }
        let is_on_board = |claim: &&Claim| BOARD_ENDINGS.iter().any(|end| claim.is(end.name()));
        if let Some(claim) = ending.filter(is_on_board).filter(|_| self.outcome().is_none()) {
            claim.refuse(ErrorCode::ResultMismatch).map_err(|error| error.due_to(Detail::CutShort))?;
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
            (Some(claim), Some(outcome)) if claim.is(outcome.reason.name()) => Ok(()),
            (Some(claim), _) => claim.refuse(ErrorCode::ResultMismatch),
            (None, _) => Ok(()),
        }
    }
}

struct Reader<'a> {
    tokens: Tokens<'a>,
    /// Whether another game may follow.
    several: bool,
}

impl Reader<'_> {
    fn game(&mut self, position: Option<&str>, stated: Stated, further_steps: &[Step]) -> Result<Game> {
        let header = self.header()?;
        let mut body = Body::new(header.new_game(position, stated)?);
        let start = self.tokens.clone();
        let closing_result = self.body(&mut body).map_err(|error| self.explain(error, &header, start))?;
        let mut game = body.finish()?;
        for &step in further_steps {
            game.play(step)?;
        }
        let results = [header.get(Reserved::Result), closing_result.as_ref()];
        game.conclude(results.into_iter().flatten(), header.get(Reserved::Ending))?;
        Ok(game)
    }

    fn header(&mut self) -> Result<Header> {
        let mut header = Header::default();
        loop {
            let mut ahead = self.tokens.clone();
            let Some((line, token)) = ahead.next().transpose()? else { return Ok(header) };
            // A game with no steps ends where its tags begin again.
            let may_open_game = match &token {
                Token::Word(_) => return Ok(header),
                Token::Tag { name, .. } => {
                    line > self.tokens.line + 1 || Reserved::named(name) == Some(Reserved::Format)
                }
                Token::Comment(_) => false,
            };
            match header.add(line, token) {
                Err(error) if self.several && may_open_game && error.code == ErrorCode::DuplicateTag => {
                    return Ok(header);
                }
                added => added?,
            }
            self.tokens = ahead;
        }
    }

    /// Reads as far as this game goes, and gives the result that closes it.
    fn body(&mut self, body: &mut Body) -> Result<Option<Claim>> {
        let mut closing_result = None;
        loop {
            let before = self.tokens.clone();
            let Some((line, token)) = self.tokens.next().transpose()? else { return Ok(closing_result) };
            let (code, text) = match &token {
                Token::Comment(comment) => {
                    body.line.add_comment(comment).map_err(|error| error.on_line(line))?;
                    continue;
                }
                Token::Tag { name, .. } => (ErrorCode::MisplacedTag, name),
                Token::Word(word) if closing_result.is_some() => (ErrorCode::TextAfterResult, word),
                Token::Word(word) => {
                    let claim = Claim::new(line, word);
                    if !RESULTS.contains(&claim.text.as_str()) {
                        body.take(&claim.text, line).map_err(|error| error.quoting(word).on_line(line))?;
                    } else if !body.in_side_line() {
                        closing_result = Some(claim);
                    } else if claim.text != result_text(body.line.outcome()) {
                        claim.refuse(ErrorCode::ResultMismatch)?;
                    }
                    continue;
                }
            };
            if !self.several {
                return Err(code.quoting(text).on_line(line));
            }
            self.tokens = before;
            return Ok(closing_result);
        }
    }

    /// Looks for why a word was refused. `start` is where the steps should have begun.
    fn explain(&self, error: Error, header: &Header, mut start: Tokens) -> Error {
        let opening = start.rest_of_line();
        let is_tag = |token| matches!(token, Ok((_, Token::Tag { .. })));
        if error.code != ErrorCode::InvalidStep && error.code != ErrorCode::InvalidSideLine {
            error
        } else if !header.has_tags() && error.line == Some(start.line) && self.tokens.clone().any(is_tag) {
            error.code.quoting(opening).on_line(start.line).due_to(Detail::Title)
        } else if header.get(Reserved::Format).is_some() && self.tokens.is_spent() {
            // A written record ends with a line break.
            error.due_to(Detail::CutShort)
        } else {
            error
        }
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
