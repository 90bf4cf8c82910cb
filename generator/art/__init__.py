"""Art for every card: shields, battle scenes and backs, drawn from a color and a name."""
