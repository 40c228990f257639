"""The lab: simulates many games with bots, and reports results with confidence intervals."""
