"""What every game shares: steps, states, views, options, bots, dealers and records."""
