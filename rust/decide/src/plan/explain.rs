//! A plan in words.

use super::{Block, Factor, Origin, Plan, Planner, Slot, slots_of};

impl Planner {
    /// A line for each case of a block, and under it one for each join, in the order of the work.
    pub fn explain(&self, block: &Block, indent: usize, lines: &mut Vec<String>) {
        for (case, number) in block.cases.iter().zip(1..) {
            let sums = if matches!(case.plan, Plan::Split(..)) {
                "with a named sum, "
            } else {
                ""
            };
            for (joined, _) in case.plan.outcomes() {
                lines.push(format!(
                    "{:indent$}case {number}: {sums}{}",
                    "", joined.strategy
                ));
                for factor in joined.spares.iter().chain([&joined.root]) {
                    self.explain_factor(factor, indent + 2, lines);
                }
            }
        }
    }

    fn explain_factor(&self, factor: &Factor, indent: usize, lines: &mut Vec<String>) {
        let list = |slots: &[Slot]| {
            Vec::from_iter(
                slots
                    .iter()
                    .map(|slot| self.show(slot).replace("``", "a sum")),
            )
            .join(", ")
        };
        match &factor.origin {
            Origin::Join(inputs) => {
                inputs
                    .iter()
                    .for_each(|input| self.explain_factor(input, indent, lines));
                let result = match self.store.truth(&factor.literal) {
                    Some(true) => "always".into(),
                    Some(false) => "never".into(),
                    None => format!(
                        "{} states on {}",
                        self.store.table(factor.literal.table).size(),
                        list(&factor.literal.slots)
                    ),
                };
                let slots = slots_of(inputs.iter().map(|input| &input.literal));
                lines.push(format!("{:indent$}join {}: {result}", "", list(&slots)));
            }
            Origin::Denial(block, result) if *result == block.results[0] => {
                lines.push(format!("{:indent$}deny", ""));
                self.explain(block, indent + 2, lines);
            }
            _ => {}
        }
    }
}
