"""What holds the screens: their stack, messages, fingers, keys, sounds and settings."""

from companion.ui.shell.shell import Host, Screen, Shell

__all__ = ["Host", "Screen", "Shell"]
