//! The share of all numbers that a table accepts.
//!
//! Let `r(s, k)` be the accepted share of the continuations of length `k` from state `s`. It is a
//! weighted mean of the children's `r(·, k − 1)`. So in a component that no edge leaves, its least
//! value rises with `k` and its greatest falls, and each step encloses their limit. A component with a
//! period has one such limit for each phase. Each limit governs intervals that are a fixed share of
//! the numbers before them, so the density exists just when all the limits are equal.

use num_integer::Integer;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Cap;
use super::minimize::Sources;
use super::table::{Edge, NEVER, Table, letters_after};

/// The most decimals that are given.
const DECIMALS: usize = 12;

/// The most steps. Rounding widens an enclosure with each.
const MAX_STEPS: usize = 20_000;

/// The limit of the share of the solutions among the numbers below `N`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Density {
    /// It is this decimal, rounded to the digits shown; or exactly `0` or `1`.
    Is(String),
    /// The share has no limit.
    None,
    /// Whether it has one is not known. If so, it is this decimal.
    Unknown(String),
}

/// The longest decimal to which all of an interval rounds.
fn decimal(low: f64, high: f64) -> Option<String> {
    (1..=DECIMALS).rev().find_map(|places| {
        let [low, high] = [low.max(0.0), high.min(1.0)].map(|end| format!("{end:.places$}"));
        (low == high).then_some(low)
    })
}

/// The states of a component that no edge leaves, parted by their phase.
type Phases = Vec<Vec<u32>>;

impl Table {
    /// The same numbers with every edge stored, also those of the rejected ones. A state whose last
    /// digit was 1 then has one edge, and any other has two.
    fn completed(&self) -> Self {
        let spelled = self.spelled_out(None);
        let mut last = vec![0; spelled.size()];
        for edge in spelled.states().flat_map(|state| spelled.edges(state)) {
            last[edge.target() as usize] = edge.letter();
        }
        // Two more states reject for ever, after a 0 and after a 1.
        let (mut table, dead) = (Self::unfinished(1), spelled.size() as u32);
        let edge = |state: u32, letter: u8| match spelled.next(state, letter) {
            NEVER => Edge::new(letter, dead + u32::from(letter)),
            target => Edge::new(letter, target),
        };
        let live = spelled
            .states()
            .skip(2)
            .map(|state| (state, last[state as usize]));
        for (state, last) in live.chain([(NEVER, 0), (NEVER, 1)]) {
            table.push(
                spelled.accepts(state),
                letters_after(last, 1).map(|letter| edge(state, letter)),
            );
        }
        table
    }

    /// The states that a root reaches, in order of distance, each with that distance.
    fn distances(&self, root: u32) -> Vec<(u32, usize)> {
        let (mut found, mut is_found) = (vec![(root, 0)], FxHashSet::from_iter([root]));
        for index in 0.. {
            let Some(&(state, distance)) = found.get(index) else {
                break;
            };
            let new = self
                .edges(state)
                .iter()
                .filter(|edge| is_found.insert(edge.target()));
            found.extend(new.map(|edge| (edge.target(), distance + 1)));
        }
        found
    }

    fn closed_components(&self) -> Vec<Phases> {
        let sources = Sources::of(self);
        let roots = |states: &mut dyn Iterator<Item = u32>| {
            let mut marked = vec![false; self.size()];
            Vec::from_iter(states.filter(|&state| sources.mark(state, &mut marked)))
        };
        // A root of the first round reaches no earlier one. If it reaches no later one either, all
        // that it reaches leads back to it.
        let first = roots(
            &mut self
                .distances(self.start)
                .into_iter()
                .map(|(state, _)| state),
        );
        let component = |root: u32| {
            let members = self.distances(root);
            let distance = FxHashMap::from_iter(members.iter().copied());
            let mut period = 0;
            for &(state, near) in &members {
                for edge in self.edges(state) {
                    period = period.gcd(&(near + 1 - distance[&edge.target()]));
                }
            }
            let mut phases = vec![Vec::new(); period];
            members
                .iter()
                .for_each(|&(state, distance)| phases[distance % period].push(state));
            phases
        };
        roots(&mut first.into_iter().rev())
            .into_iter()
            .map(component)
            .collect()
    }

    /// The density of a minimal table of one number, unless the time runs out before one digit is known.
    pub fn density(&self, cap: Cap) -> Option<Density> {
        if let Some(truth) = self.truth() {
            return Some(Density::Is(u8::from(truth).to_string()));
        }
        let table = self.completed();
        let phases = table.closed_components().concat();
        for truth in [false, true] {
            if phases
                .iter()
                .flatten()
                .all(|&state| table.accepts(state) == truth)
            {
                return Some(Density::Is(u8::from(truth).to_string()));
            }
        }
        let mut shares = Vec::from_iter(
            table
                .states()
                .map(|state| f64::from(u8::from(table.accepts(state)))),
        );
        // Of the continuations after a 0, the share that begin with a 0.
        let (mut next, mut zeros) = (shares.clone(), 1.0);
        for step in 1.. {
            zeros = 1.0 / (1.0 + zeros);
            for &state in phases.iter().flatten() {
                let share = |edge: &Edge| shares[edge.target() as usize];
                next[state as usize] = match table.edges(state) {
                    [zero, one] => zeros * share(zero) + (1.0 - zeros) * share(one),
                    only => share(&only[0]),
                };
            }
            std::mem::swap(&mut shares, &mut next);
            // A step rounds four times, and its weight is out by less than two roundings.
            let slack = 3.0 * step as f64 * f64::EPSILON;
            let ends = phases.iter().map(|phase| {
                let shares = || phase.iter().map(|&state| shares[state as usize]);
                (
                    shares().fold(1.0, f64::min) - slack,
                    shares().fold(0.0, f64::max) + slack,
                )
            });
            let (lows, highs): (Vec<f64>, Vec<f64>) = ends.unzip();
            let [lows, highs] = [lows, highs].map(|ends| {
                (
                    ends.iter().fold(2.0, |a, &b| b.min(a)),
                    ends.iter().fold(-1.0, |a, &b| b.max(a)),
                )
            });
            if lows.1 > highs.0 {
                return Some(Density::None);
            }
            let decimal = decimal(lows.0, highs.1);
            let is_sharp = decimal
                .as_ref()
                .is_some_and(|decimal| decimal.len() == DECIMALS + 2);
            if is_sharp || highs.1 - lows.0 < 3.0 * slack || step == MAX_STEPS || cap.is_late() {
                return decimal.map(if phases.len() == 1 {
                    Density::Is
                } else {
                    Density::Unknown
                });
            }
        }
        None
    }
}
