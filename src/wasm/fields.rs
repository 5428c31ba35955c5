//! Building JavaScript objects.

use std::cell::RefCell;

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::JsValue;

use crate::{Bitboard, House};

/// An object being built. Its methods are neither inlined nor generic, to keep the embedded script small.
pub struct Fields(Object);

impl Fields {
    pub fn new() -> Self {
        Self(Object::new())
    }

    #[inline(never)]
    pub fn value(self, name: &'static str, value: JsValue) -> Self {
        // A new plain object takes any property.
        let _ = Reflect::set(&self.0, &word(name), &value);
        self
    }

    #[inline(never)]
    pub fn text(self, name: &'static str, text: &str) -> Self {
        self.value(name, text.into())
    }

    #[inline(never)]
    pub fn word(self, name: &'static str, text: &'static str) -> Self {
        self.value(name, word(text))
    }

    #[inline(never)]
    pub fn number(self, name: &'static str, number: u32) -> Self {
        self.value(name, number.into())
    }

    /// `null` for none.
    #[inline(never)]
    pub fn house(self, name: &'static str, house: Option<House>) -> Self {
        self.value(name, house.map_or(JsValue::NULL, house_name))
    }

    #[inline(never)]
    pub fn houses(self, name: &'static str, houses: Bitboard) -> Self {
        self.value(name, houses.into_iter().map(house_name).collect::<Array>().into())
    }

    pub fn done(self) -> JsValue {
        self.0.into()
    }
}

#[inline(never)]
fn house_name(house: House) -> JsValue {
    house.to_string().into()
}

/// A fixed word, decoded once: decoding is most of what a field would cost.
#[inline(never)]
fn word(text: &'static str) -> JsValue {
    thread_local! {
        static WORDS: RefCell<Vec<(&'static str, JsValue)>> = const { RefCell::new(Vec::new()) };
    }
    WORDS.with_borrow_mut(|words| {
        if let Some((_, word)) = words.iter().find(|(known, _)| std::ptr::eq(*known, text)) {
            return word.clone();
        }
        let word = JsValue::from(text);
        words.push((text, word.clone()));
        word
    })
}
