"""A real Chromium, which reaches test servers by a host name and so treats them as insecure."""

import contextlib
import os
import shutil

HOST_NAME = "playhall.test"
PATIENCE_MS = 90_000
FLAGS = [
    f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--no-proxy-server",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--enable-unsafe-swiftshader",
    "--mute-audio",
]


def installed_browser():
    """None stands for the one that Playwright downloads."""
    names = ("chromium", "chromium-browser", "google-chrome")
    return os.environ.get("PLAYHALL_TEST_BROWSER") or next(filter(None, map(shutil.which, names)), None)


@contextlib.contextmanager
def launch():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=installed_browser(), args=FLAGS)


def by_name(url):
    return url.replace("127.0.0.1", HOST_NAME)


class Tabs:
    def __init__(self, browser):
        self.errors = []
        """Console errors and uncaught exceptions. A test that causes one on purpose takes it out."""
        self._browser = browser
        self._contexts = []

    def open(self, server, path="/", user=None, size=(960, 540), **options):
        """`options` go to Playwright's `new_context`. `page.goto("/path")` stays on this server."""
        site = by_name(server.url)
        viewport = {"width": size[0], "height": size[1]}
        context = self._browser.new_context(base_url=site, viewport=viewport, **options)
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        if user:
            context.add_cookies([{"name": "playhall_session", "value": user.token, "url": site}])
        page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        page.on("console", self._note)
        if path is not None:
            page.goto(path)
        return page

    def play(self, server, match_id, user=None, page="play", **options):
        """A match's page, once its game has mounted."""
        tab = self.open(server, f"/matches/{match_id}/{page}", user, **options)
        tab.locator("#play-cover[hidden], #play-ways-out:not([hidden])").first.wait_for(state="attached")
        assert tab.locator("#play-cover").is_hidden(), (tab.inner_text("#play-message"), self.errors)
        return tab

    def close(self):
        errors = list(self.errors)
        for context in self._contexts:
            context.close()
        self.errors = errors

    def _note(self, message):
        if message.type == "error":
            self.errors.append(f"{message.text} {message.location.get('url', '')}")


if __name__ == "__main__":  # Set-up runs this to learn whether a browser starts.
    with launch() as started:
        started.close()
