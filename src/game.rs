//! A game: its history, what the players agreed, and what they wrote about it.

use crate::error::{ErrorCode, Result};
use crate::rules::board::Side;
use crate::rules::position::Position;
use crate::rules::step::{Ending, Outcome, Step};
use crate::text::record::{self, MAX_STEPS};

/// A step in a game's history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    pub step: Step,
    pub before: Position,
    /// The number that a record shows for this step's turn.
    pub number: u32,
    pub comments: Vec<String>,
}

/// ```
/// let mut game = kharbga::Game::default();
/// game.play("c4".parse()?)?;
/// game.play("e4".parse()?)?;
/// assert_eq!(game.position().to_string(), "7/7/7/2S1S2/7/7/7 d place 0");
/// # Ok::<(), kharbga::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    position: Position,
    history: Vec<Played>,
    /// A resignation or an agreed draw.
    declared: Option<Outcome>,
    tags: Vec<(String, String)>,
    preface: Vec<String>,
    /// The length that the record will have once the game ends, at most.
    record_bytes: usize,
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Position::default())
    }
}

impl Game {
    pub fn new(start: Position) -> Self {
        let record_bytes = record::bare_length(&start);
        Self {
            position: start,
            history: Vec::new(),
            declared: None,
            tags: Vec::new(),
            preface: Vec::new(),
            record_bytes,
        }
    }

    pub const fn position(&self) -> &Position {
        &self.position
    }

    pub fn start_position(&self) -> &Position {
        self.history.first().map_or(&self.position, |played| &played.before)
    }

    pub fn history(&self) -> &[Played] {
        &self.history
    }

    /// The players' own tags, without those that the game writes itself.
    pub fn tags(&self) -> &[(String, String)] {
        &self.tags
    }

    /// The comments before the first step.
    pub fn preface(&self) -> &[String] {
        &self.preface
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.declared.or_else(|| self.position.outcome())
    }

    pub fn legal_steps(&self) -> Vec<Step> {
        if self.declared.is_some() { Vec::new() } else { self.position.legal_steps() }
    }

    pub fn check_unfinished(&self) -> Result<()> {
        self.outcome().map_or(Ok(()), |_| Err(ErrorCode::GameOver.into()))
    }

    pub fn play(&mut self, step: Step) -> Result<()> {
        self.check_unfinished()?;
        let next = self.position.play(step)?;
        if self.history.len() == MAX_STEPS {
            return Err(ErrorCode::TooManySteps.into());
        }
        let previous = self.history.last();
        let number = previous.map_or(1, |previous| {
            let new_round =
                previous.before.side() == Side::Defender && self.position.side() == Side::Attacker;
            previous.number + u32::from(new_round)
        });
        let step = if let Step::Pay(first, second) = step { Step::pay(first, second) } else { step };
        let played = Played { step, before: self.position, number, comments: Vec::new() };
        self.resize(0, record::step_text(previous, &played).len())?;
        self.history.push(played);
        self.position = next;
        Ok(())
    }

    /// Takes back a resignation, an agreed draw or one step; false at the start.
    pub fn undo(&mut self) -> bool {
        if self.declared.take().is_some() {
            return true;
        }
        let Some(played) = self.history.pop() else { return false };
        self.record_bytes -= record::step_text(self.history.last(), &played).len();
        self.position = played.before;
        true
    }

    pub fn resign(&mut self, side: Side) -> Result<()> {
        self.declare(Outcome::won(!side, Ending::Resigned))
    }

    pub fn agree_draw(&mut self) -> Result<()> {
        self.declare(Outcome { winner: None, reason: Ending::Agreed })
    }

    fn declare(&mut self, outcome: Outcome) -> Result<()> {
        self.check_unfinished()?;
        self.declared = Some(outcome);
        Ok(())
    }

    /// Sets a tag, or with `None` removes it.
    pub fn set_tag(&mut self, name: &str, value: Option<&str>) -> Result<()> {
        let Some(index) = self.tags.iter().position(|(known, _)| known == name) else {
            return value.map_or_else(|| record::check_tag(name, ""), |value| self.add_tag(name, value));
        };
        record::check_tag(name, value.unwrap_or_default())?;
        let new_length = value.map_or(0, |value| record::tag_text(name, value).len());
        self.resize(record::tag_text(name, &self.tags[index].1).len(), new_length)?;
        match value {
            Some(value) => self.tags[index].1 = value.to_owned(),
            None => drop(self.tags.remove(index)),
        }
        Ok(())
    }

    /// Adds a tag that the game does not have yet.
    pub(crate) fn add_tag(&mut self, name: &str, value: &str) -> Result<()> {
        record::check_tag(name, value)?;
        self.resize(0, record::tag_text(name, value).len())?;
        self.tags.push((name.to_owned(), value.to_owned()));
        Ok(())
    }

    /// Comments on the last step, or on the game if there is none.
    pub(crate) fn add_comment(&mut self, comment: String) -> Result<()> {
        self.resize(0, record::comment_text(&comment).len())?;
        self.history.last_mut().map_or(&mut self.preface, |played| &mut played.comments).push(comment);
        Ok(())
    }

    /// Refuses a change that would make the record too long to read back.
    fn resize(&mut self, removed: usize, added: usize) -> Result<()> {
        let bytes = self.record_bytes - removed + added;
        record::check_length(bytes)?;
        self.record_bytes = bytes;
        Ok(())
    }
}
