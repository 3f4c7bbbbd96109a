import Queens.Proof

namespace Queens

theorem one_state : rowTable.length = 1 := rfl

end Queens
