"""One headless Chromium, driven through its debugging pipe, and what its PDFs hold."""

import base64
import json
import os
import re
import shutil
import subprocess
import zlib
from contextlib import contextmanager
from itertools import count

import pytest

_FLAGS = [
    *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync", "--hide-scrollbars", "--remote-debugging-pipe"),
]
PAPERS = {"A4": (8.27, 11.69), "Letter": (8.5, 11)}


class Tab:
    def __init__(self, process):
        self._process, self._numbers, self._unread, self._session = process, count(1), b"", {}
        self.events = []
        target = self.send("Target.createTarget", url="about:blank")
        self._session = self.send("Target.attachToTarget", **target, flatten=True)
        for domain in ("Page", "Runtime", "Network"):
            self.send(f"{domain}.enable")

    def send(self, method, **params):
        number = next(self._numbers)
        message = {"id": number, "method": method, "params": params, **self._session}
        self._process.stdin.write(json.dumps(message).encode() + b"\0")
        self._process.stdin.flush()
        return self._until(lambda reply: reply.get("id") == number)["result"]

    def _until(self, is_wanted):
        while True:
            while b"\0" not in self._unread:
                more = self._process.stdout.read1()
                assert more, "Chromium has ended"
                self._unread += more
            text, self._unread = self._unread.split(b"\0", 1)
            message = json.loads(text)
            if "method" in message:
                self.events.append(message)
            if is_wanted(message):
                return message

    def resize(self, width, height=900):
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": width < 500}
        self.send("Emulation.setDeviceMetricsOverride", **metrics)

    def open(self, path, width=1280, choice=""):
        self.resize(width)
        for url in ("about:blank", path.as_uri() + choice):
            self.events.clear()
            self.send("Page.navigate", url=url)
            if not self.seen("Page.loadEventFired"):
                self._until(lambda message: message.get("method") == "Page.loadEventFired")
        assert not self.seen("Runtime.exceptionThrown")

    def seen(self, method):
        return [event["params"] for event in self.events if event["method"] == method]

    def value(self, expression):
        reply = self.send("Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True)
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    def texts(self, selector):
        """Of the elements that are shown."""
        shown = f"[...document.querySelectorAll({json.dumps(selector)})].filter((node) => node.checkVisibility())"
        return self.value(f"{shown}.map((node) => node.textContent)")

    def choose(self, name, value):
        """Works a filter as a reader would."""
        self.value(
            "new Promise((done) => { addEventListener('hashchange', () => done()); "
            f"Object.assign(document.getElementById('{name}'), {{value: '{value}'}})"
            ".dispatchEvent(new Event('change')); })"
        )
        assert not self.seen("Runtime.exceptionThrown")

    def printed(self, paper):
        width, height = PAPERS[paper]
        return base64.b64decode(self.send("Page.printToPDF", paperWidth=width, paperHeight=height)["data"])


@contextmanager
def chromium(profile):
    program = shutil.which("chromium") or pytest.skip("Chromium is not installed")
    flags = [*_FLAGS, f"--user-data-dir={profile}", *(["--no-sandbox"] if os.geteuid() == 0 else [])]
    # It reads commands from descriptor 3, and answers on 4.
    command = ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", program, *flags]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            yield Tab(process)
        finally:
            process.terminate()


def text_sizes(pdf):
    """For each page, the size in points of each run of text."""
    pages = []
    for number in re.findall(rb"/Contents (\d+) 0 R", pdf):
        start = re.search(rb"\n%s 0 obj.*?stream\r?\n" % number, pdf, re.DOTALL).end()
        scales, sizes = [1.0], []
        for line in zlib.decompressobj().decompress(pdf[start:]).splitlines():
            *operands, operator = line.split() or [b""]
            if operator == b"q":
                scales.append(scales[-1])
            elif operator == b"Q":
                scales.pop()
            elif operator == b"cm":
                scales[-1] *= abs(float(operands[0]))
            elif operator == b"Tf":
                sizes.append(float(operands[-1]) * scales[-1])
        pages.append(sizes)
    return pages
