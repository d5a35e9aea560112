uno-name = UNO No Mercy
uno-pitch = Fique sem cartas antes de todo mundo.

uno-colour-r = Vermelho
uno-colour-b = Azul
uno-colour-g = Verde
uno-colour-y = Amarelo
uno-wild = Curinga
uno-face-skip = Bloqueio
uno-face-skipall = Bloquear Todos
uno-face-rev = Inverter
uno-face-all = Descartar Tudo
uno-face-roulette = Roleta
uno-card = { $face } { $colour }
uno-action-card = { $face } { $colour }
uno-wild-card = { $wild } { $face }
uno-card-named = { $card } pedindo { $colour }

uno-draw = { $drawing ->
   *[one] Comprar uma carta
    [until-fit] Comprar até servir
}
uno-keep = Guardar
uno-take = Comprar { $total }
uno-take-fatal = Comprar { $total }: você estoura
uno-back = Voltar
uno-call = UNO!
uno-catch = Flagrar
uno-swap-with = { $name } · { $count ->
    [1] 1 carta
   *[other] { $count } cartas
}

uno-top = Na mesa: **{ $card }**
uno-deck = Monte: { $count }
uno-limit = estoura com { $limit } cartas
uno-colour-now = Cor: { $colour }
uno-stack-on = 💥 **+{ $total }** para { $name }
uno-stack-on-you = 💥 **+{ $total } para você**
uno-roulette-on = 🎰 Roleta para { $name }
uno-roulette-on-you = 🎰 **Roleta para você**
uno-direction-down = a vez desce a lista ↓
uno-direction-up = a vez sobe a lista ↑
uno-seat-cards = { $count ->
    [1] **1 carta**
   *[other] { $count } cartas
}
uno-seat-out = { $place ->
    [1] bateu primeiro
   *[other] bateu em { $place }º
}
uno-seat-knocked-out = 💀 estourou
uno-seat-left = saiu da partida
uno-picture-out = bateu em { $place }º
uno-picture-knocked-out = estourou
uno-seat-exposed = não gritou UNO
uno-near-limit = ⚠️ estoura com { $limit }
uno-points = { $points ->
    [1] 1 ponto
   *[other] { $points } pontos
}

uno-you = **Você**
uno-order = Cartas: { $order }
uno-order-seat = { $name } ({ $count ->
    [1] **1**
   *[other] { $count }
})
uno-new-cards = Recebeu: { $cards }
uno-goal = Fique sem cartas para vencer.
uno-tip-play = Combine cor, número ou símbolo.
uno-tip-no-match = Nada serve, então compre.
uno-tip-stack = Repasse com uma carta +, ou compre.
uno-tip-no-answer = Não dá para repassar, então compre.
uno-tip-call = Toque em **UNO!** antes desta carta.
uno-tip-call-now = Toque em **UNO!** antes do flagra.
uno-you-are-out = { $place ->
    [1] **Você bateu primeiro.**
   *[other] **Você bateu** em { $place }º lugar.
}
uno-you-are-knocked-out = 💀 **Você estourou** com { $limit } cartas e está fora.

uno-prompt-colour = **{ $card }: escolha uma cor.**
uno-prompt-swap = **{ $card }: você quer a mão de quem?**
uno-prompt-roulette = Escolha uma cor. Você compra até ela sair e fica com todas as cartas.
uno-prompt-drawn = Você comprou **{ $card }**. { $drawing ->
   *[one] Jogue ou guarde.
    [until-fit] Você tem que jogar essa carta.
}
uno-prompt-catch = { $name } não gritou UNO. Toque em **Flagrar**!

uno-note = **{ $card }:** { $effect }
uno-effect-out = você bate
uno-effect-stack = { $stacking ->
    [off] { $name } compra { $total }
   *[other] { $name } compra { $total } ou repassa
}
uno-effect-draw = { $stacking ->
    [off] { $name } compra esse tanto
   *[other] { $name } compra esse tanto ou repassa
}
uno-effect-backfire = o +{ $total } cai em **você**
uno-effect-again = você joga de novo
uno-effect-skip = { $name } perde a vez
uno-effect-rev = o sentido muda, e joga { $name }
uno-effect-roulette = { $name } compra até sair uma cor
uno-effect-all = { $count ->
    [0] você não tem outras dessa cor
    [1] leva junto mais 1 carta da cor
   *[other] leva junto mais { $count } cartas da cor
}
uno-effect-swap = você troca de mão com alguém
uno-effect-pass = todos passam suas cartas adiante
uno-effect-wild = você escolhe a cor

uno-event-dealt = { $name } deu as cartas e virou { $card }.
uno-event-played = { $name } jogou { $card }.
uno-event-drew-and-played = { $name } comprou e jogou { $card }.
uno-event-stacked = { $name } acumulou { $card } (+{ $total }).
uno-event-shed = { $name } descartou junto mais { $count ->
    [1] 1 carta
   *[other] { $count } cartas
}.
uno-event-skipped = { $name } perdeu a vez.
uno-event-reversed = O sentido mudou.
uno-event-again = { $name } continuou com a vez.
uno-event-swapped = { $name } trocou de mão com { $target }.
uno-event-passed = Todos passaram suas cartas adiante.
uno-event-drew = { $name } comprou { $count ->
    [1] uma carta
   *[other] { $count } cartas
}.
uno-event-took = { $name } levou { $count ->
    [1] 1 carta
   *[other] { $count } cartas
}.
uno-event-revealed = { $name } pediu { $colour } e { $count ->
    [1] ficou com a primeira carta
   *[other] ficou com { $count } cartas
}: { $cards }.
uno-event-reshuffled = O descarte virou o novo monte.
uno-event-called = { $name } gritou **UNO**.
uno-event-caught = { $by } flagrou { $name }: +{ $count } cartas.
uno-event-knocked-out = 💀 A compra parou no limite de cartas, e { $name } estourou.
uno-event-cancelled = A penalidade de { $name } foi cancelada.
uno-event-out = { $name } bateu em { $place }º lugar.
uno-event-won = **{ $name }** bateu primeiro!
uno-event-survived = Só sobrou **{ $name }**!
uno-event-won-hand = **{ $name }** ganhou a rodada e { $points } pontos.
uno-moment-stack = 💥 **{ $by }** fez **{ $name }** comprar **{ $count }** de uma vez.
uno-moment-fatal-stack = 💀 **{ $by }** eliminou **{ $name }** com **+{ $count }**.
uno-moment-roulette = 💀 **{ $by }** eliminou **{ $name }** com uma Roleta que virou **{ $count }** { $count ->
    [1] carta
   *[other] cartas
}.
uno-moment-drew = 💀 **{ $name }** comprou **{ $count }** e estourou.
uno-moment-won = 🏆 **{ $name }** bateu primeiro e venceu. Os outros disputam as posições.

uno-sheet = ### Pontos da rodada { $hand }
uno-sheet-winner = **{ $name }** ganhou { $points } · total **{ $total }**
uno-sheet-loser = { $name } deu { $points } · total **{ $total }**
uno-sheet-knocked-out = { $name } 💀 deu { $points } · total **{ $total }**
uno-standing-out = bateu
uno-standing-knocked-out = estourou
uno-standing-cards = { $count ->
    [1] 1 carta na mão
   *[other] { $count } cartas na mão
}
uno-highlight-knock_outs = 🥊 Quem mais eliminou: **{ $names }** ({ $count })
uno-highlight-biggest_stack = 💥 Maior compra sem estourar: **{ $names }** (+{ $count })
uno-highlight-catches = 👀 Quem mais flagrou: **{ $names }** ({ $count })
uno-ended-went-out = Vence quem fica sem cartas primeiro.
uno-ended-survived = Ninguém bateu, então vence quem sobrou.
uno-ended-others-left = Não sobrou nenhum adversário.
uno-ended-points = A partida chegou à pontuação combinada.
uno-ended-unfinished = Placar parcial.

uno-refused-hand-over = Esta rodada acabou, então não há o que jogar.
uno-refused-not-in = Você não está mais nesta rodada. Ainda pode assistir.
uno-refused-turn = Não é sua vez. Seus botões aparecem quando for.
uno-refused-called = Você já gritou UNO. Agora jogue sua carta.
uno-refused-call = Grite UNO logo antes ou logo depois de ficar com uma carta.
uno-refused-catch = Não há quem flagrar agora. Tentar não custa nada.
uno-refused-own-catch = Você não pode se flagrar. Toque em UNO! na sua mão.
uno-refused-roulette = A Roleta é para você. Escolha uma cor primeiro.
uno-refused-not-held = Essa carta não está na sua mão. Escolha uma que esteja.
uno-refused-choice = Não dá para jogar { $card } desse jeito agora. Toque na carta de novo.
uno-refused-stack = Há um +{ $total } para você. { $stacking ->
   *[any] Acumule uma carta +, ou compre.
    [rising] Acumule uma carta + igual ou maior que a última, ou compre.
    [off] Nesta mesa não se acumula, então compre.
}
uno-refused-drawn = Você comprou { $card }. { $drawing ->
   *[one] Jogue ou guarde essa carta.
    [until-fit] Você tem que jogar essa carta.
}
uno-refused-no-match = { $card } não serve. Jogue { $colour }, o número ou símbolo da carta da mesa, ou um Curinga.
uno-refused-must-play = Você tem uma carta que serve, então precisa jogar.
uno-refused-nothing-waiting = Não há acumulado, carta para guardar nem cor para escolher. Jogue uma carta, ou compre se nenhuma servir.

uno-line-preset = { $preset ->
    [house] Regras da casa
    [official] Regras oficiais
   *[custom] Regras próprias
}
uno-line-ending = { $ending ->
    [play-on] segue até sobrar um
    [first-out] acaba quando alguém bate
   *[match] até { $ending } pontos
}

uno-rules-goal = **Livre-se das suas { $cards } cartas** para bater. Com **{ $limit } cartas** na mão, você estoura e está fora.
uno-rules-turn = Sua vez
uno-rules-winning = Quem vence
uno-rules-play = **Jogue uma carta** com a mesma cor, número ou símbolo da carta da mesa, ou um { $wild }Curinga.
uno-rules-drawing = **Nada serve?** { $drawing ->
   *[one] Compre uma carta. Se servir, jogue ou guarde.
    [until-fit] Compre até sair uma carta que sirva, e jogue-a.
}
uno-rules-must-play = Você não pode comprar se tiver uma carta que sirva.
uno-rules-free-draw = Você pode comprar mesmo tendo uma carta que sirva.
uno-rules-stacking = { $stacking ->
   *[any] **Cartas + acumulam.** Responda com qualquer carta +, ou compre o total e perca a vez.
    [rising] **Cartas + acumulam.** Responda com uma carta + de valor igual ou maior, ou compre o total e perca a vez.
    [off] **Cartas + não acumulam.** O próximo jogador compra as cartas e perde a vez.
}
uno-rules-call = **Toque em UNO!** ao ficar com uma carta. Se alguém tocar em Flagrar antes da próxima jogada, você compra { $penalty }.
uno-rules-ending = { $ending ->
    [play-on] **Vence quem bater primeiro,** e os outros disputam as posições. Se ninguém bater, vence quem sobrar.
    [first-out] **Vence quem bater primeiro,** ou quem sobrar, e a partida acaba aí.
   *[match] **Vence quem chegar a { $ending } pontos.** Quem bate ou sobra pontua as cartas dos outros: números pelo valor, ações coloridas 20, Curingas 50, e { $bounty } por jogador que estourou.
}
uno-rules-cards = ### Cartas de ação
    - { $skip }**Bloqueio:** o próximo jogador perde a vez.
    - { $reverse }**Inverter:** o sentido muda. Com dois jogadores, jogue de novo.
    - { $discard_all }**Descartar Tudo:** descarte junto suas outras cartas dessa cor.
uno-rules-cards-house =
    - { $wild }**Curinga:** escolha a cor.
    - { $draw_cards }**+2, Curinga +4, +6, +10:** o próximo jogador compra esse número de cartas.
uno-rules-cards-official =
    - { $skip_everyone }**Bloquear Todos:** jogue de novo.
    - { $draw_cards }**+2, +4, Curinga +6, +10:** o próximo jogador compra esse número de cartas. Com um Curinga, você escolhe a cor.
    - { $wild_reverse }**Curinga Inverter +4:** o sentido muda, e depois vem o +4. Com dois jogadores, ele cai em você.
    - { $roulette }**Curinga Roleta:** o próximo jogador escolhe uma cor, compra até ela sair e perde a vez.
uno-rules-swaps =
    - { $seven }**7:** troque de mão com quem você escolher.
    - { $zero }**0:** todos passam suas cartas adiante.

command-uno = Jogar UNO No Mercy
uno-option-rules = Regras da casa ou oficiais, em vez do padrão deste servidor
uno-rules-of-house = Estas são as regras da casa. Abra uma mesa com `rules:house` para usá-las.
uno-rules-of-official = Estas são as regras oficiais. Abra uma mesa com `rules:official` para usá-las.

uno-preset = { $preset ->
    [house] Regras da casa
   *[official] Regras oficiais
}
uno-option-ending = { $value ->
    [play-on] Jogar até sobrar um
    [first-out] Acabar quando alguém bate
   *[match] Partida até { $value } pontos
}
uno-option-deck = { $value ->
    [house] Baralho da casa (152)
   *[official] Baralho oficial (168)
}
uno-option-stacking = { $value ->
    [any] Acumula qualquer carta +
    [rising] Acumula + igual ou maior
   *[off] Cartas + não acumulam
}
uno-option-drawing = { $value ->
    [one] Sem jogada: compra uma
   *[until-fit] Compra até uma servir
}
uno-option-free-draw = { $value ->
    [off] Se serve, tem que jogar
   *[on] Pode comprar sem precisar
}
uno-option-swaps = { $value ->
    [off] 7 e 0 são números comuns
   *[on] 7 troca e 0 gira as mãos
}
uno-option-limit = Estoura com { $value } cartas

uno-brag-biggest-stack = 💥 Maior compra sem estourar: **+{ $cards }**
uno-brag-knock-outs = 🥊 Adversários eliminados: **{ $count }**
