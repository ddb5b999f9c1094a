"""Usage: toolkit_app.py select|checkbox|text|confirm|buttons|radios|boxes|input|complete

Real prompts of questionary, and real dialogs of prompt_toolkit.
"""
import sys

import questionary
from prompt_toolkit import prompt, shortcuts
from prompt_toolkit.completion import WordCompleter

MEALS = ["Porridge", "Kippers", "Toast", "Muesli", "Boiled egg"]
PAIRS = [(meal, meal) for meal in MEALS]
PROMPTS = {
    "select": lambda: questionary.select("Breakfast", MEALS).ask(),
    "checkbox": lambda: questionary.checkbox("Breakfast", MEALS).ask(),
    "text": lambda: questionary.text("Your name").ask(),
    "confirm": lambda: questionary.confirm("Go on").ask(),
    "buttons": lambda: shortcuts.button_dialog("Draft", "Save it?", [("Save", 1), ("Discard", 2), ("Back", 3)]).run(),
    "radios": lambda: shortcuts.radiolist_dialog("Breakfast", "Pick one", values=PAIRS).run(),
    "boxes": lambda: shortcuts.checkboxlist_dialog("Breakfast", "Pick some", values=PAIRS).run(),
    "input": lambda: shortcuts.input_dialog("Guest", "Your name").run(),
    "complete": lambda: prompt("meal: ", completer=WordCompleter(MEALS), bottom_toolbar="Tab completes"),
}
print(PROMPTS[sys.argv[1]]())
