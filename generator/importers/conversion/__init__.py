"""From a draft to a creature.

Where a source disagrees with itself, the dice win over their average, a score over its modifier,
and HP over their hit dice. What is missing is Medium, 30 ft of speed, a score of 10, a reach of
5 ft or a range of 30 ft. Each such choice gets a note.
"""
