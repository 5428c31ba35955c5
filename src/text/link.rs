//! A game as the bytes of a link. `docs/formats.md` has the layout, which is fixed for good.

use crate::error::{Error, ErrorCode, Result};
use crate::game::Game;
use crate::notation::tags::Layout;
use crate::rules::board::{House, SIZE};
use crate::rules::step::Step;

/// What a move adds to its file and rank. Its byte is four times its dog's house, plus an index into these.
const DIRECTIONS: [(i8, i8); 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];
const PLACE: u8 = 196;
const SACRIFICE: u8 = 245;
const PAY: u8 = 246;
const STOP: u8 = 247;
/// Never part of UTF-8.
const END_OF_TAGS: u8 = 255;

const fn number_of(house: House) -> u8 {
    house.file() * SIZE + house.rank()
}

const fn house_at(number: u8) -> Option<House> {
    House::new(number / SIZE, number % SIZE)
}

fn neighbour(house: House, direction: u8) -> Option<House> {
    let (files, ranks) = DIRECTIONS[usize::from(direction)];
    House::new(house.file().checked_add_signed(files)?, house.rank().checked_add_signed(ranks)?)
}

fn write_step(step: Step, bytes: &mut Vec<u8>) {
    match step {
        Step::Move { from, to } => {
            let direction = (0..4).find(|&direction| neighbour(from, direction) == Some(to));
            bytes.push(4 * number_of(from) + direction.expect("a dog has moved to a neighbour"));
        }
        Step::Place(house) => bytes.push(PLACE + number_of(house)),
        Step::Sacrifice(house) => bytes.extend([SACRIFICE, number_of(house)]),
        Step::Pay(first, second) => bytes.extend([PAY, number_of(first), number_of(second)]),
        Step::Stop => bytes.push(STOP),
    }
}

fn read_steps(bytes: &[u8]) -> Option<Vec<Step>> {
    let (mut bytes, mut steps) = (bytes.iter().copied(), Vec::new());
    while let Some(byte) = bytes.next() {
        let mut next_house = || house_at(bytes.next()?);
        steps.push(match byte {
            ..PLACE => {
                let from = house_at(byte / 4)?;
                Step::Move { from, to: neighbour(from, byte % 4)? }
            }
            SACRIFICE => Step::Sacrifice(next_house()?),
            PAY => Step::pay(next_house()?, next_house()?),
            STOP => Step::Stop,
            _ => Step::Place(house_at(byte - PLACE)?),
        });
    }
    Some(steps)
}

impl Game {
    /// The tags, the ending and the steps of the main line, without notes.
    ///
    /// ```
    /// let game = kharbga::Game::from_record("c4,e4")?;
    /// assert_eq!(game.link_bytes(), [255, 213, 227]);
    /// assert_eq!(kharbga::Game::from_link_bytes(&game.link_bytes())?, game);
    /// # Ok::<(), kharbga::Error>(())
    /// ```
    pub fn link_bytes(&self) -> Vec<u8> {
        let mut bytes = self.header(Layout::Brief, self.link_format()).into_bytes();
        bytes.push(END_OF_TAGS);
        for played in self.history() {
            write_step(played.step, &mut bytes);
        }
        bytes
    }

    /// The inverse of [`link_bytes`](Self::link_bytes). Every step is checked by the rules.
    pub fn from_link_bytes(bytes: &[u8]) -> Result<Self> {
        let damaged = || Error::from(ErrorCode::InvalidArgument).because("these are not the bytes of a link");
        let end = bytes.iter().position(|&byte| byte == END_OF_TAGS).ok_or_else(damaged)?;
        let tags = str::from_utf8(&bytes[..end]).map_err(|_| damaged())?;
        let steps = read_steps(&bytes[end + 1..]).ok_or_else(damaged)?;
        Self::read_link(tags, &steps)
    }
}
