import Queens.Boards.Import

open Queens Import Boards

run_cmd do addLiteral `planted (← readCertificate files[PART].1 readDiagram)

theorem rejected : check files[PART].2 planted = false := by decide +kernel
