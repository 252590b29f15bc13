"""A page of another origin, with a board embedded in it."""

from html import escape

from tests.support.site import Site

PAGE = """<!doctype html>
<html lang="en"><title>A blog</title><meta name="viewport" content="width=device-width">
<script>window.told = []; onmessage = ({data}) => told.push(data);</script>
<body style="margin: 0; height: 4000px"><input aria-label="Comment" autofocus><br>"""


def frame(site, fragment, size=(320, 420), sandbox=None):
    limits = f' sandbox="{sandbox}"' if sandbox else ""
    source = escape(f"{site.url}embed.html{fragment}")
    box = f'width="{size[0]}" height="{size[1]}"'
    return f'<iframe src="{source}" title="Game" {box} frameborder="0"{limits}></iframe>'


class Blog(Site):
    def showing(self, html):
        """The address of a page with that in it."""
        name = f"{len(list(self.folder.glob('*.html')))}.html"
        (self.folder / name).write_text(PAGE + html, encoding="utf-8")
        return self.url + name
