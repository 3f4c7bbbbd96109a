//! The built-in table is the one that Lean certifies.

use std::fs;
use std::path::Path;

use golden_queens_rows::State;
use serde_json::{Value, json};

#[test]
fn the_table_has_the_states_of_the_certificate() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../certificates/automaton.json");
    let certificate: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    let entry = |state: State| {
        let next: Vec<usize> = state.children().map(State::index).collect();
        let upper = u8::from(state.is_upper());
        json!({"id": state.index(), "next": next, "upper": upper, "offset": state.offset()})
    };
    let built_in: Value = State::all().map(entry).collect();
    assert!(certificate["states"] == built_in, "run `make generate`");
}

/// The code takes a node's last digit from the number of its children.
#[test]
fn a_state_has_two_children_exactly_after_a_zero() {
    for state in State::all() {
        let counts: Vec<usize> = state
            .children()
            .map(|child| child.children().count())
            .collect();
        assert!(counts == [2] || counts == [2, 1], "{state:?}");
    }
}
