import Queens.History.Import

/-! # The committed history certificate, as `Queens.History.certificate` -/

namespace Queens.History

run_cmd importCertificate `certificate

end Queens.History
