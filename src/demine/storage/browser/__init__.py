"""The store of a tab on the static site."""
