# How this formalization was made, in the schema of github.com/mathlib-initiative/formalization.yaml
version: "v0.4"

project:
  name: "Golden Queens"
  description: >-
    Greedy queens stay within a few squares of the lines y = xφ and y = x/φ. A formal proof in Lean's
    core alone, whose kernel checks certificates that Rust programs find.
  authors: ["The Golden Queens authors"]
  license: "MIT"

classification:
  arxiv: ["math.CO"]
  msc2020: ["05A99", "11B85", "68V20", "91A46"]

sources:
  - title: "Greedy Queens and the Golden Ratio"
    authors: ["Boon Suan Ho"]
    id: "arXiv:2609.31336"
    type: "paper"
    relationship: "formalizes"
    author_contacted: "no"
    prior_work: "Ho has a Lean formalization of the theorem, on Mathlib. This one does not import it."
  - title: "Queens in exile: non-attacking queens on infinite chess boards"
    authors: ["F. Michel Dekking", "Jeffrey Shallit", "N. J. A. Sloane"]
    id: "arXiv:1907.09120"
    type: "paper"
    relationship: "background"
    author_contacted: "no"

status:
  scope: >-
    The golden-ratio theorem for greedy queens, with an automaton for every row, the best constants,
    facts about OEIS entries, the queen's game, and finite boards. lean/Queens/Challenge.lean states
    every public theorem. Its sorries mark what the library proves, and are not counted here.
  sorry_count: 0
  sorry_in_definitions: 0
  axioms: ["propext", "Classical.choice", "Quot.sound"]
  main_results:
    - declaration: "Queens.golden_ratio"
      file: "lean/Queens/Theorems/Golden.lean"
      sorry_count: 0
      axioms: ["propext", "Classical.choice", "Quot.sound"]
      comparator_config: "comparator.json"
      literature_dependencies: []

automation:
  methods:
    - method: "autonomous"
      models: ["Claude (Anthropic)"]
      tool_setup: "Language models with a shell, Lean and Rust."
  notes: >-
    Models wrote all of the code, the statements, the proofs and the documentation. Rust programs
    find the certificates, and Lean's kernel checks them.

fidelity:
  divergences: >-
    Lean's core has no real numbers, so the theorem is stated for every ordered field with a golden
    ratio, of which the reals are one, and again in integers. The argument from the finite check to
    the bounds is shorter than the paper's; see docs/proof.md.

review:
  status: "agent-reviewed"
  reviewers: []
  notes: >-
    No person has reviewed the statements, the proofs or the code. Only models have read them.
    docs/audit.md says which programs have checked the proofs.

alignment:
  namespace: "Queens"
  notes: "docs/audit.md, under 'The paper, claim by claim', matches each claim to its theorem."

acknowledgements: >-
  The theorem, the local records, the history graph and the idea of checking a closed set of states
  are Ho's. The conjecture is Dekking, Shallit and Sloane's.
