button-join = Rejoindre
button-leave = Quitter
button-start = Lancer
button-add-computer = Ajouter un ordi
button-remove-computer = Retirer un ordi
button-options = Options
button-hint = Conseil
button-more = Plus
button-details = Détails
button-rules = Règles
button-page = Suivant ({ $page }/{ $pages })
button-my-hand = Ma main
button-rematch = Revanche
button-resume = Reprendre
button-continue-without = Continuer sans eux
button-refresh = Actualiser
button-deal-in = Entrer en jeu
button-play-again = Rejouer
button-take-over = Remplacer { $name }
button-back-again = Me revoilà
button-finish = Finir maintenant
button-after-hand = Finir après cette manche
button-score = Compter les points
button-abandon = Abandonner
button-yes-leave = Oui, quitter
button-cancel = Annuler
button-agree = Accepter
button-object = Refuser

level-easy = facile
level-expert = expert
level-normal = normal
name-forgotten = Anonyme
seat-computer = { $name } 🤖 { $level }
seat-away = { $name } 💤 absence
seat-host = { $name } · hôte
seat-none = Tu n'as pas de place à cette table.
seat-kicked = La modération t'a retiré ta place dans cette partie. Tu peux encore regarder.
seat-kicked-from-lobby = L'hôte ou la modération t'a retiré ta place dans ce lobby.
seat-waiting = {""}**Tu as ta place à la table de { $game }.** Tes cartes apparaîtront ici quand l'hôte lancera la partie.
seat-hosting = {""}**Tu es l'hôte de cette table de { $game }.** Quand tout le monde est là, appuie sur **{ PUBLIC("button-start") }** dans le lobby : tes cartes apparaîtront ici.
seat-rules = Tu débutes ? Appuie sur **{ PUBLIC("button-how-to-play") }** dans le lobby.

lobby-seats = **Places : { $taken } sur { $seats }**
lobby-length = Environ { $minutes } min
lobby-locked = 🔒 Verrouillé
lobby-level = 🤖 { $name } : { $level }
options-hints-off = Conseils en solo seulement
options-hints-on = Conseils pour tous
options-moments-on = Publier les temps forts
options-moments-off = Taire les temps forts
options-locked-off = Table ouverte à tous
options-locked-on = Table verrouillée
options-rated-on = Compte au classement
options-rated-off = Partie non classée
options-heading = **Options de { $game }**
clock-none = Tours sans chrono
clock-seconds = { $count } secondes par tour
clock-minutes = { $count } minutes par tour
clock-hours =
    { $count ->
        [one] { $count } heure par tour
       *[other] { $count } heures par tour
    }

title-with-hand = { $game } · manche { $hand }
picture-player = Siège { $number }
turn-yours = **▶ À toi de jouer**
turn-theirs = À **{ $name }** de jouer
turn-ends = fin { $when }
turn-dealing = Prochaine manche dans quelques secondes.
hand-away = 💤 Un ordi joue à ta place.
table-away = 💤 Absences : { $names }
winner-so-far = 🏆 { $names } a gagné. On joue pour le classement.
winner-stand-in = Un ordi a fini en premier à la place de { $names }. On joue pour le classement.
hand-welcome-back = Un ordi a joué en ton absence, cet appui n'a donc rien changé. Tu as repris ta place.
watch = Tu regardes la partie. Appuie sur Actualiser pour la suivre.
watch-or-join = Tu regardes la partie. Tu peux demander une fois à y entrer, hors classement. Tout le monde doit accepter.
seat-next-deal = Tu joues dès la prochaine manche.

note-away = { $name } n'a pas joué à temps : un ordi prend le relais.
note-back = { $name } est de retour.
note-left = { $name } quitte sa place.
note-kicked = { $name } perd sa place par exclusion.
note-handed-back = { $name } récupère ses cartes.
note-took-over = { $name } remplace un ordi.
note-dealt-in = { $name } entre en jeu.
note-resumed = La partie reprend.
note-last-hand = C'est la dernière manche.
note-vote-failed = Le vote a échoué.
note-fault = ⚠️ Un bug du bot a empêché un coup. Rien n'est perdu.

ping-turn = { $mention }, à toi de jouer à { $game }.
ping-seconds-left = Tu as { $count } secondes.
ping-minutes-left = Tu as { $count } minutes.
ping-hours-left = Tu as { $count } heures.
ping-away = { $mention }, en ton absence, un ordi tient ta place à { $game }.
ping-resume = { $mentions }, on reprend { $game } ? À la demande de **{ $names }**.
ping-resume-until = Après le { $when }, il leur faudra rappuyer.
ping-resume-elsewhere = Pour déplacer la partie dans { $channel }, tout le monde y tape `/table resume`.

vote-pause = **{ $name }** veut mettre la partie en pause.
vote-after-hand = **{ $name }** veut finir après cette manche.
vote-score = **{ $name }** veut arrêter et compter les points maintenant.
vote-abandon = **{ $name }** veut abandonner la partie, sans résultat.
vote-finish = **{ $name }** veut finir maintenant, avec le classement actuel.
vote-take-over = **{ $name }** demande à remplacer **{ $target }**, et donc à voir ses cartes.
vote-deal-in = **{ $name }** demande à entrer en jeu. Sa partie ne sera pas classée.
vote-lapses = Voix pour : { $ayes } sur { $needed } nécessaires. Le vote expire { $when }.
vote-opened = La question est posée à la table.
done-pause = ⏸️ En pause. Appuie sur **{ PUBLIC("button-resume") }** à la table pour continuer.
done-kick = Cette personne est exclue de la partie.
done-after-hand = La partie finira avec cette manche.
done-score = La partie a été comptée en l'état.
done-finish = La partie est finie.
done-left = Tu as quitté la table.
done-cancelled = Rien n'a changé.
done-shown = La table redescend en bas du salon.

end-question =
    ### Comment finir la partie ?
    -# Elle compte dès qu'une manche entière a été jouée. Un abandon n'enregistre rien.
leave-question =
    ### Quitter la partie pour de bon ?
    Tu ne pourras pas revenir, et tu auras la dernière place, sauf si la tienne est déjà acquise.
leave-withdraws = Cela te retire aussi du tournoi.

paused-title = ⏸️ { $game } · en pause
paused-voted = La table a mis la partie en pause.
paused-moderator = Un modo a mis la partie en pause.
paused-away = Toute la table est absente.
paused-quiet = La partie attend. Un appui dans la main suffit pour continuer.
paused-fault = ⚠️ Le bot a rencontré un bug : la partie s'est arrêtée au dernier coup valide. La reprendre fait un nouvel essai.
paused-permissions = Le bot n'a pas pu écrire dans le salon. Il lui faut « Voir le salon » et « Envoyer des messages », et un fil doit être déverrouillé.
paused-help = En attendant, le salon est libre, et `/table resume` marche dans tout salon. Après 30 jours, la partie est comptée en l'état.
resume-question = **Tes parties en pause.** Une partie vient ici quand toute sa table la reprend ici.
resume-waiting = ⏸️ Les autres savent que tu veux reprendre. Ton appel vaut jusqu'au { $when }.
resume-waiting-here = La partie viendra ici quand les autres y auront aussi tapé `/table resume`.
resume-rule = Le jeu reprend quand plus de la moitié de la table est prête en même temps.
resume-missing = On attend : { $names }
resume-unanswered = Pas de réponse de { $names } depuis 48 heures. Un ordi peut prendre le relais.
resume-continue-later = Si quelqu'un ne répond pas, rappuie sur { button-resume } { $when } pour continuer sans cette personne.
resume-busy = ⏸️ Une autre table occupe le salon. Appuie sur **{ PUBLIC("button-resume") }** quand elle aura fini.

moved = Cette partie de { $game } continue dans { $channel }.
closed-idle = Le lobby a fermé, faute d'activité.
closed-empty = Tout le monde est parti : le lobby a fermé.
closed-cancelled = Le lobby a été fermé.
closed-cleared = La modération a fermé le lobby.
closed-abandoned = La partie a été abandonnée. Rien n'est enregistré.
closed-gone = Le salon n'existe plus : la table a fermé.
closed-permissions = Le bot n'a pas pu écrire dans le salon : le lobby a fermé.
closed-fault = Le bot a rencontré un bug en comptant les points : rien n'est enregistré.
closed-again = `/{ $command } start` ouvre une nouvelle table.

ended-scored = Comptée en l'état.
ended-others-left = Les autres ont quitté la table.
ended-by = Arrêtée par { $names }.
ended-by-moderator = Arrêtée par un modo.
ended-expired = Comptée en l'état, après 30 jours de pause.
standings-winner =
    { $count ->
        [one] { $names } gagne !
       *[other] { $names } gagnent !
    }
standings-shared-win = Victoire partagée !
standings-no-winner = Pas de vainqueur
standings-kicked = exclusion
standings-away = longue absence
standings-absent = Un ordi a joué la plupart des tours de { $names } : ni cote, ni victoire, ni points, et personne n'y perd de cote.
standings-own = Partie finie : place { $place } sur { $seats }
standings-won = 🏆 Tu as gagné !
standings-where = La table affiche le classement et le bouton **{ PUBLIC("button-rematch") }**.
paused-displaced = Une autre table a pris le salon.
closed-displaced = Une autre table a pris le salon : le lobby a fermé.
