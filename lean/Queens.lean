module

public import Queens.Decide
public import Queens.Theorems
import Queens.Certify.Hashes
