"""pgl knows set_color also as setColor, set_colour and setColour."""


def other_spellings(name: str) -> set[str]:
    spellings = set()
    for snake in (name, name.replace("color", "colour")):
        first, *rest = snake.split("_")
        camel = first + "".join("RGB" if word == "rgb" else word.title() for word in rest)
        spellings |= {snake, camel}
    return spellings - {name}


def add_spellings(kind: type) -> None:
    for name, method in list(vars(kind).items()):
        if not name.startswith("_") and name.islower():
            for other in other_spellings(name):
                setattr(kind, other, method)
