mod opening;
mod positions;
mod properties;
mod records;
mod refusals;
mod search;
mod support;
mod vectors;
