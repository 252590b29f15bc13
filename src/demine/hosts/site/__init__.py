"""The app's host on the static site: one to a tab, under Pyodide. web/site/workers/ drives it."""
