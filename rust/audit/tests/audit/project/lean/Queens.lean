import Queens.Theorems
