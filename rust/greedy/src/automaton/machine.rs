//! Automata on Zeckendorf digits, with an output at each state.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

/// An automaton that starts in state 0 and reads the highest digit first.
///
/// It is also a substitution, which sends each state to its children. The states of the columns
/// `0, 1, 2, …` are the fixed point.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Automaton<T> {
    /// The states, by id. There is at least one, and every transition leads to one of them.
    pub states: Vec<Node<T>>,
}

/// One state of an [`Automaton`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node<T> {
    /// The state after the digit 0 and, unless the last digit was 1, the state after the digit 1.
    pub next: Vec<usize>,
    /// What the automaton answers if the digits end here.
    pub output: T,
}

impl<T> Node<T> {
    /// Whether the columns in this state have the last digit 1.
    pub fn ends_in_one(&self) -> bool {
        self.next.len() == 1
    }
}

impl<T> Automaton<T> {
    /// The states of the children of these consecutive columns.
    pub fn substitute(&self, states: &[usize]) -> Vec<usize> {
        states
            .iter()
            .flat_map(|&state| &self.states[state].next)
            .copied()
            .collect()
    }

    /// The states of the first `len` columns. The automaton must have the right shape.
    pub fn first_states(&self, len: usize) -> Vec<usize> {
        let mut states = vec![0];
        while states.len() < len {
            states = self.substitute(&states);
        }
        states.truncate(len);
        states
    }

    /// Every transition, as its source, its digit and its target.
    pub fn transitions(&self) -> impl Iterator<Item = (usize, usize, usize)> {
        let states = self.states.iter().enumerate();
        states.flat_map(|(source, node)| {
            node.next
                .iter()
                .enumerate()
                .map(move |(digit, &target)| (source, digit, target))
        })
    }

    /// For each state, the source and digit of the transition by which a breadth-first search first
    /// enters it. That is `None` if no digits lead to it.
    pub fn first_entries(&self) -> Vec<Option<(usize, usize)>> {
        let mut entries = vec![None; self.states.len()];
        let mut queue = VecDeque::from([0]);
        while let Some(source) = queue.pop_front() {
            for (digit, &target) in self.states[source].next.iter().enumerate() {
                if entries[target].is_none() {
                    entries[target] = Some((source, digit));
                    queue.push_back(target);
                }
            }
        }
        entries
    }

    /// The least automaton that answers `output` of this one's states, by Moore's algorithm, and the
    /// image of each state in it. Its states keep the order of their first preimages.
    pub fn minimize<U: Eq + Hash>(
        &self,
        output: impl Fn(&Node<T>) -> U,
    ) -> (Automaton<U>, Vec<usize>) {
        let mut classes = classify(self.states.iter().map(&output));
        let children = |node: &Node<T>, classes: &[usize]| -> Vec<usize> {
            node.next.iter().map(|&child| classes[child]).collect()
        };
        loop {
            let keys = self.states.iter().zip(&classes);
            let finer = classify(keys.map(|(node, class)| (class, children(node, &classes))));
            if finer == classes {
                break;
            }
            classes = finer;
        }
        let mut states = Vec::new();
        for (node, &class) in self.states.iter().zip(&classes) {
            if class == states.len() {
                states.push(Node {
                    next: children(node, &classes),
                    output: output(node),
                });
            }
        }
        (Automaton { states }, classes)
    }
}

/// Numbers the distinct keys in the order in which they first come.
fn classify<K: Eq + Hash>(keys: impl Iterator<Item = K>) -> Vec<usize> {
    let mut numbers = HashMap::new();
    keys.map(|key| {
        let fresh = numbers.len();
        *numbers.entry(key).or_insert(fresh)
    })
    .collect()
}
