button-how-to-play = Cara main
