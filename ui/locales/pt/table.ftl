button-join = Entrar
button-leave = Sair
button-start = Começar
button-add-computer = Adicionar robô
button-remove-computer = Remover robô
button-options = Opções
button-hint = Dica
button-more = Mais
button-details = Detalhes
button-rules = Regras
button-page = Próxima ({ $page }/{ $pages })
button-my-hand = Minha mão
button-rematch = Revanche
button-resume = Retomar
button-continue-without = Seguir sem eles
button-refresh = Atualizar
button-deal-in = Quero jogar
button-play-again = Jogar de novo
button-take-over = Assumir o lugar de { $name }
button-back-again = Voltei
button-finish = Terminar agora
button-after-hand = Terminar após esta rodada
button-score = Pontuar agora
button-abandon = Anular
button-yes-leave = Sim, sair
button-cancel = Cancelar
button-agree = Concordo
button-object = Discordo

level-easy = fácil
level-expert = expert
level-normal = normal
name-forgotten = Ex-participante
seat-computer = { $name } 🤖 { $level }
seat-away = { $name } 💤 ausente
seat-host = { $name } · host
seat-none = Você não está nesta mesa.
seat-kicked = A moderação tirou você desta partida. Você ainda pode assistir.
seat-kicked-from-lobby = Quem é host ou a moderação tirou você desta sala.
seat-waiting = {""}**Você está na mesa de { $game }.** Suas cartas aparecem aqui quando a partida começar.
seat-hosting = {""}**Você é host de { $game }.** Toque em **{ PUBLIC("button-start") }** na sala quando todos entrarem, e suas cartas aparecem aqui.
seat-rules = Nunca jogou? Toque em **{ PUBLIC("button-how-to-play") }** na sala.

lobby-seats = **Lugares: { $taken } de { $seats }**
lobby-length = Uns { $minutes } min
lobby-locked = 🔒 Trancada
lobby-level = 🤖 { $name }: { $level }
options-hints-off = Dicas só contra robôs
options-hints-on = Dicas para todos
options-moments-on = Anunciar grandes lances
options-moments-off = Não anunciar lances
options-locked-off = Qualquer um pode entrar
options-locked-on = Trancada: ninguém entra
options-rated-on = Conta para o ranking
options-rated-off = Não ranqueada
options-heading = **Opções de { $game }**
clock-none = Sem limite de tempo
clock-seconds = { $count } segundos por jogada
clock-minutes = { $count } minutos por jogada
clock-hours =
    { $count ->
        [1] 1 hora por jogada
       *[other] { $count } horas por jogada
    }

title-with-hand = { $game } · rodada { $hand }
picture-player = Jogador { $number }
turn-yours = **▶ Sua vez**
turn-theirs = Vez de **{ $name }**
turn-ends = acaba { $when }
turn-dealing = A próxima rodada começa em alguns segundos.
hand-away = 💤 Um substituto está jogando por você.
table-away = 💤 Ausentes: { $names }
winner-so-far = 🏆 { $names } venceu. Agora valem as outras posições.
winner-stand-in = O substituto de { $names } bateu primeiro. Agora valem as outras posições.
hand-welcome-back = Um substituto jogou na sua ausência, então esse toque não mudou nada. O lugar é seu de novo.
watch = Você está assistindo. Toque em Atualizar para ver o mais recente.
watch-or-join = Você está assistindo. Pode pedir uma vez para entrar, sem valer rating. Todos precisam concordar.
seat-next-deal = Você entra na próxima rodada.

note-away = O tempo de { $name } acabou, e um substituto joga.
note-back = { $name } voltou.
note-left = { $name } saiu da mesa.
note-kicked = Removeram { $name } da mesa.
note-handed-back = { $name } recebeu as cartas de volta.
note-took-over = { $name } assumiu o lugar de um robô.
note-dealt-in = { $name } entrou na partida.
note-resumed = A partida foi retomada.
note-last-hand = Esta é a última rodada.
note-vote-failed = A proposta não foi aprovada.
note-fault = ⚠️ O bot teve um erro, e uma jogada não foi feita. Nada se perdeu.

ping-turn = { $mention }, é sua vez no { $game }.
ping-seconds-left = Você tem { $count } segundos.
ping-minutes-left = Você tem { $count } minutos.
ping-hours-left = Você tem { $count } horas.
ping-away = { $mention }, você está ausente, então um substituto ocupa seu lugar em { $game }.
ping-resume = { $mentions }, vamos retomar { $game }? Pedido de **{ $names }**.
ping-resume-until = Depois de { $when }, será preciso tocar de novo.
ping-resume-elsewhere = Para levar a partida para { $channel }, todos usam `/table resume` lá.

vote-pause = **{ $name }** quer pausar a partida.
vote-after-hand = **{ $name }** quer terminar após esta rodada.
vote-score = **{ $name }** quer parar e pontuar a partida agora.
vote-abandon = **{ $name }** quer anular a partida, sem resultado.
vote-finish = **{ $name }** quer terminar agora, com as posições atuais.
vote-take-over = **{ $name }** pede para assumir o lugar de **{ $target }**, e assim ver as cartas do robô.
vote-deal-in = **{ $name }** pede para entrar na partida, sem valer para o próprio rating.
vote-lapses = Votos a favor: { $ayes } (precisa de { $needed }). Expira { $when }.
vote-opened = Perguntei aos jogadores.
done-pause = ⏸️ Partida pausada. Toque em **{ PUBLIC("button-resume") }** na mesa.
done-kick = Essa pessoa está fora da partida.
done-after-hand = A partida termina com esta rodada.
done-score = A partida terminou com o placar como estava.
done-finish = A partida terminou.
done-left = Você saiu da mesa.
done-cancelled = Nada mudou.
done-shown = A mesa está indo para o fim do canal.

end-question =
    ### Como encerrar a partida?
    -# Ela conta se uma rodada inteira já foi jogada. Anular não registra nada.
leave-question =
    ### Sair da partida de vez?
    Você não poderá voltar e fica em último, a menos que já tenha garantido uma posição.
leave-withdraws = Isso também tira você do torneio.

paused-title = ⏸️ { $game } · em pausa
paused-voted = Os jogadores pausaram a partida.
paused-moderator = A moderação pausou a partida.
paused-away = Todos os jogadores estão ausentes.
paused-quiet = Esperando quem joga aqui. Basta um toque na mão para continuar.
paused-fault = ⚠️ O bot teve um erro, e a partida parou na última jogada válida. Retome para tentar de novo.
paused-permissions = O bot não conseguiu escrever no canal. Ele precisa de Ver canal e Enviar mensagens, e um tópico não pode estar trancado.
paused-help = O canal fica livre enquanto isso, e `/table resume` funciona em qualquer canal. Após 30 dias, vale o placar como estiver.
resume-question = **Suas partidas pausadas.** Uma partida vem para cá quando todos os jogadores a retomam aqui.
resume-waiting = ⏸️ Já avisei os outros. Seu aviso vale até { $when }.
resume-waiting-here = A partida vem para cá quando os outros também usarem `/table resume` aqui.
resume-rule = O jogo recomeça quando mais da metade estiver pronta ao mesmo tempo.
resume-missing = Falta: { $names }
resume-unanswered = Sem resposta de { $names } há 48 horas. Um substituto pode assumir.
resume-continue-later = Se alguém não responder, toque em { button-resume } de novo { $when } para seguir sem essa pessoa.
resume-busy = ⏸️ Há outra mesa aqui. Toque em **{ PUBLIC("button-resume") }** quando ela terminar.

moved = Esta partida de { $game } foi para { $channel }.
closed-idle = A sala fechou por inatividade.
closed-empty = Todos saíram, então a sala fechou.
closed-cancelled = A sala foi fechada.
closed-cleared = A moderação fechou a sala.
closed-abandoned = A partida foi anulada. Nada foi registrado.
closed-gone = O canal não existe mais, então a mesa fechou.
closed-permissions = O bot não conseguiu escrever no canal, então a sala fechou.
closed-fault = O bot teve um erro ao pontuar esta partida, então nada foi registrado.
closed-again = `/{ $command } start` abre uma nova mesa.

ended-scored = Placar parcial.
ended-others-left = Todos os outros saíram.
ended-by = Encerrada por { $names }.
ended-by-moderator = A moderação encerrou.
ended-expired = Valeu o placar como estava, após 30 dias de pausa.
standings-winner =
    { $count ->
        [1] { $names } venceu!
       *[other] { $names } venceram!
    }
standings-shared-win = Vitória dividida!
standings-no-winner = Sem vencedor
standings-kicked = expulsão
standings-away = muito ausente
standings-absent = Um substituto jogou a maioria das vezes de { $names }: sem rating, vitória nem pontos, e ninguém perde rating por isso.
standings-own = Fim de jogo: { $place }º lugar de { $seats }
standings-won = 🏆 Você venceu!
standings-where = A mesa tem a classificação e o botão **{ PUBLIC("button-rematch") }**.
paused-displaced = Outra mesa ocupou o canal.
closed-displaced = Outra mesa ocupou o canal, então a sala fechou.
