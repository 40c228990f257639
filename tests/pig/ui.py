from kitchen.storage.keys import Key, KeySet
from kitchen.ui.bindings import bindings
from kitchen.ui.game_ui import GameUI
from kitchen.ui.widgets.table import TurnTable
from tests.pig.game import RULES, Hold, Roll

KEYS = KeySet("pig", {"Pig": (Key("roll", "r", "Roll"), Key("hold", "b", "Bank"))}, ("turns",))


class PigTable(TurnTable):
    BINDINGS = bindings(KEYS)
    key_set = KEYS

    def draw(self, canvas):
        view = self.frame.view
        canvas.centre(1, f"{view.banked[0]} to {view.banked[1]}, with {view.pot} in the pot")
        self.draw_history(canvas.region(0, 3, canvas.width, canvas.height - 3), self.frame)

    def hints(self):
        return {"roll": "roll", "hold": "bank"}

    def action_roll(self):
        self.act([Roll()])

    def action_hold(self):
        self.act([Hold()])


class PigUI(GameUI):
    rules, keys = RULES, KEYS

    def table(self):
        return PigTable()


UI = PigUI()
