//! The text in which the theorem prover Walnut reads an automaton on Zeckendorf digits.

use std::fmt::Write;

/// An automaton that reads `tracks` numbers side by side, highest digits first.
///
/// Each state is its output and its transitions, and the first is the start. A transition is a
/// letter, whose bit `i` is the digit of track `i`, and the number of its target.
///
/// ```
/// let ends_in_one = [(0, vec![(0, 0), (1, 1)]), (1, vec![(0, 0)])];
/// let text = golden_queens_rows::walnut::text(1, ends_in_one);
/// assert_eq!(text, "msd_fib\n\n0 0\n0 -> 0\n1 -> 1\n\n1 1\n0 -> 0\n");
/// ```
pub fn text(
    tracks: usize,
    states: impl IntoIterator<Item = (i32, impl IntoIterator<Item = (u64, usize)>)>,
) -> String {
    let mut text = vec!["msd_fib"; tracks].join(" ") + "\n";
    for (state, (output, transitions)) in states.into_iter().enumerate() {
        let _ = writeln!(text, "\n{state} {output}");
        for (letter, target) in transitions {
            text.extend((0..tracks).map(|track| ["0 ", "1 "][(letter >> track & 1) as usize]));
            let _ = writeln!(text, "-> {target}");
        }
    }
    text
}
