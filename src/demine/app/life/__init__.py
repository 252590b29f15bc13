"""The Life window's world."""
