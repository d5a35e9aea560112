button-more-options = Mehr Optionen
button-full-rules = Alle Regeln lesen
button-replace-rules = Ersetzen
lobby-rules-title = Die Regeln dieses Tisches
mode-heading = Modus
mode-custom = Eigene Regeln
mode-confirm = Diese eigenen Regeln durch **{ $mode }** ersetzen?
phase10-mode-name =
    { $mode ->
       *[full] Alle zehn Phasen
        [quick] Drei Phasen
        [official] Mattels Regeln
    }
phase10-mode-detail =
    { $mode ->
       *[full] Die ganze Partie
        [quick] Eine kurze Partie
        [official] Zehn Phasen, und die letzte Karte darf angelegt werden
    }
uno-mode-name =
    { $mode ->
       *[full] Alle Plätze ausspielen
        [quick] Bis jemand fertig ist
        [official] Mattels Regeln
    }
uno-mode-detail =
    { $mode ->
       *[full] Nach dem Sieg spielen die anderen weiter
        [quick] Endet, sobald jemand keine Karten hat
        [official] Mit Roulette, Alle aussetzen und Tausch bei 7 und 0
    }
