//! The exact range of `t(n) = G(n) − n/φ` over the columns of each state, and the best constants.
//!
//! A queen's distance from her line is `t(n) + c`, and the child of `p` by the digit `d` has
//! `t = d/φ² − t(p)/φ`. That map reverses order, so each low end comes from some high end.

use std::cmp::Ordering;

use super::{Automaton, Fault, Part, RowOutput};
use crate::Golden;

/// A closed interval with exact ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Interval {
    /// `lo`.
    pub low: Golden,
    /// `hi`.
    pub high: Golden,
}

/// The infimum and supremum of the queens' distances from their lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestBounds {
    /// Of `q(n) − nφ`, over the upper queens.
    pub upper: Interval,
    /// Of `q(n) − n/φ`, over the lower queens.
    pub lower: Interval,
}

/// `t` at the child by this digit.
fn carry(t: &Golden, digit: usize) -> Golden {
    let shrunk = t * &Golden::new(1, -1);
    if digit == 0 {
        shrunk
    } else {
        &shrunk + &Golden::new(2, -1)
    }
}

/// The least intervals, by policy iteration. Every state must be reachable.
pub(super) fn least_intervals<T>(automaton: &Automaton<T>) -> Vec<Interval> {
    // End `2s` is the low end of state `s`, and `2s + 1` its high end. A policy picks, for each end,
    // the end and the digit that it comes from.
    let entries = automaton
        .first_entries()
        .into_iter()
        .map(|entry| entry.expect("every state is reachable"));
    let mut policy: Vec<(usize, usize)> = entries
        .flat_map(|(source, digit)| [(2 * source + 1, digit), (2 * source, digit)])
        .collect();
    loop {
        let mut ends = evaluate(&policy);
        let mut improved = false;
        for (source, digit, target) in automaton.transitions() {
            for (from, to) in [(2 * source + 1, 2 * target), (2 * source, 2 * target + 1)] {
                let image = carry(&ends[from], digit);
                let outward = [Ordering::Less, Ordering::Greater][to % 2];
                if image.cmp(&ends[to]) == outward {
                    (ends[to], policy[to], improved) = (image, (from, digit), true);
                }
            }
        }
        if !improved {
            return ends
                .chunks(2)
                .map(|pair| Interval {
                    low: pair[0].clone(),
                    high: pair[1].clone(),
                })
                .collect();
        }
    }
}

/// The one value of each end that is the image of the end that the policy picks for it.
fn evaluate(policy: &[(usize, usize)]) -> Vec<Golden> {
    let mut values: Vec<Option<Golden>> = vec![None; policy.len()];
    let mut visited = vec![false; policy.len()];
    for start in 0..policy.len() {
        // Walk back to an end that has a value, or until the walk closes a cycle.
        let (mut path, mut end) = (Vec::new(), start);
        while !std::mem::replace(&mut visited[end], true) {
            path.push(end);
            end = policy[end].0;
        }
        let mut value = values[end].clone().unwrap_or_else(|| {
            let cycle = path.iter().skip_while(|&&other| other != end);
            fixed_point(&cycle.map(|&end| policy[end].1).collect::<Vec<_>>())
        });
        for end in path.into_iter().rev() {
            value = carry(&value, policy[end].1);
            values[end] = Some(value.clone());
        }
    }
    values.into_iter().flatten().collect()
}

/// The `t` that these digits, read from last to first, carry back to itself.
fn fixed_point(digits: &[usize]) -> Golden {
    let image = |t: i32| {
        digits
            .iter()
            .rev()
            .fold(Golden::from(t), |t, &digit| carry(&t, digit))
    };
    let (constant, slope) = (image(0), &image(1) - &image(0));
    &constant / &(&Golden::from(1) - &slope)
}

/// Checks that these are the least intervals that hold `t(n)` for every column of their states.
pub(super) fn check<T>(automaton: &Automaton<T>, intervals: &[Interval]) -> Result<(), Fault> {
    let at_fault = |state, cause: String| Err(Fault::at_state(Part::Intervals, state, cause));
    if intervals.len() != automaton.states.len() {
        let cause = format!(
            "there are {} intervals for {} states",
            intervals.len(),
            automaton.states.len()
        );
        return Err(Fault::new(Part::Intervals, cause));
    }
    if !(&intervals[0].low..=&intervals[0].high).contains(&&Golden::from(0)) {
        return at_fault(0, "the start's interval must hold 0".to_owned());
    }
    let mut tight = vec![(false, false); intervals.len()];
    for (source, digit, target) in automaton.transitions() {
        let low = carry(&intervals[source].high, digit).cmp(&intervals[target].low);
        let high = carry(&intervals[source].low, digit).cmp(&intervals[target].high);
        if low.is_lt() || high.is_gt() {
            return at_fault(
                source,
                format!("the digit {digit} carries its interval out of that of id {target}"),
            );
        }
        tight[target].0 |= low.is_eq();
        tight[target].1 |= high.is_eq();
    }
    match tight.iter().position(|&(low, high)| !(low && high)) {
        Some(state) => {
            let end = if tight[state].0 { "hi" } else { "lo" };
            at_fault(
                state,
                format!("{end} is not tight: no transition carries an end to it"),
            )
        }
        None => Ok(()),
    }
}

impl BestBounds {
    /// The bounds that valid intervals give.
    pub(super) fn of(rows: &Automaton<RowOutput>, intervals: &[Interval]) -> Self {
        let hull = |upper: bool| {
            // The start stands for column 0 alone, which is neither upper nor lower.
            let states = rows.states.iter().zip(intervals).skip(1);
            let ends = states
                .filter(|(node, _)| node.output.upper == upper)
                .flat_map(|(node, interval)| {
                    [&interval.low, &interval.high]
                        .map(|end| end + &Golden::from(node.output.offset))
                });
            let missing = "a valid automaton has queens of both kinds";
            Interval {
                low: ends.clone().min().expect(missing),
                high: ends.max().expect(missing),
            }
        };
        BestBounds {
            upper: hull(true),
            lower: hull(false),
        }
    }
}
