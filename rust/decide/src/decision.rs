//! The answer to a claim.

use std::rc::Rc;

use num_bigint::{BigInt, BigUint, Sign};

use crate::automata::table::Table;
use crate::claim::syntax::Sort;
use crate::counterexample::{self, Counterexample};
use crate::logic::{Formula, Signed, TableId};
use crate::plan::search::{Example, Found};
use crate::plan::{Block, Planner, Slot};
use crate::{Claim, Density, Limits, Undecided};

/// A claim that has been decided.
///
/// ```
/// use golden_queens_decide::{Decision, Limits};
///
/// let claim = "q(n) = n + 1".parse()?;
/// let decision = Decision::new(claim, Limits::default())?;
/// assert_eq!(decision.count(), Some(1u8.into()));
/// assert_eq!(decision.solutions(5), [[1.into()]]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Decision {
    pub(crate) claim: Claim,
    pub(crate) planner: Planner,
    pub(crate) way: Way,
    /// The claim's solutions.
    table: TableId,
}

/// How an answer was found.
pub(crate) enum Way {
    /// By the block of the claim if it has free variables, and otherwise by that of its denial.
    Block(Block),
    /// By the rules of the search, perhaps with a counterexample on these leading variables.
    Rules(Option<(Vec<Slot>, Example)>),
}

impl Way {
    /// How a formula without parameters is decided, and whether it is true.
    pub(crate) fn of_closed(
        planner: &mut Planner,
        formula: Rc<Formula>,
    ) -> Result<(Self, bool), Undecided> {
        let denial = Signed(false, formula.clone());
        let block = match planner.briefly(|planner| planner.block(&denial)) {
            Ok(block) => block,
            Err(Undecided::Cases) => return Err(Undecided::Cases),
            Err(_) => {
                let (leading, conjuncts) = counterexample::opened(planner, formula);
                match planner.by_rule(&conjuncts) {
                    Some(Found::Example(example)) => {
                        return Ok((Self::Rules(Some((leading, example))), false));
                    }
                    Some(Found::Nothing(_)) => return Ok((Self::Rules(None), true)),
                    None => planner.block(&denial)?,
                }
            }
        };
        let holds = block.results.is_empty();
        Ok((Self::Block(block), holds))
    }

    fn of_open(
        planner: &mut Planner,
        formula: &Signed,
        free: &[Slot],
    ) -> Result<(Self, TableId), Undecided> {
        let block = match planner.briefly(|planner| planner.block(formula)) {
            Ok(block) => block,
            Err(_) => {
                if let [only] = free
                    && let Some(plain) = planner.set_by_rule(formula, only)
                {
                    let block = planner.block(&plain)?;
                    return Ok((Self::Rules(None), planner.solutions(&block, free)?));
                }
                planner.notes.clear();
                planner.block(formula)?
            }
        };
        let table = planner.solutions(&block, free)?;
        Ok((Self::Block(block), table))
    }

    fn counterexample(&self, planner: &mut Planner) -> Option<Counterexample> {
        match self {
            Self::Block(block) => Counterexample::find(planner, block),
            Self::Rules(found) => found
                .as_ref()
                .and_then(|(leading, example)| Counterexample::of(planner, leading, example)),
        }
    }
}

/// Refuses a claim in which a number that must be natural can be negative.
fn meet_obligations(claim: &Claim, planner: &mut Planner) -> Result<(), Undecided> {
    'obligations: for obligation in claim.obligations() {
        let mut failure = None;
        for attempt in &obligation.attempts {
            match Way::of_closed(planner, attempt.lowered().0) {
                Ok((_, true)) => continue 'obligations,
                other => failure = Some(other),
            }
        }
        let (way, _) = failure.expect("there is an attempt")?;
        let place = way
            .counterexample(planner)
            .map(|found| format!(" at {found}"));
        return Err(Undecided::Negative {
            fault: obligation.fault + &place.unwrap_or_default(),
            advice: obligation.advice,
        });
    }
    Ok(())
}

impl Decision {
    /// Decides a claim, or says why it cannot.
    pub fn new(claim: Claim, limits: Limits) -> Result<Self, Undecided> {
        let mut planner = Planner::new(limits);
        let (formula, names) = claim.lowered();
        let free = Vec::from_iter(names.into_iter().map(|name| planner.parameter(name)));
        meet_obligations(&claim, &mut planner)?;
        planner.notes.clear();
        let (way, table) = if free.is_empty() {
            let (way, holds) = Way::of_closed(&mut planner, formula)?;
            (way, planner.store.constant(holds).table)
        } else {
            Way::of_open(&mut planner, &Signed(true, formula), &free)?
        };
        Ok(Self {
            claim,
            planner,
            way,
            table,
        })
    }

    fn table(&self) -> &Table {
        self.planner.store.table(self.table)
    }

    /// The claim.
    pub fn claim(&self) -> &Claim {
        &self.claim
    }

    /// Whether the claim is true, or with free variables, has a solution.
    pub fn holds(&self) -> bool {
        self.table().truth() != Some(false)
    }

    /// How many solutions there are, unless they are infinitely many.
    pub fn count(&self) -> Option<BigUint> {
        self.table().count()
    }

    /// How many solutions are below the bound. The claim must have one free variable, a natural one.
    pub fn count_below(&self, bound: &BigUint) -> BigUint {
        self.table().count_below(bound)
    }

    /// The density of such a claim's solutions, unless the time runs out.
    pub fn density(&self) -> Option<Density> {
        self.table().density(self.planner.fresh_cap())
    }

    /// The least solutions, by the first of [`Claim::variables`], then the next. Unless they are all
    /// there, integers are ordered by their size. There are fewer if the time runs out.
    pub fn solutions(&self, most: usize) -> Vec<Vec<BigInt>> {
        let cap = self.planner.fresh_cap();
        // The tuples of one choice of signs come in order of size.
        let (mut tables, mut place) = (vec![self.table().clone()], 0);
        for variable in &self.claim.free {
            if variable.0.sort == Sort::Int {
                let signs = |table: &Table| {
                    [place, place + 1].map(|part| table.given(part, &BigUint::ZERO))
                };
                tables = tables.iter().flat_map(signs).collect();
                place += 1;
            }
            place += 1;
        }
        let joined = |parts: Vec<BigUint>| {
            let mut parts = parts.into_iter().map(BigInt::from);
            let mut next = || parts.next().expect("each variable has its parts");
            Vec::from_iter(
                self.claim
                    .free
                    .iter()
                    .map(|variable| match variable.0.sort {
                        Sort::Int => next() - next(),
                        _ => next(),
                    }),
            )
        };
        let mut found = Vec::from_iter(
            tables
                .iter()
                .flat_map(|table| table.least(most, cap))
                .map(joined),
        );
        if tables.len() > 1 {
            let size = |value: &BigInt| (value.magnitude().clone(), value.sign() == Sign::Minus);
            found.sort_by_cached_key(|tuple| Vec::from_iter(tuple.iter().map(size)));
            found.dedup();
            // A table that was cut short may lack a tuple that comes before another's.
            found.truncate(if cap.is_late() { 0 } else { most });
            if self.count() == Some(found.len().into()) {
                found.sort();
            }
        }
        found
    }

    /// The automaton of the solutions, as a file of Walnut's.
    pub fn walnut(&self) -> String {
        self.table().walnut()
    }

    /// Where the claim fails, if it is false, begins with `∀` and has no free variable.
    pub fn counterexample(&mut self) -> Option<Counterexample> {
        let is_false = self.claim.free.is_empty() && !self.holds();
        self.planner.restart();
        is_false.then(|| self.way.counterexample(&mut self.planner))?
    }

    /// The plan that found the answer, a step to a line.
    pub fn explain(&self) -> Vec<String> {
        let mut lines = self.planner.notes.clone();
        if let Way::Block(block) = &self.way {
            self.planner.explain(block, 0, &mut lines);
        }
        lines
    }
}
