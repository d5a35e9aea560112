button-review = Analyse
review-matched = { $matched } von { $choices } Mal hast du wie der Profi entschieden.
review-no-choices = In dieser Partie hattest du keine echte Wahl.
review-when = Runde { $hand }, dein { $turn }. Zug
review-turn = Dein { $turn }. Zug
review-yours = Deine Wahl war **{ $move }**.
refused-no-review = Diese Partie stammt aus einer älteren Version, die für eine faire Analyse zu wenig gespeichert hat.
refused-nothing-to-review = Die Analyse zeigt deine eigenen Züge, und du hast dort nicht mitgespielt.
command-daily = Die Tagesrunde: eine private Runde gegen drei Profis
option-daily-game = Direkt zu einem Spiel
daily-title = 📅 Tagesrunde
daily-pitch = Eine Runde gegen drei Profis, mit denselben Karten für alle. Ein Versuch, kein Zeitlimit.
daily-yesterday = { $game } von gestern
daily-play = Spielen
daily-continue = Weiterspielen
daily-result = Ergebnis
daily-beat = 🏆 Vorgabe übertroffen
daily-matched = 🎯 Vorgabe erreicht
daily-missed = Vorgabe verfehlt
daily-yours = **Du:** { $result }
daily-par = **Vorgabe**, der Profi an deiner Stelle: { $result }
daily-place = Platz { $place }
daily-streak =
    { $days ->
        [one] 🔥 Serie: 1 Tag
       *[other] 🔥 Serie: { $days } Tage
    }
daily-next = Die nächste Tagesrunde kommt { $when }.
daily-board = Rangliste
daily-share = Teilen
daily-of-game = Tagesrunde { $game }
daily-board-par = Vorgabe: { $result }
daily-shared =
    📅 **{ $name }** { $result ->
        [beat] übertrifft
        [matched] erreicht
       *[missed] verfehlt
    } die Vorgabe { $date ->
        [today] der Tagesrunde { $game }. Probier es mit `/daily`.
       *[other] der Tagesrunde { $game } vom { $date }. Die heutige gibt es mit `/daily`.
    }
refused-daily-gone = Diese Tagesrunde ist vorbei. Die heutige gibt es mit `/daily`.
refused-daily-record = Das Protokoll enthält den Seed, deshalb gibt es das erst nach Tagesende.
refused-daily-shared = Das hast du hier schon geteilt.
