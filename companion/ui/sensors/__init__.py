"""Switches the camera and the devices on, and feeds what they report to the table."""
