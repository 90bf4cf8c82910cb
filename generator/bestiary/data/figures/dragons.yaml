dragon:
  ground: hills
  names: [red dragon, wyrm, drake]
