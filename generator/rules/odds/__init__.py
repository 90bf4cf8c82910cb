"""What attacks are likely to do: exact odds, and the points that sum a unit up."""
