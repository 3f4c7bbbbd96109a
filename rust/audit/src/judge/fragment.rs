//! The fragment of Lean's logic in which the proof must lie. No kernel sees an export outside it.
//!
//! The known ways to cheat the pinned kernel need an inductive type that two of its passes read
//! differently, because each has to reduce something first. Here all that matters stands literally.

use std::collections::HashSet;

use anyhow::Result;
use olean_export::record::{Decl, IndCtor, IndType};

use super::terms::{Id, Kind, Level, Term, Terms};
use crate::fault::{Fault, none_of};

/// The types in which another may be nested. A kernel copies their constructors into the new type,
/// so those must be uniform too; `statements` holds them to be Lean's own, which are.
pub const CONTAINERS: [&str; 2] = ["List", "Array"];

/// Given one of these, Lean's kernel would believe compiled code.
const NATIVE: [&str; 2] = ["Lean.reduceBool", "Lean.reduceNat"];

const MOST_DIGITS: usize = 1_000_000;

/// Of a bound variable or a field. Kernels keep these in fixed widths, the least of 16 bits.
const GREATEST_INDEX: u64 = 60_000;

/// Each declaration of the export is in the fragment.
pub fn fragment(proof: &Terms) -> Result<String> {
    let (mut faults, mut count) = (Vec::new(), 0);
    for declaration in &proof.declarations {
        if let Decl::Inductive { types, ctors, .. } = declaration {
            count += types.len();
            faults.extend(Block { proof, types }.faults(ctors));
        }
    }
    for term in &proof.terms {
        match *term {
            Term::Numeral(ref digits) if digits.len() > MOST_DIGITS => {
                let length = digits.len();
                faults.push(
                    format!("size: a numeral has {length} digits, over {MOST_DIGITS}").into(),
                );
            }
            Term::Variable(index) | Term::Projection(_, index, _) if index > GREATEST_INDEX => {
                faults.push(format!("size: an index is {index}, over {GREATEST_INDEX}").into());
            }
            Term::Constant(name, _) if NATIVE.contains(&proof.name(name)) => {
                let name = proof.name(name);
                faults.push(Fault::of(name, format!("{name} trusts compiled code")));
            }
            _ => {}
        }
    }
    none_of(faults)?;
    Ok(format!(
        "all {count} inductive types obey `sort` and `uniform`, and no numeral is too long"
    ))
}

/// Inductive types that are declared together.
struct Block<'a> {
    proof: &'a Terms,
    types: &'a [IndType],
}

impl Block<'_> {
    fn faults(&self, constructors: &[IndCtor]) -> Vec<Fault> {
        let fault = |rule: &str, name: Id, what: &str| {
            let name = self.proof.name(name);
            Fault::of(name, format!("{rule}: {name} {what}"))
        };
        let unsorted = self.types.iter().filter(|one| !self.has_sort(one));
        let unsorted =
            unsorted.map(|one| fault("sort", one.head.name, "is not literally a `∀ …, Sort l`"));
        let uneven = constructors.iter().filter(|one| !self.is_uniform(one));
        let what = "has its type elsewhere or otherwise than literally as `∀ …, T params indices`";
        let uneven = uneven.map(|one| fault("uniform", one.head.name, what));
        unsorted.chain(uneven).collect()
    }

    /// The domains of a `∀ …, body`, and the body.
    fn telescope(&self, mut id: Id) -> (Vec<Id>, Id) {
        let mut domains = Vec::new();
        while let Term::Forall([domain, body]) = *self.proof.term(id) {
            domains.push(domain);
            id = body;
        }
        (domains, id)
    }

    /// The rule *sort*.
    fn has_sort(&self, one: &IndType) -> bool {
        matches!(
            self.proof.term(self.telescope(one.head.ty).1),
            Term::Sort(_)
        )
    }

    /// The rule *uniform*.
    fn is_uniform(&self, constructor: &IndCtor) -> bool {
        let (fields, result) = self.telescope(constructor.head.ty);
        // Each with the number of binders above it.
        let mut todo = Vec::from_iter(fields.iter().copied().zip(0..));
        while let Some((field, depth)) = todo.pop() {
            let (domains, body) = self.telescope(field);
            let depth = depth + domains.len();
            if self.occurs_in(&domains) {
                return false;
            }
            match self.proof.spine(body) {
                _ if !self.occurs_in(&[body]) || self.is_own_type(body, depth) => {}
                (Term::Constant(name, _), inner)
                    if CONTAINERS.contains(&self.proof.name(*name)) =>
                {
                    todo.extend(inner.into_iter().map(|inner| (inner, depth)));
                }
                _ => return false,
            }
        }
        self.is_own_type(result, fields.len())
    }

    /// Whether a term below `depth` binders is `T params indices`, with a type of the block, the
    /// block's own universes and parameters, and no such type in the indices.
    fn is_own_type(&self, id: Id, depth: usize) -> bool {
        let (Term::Constant(name, levels), arguments) = self.proof.spine(id) else {
            return false;
        };
        // The kernel is given the universes and the number of parameters of the first type.
        let Some(first) = self.types.first().filter(|_| self.has(*name)) else {
            return false;
        };
        let Some((parameters, indices)) = arguments.split_at_checked(first.num_params as usize)
        else {
            return false;
        };
        let universes = levels
            .iter()
            .map(|&id| match self.proof.levels[id as usize] {
                Level::Parameter(name) => Some(name),
                _ => None,
            });
        let is_parameter = |(&id, place): (&Id, usize)| {
            let index = depth.checked_sub(place).map(|index| index as u64);
            matches!(*self.proof.term(id), Term::Variable(found) if Some(found) == index)
        };
        universes.eq(first.head.level_params.iter().copied().map(Some))
            && parameters.iter().zip(1..).all(is_parameter)
            && !self.occurs_in(indices)
    }

    fn has(&self, name: Id) -> bool {
        self.types.iter().any(|one| one.head.name == name)
    }

    /// Whether a type of the block is named anywhere in these terms.
    fn occurs_in(&self, terms: &[Id]) -> bool {
        let (mut todo, mut seen) = (terms.to_vec(), HashSet::new());
        while let Some(id) = todo.pop() {
            match self.proof.term(id) {
                Term::Constant(name, _) | Term::Projection(name, ..) if self.has(*name) => {
                    return true;
                }
                term => todo.extend(term.parts().iter().filter(|&&part| seen.insert(part))),
            }
        }
        false
    }
}

/// Each constant is declared once, and uses only earlier ones.
pub fn order(proof: &Terms) -> Result<String> {
    let mut faults = Vec::new();
    for constant in &proof.constants {
        let name = &*constant.name;
        let mut fault = |what: String| faults.push(Fault::of(name, format!("{name} {what}")));
        if !proof
            .get(name)
            .is_some_and(|first| std::ptr::eq(first, constant))
        {
            fault("is declared twice".to_owned());
        }
        let end = constant.declaration + usize::from(constant.kind == Kind::Inductive);
        for &used in constant.uses.iter() {
            let other = proof.name(used);
            match proof.constant(used) {
                Some(earlier) if earlier.declaration < end => {}
                Some(_) => fault(format!("uses {other}, which rests on it: a circle")),
                None => fault(format!("uses {other}, which is unsafe or undeclared")),
            }
        }
    }
    none_of(faults)?;
    let count = proof.constants.len();
    Ok(format!(
        "each of {count} declarations uses only earlier ones"
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The verdict on an export that has one term, and the name `Lean.reduceBool`.
    fn verdict(term: &str) -> Result<String, String> {
        let export = format!(
            r#"{{"meta":{{"format":{{"version":"3.1.0"}}}}}}
{{"in":1,"str":{{"pre":0,"str":"Lean"}}}}
{{"in":2,"str":{{"pre":1,"str":"reduceBool"}}}}
{{"ie":0,{term}}}
"#
        );
        fragment(&Terms::read(export.into(), "").unwrap()).map_err(|fault| fault.to_string())
    }

    #[test]
    fn sizes_are_bounded_and_compiled_code_is_not_trusted() {
        let numeral = |digits| format!(r#""natVal":"{}""#, "9".repeat(digits));
        assert!(verdict(&numeral(MOST_DIGITS)).is_ok());
        for (term, fault) in [
            (&*numeral(MOST_DIGITS + 1), "a numeral has 1000001 digits"),
            (r#""bvar":65536"#, "an index is 65536"),
            (
                r#""const":{"name":2,"us":[]}"#,
                "Lean.reduceBool trusts compiled code",
            ),
        ] {
            assert!(verdict(term).unwrap_err().contains(fault), "{fault}");
        }
    }
}
