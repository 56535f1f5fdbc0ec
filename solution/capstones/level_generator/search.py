"""Looks for a level that the robot wins and rates as asked, and writes it as a level file."""

from ...arcade.level_file import FORMAT, LevelError
from ...arcade.rules.geometry import clamp
from ...arcade.rules.level import Level
from .design import EASIEST, HARDEST, design
from .proof import GAMES, Rating, play, rate

CLOSE_ENOUGH = 1.0
ATTEMPTS = 12  # after these, the closest will do
MOST_ATTEMPTS = 60
FEWEST_WINS = 2  # of GAMES: one might be a fluke
CORRECTION = 0.5  # of each miss. A rating is noisy, so chasing the whole miss would overshoot.


def generate(seed: int, difficulty: float = 5) -> str:
    """Return the text of a level file. The same arguments always give the same text."""
    aim = difficulty
    proven: list[tuple[float, Level, Rating]] = []
    for attempt in range(MOST_ATTEMPTS):
        level = design(seed, aim, attempt)
        rating = rate([play(level, game) for game in range(GAMES)])
        miss = rating.difficulty - difficulty
        if rating.wins >= FEWEST_WINS:
            proven.append((abs(miss), level, rating))
        else:
            miss = max(miss, 1)
        if proven and (proven[-1][0] <= CLOSE_ENOUGH or attempt + 1 >= ATTEMPTS):
            _, level, rating = min(proven, key=lambda found: found[0])
            origin = f"Generated from seed {seed}, at difficulty {difficulty:g}."
            return _as_toml(level, origin, str(rating))
        aim = clamp(aim - CORRECTION * miss, EASIEST, HARDEST)
    raise LevelError(f"seed {seed}", None, "the robot won none of its levels. Try another seed.")


def _as_toml(level: Level, *comments: str) -> str:
    lines = [
        *(f"# {comment}" for comment in comments),
        "# After editing, check it with: python -m solution.arcade verify FILE",
        "# G Y R M take 1 to 4 hits. W is unbreakable, C explodes, ? is a rainbow, . is a gap.",
        f"format = {FORMAT}",
        f'name = "{level.name}"',
        f'hint = "{level.hint}"',
        f"ball_speed = {level.ball_speed:g}",
        f"drop_chance = {level.drop_chance:g}",
        'grid = """',
        *(" ".join(row) for row in level.grid),
        '"""',
    ]
    return "\n".join(lines) + "\n"
