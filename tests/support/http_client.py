"""An HTTP client that keeps its cookies and names its origin, as a browser does."""

import aiohttp

PATIENCE = 120  # seconds, before a wait is taken to be a hang


def client(url):
    return aiohttp.ClientSession(url, headers={"Origin": url}, cookie_jar=aiohttp.CookieJar(unsafe=True))
