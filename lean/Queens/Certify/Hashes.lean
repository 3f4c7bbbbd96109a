module

import Queens.Certify.Import
meta import Queens.Certify.Sums

/-!
# The hashes hold

The build fails unless `certificates/SHA256SUMS` lists the bytes of every file that the lakefile
lets a module read. No other file is opened, listed or not. No proof imports this module.
-/

namespace Queens.Import

run_cmd do
  let (sums, _) ← load (readCertificate "SHA256SUMS" readSums)
  for name in (← declaredFiles).erase "SHA256SUMS" do
    let bytes ← readBytes name
    Lean.ofExcept do
      checkDigest sums name bytes
      if let .ok text := decode bytes then checkLink sums name text

-- No file escapes by being read in silence: this one exists, but the lakefile does not list it.
/-- error: ../LICENSE: not declared for this module; see the library QueensData in lakefile.toml -/
#guard_msgs in
run_cmd discard (readBytes "../LICENSE")

end Queens.Import
