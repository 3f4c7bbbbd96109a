//! What to try when a claim is undecided. A smaller question is suggested only after it was answered.

use std::rc::Rc;
use std::time::Duration;

use crate::claim::syntax::{Comparison, Definition, Kind, Phrase, Sort, Variable};
use crate::symbols::Connective;
use crate::{Claim, Decision, Limits, Undecided};

/// The bounds that are tried, and the time for each.
const BOUNDS: [u16; 2] = [1000, 30];
const TIME: Duration = Duration::from_secs(1);

/// A statement under the guard that a variable is small.
fn within(bound: u16, variable: &Variable, how: Connective, body: Rc<Phrase>) -> Rc<Phrase> {
    let below = |number: Rc<Phrase>, body| {
        number
            .compare(Comparison::Lt, Phrase::constant(bound))
            .connect(how, body)
    };
    let body = below(variable.phrase(), body);
    match variable.0.sort {
        Sort::Int => below(variable.phrase().negated(), body),
        _ => body,
    }
}

/// The phrase with each of its variables below the bound, also in the claim's own definitions.
fn bounded(bound: u16, phrase: &Phrase) -> Rc<Phrase> {
    let mut parts = Vec::from_iter(phrase.parts.iter().map(|part| bounded(bound, part)));
    let mut kind = phrase.kind.clone();
    match &mut kind {
        Kind::Quantify(how, variable) => {
            parts[0] = within(bound, variable, how.guard(), parts[0].clone())
        }
        Kind::Call(named) if named.word.is_none() => {
            *named = Rc::new(Definition {
                body: bounded(bound, &named.body),
                ..Definition::clone(named)
            })
        }
        _ => {}
    }
    Phrase::new(kind, phrase.sort, parts)
}

impl Claim {
    fn is_in_reach_below(&self, bound: u16, limits: Limits) -> bool {
        let mut claim = self.clone();
        let guard = |body, variable| within(bound, variable, Connective::And, body);
        claim.formula = self.free.iter().rfold(bounded(bound, &self.formula), guard);
        Decision::new(
            claim,
            Limits {
                time: Some(TIME),
                ..limits
            },
        )
        .is_ok()
    }

    /// What would help, now that the claim is undecided for this reason under these limits.
    pub fn advice(&self, reason: &Undecided, limits: Limits) -> Vec<String> {
        let most = Limits::MAX_STATES;
        let general = match reason {
            Undecided::States { states, .. } if *states < most => Some(format!("--max-states can be raised to {most}, which may not be enough")),
            Undecided::Time { .. } => Some("--max-seconds can be raised, which may not be enough".into()),
            Undecided::Arithmetic { .. } => Some("a comparison is in reach with up to 8 terms, and multiples and divisors up to about 20; a slope near φ is written floor(n*phi)".into()),
            Undecided::Width { .. } => Some("give some of the variables values, or ask about the parts of the claim one by one".into()),
            Undecided::Pattern { .. } => Some("a pattern is easier if it fixes the first digits than the last".into()),
            Undecided::Cases => Some("each `<->` or `if` doubles what it holds; ask about the parts of the claim one by one".into()),
            _ => None,
        };
        let is_large = matches!(
            reason,
            Undecided::States { .. } | Undecided::Time { .. } | Undecided::Width { .. }
        );
        let bound = BOUNDS
            .into_iter()
            .find(|&bound| is_large && self.is_in_reach_below(bound, limits));
        let smaller = bound.map(|bound| format!("it is decided if every variable is kept below {bound}, as in `n < {bound} and` or `forall n < {bound},`"));
        smaller.into_iter().chain(general).collect()
    }
}
