unsafe axiom unused : False
theorem trusting : True := Lean.trustCompiler
