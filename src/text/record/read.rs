//! Reading a record by playing it: every step is checked, and none is skipped.

use super::body::{Body, word_steps};
use super::cut::blame_cut;
use super::header::{Claim, Header};
use super::tokens::{Token, Tokens};
use crate::error::{Detail, Error, ErrorCode, Result};
use crate::game::{Game, MAX_BYTES, check_record_length};
use crate::notation::plain::plain;
use crate::notation::tags::{RESULTS, Reserved, result_text};
use crate::rules::board::Side;
use crate::rules::options::{Rules, Stated};
use crate::rules::step::{Ending, Step};

/// In one file.
pub const MAX_GAMES: usize = 10_000;
/// How much of a file that is too long is looked at, to see whether it has too many games.
pub(crate) const COUNTED_BYTES: usize = 4 * MAX_BYTES;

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
        Self::read(text, None, Stated::default())
    }

    /// Reads a record that may rely on `defaults`.
    pub fn from_record_with(text: &str, defaults: Defaults) -> Result<Self> {
        Self::read(text, defaults.position, defaults.rules.into())
    }

    /// Reads a file of up to [`MAX_GAMES`] games.
    pub fn from_records(text: &str) -> Result<Vec<Self>> {
        check_record_length(text).map_err(|error| why_too_long(text).unwrap_or(error))?;
        let mut reader = Reader { tokens: Tokens::new(text), several: true };
        let mut games = Vec::new();
        while reader.tokens.clone().next().is_some() {
            if games.len() == MAX_GAMES {
                return Err(ErrorCode::TooManyGames.into());
            }
            games.push(reader.game(None, Stated::default(), None)?);
        }
        Ok(games)
    }

    pub(crate) fn read(text: &str, position: Option<&str>, stated: Stated) -> Result<Self> {
        Reader::of_one(text)?.game(position, stated, None)
    }

    pub(in crate::text) fn read_link(tags: &str, steps: &[Step]) -> Result<Self> {
        Reader::of_one(tags)?.game(None, Stated::default(), Some(steps))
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
            claim.refuse_as_cut()?;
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

impl<'a> Reader<'a> {
    fn of_one(text: &'a str) -> Result<Self> {
        check_record_length(text).map(|()| Self { tokens: Tokens::new(text), several: false })
    }

    /// `link` has the steps of a link, whose text is only its tags.
    fn game(&mut self, position: Option<&str>, stated: Stated, link: Option<&[Step]>) -> Result<Game> {
        let start = self.tokens.clone();
        self.play(position, stated, link).map_err(|error| blame_cut(error, &start))
    }

    fn play(&mut self, position: Option<&str>, stated: Stated, link: Option<&[Step]>) -> Result<Game> {
        let mut header = self.header()?;
        // A link leaves out `Format`, but is written whole all the same.
        let stated = if link.is_some() { stated } else { header.take_typed_rule_set(stated)? };
        let mut body = Body::new(header.new_game(position, stated)?);
        let start = self.tokens.clone();
        let closing_result = self.body(&mut body).map_err(|error| self.explain(error, &header, start))?;
        let mut game = body.finish()?;
        for &step in link.unwrap_or_default() {
            game.play(step)?;
        }
        let (format, ending) = (header.get(Reserved::Format), header.get(Reserved::Ending));
        if header.demands_closing() && closing_result.is_none() {
            ending.or(format).map_or(Ok(()), Claim::refuse_as_cut)?;
        }
        let results = [header.get(Reserved::Result), closing_result.as_ref()];
        game.conclude(results.into_iter().flatten(), ending)?;
        // A finished game is written with its ending last among the tags. Those before it would give another.
        let only_tags = game.history().is_empty() && closing_result.is_none();
        if only_tags && ending.is_none() && game.outcome().is_some() {
            format.map_or(Ok(()), Claim::refuse_as_cut)?;
        }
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
        let is_last_word = header.get(Reserved::Format).is_some() && self.tokens.is_spent();
        if error.code != ErrorCode::InvalidStep && error.code != ErrorCode::InvalidSideLine {
            // Part of a step can be another step, which the rules refuse: `d3` of `d3-d4`, or `*a2` of `*a2,b1`.
            let is_part = matches!(error.code, ErrorCode::PlacementOver | ErrorCode::PaymentDue);
            if is_part && is_last_word { error.due_to(Detail::CutShort) } else { error }
        } else if !header.has_tags() && error.line == Some(start.line) && self.tokens.clone().any(is_tag) {
            error.code.quoting(opening).on_line(start.line).due_to(Detail::Title)
        } else if is_last_word {
            // A written record ends with a line break.
            error.due_to(Detail::CutShort)
        } else {
            error
        }
    }
}

/// The refusal of a file that has too many games within [`COUNTED_BYTES`]. They are not played.
fn why_too_long(text: &str) -> Option<Error> {
    let start = (0..=COUNTED_BYTES).rev().find_map(|end| text.get(..end.min(text.len())))?;
    let mut reader = Reader { tokens: Tokens::new(start), several: true };
    for _ in 0..MAX_GAMES {
        reader.header().ok()?;
        let mut ahead = reader.tokens.clone();
        let mut closed = false;
        while let Some((line, token)) = ahead.next().transpose().ok()? {
            match token {
                Token::Word(word) if !closed => {
                    closed = RESULTS.contains(&Claim::new(line, &word).text.as_str())
                }
                Token::Comment(_) => {}
                _ => break,
            }
            reader.tokens = ahead.clone();
        }
    }
    reader.tokens.next().map(|_| ErrorCode::TooManyGames.into())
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
