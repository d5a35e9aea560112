button-how-to-play = Cómo jugar
