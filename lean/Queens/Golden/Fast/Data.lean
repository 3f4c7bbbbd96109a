module

public import Queens.Golden.Fast.Check
import Queens.Certify.Import
meta import Queens.Golden.Fast.Read

/-! # The committed history certificate, as the literal `Queens.History.certificate` -/

namespace Queens.History

import_literal certificate : Certificate := loadCertificate

end Queens.History
