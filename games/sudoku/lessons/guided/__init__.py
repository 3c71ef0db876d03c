"""Tasks in which a beginner writes digits, on a board of any shape, and is told why one is wrong.

`singles` finds the digits that can be worked out, and `wording` asks for them and explains them.
`board` is what the player sees and presses, and `tasks` joins the three.
"""
