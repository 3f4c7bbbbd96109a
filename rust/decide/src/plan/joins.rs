//! The order in which the factors of a case are joined.

use super::{Factor, Joined, Literal, Origin, Planner, Slot, slots_of};
use crate::automata::Cap;

/// One or two factors that could be joined next.
struct Candidate {
    members: Vec<usize>,
    /// All their slots.
    slots: Vec<Slot>,
    /// Those that are free, or that another factor uses.
    kept: Vec<Slot>,
}

impl Candidate {
    /// Fewer slots make a smaller table, as a rule.
    fn rank(&self) -> (usize, usize) {
        (self.kept.len(), self.slots.len())
    }
}

/// The best first.
fn candidates(factors: &[Factor], owned: &[Slot]) -> Vec<Candidate> {
    let uses = |index: usize, slot: &Slot| factors[index].literal.slots.contains(slot);
    let candidate = |members: Vec<usize>| {
        let slots = slots_of(members.iter().map(|&member| &factors[member].literal));
        let is_needed = |slot: &&Slot| {
            !owned.contains(slot)
                || (0..factors.len()).any(|other| !members.contains(&other) && uses(other, slot))
        };
        let kept = slots.iter().filter(is_needed).cloned().collect();
        Candidate {
            members,
            slots,
            kept,
        }
    };
    let pairs =
        || (0..factors.len()).flat_map(|second| (0..second).map(move |first| vec![first, second]));
    let is_tied = |pair: &Vec<usize>| {
        factors[pair[0]]
            .literal
            .slots
            .iter()
            .any(|slot| uses(pair[1], slot))
    };
    let singles = (0..factors.len()).map(|index| candidate(vec![index]));
    let mut found: Vec<Candidate> = singles
        .filter(|single| single.kept.len() < single.slots.len())
        .collect();
    found.extend(pairs().filter(is_tied).map(candidate));
    if found.is_empty() {
        found.extend(pairs().map(candidate));
    }
    found.sort_by_key(Candidate::rank);
    found
}

impl Planner {
    /// Joins until one factor is left, on free slots. Each step tries the caps in turn.
    ///
    /// A failure names the slots of the best step that was not possible.
    pub(super) fn join_all(
        &mut self,
        mut factors: Vec<Factor>,
        owned: &[Slot],
        caps: &[Cap],
    ) -> Result<Joined, Vec<Slot>> {
        let (mut spares, strategy) = (Vec::new(), "in pairs");
        loop {
            if let Some(never) = factors
                .iter()
                .find(|factor| self.store.truth(&factor.literal) == Some(false))
            {
                return Ok(Joined {
                    root: never.clone(),
                    spares,
                    strategy,
                });
            }
            if self.cap.is_late() {
                return Err(factors
                    .first()
                    .map_or(Vec::new(), |factor| factor.literal.slots.clone()));
            }
            spares.extend(
                factors.extract_if(.., |factor| self.store.truth(&factor.literal).is_some()),
            );
            let candidates = candidates(&factors, owned);
            let Some(best) = candidates.first() else {
                let always = || Factor::new(self.store.constant(true), Origin::Extra);
                return Ok(Joined {
                    root: factors.pop().unwrap_or_else(always),
                    spares,
                    strategy,
                });
            };
            let step = caps
                .iter()
                .find_map(|&cap| self.step(&factors, &candidates, cap));
            let (members, literal) = step.ok_or_else(|| best.slots.clone())?;
            let inputs = members
                .iter()
                .map(|&member| factors[member].clone())
                .collect();
            members
                .iter()
                .rev()
                .for_each(|&member| drop(factors.remove(member)));
            factors.push(Factor::new(literal, Origin::Join(inputs)));
        }
    }

    /// The smallest result among the best candidates that fit under the cap. As a last resort, a
    /// pair keeps all its slots.
    fn step<'a>(
        &mut self,
        factors: &[Factor],
        candidates: &'a [Candidate],
        cap: Cap,
    ) -> Option<(&'a [usize], Literal)> {
        for is_last_resort in [false, true] {
            for tied in candidates.chunk_by(|a, b| a.rank() == b.rank()) {
                let mut results = Vec::new();
                for Candidate {
                    members,
                    slots,
                    kept,
                } in tied
                    .iter()
                    .filter(|candidate| !is_last_resort || candidate.members.len() > 1)
                {
                    let literals = Vec::from_iter(
                        members
                            .iter()
                            .map(|&member| factors[member].literal.clone()),
                    );
                    let result =
                        self.store
                            .join(&literals, if is_last_resort { slots } else { kept }, cap);
                    results.extend(result.map(|literal| (&members[..], literal)));
                }
                let best = results
                    .into_iter()
                    .min_by_key(|(_, literal)| self.store.table(literal.table).size());
                if best.is_some() {
                    return best;
                }
            }
        }
        None
    }
}
