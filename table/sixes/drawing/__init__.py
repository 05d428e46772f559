"""The game drawn as HTML, for the table and for exports. Every piece of text is escaped on its way in."""
