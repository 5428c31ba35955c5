//! The arithmetic coder. A chance is out of 65,536, for the choice `true`.

/// The range is widened by a byte whenever it is narrower than this.
const NARROWEST: u32 = 1 << 24;

#[cfg(target_arch = "wasm32")]
pub struct Decoder<const N: usize> {
    pub input: [u8; N],
    next: usize,
    /// Less one, so that a new decoder is all zeros and takes no room in the module.
    range: u32,
    code: u32,
}

#[cfg(target_arch = "wasm32")]
impl<const N: usize> Decoder<N> {
    pub const NEW: Self = Self { input: [0; N], next: 0, range: 0, code: 0 };

    #[inline(always)]
    pub fn read(&mut self, chance: u16) -> bool {
        while self.range < NARROWEST {
            self.range = self.range << 8 | 255;
            self.code = self.code << 8 | u32::from(self.input[self.next % N]);
            self.next += 1;
        }
        let bound = (self.range >> 16) * u32::from(chance);
        let choice = self.code < bound;
        self.code -= if choice { 0 } else { bound };
        self.range = if choice { bound - 1 } else { self.range - bound };
        choice
    }
}

#[derive(Default)]
pub struct Encoder {
    /// The bottom of the range, in base 256.
    pub output: Vec<u8>,
    range: u32,
}

impl Encoder {
    pub fn write(&mut self, choice: bool, chance: u16) {
        while self.range < NARROWEST {
            self.range = self.range << 8 | 255;
            self.output.push(0);
        }
        let bound = (self.range >> 16) * u32::from(chance);
        self.range = if choice { bound - 1 } else { self.range - bound };
        let mut carry = if choice { 0 } else { u64::from(bound) };
        for digit in self.output.iter_mut().rev() {
            if carry == 0 {
                break;
            }
            carry += u64::from(*digit);
            (*digit, carry) = (carry as u8, carry >> 8);
        }
    }
}
