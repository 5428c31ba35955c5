//! Rule sets as text, such as `seega 5x5 chains=none`. The stall options are no part of it.

use std::str::FromStr;

use super::plain::plain;
use crate::error::{Error, ErrorCode, Result};
use crate::rules::options::{Rules, Setting, Stated};

const WORDS: &str = "a rule set is a variant, a size and options, such as seega 5x5 chains=none";

/// `firstDog` as `first-dog=`.
fn label(setting: Setting) -> String {
    let mut label = String::new();
    for byte in setting.row().name.bytes().chain(*b"=") {
        if byte.is_ascii_uppercase() {
            label.push('-');
        }
        label.push(byte.to_ascii_lowercase().into());
    }
    label
}

/// What follows the label of `setting` in `word`.
fn value_in(word: &str, setting: Setting) -> Option<&str> {
    word.strip_prefix(&label(setting))
}

/// The option that a word in lower case sets, and the value that it gives.
fn read_word(word: &str) -> Option<(Setting, &str)> {
    match word.as_bytes() {
        [files, b'x', ranks] if files == ranks => Some((Setting::Size, word.get(..1)?)),
        _ if Setting::Variant.index_of(word).is_some() => Some((Setting::Variant, word)),
        _ => Setting::REGIONAL.into_iter().find_map(|setting| Some((setting, value_in(word, setting)?))),
    }
}

/// What `text` states, and no more.
pub(crate) fn read_rule_set(text: &str) -> Result<Stated> {
    let mut stated = Stated::default();
    let mut text = plain(text);
    text.make_ascii_lowercase();
    for word in text.split_ascii_whitespace() {
        let (setting, value) =
            read_word(word).ok_or_else(|| ErrorCode::UnknownOption.quoting(word).because(WORDS))?;
        if stated.has(setting) {
            return Err(ErrorCode::InvalidOption.quoting(word).because("the option is given twice"));
        }
        stated
            .set(setting, value)
            .map_err(|_| ErrorCode::InvalidOption.quoting(word).because(setting.row().expected))?;
    }
    Ok(stated)
}

/// What a tag such as `[Variant "Seega"]` or `[Size "5"]` states, if it names a rule set or a size.
pub(crate) fn rule_set_in_tag(name: &str, value: &str) -> Option<Stated> {
    let text = if name.eq_ignore_ascii_case("Variant") {
        plain(value)
    } else if name.eq_ignore_ascii_case("Size") {
        match *plain(value).replace(' ', "").as_bytes() {
            [size] => format!("{0}x{0}", char::from(size)),
            [files, b'x' | b'X' | b'*', ranks] => format!("{}x{}", char::from(files), char::from(ranks)),
            _ => return None,
        }
    } else {
        return None;
    };
    read_rule_set(&text).ok().filter(|_| !text.is_empty())
}

impl FromStr for Rules {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        read_rule_set(text).map(|stated| stated.rules())
    }
}

impl Rules {
    /// The variant, the size, and the options that differ from the variant's.
    pub fn rule_set(self) -> String {
        let (variant, size) = (self.value(Setting::Variant), self.value(Setting::Size));
        let usual: Self = variant.parse().unwrap_or_default();
        let mut text = format!("{variant} {size}x{size}");
        for setting in Setting::REGIONAL {
            if self.value(setting) != usual.value(setting) {
                text = format!("{text} {}{}", label(setting), self.value(setting));
            }
        }
        text
    }
}
