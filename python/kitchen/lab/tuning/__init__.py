"""`tune`: the targets that a designer sets, and the search for a pack that meets them."""
