from ui.emojis import EmojiRegistry, draw_emoji
from ui.phase10.cards import FACES as PHASE10_FACES
from ui.uno.cards import FACES as UNO_FACES

EMOJIS = EmojiRegistry()
"""An emoji for every card, with ids of Discord's maximum length."""
for face in (*UNO_FACES, *PHASE10_FACES):
    EMOJIS.add(face, draw_emoji(face).name, 10**19)
