//! The rules for a question that no block answers under the first cap. Each gives a variable a
//! constant, and names the claim that it exists for.
//!
//! The question is whether some values of the parameters satisfy all of a list of conjuncts. A
//! *guard* is a conjunct that only compares one parameter with constants.

use std::collections::BTreeSet;
use std::slice;

use num_bigint::BigUint;

use super::strategy::FIRST_CAP;
use super::{Block, Literal, Planner, Slot};
use crate::Undecided;
use crate::logic::{Formula, Parts, Relation, Signed, TableId};
use crate::symbols::{Connective, Quantifier, Term};

/// The most cases of one variable.
const MAX_CASES: usize = 128;

/// The greatest small witness.
const SMALL: u8 = 16;

/// The most doublings of a length.
const DOUBLINGS: u32 = 12;

pub enum Found {
    Example(Example),
    Nothing(Step),
}

/// Values that satisfy the conjuncts.
pub struct Example {
    /// Those that rules chose.
    fixed: Vec<(Slot, BigUint)>,
    /// The block that has the others.
    block: Block,
    /// Whether the last that was chosen is the least that can be.
    is_least: bool,
}

/// The first step of the reason why nothing satisfies the conjuncts. Some name one by its place.
pub enum Step {
    /// The block of them all has no result.
    Block(Block),
    /// Both sides of this disjunction fail.
    Split(usize),
    /// This `∀` without parameters fails at the example, on these leading variables.
    Counter(usize, Vec<Slot>, Example),
    /// This `∀` is true, and the others fail without it.
    Without(usize),
    /// The bounds leave the parameter these values, and each fails.
    Cases(Slot, Vec<BigUint>),
    /// The bounds keep the parameter at this value or above; the rest only gets harder to satisfy
    /// as it grows, and fails there.
    Least(Slot, BigUint),
}

/// How the truth of a formula moves as a parameter grows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trend {
    Flat,
    Rising,
    Falling,
    Mixed,
}

impl Trend {
    fn and(self, other: Self) -> Self {
        match (self, other) {
            (Self::Flat, trend) | (trend, Self::Flat) => trend,
            _ if self == other => self,
            _ => Self::Mixed,
        }
    }

    pub fn of(signed: &Signed, parameter: &Term) -> Self {
        let is_it = |part: &Term| part == parameter;
        let is_argument = |part: &Term| matches!(part, Term::Apply(..)) && part.any(&is_it);
        match (&*signed.1, signed.parts()) {
            (formula, _) if !formula.has(&is_it) => Self::Flat,
            (atom @ Formula::Atom(Relation::Lt | Relation::Le, sides), _)
                if !atom.has(&is_argument) =>
            {
                match [0, 1].map(|side| sides[side].any(&is_it)) {
                    [true, true] => Self::Mixed,
                    [_, is_right] if is_right == signed.0 => Self::Rising,
                    _ => Self::Falling,
                }
            }
            (Formula::Connect(Connective::Iff, ..), _) | (_, Parts::Atom | Parts::Truth(_)) => {
                Self::Mixed
            }
            (_, Parts::Same(inner) | Parts::Quantified(_, _, inner)) => Self::of(&inner, parameter),
            (_, Parts::Both(first, second) | Parts::Either(first, second)) => {
                Self::of(&first, parameter).and(Self::of(&second, parameter))
            }
        }
    }

    fn of_all(conjuncts: &[Signed], parameter: &Term) -> Self {
        conjuncts.iter().fold(Self::Flat, |trend, conjunct| {
            trend.and(Self::of(conjunct, parameter))
        })
    }
}

/// In order of their numbers.
pub fn parameters(conjuncts: &[Signed]) -> Vec<Slot> {
    let mut found = BTreeSet::new();
    for Signed(_, formula) in conjuncts {
        formula.each_term(&mut |term| {
            term.map(&mut |part| {
                found.extend(matches!(**part, Term::Parameter(_)).then(|| part.clone()));
                None
            });
        });
    }
    Vec::from_iter(found)
}

/// Whether a formula has no quantifier and no function.
fn is_plain(Signed(_, formula): &Signed) -> bool {
    !formula.any(&|part| matches!(part, Formula::Quantify(..)))
        && !formula.has(&|part| matches!(part, Term::Apply(..)))
}

pub fn is_guard(conjunct: &Signed, parameter: &Slot) -> bool {
    is_plain(conjunct) && parameters(slice::from_ref(conjunct)) == [parameter.clone()]
}

/// Whether a conjunct may help to bound a parameter, as `m + n < 10` does.
pub fn is_bound(conjunct: &Signed) -> bool {
    is_plain(conjunct) && parameters(slice::from_ref(conjunct)).len() <= 2
}

/// The guards of a parameter, and the other conjuncts.
fn parted(conjuncts: &[Signed], parameter: &Slot) -> (Vec<Signed>, Vec<Signed>) {
    conjuncts
        .iter()
        .cloned()
        .partition(|conjunct| is_guard(conjunct, parameter))
}

pub fn at(conjuncts: &[Signed], parameter: &Slot, value: &BigUint) -> Vec<Signed> {
    let value = Term::constant(value.clone());
    conjuncts
        .iter()
        .map(|conjunct| conjunct.replacing(parameter, &value))
        .collect()
}

/// That the parameter is one of the values.
pub fn one_of(parameter: &Slot, values: &[BigUint]) -> Signed {
    let equations = values
        .iter()
        .rev()
        .map(|value| Formula::equation(parameter, &Term::constant(value.clone())));
    let joined = equations.reduce(|rest, first| first.connect(Connective::Or, rest));
    Signed(true, joined.unwrap_or_else(|| Formula::Truth(false).into()))
}

/// That the parameter is at least the value.
pub fn at_least(parameter: &Slot, value: &BigUint) -> Signed {
    Signed(
        true,
        Formula::Atom(
            Relation::Le,
            vec![Term::constant(value.clone()), parameter.clone()],
        )
        .into(),
    )
}

impl Example {
    fn with(mut self, parameter: &Slot, value: BigUint) -> Found {
        self.fixed.push((parameter.clone(), value));
        Found::Example(Self {
            is_least: true,
            ..self
        })
    }

    /// Whether no example has a smaller value of this parameter.
    pub fn is_least_in(&self, parameter: &Slot) -> bool {
        self.is_least && self.fixed.last().is_some_and(|(last, _)| last == parameter)
    }

    pub fn values(&self, planner: &Planner, parameters: &[Slot]) -> Option<Vec<BigUint>> {
        let fixed = |parameter: &Slot| self.fixed.iter().find(|(known, _)| known == parameter);
        let others = parameters
            .iter()
            .zip(planner.witness(&self.block, parameters)?);
        Some(
            others
                .map(|(parameter, other)| {
                    fixed(parameter).map_or(other, |(_, value)| value.clone())
                })
                .collect(),
        )
    }
}

impl Planner {
    /// Does some planning under the first cap.
    pub fn briefly<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let states = self.cap.states;
        self.cap.states = states.min(FIRST_CAP);
        let result = work(self);
        self.cap.states = states;
        result
    }

    /// The table of the values of the free slots at which a block holds.
    pub fn solutions(&mut self, block: &Block, free: &[Slot]) -> Result<TableId, Undecided> {
        let (store, cap) = (&mut self.store, self.cap);
        let union = match &block.results[..] {
            [only] => Ok(only.clone()),
            all => store
                .product(
                    &Vec::from_iter(all.iter().map(Literal::opposite)),
                    free,
                    cap,
                )
                .map(|none| none.opposite()),
        };
        let ordered = union.and_then(|union| store.product(&[union], free, cap));
        Ok(ordered.map_err(|_| self.too_large(free))?.table)
    }

    /// Takes conjunctions apart, and makes a parameter of each number that is said to exist.
    pub fn flattened(&mut self, conjuncts: &[Signed]) -> Vec<Signed> {
        let (mut pending, mut flat) = (Vec::from_iter(conjuncts.iter().rev().cloned()), Vec::new());
        while let Some(conjunct) = pending.pop() {
            match conjunct.parts() {
                Parts::Same(inner) => pending.push(inner),
                Parts::Both(first, second) => pending.extend([second, first]),
                Parts::Quantified(Quantifier::Some, name, body) => {
                    pending.push(body.at(&[self.parameter(name)]))
                }
                _ => flat.push(conjunct),
            }
        }
        flat
    }

    /// The answer of one block.
    pub fn directly(&mut self, conjuncts: &[Signed]) -> Result<Found, Undecided> {
        let block = self.block_hiding(&Signed::all(conjuncts), &parameters(conjuncts))?;
        Ok(match block.results[..] {
            [] => Found::Nothing(Step::Block(block)),
            _ => Found::Example(Example {
                fixed: Vec::new(),
                block,
                is_least: false,
            }),
        })
    }

    /// The answer of one block under the first cap, or of a rule, or of one block under every cap.
    pub fn search(&mut self, conjuncts: &[Signed]) -> Result<Found, Undecided> {
        let flat = self.flattened(conjuncts);
        let found = self.briefly(|planner| planner.directly(&flat)).ok();
        found
            .or_else(|| self.by_rule(&flat))
            .map_or_else(|| self.directly(&flat), Ok)
    }

    /// What the rules make of conjuncts, on which a block has failed.
    pub fn by_rule(&mut self, conjuncts: &[Signed]) -> Option<Found> {
        let conjuncts = &self.flattened(conjuncts);
        let all = parameters(conjuncts);
        let rules = [
            Self::by_cases,
            Self::by_falling,
            Self::by_small_witness,
            Self::by_rising,
        ];
        let noted = self.notes.len();
        let found = self.by_connective(conjuncts).or_else(|| {
            let mut tries = rules
                .iter()
                .flat_map(|rule| all.iter().map(move |parameter| (rule, parameter)));
            tries.find_map(|(rule, parameter)| {
                (!self.cap.is_late()).then(|| rule(self, conjuncts, parameter))?
            })
        });
        if found.is_none() {
            self.notes.truncate(noted);
        }
        found
    }

    /// Uncovers the variables that the other rules need, in a `∀` without parameters or in the one
    /// conjunct that is hard.
    fn by_connective(&mut self, conjuncts: &[Signed]) -> Option<Found> {
        let hard = conjuncts
            .iter()
            .filter(|conjunct| !is_plain(conjunct))
            .count();
        let (index, conjunct) = conjuncts.iter().enumerate().find(|(_, conjunct)| {
            let is_closed = parameters(slice::from_ref(conjunct)).is_empty();
            !is_plain(conjunct)
                && match conjunct.parts() {
                    Parts::Either(..) => is_closed || hard == 1,
                    Parts::Quantified(..) => is_closed,
                    _ => false,
                }
        })?;
        let with =
            |others: &[Signed]| [&conjuncts[..index], others, &conjuncts[index + 1..]].concat();
        if let Parts::Either(first, second) = conjunct.parts() {
            for side in [first, second] {
                if let Found::Example(example) = self.search(&with(&[side])).ok()? {
                    return Some(Found::Example(Example {
                        is_least: false,
                        ..example
                    }));
                }
            }
            return Some(Found::Nothing(Step::Split(index)));
        }
        let (mut leading, mut denial) = (Vec::new(), conjunct.opposite());
        while let Parts::Quantified(Quantifier::Some, name, body) = denial.parts() {
            leading.push(self.parameter(name));
            denial = body.at(&leading[leading.len() - 1..]);
        }
        Some(match self.search(&[denial]).ok()? {
            Found::Example(example) => Found::Nothing(Step::Counter(index, leading, example)),
            Found::Nothing(_) => match self.search(&with(&[])).ok()? {
                Found::Nothing(_) => Found::Nothing(Step::Without(index)),
                example => example,
            },
        })
    }

    /// The least values of a parameter that the plainest conjuncts allow, and whether those are all.
    pub fn allowed(
        &mut self,
        conjuncts: &[Signed],
        parameter: &Slot,
    ) -> Option<(Vec<BigUint>, bool)> {
        let bounds = Vec::from_iter(conjuncts.iter().filter(|said| is_bound(said)).cloned());
        let mut others = parameters(&bounds);
        others.retain(|other| other != parameter);
        let block = self.block_hiding(&Signed::all(&bounds), &others).ok()?;
        let table = self.solutions(&block, slice::from_ref(parameter)).ok()?;
        let table = self.store.table(table);
        let values = table.least(MAX_CASES, self.cap).concat();
        let is_all = table.count() == Some(values.len().into());
        Some((values, is_all))
    }

    fn note(&mut self, parameter: &Slot, what: impl std::fmt::Display) {
        self.notes.push(format!("{}: {what}", self.show(parameter)));
    }

    /// Takes each value of a variable that has few.
    ///
    /// For the orders `n ≤ 16` of squares in the word of upper columns: `u` and `u + n` are related
    /// only when `n` is a constant.
    fn by_cases(&mut self, conjuncts: &[Signed], parameter: &Slot) -> Option<Found> {
        let (_, rest) = parted(conjuncts, parameter);
        let (values, true) = self.allowed(conjuncts, parameter)? else {
            return None;
        };
        self.note(parameter, format_args!("{} cases", values.len()));
        for value in &values {
            if let Found::Example(example) = self.search(&at(&rest, parameter, value)).ok()? {
                return Some(example.with(parameter, value.clone()));
            }
        }
        Some(Found::Nothing(Step::Cases(parameter.clone(), values)))
    }

    /// Gives a length that only makes things harder its least value.
    ///
    /// For "no stretch of 20 or more columns has the period 5", which is how a proof bounds the
    /// lengths that [`Planner::set_by_rule`] found.
    fn by_falling(&mut self, conjuncts: &[Signed], parameter: &Slot) -> Option<Found> {
        let (_, rest) = parted(conjuncts, parameter);
        (Trend::of_all(&rest, parameter) == Trend::Falling).then_some(())?;
        let least = self.allowed(conjuncts, parameter)?.0.into_iter().next()?;
        self.note(
            parameter,
            format_args!("only its least value, {least}, matters"),
        );
        Some(match self.search(&at(&rest, parameter, &least)).ok()? {
            Found::Example(example) => example.with(parameter, least),
            Found::Nothing(_) => Found::Nothing(Step::Least(parameter.clone(), least)),
        })
    }

    /// Tries the small values of a variable, until one is undecided.
    ///
    /// For the balance of the upper columns, `∀ i j n, |(U (i + n) − U i) − (U (j + n) − U j)| ≤ 3`,
    /// which fails at `n = 8`.
    fn by_small_witness(&mut self, conjuncts: &[Signed], parameter: &Slot) -> Option<Found> {
        self.name(parameter).is_typed().then_some(())?;
        for value in (0..=SMALL).map(BigUint::from) {
            if let Found::Example(example) = self
                .briefly(|planner| planner.directly(&at(conjuncts, parameter, &value)))
                .ok()?
            {
                self.note(parameter, format_args!("the small witness {value}"));
                return Some(example.with(parameter, value));
            }
        }
        None
    }

    /// The least value at which the answer is `wanted`, as it then is for all greater ones.
    fn threshold(
        &mut self,
        conjuncts: &[Signed],
        parameter: &Slot,
        wanted: bool,
    ) -> Option<(BigUint, Found)> {
        let mut ask = |value: u32| {
            let found = self
                .directly(&at(conjuncts, parameter, &value.into()))
                .ok()?;
            Some((matches!(found, Found::Example(_)) == wanted).then_some(found))
        };
        let (mut low, mut high) = (0, 1);
        let mut best = loop {
            match ask(high)? {
                Some(found) => break found,
                None if high == 1 << DOUBLINGS => return None,
                None => (low, high) = (high + 1, 2 * high),
            }
        };
        while low < high {
            match ask((low + high) / 2)? {
                Some(found) => (best, high) = (found, (low + high) / 2),
                None => low = (low + high) / 2 + 1,
            }
        }
        self.note(
            parameter,
            format_args!("doubling and bisection find the threshold {high}"),
        );
        Some((high.into(), best))
    }

    /// Doubles a length that only makes things easier, and then bisects.
    ///
    /// For "every beginning of the word of upper columns comes back",
    /// `∀ n, ∃ j > 0, ∀ t < n, (t < q t ↔ j + t < q (j + t))`, if that first fails above the small values.
    fn by_rising(&mut self, conjuncts: &[Signed], parameter: &Slot) -> Option<Found> {
        (Trend::of_all(conjuncts, parameter) == Trend::Rising).then_some(())?;
        match self.briefly(|planner| planner.threshold(conjuncts, parameter, true))? {
            (value, Found::Example(example)) => Some(example.with(parameter, value)),
            (_, Found::Nothing(_)) => None,
        }
    }

    /// A plain formula that holds of the same values of its one parameter, by cases or by bisection.
    ///
    /// For the lengths `l` of the stretches of columns with the period 5.
    pub fn set_by_rule(&mut self, formula: &Signed, parameter: &Slot) -> Option<Signed> {
        let conjuncts = &self.flattened(slice::from_ref(formula));
        let (mut guards, rest) = parted(conjuncts, parameter);
        if let (values, true) = self.allowed(conjuncts, parameter)? {
            self.note(parameter, format_args!("{} cases", values.len()));
            let mut solutions = Vec::new();
            for value in values {
                let found = self.search(&at(&rest, parameter, &value)).ok()?;
                solutions.extend(matches!(found, Found::Example(_)).then_some(value));
            }
            return Some(one_of(parameter, &solutions));
        }
        let is_rising = match Trend::of_all(&rest, parameter) {
            Trend::Rising => true,
            Trend::Falling => false,
            _ => return None,
        };
        let (threshold, _) = self.threshold(&rest, parameter, is_rising)?;
        guards.push(Signed(is_rising, at_least(parameter, &threshold).1));
        Some(Signed::all(&guards))
    }
}
