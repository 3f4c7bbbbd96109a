import Lake
open Lake DSL

package «golden-queens» where
  srcDir := "lean"
  -- Without this, a typo in a statement would silently become a variable.
  leanOptions := #[⟨`autoImplicit, false⟩]

@[default_target]
lean_lib Queens
