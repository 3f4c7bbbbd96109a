import Queens.Theorems.Golden
import Queens.Theorems.Table
