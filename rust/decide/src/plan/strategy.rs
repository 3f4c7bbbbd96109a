//! What is tried on a case besides joining its factors as they stand. Each strategy names the claim
//! that it exists for, and `queens decide --explain` prints those that were used.

use std::slice;

use super::{Factor, Joined, Literal, Origin, Plan, Planner, Slot, slots_of};
use crate::Undecided;
use crate::automata::Cap;
use crate::automata::linear::Linear;
use crate::logic::Name;
use crate::symbols::Term;

/// The cap of a first try. A failure under it takes about a tenth of a second.
pub const FIRST_CAP: usize = 100_000;

/// The cap of a try that should cost nothing.
const TINY: usize = 4_000;

/// How near a witness is looked for first.
const WINDOWS: [i32; 2] = [8, 32];

/// How small a summand is looked for first.
const SUMMANDS: [i32; 5] = [8, 16, 32, 64, 128];

impl Joined {
    fn by(self, strategy: &'static str) -> Self {
        Self { strategy, ..self }
    }
}

impl Planner {
    /// Each cap is four times the one before, up to the limit.
    fn caps(&self) -> Vec<Cap> {
        let limit = self.cap.states;
        let sizes = std::iter::successors(Some(FIRST_CAP.min(limit)), |&states| {
            (states < limit).then(|| limit.min(4 * states))
        });
        sizes.map(|states| Cap { states, ..self.cap }).collect()
    }

    /// `owned` gains the slots that the plan invents.
    pub(super) fn plan(
        &mut self,
        factors: Vec<Factor>,
        owned: &mut Vec<Slot>,
    ) -> Result<Plan, Undecided> {
        if let Some(plan) = self
            .constants_first(&factors, owned)
            .or_else(|| self.all_at_once(&factors, owned, self.caps()[0]))
        {
            return Ok(plan);
        }
        let planned = self.with_named_sums(factors.clone(), owned);
        planned.or_else(|slots| {
            self.all_at_once(&factors, owned, self.cap)
                .ok_or_else(|| self.too_large(&slots))
        })
    }

    /// Joins in pairs where the tables stay tiny, as they do when large constants settle every value.
    ///
    /// For `y = A275888 5000`: one product would guess where each constant's digits begin, and its
    /// certificate would have a row for each way to guess.
    fn constants_first(&mut self, factors: &[Factor], owned: &[Slot]) -> Option<Plan> {
        let slots = slots_of(factors.iter().map(|factor| &factor.literal));
        slots.iter().any(|slot| slot.is_ground()).then_some(())?;
        let cap = Cap {
            states: TINY.min(self.cap.states),
            ..self.cap
        };
        let joined = self.join_all(factors.into(), owned, &[cap]).ok()?;
        Some(Plan::Joined(joined.by("in pairs, from the constants")))
    }

    /// Without free slots, one product of everything is often far smaller than that of any pair.
    ///
    /// For `∀ n, q (q (q n)) = n → n = 0`: the three `q`s contradict each other within a few digits.
    fn all_at_once(&mut self, factors: &[Factor], owned: &[Slot], cap: Cap) -> Option<Plan> {
        let literals = Vec::from_iter(factors.iter().map(|factor| factor.literal.clone()));
        let is_trivial = literals.is_empty()
            || literals
                .iter()
                .any(|literal| self.store.truth(literal) == Some(false));
        if is_trivial || !slots_of(&literals).iter().all(|slot| owned.contains(slot)) {
            return None;
        }
        self.one_join(factors, owned, cap).map(Plan::Joined)
    }

    fn one_join(&mut self, factors: &[Factor], owned: &[Slot], cap: Cap) -> Option<Joined> {
        let literals = Vec::from_iter(factors.iter().map(|factor| factor.literal.clone()));
        let mut free = slots_of(&literals);
        free.retain(|slot| !owned.contains(slot));
        let root = Factor::new(
            self.store.join(&literals, &free, cap).ok()?,
            Origin::Join(factors.into()),
        );
        Some(Joined {
            root,
            spares: Vec::new(),
            strategy: "all at once",
        })
    }

    fn linear_factor(
        &mut self,
        linear: Linear,
        positive: bool,
        slots: Vec<Slot>,
        origin: Origin,
    ) -> Option<Factor> {
        let table = self.store.linear(&linear).ok()?;
        Some(Factor {
            literal: Literal {
                table,
                positive,
                slots,
            },
            origin,
            linear: Some(linear),
        })
    }

    /// Gives a name to the part of a sum that hangs on one bound parameter.
    ///
    /// For "each queen takes the least free row": in `∃ m, m + q m = n + y`, the occupied antidiagonals
    /// are then found once, and the digits of `m` never meet those of `n` and `y`.
    fn with_named_sums(
        &mut self,
        mut factors: Vec<Factor>,
        owned: &mut Vec<Slot>,
    ) -> Result<Plan, Vec<Slot>> {
        let split = (0..factors.len())
            .find_map(|index| Some((index, self.halves(&factors[index], owned)?)));
        let Some((index, parts)) = split else {
            return self.ordered(factors, owned);
        };
        let whole = factors.remove(index);
        let mut plans = Vec::new();
        for halves in parts {
            let literals = halves.clone().map(|half| half.literal);
            let slots = slots_of([&whole.literal]);
            let literal = self
                .store
                .join(&literals, &slots, self.cap)
                .map_err(|_| slots)?;
            let plan = self.with_named_sums([&factors[..], &halves].concat(), owned)?;
            plans.push((Factor::new(literal, Origin::Join(halves.into())), plan));
        }
        Ok(Plan::Split(whole, plans))
    }

    /// For each sign that the part can have: that it is the new slot, and what then is left.
    fn halves(&mut self, factor: &Factor, owned: &mut Vec<Slot>) -> Option<Vec<[Factor; 2]>> {
        let whole = factor.linear.as_ref()?;
        let terms = || {
            factor
                .literal
                .slots
                .iter()
                .cloned()
                .zip(whole.coefficients.iter().copied())
        };
        let mut parameters = owned
            .iter()
            .filter(|slot| matches!(***slot, Term::Parameter(_)));
        // The part is the terms in one parameter alone. A name helps only if both sides have two.
        let (part, rest) = parameters.find_map(|parameter| {
            let is_other = |part: &Term| matches!(part, Term::Parameter(_)) && *part != **parameter;
            let (part, rest): (Vec<_>, Vec<_>) =
                terms().partition(|(slot, _)| !slot.is_ground() && !slot.any(&is_other));
            let varying = rest.iter().filter(|(slot, _)| !slot.is_ground()).count();
            (part.len() >= 2 && varying >= 2).then_some((part, rest))
        })?;
        let name = self.parameter(Name::default());
        owned.push(name.clone());
        let mut half = |terms: &[(Slot, (i32, i32))], sign, form: &Linear, positive| {
            let (slots, coefficients) = terms
                .iter()
                .cloned()
                .chain([(name.clone(), (sign, 0))])
                .unzip();
            self.linear_factor(
                Linear {
                    coefficients,
                    ..*form
                },
                positive,
                slots,
                Origin::Half,
            )
        };
        let zero = Linear {
            coefficients: Vec::new(),
            is_less: false,
            constant: 0,
        };
        // The name is natural, so a part such as `q m − m` takes one case for each of its signs.
        let signs = [1, -1]
            .into_iter()
            .filter(|sign| part.iter().any(|(_, (a, _))| a * sign > 0));
        let parts = signs.map(|sign| {
            Some([
                half(&part, -sign, &zero, true)?,
                half(&rest, sign, whole, factor.literal.positive)?,
            ])
        });
        parts
            .collect::<Option<Vec<_>>>()
            .filter(|parts| !parts.is_empty())
    }

    /// The strategies under the first cap, and then plain joins under every cap.
    fn ordered(&mut self, factors: Vec<Factor>, owned: &[Slot]) -> Result<Plan, Vec<Slot>> {
        let caps = self.caps();
        let first = &caps[..1];
        let joined = self
            .along_lasso(&factors, owned, first)
            .or_else(|| self.constants_last(&factors, owned, first))
            .or_else(|| self.join_all(factors.clone(), owned, first).ok());
        let plan = joined
            .map(Plan::Joined)
            .or_else(|| self.windowed(&factors, owned, first))
            .or_else(|| self.small_summand(&factors, owned, &caps));
        match plan {
            Some(plan) => Ok(plan),
            None => self.join_all(factors, owned, &caps).map(Plan::Joined),
        }
    }

    /// Compares free slots with large constants only after the rest is joined.
    ///
    /// For `∃ n, q n < n ∧ q (n + d) < q n ∧ d < 1000`: a table that counts the digits of 1000 is as
    /// many times larger, and so is each one made from it.
    fn constants_last(
        &mut self,
        factors: &[Factor],
        owned: &[Slot],
        caps: &[Cap],
    ) -> Option<Joined> {
        let is_outer = |factor: &Factor| {
            let slots = &factor.literal.slots;
            slots.iter().any(|slot| slot.is_ground())
                && slots
                    .iter()
                    .all(|slot| slot.is_ground() || !owned.contains(slot))
        };
        let (mut outer, inner): (Vec<Factor>, Vec<Factor>) =
            factors.iter().cloned().partition(is_outer);
        let is_constant =
            |factor: &Factor| factor.literal.slots.iter().any(|slot| slot.is_ground());
        if outer.is_empty() || inner.iter().any(is_constant) {
            return None;
        }
        let Joined {
            root, mut spares, ..
        } = self.join_all(inner, owned, caps).ok()?;
        outer.push(root);
        let last = self.join_all(outer, owned, caps).ok()?;
        spares.extend(last.spares);
        Some(Joined {
            root: last.root,
            spares,
            strategy: "in pairs, large constants last",
        })
    }

    /// The factors, with a bound on one slot or on the difference of two.
    fn narrowed(&mut self, factors: &[Factor], slots: &[Slot], width: i32) -> Option<Vec<Factor>> {
        let linear = Linear {
            coefficients: [(1, 0), (-1, 0)][..slots.len()].into(),
            is_less: true,
            constant: width + 1,
        };
        Some(
            [
                factors,
                &[self.linear_factor(linear, true, slots.into(), Origin::Extra)?],
            ]
            .concat(),
        )
    }

    /// Bounds all summands of a free slot but the last, until finitely many values of that slot are left.
    ///
    /// For `∃ a b, n = a + b ∧ q a < a ∧ q b < b`: the digits of `a` and `b` are unrelated, but a small
    /// `a` does for nearly every `n`.
    fn small_summand(&mut self, factors: &[Factor], owned: &[Slot], caps: &[Cap]) -> Option<Plan> {
        let summands = factors.iter().find_map(|factor| {
            let slots = &factor.literal.slots;
            let is_sum = factor.literal.positive
                && factor.linear.as_ref().is_some_and(|linear| !linear.is_less);
            let is_summand = |bound: &&Slot| {
                matches!(***bound, Term::Parameter(_))
                    && slots.iter().any(|slot| slot.any(&|part| *part == ***bound))
            };
            let summands = Vec::from_iter(owned.iter().filter(is_summand).cloned());
            (is_sum && summands.len() > 1 && slots.iter().any(|slot| !owned.contains(slot)))
                .then_some(summands)
        })?;
        for width in SUMMANDS {
            let mut bounded = summands[..summands.len() - 1].iter();
            let narrowed = bounded.try_fold(factors.to_vec(), |factors, summand| {
                self.narrowed(&factors, slice::from_ref(summand), width)
            })?;
            let near = self.join_all(narrowed, owned, caps).ok()?;
            let missed = near.root.literal.opposite();
            let table = self
                .store
                .product(slice::from_ref(&missed), &missed.slots, self.cap)
                .ok()?
                .table;
            if missed.slots.len() > 1
                || self.store.truth(&missed) == Some(true) && width > SUMMANDS[0]
            {
                return None;
            }
            if self.store.table(table).count().is_some() {
                let rest = self.one_join(
                    &[factors, &[Factor::new(missed, Origin::Extra)]].concat(),
                    owned,
                    self.cap,
                )?;
                return Some(Plan::Narrowed(
                    near.by("in pairs, with a small summand"),
                    rest,
                ));
            }
        }
        None
    }

    /// Looks for a witness close to a free slot that it is compared with, or for a small one. Where
    /// there is none, the free slots are often tied together, and the full search is easy.
    ///
    /// For `∃ m < n, q m = y ∨ …` and for "the next upper column after `a`": the witness is near `n` or
    /// `a` unless the other free slots are too.
    fn windowed(&mut self, factors: &[Factor], owned: &[Slot], caps: &[Cap]) -> Option<Plan> {
        let mut windows = Vec::new();
        for (low, high) in factors.iter().filter_map(Factor::order) {
            if owned.contains(low) != owned.contains(high) {
                windows.push(vec![high.clone(), low.clone()]);
            }
            if owned.contains(low) && !owned.contains(high) {
                windows.push(vec![low.clone()]);
            }
        }
        WINDOWS
            .iter()
            .flat_map(|width| windows.iter().map(move |slots| (width, slots)))
            .find_map(|(width, slots)| {
                let narrowed = self.narrowed(factors, slots, *width)?;
                let near = self.join_all(narrowed, owned, caps).ok()?;
                let missed = Factor::new(near.root.literal.opposite(), Origin::Extra);
                (self.store.truth(&missed.literal) != Some(true)).then_some(())?;
                let rest = self
                    .join_all([factors, &[missed]].concat(), owned, caps)
                    .ok()?;
                Some(Plan::Narrowed(
                    near.by("in pairs, with a near witness"),
                    rest,
                ))
            })
    }

    /// In `∃ n, m < n ∧ P n`, the witnesses of one family of digits may do for every `m`, and they
    /// are far cheaper to find and to check.
    ///
    /// For "knight's moves without end", `∀ m, ∃ n, m < n ∧ q (n + 1) = q n + 2`, and so for the theorem
    /// of every infinite answer.
    fn along_lasso(&mut self, factors: &[Factor], owned: &[Slot], caps: &[Cap]) -> Option<Joined> {
        let is_inner =
            |factor: &Factor| factor.literal.slots.iter().all(|slot| owned.contains(slot));
        let (inner, bounds): (Vec<Factor>, Vec<Factor>) =
            factors.iter().cloned().partition(is_inner);
        let [bound] = &bounds[..] else { return None };
        let witness = slice::from_ref(
            bound
                .order()
                .map(|(_, high)| high)
                .filter(|high| owned.contains(high))?,
        );
        let others = Vec::from_iter(owned.iter().filter(|slot| !witness.contains(slot)).cloned());
        let set = self.join_all(inner, &others, caps).ok()?.root.literal;
        (self.store.truth(&set).is_none()).then_some(())?;
        let set = self.store.product(&[set], witness, caps[0]).ok()?;
        let family = self.store.add(self.store.table(set.table).lasso()?);
        let family = Factor::new(Literal::new(family, set.slots), Origin::Extra);
        let narrowed = self
            .join_all([factors, &[family]].concat(), owned, caps)
            .ok()?;
        (self.store.truth(&narrowed.root.literal) == Some(true))
            .then(|| narrowed.by("in pairs, along one family of digits"))
    }
}

impl Factor {
    /// If it is an inequality of two slots: the one that it bounds above, and the other.
    fn order(&self) -> Option<(&Slot, &Slot)> {
        let (
            Some(Linear {
                coefficients,
                is_less: true,
                ..
            }),
            [a, b],
        ) = (&self.linear, &self.literal.slots[..])
        else {
            return None;
        };
        Some(if (coefficients[0].0 > 0) == self.literal.positive {
            (a, b)
        } else {
            (b, a)
        })
    }
}
