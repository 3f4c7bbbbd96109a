module

import Queens.Certify.Json

/-!
# Making a text safe for Lean's JSON parser

That parser recurses once for each open bracket, and works out every number in full, so
`1e400000000` would stall it. It also takes `1e0` for an integer, which the formats do not. One pass
beforehand deals with all three, for the hostile files of `make mutate`.
-/

public section

namespace Queens.Tools.Check

open Import (maxDigits)

/-- The most brackets that may be open at once. The formats need four. -/
def maxDepth : Nat := 64

/-- What the characters so far end in. -/
private inductive Mode
  | plain | string | escape | digits (count : Nat) | exponent (signed : Bool)

/-- The text with long runs of digits cut, and each exponent replaced by `-1`. So a number that was
out of range, or no integer, still is, and one under an unknown key does no harm. -/
def prescan (text : String) : Except String String := do
  let mut (out, mode, depth, line) := ("", Mode.plain, 0, 1)
  for c in text.chars do
    if c == '\n' then line := line + 1
    match mode, c.isDigit with
    | .string, _ => mode := if c == '"' then .plain else if c == '\\' then .escape else .string
    | .escape, _ => mode := .string
    | .exponent _, true => out := out ++ "-1"; mode := .digits maxDigits; continue
    | .digits count, true => if count < maxDigits then mode := .digits (count + 1) else continue
    | .plain, true => mode := .digits 1
    | _, false =>
      if mode matches .exponent false && (c == '+' || c == '-') then
        mode := .exponent true
        continue
      mode := if c == '"' then .string
        else if mode matches .digits _ && c.toLower == 'e' then .exponent false else .plain
      if c == '[' || c == '{' then depth := depth + 1
      if c == ']' || c == '}' then depth := depth - 1
      if maxDepth < depth then
        throw s!"line {line}: nested too deep, the limit is {maxDepth} levels"
    out := out.push c
  return out

end Queens.Tools.Check
