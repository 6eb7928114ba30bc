"""The tabs in the middle of the window. No pane imports another.

A pane is a QWidget that takes the window's `State`, and has these methods:

    explanation()    paragraphs for "What am I looking at?"; those with a line break are formulas
    table()          the `Table` on show, or None, for export and the clipboard
    step(direction)  a clicker's key: +1 or -1

It may also have `undo()` and `redo()`, which otherwise go to the settings, and `exports()` for
more entries in the Export menu. Each chart on show is offered there under its accessible name.
"""
