"""The demo as a newcomer meets it: started with no token, and played in a browser."""

import os
import re
import shutil
import time

import pytest
from playwright.async_api import TimeoutError as PageTimeout
from playwright.async_api import async_playwright, expect

from tests.standin.driver import PATIENCE
from tests.standin.process import BotProcess
from tests.standin.server import StandIn

VERDICT = re.compile("Aria (hits|misses|strikes) Goblin [123]")
NO_OTHER_HOST = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


@pytest.fixture
def chromium():
    names = [os.environ["CHROMIUM"]] if os.getenv("CHROMIUM") else ["chromium", "chromium-browser"]
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    give_up = pytest.fail if os.getenv("CI") else pytest.skip
    return give_up("Chromium is not on PATH: install it, or give its path in CHROMIUM")


@pytest.fixture
async def page(chromium):
    expect.set_options(timeout=PATIENCE * 1000)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=[NO_OTHER_HOST])
        yield await browser.new_page(viewport={"width": 1100, "height": 1000})
        await browser.close()


@pytest.fixture
async def demo(tmp_path):
    async with StandIn() as standin:
        process = await BotProcess.start(standin.port, tmp_path, DISCORD_TOKEN=None)
        yield process
        await process.kill()
    assert standin.calls == [], "the demo has no business with Discord"


async def settled(page):
    """The page drops a click that comes while it is still loading or waiting for an answer."""
    await page.wait_for_function("() => window.simcordPreview?.ready", timeout=PATIENCE * 1000)


async def click_until(page, outcome, *controls):
    """The page redraws itself soon after it is ready, which drops a click or closes a menu."""
    give_up = time.monotonic() + 2 * PATIENCE
    while not await outcome.count():
        try:
            for control in controls:
                await settled(page)
                await control.click(timeout=3000)
            await outcome.first.wait_for(state="attached", timeout=5000)
        except PageTimeout:
            if time.monotonic() > give_up:
                raise


async def test_the_demo_is_played_by_buttons_and_commands(page, demo, tmp_path):
    address = await demo.until(lambda: re.search(r"http://\S+", demo.stdout))
    await page.goto(address[0])
    channel = page.locator("#channel-message-list")

    await expect(channel.locator("img.embed-image").last).to_be_visible()
    menu = channel.get_by_text("Aria: choose an action").last
    attack = page.get_by_role("option", name=re.compile("Attack Goblin")).first
    await click_until(page, channel.filter(has_text=VERDICT), menu, attack)
    details = channel.get_by_role("button", name="Details").last
    await click_until(page, channel.filter(has_text="Only you can see this"), details)

    await settled(page)
    await page.get_by_label("Viewing as").select_option(label="Player 2")
    await expect(channel).not_to_contain_text("Only you can see this")
    await expect(channel).to_contain_text(VERDICT)

    await settled(page)
    await page.locator("#channel-composer-input").press_sequentially("/roll")
    await page.get_by_role("option", name="/roll").first.click()
    await page.get_by_role("option", name=re.compile("^dice")).click()
    await page.keyboard.type("3d7")
    await settled(page)
    await page.keyboard.press("Enter")
    await expect(channel).to_contain_text(re.compile(r"Player 2 used\s*/roll.*3d7"))

    assert await demo.terminate() == 0
    assert demo.stderr == ""
    assert not list(tmp_path.glob("**/*.sqlite3")), "the real bot's database is not touched"
