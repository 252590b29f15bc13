"""Weak spots: reviews that are kept, what they show, and mistakes that come back."""
