from autograder.checking import Playtest, check, expect


@check(stage=2, points=3)
def blue_paddle(playtest: Playtest) -> None:
    """The paddle is blue.

    Our school's colour is blue, so the paddle is too. Any shade will do.
    """
    paddle = playtest.play().paddle
    expect(
        paddle.has_color("blue"),
        f"The paddle is {paddle.color_name}. It should be blue.",
        hint="Where do you choose the paddle's colour?",
        about=paddle,
    )
