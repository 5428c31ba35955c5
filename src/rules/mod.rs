//! The game itself, with no text and no search.

pub(crate) mod board;
mod code;
pub(crate) mod enclosure;
pub(crate) mod opening;
pub(crate) mod options;
pub(crate) mod position;
pub(crate) mod reach;
pub(crate) mod step;
pub(crate) mod turn;
