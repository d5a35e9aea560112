button-how-to-play = Comment jouer
