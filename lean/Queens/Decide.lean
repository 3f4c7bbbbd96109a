module

public import Queens.Decide.Tactic

/-!
# Deciding claims about the queens

`import Queens.Decide` gives the tactics `queens_decide` and `queens_check`, and the words
`floorMulPhi`, `floorDivPhi` and `HasDigits` of `Statement/Claims.lean`. See `docs/decide.md`.

Rust proposes tables. Five checks turn them into facts (`Check.lean`), a script derives the claim
from the facts (`Script.lean`), and `Decide.sound` joins the two (`Sound.lean`).
-/
