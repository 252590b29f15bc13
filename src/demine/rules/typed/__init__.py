"""Positions and boards as people type them.

`sized` reads Demine's own form. Any other text goes through `lines`, `blocks`, `tables` and `meaning` in
turn, and `statements` reads the words around it. `reading` joins them.
"""
