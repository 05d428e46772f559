"""The table in a browser, and the command line. No rule, query or prompt lives here."""
