mod opening;
mod positions;
mod properties;
mod records;
mod refusals;
mod support;
mod vectors;
