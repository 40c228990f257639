"""Lays a pack out once, and turns that layout into HTML, PDF, PNG or a virtual tabletop's files."""
