"""Dinner Rush, by John du Bois."""
