"""What is kept on disk: saves, packs, settings, and what the menus remember."""
