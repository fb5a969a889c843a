# What the first release promised: its symbols, programs and scenes.
