command-event = Uma noite de jogos, um mês ou uma temporada, com pontos próprios
command-event-start = Começar um evento, com o placar neste canal
command-event-show = Os pontos de um evento, atual ou passado
command-event-end = Encerrar um evento e publicar o pódio
option-event-name = O nome do evento
option-event-game = Contar só um jogo
option-event-ends = Por exemplo: 2h30m, 2 semanas, mês ou 2027-03-31 21:00 UTC. Sem isso, dura até ser encerrado
option-event-rounds = Fazer um torneio, com este número de etapas e depois uma final
option-event-to-show = Parte do nome do evento
event-rule = Um ponto por pessoa superada
event-ends = termina { $when }
event-ended = terminou { $when }
event-points =
    { $points ->
        [1] 1 ponto
       *[other] { $points } pontos
    }
event-empty = Partidas entre pessoas contam a partir de agora.
event-unplayed = Nenhuma partida foi concluída.
event-everyone = Pontos de todos
event-results = Resultados
event-struck =
    { $games ->
        [1] A moderação invalidou 1 partida, que não conta.
       *[other] A moderação invalidou { $games } partidas, que não contam.
    }
event-duration-words =
    YEARS: ano, anos
    MONTHS: mês, mes, meses
    WEEKS: semana, semanas, w
    DAYS: dia, dias, d
    HOURS: hora, horas, h
    MINUTES: minuto, minutos, min
    1: um, uma
    2: dois, duas
    3: três
    4: quatro
    5: cinco
    6: seis
    7: sete
    8: oito
    9: nove
    10: dez
    11: onze
    12: doze
    30 MINUTES: meia hora
    IGNORED: em, daqui a, por, durante, e
event-date-words =
    TODAY+0: hoje
    TODAY+1: amanhã, amanha
    TODAY+2: depois de amanhã
    WEEKDAY1: segunda-feira, seg, segunda
    WEEKDAY2: terça-feira, ter, terça
    WEEKDAY3: quarta-feira, qua, quarta
    WEEKDAY4: quinta-feira, qui, quinta
    WEEKDAY5: sexta-feira, sex, sexta
    WEEKDAY6: sábado, sáb, sabado
    WEEKDAY7: domingo, dom
    MONTH1: janeiro, jan
    MONTH2: fevereiro, fev
    MONTH3: março, mar
    MONTH4: abril, abr
    MONTH5: maio, mai
    MONTH6: junho, jun
    MONTH7: julho, jul
    MONTH8: agosto, ago
    MONTH9: setembro, set
    MONTH10: outubro, out
    MONTH11: novembro, nov
    MONTH12: dezembro, dez
    MONTH_END: mês, mes, este mês, este mes, esse mês, esse mes, fim do mês, fim do mes
    12:00: meio-dia
    MIDNIGHT: meia-noite
    h: horas
    PREFIX: até, ate, às, as, à, a, ao, o, no, na, dia, de
event-zone-words =
    Etc/GMT+3: brt
event-zone-question =
    Esse horário não tem fuso, então eu o li como UTC. No seu horário, o evento terminaria em { $when }.
    Se estiver errado, use `/event start` de novo com o seu fuso, como `21:00 BRT` ou `21:00 UTC-3`.
event-confirm-start = Começar o evento
event-column-place = Posição
event-column-name = Nome
event-column-points = Pontos
event-column-wins = Vitórias
event-column-games = Partidas
event-column-opponents = Pontos dos adversários
event-column-final = Posição na final
refused-event-name-taken = Já há um evento em andamento com esse nome.
refused-event-over = Esse evento já terminou.
refused-results-file = Preciso da permissão Anexar arquivos aqui para enviar o arquivo.
event-end = Encerrar { $name }
event-end-question = As partidas em andamento não vão contar. Não é possível reabrir o evento.
done-event-started = O evento começou.
done-event-ended = O evento terminou. O pódio está em { $channel }.
refused-not-organiser = Isso exige Criar eventos, Gerenciar eventos ou Gerenciar servidor.
refused-not-your-event = Conduzir ou encerrar o evento de outra pessoa exige Gerenciar eventos.
refused-too-many-events = Já há { $most } eventos em andamento, que é o máximo. `/event end` encerra um.
refused-event-name = Esse nome não tem nada visível.
refused-event-ends = Não entendi esse prazo, ou ele tem dois sentidos. Escreva `2h30m`, `2 semanas`, `mês` ou `2027-03-31 21:00`.
refused-event-answered = Essa pergunta já foi respondida.
refused-event-length = Um evento precisa terminar no futuro, em até um ano.
refused-no-events = Este servidor ainda não teve eventos. `/event start` começa um.
refused-no-such-event = Nenhum evento aqui tem esse nome. Use só `/event show` para ver a lista.
refused-no-event-running = Não há evento em andamento.
