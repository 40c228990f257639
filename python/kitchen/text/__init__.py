"""Styled lines and a grid of cells, used by both the lab and the screens."""
