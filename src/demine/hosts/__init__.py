"""What puts the app behind a page: the local server, the site's worker, and the site's builder."""
