import Queens.Certify.Import
import Queens.Golden.Fast.Read

open Queens History

import_literal planted : Certificate := loadCertificate

theorem rejected : ¬ planted.check := planted.pieces.refutes PART (by kernel_check)
