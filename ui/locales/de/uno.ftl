uno-name = UNO No Mercy
uno-pitch = Werde zuerst alle Karten los.

uno-colour-r = Rot
uno-colour-b = Blau
uno-colour-g = Grün
uno-colour-y = Gelb
uno-wild = Joker
uno-face-skip = Aussetzen
uno-face-skipall = Alle aussetzen
uno-face-rev = Retour
uno-face-all = Alle ablegen
uno-face-roulette = Roulette
uno-card = { $colour } { $face }
uno-action-card = { $colour } { $face }
uno-wild-card = { $wild } { $face }
uno-card-named = { $card } als { $colour }

uno-draw = { $drawing ->
   *[one] Karte ziehen
    [until-fit] Ziehen, bis es passt
}
uno-keep = Behalten
uno-take = { $total } ziehen
uno-take-fatal = { $total } ziehen: Du fliegst raus
uno-back = Zurück
uno-call = UNO!
uno-catch = Erwischt!
uno-swap-with = { $name } · { $count ->
    [one] 1 Karte
   *[other] { $count } Karten
}

uno-top = Oben: **{ $card }**
uno-deck = Stapel: { $count }
uno-limit = K. o. bei { $limit } Karten
uno-colour-now = Farbe: { $colour }
uno-stack-on = 💥 **+{ $total }** für { $name }
uno-stack-on-you = 💥 **+{ $total } für dich**
uno-roulette-on = 🎰 Roulette für { $name }
uno-roulette-on-you = 🎰 **Roulette für dich**
uno-direction-down = Spielrichtung: abwärts ↓
uno-direction-up = Spielrichtung: aufwärts ↑
uno-seat-cards = { $count ->
    [one] **1 Karte**
   *[other] { $count } Karten
}
uno-seat-out = { $place ->
    [1] zuerst fertig
   *[other] fertig, Platz { $place }
}
uno-seat-knocked-out = 💀 ausgeschieden
uno-seat-left = gegangen
uno-picture-out = fertig · Platz { $place }
uno-picture-knocked-out = ausgeschieden
uno-seat-exposed = kein UNO-Ruf
uno-near-limit = ⚠️ K. o. bei { $limit }
uno-points = { $points ->
    [one] 1 Punkt
   *[other] { $points } Punkte
}

uno-you = **Du**
uno-order = Karten: { $order }
uno-order-seat = { $name } ({ $count ->
    [one] **1**
   *[other] { $count }
})
uno-new-cards = Neu: { $cards }
uno-goal = Wer alle Karten los ist, gewinnt.
uno-tip-play = Bediene Farbe, Zahl oder Symbol.
uno-tip-no-match = Nichts passt, also zieh.
uno-tip-stack = Gib mit einer +Karte weiter oder zieh.
uno-tip-no-answer = Weitergeben geht nicht, also zieh.
uno-tip-call = Tippe vor dieser Karte auf **UNO!**
uno-tip-call-now = Schnell, tippe auf **UNO!**
uno-you-are-out = { $place ->
    [1] **Du warst zuerst fertig.**
   *[other] **Du bist fertig**: Platz { $place }.
}
uno-you-are-knocked-out = 💀 Mit { $limit } Karten **bist du ausgeschieden**.

uno-prompt-colour = **{ $card }: Wünsch dir eine Farbe.**
uno-prompt-swap = **{ $card }: Wessen Karten willst du?**
uno-prompt-roulette = Nenne eine Farbe. Du ziehst, bis sie kommt, und behältst alle Karten.
uno-prompt-drawn = Du hast **{ $card }** gezogen. { $drawing ->
   *[one] Legen oder behalten?
    [until-fit] Du musst die Karte legen.
}
uno-prompt-catch = { $name } hat UNO vergessen. Tippe auf **Erwischt!**

uno-note = **{ $card }:** { $effect }
uno-effect-out = du bist fertig
uno-effect-stack = { $stacking ->
    [off] { $name } zieht { $total }
   *[other] { $name } zieht { $total } oder gibt weiter
}
uno-effect-draw = { $stacking ->
    [off] { $name } zieht so viele
   *[other] { $name } zieht so viele oder gibt weiter
}
uno-effect-backfire = +{ $total } trifft **dich selbst**
uno-effect-again = du bist gleich wieder dran
uno-effect-skip = { $name } setzt aus
uno-effect-rev = es geht andersherum, zu { $name }
uno-effect-roulette = { $name } zieht, bis eine Farbe kommt
uno-effect-all = { $count ->
    [0] du hast sonst nichts in dieser Farbe
    [one] 1 weitere Karte der Farbe geht mit
   *[other] { $count } weitere Karten der Farbe gehen mit
}
uno-effect-swap = du tauschst mit jemandem die Karten
uno-effect-pass = alle geben ihre Karten weiter
uno-effect-wild = du wünschst dir eine Farbe

uno-event-dealt = { $name } gibt und deckt { $card } auf.
uno-event-played = { $name } spielt { $card }.
uno-event-drew-and-played = { $name } zieht und spielt { $card }.
uno-event-stacked = { $name } stapelt { $card } (+{ $total }).
uno-event-shed = { $name } wird { $count ->
    [one] 1 weitere Karte
   *[other] { $count } weitere Karten
} los.
uno-event-skipped = { $name } setzt aus.
uno-event-reversed = Die Richtung wechselt.
uno-event-again = { $name } ist wieder dran.
uno-event-swapped = { $name } tauscht die Karten mit { $target }.
uno-event-passed = Alle geben ihre Karten weiter.
uno-event-drew = { $name } zieht { $count ->
    [one] eine Karte
   *[other] { $count } Karten
}.
uno-event-took = { $name } zieht { $count ->
    [one] 1 Strafkarte
   *[other] { $count } Strafkarten
}.
uno-event-revealed = { $name } nennt { $colour } und zieht { $count ->
    [one] nur eine Karte
   *[other] { $count } Karten
}: { $cards }.
uno-event-reshuffled = Die Ablage wird zum neuen Stapel.
uno-event-called = { $name } ruft **UNO**.
uno-event-caught = { $by } erwischt { $name }: { $count } Strafkarten.
uno-event-knocked-out = 💀 Das Kartenlimit ist erreicht: { $name } scheidet aus.
uno-event-cancelled = Die Strafe für { $name } entfällt.
uno-event-out = { $name } ist fertig und holt Platz { $place }.
uno-event-won = **{ $name }** ist zuerst fertig!
uno-event-survived = **{ $name }** bleibt übrig!
uno-event-won-hand = **{ $name }** gewinnt die Runde und { $points } Punkte.
uno-moment-stack = 💥 **{ $by }** brummt **{ $name }** ganze **{ $count }** Strafkarten auf.
uno-moment-fatal-stack = 💀 **{ $by }** wirft **{ $name }** mit **+{ $count }** raus.
uno-moment-roulette = 💀 **{ $by }** wirft **{ $name }** per Roulette raus. Aufgedeckte Karten: **{ $count }**.
uno-moment-drew = 💀 **{ $name }** zieht **{ $count }** und scheidet aus.
uno-moment-won = 🏆 **{ $name }** ist zuerst fertig und gewinnt. Der Rest spielt um die Plätze.

uno-sheet = ### Wertung Runde { $hand }
uno-sheet-winner = **{ $name }** holt { $points } · gesamt **{ $total }**
uno-sheet-loser = { $name } gibt { $points } · gesamt **{ $total }**
uno-sheet-knocked-out = { $name } 💀 gibt { $points } · gesamt **{ $total }**
uno-standing-out = fertig
uno-standing-knocked-out = ausgeschieden
uno-standing-cards = { $count ->
    [one] 1 Karte übrig
   *[other] { $count } Karten übrig
}
uno-highlight-knock_outs = 🥊 Meiste Rauswürfe: **{ $names }** ({ $count })
uno-highlight-biggest_stack = 💥 Höchste Strafe überlebt: **{ $names }** (+{ $count })
uno-highlight-catches = 👀 Am besten aufgepasst: **{ $names }** ({ $count })
uno-ended-went-out = Wer zuerst alle Karten los ist, gewinnt.
uno-ended-survived = Niemand wurde fertig, also gewinnt, wer übrig ist.
uno-ended-others-left = Es war niemand mehr zum Spielen da.
uno-ended-points = Das Punkteziel ist erreicht.
uno-ended-unfinished = Der Zwischenstand wurde gewertet.

uno-refused-hand-over = Diese Runde ist vorbei, es gibt nichts mehr zu legen.
uno-refused-not-in = Du bist in dieser Runde nicht mehr dabei, kannst aber zuschauen.
uno-refused-turn = Du bist nicht dran. Deine Buttons kommen mit deinem Zug.
uno-refused-called = Du hast schon UNO gerufen. Leg jetzt deine Karte.
uno-refused-call = Ruf UNO, kurz bevor oder nachdem dir nur eine Karte bleibt.
uno-refused-catch = Gerade ist niemand zu erwischen. Der Versuch kostet nichts.
uno-refused-own-catch = Du kannst dich nicht selbst erwischen. Tippe bei deinen Karten auf UNO!
uno-refused-roulette = Das Roulette trifft dich. Nenne erst eine Farbe.
uno-refused-not-held = Diese Karte hast du nicht. Wähle eine aus deiner Hand.
uno-refused-choice = { $card } lässt sich so gerade nicht legen. Tippe noch einmal auf die Karte.
uno-refused-stack = +{ $total } für dich. { $stacking ->
   *[any] Leg eine +Karte drauf oder zieh.
    [rising] Leg eine mindestens gleich hohe +Karte drauf oder zieh.
    [off] An diesem Tisch wird nicht gestapelt, also zieh.
}
uno-refused-drawn = Du hast { $card } gezogen. { $drawing ->
   *[one] Leg diese Karte oder behalte sie.
    [until-fit] Du musst diese Karte legen.
}
uno-refused-no-match = { $card } passt nicht. Leg { $colour }, Zahl oder Symbol der obersten Karte oder einen Joker.
uno-refused-must-play = Du hast eine passende Karte, also musst du legen.
uno-refused-nothing-waiting = Es steht keine Strafe und keine Wahl an. Leg eine Karte oder zieh, wenn keine passt.

uno-line-preset = { $preset ->
    [house] Hausregeln
    [official] Offizielle Regeln
   *[custom] Eigene Regeln
}
uno-line-ending = { $ending ->
    [play-on] alle Plätze ausspielen
    [first-out] bis jemand fertig ist
   *[match] bis { $ending } Punkte
}

uno-rules-goal = **Werde deine { $cards } Karten los.** Mit **{ $limit } Karten** scheidest du aus.
uno-rules-turn = Dein Zug
uno-rules-winning = Wer gewinnt
uno-rules-play = **Leg eine Karte**, die in Farbe, Zahl oder Symbol zur obersten passt, oder einen { $wild }Joker.
uno-rules-drawing = **Nichts passt?** { $drawing ->
   *[one] Zieh eine Karte. Passt sie, darfst du sie legen oder behalten.
    [until-fit] Zieh, bis eine Karte passt, und leg sie.
}
uno-rules-must-play = Solange du eine passende Karte hast, darfst du nicht ziehen.
uno-rules-free-draw = Du darfst auch ziehen, wenn du eine passende Karte hast.
uno-rules-stacking = { $stacking ->
   *[any] **+Karten werden gestapelt.** Leg eine beliebige +Karte drauf oder zieh die Summe und setz aus.
    [rising] **+Karten werden gestapelt.** Leg eine gleich hohe oder höhere drauf oder zieh die Summe und setz aus.
    [off] **+Karten werden nicht gestapelt.** Die nächste Person zieht und setzt aus.
}
uno-rules-call = **Tippe auf UNO!**, wenn dir nur eine Karte bleibt. Tippt jemand vor dem nächsten Zug auf „Erwischt!“, ziehst du { $penalty }.
uno-rules-ending = { $ending ->
    [play-on] **Wer zuerst fertig ist, gewinnt,** der Rest spielt um die Plätze. Wird niemand fertig, gewinnt, wer übrig bleibt.
    [first-out] **Wer zuerst fertig ist, gewinnt,** oder wer übrig bleibt. Damit endet die Partie.
   *[match] **Wer zuerst { $ending } Punkte hat, gewinnt.** Wirst du fertig oder bleibst übrig, zählen die Karten der anderen für dich: Zahlen ihren Wert, farbige Aktionskarten 20, Joker 50, dazu { $bounty } je ausgeschiedener Person.
}
uno-rules-cards = ### Aktionskarten
    - { $skip }**Aussetzen:** Die nächste Person setzt aus.
    - { $reverse }**Retour:** Die Richtung wechselt. Zu zweit bist du wieder dran.
    - { $discard_all }**Alle ablegen:** Deine übrigen Karten dieser Farbe gehen mit.
uno-rules-cards-house =
    - { $wild }**Joker:** Wünsch dir eine Farbe.
    - { $draw_cards }**+2, Joker +4, +6, +10:** Die nächste Person zieht so viele.
uno-rules-cards-official =
    - { $skip_everyone }**Alle aussetzen:** Du bist wieder dran.
    - { $draw_cards }**+2, +4, Joker +6, +10:** Die nächste Person zieht so viele. Beim Joker wählst du die Farbe.
    - { $wild_reverse }**Joker Retour +4:** Die Richtung wechselt, dann +4. Zu zweit trifft es dich selbst.
    - { $roulette }**Joker Roulette:** Die nächste Person nennt eine Farbe, zieht, bis sie kommt, und setzt aus.
uno-rules-swaps =
    - { $seven }**7:** Tausch deine Karten mit einer Person deiner Wahl.
    - { $zero }**0:** Alle geben ihre Karten einen Platz weiter.

command-uno = UNO No Mercy spielen
uno-option-rules = Hausregeln oder offizielle Regeln statt der Vorgaben dieses Servers
uno-rules-of-house = Das sind die Hausregeln. Öffne dafür einen Tisch mit `rules:house`.
uno-rules-of-official = Das sind die offiziellen Regeln. Öffne dafür einen Tisch mit `rules:official`.

uno-preset = { $preset ->
    [house] Hausregeln
   *[official] Offizielle Regeln
}
uno-option-ending = { $value ->
    [play-on] Alle Plätze ausspielen
    [first-out] Bis jemand fertig ist
   *[match] Partie bis { $value } Punkte
}
uno-option-deck = { $value ->
    [house] Hausdeck, 152 Karten
   *[official] Originaldeck, 168 Karten
}
uno-option-stacking = { $value ->
    [any] +Karten beliebig stapeln
    [rising] Gleich oder höher stapeln
   *[off] +Karten nicht stapeln
}
uno-option-drawing = { $value ->
    [one] Passt nichts: eine ziehen
   *[until-fit] Ziehen, bis eine passt
}
uno-option-free-draw = { $value ->
    [off] Wer legen kann, muss legen
   *[on] Ziehen ist immer erlaubt
}
uno-option-swaps = { $value ->
    [off] 7 und 0 ohne Wirkung
   *[on] 7 tauscht, 0 gibt weiter
}
uno-option-limit = Ausscheiden bei { $value } Karten

uno-brag-biggest-stack = 💥 Höchste Strafe überlebt: **+{ $cards }**
uno-brag-knock-outs = 🥊 Andere rausgeworfen: **{ $count }**
