//! Plain JavaScript objects, built a field at a time.
//!
//! Serde writes the values. Its structs would bring a hash table of their names, which costs the script over 1 kB.

use std::cell::RefCell;

use js_sys::Object;
use serde::{Serialize, Serializer};
use wasm_bindgen::prelude::*;

use crate::{Bitboard, House, Side};

impl Serialize for House {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl Serialize for Bitboard {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(*self)
    }
}

impl Serialize for Side {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

#[wasm_bindgen]
extern "C" {
    type Plain;

    #[wasm_bindgen(method, indexing_setter)]
    fn set(this: &Plain, name: &JsValue, value: JsValue);
}

thread_local! {
    /// The names written so far, by address. Making a string each time would double the cost of a step.
    static NAMES: RefCell<Vec<(&'static str, JsValue)>> = const { RefCell::new(Vec::new()) };
}

pub struct Fields(Plain);

impl Fields {
    #[inline(never)]
    pub fn new() -> Self {
        Self(Object::new().unchecked_into())
    }

    /// `None` is written as null.
    #[inline(never)]
    pub fn with(self, name: &'static str, value: impl Serialize) -> Self {
        let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
        // Only maps and huge integers can fail, and no field is either.
        self.with_js(name, value.serialize(&serializer).unwrap_or(JsValue::NULL))
    }

    /// `None` is left out.
    #[inline(never)]
    pub fn with_any(self, name: &'static str, value: Option<impl Serialize>) -> Self {
        match value {
            Some(value) => self.with(name, value),
            None => self,
        }
    }

    #[inline(never)]
    pub fn with_js(self, name: &'static str, value: JsValue) -> Self {
        NAMES.with_borrow_mut(|names| {
            let at = names.iter().position(|known| std::ptr::eq(known.0, name)).unwrap_or(names.len());
            if at == names.len() {
                names.push((name, name.into()));
            }
            self.0.set(&names[at].1, value);
        });
        self
    }

    /// For a name that a user gave.
    pub fn with_text(self, name: &str, value: &str) -> Self {
        self.0.set(&name.into(), value.into());
        self
    }

    pub fn done(self) -> JsValue {
        self.0.into()
    }
}
