"""The rules of both systems, as pure functions over immutable values."""
