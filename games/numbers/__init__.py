"""Numbers: pair equals and tens until the board is clear."""
