"""A score pad for any other game."""

from companion.games.pad.game import Pad

GAME = Pad()
