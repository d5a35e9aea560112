button-how-to-play = Como jogar
