//! A quick run of `make mutate`.

use golden_queens_mutate::Campaign;

use super::*;

#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn all_three_checkers_agree_on_random_changes() {
    let mut still_true = 0;
    for family in in_json() {
        let count = match family.name() {
            "history" => 20,
            "automaton" | "pawns" => 10,
            _ => 100,
        };
        let original = Specimen::committed(family).unwrap();
        let tally = Campaign {
            original,
            seed: 0,
            count,
        }
        .run(|| ())
        .unwrap();
        assert!(
            tally.disagreements.is_empty(),
            "{}",
            tally.disagreements.join("\n")
        );
        assert_eq!(tally.rejected() + tally.still_true, count);
        assert!(tally.untrue > 0, "{family}: {tally:?}");
        still_true += tally.still_true;
    }
    assert!(still_true > 0);
}
