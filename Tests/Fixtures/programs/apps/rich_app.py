"""Usage: rich_app.py stream|panel|words|status|progress [SECONDS]

Real displays of rich. A stream is the text of the answer file beside this one, in pieces that come SECONDS apart.
With words, it keeps showing the file named words, over a spinner.
"""
import sys
import time
from pathlib import Path

from rich.console import Console, Group
from rich.live import Live
from rich.markdown import Markdown
from rich.panel import Panel
from rich.progress import track
from rich.spinner import Spinner
from rich.text import Text

PIECE = 5
kind = sys.argv[1]
gap = float(sys.argv[2]) if len(sys.argv) > 2 else 0.02


def stream(frame):
    answer = Path(__file__).with_name("answer").read_text()
    spinner = Spinner("dots")
    start = time.time()
    with Live(refresh_per_second=12, vertical_overflow="visible") as live:
        for end in range(0, len(answer), PIECE):
            spinner.update(text=f"Thinking ({int(time.time() - start)}s)")
            live.update(Group(frame(Markdown(answer[:end])), Text(), spinner, Text(f"tokens {end // PIECE}")))
            time.sleep(gap)
        live.update(frame(Markdown(answer)))


if kind == "stream":
    stream(lambda text: text)
elif kind == "panel":
    stream(Panel)
elif kind == "words":
    words = Path("words")
    spinner = Spinner("dots", "Ready")
    with Live(refresh_per_second=30) as live:
        while True:
            live.update(Group(Text(words.read_text() if words.exists() else ""), spinner))
            time.sleep(gap)
elif kind == "status":
    with Console().status("Packing boxes"):
        time.sleep(gap * 100)
else:
    for _ in track(range(100), description="Copying"):
        time.sleep(gap)
print("Finished")
