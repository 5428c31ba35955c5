//! Plain JavaScript objects, built a field at a time.
//!
//! Serde writes the values. Its structs would bring a hash table of their names, which costs the script over 1 kB.

use js_sys::{Object, Reflect};
use serde::{Serialize, Serializer};
use wasm_bindgen::JsValue;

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

pub struct Fields(JsValue);

impl Fields {
    #[inline(never)]
    pub fn new() -> Self {
        Self(Object::new().into())
    }

    /// `None` is written as null.
    #[inline(never)]
    pub fn with(self, name: &str, value: impl Serialize) -> Self {
        let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
        // Only maps and huge integers can fail, and no field is either.
        self.with_js(name, value.serialize(&serializer).unwrap_or(JsValue::NULL))
    }

    /// `None` is left out.
    #[inline(never)]
    pub fn with_any(self, name: &str, value: Option<impl Serialize>) -> Self {
        match value {
            Some(value) => self.with(name, value),
            None => self,
        }
    }

    #[inline(never)]
    pub fn with_js(self, name: &str, value: JsValue) -> Self {
        // A new plain object takes any property.
        let _ = Reflect::set(&self.0, &name.into(), &value);
        self
    }

    pub fn done(self) -> JsValue {
        self.0
    }
}
