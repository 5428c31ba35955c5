//! Packing: the model is led through bytes that are known.

use std::collections::HashMap;

use crate::coder::Encoder;
use crate::history::CAPACITY;
use crate::model::{Fork, Kind, Model, PREFACE, SHAPES};

const DATA_SECTION: u8 = 11;

fn code_end(module: &[u8]) -> usize {
    let mut at = 8;
    while module.get(at).is_some_and(|&section| section != DATA_SECTION) {
        let digits = module[at + 1..].iter().take(3).take_while(|&&digit| digit > 127).count() + 1;
        let size =
            module[at + 1..].iter().take(digits).rfold(0, |size, digit| size << 7 | usize::from(digit & 127));
        at += 1 + digits + size;
    }
    at
}

/// A model is too large for an ordinary stack.
fn with_model<T: Send>(work: impl FnOnce(&mut Model) -> T + Send) -> T {
    let thread = std::thread::Builder::new().stack_size(8 * size_of::<Model>());
    std::thread::scope(|scope| {
        let running = thread.spawn_scoped(scope, || work(&mut { Model::EMPTY }));
        running.expect("a thread starts").join().expect("the model takes any bytes")
    })
}

/// Reports each choice that spells `stream`, with its chance.
fn retrace(stream: &[u8], mut report: impl FnMut(Fork, bool, u16) + Send) {
    let mut known = HashMap::new();
    with_model(|model| {
        model.spell(|fork, chance| {
            let (byte, node) = (stream[fork.at], fork.yes);
            let choice =
                *known.entry((fork.kind as u8, node, byte)).or_insert_with(|| fork.tree.leads_to(node, byte));
            report(fork, choice, chance);
            choice
        });
    });
}

/// Any bytes come back as they were, but a module that holds `weights` packs best. `None` if there are too many.
pub fn pack(module: &[u8], weights: &[u8]) -> Option<Vec<u8>> {
    if PREFACE + module.len() > CAPACITY {
        return None;
    }
    // Found by a sample, since a file's header is left out and wasm-opt cuts out runs of zeros.
    let middle = weights.len() / 4;
    let found = module.windows(32).position(|window| weights[middle..].starts_with(window));
    let start = found.map_or(module.len(), |at| at.saturating_sub(middle));
    let places = [code_end(module), start, start + weights.len(), module.len()];
    let words = places.map(|place| ((PREFACE + place) as u32).to_le_bytes());
    let mut stream = [&[0; SHAPES], words.as_flattened(), module].concat();

    let (mut counts, mut counted) = ([0_u32; SHAPES], 0);
    retrace(&stream, |fork, _, _| {
        if fork.kind != Kind::Preface && std::mem::replace(&mut counted, fork.at) != fork.at {
            counts[256 * fork.kind as usize + usize::from(stream[fork.at])] += 1;
        }
    });
    for (size, count) in stream.iter_mut().zip(counts) {
        *size = (u32::BITS - count.leading_zeros()) as u8;
    }
    let mut encoder = Encoder::default();
    retrace(&stream, |_, choice, chance| encoder.write(choice, chance));
    Some(encoder.output).filter(|packed| packed.len() <= CAPACITY)
}
