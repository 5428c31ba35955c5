//! Checking what JavaScript passes in.

use js_sys::{Array, JsString, Object, Reflect};
use wasm_bindgen::prelude::*;

use super::output::to_js;
use crate::game::{CLOSING_DRAW, check_length};
use crate::rules::options::{Setting, Stated};
use crate::text::record::COUNTED_BYTES;
use crate::wasm::values::OptionValue;
use crate::{Bitboard, Error, ErrorCode, House, Phase, Result, Setup, Shape, Side, read_shapes};

fn string(value: &JsValue, otherwise: ErrorCode) -> Result<&JsString> {
    value.dyn_ref().ok_or_else(|| Error::from(otherwise).because("expected a string"))
}

pub fn text(value: &JsValue, otherwise: ErrorCode) -> Result<String> {
    // Before the copy, since WebAssembly memory never shrinks.
    check_length(string(value, otherwise)?.length() as usize)?;
    Ok(value.as_string().unwrap_or_default())
}

/// A record, whose exact limit is the reader's to judge.
pub fn record(value: &JsValue) -> Result<String> {
    let string = string(value, ErrorCode::InvalidArgument)?;
    check_length((string.length() as usize).saturating_sub(CLOSING_DRAW))?;
    Ok(string.into())
}

/// A file of games, or of one that is far too long as much as the reader looks at before refusing it.
pub fn file(value: &JsValue) -> Result<String> {
    Ok(string(value, ErrorCode::InvalidArgument)?.slice(0, COUNTED_BYTES as u32).into())
}

/// Text that must come back as it was given. Half a surrogate pair has no UTF-8 form, so it would not.
pub fn kept_text(value: &JsValue, otherwise: ErrorCode) -> Result<String> {
    let text = text(value, otherwise)?;
    if *value == text { Ok(text) } else { Err(otherwise.quoting(&text)) }
}

pub fn house(value: &JsValue) -> Result<House> {
    text(value, ErrorCode::InvalidHouse)?.parse()
}

pub fn side(value: &JsValue) -> Result<Side> {
    let side = Side::BOTH.into_iter().find(|side| *value == side.name());
    side.ok_or_else(|| invalid("a side is \"attacker\" or \"defender\""))
}

pub fn phase(value: &JsValue) -> Result<Phase> {
    let phase = Phase::ALL.into_iter().find(|phase| *value == phase.name());
    phase.ok_or_else(|| invalid("a phase is \"place\", \"open\", \"move\" or \"pay\""))
}

pub fn invalid(reason: &'static str) -> Error {
    Error::from(ErrorCode::InvalidArgument).because(reason)
}

/// A number of steps.
pub fn count(value: &JsValue) -> Result<usize> {
    let count = whole(value, 0.0, u32::MAX.into());
    count.map(|count| count as usize).ok_or_else(|| invalid("a number of steps is a whole number from 0"))
}

fn list(value: &JsValue) -> Result<&Array> {
    value.dyn_ref().ok_or_else(|| invalid("expected an array"))
}

fn houses(value: &JsValue) -> Result<Bitboard> {
    let mut houses = Bitboard::EMPTY;
    for item in list(value)?.iter() {
        let house = house(&item)?;
        if houses.contains(house) {
            return Err(ErrorCode::HouseOccupied.at(house));
        }
        houses |= house.bit();
    }
    Ok(houses)
}

pub fn setup(dogs: &JsValue, turn: &JsValue, stage: &JsValue) -> Result<Setup> {
    let [attackers, defenders] = options(dogs, Side::BOTH.map(Side::name))?;
    Ok(Setup::new(houses(&attackers)?, houses(&defenders)?, side(turn)?, phase(stage)?))
}

fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or(JsValue::NULL)
}

/// Shapes as `output::shapes` gives them.
pub fn shapes(value: &JsValue) -> Result<Vec<Shape>> {
    let mut shapes = Vec::new();
    for item in list(value)?.iter() {
        let mut word = String::new();
        for part in
            ["colour", "from", "to"].iter().map(|name| field(&item, name)).filter(|part| !part.is_null())
        {
            word.push_str(&text(&part, ErrorCode::InvalidShape)?);
        }
        let [shape] = read_shapes(&word)?[..] else { return Err(ErrorCode::InvalidShape.quoting(&word)) };
        shapes.push(shape);
    }
    Ok(shapes)
}

pub fn position(value: &JsValue) -> Result<Option<String>> {
    if value.is_undefined() { Ok(None) } else { text(value, ErrorCode::InvalidPosition).map(Some) }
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
        return Err(invalid("options are given as a plain object"));
    }
    for key in Object::keys(object.unchecked_ref::<Object>()).iter() {
        let name = text(&key, ErrorCode::UnknownOption)?;
        let index = names
            .iter()
            .position(|known| *known == name)
            .ok_or_else(|| ErrorCode::UnknownOption.quoting(&name))?;
        values[index] = field(object, &name);
    }
    Ok(())
}

/// The rule options that are given.
pub fn rules(value: &JsValue) -> Result<Stated> {
    let mut names = ["stallLimit"; Setting::ALL.len() + 1];
    for setting in Setting::ALL {
        names[setting as usize] = setting.row().name;
    }
    let [choices @ .., limit] = &options(value, names)?;
    let mut stated = Stated::default();
    for (setting, given) in Setting::ALL.into_iter().zip(choices).filter(|(_, given)| !given.is_undefined()) {
        let word = setting.row().values.iter().find(|&&word| to_js(&OptionValue::from(word)) == *given);
        stated.set(setting, word.copied().unwrap_or_default())?;
    }
    if !limit.is_undefined() {
        stated.set_stall_limit(whole(limit, 0.0, u32::MAX.into()).map_or(u32::MAX, |limit| limit as u32))?;
    }
    Ok(stated)
}
