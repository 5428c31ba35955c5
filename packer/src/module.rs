//! The exports that `www/engine/unpack.ts` calls, once for each instance.
#![expect(unsafe_code, reason = "wasm-bindgen and an allocator would double the module")]

use crate::coder::Decoder;
use crate::history::CAPACITY;
use crate::model::Model;

static mut STATE: (Decoder<CAPACITY>, Model) = (Decoder::NEW, Model::EMPTY);

/// Where the packed bytes are to be put, and where [`unpack`] leaves the module.
#[unsafe(no_mangle)]
extern "C" fn buffer() -> *mut u8 {
    // SAFETY: this only takes an address.
    unsafe { (&raw mut STATE.0.input).cast() }
}

/// Returns the module's length.
#[unsafe(no_mangle)]
extern "C" fn unpack() -> usize {
    let state = &raw mut STATE;
    // SAFETY: there is one thread, and no call out that could come back in.
    let (decoder, model) = unsafe { &mut *state };
    let module = model.spell(|_, chance| decoder.read(chance));
    decoder.input[..module.len()].copy_from_slice(module);
    module.len()
}
