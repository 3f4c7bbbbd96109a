//! The least counterexample, by bisection: a bounded search is often easy where the automaton of
//! all counterexamples is out of reach.

use std::rc::Rc;
use std::{fmt, slice};

use num_bigint::{BigInt, BigUint};

use crate::logic::{Formula, Name, Relation, Signed};
use crate::plan::search::Example;
use crate::plan::{Block, Planner, Shape, Slot};
use crate::symbols::{Connective, Quantifier, Term};

/// Values of the leading `∀` variables of a claim, at which it fails.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counterexample {
    /// Each variable's name and value.
    pub values: Vec<(String, BigInt)>,
    /// Whether it is known to be the least, by the first variable, then the next.
    pub is_least: bool,
}

impl fmt::Display for Counterexample {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let values = self
            .values
            .iter()
            .map(|(name, value)| format!("{name} = {value}"));
        out.write_str(&Vec::from_iter(values).join(", "))
    }
}

/// A parameter for each leading `∀` variable of a claim, and what a counterexample satisfies.
pub fn opened(planner: &mut Planner, mut claim: Rc<Formula>) -> (Vec<Slot>, Vec<Signed>) {
    let (mut leading, mut conjuncts) = (Vec::new(), Vec::new());
    loop {
        claim = match &*claim {
            Formula::Quantify(Quantifier::All, name, body) if name.is_typed() => {
                leading.push(planner.parameter(name.clone()));
                body.at(&leading[leading.len() - 1..])
            }
            Formula::Connect(Connective::Implies, guard, rest) if !leading.is_empty() => {
                conjuncts.push(Signed(true, guard.clone()));
                rest.clone()
            }
            _ => break,
        };
    }
    conjuncts.push(Signed(false, claim));
    (leading, conjuncts)
}

impl Counterexample {
    /// Joins the two parts of each integer. Integers have no least.
    fn new(parts: Vec<(Name, BigUint)>, is_least: bool) -> Option<Self> {
        let mut found = Self {
            values: Vec::new(),
            is_least,
        };
        for (Name(name), value) in parts {
            match found.values.last_mut() {
                Some((_, plus)) if name.ends_with('⁻') => {
                    *plus -= BigInt::from(value);
                    found.is_least = false;
                }
                _ => found
                    .values
                    .push((name.trim_end_matches('⁺').into(), value.into())),
            }
        }
        (!found.values.is_empty()).then_some(found)
    }

    /// The one that a rule found, for the parameters of [`opened`].
    pub(crate) fn of(planner: &Planner, leading: &[Slot], example: &Example) -> Option<Self> {
        let names = leading
            .iter()
            .map(|parameter| planner.name(parameter).clone());
        let parts = names.zip(example.values(planner, leading)?).collect();
        Self::new(
            parts,
            leading.len() == 1 && example.is_least_in(&leading[0]),
        )
    }

    /// The block is that of the claim's denial, and holds.
    pub(crate) fn find(planner: &mut Planner, block: &Block) -> Option<Self> {
        let (mut parts, mut is_least) = (Vec::new(), true);
        let mut claim = block.formula.1.clone();
        loop {
            claim = match &*claim {
                Formula::Quantify(Quantifier::All, name, body) if name.is_typed() => {
                    let first = match parts[..] {
                        [] => first_witness(planner, block),
                        _ => search(planner, &claim).flatten(),
                    };
                    let Some(mut value) = first else { break };
                    is_least &= lower(planner, name, body, &mut value).is_some();
                    parts.push((name.clone(), value.clone()));
                    body.at(&[Term::constant(value)])
                }
                // The bound in `∀ i < n, ∀ j < n, …` holds, so the rest fails.
                Formula::Connect(Connective::Implies, _, rest) if !parts.is_empty() => rest.clone(),
                _ => break,
            };
        }
        // Half an integer is no value.
        parts.pop_if(|(name, _)| name.0.ends_with('⁺'));
        Self::new(parts, is_least)
    }
}

fn first_witness(planner: &Planner, block: &Block) -> Option<BigUint> {
    let Shape::Some(parameter, _) = &block.shape else {
        unreachable!("the claim begins with ∀")
    };
    planner.witness(block, slice::from_ref(parameter))?.pop()
}

/// A value at which `∀ x, …` fails, if there is one. `None` if that is undecided.
fn search(planner: &mut Planner, claim: &Rc<Formula>) -> Option<Option<BigUint>> {
    let block = planner.block(&Signed(false, claim.clone())).ok()?;
    match block.results[..] {
        [] => Some(None),
        _ => first_witness(planner, &block).map(Some),
    }
}

/// Lowers a value at which the body fails, to the least one unless it gives up.
fn lower(
    planner: &mut Planner,
    name: &Name,
    body: &Rc<Formula>,
    value: &mut BigUint,
) -> Option<()> {
    let mut least = BigUint::ZERO;
    // A search by breadth often finds the least at once, so the first question is whether it did.
    let mut is_first = true;
    while least < *value {
        let bound = if std::mem::take(&mut is_first) {
            &*value - 1u8
        } else {
            (&least + &*value) / 2u8
        };
        let guard = Formula::Atom(
            Relation::Le,
            vec![Term::Variable(0).into(), Term::constant(bound.clone())],
        );
        let bounded = Formula::Quantify(
            Quantifier::All,
            name.clone(),
            Rc::new(guard).implies(body.clone()),
        );
        match search(planner, &bounded.into())? {
            Some(smaller) => *value = smaller,
            None => least = bound + 1u8,
        }
    }
    Some(())
}
