"""Keeping the catalogues in step with the code. Run `./run exec python -m translating`."""
