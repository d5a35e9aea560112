command-event = Une soirée, un mois ou une saison de jeu, avec ses propres points
command-event-start = Lancer un événement, avec son tableau dans ce salon
command-event-show = Les points d'un événement, en cours ou passé
command-event-end = Terminer un événement et publier son podium
option-event-name = Son nom
option-event-game = Ne compter qu'un jeu
option-event-ends = Par exemple 2h30m, 2 semaines, mois ou 2027-03-31 21:00 UTC. Sinon, il dure jusqu'à son arrêt
option-event-rounds = En faire un tournoi, avec ce nombre de rondes puis une finale
option-event-to-show = Une partie de son nom
event-rule = Un point par personne battue
event-ends = fin { $when }
event-ended = terminé { $when }
event-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
event-empty = Les parties entre humains comptent dès maintenant.
event-unplayed = Aucune partie n'a été terminée.
event-everyone = Tous les points
event-results = Résultats
event-struck =
    { $games ->
        [one] La modération a invalidé { $games } partie, qui ne compte donc pas.
       *[other] La modération a invalidé { $games } parties, qui ne comptent donc pas.
    }
event-duration-words =
    YEARS: an, ans, année, années
    MONTHS: mois
    WEEKS: semaine, semaines, w
    DAYS: jour, jours, d
    HOURS: heure, heures, h
    MINUTES: minute, minutes, min
    1: un, une
    2: deux
    3: trois
    4: quatre
    5: cinq
    6: six
    7: sept
    8: huit
    9: neuf
    10: dix
    11: onze
    12: douze
    30 MINUTES: une demi-heure
    IGNORED: dans, pendant, et
event-date-words =
    TODAY+0: aujourd'hui
    TODAY+1: demain
    TODAY+2: après-demain
    WEEKDAY1: lundi, lun
    WEEKDAY2: mardi, mar
    WEEKDAY3: mercredi, mer
    WEEKDAY4: jeudi, jeu
    WEEKDAY5: vendredi, ven
    WEEKDAY6: samedi, sam
    WEEKDAY7: dimanche, dim
    MONTH1: janvier, janv
    MONTH2: février, févr, fevrier
    MONTH3: mars
    MONTH4: avril, avr
    MONTH5: mai
    MONTH6: juin
    MONTH7: juillet, juil
    MONTH8: août, aout
    MONTH9: septembre, sept
    MONTH10: octobre, oct
    MONTH11: novembre, nov
    MONTH12: décembre, déc, decembre
    MONTH_END: mois, ce mois, ce mois-ci, fin du mois
    12:00: midi
    MIDNIGHT: minuit
    h: heure, heures
    PREFIX: jusqu'au, jusqu'à, à, a, le, la
    IGNORED: er
event-zone-words =
    Etc/GMT-1: hnec
    Etc/GMT-2: haec
event-zone-question =
    Cette heure n'a pas de fuseau, donc je la lis en UTC. À ton heure, l'événement finirait le { $when }.
    Si c'est faux, relance `/event start` avec ton fuseau, comme `21:00 CET` ou `21:00 Europe/Paris`.
event-confirm-start = Lancer l'événement
event-column-place = Place
event-column-name = Nom
event-column-points = Points
event-column-wins = Victoires
event-column-games = Parties
event-column-opponents = Points des adversaires
event-column-final = Place en finale
refused-event-name-taken = Un événement en cours porte déjà ce nom.
refused-event-over = Cet événement est terminé.
refused-results-file = Il me faut ici la permission « Joindre des fichiers » pour envoyer le fichier.
event-end = Terminer { $name }
event-end-question = Les parties encore en cours ne compteront pas. Il ne pourra pas être relancé.
done-event-started = L'événement a commencé.
done-event-ended = L'événement est terminé. Son podium est dans { $channel }.
refused-not-organiser = Il faut la permission « Créer des événements », « Gérer les événements » ou « Gérer le serveur ».
refused-not-your-event = Pour mener ou terminer l'événement de quelqu'un d'autre, il faut « Gérer les événements ».
refused-too-many-events = { $most } événements sont en cours, c'est le maximum. `/event end` en termine un.
refused-event-name = Ce nom ne contient rien de visible.
refused-event-ends = Cette fin est illisible ou ambiguë. Écris `2h30m`, `2 semaines`, `mois` ou `2027-03-31 21:00`.
refused-event-answered = Cette question a déjà sa réponse.
refused-event-length = Un événement doit finir dans le futur, et d'ici un an.
refused-no-events = Ce serveur n'a eu aucun événement. `/event start` en lance un.
refused-no-such-event = Aucun événement ne porte ce nom ici. `/event show` seul en donne la liste.
refused-no-event-running = Aucun événement n'est en cours.
