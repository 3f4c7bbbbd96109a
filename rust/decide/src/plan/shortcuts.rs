//! Two ways to a smaller certificate. Each gives an inner `∀` a range of constant length, where the
//! plan of the answer relates its two ends in general.

use std::slice;

use num_bigint::BigUint;

use super::search::{Found, Trend, at, parameters};
use super::{Planner, Slot};
use crate::logic::{Formula, Signed};
use crate::symbols::Term;

/// The most values below the bound that are no solutions. Each is a case of the proof.
const MAX_GAPS: usize = 4;

fn is_quantified_over(conjunct: &Signed, parameter: &Term) -> bool {
    conjunct
        .1
        .any(&|part| matches!(part, Formula::Quantify(..)) && part.has(&|term| term == parameter))
}

/// The place of an equation such as `b = a + 3`, and its side with the parameter, if a quantifier of
/// another conjunct speaks of that.
///
/// For "no two gaps of 3 in a row", whose certificate is a tenth the size with `a + 3` for `b`.
pub fn shift(conjuncts: &[Signed]) -> Option<(usize, usize)> {
    let is_shift = |sides: &[Slot], side: usize| {
        let (parameter, other) = (&sides[side], &sides[1 - side]);
        matches!(**parameter, Term::Parameter(_))
            && matches!(**other, Term::Add(..))
            && !other.any(&|part| {
                part == &**parameter || matches!(part, Term::Apply(..) | Term::Times(..))
            })
            && parameters(&[Signed(true, Formula::equation(parameter, other))]).len() == 2
            && conjuncts
                .iter()
                .any(|conjunct| is_quantified_over(conjunct, parameter))
    };
    conjuncts.iter().enumerate().find_map(|(index, conjunct)| {
        let sides = conjunct.equation()?;
        (0..2)
            .find(|&side| is_shift(sides, side))
            .map(|side| (index, side))
    })
}

/// Whether a conjunct that holds at some value of a parameter holds at every smaller one.
pub fn holds_below(conjunct: &Signed, parameter: &Term) -> bool {
    matches!(Trend::of(conjunct, parameter), Trend::Flat | Trend::Falling)
}

impl Planner {
    pub fn has_shift(&mut self, formula: &Signed) -> bool {
        shift(&self.flattened(slice::from_ref(formula))).is_some()
    }

    /// The number after the greatest solution, if those conjuncts of the formula that hold below any
    /// solution fail there already.
    ///
    /// For the gaps `d` between occupied antidiagonals: some one of any seven in a row is occupied,
    /// whether or not `s + d` is.
    pub fn bound(&mut self, formula: &Signed, solutions: &[BigUint]) -> Option<BigUint> {
        let (parameter, bound) = (Slot::new(Term::Parameter(0)), solutions.last()? + 1u8);
        let mut conjuncts = self.flattened(slice::from_ref(formula));
        conjuncts.retain(|conjunct| holds_below(conjunct, &parameter));
        let is_worthwhile = bound <= (solutions.len() + MAX_GAPS).into()
            && conjuncts
                .iter()
                .any(|conjunct| is_quantified_over(conjunct, &parameter));
        let found = is_worthwhile.then(|| {
            self.briefly(|planner| planner.directly(&at(&conjuncts, &parameter, &bound)))
        })?;
        matches!(found, Ok(Found::Nothing(_))).then_some(bound)
    }
}
