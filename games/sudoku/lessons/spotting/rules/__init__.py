"""The scans for the techniques of setters' rules. `asks` has the questions that they share."""
