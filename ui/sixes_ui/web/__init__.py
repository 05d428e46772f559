"""A folder for each page, whose `page.draw` makes it. Streamlit would claim a folder that was named `pages`."""
