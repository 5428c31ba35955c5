//! Checking what JavaScript passes in.

use js_sys::{JsString, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::text::record;
use crate::{Error, ErrorCode, House, Result, Rules, Side};

pub fn text(value: &JsValue, otherwise: ErrorCode) -> Result<String> {
    let string =
        value.dyn_ref::<JsString>().ok_or_else(|| Error::from(otherwise).because("expected a string"))?;
    // Before the copy, since WebAssembly memory never shrinks.
    record::check_length(string.length() as usize)?;
    Ok(value.as_string().unwrap_or_default())
}

pub fn house(value: &JsValue) -> Result<House> {
    text(value, ErrorCode::InvalidHouse)?.parse()
}

pub fn side(value: &JsValue) -> Result<Side> {
    let side = Side::BOTH.into_iter().find(|side| *value == side.name());
    side.ok_or_else(|| {
        Error::from(ErrorCode::InvalidArgument).because("a side is \"attacker\" or \"defender\"")
    })
}

pub fn whole(value: &JsValue, least: f64, most: f64) -> Option<i64> {
    value
        .as_f64()
        .filter(|&number| number >= least && number <= most && number.trunc() == number)
        .map(|number| number as i64)
}

/// The values of an options object, in the order of `names`; `undefined` for any that is left out.
pub fn options<const N: usize>(value: &JsValue, names: [&str; N]) -> Result<[JsValue; N]> {
    let mut values = [JsValue::UNDEFINED; N];
    fill(value, &names, &mut values)?;
    Ok(values)
}

fn fill(object: &JsValue, names: &[&str], values: &mut [JsValue]) -> Result<()> {
    if object.is_undefined() {
        return Ok(());
    }
    if !object.is_object() {
        return Err(Error::from(ErrorCode::InvalidArgument).because("options are given as a plain object"));
    }
    for key in Object::keys(object.unchecked_ref::<Object>()).iter() {
        let name = text(&key, ErrorCode::UnknownOption)?;
        let index = names
            .iter()
            .position(|known| *known == name)
            .ok_or_else(|| ErrorCode::UnknownOption.quoting(&name))?;
        values[index] = Reflect::get(object, &key).unwrap_or(JsValue::NULL);
    }
    Ok(())
}

pub fn rules(value: &JsValue) -> Result<Rules> {
    let [limit, result] = options(value, ["stallLimit", "stallResult"])?;
    let mut rules = Rules::default();
    if !limit.is_undefined() {
        rules = rules
            .with_stall_limit(whole(&limit, 0.0, u32::MAX.into()).map_or(u32::MAX, |limit| limit as u32))?;
    }
    if !result.is_undefined() {
        rules = rules.with_stall_result(&text(&result, ErrorCode::InvalidOption).unwrap_or_default())?;
    }
    Ok(rules)
}
