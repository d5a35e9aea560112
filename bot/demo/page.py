"""Patches simcord's message inspection page for interactive play."""

from typing import Any

from aiohttp import web
from simcord.preview._server import PreviewServer

# This script keeps the chat scrolled to the bottom as pictures load, until the reader scrolls up.
# A tap on the menu resumes that, because its response appears at the bottom.
_AUTOSCROLL_SCRIPT = """
{
  const chat = document.getElementById("channel-timeline");
  let following = true, isScrollingUp = false;
  const setDirection = (isUp) => { isScrollingUp = isUp; following &&= !isUp; };
  const startDrag = () => { isScrollingUp = following = false; };
  chat.addEventListener("wheel", (event) => setDirection(event.deltaY < 0));
  chat.addEventListener("keydown", (event) => setDirection(["ArrowUp", "PageUp", "Home"].includes(event.key)));
  chat.addEventListener("touchmove", startDrag);
  chat.addEventListener("pointerdown", (event) => event.target === chat && startDrag());
  chat.addEventListener("click", (event) => {
    const menu = chat.querySelector("[data-message-id]");
    following ||= Boolean(menu?.contains(event.target.closest("button")));
  }, true);
  chat.addEventListener("scrollend", () => {
    // An automatic scroll can end just after the reader starts to scroll up.
    following ||= !isScrollingUp && chat.scrollHeight - chat.scrollTop - chat.clientHeight < 8;
  });
  (function follow() {
    if (following) chat.scrollTop = chat.scrollHeight;
    requestAnimationFrame(follow);
  })();
}
"""
# This patch makes a select menu show the edited message's default. simcord would keep the old value.
_SELECT_SYNC_PATCH = (
    "if (draftValue(key) === undefined) {",
    """if (component.type === TYPE.STRING_SELECT && options.modalHandle == null && dropdown?.key !== key) {
    options.onReconcileDraft?.(key, optionDefaults(entries));
  }
  if (draftValue(key) === undefined) {""",
)
_CHAT_ONLY_CSS = """
.preview-shell { --toolbar-height: 36px !important; }
.preview-toolbar { height: 36px !important; min-height: 0 !important; padding: 2px 12px !important; }
.preview-toolbar > :not(.viewer-control), .messages-sidebar, .channel-header { display: none !important; }
.preview-toolbar .viewer-control { flex-direction: row; align-items: center; gap: 8px; }
.preview-toolbar #viewer-picker { height: 28px; min-height: 0; }
"""
_APPENDED_TEXT_BY_PATH = {"/preview.css": _CHAT_ONLY_CSS, "/timeline.js": _AUTOSCROLL_SCRIPT}

_serve_original = PreviewServer._static


def patch_page() -> None:
    """Apply these changes to every preview that starts after this call."""
    PreviewServer._static = _serve_patched  # type: ignore[method-assign]


async def _serve_patched(self: PreviewServer, request: Any) -> Any:
    response: web.Response = await _serve_original(self, request)
    if request.path in _APPENDED_TEXT_BY_PATH:
        response.text = f"{response.text}{_APPENDED_TEXT_BY_PATH[request.path]}"
    if request.path == "/selects.js":
        old, new = _SELECT_SYNC_PATCH
        assert response.text is not None and old in response.text, "simcord's page has changed"
        response.text = response.text.replace(old, new)
    return response
