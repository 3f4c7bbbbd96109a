//! An endless family of the numbers that a table accepts.

use std::collections::VecDeque;

use super::table::{Letter, Table};
use crate::claim::pattern::Pattern;

impl Table {
    /// The letters of a shortest path, not empty, to a goal.
    fn path(&self, from: u32, is_goal: impl Fn(u32) -> bool) -> Option<Vec<Letter>> {
        let mut arrivals: Vec<Option<(u32, Letter)>> = vec![None; self.size()];
        let mut pending = VecDeque::from([from]);
        while let Some(mut state) = pending.pop_front() {
            for edge in self.edges(state) {
                let arrival @ None = &mut arrivals[edge.target() as usize] else {
                    continue;
                };
                *arrival = Some((state, edge.letter()));
                pending.push_back(edge.target());
                if is_goal(edge.target()) {
                    let mut letters = vec![edge.letter()];
                    while state != from {
                        let (source, letter) = arrivals[state as usize]?;
                        letters.push(letter);
                        state = source;
                    }
                    letters.reverse();
                    return Some(letters);
                }
            }
        }
        None
    }

    /// A state on a cycle, other than that of the leading zeros.
    fn knot(&self) -> Option<u32> {
        let (mut is_seen, mut is_open) = (vec![false; self.size()], vec![false; self.size()]);
        let mut trail = vec![(self.start, self.edges(self.start).iter())];
        while let Some((state, edges)) = trail.last_mut() {
            match edges.next().map(|edge| edge.target()) {
                Some(target) if is_open[target as usize] => return Some(target),
                Some(target) if target == self.start || is_seen[target as usize] => {}
                Some(target) => {
                    (is_seen[target as usize], is_open[target as usize]) = (true, true);
                    trail.push((target, self.edges(target).iter()));
                }
                None => {
                    is_open[*state as usize] = false;
                    trail.pop();
                }
            }
        }
        None
    }

    /// Infinitely many of the numbers of a minimal table, with digits `u v* w`, if such are near.
    pub fn lasso(&self) -> Option<Self> {
        let table = self.spelled_out(None);
        let path = |from, is_goal: &dyn Fn(u32) -> bool| {
            let letters = table.path(from, is_goal)?;
            Some(String::from_iter(
                letters.iter().map(|digit| char::from(b'0' + digit)),
            ))
        };
        let knot = table.knot()?;
        let cycle = path(knot, &|state| state == knot)?;
        let head = path(table.start, &|state| state == knot)?;
        let tail = path(knot, &|state| table.accepts(state))?;
        Self::matching(&Pattern::parse(&format!("{head}({cycle})*{tail}"), 0).ok()?).ok()
    }
}
