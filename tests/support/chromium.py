"""Real Chromium."""

import shutil
from contextlib import contextmanager

import pytest

from tests.support.http_client import PATIENCE

# Each context would start two more processes: one for the address bar's suggestions, and a spare.
_NEEDLESS = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"]
# Chromium reads only the last list of features, so ours repeats what Playwright turns off.
_OFF_IN_PLAYWRIGHT = [
    "AimEnabled", "AvoidCorsURLLoaderRestartOnRedirect", "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose", "HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades", "LensOverlay", "MediaRouter",
    "NetworkTimeServiceQuerying", "OptimizationHints", "PaintHolding", "PreconnectToSearch",
    "SuppressFullscreenFromUnfocusedView", "ThirdPartyStoragePartitioning",
]  # fmt: skip
QUIET = [
    "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
    "--disable-component-update", "--disable-sync",
    f"--disable-features={','.join(_NEEDLESS + _OFF_IN_PLAYWRIGHT)}",
]  # fmt: skip


def chromium_program():
    return shutil.which("chromium") or pytest.skip("there is no chromium on the PATH")


@contextmanager
def chromium():
    playwright = pytest.importorskip("playwright.sync_api", reason="playwright is not installed")
    program = chromium_program()
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=program, args=QUIET, timeout=PATIENCE * 1000)
        try:
            yield browser
        finally:
            browser.close()
