module

public import Queens.Theorems.Golden
public import Queens.Theorems.Automaton
public import Queens.Theorems.Oeis
public import Queens.Theorems.Orbits
public import Queens.Theorems.Game
public import Queens.Theorems.Boards
public import Queens.Theorems.Pawns

/-!
# The theorems

Each imported file states its theorems in full, in terms of the statement files and Lean's core.
Begin with `Theorems/Golden.lean`, which has the main theorem and needs none of the others.
-/
