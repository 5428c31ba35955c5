//! Houses and steps as text.

use std::fmt::{self, Display, Formatter, Write};
use std::str::FromStr;

use super::plain::plain;
use crate::error::{Error, ErrorCode, Result};
use crate::rules::board::House;
use crate::rules::position::Position;
use crate::rules::step::Step;

const STOP: &str = "stop";

pub(crate) fn read_house(text: &[u8]) -> Option<House> {
    match text {
        [file, rank] => House::new(file.to_ascii_lowercase().wrapping_sub(b'a'), rank.wrapping_sub(b'1')),
        _ => None,
    }
}

/// The steps in one [plain] word of a record, such as `c4,e4`, `d3xd4xd3` or `d3xd4,stop`.
pub(crate) fn read_steps(word: &str) -> Option<Vec<Step>> {
    let given_up = word.as_bytes().strip_prefix(b"*");
    let parts = given_up.unwrap_or(word.as_bytes()).split(|&byte| byte == b',').map(<[u8]>::trim_ascii_start);
    let mut steps = Vec::new();
    for part in parts {
        if part.eq_ignore_ascii_case(STOP.as_bytes()) {
            steps.push(Step::Stop);
            continue;
        }
        let mut houses = part.split(|byte| matches!(byte, b'-' | b'x' | b'X')).map(read_house);
        let mut from = houses.next()??;
        if part.len() == 2 {
            steps.push(Step::Place(from));
        }
        for to in houses {
            steps.push(Step::Move { from, to: to? });
            from = to?;
        }
    }
    match (given_up, steps.as_slice()) {
        (None, _) => Some(steps),
        (Some(text), &[Step::Place(house)]) if text.len() == 2 => Some(vec![Step::Sacrifice(house)]),
        (Some(_), &[Step::Place(first), Step::Place(second)]) => Some(vec![Step::pay(first, second)]),
        _ => None,
    }
}

impl FromStr for House {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        read_house(plain(text).as_bytes()).ok_or_else(|| ErrorCode::InvalidHouse.quoting(text))
    }
}

impl Display for House {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_char(char::from(b'a' + self.file()))?;
        f.write_char(char::from(b'1' + self.rank()))
    }
}

impl FromStr for Step {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match read_steps(&plain(text)).as_deref() {
            Some(&[step]) => Ok(step),
            Some(_) => Err(ErrorCode::InvalidStep.quoting(text).because("play one step at a time")),
            None => Err(ErrorCode::InvalidStep.quoting(text)),
        }
    }
}

impl Position {
    /// The text of a legal step. It depends on the position, which decides between `-` and `x`.
    pub fn notation(&self, step: Step) -> String {
        match step {
            Step::Place(house) => format!("{house}"),
            Step::Move { from, to } if self.captures(step).is_empty() => format!("{from}-{to}"),
            Step::Move { from, to } => format!("{from}x{to}"),
            Step::Sacrifice(house) => format!("*{house}"),
            Step::Pay(first, second) => format!("*{},{}", first.min(second), first.max(second)),
            Step::Stop => STOP.to_owned(),
        }
    }

    /// What a legal step adds to the text of its turn, if that turn has begun.
    pub(crate) fn continuation(&self, step: Step) -> Option<String> {
        match step {
            Step::Place(_) | Step::Stop if self.is_mid_turn() => Some(format!(",{}", self.notation(step))),
            Step::Move { to, .. } if self.is_mid_turn() => Some(format!("x{to}")),
            _ => None,
        }
    }

    /// A step as a record writes it: joined to the step before where `joinable` and its turn has begun, and
    /// otherwise after a space and any turn number.
    pub(crate) fn step_in_record(&self, step: Step, joinable: bool, number: Option<u32>) -> String {
        self.continuation(step).filter(|_| joinable).unwrap_or_else(|| match number {
            Some(number) => format!(" {number}. {}", self.notation(step)),
            None => format!(" {}", self.notation(step)),
        })
    }
}
