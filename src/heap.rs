//! The WebAssembly build's allocator, apart from the memory that it manages. The standard one adds 2 kB more to
//! the embedded script.
//!
//! A block is a header word, which holds its size and two flags, and then the caller's bytes. A free block also
//! holds two links and, in its last word, its size again. Free neighbours are always joined, and there is a list
//! for each power of two, so no call takes longer as the heap fills.

/// Every block's size, and every address handed out, is a multiple of this.
pub const ALIGNMENT: usize = 16;
pub const PAGE: usize = 1 << 16;
const WORD: usize = 4;
const NEXT: usize = WORD;
const PREVIOUS: usize = 2 * WORD;
const FREE: usize = 1;
const AFTER_FREE: usize = 2;

/// Memory that only the heap extends. Addresses are in bytes.
pub trait Pages {
    fn read(&self, address: usize) -> usize;
    fn write(&mut self, address: usize, word: usize);
    /// Adds pages of zeros at the end, and returns where they start.
    fn grow(&mut self, pages: usize) -> Option<usize>;
}

pub struct Heap<P> {
    pages: P,
    /// The first free block whose size has each logarithm, or 0.
    lists: [usize; 32],
    /// A header after the last block, which is never free; 0 until there is one.
    end: usize,
}

const fn list_for(size: usize) -> usize {
    (size | 1).ilog2() as usize % 32
}

impl<P: Pages> Heap<P> {
    pub const fn new(pages: P) -> Self {
        Self { pages, lists: [0; 32], end: 0 }
    }

    /// The address of `bytes` bytes, of which there may be up to `isize::MAX`; `None` if memory has run out.
    pub fn allocate(&mut self, bytes: usize) -> Option<usize> {
        let size = (bytes + WORD).next_multiple_of(ALIGNMENT);
        loop {
            for list in list_for(size)..self.lists.len() {
                let block = self.lists[list];
                if block != 0 && self.size_of(block) >= size {
                    self.take(block, size);
                    return Some(block + WORD);
                }
            }
            self.extend(size / PAGE + 2)?;
        }
    }

    /// Takes back an address that [`allocate`](Self::allocate) gave.
    pub fn release(&mut self, address: usize) {
        let mut block = address - WORD;
        let mut size = self.size_of(block);
        if self.pages.read(block + size) & FREE != 0 {
            size += self.unlist(block + size);
        }
        if self.pages.read(block) & AFTER_FREE != 0 {
            block -= self.pages.read(block - WORD);
            size += self.unlist(block);
        }
        self.list(block, size);
    }

    fn size_of(&self, block: usize) -> usize {
        self.pages.read(block) & !(FREE | AFTER_FREE)
    }

    /// Puts the first `size` bytes of a free block to use.
    fn take(&mut self, block: usize, size: usize) {
        let (spare, next) = (self.unlist(block) - size, block + size);
        self.pages.write(block, size);
        if spare > 0 {
            self.list(next, spare);
        } else {
            self.pages.write(next, self.size_of(next));
        }
    }

    fn extend(&mut self, pages: usize) -> Option<()> {
        let start = self.pages.grow(pages)?;
        let block = if self.end == 0 { start + ALIGNMENT - WORD } else { self.end };
        self.end = start + (pages * PAGE - WORD);
        self.pages.write(block, self.pages.read(block) | (self.end - block));
        self.release(block + WORD);
        Some(())
    }

    fn list(&mut self, block: usize, size: usize) {
        let first = std::mem::replace(&mut self.lists[list_for(size)], block);
        if first != 0 {
            self.pages.write(first + PREVIOUS, block);
        }
        self.pages.write(block, size | FREE);
        self.pages.write(block + NEXT, first);
        self.pages.write(block + PREVIOUS, 0);
        self.pages.write(block + size - WORD, size);
        self.pages.write(block + size, self.pages.read(block + size) | AFTER_FREE);
    }

    /// Returns the block's size.
    #[inline(never)]
    fn unlist(&mut self, block: usize) -> usize {
        let (next, previous) = (self.pages.read(block + NEXT), self.pages.read(block + PREVIOUS));
        let size = self.size_of(block);
        if next != 0 {
            self.pages.write(next + PREVIOUS, previous);
        }
        if previous == 0 {
            self.lists[list_for(size)] = next;
        } else {
            self.pages.write(previous + NEXT, next);
        }
        size
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    const MOST_BYTES: usize = 64 * PAGE;

    impl Pages for Vec<usize> {
        fn read(&self, address: usize) -> usize {
            self[address / WORD]
        }

        fn write(&mut self, address: usize, word: usize) {
            self[address / WORD] = word;
        }

        fn grow(&mut self, pages: usize) -> Option<usize> {
            let start = self.len() * WORD;
            (start + pages * PAGE <= MOST_BYTES).then(|| {
                self.resize((start + pages * PAGE) / WORD, 0);
                start
            })
        }
    }

    #[test]
    fn blocks_keep_their_contents_and_join_up_again() {
        let (mut heap, mut random, mut held) = (Heap::new(vec![0; PAGE / WORD]), Random::new(1), Vec::new());
        let words = |address: usize, bytes: usize| address / WORD..(address + bytes).div_ceil(WORD);
        // Far more passes through the heap than it could hold at once.
        for mark in 0..50_000 {
            if mark < 49_000 && random.below(400) as usize >= held.len() {
                let scale = random.below(18);
                let bytes = 1 + random.below(1 << scale) as usize;
                let address = heap.allocate(bytes).unwrap();
                assert_eq!(address % ALIGNMENT, 0);
                heap.pages[words(address, bytes)].fill(mark);
                held.push((address, bytes, mark));
            } else if !held.is_empty() {
                let (address, bytes, mark) = held.swap_remove(random.below(held.len() as u32) as usize);
                assert!(heap.pages[words(address, bytes)].iter().all(|&word| word == mark));
                heap.release(address);
            }
        }
        let whole = heap.pages.len() * WORD - PAGE - ALIGNMENT - WORD;
        assert_eq!(heap.allocate(whole), Some(PAGE + ALIGNMENT));
    }

    #[test]
    fn a_request_that_cannot_be_met_does_no_harm() {
        let mut heap = Heap::new(vec![0; PAGE / WORD]);
        assert_eq!(heap.allocate(MOST_BYTES), None);
        assert_eq!(heap.allocate(1), Some(PAGE + ALIGNMENT));
    }
}
