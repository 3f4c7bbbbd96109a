inductive Pair where
  | left
  | right
