"""Styled lines and a grid of cells, for the lab and the screens alike."""
