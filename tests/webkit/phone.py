"""WebKitGTK, which has Safari's engine, driven through Selenium."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE = 240  # seconds, since the first visit downloads and starts Python
# The page is loading or redrawing, or a shield lies over the target.
NOT_YET = (
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.JavascriptException,
    exceptions.NoSuchFrameException,
    exceptions.StaleElementReferenceException,
)
_FIND = """const [selector, name] = arguments;
const isNamed = (found) => [found, ...found.querySelectorAll("*")].some((part) =>
  [part.getAttribute("aria-label"), part.textContent.trim()].includes(name));
const found = document.readyState === "complete" && !document.querySelector(".shield")
  && [...document.querySelectorAll(selector)]
    .find((own) => own.offsetWidth && (!name || isNamed(own)));
found?.scrollIntoView?.({ block: "center" });
return found;"""
_CALL = """const [url, method, body, done] = arguments;
fetch(url, { method, body: body && JSON.stringify(body) })
  .then((response) => response.json()).then(done, done);"""


def find():
    """The browser, if it and all that drives it are installed."""
    folders = [*Path("/usr/lib").glob("*/webkit2gtk-*"), *Path("/usr/libexec").glob("webkit2gtk-*")]
    browsers = sorted(program for folder in folders for program in folder.glob("MiniBrowser"))
    return all(map(shutil.which, ["WebKitWebDriver", "Xvfb"])) and next(iter(browsers), None)


@contextmanager
def screen():
    """Gives the name of a display of its own."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield f":{process.stdout.readline().strip()}"
        finally:
            process.terminate()


def launch(program, display, home):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(program)
    options.add_argument("--automation")
    environment = {name: text for name, text in os.environ.items() if "proxy" not in name.lower()}
    environment |= {"DISPLAY": display, "GDK_BACKEND": "x11", "HOME": str(home)}
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
    driver = webdriver.WebKitGTK(options=options, service=service)
    driver.set_script_timeout(PATIENCE)
    driver.set_window_size(450, 900)
    return driver


class Phone:
    """Its methods are named as those of the phone in Chromium."""

    def __init__(self, driver, root):
        self.driver, self.root = driver, root

    def until(self, condition):
        try:
            return WebDriverWait(self.driver, PATIENCE, 0.05, NOT_YET).until(lambda _: condition())
        except exceptions.TimeoutException:
            page = self.driver.find_element(By.TAG_NAME, "body").text
            raise AssertionError(f"{self.driver.current_url} stays at: {page}") from None

    def open(self, path):
        self.driver.get(self.root + path.removeprefix("/"))
        return self

    def call(self, method, path, body=None):
        url = self.root + path.removeprefix("/")
        return self.driver.execute_async_script(_CALL, url, method, body)

    def tap(self, name="", among="a, button"):
        def attempt():
            target = self.driver.execute_script(_FIND, among, name)
            return target and (target.click() or True)

        self.until(attempt)

    def cards(self, *labels):
        for label in labels:
            self.tap(label, ".palette .tile")

    def hand(self, *labels):
        self.cards(*labels)
        self.tap(among="#next")

    def type(self, keys):
        """Types on the keypad of a round's totals. A space is Next."""
        for key in keys:
            self.tap(among=f"main .keypad [value='{key.strip() or 'next'}']")

    def has_all_screens(self):
        self.until(lambda: self.texts("body[data-loaded]"))

    def take(self, *values):
        for value in values:
            self.tap(among=f".palette [data-value='{value}']")

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)"
        return [" ".join(text.split()) for text in self.driver.execute_script(script, selector)]

    def shows(self, text, within="main"):
        self.until(lambda: text in " ".join(self.texts(within)))

    def has(self, selector, values):
        self.until(lambda: self.texts(selector) == [str(value) for value in values])

    def saved(self):
        self.has("#sync", ["Saved"])
