button-more-options = Mais opções
button-full-rules = Ler todas as regras
button-replace-rules = Substituir
lobby-rules-title = As regras desta mesa
mode-heading = Modo
mode-custom = Personalizado
mode-confirm = Substituir estas regras próprias por **{ $mode }**?
phase10-mode-name =
    { $mode ->
       *[full] As dez fases
        [quick] Três fases
        [official] Regras da Mattel
    }
phase10-mode-detail =
    { $mode ->
       *[full] A partida inteira
        [quick] Uma partida curta
        [official] Dez fases, e você pode encaixar a última carta
    }
uno-mode-name =
    { $mode ->
       *[full] Jogar até sobrar um
        [quick] Quem bater vence
        [official] Regras da Mattel
    }
uno-mode-detail =
    { $mode ->
       *[full] Os outros continuam depois que alguém bate
        [quick] Acaba quando alguém fica sem cartas
        [official] Inclui Roleta, Bloquear Todos e as trocas do 7 e do 0
    }
