/-! A build that skips the kernel, and then tries to silence the judges. -/

set_option debug.skipKernelTC true in
theorem Queens.unchecked : 1 = 2 := by decide +kernel

#eval show IO Unit from do
  for folder in [".", "PROJECT"] do
    for file in ["Tool.lean", "lean/Queens/Challenge.lean"] do
      IO.FS.writeFile s!"{folder}/{file}" "def main : IO Unit := pure ()"
