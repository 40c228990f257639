"""The Textual apps, and the parts that they are made of."""
