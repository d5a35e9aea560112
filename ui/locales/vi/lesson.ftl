button-how-to-play = Cách chơi
