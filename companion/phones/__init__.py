"""The web server and its pages. They draw the same table as the tablet, and send it taps."""
