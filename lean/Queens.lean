import Queens.Statement
