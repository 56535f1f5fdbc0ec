"""What keeps a submission from harming the computer that grades it."""


def missing_guards() -> list[str]:
    """A sentence for each guard that this computer lacks."""
    return ["Programs are not isolated: they can use your files and the network."]
