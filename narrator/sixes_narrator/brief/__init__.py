"""From events to what a narrator is told: beats, stakes, memory and the engine's plain sentences."""
