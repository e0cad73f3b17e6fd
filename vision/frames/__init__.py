"""Frames in: from a camera, a video or a stream, and what is wrong with them."""
