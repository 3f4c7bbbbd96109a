//! The fewest pawns for a number of queens.

use std::time::Duration;

use golden_queens_boards::fewest::{Problem, flows, windows};
use golden_queens_boards::{Deadline, ceiling};

fn fewest(rows: usize, columns: usize, queens: Option<usize>) -> Option<usize> {
    let problem = Problem::new(rows, columns, queens).unwrap();
    let bounds = problem.solve(Deadline::NEVER, |_| {}).unwrap()?;
    assert!(bounds.is_final() && bounds.board.attack().is_none());
    assert_eq!(
        (bounds.board.rows(), bounds.board.columns()),
        (rows, columns)
    );
    assert_eq!(bounds.board.pieces().len(), problem.queens());
    Some(bounds.lower)
}

#[test]
fn the_ceiling_takes_the_known_numbers() {
    let known = [0, 0, 5, 0, 16, 6, 33, 12, 56, 22, 85, 32];
    assert!((1..=12).map(|n| fewest(n, n, None).unwrap()).eq(known));
}

/// The answer, once the formula has confirmed it. That knows nothing of the theorems.
fn confirmed(rows: usize, columns: usize, queens: Option<usize>) -> usize {
    let problem = Problem::new(rows, columns, queens).unwrap();
    let answer = fewest(rows, columns, queens).unwrap();
    let has_fewer_than = |pawns| is_satisfiable(&problem.dimacs(pawns).to_string());
    let agrees = !has_fewer_than(answer) && has_fewer_than(answer + 1);
    assert!(agrees, "{rows}x{columns}");
    answer
}

#[test]
fn the_theorems_agree_with_search() {
    for rows in 1..=8 {
        for columns in 1..=8 {
            confirmed(rows, columns, None);
        }
    }
}

#[test]
#[ignore = "slow"]
fn search_agrees_on_ten_by_ten() {
    confirmed(10, 10, None);
}

#[test]
fn the_proofs_boards_meet_the_bound_unless_the_case_is_open() {
    for (rows, columns) in (1..=24).flat_map(|r| (1..=24).map(move |c| (r, c))) {
        let problem = Problem::new(rows, columns, None).unwrap();
        let no_time = Deadline::after(Duration::ZERO);
        let bounds = problem.solve(no_time, |_| {}).unwrap().unwrap();
        assert!(bounds.board.attack().is_none());
        assert_eq!(bounds.board.pieces().len(), ceiling(rows, columns));
        assert_eq!(
            bounds.upper() - bounds.lower,
            usize::from(problem.is_open())
        );
    }
}

#[test]
fn search_settles_small_open_cases() {
    let saved = |(rows, columns)| ceiling(rows, columns) - fewest(rows, columns, None).unwrap();
    assert_eq!([(4, 10), (4, 16)].map(saved), [4; 2]);
    assert_eq!(
        [(4, 6), (4, 8), (4, 12), (4, 14), (6, 8)].map(saved),
        [3; 5]
    );
}

#[test]
fn the_table_of_flows_passes_and_no_flow_can_go() {
    let table = flows::table();
    assert_eq!((table.len(), windows::check(&table)), (462, Ok(5548)));
    for seam in table.keys().step_by(23) {
        let mut fewer = table.clone();
        fewer.remove(seam);
        assert!(windows::check(&fewer).is_err(), "{seam}");
    }
}

type Place = (i32, i32);

/// The fewest pawns for any way to add `more` queens from square number `from` on.
fn fewest_plainly(side: i32, from: i32, more: usize, queens: &mut Vec<Place>) -> Option<usize> {
    if more == 0 {
        let pairs = (0..queens.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        let gaps = pairs.filter_map(|(a, b)| between(queens[a], queens[b]));
        // A pair with a queen between them is parted once its two halves are.
        let gaps = gaps.filter(|gap| gap.iter().all(|place| !queens.contains(place)));
        return fewest_to_meet(gaps.collect());
    }
    let place_at = |at| {
        let queen = (at / side, at % side);
        let touches = |&other: &Place| between(other, queen).is_some_and(|gap| gap.is_empty());
        if queens.iter().any(touches) {
            return None;
        }
        queens.push(queen);
        let fewest = fewest_plainly(side, at + 1, more - 1, queens);
        queens.pop();
        fewest
    };
    (from..side * side).filter_map(place_at).min()
}

/// The squares between two that are in line.
fn between(a: Place, b: Place) -> Option<Vec<Place>> {
    let (down, across) = (b.0 - a.0, b.1 - a.1);
    let steps = 1..down.abs().max(across.abs());
    let squares = steps.map(|i| (a.0 + i * down.signum(), a.1 + i * across.signum()));
    (down * across == 0 || down.abs() == across.abs()).then(|| squares.collect())
}

fn fewest_to_meet(gaps: Vec<Vec<Place>>) -> Option<usize> {
    let Some(first) = gaps.first() else {
        return Some(0);
    };
    let open = |pawn| {
        gaps.iter()
            .filter(|gap| !gap.contains(pawn))
            .cloned()
            .collect()
    };
    Some(
        1 + first
            .iter()
            .filter_map(|pawn| fewest_to_meet(open(pawn)))
            .min()?,
    )
}

#[test]
fn the_solver_agrees_with_plain_search() {
    for (side, queens) in (1..=4)
        .flat_map(|n| (0..=ceiling(n, n)).map(move |q| (n, q)))
        .chain([(5, 6), (5, 7)])
    {
        let plainly = fewest_plainly(side as i32, 0, queens, &mut Vec::new());
        assert_eq!(fewest(side, side, Some(queens)), plainly, "{side} {queens}");
    }
}

#[test]
fn rectangles_do_not_depend_on_which_way_they_lie() {
    assert_eq!(fewest(1, 7, None), Some(3));
    for (rows, columns, queens) in [(2, 9, 5), (4, 7, 6), (5, 8, 9), (3, 6, 6)] {
        assert_eq!(
            fewest(rows, columns, Some(queens)),
            fewest(columns, rows, Some(queens))
        );
    }
    assert_eq!(fewest(4, 7, Some(9)), None);
}

#[test]
fn with_no_time_the_bounds_are_true_but_not_final() {
    let problem = Problem::new(5, 5, Some(7)).unwrap();
    let bounds = problem
        .solve(Deadline::after(Duration::ZERO), |_| {})
        .unwrap()
        .unwrap();
    let answer = fewest(5, 5, Some(7)).unwrap();
    assert!(bounds.lower <= answer && answer <= bounds.upper() && !bounds.is_final());
}

/// Whether a formula in DIMACS is satisfiable, by a solver that sees only the text.
fn is_satisfiable(dimacs: &str) -> bool {
    use batsat::{BasicSolver, SolverInterface, lbool};
    let mut solver = BasicSolver::default();
    batsat::dimacs::parse(&mut dimacs.as_bytes(), &mut solver, true, false).unwrap();
    solver.solve_limited(&[]) == lbool::TRUE
}

#[test]
fn the_formula_turns_satisfiable_just_past_the_answer() {
    for (side, queens, answer) in [(4, 4, 0), (5, 6, 3), (6, 9, 6), (8, 9, 1)] {
        assert_eq!(confirmed(side, side, Some(queens)), answer);
    }
}
