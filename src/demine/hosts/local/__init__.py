"""The local host: the page and the app behind Starlette and uvicorn."""
