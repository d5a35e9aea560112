command-start = Abrir uma mesa neste canal
command-rules = Ler as regras que valem na mesa deste canal
command-hand = Abrir sua mão no fim do canal
command-help = Como jogar cartas por aqui
command-about = A versão do bot, o que ele guarda e onde pedir ajuda
command-leaderboard = Os resultados das partidas jogadas aqui
command-settings = Escolher seus avisos e idioma, ou os padrões do servidor
command-table = Gerenciar a mesa deste canal
command-table-show = Trazer a mesa para o fim do canal
command-table-leave = Deixar seu lugar na mesa
command-table-kick = Remover alguém da sua sala ou, se você modera, de uma partida
command-table-pause = Parar o tempo e liberar o canal
command-table-resume = Retomar aqui uma das suas partidas pausadas
command-table-end = Terminar, pontuar ou anular a partida

option-rules-to-read = Ler as regras da casa ou as oficiais, em vez das desta mesa
option-computers = Quantos robôs vão jogar
option-level = O nível dos robôs
option-clock = Quanto tempo cada um tem para jogar
option-clock-none = Sem limite
option-clock-86400 = 24 horas
option-clock-28800 = 8 horas
option-clock-3600 = 1 hora
option-clock-900 = 15 minutos
option-clock-300 = 5 minutos
option-clock-120 = 2 minutos
option-clock-60 = 60 segundos
option-clock-30 = 30 segundos
option-game = Mostrar só um jogo
option-kick-player = Quem você quer remover

help =
    ## Cardtable
    1. **Abra uma mesa** com { $starts }.
    2. Seus amigos tocam em **{ PUBLIC("button-join") }**, ou você adiciona robôs. Depois, toque em **{ PUBLIC("button-start") }**.
    3. **Jogue** com os botões da sua mão. Só você a vê, e ela só oferece jogadas válidas.
    -# Sua mão sumiu? Toque em **{ PUBLIC("button-my-hand") }** ou use `/hand`. Se seu tempo acabar, um substituto joga até você tocar de novo.
    ### A mesa
    - `/table show` traz a mesa para cá
    - `/table pause` e `/table resume` deixam a partida para depois
    - `/table leave` para sair, `/table kick` para remover alguém, `/table end` para encerrar
    ### Mais
    - { $rules }
    - `/daily`: o desafio do dia, solo
    - `/games`: suas partidas em aberto
    - `/event show`: os pontos de uma noite ou temporada
    - `/leaderboard`: quem vence aqui
    - `/stats`, `/history`: seus números e partidas passadas
    - `/settings`: avisos e idioma
    - `/forget-me`: apaga seus dados
help-here = **Neste canal:** { $game }. { $rules }
rules-title = Regras de { $game }
rules-of-this-table = Estas são as regras da mesa deste canal.
list-or = { $others } ou { $last }
about-privacy =
    Guardo seu ID do Discord, seu nome exibido, suas configurações e as jogadas e resultados das suas partidas, na máquina de quem me hospeda. Nunca leio o chat.
    `/forget-me` apaga seu ID, nome e configurações.
about-support = **Ajuda:** { $link }
