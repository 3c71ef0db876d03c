"""What a link draws, with no thought yet of what it means.

`sudokupad` and `cosmetics` read the two sites' documents into the same `sketch` of strokes and
patches. `figures` sorts those into what a player sees: a line through some cells, a dot on an edge.
"""
