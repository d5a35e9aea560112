command-start = Ouvrir une table dans ce salon
command-rules = Lire les règles, telles que les joue la table de ce salon
command-hand = Ouvrir ta main en bas du salon
command-help = Comment jouer aux cartes ici
command-about = La version du bot, ce qu'il conserve et où trouver de l'aide
command-leaderboard = Les résultats des parties jouées ici
command-settings = Choisir tes mentions et ta langue, ou les réglages du serveur
command-table = Gérer la table de ce salon
command-table-show = Ramener la table en bas du salon
command-table-leave = Quitter ta place
command-table-kick = Exclure quelqu'un de ta table avant la donne, ou d'une partie si tu modères
command-table-pause = Arrêter les chronos et libérer le salon
command-table-resume = Reprendre ici une de tes parties en pause
command-table-end = Finir, compter ou abandonner la partie

option-rules-to-read = Lire des règles prédéfinies plutôt que celles de cette table
option-computers = Le nombre d'ordis à la table
option-level = Le niveau des ordis
option-clock = La durée maximale d'un tour
option-clock-none = Sans limite
option-clock-86400 = 24 heures
option-clock-28800 = 8 heures
option-clock-3600 = 1 heure
option-clock-900 = 15 minutes
option-clock-300 = 5 minutes
option-clock-120 = 2 minutes
option-clock-60 = 60 secondes
option-clock-30 = 30 secondes
option-game = N'afficher qu'un jeu
option-kick-player = Qui exclure

help =
    ## Cardtable
    1. **Ouvre une table** avec { $starts }.
    2. Tes amis appuient sur **{ PUBLIC("button-join") }**, ou tu ajoutes des ordis. Puis appuie sur **{ PUBLIC("button-start") }**.
    3. **Joue** avec les boutons de ta main. Personne d'autre ne la voit, et elle ne propose que des coups permis.
    -# Tu ne vois plus ta main ? Appuie sur **{ PUBLIC("button-my-hand") }** ou tape `/hand`. Si ton temps s'écoule, un ordi te remplace jusqu'à ton retour.
    ### La table
    - `/table show` la ramène ici
    - `/table pause` et `/table resume` gardent une partie pour plus tard
    - `/table leave`, `/table kick`, `/table end`
    ### Et aussi
    - { $rules }
    - `/daily` : la donne du jour, en solo
    - `/games` : tes parties en cours
    - `/event show` : les points d'une soirée ou d'une saison
    - `/leaderboard` : qui gagne ici
    - `/stats`, `/history` : ton bilan et les parties passées
    - `/settings` : mentions et langue
    - `/forget-me` : efface tes données
help-here = **Dans ce salon :** { $game }. { $rules }
rules-title = Règles de { $game }
rules-of-this-table = Ce sont les règles de la table de ce salon.
list-or = { $others } ou { $last }
about-privacy =
    Je conserve ton identifiant Discord, ton nom d'affichage, tes paramètres, ainsi que les coups et résultats de tes parties, sur la machine de mon hébergeur. Je ne lis jamais les discussions.
    `/forget-me` efface ton identifiant, ton nom et tes paramètres.
about-support = **Aide :** { $link }
