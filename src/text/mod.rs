//! Every text form is read and written here, and nowhere else.

pub(crate) mod notation;
pub mod note;
mod pasted;
pub(crate) mod record;
pub(crate) mod rule_set;
