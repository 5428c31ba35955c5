//! The learned numbers as one flat list, and their file.

use std::ops::Range;

use super::layout;

const MAGIC: u32 = u32::from_le_bytes(*b"KHWT");
/// Raised whenever a weight changes its meaning, even if their number stays the same.
const VERSION: u32 = 4;

/// FNV-1a.
const fn checksum(mut bytes: &[u8]) -> u32 {
    let mut sum = 0x811c_9dc5_u32;
    while let [byte, rest @ ..] = bytes {
        sum = (sum ^ *byte as u32).wrapping_mul(0x0100_0193);
        bytes = rest;
    }
    sum
}

const fn header_word(file: &[u8], index: usize) -> u32 {
    u32::from_le_bytes([file[4 * index], file[4 * index + 1], file[4 * index + 2], file[4 * index + 3]])
}

/// The weights of a file, or what is wrong with it.
const fn body(file: &[u8]) -> Result<&[u8], &'static str> {
    if file.len() < Weights::HEADER_BYTES || header_word(file, 0) != MAGIC {
        return Err("this is not a weights file");
    }
    let body = file.split_at(Weights::HEADER_BYTES).1;
    if header_word(file, 1) != VERSION {
        Err("the weights file is of another version")
    } else if header_word(file, 2) as usize != Weights::COUNT || body.len() != Weights::COUNT {
        Err("the weights file has the wrong number of weights")
    } else if header_word(file, 3) != checksum(body) {
        Err("the weights file is damaged")
    } else {
        Ok(body)
    }
}

/// Checked while compiling, so a wrong file stops the build.
const TRAINED: &[u8] = match body(include_bytes!("weights.bin")) {
    Ok(body) => body,
    Err(fault) => panic!("{}", fault),
};

/// Every weight, for the Attacker.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights(Vec<u8>);

impl Weights {
    pub const COUNT: usize = layout::COUNT;
    /// The weights from here on are those of the tables that the default game does not use.
    pub const REGIONAL: usize = layout::REGIONAL;
    /// The weights from here on are the placement network's.
    pub const NETWORK: usize = layout::NETWORK;
    /// Four little-endian words: `KHWT`, the version, the count and the checksum. A signed byte for each weight follows.
    pub const HEADER_BYTES: usize = 16;

    /// The hundredths of a dog that one step of a weight is worth.
    pub const fn unit(index: usize) -> i32 {
        layout::unit(index)
    }

    /// The weights of this release.
    pub fn trained() -> Self {
        Self(TRAINED.to_vec())
    }

    /// `steps` gives the weight at each index, in [units](Self::unit).
    pub fn from_steps(steps: impl Fn(usize) -> i8) -> Self {
        Self((0..Self::COUNT).map(|index| steps(index) as u8).collect())
    }

    /// A copy in which `steps` gives the weights at `indices`.
    pub fn with(&self, indices: Range<usize>, steps: impl Fn(usize) -> i8) -> Self {
        Self::from_steps(|index| if indices.contains(&index) { steps(index) } else { self.0[index] as i8 })
    }

    /// Reads a weights file, or says what is wrong with it.
    pub fn from_bytes(file: &[u8]) -> Result<Self, &'static str> {
        body(file).map(|body| Self(body.to_vec()))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let header = [MAGIC, VERSION, Self::COUNT as u32, checksum(&self.0)];
        [header.map(u32::to_le_bytes).as_flattened(), &self.0].concat()
    }

    /// In hundredths of a dog.
    pub fn get(&self, index: usize) -> i32 {
        i32::from(self.0[index] as i8) * Self::unit(index)
    }
}
