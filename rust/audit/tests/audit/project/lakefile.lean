import Lake
open Lake DSL

package small where
  srcDir := "lean"

@[default_target]
lean_lib Queens
