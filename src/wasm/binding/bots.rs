//! The members of `Game` that are for programs that play.

use wasm_bindgen::prelude::*;

use super::game::Game;
use super::input;
use super::output::{self, to_js};
use super::search::read_seed;
use crate::search::evaluate;
use crate::{ErrorCode, Result, Step};

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(js_name = playTurn)]
    pub fn play_turn(&mut self, text: &JsValue) -> Result<JsValue> {
        let count = self.step_count();
        self.0.play_turn(&input::text(text, ErrorCode::InvalidStep)?)?;
        self.history(&count.into())
    }

    #[wasm_bindgen(js_name = legalTurns)]
    pub fn legal_turns(&self) -> JsValue {
        let turns = self.0.legal_turns();
        to_js(&turns.iter().map(|steps| output::notations(self.0.position(), steps)).collect::<Vec<_>>())
    }

    #[wasm_bindgen(js_name = legalCodes)]
    pub fn legal_codes(&self) -> Vec<u16> {
        self.0.legal_steps().iter().map(|step| step.code()).collect()
    }

    #[wasm_bindgen(js_name = playCode)]
    pub fn play_code(&mut self, code: &JsValue) -> Result<()> {
        let step = input::whole(code, 0.0, u16::MAX.into()).and_then(|code| Step::from_code(code as u16));
        self.0.play(step.ok_or_else(|| {
            crate::Error::from(ErrorCode::InvalidStep).because("expected a number from legalCodes")
        })?)
    }

    pub fn outcome(&self) -> JsValue {
        to_js(&self.0.outcome().map(output::outcome))
    }

    pub fn playout(&self, options: &JsValue) -> Result<JsValue> {
        let [seed] = input::options(options, ["seed"])?;
        Ok(to_js(&output::outcome(self.0.playout(read_seed(&seed)?))))
    }

    pub fn evaluate(&self) -> i32 {
        evaluate(self.0.position(), self.0.outcome())
    }
}
