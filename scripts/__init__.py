"""Setting up, bundling, and the checks on other systems."""
