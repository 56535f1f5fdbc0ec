"""One pixel every millisecond. The handler only notes the mouse; the loop moves the paddle."""

from acmgraphics import GOval, GraphicsProgram, GRect, RandomGenerator

ANCHO = 400
ALTO = 600
NBRICK_ROWS = 10
NTURNS = 3
COLORES = {0: "red", 1: "orange", 2: "yellow", 3: "green", 4: "cyan"}

azar = RandomGenerator()


class Juego(GraphicsProgram):
    raton = ANCHO // 2

    def mouse_moved(self, evento):
        self.raton = evento.get_x()

    def mouse_dragged(self, evento):
        self.mouse_moved(evento)

    def relleno(self, figura, x, y):
        figura.set_filled(True)
        self.add(figura, x, y)
        return figura

    def run(self):
        self.quedan = 10 * NBRICK_ROWS
        for n in range(self.quedan):
            fila, columna = divmod(n, 10)
            ladrillo = self.relleno(GRect(36, 8), 2 + 40 * columna, 70 + 12 * fila)
            ladrillo.set_color(COLORES[fila // 2 % 5])
        self.pala = self.relleno(GRect(60, 10), 170, ALTO - 40)
        self.turno(NTURNS)

    def esperar(self):
        x = max(min(self.raton - 30, ANCHO - 60), 0)
        if x != self.pala.x:
            self.pala.move(x - self.pala.x, 0)
        self.pause(1)

    def turno(self, vidas):
        if vidas == 0 or self.quedan == 0:
            return
        x, y = 190, 290
        bola = self.relleno(GOval(20, 20), x, y)
        for _ in range(500):
            self.esperar()
        vx = azar.next_double(0.4, 1.0) * (1 if azar.next_boolean() else -1)
        vy = 1
        while y < ALTO - 20 and self.quedan:
            x, y = x + vx, y + vy
            bola.set_location(x, y)
            if (x < 0 and vx < 0) or (x > ANCHO - 20 and vx > 0):
                vx = -vx
            if y < 0:
                vy = 1
            if y + 20 >= self.pala.y:
                if bola.get_bounds().intersects(self.pala.get_bounds()):
                    vy = -1
            elif y < 70 + 12 * NBRICK_ROWS and self.romper(x, y):
                vy = -vy
            self.esperar()
        self.remove(bola)
        self.turno(vidas - 1)

    def romper(self, x, y):
        for px, py in ((x, y), (x + 20, y), (x + 20, y + 20), (x, y + 20)):
            if ladrillo := self.get_element_at(px, py):
                self.remove(ladrillo)
                self.quedan -= 1
                return True
        return False


if __name__ == "__main__":
    Juego().start(ANCHO, ALTO)
