"""The demo page in a phone-sized browser."""

import asyncio
from random import Random

import pytest
from playwright.async_api import expect

from bot.demo.serve import open_demo
from bot.settings import Settings
from testkit.browser import open_browser
from testkit.phone import PHONE_VIEWPORT


@pytest.fixture
async def page():
    async with open_demo(Settings(computer_delay_seconds=0), 0, Random(1)) as demo, open_browser() as browser:
        demo_task = asyncio.create_task(demo.run())
        page = await browser.new_page(viewport=PHONE_VIEWPORT, bypass_csp=True)
        await page.goto(demo.preview.url)
        await page.wait_for_function("window.simcordPreview?.ready")
        yield page
        demo_task.cancel()


async def send_chat_message(page, line):
    await page.get_by_placeholder("Message #card-table").fill(line)
    await page.keyboard.press("Enter")


def find_text(page, text):
    return page.get_by_role("region", name="Conversation").get_by_text(text).first


def find_button(page, label):
    return page.get_by_role("button", name=label, exact=True).last


async def test_demo_page_runs_typed_command_scrolls_and_updates_menus(page):
    await send_chat_message(page, "/phase10 start phases:11")
    await expect(find_text(page, "no such value for")).to_contain_text("phases")
    await send_chat_message(page, "/phase10 start phases:2 computers:3")
    await find_button(page, "More options").click()
    await find_text(page, "The first 2 phases").click()
    await page.get_by_role("option", name="The first 3 phases").click()
    await expect(find_text(page, "Three phases")).to_be_attached()
    await find_button(page, "Random list").click()
    await expect(find_text(page, "The first 3 phases")).to_be_hidden()

    await find_button(page, "Start").click()
    await page.wait_for_timeout(1000)  # An earlier move would count as a double tap.
    await find_button(page, "Draw from deck").click()
    await expect(find_text(page, "New card")).to_be_in_viewport()
    await expect(find_button(page, "More")).to_be_in_viewport(ratio=1)

    await page.mouse.move(200, 300)
    await page.mouse.wheel(0, -2000)
    await expect(find_text(page, "Cardtable demo")).to_be_in_viewport()


async def test_demo_page_menu_fits_screen_and_scrolls_to_responses(page):
    await expect(find_text(page, "Cardtable demo")).to_be_in_viewport(ratio=1)
    await expect(find_text(page, "Commands work too")).to_be_in_viewport(ratio=1)
    await page.get_by_role("button", name="Play against computers").first.click()
    await expect(find_button(page, "Draw from deck")).to_be_in_viewport()

    await page.mouse.move(200, 300)
    await page.mouse.wheel(0, -2000)
    await expect(find_text(page, "Cardtable demo")).to_be_in_viewport()
    await find_button(page, "Leaderboard").click()
    await expect(find_text(page, "Sample B")).to_be_in_viewport()
