//! A game: its history, what the players agreed, and what they wrote about it.

mod bots;
mod notes;
mod size;

use std::sync::Arc;

pub use notes::{MAX_DEPTH, Mark};
use size::Size;
pub(crate) use size::check_record_length;
#[cfg(target_arch = "wasm32")]
pub(crate) use size::{CLOSING_DRAW, check_length};
pub use size::{MAX_BYTES, MAX_STEPS};

use crate::error::{ErrorCode, Result};
use crate::notation::tags::{bare_length, check_tag, tag_text};
use crate::rules::board::Side;
use crate::rules::enclosure::Enclosure;
use crate::rules::options::Rules;
use crate::rules::position::Position;
use crate::rules::step::{Ending, Outcome, Step};

/// A step in a game's history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    pub step: Step,
    pub before: Position,
    /// The number that a record shows for this step's turn.
    pub number: u32,
    pub comments: Vec<String>,
    /// Of the whole turn. Like its side lines, it is kept with the turn's first step.
    pub mark: Option<Mark>,
    /// Each begins at `before`.
    pub side_lines: Vec<Game>,
}

impl Played {
    /// What this step adds to a record, without its notes.
    pub(crate) fn text_after(&self, previous: Option<&Self>) -> String {
        let joinable = previous.is_some_and(|previous| previous.comments.is_empty());
        let numbered = previous.is_none_or(|previous| previous.number != self.number);
        self.before.step_in_record(self.step, joinable, numbered.then_some(self.number))
    }
}

/// What copies of a game share, until one of them writes to it.
#[derive(Clone, Debug, Default)]
struct Log {
    history: Vec<Played>,
    tags: Vec<(String, String)>,
    preface: Vec<String>,
}

/// A clone or an [earlier copy](Self::at) costs the same however long the game is.
///
/// ```
/// let mut game = kharbga::Game::default();
/// game.play("c4".parse()?)?;
/// game.play("e4".parse()?)?;
/// assert_eq!(game.position().to_string(), "7/7/7/2S1S2/7/7/7 d place 0");
/// # Ok::<(), kharbga::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    position: Position,
    log: Arc<Log>,
    /// How much of the log's history is this game's, so that taking a step back copies nothing.
    step_count: usize,
    /// A resignation, an agreed draw or a count.
    declared: Option<Outcome>,
    /// The first turn's number. A side line counts on from the line that it leaves.
    first_number: u32,
    /// Of the whole log. Steps that were taken back count until the game is next written to.
    size: Size,
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        (self.position, self.declared, self.history(), self.tags(), self.preface())
            == (other.position, other.declared, other.history(), other.tags(), other.preface())
    }
}

impl Eq for Game {}

impl Default for Game {
    fn default() -> Self {
        Self::new(Position::default())
    }
}

impl Game {
    pub fn new(start: Position) -> Self {
        let size = Size::text(bare_length(&start));
        Self { position: start, log: Arc::default(), step_count: 0, declared: None, first_number: 1, size }
    }

    pub const fn position(&self) -> &Position {
        &self.position
    }

    pub fn start_position(&self) -> &Position {
        self.history().first().map_or(&self.position, |played| &played.before)
    }

    pub fn history(&self) -> &[Played] {
        &self.log.history[..self.step_count]
    }

    /// The players' own tags, without those that the game writes itself.
    pub fn tags(&self) -> &[(String, String)] {
        &self.log.tags
    }

    /// Who is shut in, unless the players have ended the game themselves.
    pub fn enclosure(&self) -> Option<Enclosure> {
        self.position.enclosure().filter(|_| self.declared.is_none())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.declared.or_else(|| self.position.outcome())
    }

    /// A resignation, an agreed draw or a count: an outcome that the steps do not show.
    pub(crate) const fn declared(&self) -> Option<Outcome> {
        self.declared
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

        let previous = self.history().last();
        let number = previous.map_or(self.first_number, |previous| {
            let new_round =
                previous.before.side() == Side::Defender && self.position.side() == Side::Attacker;
            previous.number + u32::from(new_round)
        });
        let step = if let Step::Pay(first, second) = step { Step::pay(first, second) } else { step };
        let played = Played {
            step,
            before: self.position,
            number,
            comments: Vec::new(),
            mark: None,
            side_lines: Vec::new(),
        };
        self.resize(Size::text(0), Size::of_step(previous, &played))?;
        self.own_log().history.push(played);
        self.step_count += 1;
        self.position = next;
        Ok(())
    }

    /// Takes back a resignation, an agreed draw, a count or one step; false at the start.
    pub fn undo(&mut self) -> bool {
        if self.declared.take().is_some() {
            return true;
        }
        let Some(played) = self.history().last() else { return false };
        self.position = played.before;
        self.step_count -= 1;
        true
    }

    /// A copy as it was after `count` steps, without what the players declared; `None` past the last step.
    pub fn at(&self, count: usize) -> Option<Self> {
        let position = self.history().get(count..)?.first().map_or(self.position, |next| next.before);
        Some(Self { position, step_count: count, declared: None, ..self.clone() })
    }

    /// The whole game played again under `rules`, or why they would not allow it.
    pub fn with_rules(&self, rules: Rules) -> Result<Self> {
        let mut game = Self::new(self.start_position().with_rules(rules)?);
        for (name, value) in self.tags() {
            game.add_tag(name, value)?;
        }
        self.replay_into(&mut game, 0)?;
        match self.declared {
            Some(outcome) if outcome.reason == Ending::Counted => game.count_dogs()?,
            Some(outcome) => game.declare(outcome)?,
            None => {}
        }
        Ok(game)
    }

    pub fn resign(&mut self, side: Side) -> Result<()> {
        self.declare(Outcome::won(!side, Ending::Resigned))
    }

    pub fn agree_draw(&mut self) -> Result<()> {
        self.declare(Outcome { winner: None, reason: Ending::Agreed })
    }

    pub fn can_count(&self) -> bool {
        self.outcome().is_none() && self.position.allows_count()
    }

    /// Ends the game by the players' word, as a win for the side with more dogs.
    pub fn count_dogs(&mut self) -> Result<()> {
        if !self.can_count() {
            return Err(ErrorCode::CountRefused.into());
        }
        self.declare(Outcome { winner: self.position.stall_winner(), reason: Ending::Counted })
    }

    fn declare(&mut self, outcome: Outcome) -> Result<()> {
        self.check_unfinished()?;
        self.declared = Some(outcome);
        Ok(())
    }

    /// Sets a tag, or with `None` removes it.
    pub fn set_tag(&mut self, name: &str, value: Option<&str>) -> Result<()> {
        let Some(index) = self.tags().iter().position(|(known, _)| known == name) else {
            return value.map_or_else(|| check_tag(name, ""), |value| self.add_tag(name, value));
        };
        check_tag(name, value.unwrap_or_default())?;
        let new_length = value.map_or(0, |value| tag_text(name, value).len());
        self.resize(Size::text(tag_text(name, &self.tags()[index].1).len()), Size::text(new_length))?;
        match value {
            Some(value) => self.own_log().tags[index].1 = value.to_owned(),
            None => drop(self.own_log().tags.remove(index)),
        }
        Ok(())
    }

    /// Adds a tag that the game does not have yet.
    pub(crate) fn add_tag(&mut self, name: &str, value: &str) -> Result<()> {
        check_tag(name, value)?;
        self.resize(Size::text(0), Size::text(tag_text(name, value).len()))?;
        self.own_log().tags.push((name.to_owned(), value.to_owned()));
        Ok(())
    }

    /// The log to write to: copied if it is shared, and without the steps that were taken back.
    fn own_log(&mut self) -> &mut Log {
        let history = &self.log.history;
        for (index, played) in history.iter().enumerate().skip(self.step_count) {
            self.size = self.size.changed(Size::of_step(history[..index].last(), played), Size::text(0));
        }
        let log = Arc::make_mut(&mut self.log);
        log.history.truncate(self.step_count);
        log
    }
}
