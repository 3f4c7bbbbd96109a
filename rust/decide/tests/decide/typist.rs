//! Claims as a typist damages them: each is read as it was meant, or refused by place and cause.

use fastrand::Rng;
use golden_queens_decide::Claim;

use crate::random::pick;

/// Each token stands between spaces, where a line may end.
const CLAIMS: [&str; 7] = [
    "forall n, q(n) < 2 * n + 1 -> n < 5",
    "forall m n, m <= n and q(m) != q(n) <-> not m >= n",
    "exists n, n < 1000 and (d : Int) = q(n) - floor(n/phi) - 1",
    "def Up n := n < q(n) ; exists k, Up k and y = max(k, 1000) - k",
    "forall n, HasDigits n \"(0|1)*00\" -> q(n) > q(2^3) or n = 10^2",
    "count n < 1000, q(n) - n > 3 * n - n",
    "exists! n, 0 < n and q(n) = 3 - 1",
];

/// What was meant, and other ways to write it. Each of these must be read.
#[rustfmt::skip]
const SPELLINGS: &[(&str, &[&str])] = &[
    (" -> ", &[" --> ", " ==> ", " => ", " ⇒ ", " → ", "->", "-->", r" \implies ", "\n--> "]),
    (" <-> ", &[" <--> ", " <=> ", " <==> ", " ⇔ ", r" \iff "]),
    (" <= ", &[" ≤ ", " ⩽ ", r" \le ", r" \leq "]),
    (" != ", &[" ≠ ", " <> ", r" \neq "]),
    (" * ", &["*", " × ", " · ", r" \cdot "]),
    (" - ", &["-", " − "]),
    ("forall n", &["∀n", r"\forall n", "∀ n ∈ ℕ", "forall (n : Nat)"]),
    ("m n,", &["m, n,", "m,n,", "m, n : Nat,"]),
    ("/phi", &["/φ", r"/\varphi"]),
    ("1000", &["1_000", "10^3", "1e3"]),
    (" ", &["  ", "\t", "\u{a0}", "\n", "\r\n", " # a note\n", " -- the upper queens\n", " --note\r", "\n-- n < 5\n", "\n# 1\n"]),
];

/// Slips. Each may be refused.
#[rustfmt::skip]
const SLIPS: &[(&str, &[&str])] = &[
    (" -> ", &[" ---> ", " -- > ", " - > ", " —> ", " –> ", " ->> ", " implies ", " then ", ", "]),
    (" <-> ", &[" <---> ", " < -> ", " iff ", " <- > "]),
    (" - ", &[" -- ", " --", "--", " – ", " — "]),
    (" <= ", &[" =< ", " < = "]),
    (" >= ", &[" => ", " > = "]),
    (" != ", &[" =! ", " /= ", " ! = ", " =/= ", " ~= "]),
    (" * ", &["", " ", " x ", ".", " ** "]),
    (" and ", &[" AND ", " & ", ", ", " ; "]),
    (" or ", &[" OR ", " | ", " v "]),
    ("1000", &["1,000", "1 000", "1.000", "1'000", "1e+3", "1.0e3"]),
    ("q(2^3)", &["q 2^3", "q(2**3)", "q(2³)"]),
    ("q(n)", &["Q(n)", "q[n]", "q_n(n)", "q(n", "q n)"]),
    ("(0|1)", &["(0+1)", "[01]", "{0,1}", "(0 | 1)"]),
    ("\"", &["“", "'", ""]),
    ("forall n,", &["Forall n,", "for all n,", "forall n:", "forall n.", "forall n", "forall n in N,"]),
    ("count n < 1000,", &["#{n < 1000 :", "# {n < 1000 |", "count n,"]),
    (":=", &["=", ": ="]),
];

fn read(text: &str) -> Result<String, golden_queens_decide::SyntaxError> {
    let claim: Claim = text.parse()?;
    Ok(format!(
        "{:?} {}",
        claim.question(),
        claim.lean_file("", "")
    ))
}

/// The text with one more change from the table, if the one that was drawn has a place in it.
fn changed(random: &mut Rng, text: &str, table: &[(&str, &[&str])]) -> Option<String> {
    let (meant, ways) = pick(random, table);
    let (at, _) = random.choice(Vec::from_iter(text.match_indices(meant)))?;
    Some([&text[..at], pick(random, ways), &text[at + meant.len()..]].concat())
}

#[test]
fn other_spellings_and_comments_change_nothing() {
    let random = &mut Rng::with_seed(1);
    for claim in CLAIMS {
        let typed = Vec::from_iter((0..1500).filter_map(|_| changed(random, claim, SPELLINGS)));
        assert!(typed.len() > 200);
        for text in typed {
            assert_eq!(read(&text), read(claim), "{text}");
        }
    }
}

#[test]
fn a_slip_is_read_as_meant_or_refused() {
    let (random, mut refused) = (&mut Rng::with_seed(2), 0);
    for claim in CLAIMS {
        for text in (0..1500).filter_map(|_| changed(random, claim, SLIPS)) {
            match read(&text) {
                Ok(found) => assert_eq!(Ok(found), read(claim), "{text}"),
                Err(error) => {
                    assert!(
                        error.column <= text.chars().count() + 1 && !error.cause.is_empty(),
                        "{error}"
                    );
                    refused += 1;
                }
            }
        }
    }
    assert!(refused > 2000, "{refused}");
}
