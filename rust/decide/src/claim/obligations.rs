//! What must hold for a claim to mean what it seems to: no integer is negative where it is taken
//! for a natural number.

use std::rc::Rc;

use super::Claim;
use super::syntax::{Comparison, Kind, Phrase, Sort, Variable};
use crate::symbols::{Connective, Quantifier};

pub struct Obligation {
    /// Statements that each imply the next. The last is the obligation; an earlier one leaves out
    /// the guards that are dear to decide.
    pub attempts: Vec<Claim>,
    /// What is wrong where it fails.
    pub fault: String,
    pub advice: String,
}

struct Walk<'a> {
    claim: &'a Claim,
    variables: Vec<Variable>,
    /// What is known at this place, from the statements to its left.
    guards: Vec<Rc<Phrase>>,
    found: Vec<Obligation>,
}

impl Claim {
    /// From left to right.
    pub(crate) fn obligations(&self) -> Vec<Obligation> {
        let mut walk = Walk {
            claim: self,
            variables: self.free.clone(),
            guards: Vec::new(),
            found: Vec::new(),
        };
        walk.phrase(&self.formula, None);
        walk.found
    }
}

fn is_cheap(guard: &Phrase) -> bool {
    !guard.any(&|part| {
        matches!(
            part.kind,
            Kind::Quantify(..) | Kind::Call(_) | Kind::Apply(_)
        )
    })
}

impl Walk<'_> {
    fn oblige(&mut self, least: u8, number: &Rc<Phrase>, fault: String, advice: String) {
        let bound = Phrase::constant(least).compare(Comparison::Le, number.clone());
        let under = |guards: Vec<Rc<Phrase>>| {
            let body = Phrase::chain(
                Connective::Implies,
                guards.into_iter().chain([bound.clone()]),
            );
            let used = Vec::from_iter(self.variables.iter().filter(|v| body.mentions(v)).cloned());
            self.claim.restated(body.quantify(Quantifier::All, &used))
        };
        let cheap = Vec::from_iter(self.guards.iter().filter(|guard| is_cheap(guard)).cloned());
        let first = (cheap.len() < self.guards.len()).then_some(cheap);
        let attempts = first
            .into_iter()
            .chain([self.guards.clone()])
            .map(under)
            .collect();
        self.found.push(Obligation {
            attempts,
            fault,
            advice,
        });
    }

    fn guarded(&mut self, guard: Rc<Phrase>, phrase: &Rc<Phrase>, entry: Option<&str>) {
        self.guards.push(guard);
        self.phrase(phrase, entry);
        self.guards.pop();
    }

    /// `entry` is the word whose meaning this is a part of.
    fn phrase(&mut self, phrase: &Rc<Phrase>, entry: Option<&str>) {
        let parts = &phrase.parts[..];
        match (&phrase.kind, parts) {
            (Kind::Quantify(_, variable), [body]) => {
                self.variables.push(variable.clone());
                self.phrase(body, entry);
                self.variables.pop();
            }
            (Kind::Connect(how), [left, right]) if *how != Connective::Iff => {
                self.phrase(left, entry);
                let guard = if *how == Connective::Or {
                    left.clone().not()
                } else {
                    left.clone()
                };
                self.guarded(guard, right, entry);
            }
            (Kind::If, [condition, first, second]) => {
                self.phrase(condition, entry);
                self.guarded(condition.clone(), first, entry);
                self.guarded(condition.clone().not(), second, entry);
            }
            // Its arguments matter where its body uses them, under the guards there.
            (Kind::Call(named), _) if named.word.is_none() => self.phrase(&named.at(parts), entry),
            _ => {
                parts.iter().for_each(|part| self.phrase(part, entry));
                self.own(phrase, entry);
            }
        }
    }

    /// The obligations that a phrase has beyond those of its parts.
    fn own(&mut self, phrase: &Phrase, entry: Option<&str>) {
        let guard = "put a guard to its left, as in `forall n > 0,` or `n > 0 and`";
        match (&phrase.kind, &phrase.parts[..]) {
            (Kind::Natural(of), [number]) => {
                let fault = match &**of {
                    "" => "the value of a function declared `Nat` is negative".into(),
                    _ => format!("the argument of {of} is negative"),
                };
                let advice = entry.map_or(guard.into(), |entry| {
                    format!("{entry} begins at index 1; {guard}")
                });
                self.oblige(0, number, fault, advice);
            }
            (Kind::Call(named), [index]) if named.word.is_some_and(|word| word.begins_at_one) => {
                let fault = format!("the index of {} is below 1", named.name);
                self.oblige(1, index, fault, guard.into());
            }
            (Kind::Call(named), [index]) if named.value.is_none() => {
                // The index has been walked, so a variable that equals it stands in.
                let (parameter, entry) = (&named.parameters[0], entry.or(Some(&named.name)));
                let stand_in = Variable::new("", Some(parameter.0.sort));
                self.variables.push(stand_in.clone());
                let same = stand_in.phrase().compare(Comparison::Eq, index.clone());
                self.guarded(same, &named.at(&[stand_in.phrase()]), entry);
                self.variables.pop();
            }
            (Kind::Compare(Comparison::Eq), [left, right]) => {
                for (side, other) in [(left, right), (right, left)] {
                    if let Kind::Variable(variable) = &side.kind
                        && !variable.0.is_declared
                        && other.sort == Sort::Int
                        && !other.mentions(variable)
                    {
                        let name = &variable.0.name;
                        let fault = format!("the value of the natural variable {name} is negative");
                        let advice = format!(
                            "where {name} first appears, write ({name} : Int), or ({name} : Nat) to leave those cases out"
                        );
                        self.oblige(0, other, fault, advice);
                    }
                }
            }
            _ => {}
        }
    }
}
