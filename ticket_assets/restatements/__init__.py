"""Keeps the monthly figures as they were published, and records when a finished month's change, and why."""
