//! The functions that a claim may use besides `q` and the floors, each told in terms of the others.
//!
//! To add one, give it a line here, a definition in `Statement/Claims.lean`, and, unless that
//! definition is the same term, a lemma of the same shape in `Decide/Words.lean`.

use super::syntax::Sort::{self, Int, Nat};

/// What a word means. Its arguments are `a` and `b`, and `C` is the constant that divides.
#[derive(Debug)]
pub enum Meaning {
    /// The statement that `y` is its value.
    Graph(&'static str),
    /// The same, for an integer that is never negative. Its `y` is natural.
    NaturalGraph(&'static str),
    Term(&'static str),
}

#[derive(Debug)]
pub struct Word {
    pub name: &'static str,
    /// How Lean writes it before its arguments, or for `/` and `%` between them.
    pub lean: &'static str,
    pub parameters: &'static [Sort],
    pub sort: Sort,
    pub meaning: Meaning,
    /// Whether the index 0 is refused, though the meaning gives it a value.
    pub begins_at_one: bool,
}

use Meaning::{Graph, NaturalGraph, Term};

const fn word(
    name: &'static str,
    lean: &'static str,
    parameters: &'static [Sort],
    sort: Sort,
    meaning: Meaning,
) -> Word {
    Word {
        name,
        lean,
        parameters,
        sort,
        meaning,
        begins_at_one: false,
    }
}

/// A function of one index that Lean defines from `q`, under the same name.
const fn sequence(name: &'static str, sort: Sort, meaning: Meaning) -> Word {
    word(name, "", &[Nat], sort, meaning)
}

const fn from_one(name: &'static str, term: &'static str) -> Word {
    Word {
        begins_at_one: true,
        ..sequence(name, Nat, Term(term))
    }
}

const QUOTIENT: Meaning = Graph("C * y <= a and a < C * y + C");
const LEAST: Meaning = Graph("a <= b and y = a or b < a and y = b");
const GREATEST: Meaning = Graph("a <= b and y = b or b < a and y = a");

/// A word with several lines has one for each sort, the natural one first.
#[rustfmt::skip]
pub static WORDS: &[Word] = &[
    word("toNat", "Int.toNat", &[Int], Nat, Graph("a = y or a < 0 and y = 0")),
    word("abs", "Int.natAbs", &[Int], Nat, Graph("a = y or a + y = 0")),
    word("/", "/", &[Nat, Nat], Nat, QUOTIENT),
    word("/", "/", &[Int, Int], Int, QUOTIENT),
    word("%", "%", &[Nat, Nat], Nat, Graph("y < C and exists k, a = C * k + y")),
    word("%", "%", &[Int, Int], Int, NaturalGraph("y < C and exists k : Int, a = C * k + y")),
    word("min", "min", &[Nat, Nat], Nat, LEAST),
    word("min", "min", &[Int, Int], Int, LEAST),
    word("max", "max", &[Nat, Nat], Nat, GREATEST),
    word("max", "max", &[Int, Int], Int, GREATEST),
    sequence("qInv", Nat, Graph("q y = a")),
    sequence("upperCount", Nat, Graph("(exists c <= a, q c = c + y) and exists c > a, q c = c + y + 1")),
    sequence("lowerCount", Nat, Graph("y + upperCount a = a")),
    sequence("upperColumn", Nat, Graph("q y = y + a")),
    sequence("lowerColumn", Nat, Graph("q y < y and upperCount y + a + 1 = y")),
    sequence("A275895", Nat, Term("q a")),
    sequence("A065188", Nat, Term("q (a - 1) + 1")),
    sequence("A275896", Nat, Term("qInv a")),
    sequence("A065189", Nat, Term("qInv (a - 1) + 1")),
    sequence("A275894", Nat, Term("upperColumn a")),
    sequence("A275893", Nat, Term("lowerColumn a")),
    sequence("A275890", Nat, Term("upperCount (a - 1) + 1")),
    sequence("A275891", Nat, Term("lowerCount (a - 1)")),
    sequence("A275892", Int, Term("A275890 a - A275891 a")),
    sequence("A065185", Int, Term("A065188 a - a")),
    from_one("A275884", "if a = 0 then 0 else upperColumn (a - 1) + 1"),
    from_one("A199134", "if a = 0 then 0 else lowerColumn (a - 1) + 1"),
    from_one("A275888", "toNat (A275884 (a + 1) - A275884 a)"),
    from_one("A275889", "toNat (A199134 (a + 1) - A199134 a)"),
];

/// The line of a word that suits arguments of this sort.
pub fn find(name: &str, sort: Sort) -> Option<&'static Word> {
    let lines = || WORDS.iter().filter(|word| word.name == name);
    lines()
        .find(|word| sort <= word.parameters[0])
        .or_else(|| lines().next())
}

/// What to do about a name that is no word.
pub fn advice(name: &str) -> String {
    let alike = |word: &&Word| word.name.eq_ignore_ascii_case(name);
    match name {
        "A275885" | "A275886" | "A275887" => format!(
            "its terms are indexed by runs, which a claim cannot count; `queens ask {name}` says which values and blocks occur"
        ),
        "A275897" | "A275898" | "A275899" | "A275900" | "A275901" | "A275902" | "A276324"
        | "A276325" | "A276783" | "A274528" | "A269526" | "A274615" => {
            format!("a claim cannot state it; `queens oeis {name}` lists its terms")
        }
        "count" | "density" => "it stands only at the start of a claim".into(),
        "ceil" | "sqrt" => {
            "the only irrational terms are floor and round of n*phi and n/phi".into()
        }
        _ => match WORDS.iter().find(alike) {
            Some(word) => format!("write `{}`", word.name),
            None => {
                "define it above with `def`, or see `queens decide --help` for the built-in names"
                    .into()
            }
        },
    }
}
