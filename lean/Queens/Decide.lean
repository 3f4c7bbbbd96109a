module

public import Queens.Decide.Tactic

/-!
# Deciding claims about the queens

`import Queens.Decide` gives the tactics `queens_decide` and `queens_check`, and the words of
`Statement/Claims.lean`. See `docs/decide.md`.

A goal is rewritten (`Words.lean`) and read as a formula (`Formula.lean`). Rust proposes tables. Five checks
turn them into facts (`Check.lean`), a script derives the formula from the facts (`Script.lean`), and
`Decide.sound` joins the two (`Sound.lean`).
-/
