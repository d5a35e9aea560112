"""`How to play`: a scripted lesson on the real hand panel, whose only state is in its button ids."""
