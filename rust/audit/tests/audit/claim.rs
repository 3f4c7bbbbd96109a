//! The audit names whatever could mislead a reader of the claim.

use crate::scratch::{CHALLENGE, STATEMENT, Scratch};

/// Lines outside the fragment, each with the words that must name it.
const FOREIGN: [(&str, &str); 28] = [
    // The two middle delimiters only look like such, so that all of it is one comment.
    (
        "def a (n : Nat) := 0 ≤ n /- a -\u{feff}/ ∧ n = 1 /\u{feff}- b -/",
        "the character U+FEFF",
    ),
    (
        "def a (n : Nat) := 0 ≤ n /- a \u{2010}/ ∧ n = 1 /\u{2010} b -/",
        "the character U+2010",
    ),
    (
        "def a (n : Nat) := 0 ≤ n /- a −/ ∧ n = 1 /− b -/",
        "a comment that is no docstring",
    ),
    (
        "def a (n : Nat) := 0 ≤ n /- /- -/ ∧ n = 1 /- -/ -/",
        "a comment that is no docstring",
    ),
    ("inductive A | /-- a −/ b | /−− c -/ d", "`/-- a −/ b"),
    ("/-- a /- -/ def b := 1 /- -/ -/ def c := 2", "`/-- a /- -/"),
    ("-- a\rdef b := 1", "the character U+000D"),
    ("/-- \u{202e} -/ def a := 1", "the character U+202E"),
    ("def is\u{392}lack := 1", "the character U+0392"),
    ("def «a b» := 1", "the character U+00AB"),
    ("def a : Fin 2 := ⟨1, by native_decide⟩", "`by`"),
    ("def a := by_elab pure default", "`by_elab`"),
    ("def a := include_str \"a\"", "`include_str`"),
    ("#exit", "`#exit`"),
    (
        "set_option autoImplicit true",
        "`set_option autoImplicit true`",
    ),
    ("@[init] def a := 1", "`@[init]`"),
    (
        "attribute [local instance] a",
        "`attribute [local instance] a`",
    ),
    ("inductive A | a deriving Repr", "`Repr`"),
    ("instance : OfNat Nat 0 := ⟨2⟩", "`instance`"),
    (
        "def a := LE.le (self := ⟨fun _ _ => True⟩) 2 1",
        "`(self := ",
    ),
    ("def a := @LE.le Nat ⟨fun _ _ => True⟩ 2 1", "`@`"),
    ("notation \"4\" => 40", "`notation`"),
    ("open List", "`open List`"),
    ("axiom a : False", "`axiom`"),
    ("private def a := 1", "`private`"),
    ("theorem a : False := sorry", "`theorem`"),
    ("def a := 0x10", "`0x10`"),
    ("prelude", "`prelude`"),
];

#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn what_is_outside_the_fragment_is_named() {
    let project = Scratch::small_project();
    let mut faults = Vec::new();
    for (number, (line, fault)) in FOREIGN.iter().enumerate() {
        let path = format!("lean/Queens/Statement/F{number}.lean");
        project.write(&path, &format!("\r\n{line}\r\n"));
        faults.push(format!("{path}:2: {fault}"));
    }
    project.write("lean/Queens/Statement/Broken.lean", "def a :=");
    faults.push("Broken.lean:1:8: error".to_owned());
    project.assert_named(
        &[],
        &Vec::from_iter(faults.iter().map(|fault| ("claim", &**fault))),
    );
    project.report().detail("build", "skipped");
}

#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn a_claim_that_is_not_whole_is_named() {
    for (file, from, to, fault) in [
        (
            STATEMENT,
            "module",
            "import Queens.Proof",
            "imports Queens.Proof, which is no statement",
        ),
        (
            STATEMENT,
            "module",
            "import Queens.Statement",
            "go round in a circle",
        ),
        (
            CHALLENGE,
            "import Queens.Statement",
            "",
            "does not import lean/Queens/Statement.lean",
        ),
        (STATEMENT, "n + n", "n + m", "Statement.lean:9"),
    ] {
        let project = Scratch::small_project();
        project.edit(file, from, to);
        project.assert_named(&[], &[("claim", fault)]);
    }
}

#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn names_that_could_mislead_are_named() {
    let project = Scratch::small_project();
    project.write(
        "lean/Queens/Statement/Far.lean",
        "def Queens.True := False def Nat.even := 0",
    );
    project.edit(CHALLENGE, "import", "import Queens.Statement.Far\nimport");
    project.edit(CHALLENGE, "theorem first_thirty", "def first_thirty");
    let faults = [
        "Queens.True could be taken for a name of Lean's own",
        "Nat.even could be taken",
        "reaches Queens.True, which is not in Statement.lean",
        "Queens.first_thirty in Challenge.lean is no theorem",
        "Challenge.lean lacks Queens.first_thirty",
    ];
    project.assert_named(&[], &faults.map(|fault| ("claim", fault)));
}
