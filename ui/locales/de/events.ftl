command-event = Ein Spieleabend, ein Monat oder eine Saison mit eigenen Punkten
command-event-start = Ein Event starten, mit der Tabelle in diesem Kanal
command-event-show = Die Punkte eines laufenden oder früheren Events
command-event-end = Ein Event beenden und das Siegertreppchen posten
option-event-name = Wie es heißen soll
option-event-game = Nur ein Spiel zählen
option-event-ends = Etwa 2h30m, 2 Wochen, Monat oder 2027-03-31 21:00 UTC. Sonst läuft es, bis es beendet wird
option-event-rounds = Als Turnier spielen, mit so vielen Runden und einem Finale
option-event-to-show = Ein Teil des Namens
event-rule = Ein Punkt je besiegter Person
event-ends = endet am { $when }
event-ended = endete am { $when }
event-points =
    { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    }
event-empty = Ab jetzt zählen Partien zwischen Menschen.
event-unplayed = Keine Partie wurde beendet.
event-everyone = Alle Punkte
event-results = Ergebnisse
event-struck =
    { $games ->
        [one] Die Moderation hat 1 Partie gestrichen, sie zählt nicht.
       *[other] Die Moderation hat { $games } Partien gestrichen, sie zählen nicht.
    }
event-duration-words =
    YEARS: jahr, jahre, jahren
    MONTHS: monat, monate, monaten
    WEEKS: woche, wochen, w
    DAYS: tag, tage, tagen, d
    HOURS: stunde, stunden, std, h
    MINUTES: minute, minuten, min
    1: ein, eine, einen, einem, einer
    2: zwei
    3: drei
    4: vier
    5: fünf
    6: sechs
    7: sieben
    8: acht
    9: neun
    10: zehn
    11: elf
    12: zwölf
    30 MINUTES: eine halbe stunde, einer halben stunde
    IGNORED: in, für, und
event-date-words =
    TODAY+0: heute
    TODAY+1: morgen
    TODAY+2: übermorgen
    WEEKDAY1: montag, mo
    WEEKDAY2: dienstag, di
    WEEKDAY3: mittwoch, mi
    WEEKDAY4: donnerstag, do
    WEEKDAY5: freitag, fr
    WEEKDAY6: samstag, sa, sonnabend
    WEEKDAY7: sonntag, so
    MONTH1: januar, jan
    MONTH2: februar, feb
    MONTH3: märz, mär
    MONTH4: april, apr
    MONTH5: mai
    MONTH6: juni
    MONTH7: juli
    MONTH8: august, aug
    MONTH9: september, sept, sep
    MONTH10: oktober, okt
    MONTH11: november, nov
    MONTH12: dezember, dez
    MONTH_END: monat, diesen monat, dieser monat, monatsende, ende des monats
    12:00: mittag
    MIDNIGHT: mitternacht
    h: uhr
    PREFIX: bis, zum, um, am, den
    REFUSED: am morgen
event-zone-words =
    Etc/GMT-1: mez
    Etc/GMT-2: mesz
event-zone-question =
    Diese Uhrzeit hat keine Zeitzone, also lese ich sie als UTC. In deiner Zeit würde das Event am { $when } enden.
    Wenn das nicht stimmt, nutze `/event start` noch einmal mit deiner Zeitzone, etwa `21:00 MEZ` oder `21:00 Europe/Berlin`.
event-confirm-start = Event starten
event-column-place = Platz
event-column-name = Name
event-column-points = Punkte
event-column-wins = Siege
event-column-games = Partien
event-column-opponents = Gegnerpunkte
event-column-final = Platz im Finale
refused-event-name-taken = So heißt schon ein laufendes Event.
refused-event-over = Dieses Event ist vorbei.
refused-results-file = Für die Datei brauche ich hier die Berechtigung „Dateien anhängen“.
event-end = { $name } beenden
event-end-question = Laufende Partien zählen dann nicht mehr. Ein Neustart ist nicht möglich.
done-event-started = Das Event hat begonnen.
done-event-ended = Das Event ist vorbei. Das Siegertreppchen steht in { $channel }.
refused-not-organiser = Dafür brauchst du „Events erstellen“, „Events verwalten“ oder „Server verwalten“.
refused-not-your-event = Um fremde Events zu leiten oder zu beenden, brauchst du „Events verwalten“.
refused-too-many-events = Es laufen schon { $most } Events, mehr geht nicht. `/event end` beendet eines.
refused-event-name = Dieser Name enthält nichts Sichtbares.
refused-event-ends = Dieses Ende verstehe ich nicht, oder es ist mehrdeutig. Schreib `2h30m`, `2 Wochen`, `Monat` oder `2027-03-31 21:00`.
refused-event-answered = Diese Frage ist schon beantwortet.
refused-event-length = Das Ende muss in der Zukunft liegen, höchstens ein Jahr entfernt.
refused-no-events = Auf diesem Server gab es noch kein Event. `/event start` startet eines.
refused-no-such-event = So heißt hier kein Event. `/event show` ohne Namen zeigt alle.
refused-no-event-running = Gerade läuft kein Event.
