"""The server's thread: sockets, limits and routes. It touches the table only by posting jobs."""
