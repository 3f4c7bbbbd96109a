import Queens.Boards.Read
import Queens.Import.Literal

/-!
# Diagrams as literals

How the importer writes a diagram into a definition.
-/

namespace Queens.Boards

open Lean Import

instance : Quotable Cell where
  type := mkConst ``Cell
  quote
    | .empty => mkConst ``Cell.empty
    | .piece => mkConst ``Cell.piece
    | .pawn => mkConst ``Cell.pawn

instance : Quotable Piece where
  type := mkConst ``Piece
  quote
    | .queen => mkConst ``Piece.queen
    | .dragon => mkConst ``Piece.dragon

instance : Quotable Diagram where
  type := mkConst ``Diagram
  quote d := mkApp2 (mkConst ``Diagram.mk) (Quotable.quote d.piece) (Quotable.quote d.rows)

end Queens.Boards
