import Queens.Hashes
import Queens.Theorems
