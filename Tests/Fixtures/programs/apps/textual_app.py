"""Usage: textual_app.py form|lists|choices [THEME]

Real Textual widgets. After each key, the name and state of what has the focus are written to the file named focus.
"""
import sys
from pathlib import Path

from textual.app import App
from textual.containers import Horizontal, Vertical
from textual.screen import ModalScreen
from textual.widgets import (
    Button, Checkbox, DataTable, Footer, Header, Input, Label, ListItem, ListView, OptionList, RadioSet, Select,
    SelectionList, Tree)


def with_state(name, is_on):
    return f"{name}, {'on' if is_on else 'off'}"


def description(widget):
    if isinstance(widget, Input):
        return widget.value or widget.placeholder
    if isinstance(widget, Checkbox):
        return with_state(widget.label, widget.value)
    if isinstance(widget, Select):
        return widget.prompt if widget.is_blank() else widget.value
    if isinstance(widget, RadioSet):
        button = widget.query_one(".-selected")
        return with_state(button.label, button.value)
    if isinstance(widget, SelectionList):
        option = widget.get_option_at_index(widget.highlighted)
        return with_state(option.prompt, option.value in widget.selected)
    if isinstance(widget, OptionList):
        return str(widget.get_option_at_index(widget.highlighted).prompt)
    if isinstance(widget, ListView):
        return widget.highlighted_child.name
    if isinstance(widget, DataTable):
        return " ".join(widget.get_row_at(widget.cursor_row))
    if isinstance(widget, Tree):
        return str(widget.cursor_node.label)
    return str(widget.label)


class Question(ModalScreen):
    CSS = """
    Question { align: center middle; }
    Vertical { width: 44; height: 9; border: round $primary; background: $surface; padding: 1 2; }
    Vertical.thick { border: thick $primary; padding: 0; }
    """

    def compose(self):
        with Vertical(classes="thick" if sys.argv[1] == "choices" else "") as box:
            box.border_title = "Unsaved order"
            yield Label("Throw the order away?")
            with Horizontal():
                yield Button("Discard", variant="error")
                yield Button("Keep")

    def on_button_pressed(self):
        self.dismiss()


class Shop(App):
    BINDINGS = [("f2", "ask", "Leave")]
    CSS = "OptionList, ListView, DataTable, Tree, SelectionList { width: 1fr; height: 8; } #lists { height: 9; }"

    def compose(self):
        yield Header()
        yield from getattr(self, sys.argv[1])()
        yield Footer()

    def form(self):
        yield Input(placeholder="Customer")
        yield Input("Leeds", placeholder="Town", select_on_focus=False)
        with Horizontal():
            yield Checkbox("Gift wrap")
            yield Checkbox("Insured", True)
        yield RadioSet("Post", "Courier", "Collect")
        with Horizontal():
            yield Button("Order", variant="primary")
            yield Button("Reset")
            yield Button("Cancel", variant="error")

    def choices(self):
        yield Checkbox("Receipt")
        yield Select.from_values(["Small", "Large"], prompt="Size")
        yield Label("Street")
        yield Input("Mill Lane")

    def on_mount(self):
        self.theme = sys.argv[2] if len(sys.argv) > 2 else self.theme

    def lists(self):
        with Horizontal(id="lists"):
            yield OptionList("Oak", "Ash", "Elm", "Yew", "Beech", "Larch", "Rowan", "Hazel", "Alder")
            yield ListView(*[ListItem(Label(name), name=name) for name in ["Wren", "Robin", "Finch"]])
            yield SelectionList(("Salt", 1), ("Pepper", 2, True), ("Mace", 3))
        with Horizontal():
            table = DataTable(cursor_type="row")
            table.add_columns("Tool", "Count")
            table.add_rows([("Spade", "4"), ("Rake", "7"), ("Hoe", "2")])
            yield table
            tree = Tree("Garden")
            tree.root.expand()
            for name in ["Shed", "Pond"]:
                tree.root.add_leaf(name)
            yield tree

    def action_ask(self):
        self.push_screen(Question())

    def post_display_hook(self):
        if self.focused:
            Path("focus").write_text(description(self.focused))


Shop().run()
