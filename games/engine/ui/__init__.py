"""Controls, their layout and their painting."""
