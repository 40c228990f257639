"""Point Chef, by Bryson Coleman."""
