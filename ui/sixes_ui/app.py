"""The script that Streamlit runs for every redraw."""

from sixes_ui.shell import run

run()
