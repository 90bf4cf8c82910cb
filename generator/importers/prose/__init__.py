"""The one reader of stat-block prose, which serves every format."""
