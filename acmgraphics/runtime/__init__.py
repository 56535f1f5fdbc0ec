"""What happens while a program runs: pauses, events and timers."""
