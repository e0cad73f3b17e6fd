"""Long checks of the ways in which the app is installed. None runs in CI."""
