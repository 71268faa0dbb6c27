"""Debian's Firefox and WebKit, which Playwright cannot drive. Each speaks a standard protocol."""

import json
import os
import shutil
import signal
import subprocess
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import httpx
from websockets.sync.client import connect

from throwaway_postgres import free_port

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
WEBKIT = shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")
PATIENCE_SECONDS = 60
# Firefox would call home. A proxy that is not there stops that, and loopback never uses one.
FIREFOX_SETTINGS = """
user_pref("network.proxy.type", 1);
user_pref("network.proxy.socks", "127.0.0.1");
user_pref("network.proxy.socks_port", {closed_port});
user_pref("network.proxy.socks5_remote_dns", true);
user_pref("network.proxy.failover_direct", false);
"""


def eventually(look, errors=()):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        try:
            if found := look():
                return found
        except errors:
            pass
        time.sleep(0.05)
    raise TimeoutError


class Window:
    """What a test does in either, given `go`, `value` and `act`."""

    def wait_for(self, expression):
        try:
            # A script fails while one page gives way to the next.
            return eventually(lambda: self.value(expression), RuntimeError)
        except TimeoutError:
            raise TimeoutError(f"{expression} at {self.value('location.href')}") from None

    def arrives(self, expression):
        """Name what the next page has: between two pages, Firefox shows scripts a blank one."""
        self.wait_for(f"{expression} && document.readyState === 'complete'")

    def shows(self, selector):
        self.wait_for(f"Boolean(document.querySelector({selector!r})?.getClientRects().length)")

    def centre(self, selector):
        self.shows(selector)
        element = f"document.querySelector({selector!r})"
        self.value(f"{element}.scrollIntoView({{block: 'nearest'}}) ?? true")
        box = self.value(f"{element}.getBoundingClientRect()")
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        return {"type": "pointerMove", "x": int(x), "y": int(y)}

    def drag(self, *selectors):
        first, *rest = map(self.centre, selectors)
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        self.act([{"type": "pointer", "id": "mouse", "actions": [first, down, *rest, up]}])

    def click(self, selector):
        self.drag(selector)

    def type(self, text):
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self.act([{"type": "key", "id": "keyboard", "actions": keys}])


class BidiWindow(Window):
    def __init__(self, socket):
        self.socket, self.ids = socket, count()
        self.send("session.new", capabilities={})
        self.context = self.send("browsingContext.create", type="tab")["context"]

    def send(self, method, **parameters):
        self.socket.send(json.dumps({"id": next(self.ids), "method": method, "params": parameters}))
        reply = json.loads(self.socket.recv(PATIENCE_SECONDS))
        if reply["type"] != "success" or reply["result"].get("type") == "exception":
            raise RuntimeError(reply)
        return reply["result"]

    def go(self, url):
        self.send("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def value(self, expression):
        script = {"expression": f"JSON.stringify({expression})", "awaitPromise": False}
        reply = self.send("script.evaluate", target={"context": self.context}, **script)
        return json.loads(reply["result"].get("value", "null"))

    def act(self, actions):
        self.send("input.performActions", context=self.context, actions=actions)


class WebDriverWindow(Window):
    def __init__(self, client):
        self.client, self.session = client, "/session"
        program = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
        options = {"webkitgtk:browserOptions": {"binary": str(program), "args": ["--automation"]}}
        self.session += "/" + self.send("", capabilities={"alwaysMatch": options})["sessionId"]

    def send(self, path, **body):
        reply = self.client.post(self.session + path, json=body)
        if reply.is_error:
            raise RuntimeError(reply.text)
        return reply.json()["value"]

    def go(self, url):
        self.send("/url", url=url)

    def value(self, expression):
        script = f"return JSON.stringify({expression})"
        return json.loads(self.send("/execute/sync", script=script, args=[]) or "null")

    def act(self, actions):
        self.send("/actions", actions=actions)


@contextmanager
def running(command, folder):
    with (folder / "browser.log").open("wb") as log:
        environment = {**os.environ, "HOME": str(folder), "TMPDIR": str(folder)}
        process = subprocess.Popen(
            command, env=environment, stdout=log, stderr=log, start_new_session=True
        )
    try:
        yield
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


@contextmanager
def firefox(folder):
    port = free_port()
    (folder / "user.js").write_text(FIREFOX_SETTINGS.format(closed_port=free_port()))
    command = [FIREFOX, "--headless", "--profile", folder, f"--remote-debugging-port={port}"]
    with running(command, folder):
        eventually(lambda: "BiDi listening" in (folder / "browser.log").read_text())
        with connect(f"ws://127.0.0.1:{port}/session", proxy=None, max_size=None) as socket:
            yield BidiWindow(socket)


@contextmanager
def webkit(folder):
    port = free_port()
    client = httpx.Client(
        base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE_SECONDS, trust_env=False
    )
    with running(["xvfb-run", "-a", "WebKitWebDriver", f"--port={port}"], folder), client:
        eventually(lambda: client.get("/status"), httpx.TransportError)
        yield WebDriverWindow(client)
