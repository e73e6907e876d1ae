"""HTTP: the page, files to download, and the cookie."""
