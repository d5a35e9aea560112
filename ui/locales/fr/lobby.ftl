button-more-options = Plus d'options
button-full-rules = Lire toutes les règles
button-replace-rules = Les remplacer
lobby-rules-title = Les règles de cette table
mode-heading = Mode
mode-custom = Sur mesure
mode-confirm = Remplacer ces règles sur mesure par **{ $mode }** ?
phase10-mode-name =
    { $mode ->
       *[full] Les dix phases
        [quick] Trois phases
        [official] Règles de Mattel
    }
phase10-mode-detail =
    { $mode ->
       *[full] La partie entière
        [quick] Une partie courte
        [official] Dix phases, et tu peux ajouter ta dernière carte
    }
uno-mode-name =
    { $mode ->
       *[full] Jouer toutes les places
        [quick] Fin à la 1re main vidée
        [official] Règles de Mattel
    }
uno-mode-detail =
    { $mode ->
       *[full] Les autres continuent après la victoire
        [quick] Finit dès que quelqu'un n'a plus de cartes
        [official] Ajoute Roue des couleurs, Tous passent et les échanges du 7 et du 0
    }
