//! Puts the [`Heap`] on the module's memory, and counts the bytes in use so that `www/engine/handle.ts` can refuse
//! a call before memory runs out. The size of the module's memory would not do: it never shrinks.
#![expect(unsafe_code, reason = "an allocator cannot be written without it")]

use std::alloc::{GlobalAlloc, Layout};
use std::arch::wasm32::memory_grow;
use std::cell::UnsafeCell;
use std::ptr::with_exposed_provenance_mut as pointer_to;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use wasm_bindgen::prelude::*;

use crate::heap::{ALIGNMENT, Heap, PAGE, Pages};

static IN_USE: AtomicUsize = AtomicUsize::new(0);

struct ModuleMemory;

impl Pages for ModuleMemory {
    fn read(&self, address: usize) -> usize {
        // SAFETY: the heap touches only aligned words of its own pages that it has not handed out.
        unsafe { pointer_to::<usize>(address).read() }
    }

    fn write(&mut self, address: usize, word: usize) {
        // SAFETY: as for reading.
        unsafe { pointer_to::<usize>(address).write(word) }
    }

    fn grow(&mut self, pages: usize) -> Option<usize> {
        let before = memory_grow(0, pages);
        (before != usize::MAX).then(|| before * PAGE)
    }
}

struct Allocator(UnsafeCell<Heap<ModuleMemory>>);

// SAFETY: the module has one thread.
unsafe impl Sync for Allocator {}

#[global_allocator]
static ALLOCATOR: Allocator = Allocator(UnsafeCell::new(Heap::new(ModuleMemory)));

// SAFETY: the heap's blocks are aligned and apart, and it never allocates, so no two borrows of it overlap.
unsafe impl GlobalAlloc for Allocator {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        IN_USE.fetch_add(layout.size(), Relaxed);
        let heap = unsafe { &mut *self.0.get() };
        pointer_to(if layout.align() <= ALIGNMENT { heap.allocate(layout.size()).unwrap_or(0) } else { 0 })
    }

    #[inline(never)]
    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        IN_USE.fetch_sub(layout.size(), Relaxed);
        unsafe { &mut *self.0.get() }.release(pointer.addr());
    }
}

#[wasm_bindgen(js_name = bytesInUse)]
pub fn bytes_in_use() -> usize {
    IN_USE.load(Relaxed)
}
