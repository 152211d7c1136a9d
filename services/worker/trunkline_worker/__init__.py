"""Celery workers, and the scheduler that keeps them fed."""
