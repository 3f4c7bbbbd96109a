import Queens.Import.Literal
import Queens.Import.Sums

/-!
# The hashes hold

The build fails unless `certificates/SHA256SUMS` lists exactly the bytes that it checks. No proof
imports this module, so a change to one certificate does not rebuild the proofs from the others.
-/

namespace Queens.Import

run_cmd do
  let folder ← certificateFolder
  let sums ← readCertificate "SHA256SUMS" readSums
  let present := (← folder.walkDir).toList.filter (·.extension == some "json") |>.map fun path =>
    "/".intercalate (path.components.drop folder.components.length)
  for name in (sums.map (·.1) ++ present).eraseDups do
    Lean.ofExcept (checkHashes sums name (← readBytes name))

end Queens.Import
