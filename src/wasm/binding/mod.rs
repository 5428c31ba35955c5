//! The functions and classes that JavaScript calls.

mod bots;
mod game;
mod goal;
mod input;
mod memory;
mod notes;
mod output;
mod reading;
mod search;
