"""What stands behind the public names."""
