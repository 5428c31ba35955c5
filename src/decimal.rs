//! A whole number as text. The WebAssembly must write every number so: the standard library's way, which can
//! pad and sign it, is left out to keep the embedded script small.

use std::fmt::{self, Write};

pub struct Decimal(pub u32);

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.0 >= 10 {
            Self(self.0 / 10).fmt(f)?;
        }
        f.write_char(char::from(b'0' + (self.0 % 10) as u8))
    }
}

#[test]
fn numbers_are_written_as_the_standard_library_writes_them() {
    for number in [0, 9, 10, 1005, u32::MAX] {
        assert_eq!(Decimal(number).to_string(), number.to_string());
    }
}
