//! What the parser reads, and how it refuses the rest.

use golden_queens_decide::{Claim, Decision, Limits, is_unchanged_lean_file};

fn read(text: &str) -> String {
    text.parse::<Claim>()
        .unwrap_or_else(|error| panic!("{error}"))
        .to_string()
}

#[test]
fn both_spellings_are_read_with_leans_precedences() {
    for (text, printed) in [
        (
            "forall m n, q(m) == q(n) => m = n",
            "∀ m n : Nat, q m = q n → m = n",
        ),
        ("∀ (m n : ℕ), m ≠ n", "∀ m n : Nat, m ≠ n"),
        (
            "exists i < n, q i >= 1_000",
            "∃ i : Nat, i < n ∧ q i ≥ 1000",
        ),
        (
            "not a = b and c = d or True -> False <-> a < 10^3",
            "¬ (a = b) ∧ c = d ∨ True → False ↔ a < 1000",
        ),
        (
            "(a = b -> b = a) -> a + (b + c) = q n * 2",
            "(a = b → b = a) → a + (b + c) = 2 * q n",
        ),
        (
            "(forall n, n = a) or a = 0 -- or\n# else",
            "(∀ n : Nat, n = a) ∨ a = 0",
        ),
        (
            "HasDigits(n + 1, \"1(00)*\")",
            "HasDigits (n + 1) \"1(00)*\"",
        ),
        (
            "∀ n, q n < 2*n + 1 --> n < 5",
            "∀ n : Nat, q n < 2 * n + 1 → n < 5",
        ),
        ("forall n, m, 2*3*n = m", "∀ n m : Nat, 6 * n = m"),
        (
            r"\forall n \in \mathbb{N}, n ⩽ 2 × n ==> True ⇔ True",
            "∀ n : Nat, n ≤ 2 * n → True ↔ True",
        ),
        (
            "|q(2n) - 3q(n)| < 2e3",
            "Int.natAbs ((q (2 * n) : Int) - 3 * (q n : Int)) < 2000",
        ),
        ("a < b <= c", "a < b ∧ b ≤ c"),
        (
            "∃! n, q n = 1",
            "∃ n : Nat, q n = 1 ∧ ∀ n' : Nat, q n' = 1 → n' = n",
        ),
        (
            "∀ d ∈ ℤ, -d / 2 < 1 - 2 mod 3",
            "∀ d : Int, -d / 2 < 1 - ((2 % 3 : Nat) : Int)",
        ),
        (
            "⌊n * φ^2⌋ = round(n / phi)",
            "floorMulPhi n + n = (floorDivPhi (2 * n) + 1) / 2",
        ),
        (
            "q(n - 1) = abs(-1)",
            "q (Int.toNat ((n : Int) - 1)) = Int.natAbs (-1)",
        ),
        // A claim's own names hide the newer words.
        (
            "min < max and if = mod + phi + count",
            "min' < max' ∧ «if» = mod + phi + count",
        ),
        (
            "def abs n := n < 1; def count n := abs n; count floor",
            "count q floor",
        ),
        (
            "def P(a, b) := a < b; P(fun, 2) and P gap (q 1)",
            "P q «fun» 2 ∧ P q gap (q 1)",
        ),
    ] {
        assert_eq!(read(text), printed);
    }
}

#[test]
fn a_fault_has_its_place_and_cause() {
    for (text, column, cause) in [
        ("", 1, "expected a claim"),
        ("q 2^3 = 14", 3, "(q 2)^3"),
        ("#{i : q i < 5} = 3", 1, "count n < N"),
        ("n = 5 -- 1", 7, "a comment or a part of the claim"),
        ("HasDigits n \"(0+1)*00\"", 14, "(0|1)"),
        ("n / 0 = 1", 5, "must be a positive constant"),
        ("q n < n * phi", 9, "only in floor or round"),
        ("floor(n / 2 * phi) = 1", 7, "rounds down"),
        ("A275887(k) = 1", 1, "queens ask A275887"),
        ("A275899(k) = 1", 1, "queens oeis A275899"),
        ("d < 0 and (d : Int) = q 1", 12, "where it first appears"),
        ("forall m, n > 0, m < n", 16, "forall m n > 0,"),
        ("forall n in N, n < 5", 10, "n : Nat"),
        ("1 = count n < 5, n = n", 5, "only at the start"),
        ("count n < 5, n < m", 18, "no quantifier binds it"),
        ("exists! m n, m = n", 9, "one variable"),
        ("∀ n q n = n", 5, "expected a comma"),
        ("q(n = 1", 8, "expected `)`"),
        ("a < b > c", 7, "rise or fall"),
        ("m * n = 6", 3, "must be a whole constant"),
        ("10^2n = 1", 1, "2 * n"),
        ("n < 1e-3", 5, "2 * n"),
        ("q 2n = 1", 3, "in brackets"),
        ("3 | n", 3, "n % 3 = 0"),
        ("q n + 1", 1, "expected a statement"),
        ("a(n) = 1", 1, "a is not defined"),
        ("def P n := n < m; P 1", 16, "`m` is not a parameter"),
        ("def P n := P n; P 1", 12, "P is not defined"),
        ("def P a b := a < b; P(1)", 21, "takes 2 arguments"),
        ("HasDigits n \"1(02)\"", 17, "only the characters"),
        ("HasDigits n \"1(0\"", 15, "never closed"),
        ("n = 10^101", 5, "at most 101 digits"),
        ("10001 * n = 1", 7, "at most 10000"),
    ] {
        let error = text.parse::<Claim>().unwrap_err();
        assert!(
            error.column == column && error.cause.contains(cause),
            "{error}"
        );
    }
    let error = "∀ n,\n\tq n ≥ n – 1"
        .parse::<Claim>()
        .unwrap_err()
        .to_string();
    assert!(
        error.starts_with("line 2, column 10: ")
            && error.ends_with("\n   q n ≥ n – 1\n           ^"),
        "{error}"
    );
}

#[test]
fn what_passes_a_limit_is_refused() {
    let doubling =
        String::from_iter((1..60).map(|n| format!("def P{n} n := P{0} n and P{0} n;", n - 1)));
    for (text, cause) in [
        ("(".repeat(60_000), "nested at most 100"),
        ("not ".repeat(9_000) + "True", "nested at most 100"),
        ("n + ".repeat(9_000) + "n = 0", "nested at most 100"),
        (" ".repeat(65_537), "at most 65536 bytes"),
        (
            format!("def P0 n := n = 0; {doubling} P59 1"),
            "at most 2000 symbols",
        ),
        (
            format!("HasDigits n \"{}\"", "0".repeat(201)),
            "at most 200 characters",
        ),
    ] {
        let error = text.parse::<Claim>().unwrap_err();
        assert!(error.cause.contains(cause), "{error}");
    }
}

#[test]
fn any_string_of_tokens_is_read_or_refused() {
    let words: Vec<&str> =
        "∀ ∃ n m P q ( ) , : := ; def = < + * 2 ^ ¬ ∧ ↔ Nat HasDigits \"1*\" \" é \n"
            .split(' ')
            .collect();
    let mut random = fastrand::Rng::with_seed(1);
    let texts = (0..100_000).map(|_| {
        Vec::from_iter((0..random.usize(..9)).map(|_| words[random.usize(..words.len())])).join(" ")
    });
    let printed =
        Vec::from_iter(texts.filter_map(|text| Some(text.parse::<Claim>().ok()?.to_string())));
    assert!(printed.len() > 10);
    for text in printed {
        assert_eq!(read(&text), text);
    }
}

#[test]
fn whatever_is_read_of_the_newer_words_is_decided_or_refused() {
    let words = Vec::from_iter("n n n 2 0 phi d - - * / % ( ) | < = floor( round( abs( min(n, q( A065188( (d:Int) if then else ∃!n, 2n phi^2".split(' '));
    let (mut random, mut read) = (
        fastrand::Rng::with_seed(2),
        std::collections::BTreeSet::new(),
    );
    for _ in 0..60_000 {
        let side =
            Vec::from_iter((0..random.usize(1..7)).map(|_| words[random.usize(..words.len())]))
                .join(" ");
        let text = format!("n < 3 and 1 = {side}{}", ")".repeat(random.usize(..3)));
        if let Ok(claim) = text.parse::<Claim>()
            && read.len() < 200
            && read.insert(claim.to_string())
        {
            _ = Decision::new(
                claim,
                Limits {
                    states: 1000,
                    time: None,
                },
            );
        }
    }
    assert_eq!(read.len(), 200);
}

#[test]
fn a_lean_file_keeps_names_and_paths_as_text() {
    let claim: Claim = "def Up n := n < q n; Up 1".parse().unwrap();
    let file = claim.lean_file("2 up»", "a\"\\.qcert");
    assert!(
        file.contains("def Up (q : Nat → Nat) (n : Nat) : Prop :=\n  n < q n\n"),
        "{file}"
    );
    assert!(
        file.contains(
            "theorem _root_.«2_up_» (q : Nat → Nat) (hq : IsGreedy q) :\n    Up q 1 := by"
        ),
        "{file}"
    );
    assert!(file.contains(r#"queens_check "a\"\\.qcert""#), "{file}");
}

#[test]
fn a_lean_file_knows_whether_it_was_edited() {
    let file = "True".parse::<Claim>().unwrap().lean_file("id", "id.qcert");
    assert!(file.contains("theorem id_claim "), "{file}");
    assert!(is_unchanged_lean_file(file.as_bytes()));
    assert!(is_unchanged_lean_file(
        file.replace('\n', "\r\n").as_bytes()
    ));
    for edited in [
        file.replace("True", "False"),
        file + "\n-- mine",
        "theorem".into(),
    ] {
        assert!(!is_unchanged_lean_file(edited.as_bytes()), "{edited}");
    }
}
