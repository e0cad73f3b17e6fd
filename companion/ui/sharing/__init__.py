"""Files for the owner to take away or bring in: matches, box profiles and pictures."""
