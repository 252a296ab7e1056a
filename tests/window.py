"""A window of a test's own, and what a user does in it."""

import base64
import contextlib
import os
import signal
import subprocess

from support import COMMAND, environment

DROP = """async (zone, [name, data]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt())], name));
  zone.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


@contextlib.contextmanager
def served(home, *options, command=COMMAND, **variables):
    """Its process, with the `address` that it printed."""
    own = environment(XDG_STATE_HOME=str(home / ".state"), **variables)
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    if os.name == "posix":  # started from a background job, it would ignore Ctrl-C
        streams["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    words = [*map(str, command), "app", str(home), "--no-browser", *options]
    with subprocess.Popen(words, env=own, **streams) as process:
        try:
            process.address = process.stdout.readline().strip()
            yield process
        finally:
            process.terminate()
        assert "Traceback" not in (said := process.communicate(timeout=60)[1]), said


@contextlib.contextmanager
def visiting(browser, address, **settings):
    tab, trouble = browser.new_page(viewport={"width": 1366, "height": 768}, **settings), []
    tab.set_default_timeout(120_000)
    tab.on("request", lambda r: r.url.startswith((address, "data:")) or trouble.append(r.url))
    tab.on("pageerror", trouble.append)
    tab.on("console", lambda said: "Security Policy" in said.text and trouble.append(said.text))
    tab.goto(address)
    yield tab
    tab.close()
    assert trouble == []


def browse_to(tab, field, *names):
    """From the folder that the window started in. The last name may be a file's."""
    tab.click(f"[data-browse={field}]")
    with tab.expect_response("**/browse?*"):
        tab.click("dialog .panes .list button >> nth=0")
    for name in names:
        tab.locator("#entries").get_by_text(name, exact=True).click()
    if "." not in names[-1]:
        tab.click(f"dialog .main:has-text('{names[-1]}')")


def drop(tab, selector, name, data):
    tab.locator(selector).evaluate(DROP, [name, base64.b64encode(data).decode()])


def await_idle(tab):
    tab.wait_for_selector("#status:not([data-busy])", state="attached")


def saved(tab, selector, folder):
    with tab.expect_download() as begun:
        tab.click(selector)
    begun.value.save_as(path := folder / begun.value.suggested_filename)
    return path
