"""Pieces of HTML for the pages and the web export: dice, cards and charts. Text is escaped on its way in."""
