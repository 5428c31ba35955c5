//! The members of `Game` that are for programs that play.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::{Game, input, output, search};
use crate::search::evaluate;
use crate::{ErrorCode, Result, Step};

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(js_name = playTurn)]
    pub fn play_turn(&mut self, text: &JsValue) -> Result<Array> {
        let count = self.step_count();
        self.0.play_turn(&input::text(text, ErrorCode::InvalidStep)?)?;
        self.history(&count.into())
    }

    #[wasm_bindgen(js_name = legalTurns)]
    pub fn legal_turns(&self) -> Array {
        self.0.legal_turns().iter().map(|steps| output::notations(self.0.position(), steps)).collect()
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
        output::outcome(self.0.outcome())
    }

    pub fn playout(&self, options: &JsValue) -> Result<JsValue> {
        let [seed] = input::options(options, ["seed"])?;
        Ok(output::outcome(Some(self.0.playout(search::read_seed(&seed)?))))
    }

    pub fn evaluate(&self) -> i32 {
        evaluate(self.0.position(), self.0.outcome())
    }
}
