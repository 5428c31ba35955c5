//! Whole games as text: records, links, and whatever a player pastes.

mod link;
mod pasted;
pub(crate) mod record;
