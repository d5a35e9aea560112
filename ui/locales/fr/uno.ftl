uno-name = UNO No Mercy
uno-pitch = Vide ta main avant les autres.

uno-colour-r = Rouge
uno-colour-b = Bleu
uno-colour-g = Vert
uno-colour-y = Jaune
uno-wild = Joker
uno-face-skip = Passer
uno-face-skipall = Tous passent
uno-face-rev = Inversion
uno-face-all = Pose tout
uno-face-roulette = Roue
uno-card = { $face } { $colour }
# A colour agrees with the one feminine face: "Inversion Verte".
uno-action-card = { $face ->
    [Inversion] { $face } { $colour ->
        [Bleu] Bleue
        [Vert] Verte
       *[other] { $colour }
    }
   *[other] { $face } { $colour }
}
uno-wild-card = { $wild } { $face }
uno-card-named = { $card } ({ $colour })

uno-draw = { $drawing ->
   *[one] Piocher
    [until-fit] Piocher jusqu'à jouer
}
uno-keep = Garder
uno-take = Prendre { $total }
uno-take-fatal = Prendre { $total } : élimination
uno-back = Retour
uno-call = UNO !
uno-catch = Contre-UNO
uno-swap-with = { $name } · { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}

uno-top = Sur la pile : **{ $card }**
uno-deck = Pioche : { $count }
uno-limit = élimination à { $limit } cartes
uno-colour-now = Couleur : { $colour }
uno-stack-on = 💥 **+{ $total }** pour { $name }
uno-stack-on-you = 💥 **+{ $total } pour toi**
uno-roulette-on = 🎰 Roue des couleurs pour { $name }
uno-roulette-on-you = 🎰 **Roue des couleurs pour toi**
uno-direction-down = on joue de haut en bas ↓
uno-direction-up = on joue de bas en haut ↑
uno-seat-cards = { $count ->
    [one] **{ $count } carte**
   *[other] { $count } cartes
}
uno-seat-out = { $place ->
    [1] a fini en tête
   *[other] a fini { $place }e
}
uno-seat-knocked-out = 💀 hors jeu
uno-seat-left = a quitté la partie
uno-picture-out = a fini · place { $place }
uno-picture-knocked-out = hors jeu
uno-seat-exposed = n'a pas dit UNO
uno-near-limit = ⚠️ élimination à { $limit }
uno-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}

uno-you = **Toi**
uno-order = Cartes : { $order }
uno-order-seat = { $name } ({ $count ->
    [1] **1**
   *[other] { $count }
})
uno-new-cards = Nouveau : { $cards }
uno-goal = Vide ta main pour gagner.
uno-tip-play = Même couleur, chiffre ou symbole.
uno-tip-no-match = Rien de jouable : pioche.
uno-tip-stack = Cumule avec une carte +, ou prends.
uno-tip-no-answer = Tu ne peux pas cumuler : prends.
uno-tip-call = Appuie sur **UNO !** avant de jouer.
uno-tip-call-now = Vite, appuie sur **UNO !**
uno-you-are-out = { $place ->
    [1] **Tu as fini en tête.**
   *[other] **Tu as fini** à la { $place }e place.
}
uno-you-are-knocked-out = 💀 **Tu es hors jeu** à { $limit } cartes.

uno-prompt-colour = **{ $card } : choisis une couleur.**
uno-prompt-swap = **{ $card } : avec qui échanger ta main ?**
uno-prompt-roulette = Choisis une couleur. Tu pioches jusqu'à la trouver, et tu gardes tout.
uno-prompt-drawn = Tu as pioché **{ $card }**. { $drawing ->
   *[one] Joue ou garde cette carte.
    [until-fit] Tu dois jouer cette carte.
}
uno-prompt-catch = { $name } n'a pas dit UNO. Appuie sur **Contre-UNO** !

uno-note = **{ $card } :** { $effect }
uno-effect-out = tu vides ta main
uno-effect-stack = { $stacking ->
    [off] { $name } prend { $total } cartes
   *[other] { $name } prend { $total } ou cumule
}
uno-effect-draw = { $stacking ->
    [off] { $name } en pioche autant
   *[other] { $name } en pioche autant ou cumule
}
uno-effect-backfire = +{ $total } pour **toi**
uno-effect-again = tu rejoues
uno-effect-skip = { $name } passe son tour
uno-effect-rev = le jeu repart vers { $name }
uno-effect-roulette = { $name } pioche jusqu'à trouver une couleur
uno-effect-all = { $count ->
    [0] tu n'as rien d'autre de cette couleur
    [one] pose 1 autre carte de sa couleur
   *[other] pose { $count } autres cartes de sa couleur
}
uno-effect-swap = tu échanges ta main avec quelqu'un
uno-effect-pass = les mains tournent d'une place
uno-effect-wild = tu choisis la couleur

uno-event-dealt = { $name } distribue et retourne { $card }.
uno-event-played = { $name } joue { $card }.
uno-event-drew-and-played = { $name } pioche et joue { $card }.
uno-event-stacked = { $name } cumule { $card } → +{ $total }.
uno-event-shed = { $name } défausse { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
} en plus.
uno-event-skipped = { $name } passe son tour.
uno-event-reversed = Le jeu change de sens.
uno-event-again = { $name } rejoue.
uno-event-swapped = { $name } échange sa main avec { $target }.
uno-event-passed = Les mains tournent d'une place.
uno-event-drew = { $name } pioche { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}.
uno-event-took = { $name } prend { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}.
uno-event-revealed = { $name } choisit { $colour } et garde { $count ->
    [one] la première carte
   *[other] { $count } cartes
} : { $cards }.
uno-event-reshuffled = La défausse devient la pioche.
uno-event-called = { $name } dit **UNO**.
uno-event-caught = { $by } dit Contre-UNO : { $count } cartes pour { $name }.
uno-event-knocked-out = 💀 La limite de cartes arrête la pioche et élimine { $name }.
uno-event-cancelled = La pénalité pour { $name } est annulée.
uno-event-out = { $name } vide sa main (place { $place }).
uno-event-won = **{ $name }** vide sa main en premier !
uno-event-survived = **{ $name }** survit aux autres !
uno-event-won-hand = **{ $name }** gagne la manche et { $points } points.
uno-moment-stack = 💥 **{ $by }** inflige un cumul de **{ $count }** à **{ $name }**.
uno-moment-fatal-stack = 💀 **{ $by }** élimine **{ $name }** avec **+{ $count }**.
uno-moment-roulette = 💀 **{ $by }** élimine **{ $name }** avec une Roue à **{ $count }** { $count ->
    [one] carte
   *[other] cartes
}.
uno-moment-drew = 💀 **{ $name }** pioche **{ $count }** { $count ->
    [one] carte
   *[other] cartes
} et se fait éliminer.
uno-moment-won = 🏆 **{ $name }** vide sa main et gagne. Les autres jouent pour le classement.

uno-sheet = ### Scores, manche { $hand }
uno-sheet-winner = **{ $name }** gagne { $points } · total **{ $total }**
uno-sheet-loser = { $name } donne { $points } · total **{ $total }**
uno-sheet-knocked-out = { $name } 💀 donne { $points } · total **{ $total }**
uno-standing-out = a vidé sa main
uno-standing-knocked-out = hors jeu
uno-standing-cards = { $count ->
    [one] { $count } carte en main
   *[other] { $count } cartes en main
}
uno-highlight-knock_outs = 🥊 Le plus d'éliminations : **{ $names }** ({ $count })
uno-highlight-biggest_stack = 💥 Plus gros cumul encaissé : **{ $names }** (+{ $count })
uno-highlight-catches = 👀 Le plus de Contre-UNO : **{ $names }** ({ $count })
uno-ended-went-out = La première main vidée l'emporte.
uno-ended-survived = Personne n'a vidé sa main : qui reste en jeu gagne.
uno-ended-others-left = Il ne restait plus d'adversaire.
uno-ended-points = Le score fixé est atteint.
uno-ended-unfinished = La partie a été comptée en l'état.

uno-refused-hand-over = Cette manche est finie, il n'y a plus rien à jouer.
uno-refused-not-in = Tu n'es plus dans cette manche. Tu peux encore regarder.
uno-refused-turn = Ce n'est pas ton tour. Tes boutons apparaîtront à ce moment-là.
uno-refused-called = Tu as déjà dit UNO. Joue ta carte.
uno-refused-call = Dis UNO juste avant de tomber à une carte, ou juste après.
uno-refused-catch = Pas de Contre-UNO possible pour l'instant. Essayer ne coûte rien.
uno-refused-own-catch = Pas de Contre-UNO contre toi-même. Appuie sur « UNO ! » dans ta main.
uno-refused-roulette = La Roue des couleurs est pour toi. Choisis d'abord une couleur.
uno-refused-not-held = Tu n'as pas cette carte. Choisis-en une dans ta main.
uno-refused-choice = Tu ne peux pas jouer { $card } ainsi maintenant. Appuie de nouveau sur la carte.
uno-refused-stack = +{ $total } pour toi. { $stacking ->
   *[any] Cumule avec une carte +, ou prends les cartes.
    [rising] Cumule avec une carte + au moins égale à la dernière, ou prends les cartes.
    [off] Pas de cumul à cette table : prends les cartes.
}
uno-refused-drawn = Tu as pioché { $card }. { $drawing ->
   *[one] Joue ou garde cette carte.
    [until-fit] Tu dois jouer cette carte.
}
uno-refused-no-match = { $card } ne va pas. Joue du { $colour }, le même chiffre ou symbole que sur la pile, ou un Joker.
uno-refused-must-play = Tu as une carte jouable : tu dois jouer.
uno-refused-nothing-waiting = Il n'y a rien à prendre, garder ou choisir. Joue une carte, ou pioche si aucune ne va.

uno-line-preset = { $preset ->
    [house] Règles maison
    [official] Règles officielles
   *[custom] Règles sur mesure
}
uno-line-ending = { $ending ->
    [play-on] on joue toutes les places
    [first-out] fin à la 1re main vidée
   *[match] match en { $ending } points
}

uno-rules-goal = **Débarrasse-toi de tes { $cards } cartes.** À **{ $limit } cartes** en main, c'est l'élimination.
uno-rules-turn = Ton tour
uno-rules-winning = La victoire
uno-rules-play = **Joue une carte** de même couleur, chiffre ou symbole que celle de la pile, ou un { $wild }Joker.
uno-rules-drawing = **Rien de jouable ?** { $drawing ->
   *[one] Pioche une carte. Si elle va, joue-la ou garde-la.
    [until-fit] Pioche jusqu'à trouver une carte qui va, et joue-la.
}
uno-rules-must-play = Tu ne peux pas piocher si tu as une carte jouable.
uno-rules-free-draw = Tu peux piocher même si tu as une carte jouable.
uno-rules-stacking = { $stacking ->
   *[any] **Les cartes + se cumulent.** Réponds avec n'importe quelle carte +, ou prends le total et passe ton tour.
    [rising] **Les cartes + se cumulent.** Réponds avec une carte + égale ou plus forte, ou prends le total et passe ton tour.
    [off] **Les cartes + ne se cumulent pas.** La personne suivante prend les cartes et passe son tour.
}
uno-rules-call = **Appuie sur UNO !** quand tu tombes à une carte. Sinon, un Contre-UNO avant le coup suivant te fait piocher { $penalty } cartes.
uno-rules-ending = { $ending ->
    [play-on] **La première main vidée gagne,** et les autres jouent pour le classement. Si personne ne vide sa main, la dernière personne en jeu gagne.
    [first-out] **La première main vidée gagne,** ou la dernière personne en jeu, et la partie s'arrête là.
   *[match] **Atteins { $ending } points pour gagner.** Vide ta main ou survis aux autres pour marquer leurs cartes : les chiffres à leur valeur, 20 par carte Action de couleur, 50 par Joker et { $bounty } par personne éliminée.
}
uno-rules-cards = ### Les cartes Action
    - { $skip }**Passer :** la personne suivante passe son tour.
    - { $reverse }**Inversion :** le jeu change de sens. À deux, tu rejoues.
    - { $discard_all }**Pose tout :** pose aussi tes autres cartes de sa couleur.
uno-rules-cards-house =
    - { $wild }**Joker :** choisis la couleur.
    - { $draw_cards }**+2, Joker +4, +6, +10 :** la personne suivante pioche autant de cartes.
uno-rules-cards-official =
    - { $skip_everyone }**Tous passent :** tu rejoues.
    - { $draw_cards }**+2, +4, Joker +6, +10 :** la personne suivante pioche autant de cartes. Avec un Joker, tu choisis la couleur.
    - { $wild_reverse }**Joker Inversion +4 :** le jeu change de sens, puis +4. À deux, il retombe sur toi.
    - { $roulette }**Joker Roue des couleurs :** la personne suivante choisit une couleur, pioche jusqu'à la trouver et passe son tour.
uno-rules-swaps =
    - { $seven }**7 :** échange ta main avec qui tu veux.
    - { $zero }**0 :** les mains tournent d'une place.

command-uno = Jouer au UNO No Mercy
uno-option-rules = Les règles maison ou celles de l'éditeur, au lieu de celles du serveur
uno-rules-of-house = Ce sont les règles maison. Ouvre une table avec `rules:house` pour y jouer.
uno-rules-of-official = Ce sont les règles officielles. Ouvre une table avec `rules:official` pour y jouer.

uno-preset = { $preset ->
    [house] Règles maison
   *[official] Règles officielles
}
uno-option-ending = { $value ->
    [play-on] Jouer toutes les places
    [first-out] Fin à la 1re main vidée
   *[match] Match en { $value } points
}
uno-option-deck = { $value ->
    [house] Jeu maison, 152 cartes
   *[official] Jeu officiel, 168 cartes
}
uno-option-stacking = { $value ->
    [any] Cumul libre des cartes +
    [rising] Cumul égal ou supérieur
   *[off] Pas de cumul des cartes +
}
uno-option-drawing = { $value ->
    [one] Piocher une seule carte
   *[until-fit] Piocher jusqu'à jouer
}
uno-option-free-draw = { $value ->
    [off] Qui peut jouer doit jouer
   *[on] On peut toujours piocher
}
uno-option-swaps = { $value ->
    [off] 7 et 0 sans effet
   *[on] 7 échange, 0 fait tourner
}
uno-option-limit = Élimination à { $value } cartes

uno-brag-biggest-stack = 💥 Plus gros cumul encaissé : **+{ $cards }**
uno-brag-knock-outs = 🥊 Éliminations infligées : **{ $count }**
