"""Prompts for the bot's token on a terminal, and saves it in `.env`."""

from getpass import getpass

from dotenv import set_key

from bot import CommandError
from bot.settings import ENV_FILE, detect_encoding

TOKEN_STEPS = """\
Cardtable needs a bot token, and DISCORD_TOKEN is not set. To get one:

  1. Open https://discord.com/developers/applications and press New Application.
  2. On its Bot page, press Reset Token and copy the token."""


def prompt_for_token() -> str:
    print(
        f"{TOKEN_STEPS}\n  3. Paste it below and press Enter. It is not shown, and is saved in .env.\n\n"
        "To play right now without one, press Ctrl-C and run `make demo` or `cardtable demo`.\n",
        flush=True,
    )
    try:
        token = getpass("Token: ").strip()
    except EOFError:
        token = ""
    if not token:
        raise CommandError("No token was entered.")
    return token


def save_token(token: str) -> None:
    """Set DISCORD_TOKEN in `.env` with mode 0600, keeping the file's other lines and its encoding."""
    try:
        encoding = "utf-8"
        # set_key creates a file with mode 0600, and keeps the mode of an existing one.
        if ENV_FILE.is_file():
            ENV_FILE.chmod(0o600)
            encoding = detect_encoding(ENV_FILE.read_bytes())
        # `docker run --env-file` would keep quotes as part of the value.
        set_key(ENV_FILE, "DISCORD_TOKEN", token, "never", encoding=encoding, follow_symlinks=True)
    except OSError as error:
        raise CommandError(
            f"Cannot save the token in {ENV_FILE.absolute()}: {error.strerror}. "
            "Set DISCORD_TOKEN in the environment instead."
        ) from None
    print(f"Saved the token in {ENV_FILE.absolute()}.", flush=True)
