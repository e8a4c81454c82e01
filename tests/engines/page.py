"""The few things that these tests do to a page. Pointer and keys are real input, not script."""

import time

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

PATIENCE_SECONDS = 120  # Python takes a while to start on a busy machine


def eventually(read, accept=bool):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not accept(value := read()):
        assert time.monotonic() < deadline, f"Gave up waiting, at {value!r}"
        time.sleep(0.1)
    return value


class Page:
    def __init__(self, driver, site):
        self.driver, self.site = driver, site

    def open(self, address):
        self.driver.get(self.site + address)
        # WebKit's driver can return before the page's scripts have run.
        eventually(lambda: self.driver.execute_script("return document.readyState == 'complete'"))

    def find(self, selector):
        return eventually(lambda: self.driver.find_elements(By.CSS_SELECTOR, selector))[0]

    def evaluate(self, selector, expression):
        return self.driver.execute_script(
            f"const it = arguments[0]; return {expression}", self.find(selector)
        )

    def text(self, selector):
        return self.evaluate(selector, "it.textContent")

    def box(self, selector):
        return self.evaluate(selector, "it.getBoundingClientRect().toJSON()")

    def middle(self, selector):
        box = self.box(selector)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def scroll_to(self, selector):
        self.evaluate(selector, "it.scrollIntoView({block: 'center', behavior: 'instant'})")

    def click(self, selector):
        self.scroll_to(selector)
        self.find(selector).click()

    def drag(self, start, end, steps=5):
        actions = ActionChains(self.driver, duration=30).w3c_actions
        mouse = actions.pointer_action
        mouse.move_to_location(*start).pointer_down().pause(0.5)
        for step in range(1, steps + 1):
            mouse.move_to_location(
                *(a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
            )
        mouse.pointer_up()
        actions.perform()

    def type(self, keys):
        ActionChains(self.driver).send_keys(keys).perform()

    def shortcut(self, letter):
        keys = ActionChains(self.driver)
        keys.key_down(Keys.CONTROL).send_keys(letter).key_up(Keys.CONTROL).perform()
