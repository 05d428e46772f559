"""The record of a game: its sessions, search, exports, import and verification. See `docs/transcripts.md`."""
