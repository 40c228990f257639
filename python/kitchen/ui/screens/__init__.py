"""Screens, in groups. The kinds of page that they are built on are here at the top."""
