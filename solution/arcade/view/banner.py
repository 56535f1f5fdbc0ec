"""The words in the middle of the window."""

from ..rules.events import Event, LevelStarted, Message, PowerUpCaught
from ..rules.game import Game, Phase
from ..settings import FRAME_SECONDS, WIDTH
from . import theme
from .base import View
from .theme import Caption

MESSAGE_SECONDS = 2.0
HOW_TO_PLAY = (
    "Move with the mouse, the arrows, or A and D",
    "P pause      M mute      R restart      S skip level",
)


class Banner(View):
    def __init__(self, is_demo: bool) -> None:
        super().__init__()
        self.is_paused = False
        self._is_demo = is_demo
        self._message, self._message_seconds = "", 0.0
        self._lines = [
            Caption(WIDTH / 2, 350, "bold-34", theme.TEXT),
            Caption(WIDTH / 2, 380, "plain-15", theme.TEXT),
            Caption(WIDTH / 2, 432, "bold-15", theme.ACCENT),
            Caption(WIDTH / 2, 472, "plain-12", theme.DIM_TEXT),
            Caption(WIDTH / 2, 492, "plain-12", theme.DIM_TEXT),
        ]
        for line in self._lines:
            self.add(line)

    def say(self, text: str, seconds: float = MESSAGE_SECONDS) -> None:
        self._message, self._message_seconds = text, seconds

    def notice(self, event: Event) -> None:
        match event:
            case Message(text):
                self.say(text)
            case PowerUpCaught(power_up) if self._message_seconds <= 0:
                self.say(power_up.title, MESSAGE_SECONDS / 2)
            case LevelStarted():
                self._message_seconds = 0

    def draw(self, game: Game) -> None:
        self._message_seconds -= FRAME_SECONDS
        for line, text in zip(self._lines, self._words(game), strict=True):
            line.say(text)

    def _words(self, game: Game) -> tuple[str, ...]:
        field = game.field
        message = self._message if self._message_seconds > 0 else ""
        if game.is_over:
            title = "You win!" if game.phase is Phase.WON and field.is_cleared else "Game over"
            skipped = f"   Levels skipped: {game.levels_skipped}" if game.levels_skipped else ""
            why = "The wall reached your paddle." if field.is_overrun else ""
            return title, f"{game.score} points{skipped}", "Press R to play again", why, ""
        if self.is_paused:
            return "Paused", message, "Press P to go on", *HOW_TO_PLAY
        if game.phase is Phase.CLEARED:
            return "Cleared!", message, "", "", ""
        if field.is_serving:
            prompt = "The robot is playing" if self._is_demo else "Click or press space to launch"
            if field.seconds > 0:
                return "", message, prompt, "", ""
            return field.level.name, message or field.level.hint, prompt, *HOW_TO_PLAY
        return "", "", message, "", ""
