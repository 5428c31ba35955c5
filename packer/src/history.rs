//! What the bytes so far say about the next: the instruction it is part of, and any passage that is being repeated.

use crate::mixer::CONTEXTS;

/// The most bytes that can be packed, with the preface.
pub const CAPACITY: usize = 1 << 19;

/// How far back lie: nothing; the same pattern but for one house; a network unit's weight for the house before; the
/// same pattern on a crowded board; and the same house's weight for the other side's dog.
const KINDRED: [usize; CONTEXTS] = [0, 1, 3, 27, 64, 6269, 3136];

fn hash(sum: u32, value: u32) -> u32 {
    (sum.rotate_left(15) ^ value).wrapping_add(1).wrapping_mul(0x2c1b_3c6d)
}

/// Wrong for rare instructions and between functions, which only costs a few bits.
fn operands(opcode: u8) -> u8 {
    match opcode {
        0x28..=0x3e => 2,
        0x02..=0x04 | 0x0c | 0x0d | 0x10 | 0x20..=0x24 | 0x41 | 0x42 | 0xfc => 1,
        _ => 0,
    }
}

pub struct History {
    pub bytes: [u8; CAPACITY],
    pub length: usize,
    pub operands_left: u8,
    /// The latest is the lowest byte. Outside the code, every byte counts as an opcode.
    opcodes: u32,
    /// Hashes of this instruction so far, of the two before it, and of the latest with each opcode.
    current: u32,
    previous: [u32; 2],
    latest: [u32; 256],
    last_four: u32,
    /// Where the bytes went on after each four, when those were last seen.
    sequels: [u32; 1 << 16],
    /// Where the passage that may be repeating goes on, if there is one, and how many bytes it has foretold.
    repeat: usize,
    repeated: u32,
}

impl History {
    pub const EMPTY: Self = Self {
        bytes: [0; CAPACITY],
        length: 0,
        operands_left: 0,
        opcodes: 0,
        current: 0,
        previous: [0; 2],
        latest: [0; 256],
        last_four: 0,
        sequels: [0; 1 << 16],
        repeat: 0,
        repeated: 0,
    };

    /// How far the repeat is to be believed, from 0 to 3.
    pub fn sureness(&self) -> usize {
        usize::from(self.repeat > 0) + usize::from(self.repeated > 1) + usize::from(self.repeated > 8)
    }

    pub fn is_in_long_repeat(&self) -> bool {
        self.repeated > 8
    }

    pub fn opcode(&self) -> usize {
        self.opcodes as usize % 256
    }

    pub fn foretold(&self) -> u8 {
        self.bytes[self.repeat % CAPACITY]
    }

    /// Among the evaluator's `weights`, they are the earlier weights that are most like the next.
    pub fn contexts(&self, kind: usize, weights: bool) -> [u32; CONTEXTS] {
        let foretold = u32::from(self.foretold()) << 2 | self.sureness() as u32;
        let alike =
            if self.operands_left > 0 { self.latest[self.opcodes as usize % 256] } else { self.previous[1] };
        let mut salt = self.current.wrapping_add(kind as u32);
        let mut contexts =
            [0, self.previous[0], self.opcodes << 16, self.opcodes, foretold, alike, self.opcodes << 8];
        for (context, gap) in contexts.iter_mut().zip(KINDRED) {
            salt = salt.wrapping_add(8);
            let kindred = self.bytes[self.length.wrapping_sub(gap) % CAPACITY];
            *context = hash(salt, if weights { kindred.into() } else { *context });
        }
        contexts
    }

    pub fn push(&mut self, byte: u8, is_opcode: bool) {
        let foretold = self.repeat > 0 && self.foretold() == byte;
        self.bytes[self.length % CAPACITY] = byte;
        self.length += 1;
        self.last_four = self.last_four << 8 | u32::from(byte);
        let sequel = &mut self.sequels[(hash(0, self.last_four) >> 16) as usize];
        (self.repeat, self.repeated) =
            if foretold { (self.repeat + 1, self.repeated + 1) } else { (*sequel as usize, 0) };
        *sequel = self.length as u32;

        self.current = hash(self.current, byte.into());
        if self.operands_left > 0 {
            self.operands_left -= u8::from(byte < 128);
        } else {
            self.opcodes = self.opcodes << 8 | u32::from(byte);
            self.operands_left = if is_opcode { operands(byte) } else { 0 };
        }
        if self.operands_left == 0 {
            self.latest[self.opcodes as usize % 256] = self.current;
            self.previous = [std::mem::take(&mut self.current), self.previous[0]];
        }
    }
}
