phase10-name = Phase 10
phase10-pitch = Forme conjuntos e sequências para terminar suas fases primeiro.

phase10-colour =
    { $letter ->
        [R] Vermelho
        [B] Azul
        [G] Verde
       *[Y] Amarelo
    }
phase10-card = { $number } { $colour }
phase10-wild = Curinga
phase10-skip = Bloqueio
phase10-wild-letter = C
phase10-wild-as = { $wild }={ $number }
phase10-wild-standing-for = Curinga como { $number }
phase10-set-name = { $number }s
phase10-run-name = { $low }-{ $high }
phase10-parity-name =
    { $odd ->
        [0] pares
       *[1] ímpares
    }
phase10-colour-group = { $colour } { $faces }
phase10-all-wild = { $faces } como { $group }
phase10-need =
    { $kind ->
        [S] conjunto de { $size }
        [R] sequência de { $size }
        [C] { $size } da mesma cor
        [K] sequência de { $size } de uma cor
        [E] { $size } pares ou ímpares
       *[F] { $size } pares ou ímpares de uma cor
    }
phase10-needs-alike =
    { $kind ->
        [S] { $count } conjuntos de { $size }
       *[R] { $count } sequências de { $size }
    }

phase10-hand-number = Rodada { $number }
phase10-playoff = Desempate
phase10-top = Descarte: { $top }
phase10-deck = Monte: { $deck }
phase10-no-discard = vazio
phase10-card-count =
    { $count ->
        [1] 1 carta
       *[other] { $count } cartas
    }
phase10-on-phase = fase { $number }
phase10-picture-phase = Fase { $number }
phase10-picture-points = { $points } pts
phase10-finished = terminou
phase10-points = { $points } pts
phase10-skip-waiting = vai perder a vez
phase10-seat-needs = precisa de { $needs }
phase10-to-do = a fazer: { $phases }

phase10-dealt = { $name } deu as cartas da rodada { $hand } e virou { $card }.
phase10-dealt-playoff = { $name } deu as cartas do desempate e virou { $card }.
phase10-took = { $name } pegou { $card }.
phase10-chose = { $name } escolheu a fase { $phase }.
phase10-reshuffled = O descarte foi embaralhado e virou o novo monte.
phase10-laid-down = { $name } baixou a fase { $phase }.
phase10-cards-hit = { $name } encaixou { $cards }.
phase10-cards-on = { $cards } em { $group }
phase10-discarded = { $name } descartou { $card }.
phase10-skipped = { $name } bloqueou { $target }.
phase10-lost-turn = { $name } perdeu a vez.
phase10-hand-returned = As cartas de { $name } foram para baixo do monte.
phase10-went-out = { $name } bateu.
phase10-hand-blocked = Nenhuma carta encaixa, então a rodada acabou.
phase10-hand-deck-spent = O monte se esgotou pela terceira vez, então a rodada acabou.
phase10-hand-stalled = Nada mudou em cinco voltas, então a rodada acabou.
phase10-hand-stopped = A rodada foi interrompida.

phase10-sheet = ### Pontos da rodada { $hand }
phase10-sheet-playoff = ### Desempate
phase10-sheet-line = **{ $name }** · +{ $points } → **{ $total }**
phase10-sheet-result =
    { $result ->
        [laid] ✓ fez a fase { $phase }
        [missed] não fez a fase { $phase }
        [none] não baixou
       *[repeats] repete a fase { $phase }
    }
phase10-sheet-help = Cartas na mão dão pontos: quanto menos, melhor.
phase10-playoff-follows = Empate entre os melhores que terminaram. Eles repetem { $phase }, e vence quem bater.
phase10-standing =
    { $phases ->
        [1] { $done ->
            [0] não fez a fase
           *[other] fez a fase
        }
       *[other] { $done } de { $phases } fases
    } · { $points } pts
phase10-highlight-went_out = 🏁 Quem mais bateu: **{ $names }** ({ $count })
phase10-ended-finished = A última fase foi baixada.
phase10-ended-several-finished = Vários baixaram a última fase, e entre eles vence o menor total.
phase10-ended-lowest-total = As fases acabaram, e vence o menor total.
phase10-ended-playoff = Os melhores que terminaram tinham os mesmos pontos, e houve desempate.
phase10-ended-last-player = Todos os outros saíram.
phase10-ended-unfinished = Placar parcial.

phase10-goal = **Fase { $phase }:** { $needs }
phase10-short =
    { $short ->
        [0] ✓
        [1] falta{"\u00A0"}1
       *[other] faltam{"\u00A0"}{ $short }
    }
phase10-you-are-down = **Fase { $phase } baixada.**
phase10-choose = **Que fase você vai tentar nesta rodada?**
phase10-choice = { $phase }. { $needs }
phase10-will-choose = Você escolhe a fase quando chegar sua vez.
phase10-groups = { $name }, { $count } na mão · { $laid }
phase10-own-groups = Você · { $laid }
phase10-you-are-skipped = Um Bloqueio vai tirar sua próxima vez.
phase10-tip-kind =
    { $kind ->
        [S] Conjunto: mesmo número, cor livre.
        [R] Sequência: como 3 4 5, cor livre.
        [C] Mesma cor: quaisquer números.
        [K] Números seguidos, da mesma cor.
        [E] Só números pares, ou só ímpares.
       *[F] Só pares ou só ímpares, de uma cor.
    }
phase10-tip-wild = O Curinga vale por qualquer carta.
phase10-tip-skip = Descarte o Bloqueio: alguém não joga.
phase10-tip-hit = Encaixe cartas em qualquer grupo.
phase10-tip-go-out = Agora livre-se das outras cartas.
phase10-step-drew = Carta nova: { $card }
phase10-sort-by-colour = Ordenar por cor
phase10-sort-by-number = Ordenar por número
phase10-draw = Comprar do monte
phase10-draw-ends-hand = Comprar: encerra a rodada
phase10-take = Pegar { $card }
phase10-go-out = Bater
phase10-back = Voltar

phase10-lay-down = Baixar { $groups }
phase10-other-ways = Outros jeitos
phase10-ways-prompt = **Outros jeitos**, do melhor ao pior. C é Curinga.
phase10-pick-cards = Escolher cartas
phase10-picked = ↳ { $group }: { $cards }
phase10-pick = **Escolha as cartas para { $need }:**
phase10-pick-no-group = Essas cartas não formam { $need }.
phase10-pick-dead-end = Com essas cartas como { $need }, não daria para baixar a fase.
phase10-pick-reading = **O que elas representam?**

phase10-hit = Encaixar { $card } em { $group } ({ $name })
phase10-hit-own = Encaixar { $card } em { $group } (você)
phase10-hit-all = Encaixar tudo
phase10-hit-which = **Encaixe uma carta:**

phase10-discard-heading = **Descarte** para passar a vez:
phase10-discard-heading-or =
    { $move ->
        [out] **Bata** ou **descarte** uma carta:
        [lay] **Baixe** ou **descarte** uma carta:
       *[hit] **Encaixe** ou **descarte** uma carta:
    }
phase10-discard-anyway = Descartar mesmo
phase10-ask-wild = **Descartar { $card }?** Ele vale por qualquer carta, e o próximo jogador pode pegá-lo.
phase10-ask-skip = **Descartar { $card }?** Ninguém pode ser bloqueado antes de jogar de novo.
phase10-ask-phase = **Descartar { $card }?** Você pode baixar sua fase antes.
phase10-ask-hit = **Descartar { $card }?** Antes, você pode encaixar uma carta em um grupo e ficar com uma a menos.
phase10-skip-whom = **Quem perde a vez?**
phase10-skip-seat = Bloquear { $name }

phase10-hand-over = Esta rodada acabou.
phase10-not-your-turn = Não é sua vez. Seus botões voltam quando for.
phase10-already-drew = Você já comprou. Descarte para passar a vez.
phase10-draw-first = Compre uma carta primeiro.
phase10-cannot-choose = Você não pode escolher essa fase agora.
phase10-choose-first = Escolha sua fase primeiro.
phase10-skip-stays = Não se pega um Bloqueio do descarte. Compre do monte.
phase10-nothing-to-take = Não há descarte para pegar. Compre do monte.
phase10-not-held = Você não tem essa carta. Escolha uma da sua mão.
phase10-wrong-target = Não dá para bloquear essa pessoa agora. Escolha de novo.
phase10-already-down = Você já baixou nesta rodada. Agora pode encaixar.
phase10-not-the-phase = Essas cartas não formam sua fase.
phase10-needs-natural-in-group = Cada grupo precisa de uma carta que não seja Curinga.
phase10-needs-natural-in-phase = Sua fase precisa de uma carta que não seja Curinga.
phase10-keep-a-discard = Fique com uma carta: nesta mesa, a última tem que ser descartada.
phase10-not-down = Baixe sua fase antes de encaixar.
phase10-does-not-fit = Essa carta não encaixa aí.

phase10-rules-line =
    { $preset ->
        [house] Regras da casa
        [official] Regras oficiais
       *[custom] Regras próprias
    } · { $phases ->
        [1] 1 fase
       *[other] { $phases } fases
    } · { $winner ->
        [finisher] vence quem terminar antes
       *[lowest-total] vence o menor total
    }
phase10-rules-page =
    A cada rodada, forme sua fase, baixe-a e livre-se das outras cartas. { $winner }
    ### Sua vez
    1. Compre do monte ou pegue a carta de cima do descarte.
    2. Baixe sua fase inteira, se tiver.
    3. Depois de baixar, encaixe cartas em qualquer grupo da mesa.
    4. Descarte uma carta.
    ### As fases
    { $phases }
    ### Cartas
    - Um **conjunto** tem números iguais, como a trinca { $set }. Uma **sequência** tem números seguidos, como { $run }. As cores não importam.{ $kinds }
    - O { $wild_card }**Curinga** vale por qualquer carta. { $natural }
    - { $skip } Ninguém pode pegar essa carta do descarte.
    ### Pontuação
    - A rodada acaba quando alguém bate, ou seja, fica sem cartas. { $last_card }
    - As cartas na mão contam contra você: 5 pontos de 1 a 9, 10 de 10 a 12, 25 por { $wild_card }Curinga e { $skip_points } por { $skip_card }Bloqueio.
    - { $advancing }
phase10-rule-natural-in-phase = Sua fase precisa de uma carta que não seja Curinga.
phase10-rule-natural-in-group = Cada grupo precisa de uma carta que não seja Curinga.
phase10-rule-skip-chosen = Descarte um { $skip_card }**Bloqueio** e escolha quem perde a vez.
phase10-rule-skip-next = Descarte um { $skip_card }**Bloqueio**, e o próximo jogador perde a vez.
phase10-rule-any-order = A ordem é livre: antes da sua primeira compra de cada rodada, escolha qual vai tentar.
phase10-rule-skip-once = Quem acabou de perder a vez só pode levar outro Bloqueio depois de jogar.
phase10-rule-last-card-discard = A última carta tem que ser descartada.
phase10-rule-last-card-hit-or-discard = A última carta pode ser encaixada ou descartada.
phase10-rule-advancing-laying-down =
    { $order ->
        [any] Se você baixou, a fase está feita. Se não, ela continua pendente.
       *[fixed] Se você baixou, passa para a próxima fase. Se não, repete a mesma.
    }
phase10-rule-advancing-everyone =
    { $order ->
        [any] Ao fim de cada rodada, a fase que você tentou conta como feita, baixada ou não.
       *[fixed] Todos passam para a próxima fase ao fim de cada rodada.
    }
phase10-rule-winner-finisher = Vence quem baixar a última fase. Se vários baixarem na mesma rodada, vence o menor total.
phase10-rule-winner-lowest-total = A partida acaba na última fase, e vence o menor total da mesa.

command-phase10 = Jogar Phase 10
phase10-option-rules = Regras da casa ou oficiais, em vez do padrão deste servidor
phase10-option-first-phases = Jogar só as primeiras fases, para uma partida mais curta
phase10-option-who-wins = Quem vence: quem terminar as fases antes, ou o menor total
phase10-rules-of-house = Estas são as regras da casa. Abra uma mesa com `rules:house` para usá-las.
phase10-rules-of-official = Estas são as regras oficiais. Abra uma mesa com `rules:official` para usá-las.

phase10-preset = { $preset ->
    [house] Regras da casa
   *[official] Regras oficiais
}
phase10-option-phases = { $value ->
    [all] Todas as dez fases
    [even] As cinco fases pares
    [1] Só a primeira fase
   *[first] As { $value } primeiras fases
}
phase10-option-own-list = Lista própria de { $count ->
    [1] 1 fase
   *[other] { $count } fases
}
phase10-option-see-phases = Ver fases { $phases }
phase10-button-random = Sortear lista
phase10-button-type = Digitar lista
page-phases = Fases
phase10-option-advancing = { $value ->
    [laying-down] Só avança quem baixa
   *[everyone] Todos avançam sempre
}
phase10-option-winner = { $value ->
    [finisher] Vence quem terminar antes
   *[lowest-total] Vence o menor total
}
phase10-option-winner-fixed = Todos terminam juntos, então sempre vence o menor total.
phase10-option-order =
    { $value ->
        [fixed] Fases em ordem
       *[any] Fases em qualquer ordem
    }
phase10-option-skip-hits = { $value ->
    [chosen] Bloqueie quem quiser
   *[next] Bloqueie o próximo jogador
}
phase10-option-skip-points = Bloqueio na mão custa { $value }
phase10-option-skip-once =
    { $value ->
        [on] Sem Bloqueios seguidos
       *[off] Vale Bloqueio seguido
    }
phase10-option-last-card = { $value ->
    [discard] Só bate descartando
   *[hit-or-discard] Pode bater encaixando
}
phase10-option-natural-in = { $value ->
    [phase] Um não Curinga por fase
   *[group] Um não Curinga por grupo
}

phase10-form-title = Suas próprias fases
phase10-form-label = Uma fase por linha
phase10-form-help = Conjuntos, sequências, mesma cor, pares ou ímpares. Até { $phases } fases de até { $cards } cartas.
phase10-form-example =
    trinca + sequência de 4
    sequência de 5 da mesma cor
    7 pares ou ímpares
phase10-typed-empty = Essa lista não tem fases. Tente `trinca + sequência de 4`.
phase10-typed-unreadable = Não entendi “{ $line }”. Escreva assim: `conjunto de 3 + sequência de 4` ou `7 da mesma cor`.
phase10-typed-unsupported = “{ $line }” tem uma condição que não é aceita. Um grupo pode ser conjunto, sequência, mesma cor, sequência de uma cor, ou pares ou ímpares (de uma cor).
phase10-typed-too-long = Uma lista tem até { $most } fases. Tire “{ $line }” e as seguintes.
phase10-typed-unmakeable = O baralho não forma “{ $line }”: um grupo assim vai até { $most } cartas.
phase10-typed-small-group = Um grupo em “{ $line }” é pequeno demais: o mínimo é { $least } cartas.
phase10-typed-many-groups = “{ $line }” tem { $count } grupos, e o máximo é { $most }.
phase10-typed-many-cards = “{ $line }” pede { $count } cartas, e o máximo é { $most }.

phase10-words-for-set = conjunto, grupo
phase10-words-for-run = sequência, seq, seguida, escada, em sequência, em ordem, cartas seguidas, cartas consecutivas, números seguidos, números consecutivos
phase10-words-for-unsupported = não, a, até, sem, só, somente, apenas, exceto, ou, diferente, diferentes, curinga, curingas, coringa, coringas, bloqueio, bloqueios, pular, ímpar, ímpares, cartas pares, números pares, vermelho, vermelha, vermelhos, vermelhas, azul, azuis, verde, verdes, amarelo, amarela, amarelos, amarelas, par de, pares de, dupla de, duplas de, trinca de, trincas de, trio de, trios de, quadra de, quadras de, quina de, quinas de, dupla trinca, trinca dupla, dupla quadra, quadra dupla, dupla sequência, sequência dupla
phase10-words-for-cards = carta, cartas, números
phase10-words-for-parity = pares ou ímpares, ímpares ou pares, par ou ímpar, ímpar ou par, pares/ímpares, ímpares/pares, par/ímpar, ímpar/par, cartas pares ou ímpares, números pares ou ímpares, cartas pares/ímpares, números pares/ímpares, pares ou todas ímpares, pares ou todos ímpares
phase10-words-for-kind = iguais, mesmo número, mesmo valor
phase10-words-for-kinds = {""}
phase10-words-for-pairs = pares, duplas
phase10-words-for-pair = par, dupla
phase10-words-for-runs = sequências, escadas
phase10-words-for-sets = conjuntos, grupos
phase10-words-for-set-or-run = série
phase10-words-for-sets-or-runs = séries
phase10-words-for-each = cada, cada um, cada uma
phase10-words-for-colour = cor, mesma cor, a mesma cor, uma cor, 1 cor, uma mesma cor, uma só cor, uma cor só, uma única cor, cor única, cores iguais
phase10-words-for-and = e, mais
phase10-words-for-phase = fase, rodada, nível
phase10-words-for-filler = de, da, do, em, na, com, o, todas, todos, qualquer cor, quaisquer cores
phase10-words-for-numbers = um/uma, dois/duas, três, quatro, cinco, seis, sete, oito, nove, dez
phase10-words-for-groups = trinca = S 3, trincas = S * 3, trinca de 3 = S 3, trincas de 3 = S * 3, trio = S 3, trios = S * 3, quadra = S 4, quadras = S * 4, quadra de 4 = S 4, quadras de 4 = S * 4, quarteto = S 4, quartetos = S * 4, quina = S 5, quinas = S * 5, quinteto = S 5, quintetos = S * 5

phase10-brag-lowest-total = 🎯 Menor total em partida completa: **{ $points }**
phase10-brag-slowest-phase =
    🐌 Fase mais demorada:
    {""}**{ $phase }**
    -# Baixada em { $laid } de { $hands } rodadas
