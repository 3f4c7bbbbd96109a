import Queens.Certify.Import
import Queens.Boards.Small.Read

open Queens Import Boards

/-- The one board at fault. -/
def part : List Small := (Small.all.drop PART).take 1

import_literal planted : List Diagram := readCertificate Small.file (Small.read part)

theorem rejected : Small.checkAll part planted = false := by decide +kernel
