//! Houses, steps and positions as text. Reading forgives what keyboards and copying do; writing is canonical.

use std::fmt::{self, Display, Formatter, Write};
use std::str::FromStr;

use crate::decimal::Decimal;
use crate::error::{Error, ErrorCode, Result};
use crate::rules::board::{Bitboard, House, Side};
use crate::rules::options::{Rules, Stated};
use crate::rules::position::{Position, Setup};
use crate::rules::step::{Phase, Step};

const STOP: &str = "stop";

/// The ASCII character that `c` stands for; `None` for one that cannot be seen.
#[inline(never)]
pub(crate) fn plain_char(c: char) -> Option<char> {
    match c {
        '\u{feff}'
        | '\u{61c}'
        | '\u{ad}'
        | '\u{34f}'
        | '\u{fe0e}'
        | '\u{fe0f}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}' => None,
        '٠'..='٩' => char::from_digit(c as u32 - '٠' as u32, 10),
        '۰'..='۹' => char::from_digit(c as u32 - '۰' as u32, 10),
        '×' => Some('x'),
        '\u{2010}'..='\u{2014}' | '−' => Some('-'),
        '…' => Some('.'),
        '؟' => Some('?'),
        '؛' => Some(';'),
        '،' => Some(','),
        '“' | '”' | '„' => Some('"'),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    }
}

/// `text` in [plain characters](plain_char), without spaces at its ends.
pub(crate) fn plain(text: &str) -> String {
    let mut plain = String::new();
    for c in text.chars() {
        plain.extend(plain_char(c));
    }
    plain.trim_ascii().to_owned()
}

/// Whether two words differ at most in case. It is not inlined, to keep the embedded script small.
#[inline(never)]
pub(crate) fn same_word(first: &str, second: &str) -> bool {
    first.eq_ignore_ascii_case(second)
}

/// A number written in digits alone.
pub(crate) fn read_number(text: &str) -> Option<u32> {
    if text.is_empty() {
        return None;
    }
    text.chars().try_fold(0_u32, |number, c| number.checked_mul(10)?.checked_add(c.to_digit(10)?))
}

#[inline(never)]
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

    /// Reads `<board> <side> <phase> <quiet count>`. A board of five ranks brings its size to rules that have the default one.
    ///
    /// ```
    /// use kharbga::{Position, Rules};
    /// let position = Position::parse("7/7/7/3Ss1S/7/7/s6 a move", Rules::default())?;
    /// assert_eq!(position.to_string(), "7/7/7/3Ss1S/7/7/s6 a move 0");
    /// # Ok::<(), kharbga::Error>(())
    /// ```
    pub fn parse(text: &str, rules: Rules) -> Result<Self> {
        Self::parse_or(text, rules.into(), None)
    }

    /// As [`parse`](Self::parse), with the side and phase to suppose if the text is ambiguous.
    pub(crate) fn parse_or(text: &str, stated: Stated, moment: Option<(Side, Phase)>) -> Result<Self> {
        read_position(&plain(text), stated, moment).map_err(|error| error.quoting(text))
    }
}

fn read_position(text: &str, stated: Stated, moment: Option<(Side, Phase)>) -> Result<Position> {
    let mut fields = text.split_ascii_whitespace();
    let board = fields.next().unwrap_or_default();
    let size = if board.bytes().filter(|&byte| byte == b'/').count() == 4 { 5 } else { 7 };
    let dogs = read_board(board, size).ok_or(ErrorCode::InvalidBoard)?;
    let rules = stated.for_size(size)?;
    read_setup(dogs, fields, rules, moment)?.validate(rules)
}

impl Setup {
    /// A full board round an empty centre is the battle's opening, whatever side and phase were supposed.
    #[inline(never)]
    pub(crate) fn as_opening_if_full(self, rules: Rules) -> Self {
        let start = Position::start(rules);
        if self.attackers | self.defenders != start.placeable() {
            return self;
        }
        let battle = start.filled(self.attackers);
        Self { side: battle.side(), phase: battle.phase(), ..self }
    }
}

/// Reads the fields that follow the board.
fn read_setup<'a>(
    (attackers, defenders): (Bitboard, Bitboard),
    mut fields: impl Iterator<Item = &'a str>,
    rules: Rules,
    moment: Option<(Side, Phase)>,
) -> Result<Setup> {
    let unreadable = |field| ErrorCode::InvalidPosition.quoting(field);

    let side = match fields.next() {
        Some("a" | "A") => Side::Attacker,
        Some("d" | "D") => Side::Defender,
        Some(field) => return Err(unreadable(field)),
        None => return bare_board(attackers, defenders, rules, moment),
    };
    let Some(field) = fields.next() else {
        let (_, phase) = moment.ok_or(ErrorCode::AmbiguousPosition)?;
        return Ok(Setup::new(attackers, defenders, side, phase).as_opening_if_full(rules));
    };
    let (phase, chain) = read_phase(field).ok_or_else(|| unreadable(field))?;
    let quiet = fields.next().map_or(Ok(0), |field| read_number(field).ok_or_else(|| unreadable(field)))?;
    fields
        .next()
        .map_or(Ok(Setup { attackers, defenders, side, phase, chain, quiet }), |field| Err(unreadable(field)))
}

fn bare_board(
    attackers: Bitboard,
    defenders: Bitboard,
    rules: Rules,
    moment: Option<(Side, Phase)>,
) -> Result<Setup> {
    let start = Position::start(rules);
    let (side, phase) = match attackers | defenders {
        Bitboard::EMPTY => (start.side(), start.phase()),
        dogs if dogs == start.placeable() => (Side::Attacker, Phase::Move),
        _ if attackers.len().max(defenders.len()) > rules.dogs_per_side() => {
            return Err(ErrorCode::TooManyDogs.into());
        }
        _ => moment.ok_or(ErrorCode::AmbiguousPosition)?,
    };
    Ok(Setup::new(attackers, defenders, side, phase).as_opening_if_full(rules))
}

fn read_phase(field: &str) -> Option<(Phase, Option<House>)> {
    let (name, dog) = match field.bytes().position(|byte| byte == b':') {
        Some(colon) => (field.get(..colon)?, field.as_bytes().get(colon + 1..)),
        None => (field, None),
    };
    let phase = Phase::ALL.into_iter().find(|phase| same_word(phase.name(), name))?;
    let chain = match dog {
        Some(house) => Some(read_house(house)?),
        None => None,
    };
    Some((phase, chain))
}

fn read_board(text: &str, size: u8) -> Option<(Bitboard, Bitboard)> {
    let (mut attackers, mut defenders) = (Bitboard::EMPTY, Bitboard::EMPTY);
    let (mut file, mut rank) = (0, size - 1);
    for byte in text.bytes() {
        match byte {
            b'/' if file == size => (file, rank) = (0, rank.checked_sub(1)?),
            b'1'..=b'7' if file < size => file += byte - b'0',
            b'S' | b's' => {
                let dogs = if byte == b'S' { &mut attackers } else { &mut defenders };
                *dogs |= House::new(file, rank)?.bit();
                file += 1;
            }
            _ => return None,
        }
    }
    ((file, rank) == (size, 0)).then_some((attackers, defenders))
}

impl Display for Position {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let size = self.rules().size();
        for rank in (0..size).rev() {
            let mut gap = 0_u32;
            for house in (0..size).filter_map(|file| House::new(file, rank)) {
                let empty = self.empty().contains(house);
                gap += u32::from(empty);
                if gap > 0 && (!empty || house.file() == size - 1) {
                    write!(f, "{}", Decimal(std::mem::take(&mut gap)))?;
                }
                if !empty {
                    f.write_char(if self.dogs(Side::Attacker).contains(house) { 'S' } else { 's' })?;
                }
            }
            f.write_char(if rank == 0 { ' ' } else { '/' })?;
        }
        f.write_str(if self.side() == Side::Attacker { "a " } else { "d " })?;
        f.write_str(self.phase().name())?;
        if let Some(dog) = self.chain() {
            write!(f, ":{dog}")?;
        }
        write!(f, " {}", Decimal(self.quiet()))
    }
}
