//! Guessing the labelled automaton. Nothing here is trusted: the check of its windows decides.

use std::collections::{BTreeMap, VecDeque};

use super::anywhere::Stretch;
use super::{Anywhere, Automaton, Label, Node};

/// Subtrees of this depth tell all the states apart.
pub(super) const DEPTH: usize = 14;

/// The step looks less far than this, so the labels outside a subtree reach no deeper into a level.
const END: usize = 16;

/// Calls two columns alike if their subtrees carry the same labels down to `depth`, and searches
/// breadth first for the classes. So the states come in the order of their least columns.
pub(super) fn guess(depth: usize) -> Automaton<Label> {
    let anywhere = Anywhere::default();
    let mut origin = Subtree::of(anywhere.origin());
    (0..depth).for_each(|_| origin.grow(&anywhere));
    let mut ids = BTreeMap::from([(origin.ends(), 0)]);
    let mut pending = VecDeque::from([origin]);
    let mut states = Vec::new();
    while let Some(mut tree) = pending.pop_front() {
        // The children's subtrees are parts of this one, so each state costs one new level.
        tree.grow(&anywhere);
        let next = (0..tree.levels[1].len()).map(|digit| {
            let (child, fresh) = (tree.child(digit), ids.len());
            *ids.entry(child.ends()).or_insert_with(|| {
                pending.push_back(child);
                fresh
            })
        });
        states.push(Node {
            next: next.collect(),
            output: tree.root(),
        });
    }
    Automaton { states }
}

/// A column and its descendants, down to some depth.
struct Subtree {
    /// The labels at each depth, from 0.
    levels: Vec<Vec<Label>>,
    leaves: Stretch,
}

impl Subtree {
    fn of(root: Stretch) -> Self {
        Self {
            levels: vec![labels(&root)],
            leaves: root,
        }
    }

    fn root(&self) -> Label {
        self.levels[0][0]
    }

    /// What tells it from others. The inside of a level follows from its ends and the level above.
    fn ends(&self) -> Vec<Label> {
        let ends = self.levels.iter().flat_map(|level| {
            let end = END.min(level.len());
            [&level[..end], &level[level.len() - end..]]
        });
        Vec::from_iter(ends).concat()
    }

    fn grow(&mut self, anywhere: &Anywhere) {
        self.leaves = anywhere.descend(&self.leaves, false, true);
        self.levels.push(labels(&self.leaves));
    }

    /// The subtree of a child, which is one level less deep.
    fn child(&self, digit: usize) -> Self {
        // The child by the digit 0 has the first 1, 2, 3, 5, … columns of the levels.
        let (mut first, mut next) = (1, 2);
        let (mut levels, mut part) = (Vec::new(), 0..0);
        for level in &self.levels[1..] {
            part = if digit == 0 {
                0..first
            } else {
                first..level.len()
            };
            levels.push(level[part.clone()].to_vec());
            (first, next) = (next, first + next);
        }
        let leaves = self.leaves.narrowed(part);
        Self { levels, leaves }
    }
}

fn labels(stretch: &Stretch) -> Vec<Label> {
    stretch.focus().iter().map(|site| site.label).collect()
}

#[cfg(test)]
mod tests {
    use super::super::windows;
    use super::*;

    #[test]
    fn a_shallower_guess_merges_states_and_fails_the_check() {
        let shallow = guess(10);
        assert_eq!(shallow.states.len(), 2370);
        assert!(windows::check(&shallow, &windows::occurring_windows(&shallow)).is_err());
    }
}
