"""The computer strategies. Each is a function of one seat's view."""
