import Queens.Statement
import Queens.Theorems.Game
