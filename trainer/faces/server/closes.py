"""Why a connection was closed, for the page to say. After any other close, the page connects again by itself."""

LEFT, ELSEWHERE, FULL, SIGNED_OUT, BROKEN = range(4000, 4005)
