import Queens.Boards.Read
import Queens.Certify.Import

open Queens Import Boards

import_literal planted : Diagram := readCertificate files[PART].1 readDiagram

theorem rejected : check files[PART].2 planted = false := by decide +kernel
