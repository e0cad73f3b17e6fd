"""`python -m benchmarks.phones PART` measures the phones, on the loopback address."""
