"""Plays a full game against Master in Firefox and WebKit, at top level and in a sandboxed frame."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait

from .project import ToolError, program
from .serve import serving
from .site import current_site

GAME = "index.html?size=4&opponent=master&embed=1"
HOST = f'<iframe sandbox="allow-scripts" src="{GAME}" width="640" height="400"></iframe>'
DEBIAN = "On Debian: apt-get install firefox-esr webkit2gtk-driver xvfb xauth dbus-x11."
_OFFSET = """const [a, b] = [...arguments].map((element) => element.getBoundingClientRect());
return [a.x - b.x + (a.width - b.width) / 2, a.y - b.y + (a.height - b.height) / 2]"""


def firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox") or program("firefox-esr", DEBIAN)
    options.add_argument("-headless")
    driver = program("geckodriver", "Mozilla and conda-forge both have it.")
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


def webkit() -> WebDriver:
    options = webdriver.WebKitGTKOptions()
    driver = program("WebKitWebDriver", DEBIAN)
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(driver))


def play(driver: WebDriver) -> str:
    def find(selector: str) -> bool:
        return bool(driver.find_elements(By.CSS_SELECTOR, selector))

    wait = WebDriverWait(driver, 60, 0.05)
    wait.until(lambda _: find("html[data-state=ready]"))
    while wait.until(lambda _: find("[data-status=playing], [data-status=over]")):
        if find("#alert:not(:empty)"):
            raise ToolError(driver.find_element(By.ID, "alert").text)
        if find("[data-status=over]"):
            break
        line = driver.find_element(By.CSS_SELECTOR, "[data-line]:not([data-owner])")
        drawn = f'[data-line="{line.get_dom_attribute("data-line")}"][data-owner="0"]'
        # WebKit's driver will not aim at a part of an SVG, so the aim is from the board's centre.
        stage = driver.find_element(By.CSS_SELECTOR, ".stage")
        offset = driver.execute_script(_OFFSET, line, stage)
        aim = webdriver.ActionChains(driver, duration=0).move_to_element_with_offset(stage, *offset)
        aim.click().perform()
        wait.until(lambda _: find(drawn))  # noqa: B023
    return driver.find_element(By.ID, "headline").text


def try_browser(start: Callable[[], WebDriver], address: str) -> None:
    with start() as driver:
        name = f"{start.__name__} {driver.capabilities['browserVersion']}"
        driver.get(address + GAME.removesuffix("&embed=1"))
        print(f"{name}, top level: {play(driver)}", flush=True)
        driver.get(address + "host.html")
        driver.switch_to.frame(0)
        print(f"{name}, sandboxed frame: {play(driver)}", flush=True)


if __name__ == "__main__":
    os.environ["SE_OFFLINE"] = "true"
    try:
        if not os.environ.get("DISPLAY"):  # WebKitGTK has no headless mode
            again = [
                program("xvfb-run", DEBIAN),
                "-a",
                sys.executable,
                "-m",
                "tools.other_browsers",
            ]
            sys.exit(subprocess.run(again, check=False).returncode)
        with serving(current_site() | {"host.html": HOST.encode()}) as root:
            try_browser(firefox, root)
            try_browser(webkit, root)
    except ToolError as error:
        sys.exit(f"error: {error}")
