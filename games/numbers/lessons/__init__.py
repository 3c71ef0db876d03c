"""The short lessons of Numbers. They load when one is opened."""
