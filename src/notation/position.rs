//! Positions as text.

use std::fmt::{self, Display, Formatter, Write};

use super::plain::{plain, read_number};
use super::step::read_house;
use crate::error::{ErrorCode, Result};
use crate::rules::board::{Bitboard, House, Side};
use crate::rules::options::{Rules, Stated};
use crate::rules::position::{Position, Setup};
use crate::rules::step::Phase;

impl Position {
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
    let (size, dogs) = read_sized_board(fields.next().unwrap_or_default())?;
    let rules = stated.for_size(size)?;
    read_setup(dogs, fields, rules, moment)?.validate(rules)
}

/// The size, and the Attacker's and the Defender's dogs, of a position's first field.
pub(crate) fn read_sized_board(board: &str) -> Result<(u8, (Bitboard, Bitboard))> {
    let size = if board.bytes().filter(|&byte| byte == b'/').count() == 4 { 5 } else { 7 };
    Ok((size, read_board(board, size).ok_or(ErrorCode::InvalidBoard)?))
}

impl Setup {
    /// A full board round an empty centre is the battle's opening, whatever side and phase were supposed.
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
    let phase = Phase::ALL.into_iter().find(|phase| phase.name().eq_ignore_ascii_case(name))?;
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
                    write!(f, "{}", std::mem::take(&mut gap))?;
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
        write!(f, " {}", self.quiet())
    }
}
