//! The tag names met so far.

/// A trie. No choice of names makes it slow, and it adds far less to the embedded script than a `HashSet`.
#[derive(Default)]
pub struct Names(Vec<Node>);

/// Links are indices, with 0 for none: the root is no node's child or sibling.
#[derive(Default)]
struct Node {
    byte: u8,
    ends_name: bool,
    child: usize,
    sibling: usize,
}

impl Names {
    pub const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds `name`, and says whether it is new.
    pub fn insert(&mut self, name: &str) -> bool {
        let nodes = &mut self.0;
        if nodes.is_empty() {
            nodes.push(Node::default());
        }
        let mut parent = 0;
        for byte in name.bytes() {
            let mut at = nodes[parent].child;
            while at != 0 && nodes[at].byte != byte {
                at = nodes[at].sibling;
            }
            if at == 0 {
                at = nodes.len();
                let sibling = std::mem::replace(&mut nodes[parent].child, at);
                nodes.push(Node { byte, sibling, ..Node::default() });
            }
            parent = at;
        }
        !std::mem::replace(&mut nodes[parent].ends_name, true)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::Names;
    use crate::random::Random;

    #[test]
    fn names_agree_with_a_hash_set() {
        let (mut random, mut names, mut known) = (Random::new(0), Names::default(), HashSet::new());
        for _ in 0..5000 {
            let name: String =
                (0..random.below(7)).filter_map(|_| random.choose(&['a', 'A', 'b', 'é'])).collect();
            assert_eq!(names.insert(&name), known.insert(name.clone()), "{name}");
        }
    }
}
