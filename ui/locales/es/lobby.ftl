button-more-options = Más opciones
button-full-rules = Leer todas las reglas
button-replace-rules = Sustituirlas
lobby-rules-title = Las reglas de esta mesa
mode-heading = Modo
mode-custom = Personalizado
mode-confirm = ¿Sustituir estas reglas propias por **{ $mode }**?
phase10-mode-name =
    { $mode ->
       *[full] Las diez fases
        [quick] Tres fases
        [official] Reglas de Mattel
    }
phase10-mode-detail =
    { $mode ->
       *[full] La partida entera
        [quick] Una partida corta
        [official] Diez fases, y puedes añadir tu última carta
    }
uno-mode-name =
    { $mode ->
       *[full] Jugar todos los puestos
        [quick] Gana quien acabe antes
        [official] Reglas de Mattel
    }
uno-mode-detail =
    { $mode ->
       *[full] Los demás siguen cuando alguien gana
        [quick] Acaba cuando alguien se queda sin cartas
        [official] Añade Ruleta, Salto a todos y los cambios del 7 y el 0
    }
