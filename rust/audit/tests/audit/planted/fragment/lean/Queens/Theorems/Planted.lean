import Queens.Types

theorem Queens.with_types : True :=
  (fun _ : List Type => trivial) [Unsorted, Veiled, Erased, Other Nat, Wrapped, Rose Nat]
