button-how-to-play = So geht’s
