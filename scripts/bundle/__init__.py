"""A folder that runs with no Python installed."""
