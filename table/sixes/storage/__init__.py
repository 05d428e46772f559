"""The SQLite file that holds every game. This is the only package that imports SQLModel."""
