command-start = Einen Tisch in diesem Kanal öffnen
command-rules = Die Regeln lesen, wie sie am Tisch dieses Kanals gelten
command-hand = Deine Karten unten im Kanal öffnen
command-help = So spielst du hier Karten
command-about = Die Version des Bots, was er speichert und wo es Hilfe gibt
command-leaderboard = Die Ergebnisse der Partien hier
command-settings = Deine Pings und Sprache oder die Vorgaben des Servers wählen
command-table = Den Tisch dieses Kanals verwalten
command-table-show = Den Tisch im Kanal nach unten holen
command-table-leave = Deinen Platz aufgeben
command-table-kick = Jemanden aus deiner Lobby entfernen, oder als Moderation aus einer Partie
command-table-pause = Die Uhren anhalten und den Kanal freigeben
command-table-resume = Eine deiner pausierten Partien hier fortsetzen
command-table-end = Die Partie beenden, werten oder abbrechen

option-rules-to-read = Ein Regelwerk statt der Regeln dieses Tisches lesen
option-computers = Wie viele Computer mitspielen
option-level = Wie gut die Computer spielen
option-clock = Wie lange ein Zug dauern darf
option-clock-none = Kein Zeitlimit
option-clock-86400 = 24 Stunden
option-clock-28800 = 8 Stunden
option-clock-3600 = 1 Stunde
option-clock-900 = 15 Minuten
option-clock-300 = 5 Minuten
option-clock-120 = 2 Minuten
option-clock-60 = 60 Sekunden
option-clock-30 = 30 Sekunden
option-game = Nur ein Spiel zeigen
option-kick-player = Wer entfernt werden soll

help =
    ## Cardtable
    1. **Öffne einen Tisch** mit { $starts }.
    2. Andere tippen auf **{ PUBLIC("button-join") }**, oder du holst Computer dazu. Tippe dann auf **{ PUBLIC("button-start") }**.
    3. **Spiel** mit den Buttons bei deinen Karten. Nur du siehst sie, und sie bieten nur erlaubte Züge.
    -# Karten weg? Tippe auf **{ PUBLIC("button-my-hand") }** oder nutze `/hand`. Läuft deine Zeit ab, spielt eine Vertretung, bis du wieder tippst.
    ### Der Tisch
    - `/table show` holt ihn nach unten
    - `/table pause` und `/table resume` heben eine Partie für später auf
    - `/table leave`, `/table kick`, `/table end`
    ### Mehr
    - { $rules }
    - `/daily`: die Tagesrunde, solo
    - `/games`: deine offenen Partien
    - `/event show`: Punkte eines Abends oder einer Saison
    - `/leaderboard`: wer hier gewinnt
    - `/stats`, `/history`: deine Bilanz und frühere Partien
    - `/settings`: Pings und Sprache
    - `/forget-me`: löscht deine Daten
help-here = **In diesem Kanal:** { $game }. { $rules }
rules-title = Regeln für { $game }
rules-of-this-table = Diese Regeln gelten am Tisch dieses Kanals.
list-or = { $others } oder { $last }
about-privacy =
    Ich speichere deine Discord-ID, deinen Anzeigenamen, deine Einstellungen sowie Züge und Ergebnisse deiner Partien auf dem Rechner, auf dem ich laufe. Den Chat lese ich nie.
    `/forget-me` löscht deine ID, deinen Namen und deine Einstellungen.
about-support = **Hilfe:** { $link }
