"""Simulated players of known skill, who try the daily workout and its estimate of their level."""
