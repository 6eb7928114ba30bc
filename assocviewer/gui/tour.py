from PySide6.QtWidgets import QFrame


class Tour(QFrame):
    def __init__(self, state, loader):
        super().__init__()
        self.hide()

    def start(self):
        pass
