"""Firefox and WebKit, through WebDriver, since Playwright drives only its own builds of them."""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.support.command import ROOT
from tests.web.host import serving


def on_the_path(program):
    path = shutil.which(program)
    assert path, f"these tests need {program} on the path"
    return path


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = on_the_path("firefox-esr")
    return webdriver.Firefox(options, webdriver.FirefoxService(on_the_path("geckodriver")))


def webkit():
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), WebKitService(on_the_path("WebKitWebDriver")))


class Window:
    def __init__(self, driver, address):
        self.driver = driver
        driver.set_window_size(500, 860)
        driver.get(address)

    def run(self, script):
        return self.driver.execute_script(script)

    def until(self, condition):
        return WebDriverWait(self.driver, 90, 0.05).until(
            lambda _: self.run(f"return {condition}"), condition
        )

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def photograph(self, name):
        (folder := ROOT / "build/browser").mkdir(exist_ok=True)
        self.driver.save_screenshot(folder / f"{self.driver.name}, {name}.png")

    @property
    def screen(self):
        return self.run("return document.body.dataset.screen")


@pytest.fixture(params=[firefox, webkit])
def open_a_window(request):
    drivers = []

    def open_one(address):
        drivers.append(request.param())
        return Window(drivers[-1], address)

    yield open_one
    for driver in drivers:
        driver.quit()


@pytest.fixture
def server():
    with serving(ROOT / "build") as server:
        yield server
