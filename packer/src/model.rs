//! The walk through a stream, which packing and unpacking share.
//!
//! A stream is a preface and then the module. The preface has the shape of the tree for each later kind of byte, and
//! then four words: the end of the code, the start and the end of the evaluator's weights, and the end of it all.

use crate::history::{CAPACITY, History};
use crate::mixer::Mixer;
use crate::tree::{LEAF, Tree};

/// The one branch that no tree has, which asks whether a repeat goes on.
const REPEAT: usize = LEAF - 1;
const KINDS: usize = 5;
pub const SHAPES: usize = 256 * (KINDS - 1);
pub const PREFACE: usize = SHAPES + 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Opcode,
    Operand,
    Data,
    Weight,
    Preface,
}

/// Where a choice is made.
pub struct Fork<'a> {
    pub at: usize,
    pub kind: Kind,
    pub tree: &'a Tree,
    /// The node that `true` leads to.
    pub yes: usize,
}

/// All zeros at first, so that it takes no room in the module.
pub struct Model {
    trees: [Tree; KINDS],
    history: History,
    mixer: Mixer,
}

impl Model {
    pub const EMPTY: Self =
        Self { trees: [Tree::EMPTY; KINDS], history: History::EMPTY, mixer: Mixer::EMPTY };

    /// Returns the module that `choose` spells, which is told each fork and the chance of `true` there.
    pub fn spell(&mut self, mut choose: impl FnMut(Fork, u16) -> bool) -> &[u8] {
        self.mixer.prepare();
        self.trees[Kind::Preface as usize].grow(&[0; 256]);
        while self.history.length < PREFACE {
            self.spell_byte(Kind::Preface, &mut choose);
        }
        for (tree, shape) in self.trees.iter_mut().zip(self.history.bytes[..SHAPES].as_chunks().0) {
            tree.grow(shape);
        }
        let words = self.history.bytes[SHAPES..].as_chunks().0;
        let [code_end, weights, weights_end, end] =
            [0, 1, 2, 3].map(|index| u32::from_le_bytes(words[index]) as usize);
        for at in PREFACE..end {
            let kind = match self.history.operands_left {
                _ if (weights..weights_end).contains(&at) => Kind::Weight,
                _ if at >= code_end => Kind::Data,
                0 => Kind::Opcode,
                _ => Kind::Operand,
            };
            self.spell_byte(kind, &mut choose);
        }
        &self.history.bytes[PREFACE..end.clamp(PREFACE, CAPACITY)]
    }

    /// Not inlined, because browsers move to faster code only between calls.
    #[inline(never)]
    fn spell_byte(&mut self, kind: Kind, choose: &mut impl FnMut(Fork, u16) -> bool) {
        let (at, tree) = (self.history.length, &self.trees[kind as usize]);
        let contexts = self.history.contexts(kind as usize, kind == Kind::Weight);
        let situation = 4 * kind as usize + self.history.sureness();
        // Code changes its habits from one function to the next.
        let memory = if kind == Kind::Weight { 15 } else { 7 };
        let foretold = self.history.foretold();
        let mut branch = if self.history.is_in_long_repeat() { REPEAT } else { 0 };
        // Stepping past a repeat keeps it from crowding the tables, as well as saving time.
        let mut salt = if branch == REPEAT { u32::from(foretold).wrapping_mul(0x9e37_79b1) } else { 0 };
        while branch < LEAF {
            let sides =
                if branch == REPEAT { [0, LEAF as u16 + u16::from(foretold)] } else { tree.children(branch) };
            let fork = Fork { at, kind, tree, yes: sides[1].into() };
            let narrow = if kind == Kind::Operand { self.history.opcode() } else { branch };
            let situations =
                [situation + if branch == REPEAT { 32 } else { 0 }, 256 * (kind as usize + 1) + narrow];
            let contexts = contexts.map(|context| context ^ salt);
            let choice =
                self.mixer.decide(contexts, branch as u8, situations, memory, |chance| choose(fork, chance));
            (branch, salt) = (usize::from(if choice { sides[1] } else { sides[0] }), 0);
        }
        self.history.push(branch as u8, kind == Kind::Opcode);
    }
}
