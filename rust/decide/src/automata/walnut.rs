//! A table in the format of Walnut's automata library.

use golden_queens_rows::walnut;

use super::table::Table;

impl Table {
    /// The text of a file for Walnut's folder `Automata Library`. The table must be minimal.
    pub fn walnut(&self) -> String {
        if self.arity == 0 {
            return format!("{}\n", self.accepts(self.start));
        }
        if self.truth() == Some(false) {
            return walnut::text(self.arity, [(0, [])]);
        }
        let table = &self.spelled_out(None);
        let states = (table.start..table.size() as u32).map(|state| {
            let edges = table.edges(state).iter();
            let edges =
                edges.map(|edge| (edge.letter().into(), (edge.target() - table.start) as usize));
            (table.accepts(state).into(), edges)
        });
        walnut::text(self.arity, states)
    }
}
