phase10-name = Phase 10
phase10-pitch = Forme brelans et suites pour finir tes phases en premier.

phase10-colour =
    { $letter ->
        [R] Rouge
        [B] Bleu
        [G] Vert
       *[Y] Jaune
    }
phase10-card = { $number } { $colour }
phase10-wild = Joker
phase10-skip = Passer
phase10-wild-letter = J
phase10-wild-as = { $wild }={ $number }
phase10-wild-standing-for = Joker en { $number }
phase10-set-name = les { $number }
phase10-run-name = { $low }-{ $high }
phase10-parity-name =
    { $odd ->
        [0] pairs
       *[1] impairs
    }
phase10-colour-group = { $colour } { $faces }
phase10-all-wild = { $faces } ({ $group })
phase10-need =
    { $kind ->
        [S] { $size ->
            [2] paire
            [3] brelan
            [4] carré
            [5] quintuplé
           *[other] { $size } de même valeur
        }
        [R] suite de { $size }
        [C] { $size } cartes d'une couleur
        [K] suite unicolore de { $size }
        [E] { $size } pairs ou impairs
       *[F] { $size } pairs ou impairs unicolores
    }
phase10-needs-alike =
    { $kind ->
        [S] { $size ->
            [2] { $count } paires
            [3] { $count } brelans
            [4] { $count } carrés
            [5] { $count } quintuplés
           *[other] { $count } fois { $size } de même valeur
        }
       *[R] { $count } suites de { $size }
    }

phase10-hand-number = Manche { $number }
phase10-playoff = Barrage
phase10-top = Défausse : { $top }
phase10-deck = Pioche : { $deck }
phase10-no-discard = vide
phase10-card-count =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
phase10-on-phase = phase { $number }
phase10-picture-phase = Phase { $number }
phase10-picture-points = { NUMBER($points, useGrouping: 0) } pts
phase10-finished = a fini
phase10-points = { $points } pts
phase10-skip-waiting = va passer
phase10-seat-needs = vise { $needs }
phase10-to-do = à faire : { $phases }

phase10-dealt = { $name } distribue la manche { $hand } et retourne { $card }.
phase10-dealt-playoff = { $name } distribue le barrage et retourne { $card }.
phase10-took = { $name } prend { $card }.
phase10-chose = { $name } tente la phase { $phase }.
phase10-reshuffled = La défausse est mélangée et devient la pioche.
phase10-laid-down = { $name } pose la phase { $phase }.
phase10-cards-hit = { $name } ajoute { $cards }.
phase10-cards-on = { $cards } sur { $group }
phase10-discarded = { $name } défausse { $card }.
phase10-skipped = { $name } joue Passer contre { $target }.
phase10-lost-turn = { $name } passe son tour.
phase10-hand-returned = { $name } remet ses cartes sous la pioche.
phase10-went-out = { $name } termine.
phase10-hand-blocked = Plus aucune carte ne s'ajoute : fin de la manche.
phase10-hand-deck-spent = Pioche épuisée pour la 3e fois : fin de la manche.
phase10-hand-stalled = Cinq tours de table pour rien : fin de la manche.
phase10-hand-stopped = La manche a été écourtée.

phase10-sheet = ### Scores, manche { $hand }
phase10-sheet-playoff = ### Barrage
phase10-sheet-line = **{ $name }** · +{ $points } → **{ $total }**
phase10-sheet-result =
    { $result ->
        [laid] ✓ phase { $phase } réussie
        [missed] phase { $phase } ratée
        [none] rien de posé
       *[repeats] retente la phase { $phase }
    }
phase10-sheet-help = Les cartes restées en main coûtent des points : vise le plus petit total.
phase10-playoff-follows = Égalité en tête. Les ex æquo rejouent la phase ({ $phase }) : qui vide sa main gagne.
phase10-standing =
    { $phases ->
        [1] { $done ->
            [0] phase ratée
           *[other] phase posée
        }
       *[other] { $done }/{ $phases } phases
    } · { $points } pts
phase10-highlight-went_out = 🏁 Le plus de mains vidées : **{ $names }** ({ $count })
phase10-ended-finished = La dernière phase est posée.
phase10-ended-several-finished = Plusieurs ont posé leur dernière phase : le plus petit de leurs totaux gagne.
phase10-ended-lowest-total = Les phases sont finies, et le plus petit total gagne.
phase10-ended-playoff = Égalité de points en tête : il a fallu un barrage.
phase10-ended-last-player = Les autres ont quitté la table.
phase10-ended-unfinished = La partie a été comptée en l'état.

phase10-goal = **Phase { $phase } :** { $needs }
phase10-short =
    { $short ->
        [0] ✓
       *[other] { $short }{"\u00A0"}à{"\u00A0"}trouver
    }
phase10-you-are-down = **Phase { $phase } posée.**
phase10-choose = **Quelle phase tentes-tu ?**
phase10-choice = { $phase }. { $needs }
phase10-will-choose = Tu choisiras ta phase à ton premier tour.
phase10-groups = { $name }, { $count } en main · { $laid }
phase10-own-groups = Toi · { $laid }
phase10-you-are-skipped = Tu passeras ton prochain tour.
phase10-tip-kind =
    { $kind ->
        [S] Brelan (3), carré (4)… : même valeur.
        [R] Suite : des nombres qui se suivent.
        [C] Une couleur : peu importe la valeur.
        [K] Suite unicolore : d'une seule couleur.
        [E] Nombres tous pairs, ou tous impairs.
       *[F] Tous pairs ou impairs, même couleur.
    }
phase10-tip-wild = Un Joker remplace toute carte.
phase10-tip-skip = Défausse Passer pour bloquer un rival.
phase10-tip-hit = Ajoute des cartes à tout groupe posé.
phase10-tip-go-out = Maintenant, vide ta main.
phase10-step-drew = Nouvelle carte : { $card }
phase10-sort-by-colour = Tri par couleur
phase10-sort-by-number = Tri par valeur
phase10-draw = Piocher
phase10-draw-ends-hand = Piocher : fin de manche
phase10-take = Prendre { $card }
phase10-go-out = Vider ma main
phase10-back = Retour

phase10-lay-down = Poser { $groups }
phase10-other-ways = Autres poses
phase10-ways-prompt = **Autres poses**, la meilleure d'abord. J = Joker.
phase10-pick-cards = Choisir les cartes
phase10-picked = ↳ { $group } : { $cards }
phase10-pick = **Choisis les cartes ({ $need }) :**
phase10-pick-no-group = Ces cartes ne forment pas ce groupe : { $need }.
phase10-pick-dead-end = Avec ce choix ({ $need }), tu ne pourrais pas poser la phase.
phase10-pick-reading = **Que représentent ces cartes ?**

phase10-hit = Ajouter { $card } sur { $group } ({ $name })
phase10-hit-own = Ajouter { $card } sur { $group } (à toi)
phase10-hit-all = Tout ajouter
phase10-hit-which = **Ajoute une carte :**

phase10-discard-heading = **Défausse** pour finir ton tour :
phase10-discard-heading-or =
    { $move ->
        [out] **Vide ta main**, ou **défausse** :
        [lay] **Pose**, ou **défausse** une carte :
       *[hit] **Ajoute**, ou **défausse** une carte :
    }
phase10-discard-anyway = Défausser quand même
phase10-ask-wild = **Défausser { $card } ?** Il remplace toute carte, et la personne suivante peut le prendre.
phase10-ask-skip = **Défausser { $card } ?** Tu ne peux viser personne : les autres doivent d'abord rejouer.
phase10-ask-phase = **Défausser { $card } ?** Tu pourrais d'abord poser ta phase.
phase10-ask-hit = **Défausser { $card } ?** Tu pourrais d'abord ajouter une carte à un groupe, et en avoir une de moins.
phase10-skip-whom = **Qui passe son tour ?**
phase10-skip-seat = Viser { $name }

phase10-hand-over = Cette manche est finie.
phase10-not-your-turn = Ce n'est pas ton tour. Tes boutons reviendront à ce moment-là.
phase10-already-drew = Tu as déjà pioché. Défausse pour finir ton tour.
phase10-draw-first = Pioche d'abord une carte.
phase10-cannot-choose = Tu ne peux pas choisir cette phase maintenant.
phase10-choose-first = Choisis d'abord ta phase.
phase10-skip-stays = Une carte Passer reste dans la défausse. Pioche plutôt.
phase10-nothing-to-take = La défausse est vide. Pioche plutôt.
phase10-not-held = Tu n'as pas cette carte. Choisis-en une dans ta main.
phase10-wrong-target = Tu ne peux pas viser cette personne maintenant. Choisis-en une autre.
phase10-already-down = Tu as déjà posé dans cette manche. Tu peux ajouter des cartes.
phase10-not-the-phase = Ces cartes ne forment pas ta phase.
phase10-needs-natural-in-group = Il faut une carte autre qu'un Joker dans chaque groupe.
phase10-needs-natural-in-phase = Il faut une carte autre qu'un Joker dans ta phase.
phase10-keep-a-discard = Garde une carte : à cette table, la dernière doit être défaussée.
phase10-not-down = Pose ta phase avant d'ajouter des cartes.
phase10-does-not-fit = Cette carte ne va pas là.

phase10-rules-line =
    { $preset ->
        [house] Règles maison
        [official] Règles officielles
       *[custom] Règles sur mesure
    } · { $phases ->
        [one] { $phases } phase
       *[other] { $phases } phases
    } · { $winner ->
        [finisher] qui finit d'abord gagne
       *[lowest-total] le plus petit total gagne
    }
phase10-rules-page =
    À chaque manche, réunis ta phase, pose-la, puis vide ta main. { $winner }
    ### Ton tour
    1. Pioche, ou prends la carte du dessus de la défausse.
    2. Pose ta phase en entier, si tu l'as.
    3. Une fois ta phase posée, ajoute des cartes à n'importe quel groupe.
    4. Défausse une carte.
    ### Les phases
    { $phases }
    ### Les cartes
    - **Paire, brelan, carré, quintuplé :** 2, 3, 4 ou 5 cartes de même valeur, comme { $set }. **Suite :** des nombres qui se suivent, comme { $run }. Peu importe leur couleur.{ $kinds }
    - Un { $wild_card }**Joker** remplace n'importe quelle carte. { $natural }
    - { $skip } Personne ne peut prendre cette carte dans la défausse.
    ### Les points
    - La manche s'arrête quand quelqu'un n'a plus de cartes. { $last_card }
    - Chaque carte restée en main te pénalise : 5 points de 1 à 9, 10 de 10 à 12, 25 par { $wild_card }Joker, { $skip_points } par carte { $skip_card }Passer.
    - { $advancing }
phase10-rule-natural-in-phase = Il faut une carte autre qu'un Joker dans ta phase.
phase10-rule-natural-in-group = Il faut une carte autre qu'un Joker dans chaque groupe.
phase10-rule-skip-chosen = Défausse une carte { $skip_card }**Passer**, et la personne de ton choix passe son tour.
phase10-rule-skip-next = Défausse une carte { $skip_card }**Passer**, et la personne suivante passe son tour.
phase10-rule-any-order = L'ordre est libre : à ton premier tour d'une manche, annonce celle que tu tentes.
phase10-rule-skip-once = Qui vient de passer son tour est à l'abri jusqu'à avoir rejoué.
phase10-rule-last-card-discard = La dernière carte doit être défaussée.
phase10-rule-last-card-hit-or-discard = La dernière carte peut être ajoutée ou défaussée.
phase10-rule-advancing-laying-down =
    { $order ->
        [any] Si tu as posé, cette phase est faite. Sinon, elle reste à faire.
       *[fixed] Si tu as posé, tu passes à la phase suivante. Sinon, tu retentes la même.
    }
phase10-rule-advancing-everyone =
    { $order ->
        [any] Après chaque manche, la phase tentée est faite, posée ou non.
       *[fixed] Tout le monde passe à la phase suivante après chaque manche.
    }
phase10-rule-winner-finisher = Pose la dernière phase pour gagner. Si plusieurs y arrivent dans la même manche, le plus petit total gagne.
phase10-rule-winner-lowest-total = La partie s'arrête à la dernière phase, et le plus petit total de la table gagne.

command-phase10 = Jouer à Phase 10
phase10-option-rules = Les règles maison ou celles de l'éditeur, au lieu de celles du serveur
phase10-option-first-phases = Ne jouer que les premières phases, pour une partie plus courte
phase10-option-who-wins = Qui gagne : la première personne à finir les phases, ou le plus petit total
phase10-rules-of-house = Ce sont les règles maison. Ouvre une table avec `rules:house` pour y jouer.
phase10-rules-of-official = Ce sont les règles officielles. Ouvre une table avec `rules:official` pour y jouer.

phase10-preset = { $preset ->
    [house] Règles maison
   *[official] Règles officielles
}
phase10-option-phases = { $value ->
    [all] Les dix phases
    [even] Les cinq phases paires
    [1] La première phase seule
   *[first] Les { $value } premières phases
}
phase10-option-own-list = Liste perso de { $count ->
    [one] { $count } phase
   *[other] { $count } phases
}
phase10-option-see-phases = Voir les phases { $phases }
phase10-button-random = Au hasard
phase10-button-type = Saisir une liste
page-phases = Phases
phase10-option-advancing = { $value ->
    [laying-down] Il faut poser pour avancer
   *[everyone] On avance à chaque manche
}
phase10-option-winner = { $value ->
    [finisher] Qui finit d'abord gagne
   *[lowest-total] Le plus petit total gagne
}
phase10-option-winner-fixed = Tout le monde finit ensemble : le plus petit total gagne toujours.
phase10-option-order =
    { $value ->
        [fixed] Phases dans l'ordre
       *[any] Phases en ordre libre
    }
phase10-option-skip-hits = { $value ->
    [chosen] Passer vise qui tu veux
   *[next] Passer vise le suivant
}
phase10-option-skip-points = Passer en main coûte { $value }
phase10-option-skip-once =
    { $value ->
        [on] Jamais 2 Passer de suite
       *[off] Passer à répétition permis
    }
phase10-option-last-card = { $value ->
    [discard] Finir en défaussant
   *[hit-or-discard] Finir sur un ajout permis
}
phase10-option-natural-in = { $value ->
    [phase] Un non-Joker par phase
   *[group] Un non-Joker par groupe
}

phase10-form-title = Tes propres phases
phase10-form-label = Une phase par ligne
phase10-form-help = Brelans, carrés, suites, couleurs, pairs ou impairs. Au plus { $phases } phases de { $cards } cartes maximum.
phase10-form-example =
    brelan + suite de 4
    suite unicolore de 5
    7 pairs ou impairs
phase10-typed-empty = Cette liste n'a aucune phase. Essaie `S3 + R4, suite de 7`.
phase10-typed-unreadable = Je ne comprends pas « { $line } ». Écris par exemple `brelan + suite de 4` ou `7 cartes d'une couleur`.
phase10-typed-unsupported = « { $line } » contient une précision que je ne gère pas. Groupes possibles : même valeur, suite, une couleur, suite unicolore, pairs ou impairs (unicolores ou non).
phase10-typed-too-long = Une liste compte { $most } phases au plus. Retire « { $line } » et les suivantes.
phase10-typed-unmakeable = Le paquet ne permet pas « { $line } » : un tel groupe s'arrête à { $most } cartes.
phase10-typed-small-group = Un groupe est trop petit dans « { $line } » : il faut au moins { $least } cartes.
phase10-typed-many-groups = « { $line } » compte { $count } groupes, pour un maximum de { $most }.
phase10-typed-many-cards = « { $line } » demande { $count } cartes, pour un maximum de { $most }.

phase10-words-for-set = groupe
phase10-words-for-run = suite, séquence, qui se suivent, consécutives, consécutifs
# A long "série" may mean a run. A bracket after a set only repeats it: "un brelan (3 cartes identiques)".
phase10-words-for-unsupported = pas, non, sans, sauf, seulement, uniquement, ou, différent, différente, différents, différentes, joker, jokers, passer, impair, impaire, impairs, impaires, cartes paires, nombres pairs, chiffres pairs, rouge, rouges, bleu, bleue, bleus, bleues, vert, verte, verts, vertes, jaune, jaunes, identiques), valeurs identiques), chiffres identiques), même valeur), même chiffre), même numéro), même nombre)
phase10-words-for-cards = carte, cartes
phase10-words-for-parity = pair ou impair, pairs ou impairs, paires ou impaires, impairs ou pairs, impaires ou paires, pair/impair, pairs/impairs, paires/impaires, cartes paires ou impaires, cartes paires/impaires, nombres pairs ou impairs, chiffres pairs ou impairs, pairs ou tous impairs, paires ou toutes impaires
phase10-words-for-kind = identiques, valeurs identiques, chiffres identiques, même valeur, même chiffre, même numéro, même nombre
phase10-words-for-kinds = {""}
phase10-words-for-pairs = paires
phase10-words-for-pair = paire
phase10-words-for-runs = suites, séquences
phase10-words-for-sets = groupes
phase10-words-for-set-or-run = série
phase10-words-for-sets-or-runs = séries
phase10-words-for-each = chaque, chacun, chacune
phase10-words-for-colour = couleur, une couleur, 1 couleur, même couleur, une même couleur, une seule couleur, d'une couleur, d'une même couleur, d'une seule couleur, couleur identique, unicolore, unicolores
phase10-words-for-and = et, plus
phase10-words-for-phase = phase, manche, niveau, étape
phase10-words-for-filler = de, la, le, en, avec, tous, toutes
phase10-words-for-numbers = un/une, deux, trois, quatre, cinq, six, sept, huit, neuf, dix
phase10-words-for-groups = brelan = S 3, brelans = S * 3, brelan de 3 = S 3, brelans de 3 = S * 3, brelan de trois = S 3, brelans de trois = S * 3, triplé = S 3, triplés = S * 3, carré = S 4, carrés = S * 4, carré de 4 = S 4, carrés de 4 = S * 4, carré de quatre = S 4, carrés de quatre = S * 4, quadruplé = S 4, quadruplés = S * 4, quintuplé = S 5, quintuplés = S * 5, sextuplé = S 6, paire de 2 = S 2, paires de 2 = S * 2, paire de deux = S 2, paires de deux = S * 2, triplé de 3 = S 3, triplés de 3 = S * 3, quadruplé de 4 = S 4, quadruplés de 4 = S * 4, quintuplé de 5 = S 5, quintuplés de 5 = S * 5, fois = X

phase10-brag-lowest-total = 🎯 Meilleur total (partie entière) : **{ $points }**
phase10-brag-slowest-phase =
    🐌 Phase la plus lente :
    {""}**{ $phase }**
    -# Posée { $laid } fois en { $hands } manches
