"""The implementation of the public Python API."""
