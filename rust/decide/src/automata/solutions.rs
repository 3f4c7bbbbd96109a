//! The tuples that a table accepts: how many, and which come first.

use golden_queens_rows::zeckendorf;
use num_bigint::BigUint;
use num_traits::Zero;

use super::product::{Factor, Product};
use super::table::{Edge, Table};
use super::{Cap, numeral};

impl Table {
    /// How many tuples a minimal table accepts, unless they are infinitely many.
    pub fn count(&self) -> Option<BigUint> {
        if self.truth() == Some(false) {
            return Some(BigUint::ZERO);
        }
        let table = self.spelled_out(None);
        // A tuple is a path that does not begin with a leading zero.
        let significant = |state: u32| {
            let leading = move |edge: &&Edge| state == table.start && edge.letter() == 0;
            table.edges(state).iter().filter(move |edge| !leading(edge))
        };
        let mut waiting = vec![0u32; table.size()];
        for edge in table.states().flat_map(significant) {
            waiting[edge.target() as usize] += 1;
        }
        let mut paths = vec![BigUint::ZERO; table.size()];
        paths[table.start as usize] += 1u8;
        let mut ready = Vec::from_iter((waiting[table.start as usize] == 0).then_some(table.start));
        let mut total = BigUint::ZERO;
        while let Some(state) = ready.pop() {
            let here = std::mem::take(&mut paths[state as usize]);
            for target in significant(state).map(|edge| edge.target() as usize) {
                paths[target] += &here;
                waiting[target] -= 1;
                ready.extend((waiting[target] == 0).then_some(target as u32));
            }
            if table.accepts(state) {
                total += here;
            }
        }
        waiting.iter().all(|&edges| edges == 0).then_some(total)
    }

    /// How many numbers below the bound a table of one number accepts.
    pub fn count_below(&self, bound: &BigUint) -> BigUint {
        let table = self.spelled_out(None);
        // How many beginnings that are less than the bound's lead to each state, and where its own does.
        let (mut less, mut equal) = (vec![BigUint::ZERO; table.size()], table.start);
        let mut next = less.clone();
        for digit in zeckendorf::digits(bound) {
            next.iter_mut().for_each(Zero::set_zero);
            for (state, count) in table.states().zip(&less) {
                for edge in table.edges(state) {
                    next[edge.target() as usize] += count;
                }
            }
            next[table.next(equal, 0) as usize] += u8::from(digit);
            equal = table.next(equal, digit.into());
            std::mem::swap(&mut less, &mut next);
        }
        table
            .states()
            .zip(less)
            .filter(|(state, _)| table.accepts(*state))
            .map(|(_, count)| count)
            .sum()
    }

    /// The least tuples of a minimal table, by the first number, then the next. There are fewer if
    /// the time runs out.
    pub fn least(&self, most: usize, cap: Cap) -> Vec<Vec<BigUint>> {
        let mut found = Vec::new();
        if self.truth() != Some(false) && most > 0 {
            self.spelled_out(None)
                .extend(&mut Vec::new(), most, cap, &mut found);
        }
        found
    }

    /// The minimal table of the tuples that have this value at this place.
    pub fn given(&self, place: u8, value: &BigUint) -> Self {
        self.spelled_out(Some((place, value))).minimized()
    }

    fn extend(
        &self,
        fixed: &mut Vec<BigUint>,
        most: usize,
        cap: Cap,
        found: &mut Vec<Vec<BigUint>>,
    ) {
        let place = fixed.len() as u8;
        if fixed.len() == self.arity {
            return found.push(fixed.clone());
        }
        for value in Values::of(self, place).take(most - found.len()) {
            let is_last = fixed.len() + 1 == self.arity;
            let narrowed = (!is_last).then(|| self.given(place, &value));
            fixed.push(value);
            match narrowed {
                Some(table) => table.spelled_out(None).extend(fixed, most, cap, found),
                None => found.push(fixed.clone()),
            }
            fixed.pop();
            if found.len() == most || (!is_last || found.len() % 64 == 1) && cap.is_late() {
                break;
            }
        }
    }

    /// The same relation with every edge stored, and perhaps with one number given a value.
    pub(super) fn spelled_out(&self, given: Option<(u8, &BigUint)>) -> Self {
        let numeral = given.map(|(place, value)| (numeral::table(value), vec![place]));
        let whole = (self, (0..self.arity as u8).collect());
        let parts = numeral
            .iter()
            .map(|(table, places)| (table, places.clone()));
        let factor = |(table, places)| Factor {
            table,
            positive: true,
            places,
        };
        let factors: Vec<Factor> = parts.chain([whole]).map(factor).collect();
        let product = Product::of(&factors, self.arity, Cap::NONE);
        product
            .expect("a numeral or a last letter adds few states")
            .table
    }
}

/// The values, in rising order, that one number takes in a table without dead states.
struct Values<'a> {
    table: &'a Table,
    place: u8,
    /// The states after as many digits as the values now being listed have.
    frontier: Vec<u32>,
    /// For each `k` up to that length, the states that can accept after exactly `k` more letters.
    viable: Vec<Vec<bool>>,
    /// The digits of the last value, each with the place in `states` at which its states begin.
    digits: Vec<(bool, usize)>,
    /// The states before the first digit, and then the viable ones after each digit.
    states: Vec<u32>,
    /// What a digit is worth, from the lowest on.
    weights: Vec<BigUint>,
    /// Whether 0 is a value, and still to come.
    has_zero: bool,
}

impl<'a> Values<'a> {
    fn of(table: &'a Table, place: u8) -> Self {
        let start = table.after_leading_zeros(1 << place);
        Self {
            table,
            place,
            frontier: start.clone(),
            viable: vec![table.states().map(|state| table.accepts(state)).collect()],
            digits: Vec::new(),
            weights: vec![1u8.into(), 2u8.into()],
            has_zero: start.iter().any(|&state| table.accepts(state)),
            states: start,
        }
    }

    fn length(&self) -> usize {
        self.viable.len() - 1
    }

    /// Adds a digit, if some value goes on with it.
    fn descend(&mut self, digit: bool) -> bool {
        let viable = &self.viable[self.length() - self.digits.len() - 1];
        let end = self.states.len();
        for index in self.digits.last().map_or(0, |&(_, begin)| begin)..end {
            for edge in self.table.edges(self.states[index]) {
                if (edge.letter() >> self.place & 1 == 1) == digit && viable[edge.target() as usize]
                {
                    self.states.push(edge.target());
                }
            }
        }
        if self.states.len() > end + 1 {
            let mut targets = self.states.split_off(end);
            targets.sort_unstable();
            targets.dedup();
            self.states.extend(targets);
        }
        self.digits
            .extend((self.states.len() > end).then_some((digit, end)));
        self.states.len() > end
    }

    fn lengthen(&mut self) {
        let edges = self
            .frontier
            .iter()
            .flat_map(|&state| self.table.edges(state));
        let kept = edges.filter(|edge| self.length() > 0 || edge.letter() >> self.place & 1 == 1);
        self.frontier = kept.map(|edge| edge.target()).collect();
        self.frontier.sort_unstable();
        self.frontier.dedup();
        let viable = &self.viable[self.length()];
        let leads_on = |state| {
            self.table
                .edges(state)
                .iter()
                .any(|e| viable[e.target() as usize])
        };
        self.viable
            .push(self.table.states().map(leads_on).collect());
        self.weights.push(self.weights.iter().rev().take(2).sum());
    }
}

impl Iterator for Values<'_> {
    type Item = BigUint;

    fn next(&mut self) -> Option<BigUint> {
        if std::mem::take(&mut self.has_zero) {
            return Some(BigUint::ZERO);
        }
        // Raise the last 0 that can be raised, or else begin a longer value.
        loop {
            match self.digits.pop() {
                Some((digit, begin)) => {
                    self.states.truncate(begin);
                    if digit {
                        continue;
                    }
                }
                None if self.frontier.is_empty() => return None,
                None => self.lengthen(),
            }
            if self.descend(true) {
                break;
            }
        }
        while self.digits.len() < self.length() {
            _ = self.descend(false) || self.descend(true);
        }
        let ones = self
            .digits
            .iter()
            .rev()
            .zip(&self.weights)
            .filter(|((digit, _), _)| *digit);
        Some(ones.map(|(_, weight)| weight).sum())
    }
}
