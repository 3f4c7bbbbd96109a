//! Windows of consecutive states, and the finite check that the labels obey the step.

use std::collections::{BTreeSet, HashSet};

use super::{Automaton, Fault, Label, Part};
use crate::history::FIRST_COLUMN;
use crate::step::LOOK_BACK;
use crate::{Word, step};

/// The length of a window.
pub const WINDOW: usize = 12;

/// The place of `p` in its window.
const CENTRE: usize = 7;

/// The states of the columns `p−7 ..= p+4`.
pub type Window = [usize; WINDOW];

/// Every window that occurs at some column, sorted. The automaton must have the right shape.
pub fn occurring_windows<T>(automaton: &Automaton<T>) -> Vec<Window> {
    let mut pending = vec![first_window(automaton)];
    let mut windows = BTreeSet::new();
    while let Some(window) = pending.pop() {
        if windows.insert(window) {
            pending.extend(child_windows(automaton, &window));
        }
    }
    windows.into_iter().collect()
}

fn first_window<T>(automaton: &Automaton<T>) -> Window {
    let states = automaton.first_states(WINDOW);
    std::array::from_fn(|index| states[index])
}

/// The windows that begin at each child of this window's first column.
fn child_windows<T>(
    automaton: &Automaton<T>,
    window: &Window,
) -> impl Iterator<Item = Window> + use<T> {
    let children = automaton.substitute(window);
    (0..automaton.states[window[0]].next.len())
        .map(move |start| std::array::from_fn(|index| children[start + index]))
}

/// Checks that the automaton gives the true label of every column.
pub(super) fn check(labelled: &Automaton<Label>, windows: &[Window]) -> Result<(), Fault> {
    check_shape(labelled)?;
    check_first_labels(labelled)?;

    let listed: HashSet<&Window> = windows.iter().collect();
    let first = first_window(labelled);
    if !listed.contains(&first) {
        return Err(Fault::new(
            Part::Windows,
            format!("the window of columns 0 to 11 is not listed: {first:?}"),
        ));
    }
    for (window, number) in windows.iter().zip(1..) {
        let at_fault = |cause| {
            Fault::new(
                Part::Windows,
                format!("window {number} {window:?}: {cause}"),
            )
        };
        if let Some(child) = child_windows(labelled, window).find(|child| !listed.contains(child)) {
            return Err(at_fault(format!(
                "a window of its children is not listed: {child:?}"
            )));
        }
        check_steps(labelled, window).map_err(at_fault)?;
    }
    Ok(())
}

/// The automaton reads leading zeros in its start, and reads every digit but a 1 after a 1.
fn check_shape(labelled: &Automaton<Label>) -> Result<(), Fault> {
    if labelled.states[0].next[0] != 0 {
        return Err(Fault::at_state(
            Part::Labels,
            0,
            "the start must stay where it is on the digit 0",
        ));
    }
    for (source, digit, target) in labelled.transitions() {
        let (children, wanted) = (labelled.states[target].next.len(), 2 - digit);
        if children != wanted {
            let cause = format!(
                "the digit {digit} leads to id {target}, whose next has length {children}, not {wanted}"
            );
            return Err(Fault::at_state(Part::Labels, source, cause));
        }
    }
    Ok(())
}

fn check_first_labels(labelled: &Automaton<Label>) -> Result<(), Fault> {
    let states = labelled.first_states(FIRST_COLUMN + 1);
    for (column, (&state, truth)) in states
        .iter()
        .zip(Label::first(FIRST_COLUMN + 1))
        .enumerate()
    {
        let label = labelled.states[state].output;
        if label != truth {
            let cause =
                format!("it labels column {column} with {label}, but the board has {truth}");
            return Err(Fault::at_state(Part::Labels, state, cause));
        }
    }
    Ok(())
}

/// Runs the step at each child `n` of the window's centre, and compares with the labels.
fn check_steps(labelled: &Automaton<Label>, window: &Window) -> Result<(), String> {
    let label = |state: usize| labelled.states[state].output;
    let word =
        |states: &[usize]| -> Word { states.iter().map(|&state| label(state).symbol).collect() };
    let children = &labelled.states[window[CENTRE]].next;

    for (index, &state) in children.iter().enumerate() {
        let Label {
            record,
            shift,
            symbol,
            choice,
        } = label(state);
        let at_fault = |cause: String| Err(format!("the label with id {state} {cause}"));
        if let Err(broken) = record.check_bounded() {
            return at_fault(format!("is not bounded: {broken}"));
        }
        let Some(m) = CENTRE
            .checked_add_signed(shift as isize)
            .filter(|m| (LOOK_BACK..WINDOW).contains(m))
        else {
            return at_fault(format!("has the shift {shift}, which leaves the window"));
        };
        let Ok(outcome) = step(&record, word(&window[..m]), word(&window[m..])) else {
            return at_fault("needs a symbol past the window".to_owned());
        };
        if (outcome.choice, outcome.symbol) != (choice, symbol) {
            return at_fault(format!(
                "has symbol={symbol} choice={choice}, but the step gives symbol={} choice={}",
                outcome.symbol, outcome.choice
            ));
        }

        // Column `n + 1` is the next child of `p`, or else the first child of `p + 1`.
        let (following, parent) = match children.get(index + 1) {
            Some(&sibling) => (sibling, CENTRE),
            None => (labelled.states[window[CENTRE + 1]].next[0], CENTRE + 1),
        };
        let (next, next_shift) = (
            label(following),
            (m + outcome.advance) as i32 - parent as i32,
        );
        if (outcome.next, next_shift) != (next.record, next.shift) {
            return at_fault(format!(
                "steps to {} shift={next_shift}, but the next label, with id {following}, has {} shift={}",
                outcome.next, next.record, next.shift
            ));
        }
    }
    Ok(())
}
