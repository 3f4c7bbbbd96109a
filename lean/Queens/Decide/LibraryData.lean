module

public import Queens.Decide.Import.Declare

/-!
# The library's certificate

This module reads `certificates/claims/library.qcert`, defines `Library.tables` and `Library.checks`,
and has the kernel prove `Library.valid` and `Library.pass`. The first three tables are also
`functionTables`, with which the tables of every other certificate begin.
-/

@[expose] public section

namespace Queens.Decide

open Lean
open scoped Queens.Import

run_cmd do
  let file := "claims/library.qcert"
  match Import.readCertificate [] (← Queens.Import.readBytes file) with
  | .error cause => throwError "{file}: {cause}"
  | .ok certificate => Elab.Command.liftCoreM do
    certificate.add `Queens.Decide.Library [file] id
    let functions := certificate.tables.take 3
    discard <| Queens.Import.define `Queens.Decide.functionTables (toTypeExpr (List Table)) (toExpr functions)
    compileDecls #[`Queens.Decide.functionTables]

end Queens.Decide
