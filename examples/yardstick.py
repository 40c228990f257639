"""OpenSpiel's search at 1,000 simulations, to enter in the arena.

kitchen-tui arena takeout py:examples/yardstick.py:search bot:easy bot:medium
"""

from kitchen.openspiel import search_bot

search = search_bot(1000, seed=1)
