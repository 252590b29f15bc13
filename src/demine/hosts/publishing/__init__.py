"""Writes the static site: the page, Pyodide, and this package for it to run."""
