"""Small modules that take the place of large ones, which would be imported and never used.

They hold what their importers ask of them, and no more. The real ones bring in about half of all that Pyodide
loads: sockets, logging, subprocesses and every kind of archive.
"""

STUBS = {
    # The public API, which would import the bots, the coach and every file format before the first click.
    "demine/__init__.py": b"",
    "asyncio/__init__.py": b"""
class InvalidStateError(Exception): ...
def get_event_loop(): raise RuntimeError("This site's Python has no asyncio.")
""",
    # urllib.parse imports it, but we only unquote.
    "ipaddress.py": b"",
    # Nothing reads charset-normalizer's log. The real module would bring in threading too.
    "logging/__init__.py": b"""
class _Silent:
    def __call__(self, *arguments, **keywords): return self
    def __getattr__(self, name): return self
    def __bool__(self): return False
getLogger = Formatter = NullHandler = StreamHandler = _Silent()
INFO = 20
""",
    # segno needs it only to write SVG. The real module would bring in HTTP and e-mail.
    "xml/sax/__init__.py": b"",
    "xml/sax/saxutils.py": b"escape = quoteattr = None",
    "pyodide/webloop.py": b"def _initialize_event_loop(): ...",
    "pyodide/_package_loader.py": b"""
class _Folder:
    def __str__(self): return "/usr/lib"
SITE_PACKAGES = DSO_DIR = _Folder()
def init_loaded_packages(): ...
""",
}
