"""Where pgl's versions differ. A program with no copy of its own gets the most forgiving rules."""

import re


class Version:
    number = 0.96
    cancels_ticks = True  # if not, a tick that is already booked still comes after stop()
    stops_inside_tick = True
    checks_arguments = False  # adding a shape twice, or removing None, is then an error
    has_public_fields = False  # shape.x is then the shape's real position

    def read(self, source: str) -> None:
        if "class GWindow" not in source:
            return
        stated = re.search(r"(?m)^PGL_VERSION *= *\D?(\d+\.\d+)", source)
        self.number = float(stated[1]) if stated else 0.6
        self.cancels_ticks = "after_cancel" in source
        self.stops_inside_tick = self.number != 0.88
        self.checks_arguments = self.number >= 0.97
        self.has_public_fields = "self.x = " in source and "self._x = " not in source


version = Version()
