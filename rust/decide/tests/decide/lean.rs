//! From text to theorem. These tests need `lake` on the path, and the proof built.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use golden_queens_decide::{Claim, Decision};
use tempfile::{TempDir, tempdir};

use crate::{decide, random, rules, ten, words};

const HEADER: &str = "import Queens.Decide\n\nopen Queens\n";

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Whether Lake succeeds in a folder, and all that it prints.
fn lake(folder: &Path, args: &[&str], queens: &Path) -> (bool, String) {
    let mut lake = Command::new("lake");
    let run = lake
        .args(args)
        .current_dir(folder)
        .env("QUEENS", queens)
        .output()
        .unwrap();
    (
        run.status.success(),
        String::from_utf8([run.stdout, run.stderr].concat()).unwrap(),
    )
}

fn queens() -> PathBuf {
    let queens = env::current_exe().unwrap().with_file_name("../queens");
    assert!(queens.is_file(), "build the `queens` command first");
    queens
}

fn lean_with(folder: &TempDir, source: &str, queens: &Path) -> (bool, String) {
    let file = folder.path().join("Claims.lean");
    fs::write(&file, source).unwrap();
    lake(&root(), &["env", "lean", file.to_str().unwrap()], queens)
}

fn lean(folder: &TempDir, source: &str) -> (bool, String) {
    lean_with(folder, source, Path::new("absent"))
}

/// The names of the theorems of [`prove`]. Lean has the first ones, or cannot read them as they are.
const NAMES: [&str; 8] = [
    "id",
    "Nat",
    "Attacks",
    "instInhabitedNat",
    "q",
    "hq",
    "fun",
    "2-cycles",
];

/// Has Lean prove the theorems of these answers, from the three standard axioms alone.
fn prove(decisions: impl IntoIterator<Item = Decision>) {
    let (folder, mut source, mut count) = (tempdir().unwrap(), String::from(HEADER), 0);
    for mut decision in decisions {
        let name = NAMES
            .get(count)
            .map_or(format!("claim{count}"), |&name| name.into());
        let theorem = decision
            .theorem()
            .unwrap_or_else(|reason| panic!("{}: {reason}", decision.claim()));
        fs::write(folder.path().join(&name), theorem.certificate).unwrap();
        let file = theorem.statement.lean_file(&name, &name);
        let declared = file
            .split("\ntheorem ")
            .nth(1)
            .unwrap()
            .split(' ')
            .next()
            .unwrap();
        let declared = declared.trim_start_matches("_root_.");
        source += &format!(
            "section\n{}end\n#print axioms _root_.{declared}\n",
            file.split_once(HEADER).unwrap().1
        );
        count += 1;
    }
    let (passed, printed) = lean(&folder, &source);
    assert!(passed && count > 0, "{source}\n{printed}");
    let standard =
        |line: &str| line.ends_with("depends on axioms: [propext, Classical.choice, Quot.sound]");
    assert!(
        printed.lines().all(standard) && printed.lines().count() == count,
        "{printed}"
    );
}

#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn each_kind_of_answer_is_proved() {
    let claims = [
        "forall n, q(q(n)) = n -> n = 0",
        "forall y, exists n, q(n) = y",
        "forall n, q(q(q(q(n)))) = n -> n < 5",
        "q m = n and m < 3",
        "q n = 1000",
        "q n = n + 1 and 1 < n",
        "q(n + 1) = q(n) + 2",
        "q(q(1000) + 7) * 2 < q(10^30)",
        "forall n, floorMulPhi n = n + floorDivPhi n",
        "forall n, 0 <= n and (1 = 2 -> False) and not n < 0",
        "def And fun := HasDigits fun \"1(00)*\"; def Yes := True; Yes and exists at > 5, And at",
        "def Attacks n := n < 2; def Int := 1; def min a := a - Int; forall (Upper : Int), Attacks 1 and min 0 < abs Upper",
        "forall qInv _ φ n', qInv + _ + φ >= 0",
        "q 3 - 3 <= (d : Int) < 1",
        "(d : Int) < 0",
        "(d : Int) < d",
        "not exists a b, b = a + 3 and forall c, a <= c < b -> c % 3 != 0",
        "exists s, 0 < d and (s + d) % 3 = 0 and forall t, s < t < s + d -> t % 3 != 0",
        "forall n, exists! m, n < m <= n + 2 and q(m) > m",
        "forall x d, x + d = (floor(x*phi) + x) + (floor(d*phi) + d) -> x = 0",
    ];
    prove(claims.map(decide));
}

#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn a_sample_of_random_answers_is_proved() {
    let families = [
        |seed| random::checked(seed, 0),
        |seed| random::checked(seed, 1),
        random::unbounded,
    ];
    let is_small = |decision: &mut Decision| {
        decision
            .theorem()
            .is_ok_and(|theorem| theorem.certificate.len() < 100_000)
    };
    let mut sample = Vec::new();
    for (family, holds) in families
        .into_iter()
        .flat_map(|family| [(family, true), (family, false)])
    {
        let answers = (0..)
            .filter_map(family)
            .filter(|decision| decision.holds() == holds);
        let small = answers.filter_map(|mut decision| is_small(&mut decision).then_some(decision));
        sample.extend(small.take(random::count() as usize / 50));
    }
    prove(sample);
}

#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn every_function_is_proved_at_large_constants() {
    // An entry is one of the other functions, so a smaller index shows as much.
    let index = |name: &str| if name.starts_with('A') { 60 } else { 5000 };
    let large = words::SEQUENCES
        .iter()
        .map(|(name, _)| format!("{name}({}) - 1 < 10^20", index(name)));
    let others = [
        "floorDivPhi 5000 = 3090",
        "forall n, floorMulPhi (n + 1000000) > 5",
        "def f n := floor(n*phi) + 1; def P n := f n > n; P(10^30) and f(10^30) - floor(10^30/phi) > 10^30",
        "(y : Int) = q(5000) - 10^6",
        "round(10^6*phi) % 3 = 2 and max(10^20, floor(10^9/phi)) / 2 > 0",
        "min(-10^20, q(10^20)) / 2 < 0 and (-10^9) % 2 < abs(-10^12)",
    ];
    prove(
        large
            .chain(others.map(String::from))
            .map(|claim| decide(&claim)),
    );
}

/// Rust and Lean each lower the claim, and must agree symbol for symbol.
#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn random_claims_in_all_the_words_are_proved() {
    let small = (0..).filter_map(words::checked).filter_map(|mut decision| {
        let size = decision.theorem().ok()?.certificate.len();
        (size < 30_000).then_some(decision)
    });
    prove(small.take(random::count() as usize / 18));
}

#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn the_pieces_of_each_rule_join_into_one_proof() {
    prove(rules::CLAIMS.map(|(claim, ..)| rules::decide(claim)));
}

#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn the_lists_of_leans_names_are_complete() {
    let source = r#"open Lean in run_meta
      let roots := (← getEnv).constants.fold (fun (all : NameSet) name _ => all.insert name.getRoot) {}
      IO.println (" ".intercalate (roots.toList.map toString))
      IO.println (" ".intercalate (Parser.getTokenTable (← getEnv)).values.toList)"#;
    let (passed, printed) = lean(
        &tempdir().unwrap(),
        &format!("import Lean\n{HEADER}{source}"),
    );
    let claim: Claim = "True".parse().unwrap();
    let is_name = |word: &&str| word.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    let mut names = Vec::from_iter(printed.split_whitespace().filter(is_name));
    assert!(
        passed && names.contains(&"Nat") && names.contains(&"fun"),
        "{printed}"
    );
    names.retain(|name| {
        claim
            .lean_file(name, "")
            .contains(&format!("theorem {name} "))
    });
    assert_eq!(names, [""; 0], "add these to declared.txt or reserved.txt");
}

#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn the_tactic_proves_goals_as_people_write_them() {
    let (folder, source) = (tempdir().unwrap(), include_str!("goals.lean"));
    let (passed, printed) = lean_with(&folder, source, &queens());
    assert!(passed, "{printed}");
    // One file for each use that succeeds, and the source.
    let uses = source
        .split("## Messages")
        .next()
        .unwrap()
        .matches("queens_decide")
        .count();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), uses + 1);
}

#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn edits_of_a_goal_leave_no_litter() {
    let folder = tempdir().unwrap();
    let mine = folder.path().join("Claims.mine.qcert");
    fs::write(&mine, "not a certificate").unwrap();
    let run = |goal: &str, queens: &Path| {
        let source = format!(
            "{HEADER}theorem mine (q : Nat → Nat) (hq : IsGreedy q) : {goal} := by queens_decide"
        );
        (
            lean_with(&folder, &source, queens).0,
            fs::read_dir(&folder).unwrap().count() - 2,
        )
    };
    assert_eq!(run("q 1 = 2", &queens()), (true, 1));
    assert_eq!(run("q 2 = 4", &queens()), (true, 1));
    // The right certificate is there, so nothing is run or written.
    assert_eq!(run("q 2 = 4", Path::new("absent")), (true, 1));
    assert_eq!(run("q 2 = 5", &queens()), (false, 0));
    assert_eq!(fs::read(mine).unwrap(), b"not a certificate");
}

/// An editor cancels the elaboration of what was edited. The stand-in for `queens` would run for a minute.
#[cfg(unix)]
#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn a_cancelled_tactic_ends_its_process() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempdir().unwrap();
    let [slow, id] = ["slow", "id"].map(|name| folder.path().join(name));
    fs::write(
        &slow,
        format!("#!/bin/sh\necho $$ > {id:?}\nexec sleep 60\n"),
    )
    .unwrap();
    fs::set_permissions(&slow, fs::Permissions::from_mode(0o755)).unwrap();
    let source = format!(
        r#"open Lean Elab Tactic in
elab "cancelled" : tactic => do
  let token ← IO.CancelToken.new
  discard <| IO.asTask (prio := .dedicated) do
    while !(← System.FilePath.pathExists {id:?}) do IO.sleep 10
    IO.sleep 100
    token.set
  try withTheReader Core.Context ({{ · with cancelTk? := token }}) (evalTactic (← `(tactic| queens_decide)))
  finally IO.FS.writeFile {id:?} (toString (← IO.Process.output {{ cmd := "sh", args := #["-c", "kill -0 $(cat \"$0\")", {id:?}] }}).exitCode)
example : 0 = 0 := by cancelled"#
    );
    let start = std::time::Instant::now();
    let (_, printed) = lean_with(&folder, &format!("import Lean\n{HEADER}{source}"), &slow);
    assert_eq!(fs::read_to_string(id).unwrap(), "1", "{printed}");
    assert!(
        start.elapsed().as_secs() < 60,
        "the tactic waited for its process"
    );
}

#[test]
#[ignore = "takes Lean a minute or two"]
fn the_ten_claims_are_proved() {
    for (_, claim) in ten::CLAIMS {
        prove([decide(claim)]);
    }
}

/// The file with a fresh seal, as a forger would leave it.
fn resealed(mut file: Vec<u8>) -> Vec<u8> {
    let (seal, words) = file.as_chunks_mut::<8>().0.split_last_mut().unwrap();
    let mix = |hash: u64, word: &[u8; 8]| {
        (hash ^ u64::from_le_bytes(*word)).wrapping_mul(0x100_0000_01b3)
    };
    *seal = words.iter().fold(0xcbf2_9ce4_8422_2325, mix).to_le_bytes();
    file
}

#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn damaged_stale_and_forged_certificates_prove_nothing() {
    let (truth, falsehood) = ("∀ n, q n < 3 → n < 5", "∀ n, q n < 3 → n < 2");
    let good = decide(truth).theorem().unwrap().certificate;
    let changed = |places: &[usize], byte| {
        let mut file = good.clone();
        places.iter().for_each(|&place| file[place] = byte);
        file
    };
    // The constant 5 stands in the claim, and then in the law of a table.
    let fives = Vec::from_iter(
        (2..good.len())
            .filter(|&place| good[place - 2..].starts_with(&[1, 1, 5, 0, 0, 0, 0, 0, 0, 0])),
    );
    let middle = good.len() / 2;
    let cases = [
        (
            changed(&[middle], !good[middle]),
            truth,
            "damaged or cut off",
        ),
        (good[..middle].to_vec(), truth, "damaged or cut off"),
        (Vec::new(), truth, "not a certificate"),
        (
            fs::read(root().join("certificates/states.json")).unwrap(),
            truth,
            "not a certificate",
        ),
        (resealed(changed(&[13], b'2')), truth, "version 1"),
        (good.clone(), falsehood, "for another claim"),
        (
            resealed(changed(&fives[..1], 2)),
            falsehood,
            "the kernel rejects its script",
        ),
        (
            resealed(changed(&fives, 2)),
            falsehood,
            "the kernel rejects its check",
        ),
    ];
    let (folder, mut source) = (tempdir().unwrap(), String::from(HEADER));
    for (number, (file, goal, _)) in cases.iter().enumerate() {
        fs::write(folder.path().join(format!("{number}.qcert")), file).unwrap();
        source += &format!(
            "theorem case{number} (q : Nat → Nat) (hq : IsGreedy q) : {goal} := by queens_check \"{number}.qcert\"\n#print axioms case{number}\n"
        );
    }
    let (passed, printed) = lean(&folder, &source);
    assert!(!passed && fives.len() == 2);
    for (number, (.., cause)) in cases.iter().enumerate() {
        let says = |start: &str, rest: &str| {
            printed
                .lines()
                .any(|line| line.contains(start) && line.contains(rest))
        };
        assert!(
            says(&format!("error: {number}.qcert: "), cause),
            "{number}: {printed}"
        );
        assert!(
            says(&format!("'case{number}' depends"), "sorryAx"),
            "{number}: {printed}"
        );
    }
}

/// The package is that of `docs/decide.md`.
#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn another_package_uses_both_tactics() {
    let page = fs::read_to_string(root().join("docs/decide.md")).unwrap();
    let block = |language| {
        page.split(&format!("```{language}\n"))
            .nth(1)
            .unwrap()
            .split("```")
            .next()
            .unwrap()
    };
    let folder = tempdir().unwrap();
    let write = |name, text: &str| fs::write(folder.path().join(name), text).unwrap();
    write(
        "lakefile.toml",
        &block("toml").replace(
            "\"../golden-queens\"",
            &format!("{:?}", root().canonicalize().unwrap()),
        ),
    );
    fs::copy(
        root().join("lean-toolchain"),
        folder.path().join("lean-toolchain"),
    )
    .unwrap();
    let queens = queens();
    let build = |source: &str, queens: &Path| {
        write("Mine.lean", source);
        lake(folder.path(), &["build", "--wfail"], queens)
    };

    let module = block("lean").replace("import", "module\nimport");
    let (passed, printed) = build(&module, &queens);
    assert!(passed, "{printed}");
    let (passed, printed) = build(block("lean"), &queens);
    assert!(passed, "{printed}");
    let suggestion = printed
        .lines()
        .find_map(|line| Some(&line[line.find("queens_check")?..]))
        .unwrap();
    let checked = block("lean").replace("queens_decide", suggestion);
    let (passed, printed) = build(&checked, Path::new("absent"));
    assert!(passed, "{printed}");

    let (passed, printed) = build(
        &block("lean").replace("q m < q n", "q m + 2 < q n"),
        &queens,
    );
    assert!(
        !passed && printed.contains("false: the least counterexample is"),
        "{printed}"
    );
}

/// The file is never renewed: users keep theirs, and those name the states of the library's tables.
#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn a_stored_certificate_of_version_1_still_proves_its_claim() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("old"), include_bytes!("version1.qcert")).unwrap();
    let source = r#"example (q : Nat → Nat) (hq : IsGreedy q) : (∀ y, ∃ n, floorDivPhi n = y) ∧
        HasDigits (q 3) "1" ∧ ∀ n, q (q (q n)) = n → floorMulPhi n < 1 := by queens_check "old" "#;
    assert_eq!(
        lean(&folder, &format!("{HEADER}{source}")),
        (true, String::new())
    );
}
