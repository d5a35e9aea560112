button-join = Mitspielen
button-leave = Gehen
button-start = Start
button-add-computer = Computer dazu
button-remove-computer = Computer weg
button-options = Optionen
button-hint = Tipp
button-more = Mehr
button-details = Details
button-rules = Regeln
button-page = Weiter ({ $page }/{ $pages })
button-my-hand = Meine Karten
button-rematch = Revanche
button-resume = Fortsetzen
button-continue-without = Ohne sie weiterspielen
button-refresh = Neu laden
button-deal-in = Einsteigen
button-play-again = Noch einmal
button-take-over = Für { $name } übernehmen
button-back-again = Bin wieder da
button-finish = Jetzt beenden
button-after-hand = Nach dieser Runde
button-score = Jetzt werten
button-abandon = Partie abbrechen
button-yes-leave = Ja, gehen
button-cancel = Doch nicht
button-agree = Dafür
button-object = Dagegen

level-easy = leicht
level-expert = Profi
level-normal = normal
name-forgotten = Unbekannt
seat-computer = { $name } 🤖 { $level }
seat-away = { $name } 💤 abwesend
seat-host = { $name } · Host
seat-none = Du sitzt nicht an diesem Tisch.
seat-kicked = Die Moderation hat dich aus der Partie genommen. Zuschauen kannst du noch.
seat-kicked-from-lobby = Der Host oder die Moderation hat dich aus dieser Lobby entfernt.
seat-waiting = {""}**Du spielst bei { $game } mit.** Deine Karten erscheinen hier, sobald der Host startet.
seat-hosting = {""}**Du bist Host bei { $game }.** Tippe in der Lobby auf **{ PUBLIC("button-start") }**, wenn alle da sind. Dann erscheinen hier deine Karten.
seat-rules = Neu dabei? Tippe in der Lobby auf **{ PUBLIC("button-how-to-play") }**.

lobby-seats = **Plätze: { $taken } von { $seats }**
lobby-length = Etwa { $minutes } Min.
lobby-locked = 🔒 Gesperrt
lobby-level = 🤖 { $name }: { $level }
options-hints-off = Tipps nur gegen Computer
options-hints-on = Tipps für alle
options-moments-on = Höhepunkte posten
options-moments-off = Keine Höhepunkte posten
options-locked-off = Alle dürfen mitspielen
options-locked-on = Gesperrt: kein Beitritt
options-rated-on = Zählt für die Rangliste
options-rated-off = Ohne Rangliste
options-heading = **Optionen für { $game }**
clock-none = Kein Zeitlimit
clock-seconds = { $count } Sekunden pro Zug
clock-minutes = { $count } Minuten pro Zug
clock-hours =
    { $count ->
        [one] 1 Stunde pro Zug
       *[other] { $count } Stunden pro Zug
    }

title-with-hand = { $game } · Runde { $hand }
picture-player = Person { $number }
turn-yours = **▶ Dein Zug**
turn-theirs = **{ $name }** ist dran
turn-ends = endet { $when }
turn-dealing = Die nächste Runde beginnt gleich.
hand-away = 💤 Eine Vertretung spielt für dich.
table-away = 💤 Abwesend: { $names }
winner-so-far = 🏆 { $names } hat gewonnen. Jetzt geht es um die Plätze.
winner-stand-in = Die Vertretung von { $names } wurde zuerst fertig. Jetzt geht es um die Plätze.
hand-welcome-back = Eine Vertretung hat für dich gespielt, dein Tippen zählte nicht. Jetzt spielst wieder du.
watch = Du schaust zu. „Neu laden“ zeigt den aktuellen Stand.
watch-or-join = Du schaust zu. Du kannst einmal fragen, ob du ohne Rating einsteigen darfst. Alle müssen zustimmen.
seat-next-deal = Ab der nächsten Runde bist du dabei.

note-away = { $name } hat die Zeit überschritten, eine Vertretung spielt.
note-back = { $name } ist zurück.
note-left = { $name } verlässt den Tisch.
note-kicked = { $name } wurde gekickt.
note-handed-back = { $name } bekommt die Karten zurück.
note-took-over = { $name } übernimmt für einen Computer.
note-dealt-in = { $name } steigt ein.
note-resumed = Es geht weiter.
note-last-hand = Das ist die letzte Runde.
note-vote-failed = Die Abstimmung ist gescheitert.
note-fault = ⚠️ Ein Zug scheiterte an einem Fehler im Bot. Nichts ist verloren.

ping-turn = { $mention }, du bist bei { $game } dran.
ping-seconds-left = Du hast { $count } Sekunden.
ping-minutes-left = Du hast { $count } Minuten.
ping-hours-left = Du hast { $count } Stunden.
ping-away = { $mention }, du bist abwesend, deshalb spielt bei { $game } eine Vertretung für dich.
ping-resume = { $mentions }, weiter mit { $game }? Gefragt von: **{ $names }**.
ping-resume-until = Nach { $when } müssen sie erneut tippen.
ping-resume-elsewhere = Für den Umzug nach { $channel } nutzen alle dort `/table resume`.

vote-pause = **{ $name }** möchte die Partie pausieren.
vote-after-hand = **{ $name }** möchte nach dieser Runde aufhören.
vote-score = **{ $name }** möchte jetzt aufhören und werten.
vote-abandon = **{ $name }** möchte die Partie ohne Ergebnis abbrechen.
vote-finish = **{ $name }** möchte jetzt aufhören, mit den aktuellen Plätzen.
vote-take-over = **{ $name }** möchte für **{ $target }** übernehmen und sähe dann diese Karten.
vote-deal-in = **{ $name }** möchte einsteigen, ohne eigenes Rating.
vote-lapses = Dafür: { $ayes } von { $needed } nötigen Stimmen. Verfällt { $when }.
vote-opened = Der Tisch stimmt jetzt ab.
done-pause = ⏸️ Pausiert. Tippe am Tisch auf **{ PUBLIC("button-resume") }**.
done-kick = Die Person ist nicht mehr dabei.
done-after-hand = Die Partie endet mit dieser Runde.
done-score = Der Zwischenstand wurde gewertet.
done-finish = Die Partie ist vorbei.
done-left = Du hast den Tisch verlassen.
done-cancelled = Alles bleibt, wie es war.
done-shown = Der Tisch kommt im Kanal nach unten.

end-question =
    ### Wie soll die Partie enden?
    -# Sie zählt ab einer ganzen gespielten Runde. Beim Abbruch wird nichts eingetragen.
leave-question =
    ### Die Partie endgültig verlassen?
    Du kannst nicht zurück und landest auf dem letzten Platz, falls deiner nicht schon feststeht.
leave-withdraws = Damit steigst du auch aus dem Turnier aus.

paused-title = ⏸️ { $game } · pausiert
paused-voted = Der Tisch hat die Partie pausiert.
paused-moderator = Ein Mod hat die Partie pausiert.
paused-away = Alle sind abwesend.
paused-quiet = Die Partie wartet. Ein Tippen bei den eigenen Karten setzt sie fort.
paused-fault = ⚠️ Nach einem Fehler im Bot steht die Partie beim letzten gültigen Zug. Fortsetzen versucht es erneut.
paused-permissions = Der Bot konnte im Kanal nicht schreiben. Er braucht „Kanal anzeigen“ und „Nachrichten senden“, und ein Thread darf nicht gesperrt sein.
paused-help = Der Kanal ist so lange frei, und `/table resume` geht in jedem Kanal. Nach 30 Tagen wird der Zwischenstand gewertet.
resume-question = **Deine pausierten Partien.** Eine Partie zieht hierher um, wenn alle sie hier fortsetzen.
resume-waiting = ⏸️ Du bist bereit bis { $when }, und die anderen wurden gerufen.
resume-waiting-here = Die Partie zieht hierher um, sobald auch die anderen hier `/table resume` nutzen.
resume-rule = Es geht weiter, wenn mehr als die Hälfte gleichzeitig bereit ist.
resume-missing = Es fehlt noch: { $names }
resume-unanswered = Seit 48 Stunden keine Antwort von { $names }. Eine Vertretung kann übernehmen.
resume-continue-later = Antwortet jemand gar nicht, tippe { $when } erneut auf { button-resume }, um ohne die Person weiterzuspielen.
resume-busy = ⏸️ Ein anderer Tisch ist im Weg. Tippe auf **{ PUBLIC("button-resume") }**, sobald er fertig ist.

moved = Diese Partie { $game } ist nach { $channel } umgezogen.
closed-idle = Die Lobby wurde geschlossen, weil sich nichts tat.
closed-empty = Alle sind gegangen, die Lobby ist geschlossen.
closed-cancelled = Die Lobby wurde geschlossen.
closed-cleared = Die Moderation hat die Lobby geschlossen.
closed-abandoned = Die Partie wurde abgebrochen und nicht eingetragen.
closed-gone = Der Kanal ist weg, der Tisch ist geschlossen.
closed-permissions = Der Bot konnte im Kanal nicht schreiben, die Lobby ist geschlossen.
closed-fault = Beim Werten trat ein Fehler im Bot auf, deshalb wurde nichts eingetragen.
closed-again = `/{ $command } start` öffnet einen neuen Tisch.

ended-scored = Nach Stand gewertet.
ended-others-left = Alle anderen sind gegangen.
ended-by = Beendet von { $names }.
ended-by-moderator = Von einem Mod beendet.
ended-expired = Zwischenstand nach 30 Tagen Pause gewertet.
standings-winner =
    { $count ->
        [one] { $names } gewinnt!
       *[other] { $names } gewinnen!
    }
standings-shared-win = Geteilter Sieg!
standings-no-winner = Kein Sieg
standings-kicked = gekickt
standings-away = meist abwesend
standings-absent = Für { $names } spielte meist die Vertretung: keine Wertung, kein Sieg, keine Punkte, und niemand verliert dadurch Wertung.
standings-own = Partie vorbei: Platz { $place } von { $seats }
standings-won = 🏆 Du hast gewonnen!
standings-where = Am Tisch findest du den Endstand und den Button **{ PUBLIC("button-rematch") }**.
paused-displaced = Ein anderer Tisch hat den Kanal belegt.
closed-displaced = Ein anderer Tisch hat den Kanal belegt, die Lobby ist geschlossen.
