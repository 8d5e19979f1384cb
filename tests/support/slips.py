"""Printed slips, with what their QR codes hold."""

import re
from typing import NamedTuple
from unittest import mock

import segno

from tests.support.written_rounds import run


class Slip(NamedTuple):
    code: str
    address: str

    @property
    def scanned(self):
        return self.address.partition("#")[2]


def make_slips(path, url):
    """In the roster's order."""
    file = path.with_name("slips.html")
    with mock.patch.object(segno, "make_qr", wraps=segno.make_qr) as make:
        assert run("codes", path, "--html", file, "--url", url).exit_code == 0
    codes = re.findall(r'class="code">(.*?)<', file.read_text(encoding="utf-8"))
    return [Slip(code, call.args[0]) for code, call in zip(codes, make.call_args_list, strict=True)]
