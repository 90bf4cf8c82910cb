"""What cards say. What differs between formations is in the `card` module of each."""
