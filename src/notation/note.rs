//! Rings and arrows: in a comment as `[%csl Gd4]` and `[%cal Rc4d4]`, and by themselves as `Gd4 Rc4d4`.

use std::fmt::{self, Display, Formatter, Write};

use super::plain::plain;
use super::step::read_house;
use crate::error::{ErrorCode, Result};
use crate::rules::board::House;

/// Green, red, blue and yellow. The first stands in for one that is left out.
pub(crate) const COLOURS: &[u8] = b"GRBY";
const RINGS: &str = "%csl";
const ARROWS: &str = "%cal";

/// An arrow, or with no `to` a ring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub colour: char,
    pub from: House,
    pub to: Option<House>,
}

/// A comment, with its rings and arrows taken apart from its words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Note {
    pub text: String,
    pub shapes: Vec<Shape>,
}

fn read_shape(word: &[u8]) -> Option<Shape> {
    // By the length, since `b` and `g` are files as well as colours.
    let (colour, houses) = word.split_at(word.len() % 2);
    let colour = colour.first().unwrap_or(&COLOURS[0]).to_ascii_uppercase();
    let (from, to) = houses.split_at_checked(2)?;
    let (from, to) = (read_house(from)?, if to.is_empty() { None } else { Some(read_house(to)?) });
    COLOURS.contains(&colour).then(|| Shape { colour: colour.into(), from, to: to.filter(|&to| to != from) })
}

/// Reads shapes with spaces or commas between them.
pub fn read_shapes(text: &str) -> Result<Vec<Shape>> {
    let mut shapes = Vec::new();
    for word in
        plain(text).as_bytes().split(|byte| matches!(byte, b' ' | b',')).filter(|word| !word.is_empty())
    {
        shapes.push(read_shape(word).ok_or_else(|| ErrorCode::InvalidShape.quoting(text))?);
    }
    Ok(shapes)
}

impl Display for Shape {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_char(self.colour)?;
        self.from.fmt(f)?;
        self.to.map_or(Ok(()), |to| to.fmt(f))
    }
}

/// The shapes in the command that `text` starts with, after its `[`, and what follows the command.
fn read_command(text: &str) -> Option<(Vec<Shape>, &str)> {
    let listed = text.strip_prefix(RINGS).or_else(|| text.strip_prefix(ARROWS))?;
    let end = listed.bytes().position(|byte| matches!(byte, b'[' | b']'))?;
    let (list, rest) = listed.split_at_checked(end)?;
    Some((read_shapes(list).ok()?, rest.strip_prefix(']')?))
}

impl Note {
    /// A command that cannot be read stays among the words, where its author will see it.
    pub fn read(comment: &str) -> Self {
        let (mut text, mut shapes) = (String::new(), Vec::new());
        let mut rest = comment.chars();
        while let Some(c) = rest.next() {
            match (c == '[').then(|| read_command(rest.as_str())).flatten() {
                Some((mut found, after)) => {
                    shapes.append(&mut found);
                    rest = if text.ends_with(' ') { after.strip_prefix(' ').unwrap_or(after) } else { after }
                        .chars();
                }
                None => text.push(c),
            }
        }
        Self { text: text.trim_ascii().to_owned(), shapes }
    }

    /// The comment that reads as this note; `None` if there is nothing to say.
    pub fn comment(&self) -> Option<String> {
        let mut comment = self.text.clone();
        for (command, arrows) in [(RINGS, false), (ARROWS, true)] {
            let list = shapes_text(self.shapes.iter().filter(|shape| shape.to.is_some() == arrows), ",");
            if !list.is_empty() {
                let space = if comment.is_empty() { "" } else { " " };
                comment = format!("{comment}{space}[{command} {list}]");
            }
        }
        Some(comment).filter(|comment| !comment.is_empty())
    }
}

pub(crate) fn shapes_text<'a>(shapes: impl Iterator<Item = &'a Shape>, separator: &str) -> String {
    shapes.map(Shape::to_string).collect::<Vec<_>>().join(separator)
}
