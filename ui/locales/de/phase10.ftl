phase10-name = Phase 10
phase10-pitch = Sammle Drillinge und Folgen, um deine Phasen zuerst zu schaffen.

phase10-colour =
    { $letter ->
        [R] Rot
        [B] Blau
        [G] Grün
       *[Y] Gelb
    }
phase10-card = { $colour } { $number }
phase10-wild = Joker
phase10-skip = Aussetzer
phase10-wild-letter = J
phase10-wild-as = { $wild }={ $number }
phase10-wild-standing-for = Joker als { $number }
phase10-set-name = { $number }er
phase10-run-name = { $low }-{ $high }
phase10-parity-name =
    { $odd ->
        [0] Gerade
       *[1] Ungerade
    }
phase10-colour-group = { $colour } { $faces }
phase10-all-wild = { $faces } als { $group }
phase10-need =
    { $kind ->
        [S] { $size ->
            [2] Zwilling
            [3] Drilling
            [4] Vierling
            [5] Fünfling
            [6] Sechsling
            [7] Siebenling
            [8] Achtling
           *[other] { $size } Gleiche
        }
        [R] { $size ->
            [2] Zweierfolge
            [3] Dreierfolge
            [4] Viererfolge
            [5] Fünferfolge
            [6] Sechserfolge
            [7] Siebenerfolge
            [8] Achterfolge
            [9] Neunerfolge
            [10] Zehnerfolge
           *[other] { $size }er-Folge
        }
        [C] { $size } einer Farbe
        [K] { $size }er-Farbfolge
        [E] { $size } gerade/ungerade
       *[F] { $size } gerade/ungerade einer Farbe
    }
phase10-needs-alike =
    { $kind ->
        [S] { $count } { $size ->
            [2] Zwillinge
            [3] Drillinge
            [4] Vierlinge
            [5] Fünflinge
           *[other] × { $size } Gleiche
        }
       *[R] { $count } { $size ->
            [2] Zweierfolgen
            [3] Dreierfolgen
            [4] Viererfolgen
            [5] Fünferfolgen
           *[other] × { $size }er-Folge
        }
    }

phase10-hand-number = Runde { $number }
phase10-playoff = Stechen
phase10-top = Ablage: { $top }
phase10-deck = Stapel: { $deck }
phase10-no-discard = leer
phase10-card-count =
    { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    }
phase10-on-phase = Phase { $number }
phase10-picture-phase = Phase { $number }
phase10-picture-points = { $points } Pkt.
phase10-finished = am Ziel
phase10-points = { $points } Pkt.
phase10-skip-waiting = setzt aus
phase10-seat-needs = sucht { $needs }
phase10-to-do = offen: { $phases }

phase10-dealt = { $name } gibt Runde { $hand } und deckt { $card } auf.
phase10-dealt-playoff = { $name } gibt zum Stechen und deckt { $card } auf.
phase10-took = { $name } nimmt { $card }.
phase10-chose = { $name } versucht Phase { $phase }.
phase10-reshuffled = Die Ablage wird zum neuen Stapel gemischt.
phase10-laid-down = { $name } legt Phase { $phase } aus.
phase10-cards-hit = { $name } legt { $cards }.
phase10-cards-on = { $cards } an { $group }
phase10-discarded = { $name } wirft { $card } ab.
phase10-skipped = { $name } lässt { $target } aussetzen.
phase10-lost-turn = { $name } setzt aus.
phase10-hand-returned = Die Karten von { $name } kommen unter den Stapel.
phase10-went-out = { $name } ist fertig.
phase10-hand-blocked = Keine Karte passt mehr, die Runde ist vorbei.
phase10-hand-deck-spent = Der Stapel ist zum dritten Mal leer, die Runde ist vorbei.
phase10-hand-stalled = Fünfmal reihum tat sich nichts, die Runde ist vorbei.
phase10-hand-stopped = Die Runde wurde vorzeitig beendet.

phase10-sheet = ### Wertung Runde { $hand }
phase10-sheet-playoff = ### Stechen
phase10-sheet-line = **{ $name }** · +{ $points } → **{ $total }**
phase10-sheet-result =
    { $result ->
        [laid] ✓ Phase { $phase } geschafft
        [missed] Phase { $phase } verpasst
        [none] nichts ausgelegt
       *[repeats] noch einmal Phase { $phase }
    }
phase10-sheet-help = Restkarten geben Minuspunkte: je weniger, desto besser.
phase10-playoff-follows = Gleichstand an der Spitze! Im Stechen ({ $phase }) gewinnt, wer zuerst alle Karten los ist.
phase10-standing =
    { $phases ->
        [1] { $done ->
            [0] Phase verpasst
           *[other] Phase geschafft
        }
       *[other] { $done }/{ $phases } Phasen
    } · { $points } Pkt.
phase10-highlight-went_out = 🏁 Meiste Runden beendet: **{ $names }** ({ $count })
phase10-ended-finished = Die letzte Phase ist geschafft.
phase10-ended-several-finished = Mehrere haben ihre letzte Phase geschafft. Von ihnen gewinnt, wer die wenigsten Punkte hat.
phase10-ended-lowest-total = Die Phasen sind durch, die wenigsten Punkte gewinnen.
phase10-ended-playoff = An der Spitze gab es Gleichstand und deshalb ein Stechen.
phase10-ended-last-player = Alle anderen sind gegangen.
phase10-ended-unfinished = Der Zwischenstand wurde gewertet.

phase10-goal = **Phase { $phase }:** { $needs }
phase10-short =
    { $short ->
        [0] ✓
        [one] 1{"\u00A0"}fehlt
       *[other] { $short }{"\u00A0"}fehlen
    }
phase10-you-are-down = **Phase { $phase } liegt aus.**
phase10-choose = **Welche Phase versuchst du jetzt?**
phase10-choice = { $phase }. { $needs }
phase10-will-choose = Deine Phase wählst du im ersten Zug.
phase10-groups = { $name }, noch { $count } · { $laid }
phase10-own-groups = Du · { $laid }
phase10-you-are-skipped = Du setzt deinen nächsten Zug aus.
phase10-tip-kind =
    { $kind ->
        [S] Drilling usw.: gleiche Zahlen.
        [R] Folge: Zahlen in Reihe, Farbe egal.
        [C] Eine Farbe: Zahlen egal.
        [K] Farbfolge: in Reihe und einfarbig.
        [E] Alle gerade oder alle ungerade.
       *[F] Eine Farbe, alle gerade/ungerade.
    }
phase10-tip-wild = Ein Joker ersetzt jede Karte.
phase10-tip-skip = Aussetzer: Jemand verliert den Zug.
phase10-tip-hit = Anlegen geht an jede Gruppe.
phase10-tip-go-out = Werde jetzt die übrigen Karten los.
phase10-step-drew = Neue Karte: { $card }
phase10-sort-by-colour = Nach Farbe ordnen
phase10-sort-by-number = Nach Zahl ordnen
phase10-draw = Karte ziehen
phase10-draw-ends-hand = Ziehen: Runde endet
phase10-take = { $card } nehmen
phase10-go-out = Runde beenden
phase10-back = Zurück

phase10-lay-down = Auslegen: { $groups }
phase10-other-ways = Varianten
phase10-ways-prompt = **Varianten**, die beste zuerst. J ist ein Joker.
phase10-pick-cards = Karten wählen
phase10-picked = ↳ { $group }: { $cards }
phase10-pick = **Wähle die Karten: { $need }**
phase10-pick-no-group = Diese Karten passen nicht. Gesucht: { $need }.
phase10-pick-dead-end = Mit dieser Wahl ({ $need }) geht die Phase nicht auf.
phase10-pick-reading = **Wofür stehen sie?**

phase10-hit = { $card } anlegen: { $group } ({ $name })
phase10-hit-own = { $card } anlegen: { $group } (bei dir)
phase10-hit-all = Alle anlegen
phase10-hit-which = **Eine Karte anlegen:**

phase10-discard-heading = **Wirf ab**, um den Zug zu beenden:
phase10-discard-heading-or =
    { $move ->
        [out] **Runde beenden** oder **abwerfen**:
        [lay] **Auslegen** oder Karte **abwerfen**:
       *[hit] **Anlegen** oder Karte **abwerfen**:
    }
phase10-discard-anyway = Doch abwerfen
phase10-ask-wild = **{ $card } abwerfen?** Er ersetzt jede Karte, und wer nach dir dran ist, darf ihn nehmen.
phase10-ask-skip = **{ $card } abwerfen?** Er trifft niemanden: Die anderen müssen erst wieder spielen.
phase10-ask-phase = **{ $card } abwerfen?** Du könntest erst deine Phase auslegen.
phase10-ask-hit = **{ $card } abwerfen?** Du könntest erst anlegen und hättest eine Karte weniger.
phase10-skip-whom = **Wer soll aussetzen?**
phase10-skip-seat = { $name } setzt aus

phase10-hand-over = Diese Runde ist vorbei.
phase10-not-your-turn = Du bist nicht dran. Deine Buttons kommen mit deinem Zug wieder.
phase10-already-drew = Du hast schon gezogen. Wirf ab, um den Zug zu beenden.
phase10-draw-first = Zieh erst eine Karte.
phase10-cannot-choose = Diese Phase kannst du jetzt nicht wählen.
phase10-choose-first = Wähle erst deine Phase.
phase10-skip-stays = Ein Aussetzer bleibt auf der Ablage. Zieh vom Stapel.
phase10-nothing-to-take = Die Ablage ist leer. Zieh vom Stapel.
phase10-not-held = Diese Karte hast du nicht. Wähle eine aus deiner Hand.
phase10-wrong-target = Diese Person kann jetzt nicht aussetzen. Wähle neu.
phase10-already-down = Du hast in dieser Runde schon ausgelegt. Jetzt kannst du anlegen.
phase10-not-the-phase = Diese Karten ergeben nicht deine Phase.
phase10-needs-natural-in-group = Jede Gruppe braucht eine Zahlenkarte.
phase10-needs-natural-in-phase = Deine Phase braucht eine Zahlenkarte.
phase10-keep-a-discard = Behalte eine Karte: An diesem Tisch wird die letzte abgeworfen.
phase10-not-down = Leg deine Phase aus, bevor du anlegst.
phase10-does-not-fit = Diese Karte passt dort nicht.

phase10-rules-line =
    { $preset ->
        [house] Hausregeln
        [official] Offizielle Regeln
       *[custom] Eigene Regeln
    } · { $phases ->
        [one] 1 Phase
       *[other] { $phases } Phasen
    } · { $winner ->
        [finisher] wer zuerst durch ist, gewinnt
       *[lowest-total] wenigste Punkte gewinnen
    }
phase10-rules-page =
    In jeder Runde sammelst du deine Phase, legst sie aus und wirst dann deine übrigen Karten los. { $winner }
    ### Dein Zug
    1. Zieh vom Stapel oder nimm die oberste Karte der Ablage.
    2. Leg deine ganze Phase aus, wenn du sie hast.
    3. Liegt sie aus, darfst du an jede Gruppe anlegen.
    4. Wirf eine Karte ab.
    ### Die Phasen
    { $phases }
    ### Karten
    - **Zwilling, Drilling** usw. sind gleiche Zahlen, etwa { $set }. Eine **Folge** sind Zahlen in Reihe, etwa { $run }. Die Farben sind egal.{ $kinds }
    - Ein { $wild_card }**Joker** ersetzt jede Karte. { $natural }
    - { $skip } Niemand darf ihn von der Ablage nehmen.
    ### Wertung
    - Die Runde endet, sobald jemand keine Karten mehr hat. { $last_card }
    - Restkarten geben Minuspunkte: je 5 für 1-9, 10 für 10-12, 25 für { $wild_card }Joker, { $skip_points } für { $skip_card }Aussetzer.
    - { $advancing }
phase10-rule-natural-in-phase = Deine Phase braucht mindestens eine Zahlenkarte.
phase10-rule-natural-in-group = Jede Gruppe braucht mindestens eine Zahlenkarte.
phase10-rule-skip-chosen = Wirfst du einen { $skip_card }**Aussetzer** ab, bestimmst du, wer aussetzt.
phase10-rule-skip-next = Wirfst du einen { $skip_card }**Aussetzer** ab, setzt aus, wer nach dir dran ist.
phase10-rule-any-order = Die Reihenfolge ist frei: Im ersten Zug jeder Runde wählst du deine Phase.
phase10-rule-skip-once = Wer gerade ausgesetzt hat, ist bis nach dem nächsten eigenen Zug vor ihm sicher.
phase10-rule-last-card-discard = Die letzte Karte muss abgeworfen werden.
phase10-rule-last-card-hit-or-discard = Die letzte Karte darfst du anlegen oder abwerfen.
phase10-rule-advancing-laying-down =
    { $order ->
        [any] Hast du ausgelegt, ist die Phase erledigt. Sonst bleibt sie offen.
       *[fixed] Hast du ausgelegt, kommst du eine Phase weiter. Sonst versuchst du sie noch einmal.
    }
phase10-rule-advancing-everyone =
    { $order ->
        [any] Nach jeder Runde ist deine gewählte Phase erledigt, ob ausgelegt oder nicht.
       *[fixed] Nach jeder Runde kommen alle eine Phase weiter.
    }
phase10-rule-winner-finisher = Wer die letzte Phase auslegt, gewinnt. Schaffen das mehrere in einer Runde, gewinnen die wenigsten Punkte.
phase10-rule-winner-lowest-total = Die Partie endet mit der letzten Phase. Wer von allen die wenigsten Punkte hat, gewinnt.

command-phase10 = Phase 10 spielen
phase10-option-rules = Hausregeln oder offizielle Regeln statt der Vorgaben dieses Servers
phase10-option-first-phases = Nur die ersten Phasen spielen, für eine kürzere Partie
phase10-option-who-wins = Wer gewinnt: wer zuerst alle Phasen schafft oder wer die wenigsten Punkte hat
phase10-rules-of-house = Das sind die Hausregeln. Öffne dafür einen Tisch mit `rules:house`.
phase10-rules-of-official = Das sind die offiziellen Regeln. Öffne dafür einen Tisch mit `rules:official`.

phase10-preset = { $preset ->
    [house] Hausregeln
   *[official] Offizielle Regeln
}
phase10-option-phases = { $value ->
    [all] Alle zehn Phasen
    [even] Die fünf geraden Phasen
    [1] Nur die erste Phase
   *[first] Die ersten { $value } Phasen
}
phase10-option-own-list = Eigene Liste: { $count ->
    [one] 1 Phase
   *[other] { $count } Phasen
}
phase10-option-see-phases = Phasen { $phases } ansehen
phase10-button-random = Zufallsliste
phase10-button-type = Liste eingeben
page-phases = Phasen
phase10-option-advancing = { $value ->
    [laying-down] Wer auslegt, kommt weiter
   *[everyone] Alle kommen immer weiter
}
phase10-option-winner = { $value ->
    [finisher] Zuerst durch gewinnt
   *[lowest-total] Wenigste Punkte gewinnen
}
phase10-option-winner-fixed = Alle werden zugleich fertig, also gewinnen die wenigsten Punkte.
phase10-option-order =
    { $value ->
        [fixed] Phasen der Reihe nach
       *[any] Phasen frei wählbar
    }
phase10-option-skip-hits = { $value ->
    [chosen] Du wählst, wer aussetzt
   *[next] Nächste Person setzt aus
}
phase10-option-skip-points = Aussetzer kostet { $value } Punkte
phase10-option-skip-once =
    { $value ->
        [on] Nie 2× in Folge aussetzen
       *[off] Mehrfach aussetzen erlaubt
    }
phase10-option-last-card = { $value ->
    [discard] Letzte Karte nur abwerfen
   *[hit-or-discard] Letzte Karte auch anlegen
}
phase10-option-natural-in = { $value ->
    [phase] Eine Zahlenkarte je Phase
   *[group] Eine Zahlenkarte je Gruppe
}

phase10-form-title = Deine eigenen Phasen
phase10-form-label = Eine Phase pro Zeile
phase10-form-help = Drillinge usw., Folgen, Farben, Farbfolgen, gerade/ungerade. Bis { $phases } Phasen mit je bis zu { $cards } Karten.
phase10-form-example =
    Drilling + Viererfolge
    Fünferfolge einer Farbe
    7 gerade oder ungerade
phase10-typed-empty = Die Liste enthält keine Phase. Versuch es mit `2 Drillinge, Siebenerfolge`.
phase10-typed-unreadable = „{ $line }“ verstehe ich nicht. Schreib es wie `Drilling + Viererfolge` oder `7 Karten einer Farbe`.
phase10-typed-unsupported = „{ $line }“ enthält einen Zusatz, der hier nicht geht. Möglich sind gleiche Zahlen, Folge, eine Farbe, Farbfolge und gerade/ungerade (auch einer Farbe).
phase10-typed-too-long = Eine Liste fasst bis zu { $most } Phasen. Entferne „{ $line }“ und alles danach.
phase10-typed-unmakeable = „{ $line }“ geben die Karten nicht her: So eine Gruppe hat höchstens { $most } Karten.
phase10-typed-small-group = Eine Gruppe in „{ $line }“ ist zu klein: Jede braucht mindestens { $least } Karten.
phase10-typed-many-groups = „{ $line }“ hat { $count } Gruppen, erlaubt sind { $most }.
phase10-typed-many-cards = „{ $line }“ braucht { $count } Karten, erlaubt sind { $most }.

phase10-words-for-set = Satz, Set, Pasch, Mehrling, Satz aus, Satz mit, Set aus, Set mit
phase10-words-for-run = Folge, Zahlenfolge, Reihe, Zahlenreihe, Straße, Sequenz, Lauf, Run, Folge aus, Folge mit, Reihe aus, Reihe mit, Straße aus, Straße mit
# The brackets keep a gloss, as in "Drilling (drei gleiche Karten)", from being read as a second group.
phase10-words-for-unsupported = kein, keine, keinen, nicht, ohne, nur, außer, oder, beide, genau, maximal, höchstens, andere, anderen, anderer, verschiedene, verschiedenen, verschiedener, unterschiedlichen, abwechselnden, einstelligen, zweistelligen, doppelten, Farben, Joker, Jokern, Aussetzer, gerade, geraden, ungerade, ungeraden, rot, rote, blau, blaue, grün, grüne, gelb, gelbe, lila, (, (je, (ein, (eine, (zwei, (drei, (vier, (fünf, (sechs, (sieben, (acht, (neun, (zehn, Zwilling =, Drilling =, Vierling =, Fünfling =
# "er" is the ending of "4er-Folge", which makes the 4 a size.
phase10-words-for-cards = Karte, Karten, Zahlen, Würfel, er
phase10-words-for-parity = gerade oder ungerade, ungerade oder gerade, geraden oder ungeraden, gerade/ungerade, ungerade/gerade, nur gerade oder nur ungerade
phase10-words-for-kind = Gleiche, gleicher Zahl, gleichen Zahl, derselben Zahl, einer Zahl, gleichen Werts, mit gleicher Zahl, mit derselben Zahl, mit gleichem Wert, mit demselben Wert
phase10-words-for-kinds = {""}
phase10-words-for-pairs = Paare
phase10-words-for-pair = Paar, Pärchen, Paerchen
phase10-words-for-runs = Folgen, Zahlenfolgen, Reihen, Zahlenreihen, Straßen, Sequenzen, Läufe, Runs, Folgen aus, Folgen mit, Folgen aus je, Folgen mit je, Folgen zu je
phase10-words-for-sets = Sätze, Saetze, Sets, Mehrlinge, Sätze aus, Sätze mit, Sätze aus je, Sätze mit je, Sätze zu je, Sets aus, Sets mit, Sets aus je, Sets mit je, Sets zu je
phase10-words-for-set-or-run = Serie
phase10-words-for-sets-or-runs = Serien
phase10-words-for-each = je, jeweils, mit je, mit jeweils, zu je, aus je
phase10-words-for-colour = Farbe, einer Farbe, eine Farbe, 1 Farbe, gleiche Farbe, gleiche Farben, gleicher Farbe, gleichen Farbe, derselben Farbe, selben Farbe, selber Farbe, einfarbig, einfarbige, gleichfarbig, gleichfarbige, farbgleiche, aus einer Farbe, mit einer Farbe, mit gleicher Farbe, mit der gleichen Farbe, mit derselben Farbe
phase10-words-for-and = und, plus, sowie
phase10-words-for-phase = Phase, Phase Nummer, Phase Nr., Runde, Level, Stufe, Etappe
# "mit" and "aus" are known only within phrases, or "Viererfolge aus 4 Karten einer Farbe" would be two groups.
phase10-words-for-filler = der, von, von je, in, alle, beliebige, beliebiger Farbe, Farbe egal
phase10-words-for-numbers = ein/eine/einen/eins, zwei, drei, vier, fünf/fuenf, sechs, sieben, acht, neun, zehn
phase10-words-for-groups = Zwilling = S 2, Zwillinge = S * 2, Drilling = S 3, Drillinge = S * 3, Vierling = S 4, Vierlinge = S * 4, Fünfling = S 5, Fünflinge = S * 5, Sechsling = S 6, Siebenling = S 7, Achtling = S 8, Neunling = S 9, Zehnling = S 10, Fuenfling = S 5, Fuenflinge = S * 5, Zweier = 2 L, Zweierfolge = R 2, Zweierfolgen = R * 2, Dreier = 3 L, Dreierfolge = R 3, Dreierfolgen = R * 3, Vierer = 4 L, Viererfolge = R 4, Viererfolgen = R * 4, Fünfer = 5 L, Fünferfolge = R 5, Fünferfolgen = R * 5, Sechser = 6 L, Sechserfolge = R 6, Siebener = 7 L, Siebenerfolge = R 7, Achter = 8 L, Achterfolge = R 8, Neuner = 9 L, Neunerfolge = R 9, Zehner = 10 L, Zehnerfolge = R 10, Fuenfer = 5 L, Fuenferfolge = R 5, Fuenferfolgen = R * 5, Siebner = 7 L, Siebnerfolge = R 7, Dreierreihe = R 3, Dreierstraße = R 3, Dreierreihen = R * 3, Dreierstraßen = R * 3, Dreierpasch = S 3, Viererreihe = R 4, Viererstraße = R 4, Viererreihen = R * 4, Viererstraßen = R * 4, Viererpasch = S 4, Fünferreihe = R 5, Fünferstraße = R 5, Fünferreihen = R * 5, Fünferstraßen = R * 5, Fünferpasch = S 5, Sechserreihe = R 6, Sechserstraße = R 6, Siebenerreihe = R 7, Siebenerstraße = R 7, Achterreihe = R 8, Achterstraße = R 8, Neunerreihe = R 9, Neunerstraße = R 9, Zehnerreihe = R 10, Zehnerstraße = R 10, Farbfolge = C R, Farbfolgen = C R *, Farbenfolge = C R, Farbenfolgen = C R *, Farbreihe = C R, Farbstraße = C R, in Folge = L R, Karten in Folge = L R, Zahlen in Folge = L R, aufeinanderfolgende = L R, mal = X, zweimal = 2 X, dreimal = 3 X, viermal = 4 X, er Folge = L R, er Folgen = L R *, Vierfolge = R 4, Farbfolge aus = C R, Farbfolge mit = C R, Farbenfolge aus = C R, Farbenfolge mit = C R, Zwilling (2) = S 2, Zwilling (2 gleiche) = S 2, Zwillinge (je 2 gleiche) = S * 2, Drilling (3) = S 3, Drilling (3 gleiche) = S 3, Drillinge (je 3 gleiche) = S * 3, Vierling (4) = S 4, Vierling (4 gleiche) = S 4, Vierlinge (je 4 gleiche) = S * 4, Fünfling (5) = S 5, Fünfling (5 gleiche) = S 5, Fünflinge (je 5 gleiche) = S * 5, Dreierfolge (3) = R 3, Dreierfolge einer Farbe (3) = K 3, einfarbige 3er Folge = K 3, Viererfolge (4) = R 4, Viererfolge einer Farbe (4) = K 4, einfarbige 4er Folge = K 4, Fünferfolge (5) = R 5, Fünferfolge einer Farbe (5) = K 5, einfarbige 5er Folge = K 5, Sechserfolge (6) = R 6, Sechserfolge einer Farbe (6) = K 6, einfarbige 6er Folge = K 6, Siebenerfolge (7) = R 7, Achterfolge (8) = R 8, Neunerfolge (9) = R 9

phase10-brag-lowest-total = 🎯 Bestwert einer ganzen Partie: **{ $points }**
phase10-brag-slowest-phase =
    🐌 Zäheste Phase:
    {""}**{ $phase }**
    -# In { $laid } von { $hands } Runden ausgelegt
