//! The puzzle solver, for the site. It is no part of the package's interface, so its arguments are trusted.

use wasm_bindgen::prelude::*;

use super::game::Game;
use crate::search::{self, Aim, Goal};

#[wasm_bindgen]
pub struct GoalSearch(search::GoalSearch);

#[wasm_bindgen]
impl GoalSearch {
    pub fn win(start: &Game, turns: usize) -> Self {
        Self::new(start, Aim::Win, turns)
    }

    pub fn gain(start: &Game, turns: usize, dogs: i32, kept: bool) -> Self {
        Self::new(start, Aim::Gain { dogs, kept }, turns)
    }

    pub fn opening(start: &Game, turns: usize) -> Self {
        Self::new(start, Aim::Opening, turns)
    }

    fn new(start: &Game, aim: Aim, turns: usize) -> Self {
        Self(search::GoalSearch::new(Goal { start: *start.0.position(), aim, turns }))
    }

    #[wasm_bindgen(js_name = gainIn)]
    pub fn gain_in(&self, game: &Game) -> i32 {
        self.0.goal().gain(game.0.position())
    }

    #[wasm_bindgen(js_name = isMet)]
    pub fn is_met(&self, game: &Game) -> bool {
        self.0.goal().is_met(game.0.position())
    }

    /// The solver's turns that `game` has not begun.
    #[wasm_bindgen(js_name = turnsLeft)]
    pub fn turns_left(&self, game: &Game) -> usize {
        let goal = self.0.goal();
        let befores = game.0.history().iter().map(|played| &played.before);
        goal.turns
            .saturating_sub(befores.filter(|before| !before.is_mid_turn() && goal.uses_turn(before)).count())
    }

    #[wasm_bindgen(js_name = isWithin)]
    pub fn is_within(&mut self, game: &Game, left: usize) -> bool {
        self.0.is_within(game.0.position(), left)
    }
}
