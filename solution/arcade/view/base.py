"""What every part of the picture has in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable
from typing import Generic, TypeVar

from acmgraphics import GCompound, GObject

from ..rules.events import Event
from ..rules.game import Game

Model = TypeVar("Model", bound=Hashable)


class View(GCompound):
    """One layer of the picture. Override the methods that it needs."""

    def notice(self, event: Event) -> None:
        """Called for everything that happens."""

    def draw(self, game: Game) -> None:
        """Called once a frame, after the events, to bring the shapes up to date."""


class Sprite(GCompound, ABC, Generic[Model]):
    """The picture of one thing in the game, drawn round its centre."""

    def __init__(self, model: Model) -> None:
        super().__init__()
        self.model = model
        self._shown: tuple[object, ...] | None = None
        self._place: tuple[float, float] | None = None

    @abstractmethod
    def shapes(self) -> Iterable[GObject]: ...

    @abstractmethod
    def place(self) -> tuple[float, float]: ...

    def appearance(self) -> tuple[object, ...]:
        """All that `shapes` depends on. They are made again only when this changes."""
        return ()

    def follow(self) -> None:
        appearance, place = self.appearance(), self.place()
        if appearance != self._shown:
            self._shown = appearance
            self.remove_all()
            for shape in self.shapes():
                self.add(shape)
        if place != self._place:
            self._place = place
            self.set_location(*place)


class Troupe(View, Generic[Model]):
    """Keeps one sprite on the screen for each thing of some kind in the game."""

    def __init__(
        self,
        find_models: Callable[[Game], Iterable[Model]],
        make_sprite: Callable[[Model], Sprite[Model]],
    ) -> None:
        super().__init__()
        self._find_models = find_models
        self._make_sprite = make_sprite
        self._sprites: dict[Model, Sprite[Model]] = {}

    def draw(self, game: Game) -> None:
        leaving, self._sprites = self._sprites, {}
        for model in self._find_models(game):
            sprite = leaving.pop(model, None)
            if sprite is None:
                sprite = self._make_sprite(model)
                self.add(sprite)
            sprite.follow()
            self._sprites[model] = sprite
        for sprite in leaving.values():
            self.remove(sprite)
