//! The JavaScript `Game`: playing, and asking about the game.

use js_sys::Object;
use wasm_bindgen::prelude::*;

use super::input;
use super::output::{self, to_js};
use crate::{ErrorCode, Result, Step};

const DEEPEST_PERFT: u32 = 32;
/// A few seconds of counting. Past that a page would seem to have hung.
const PERFT_POSITIONS: u64 = 30_000_000;

/// Every argument is a `JsValue`, because the generated conversions trap or truncate on the wrong type.
#[wasm_bindgen]
pub struct Game(pub(super) crate::Game);

#[wasm_bindgen]
impl Game {
    pub fn place(&mut self, house: &JsValue) -> Result<JsValue> {
        self.take(Step::Place(input::house(house)?))
    }

    #[wasm_bindgen(js_name = move)]
    pub fn move_dog(&mut self, from: &JsValue, to: &JsValue) -> Result<JsValue> {
        self.take(Step::Move { from: input::house(from)?, to: input::house(to)? })
    }

    pub fn sacrifice(&mut self, house: &JsValue) -> Result<JsValue> {
        self.take(Step::Sacrifice(input::house(house)?))
    }

    pub fn pay(&mut self, first: &JsValue, second: &JsValue) -> Result<JsValue> {
        self.take(Step::pay(input::house(first)?, input::house(second)?))
    }

    pub fn stop(&mut self) -> Result<JsValue> {
        self.take(Step::Stop)
    }

    pub fn play(&mut self, notation: &JsValue) -> Result<JsValue> {
        self.take(input::text(notation, ErrorCode::InvalidStep)?.parse()?)
    }

    fn take(&mut self, step: Step) -> Result<JsValue> {
        let before = *self.0.position();
        self.0.play(step)?;
        Ok(to_js(&output::step(&before, step)))
    }

    #[wasm_bindgen(js_name = legalMoves)]
    pub fn legal_moves(&self, house: &JsValue) -> Result<JsValue> {
        let wanted = if house.is_undefined() { None } else { Some(input::house(house)?) };
        let steps = self
            .0
            .legal_steps()
            .into_iter()
            .filter(|step| wanted.is_none_or(|house| step.houses().contains(house)));
        Ok(to_js(&steps.map(|step| output::step(self.0.position(), step)).collect::<Vec<_>>()))
    }

    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    pub fn resign(&mut self, side: &JsValue) -> Result<()> {
        self.0.resign(input::side(side)?)
    }

    #[wasm_bindgen(js_name = agreeDraw)]
    pub fn agree_draw(&mut self) -> Result<()> {
        self.0.agree_draw()
    }

    #[wasm_bindgen(js_name = canCount)]
    pub fn can_count(&self) -> bool {
        self.0.can_count()
    }

    #[wasm_bindgen(js_name = countDogs)]
    pub fn count_dogs(&mut self) -> Result<()> {
        self.0.count_dogs()
    }

    pub fn enclosure(&self) -> JsValue {
        to_js(&self.0.enclosure().map(output::enclosure))
    }

    pub fn state(&self) -> JsValue {
        to_js(&output::state(&self.0))
    }

    pub fn position(&self) -> String {
        self.0.position().to_string()
    }

    #[wasm_bindgen(js_name = startPosition)]
    pub fn start_position(&self) -> String {
        self.0.start_position().to_string()
    }

    #[wasm_bindgen(js_name = stepCount)]
    pub fn step_count(&self) -> usize {
        self.0.history().len()
    }

    pub fn history(&self, from: &JsValue) -> Result<JsValue> {
        let steps = self.0.history().get(input::count(from)?..).unwrap_or_default();
        Ok(output::history(steps).into())
    }

    pub fn turns(&self, from: &JsValue) -> Result<JsValue> {
        Ok(to_js(&output::turns(self.0.history(), input::count(from)?)))
    }

    #[wasm_bindgen(unchecked_return_type = "Record<string, string>")]
    pub fn tags(&self) -> std::result::Result<Object, JsValue> {
        Object::from_entries(&to_js(&self.0.tags()))
    }

    #[wasm_bindgen(js_name = setTag)]
    pub fn set_tag(&mut self, name: &JsValue, value: &JsValue) -> Result<()> {
        let name = input::text(name, ErrorCode::InvalidTag)?;
        if value.is_null() {
            return self.0.set_tag(&name, None);
        }
        self.0.set_tag(&name, Some(&input::kept_text(value, ErrorCode::InvalidTag)?))
    }

    pub fn record(&self) -> String {
        self.0.record()
    }

    #[wasm_bindgen(js_name = linkFormat)]
    pub fn link_format(&self) -> usize {
        self.0.link_format()
    }

    #[wasm_bindgen(js_name = linkRecord)]
    pub fn link_record(&self) -> String {
        self.0.link_record()
    }

    #[wasm_bindgen(js_name = linkBytes)]
    pub fn link_bytes(&self) -> Vec<u8> {
        self.0.link_bytes()
    }

    pub fn at(&self, count: &JsValue) -> Result<Game> {
        self.0.at(input::count(count)?).map(Self).ok_or_else(|| input::invalid("the game has fewer steps"))
    }

    #[wasm_bindgen(js_name = withRules)]
    pub fn with_rules(&self, rules: &JsValue) -> Result<Game> {
        self.0.with_rules(input::rules(rules)?.over(self.0.position().rules())).map(Self)
    }

    pub fn copy(&self) -> Game {
        Self(self.0.clone())
    }

    pub fn perft(&self, depth: &JsValue) -> Result<f64> {
        let depth = input::whole(depth, 0.0, DEEPEST_PERFT.into())
            .ok_or_else(|| input::invalid("depth is a whole number from 0 to 32"))?;
        if depth > 0 && self.0.outcome().is_some() {
            return Ok(0.0);
        }
        let count = self.0.position().perft(depth as u32, &mut { PERFT_POSITIONS });
        count
            .map(|count| count as f64)
            .ok_or_else(|| input::invalid("there are too many sequences of that depth to count"))
    }

    #[wasm_bindgen(js_name = turnsLeft)]
    pub fn turns_left(&self) -> JsValue {
        to_js(&self.0.position().turns_left().filter(|_| self.0.outcome().is_none()))
    }

    #[wasm_bindgen(js_name = openingWarning)]
    pub fn opening_warning(&self) -> JsValue {
        let warning = self.0.position().opening_warning().filter(|_| self.0.outcome().is_none());
        to_js(&warning.map(output::opening_warning))
    }
}
