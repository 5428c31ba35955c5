//! Huffman trees, which spell a common byte in few choices and so save time.

/// Nodes from here on are leaves, for the byte that is their remainder. Those below are branches, the root first.
pub const LEAF: usize = 256;

pub struct Tree([[u16; 2]; LEAF]);

impl Tree {
    pub const EMPTY: Self = Self([[0; 2]; LEAF]);

    /// `shape` has the logarithm of each byte's frequency. Busy branches get low numbers, and share cache lines.
    #[inline(never)]
    pub fn grow(&mut self, shape: &[u8; 256]) {
        // Zero for a node that is not yet made, or that has a parent.
        let mut loose = [0_u32; 2 * LEAF];
        for (weight, size) in loose[LEAF..].iter_mut().zip(shape) {
            *weight = 1 << (size % 32);
        }
        for child in (0..2 * (LEAF - 1)).rev() {
            let (branch, mut lightest, mut least) = (child / 2, 0, u32::MAX);
            for (node, &weight) in loose.iter().enumerate().skip(branch + 1) {
                if weight.wrapping_sub(1) < least {
                    (lightest, least) = (node, weight - 1);
                }
            }
            loose[branch % LEAF] += std::mem::take(&mut loose[lightest % (2 * LEAF)]);
            self.0[branch % LEAF][child % 2] = lightest as u16;
        }
    }

    pub fn children(&self, branch: usize) -> [u16; 2] {
        self.0[branch % LEAF]
    }

    pub fn leads_to(&self, node: usize, byte: u8) -> bool {
        match node.checked_sub(LEAF) {
            Some(leaf) => leaf == usize::from(byte),
            None => self.children(node).into_iter().any(|child| self.leads_to(child.into(), byte)),
        }
    }
}
