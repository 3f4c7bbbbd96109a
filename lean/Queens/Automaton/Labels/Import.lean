import Queens.Automaton.Labels.Read
import Queens.Import.Literal

/-! # A labelled automaton as a literal -/

namespace Queens.Automaton

open Import Kernel Lean

instance : Quotable Label where
  type := mkConst ``Label
  quote l := mkAppN (quoteNats ``Label.mk #[l.next₀, l.next₁]) <|
    #[toExpr l.hasTwo] ++ #[l.record, l.shift, l.symbol, l.choice, l.rowState].map mkRawNatLit

instance : Quotable Labelled where
  type := mkConst ``Labelled
  quote a := mkApp3 (mkConst ``Labelled.mk) (mkRawNatLit a.size) (Quotable.quote a.labels)
    (Quotable.quote a.windows)

/-- Defines `name : Labelled` from the files of the labels and the windows. -/
def importLabelled (name : Name) : Elab.Command.CommandElabM Unit := do
  let rows ← readCertificate "automaton.json" readRowStates
  let labels ← readCertificate "automaton-labels.json" (readLabels rows.size)
  addLiteral name (← readCertificate "automaton-windows.json" (readWindows labels))

end Queens.Automaton
