"""What an owner teaches the reader about their own dice."""
