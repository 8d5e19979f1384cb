"""Which of this machine's addresses is printed first, and so goes into a QR code."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.written_rounds import run
from trainer.faces.server import addresses, site

# In each, a VPN at 10.8.0.6 carries all traffic, the Wi-Fi is 192.168.1.20, and 172.20.0.9 is a costlier way out.
LINUX = """\
Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT
tun0\t00000000\t0100080A\t0003\t0\t0\t0\t00000080\t0\t0\t0
wg0\t00000000\t00000000\t0001\t0\t0\t50\t00000000\t0\t0\t0
usb0\t00000000\t010014AC\t0003\t0\t0\t1000\t00000000\t0\t0\t0
wlan0\t00000000\t0101A8C0\t0003\t0\t0\t600\t00000000\t0\t0\t0
wlan0\t0001A8C0\t00000000\t0001\t0\t0\t600\t00FFFFFF\t0\t0\t0
"""
WINDOWS = """\
Aktive Routen:
     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik
          0.0.0.0          0.0.0.0   Auf Verbindung          10.8.0.6      5
          0.0.0.0          0.0.0.0       172.20.0.1       172.20.0.9    281
          0.0.0.0          0.0.0.0      192.168.1.1     192.168.1.20     35
          0.0.0.0        128.0.0.0         10.8.0.1         10.8.0.6      3
Ständige Routen:
          0.0.0.0          0.0.0.0       172.20.0.1       1
"""
MACOS = """\
Destination        Gateway            Flags           Netif Expire
0/1                10.8.0.1           UGScg           utun4
default            link#20            UCSg            utun3
default            192.168.1.1        UGScIg            en0
default            172.20.0.1         UGScIg            en7
default            fe80::%utun0       UGcIg           utun0
"""


@pytest.fixture
def printed(monkeypatch):
    def on(platform, table):
        def read(*_, **__):
            if table is None:
                raise FileNotFoundError
            return table

        with monkeypatch.context() as machine:
            own = ["127.0.0.1", "10.8.0.6", "192.168.56.1", "172.20.0.9", "192.168.1.20", "169.254.3.3"]
            machine.setattr(addresses, "_own_addresses", lambda: own)
            machine.setattr(sys, "platform", platform)
            machine.setattr(Path, "read_text", read)
            machine.setattr(subprocess, "run", lambda command, **_: subprocess.CompletedProcess(command, 0, read()))
            return [each.removeprefix("http://") for each in addresses.reachable_at("0.0.0.0", 80)]

    return on


@pytest.mark.parametrize(("platform", "table"), [("linux", LINUX), ("win32", WINDOWS), ("darwin", MACOS)])
def test_the_default_routes_address_comes_first(printed, platform, table):
    first, *others = printed(platform, table)
    assert (first, sorted(others)) == ("192.168.1.20", ["10.8.0.6", "172.20.0.9", "192.168.56.1"])


@pytest.mark.parametrize("platform", ["linux", "win32"])
@pytest.mark.parametrize("table", ["", None])
def test_with_no_default_route_every_address_is_still_given(printed, platform, table):
    assert printed(platform, table) == ["10.8.0.6", "192.168.56.1", "172.20.0.9", "192.168.1.20"]


@pytest.mark.parametrize(
    ("options", "host"),
    [("", "127.0.0.1"), ("--host", "0.0.0.0"), ("--host --port 9", "0.0.0.0"), ("--host 127.0.0.2", "127.0.0.2")],
)
def test_webs_host_may_be_given_without_an_address(monkeypatch, options, host):
    asked = []
    monkeypatch.setattr(site, "serve", lambda app, host, port, ready: asked.append(host))
    assert (run("web", *options.split()).exit_code, asked) == (0, [host])
