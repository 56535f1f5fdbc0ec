from .config import SIZE
from .game import Game

Game().start(*SIZE)
