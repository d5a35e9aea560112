button-review = Análise
review-matched = Você jogou como o expert em { $matched } de { $choices ->
    [1] 1 escolha
   *[other] { $choices } escolhas
}.
review-no-choices = Você não teve nenhuma escolha de verdade nesta partida.
review-when = Rodada { $hand }, sua { $turn }ª vez
review-turn = Sua { $turn }ª vez
review-yours = Você escolheu **{ $move }**.
refused-no-review = Essa partida é de uma versão antiga, que não guardava o bastante para uma análise justa.
refused-nothing-to-review = A análise é das suas jogadas, e você não jogou essa partida.
command-daily = Desafio do dia: uma rodada privada contra três experts
option-daily-game = Ir direto para um jogo
daily-title = 📅 Desafio do dia
daily-pitch = Uma rodada contra três experts, com as mesmas cartas para todo mundo. Uma tentativa, sem limite de tempo.
daily-yesterday = { $game } de ontem
daily-play = Jogar
daily-continue = Continuar
daily-result = Resultado
daily-beat = 🏆 Você superou a meta
daily-matched = 🎯 Você igualou a meta
daily-missed = Abaixo da meta
daily-yours = **Você:** { $result }
daily-par = **Meta**, o expert com suas cartas: { $result }
daily-place = { $place }º lugar
daily-streak =
    { $days ->
        [1] 🔥 Sequência diária: 1 dia
       *[other] 🔥 Sequência diária: { $days } dias
    }
daily-next = O próximo desafio sai { $when }.
daily-board = Placar
daily-share = Compartilhar
daily-of-game = { $game } do dia
daily-board-par = Meta: { $result }
daily-shared =
    📅 **{ $name }** { $result ->
        [beat] superou a meta
        [matched] igualou a meta
       *[missed] ficou abaixo da meta
    } { $date ->
        [today] no { $game } do dia. Tente também com `/daily`.
       *[other] no { $game } do dia { $date }. O de hoje está em `/daily`.
    }
refused-daily-gone = Esse desafio já fechou. O de hoje está em `/daily`.
refused-daily-record = O registro contém a semente, então só sai quando o dia acabar.
refused-daily-shared = Você já compartilhou esse resultado aqui.
