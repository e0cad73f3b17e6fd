"""Counts the taps of scripted scenes, today and at the first release."""
