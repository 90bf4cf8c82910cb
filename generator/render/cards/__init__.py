"""Cards: what each says, and fitting that on its faces."""
