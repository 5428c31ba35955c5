//! How the rules' own types appear in JavaScript: by the names that the text forms give them.

use std::sync::LazyLock;

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use crate::rules::board::SIZE;
use crate::rules::options::Setting;
use crate::{Bitboard, Danger, Detail, Ending, House, Mark, Phase, Rules, Side};

/// As a variant's name, because serde-wasm-bindgen makes the JavaScript string for each of those only once.
fn word<S: Serializer>(word: &'static str, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_unit_variant("", 0, word)
}

macro_rules! serialize_as_word {
    ($($type:ty: $name:expr,)*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                word($name(*self), serializer)
            }
        }
    )*};
}

serialize_as_word! {
    Side: Side::name,
    Phase: Phase::name,
    Ending: Ending::name,
    Danger: Danger::name,
    Detail: Detail::name,
    Mark: Mark::text,
    House: house_name,
}

fn house_name(house: House) -> &'static str {
    static NAMES: LazyLock<Vec<String>> =
        LazyLock::new(|| Bitboard::ALL.into_iter().map(|house| house.to_string()).collect());
    &NAMES[usize::from(house.file() * SIZE + house.rank())]
}

impl Serialize for Bitboard {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(*self)
    }
}

/// A value from the table of options.
#[derive(Serialize)]
#[serde(untagged)]
pub enum OptionValue {
    Flag(bool),
    Number(u32),
    Word(&'static str),
}

impl From<&'static str> for OptionValue {
    fn from(text: &'static str) -> Self {
        text.parse().map(Self::Flag).or_else(|_| text.parse().map(Self::Number)).unwrap_or(Self::Word(text))
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut options = serializer.serialize_struct("Rules", Setting::ALL.len() + 1)?;
        for setting in Setting::ALL {
            options.serialize_field(setting.row().name, &OptionValue::from(self.value(setting)))?;
        }
        options.serialize_field("stallLimit", &self.stall_limit())?;
        options.end()
    }
}
