"""Sudoku boards, shipped as package data."""
