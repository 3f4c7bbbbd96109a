import Queens
