//! The text of everything that is smaller than a game: houses, steps, positions, rule sets, tags and comments.
//! Reading is forgiving, and writing is canonical.

pub(crate) mod comment;
pub(crate) mod note;
pub(crate) mod plain;
pub(crate) mod position;
pub(crate) mod rule_set;
pub(crate) mod step;
pub(crate) mod tags;
