"""How to tell the reports that earlier releases saved, so that a new report replaces only one of its own kind."""

EARLIER_FINDINGS_HEADER = (
    b"\xef\xbb\xbffile,line,cell,round,seat,hand,staff,table,time,kind,amount,currency,"
    b"happened,due,rule,rule_text,mistakes,message\r\n"
)
# The first release's pages have no stamp. Each is known by markup that users' text, being escaped, cannot imitate.
_MARKUP = {
    b"class_slips": b'<div class="slips">',
    b"result": b'<th>Skill</th><th class="figure">Right</th><th class="figure">Share</th>',
    b"worksheet": b'<div class="name quiet">',
    b"check": b'</b><span class="quiet">rounds checked</span>',
    b"class_report": b"<title>Class report: ",
}


def unstamped_page_kind(start: bytes) -> bytes | None:
    """The kind that the page would be stamped with today."""
    return next((kind for kind, markup in _MARKUP.items() if markup in start), None)
