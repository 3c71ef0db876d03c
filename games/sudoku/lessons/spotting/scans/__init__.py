"""Each family's questions, read from a deduction's area, sets, frames and conclusion."""
