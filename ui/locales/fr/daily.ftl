button-review = Analyse
review-matched = Choix identiques à ceux de l'expert : { $matched } sur { $choices }.
review-no-choices = Tu n'as eu aucun vrai choix dans cette partie.
review-when = Manche { $hand }, ton tour n° { $turn }
review-turn = Ton tour n° { $turn }
review-yours = Ton choix : **{ $move }**.
refused-no-review = Cette partie date d'une ancienne version, qui n'en gardait pas assez pour une analyse juste.
refused-nothing-to-review = L'analyse porte sur tes propres coups, et tu n'as pas joué cette partie.
command-daily = La donne du jour : une manche en privé contre trois experts
option-daily-game = Aller directement à un jeu
daily-title = 📅 Donne du jour
daily-pitch = Une manche contre trois experts, avec les mêmes cartes pour tout le monde. Un seul essai, sans chrono.
daily-yesterday = { $game } d'hier
daily-play = Jouer
daily-continue = Continuer
daily-result = Résultat
daily-beat = 🏆 Tu as battu l'expert
daily-matched = 🎯 Tu as égalé l'expert
daily-missed = L'expert a fait mieux
daily-yours = **Toi :** { $result }
daily-par = **L'expert**, à ta place : { $result }
daily-place = { $place ->
    [1] 1re place
   *[other] { $place }e place
}
daily-streak =
    { $days ->
        [one] 🔥 Série en cours : { $days } jour
       *[other] 🔥 Série en cours : { $days } jours
    }
daily-next = Prochaine donne { $when }.
daily-board = Classement
daily-share = Partager
daily-of-game = { $game } du jour
daily-board-par = L'expert : { $result }
daily-shared =
    📅 **{ $name }** { $result ->
        [beat] a battu l'expert
        [matched] a égalé l'expert
       *[missed] a fait moins bien que l'expert
    } { $date ->
        [today] à la donne du jour de { $game }. Essaie avec `/daily`.
       *[other] à la donne de { $game } du { $date }. Celle du jour est dans `/daily`.
    }
refused-daily-gone = Cette donne est close. Celle du jour est dans `/daily`.
refused-daily-record = Le relevé contient la graine du mélange : il attend donc la fin de la journée.
refused-daily-shared = Tu as déjà partagé ce résultat ici.
