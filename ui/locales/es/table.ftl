button-join = Unirme
button-leave = Salir
button-start = Empezar
button-add-computer = Añadir CPU
button-remove-computer = Quitar CPU
button-options = Opciones
button-hint = Pista
button-more = Más
button-details = Detalles
button-rules = Reglas
button-page = Sig. ({ $page }/{ $pages })
button-my-hand = Mi mano
button-rematch = Revancha
button-resume = Reanudar
button-continue-without = Seguir sin ellos
button-refresh = Actualizar
button-deal-in = Quiero entrar
button-play-again = Jugar otra
button-take-over = Relevar a { $name }
button-back-again = Ya volví
button-finish = Terminar ya
button-after-hand = Terminar tras esta mano
button-score = Puntuar ya
button-abandon = Cancelar la partida
button-yes-leave = Sí, salir
button-cancel = Mejor no
button-agree = A favor
button-object = En contra

level-easy = fácil
level-expert = experto
level-normal = normal
name-forgotten = Alguien que jugó
seat-computer = { $name } 🤖 { $level }
seat-away = { $name } 💤 ausente
seat-host = { $name } · organiza
seat-none = No tienes asiento en esta mesa.
seat-kicked = Un moderador te sacó de esta partida. Puedes seguir mirando.
seat-kicked-from-lobby = Quien organiza o un moderador te sacó de esta sala.
seat-waiting = {""}**Tienes asiento en { $game }.** Tus cartas aparecerán aquí al empezar.
seat-hosting = {""}**Organizas una mesa de { $game }.** Pulsa **{ PUBLIC("button-start") }** en la sala cuando estén todos, y tus cartas aparecerán aquí.
seat-rules = ¿Primera vez? Pulsa **{ PUBLIC("button-how-to-play") }** en la sala.

lobby-seats = **Asientos: { $taken } de { $seats }**
lobby-length = Unos { $minutes } min
lobby-locked = 🔒 Bloqueada
lobby-level = 🤖 { $name }: { $level }
options-hints-off = Pistas solo contra la CPU
options-hints-on = Pistas para todos
options-moments-on = Anunciar momentos clave
options-moments-off = No anunciar momentos clave
options-locked-off = Cualquiera puede unirse
options-locked-on = Bloqueada: no entra nadie
options-rated-on = Cuenta en la clasificación
options-rated-off = Amistosa, sin rating
options-heading = **Opciones de { $game }**
clock-none = Turnos sin límite
clock-seconds = { $count } segundos por turno
clock-minutes = { $count } minutos por turno
clock-hours =
    { $count ->
        [one] 1 hora por turno
       *[other] { $count } horas por turno
    }

title-with-hand = { $game } · mano { $hand }
picture-player = Asiento { $number }
turn-yours = **▶ Tu turno**
turn-theirs = Turno de **{ $name }**
turn-ends = acaba { $when }
turn-dealing = La próxima mano se reparte en unos segundos.
hand-away = 💤 Un suplente juega por ti.
table-away = 💤 Ausentes: { $names }
winner-so-far = 🏆 Ganó { $names }. Quedan los demás puestos.
winner-stand-in = El suplente de { $names } terminó primero. Quedan los demás puestos.
hand-welcome-back = Un suplente jugó en tu ausencia, así que ese toque no cambió nada. El asiento vuelve a ser tuyo.
watch = Estás mirando. Pulsa Actualizar para ver lo último.
watch-or-join = Estás mirando. Puedes pedir entrar una vez, sin rating. Todos deben aceptar.
seat-next-deal = Entras en la próxima mano.

note-away = { $name } agotó su tiempo, así que juega un suplente.
note-back = { $name } volvió.
note-left = { $name } dejó su asiento.
note-kicked = Se expulsó a { $name }.
note-handed-back = { $name } recuperó sus cartas.
note-took-over = { $name } relevó a una CPU.
note-dealt-in = { $name } entró en la partida.
note-resumed = Se reanudó la partida.
note-last-hand = Esta es la última mano.
note-vote-failed = La propuesta no se aprobó.
note-fault = ⚠️ Una jugada no se hizo por un error del bot. No se perdió nada.

ping-turn = { $mention }, es tu turno en { $game }.
ping-seconds-left = Tienes { $count } segundos.
ping-minutes-left = Tienes { $count } minutos.
ping-hours-left = Tienes { $count } horas.
ping-away = { $mention }, estás ausente, así que un suplente ocupa tu asiento en { $game }.
ping-resume = { $mentions }, ¿seguimos con { $game }? Lo pide: **{ $names }**.
ping-resume-until = Después del { $when } tendrán que volver a pulsar.
ping-resume-elsewhere = Para llevarla a { $channel }, todos deben usar `/table resume` allí.

vote-pause = **{ $name }** quiere pausar la partida.
vote-after-hand = **{ $name }** quiere terminar tras esta mano.
vote-score = **{ $name }** quiere parar y puntuar ya la partida.
vote-abandon = **{ $name }** quiere cancelar la partida, sin resultado.
vote-finish = **{ $name }** quiere terminar ya, con los puestos como van.
vote-take-over = **{ $name }** pide relevar a **{ $target }**, y así verá sus cartas.
vote-deal-in = **{ $name }** pide entrar en la partida. No contará para su rating.
vote-lapses = A favor: { $ayes } de { $needed } necesarios. Vence { $when }.
vote-opened = Ya se lo pregunté a los jugadores.
done-pause = ⏸️ En pausa. Pulsa **{ PUBLIC("button-resume") }** en la mesa.
done-kick = Ya no está en la partida.
done-after-hand = La partida terminará con esta mano.
done-score = La partida se puntuó tal como iba.
done-finish = La partida terminó.
done-left = Dejaste la mesa.
done-cancelled = No cambió nada.
done-shown = La mesa pasa al final del canal.

end-question =
    ### ¿Cómo termina la partida?
    -# Cuenta si ya se jugó una mano entera. Si se cancela, no se registra nada.
leave-question =
    ### ¿Dejar la partida del todo?
    No podrás volver, y quedarás en último lugar salvo que ya tengas un puesto ganado.
leave-withdraws = Esto también te retira del torneo.

paused-title = ⏸️ { $game } · en pausa
paused-voted = Los jugadores pausaron la partida.
paused-moderator = Un moderador pausó la partida.
paused-away = Todos los jugadores están ausentes.
paused-quiet = Esperando a quien juega. Sigue en cuanto pulse algo en su mano.
paused-fault = ⚠️ El bot tuvo un error, y la partida se detuvo en la última jugada válida. Al reanudar se intenta de nuevo.
paused-permissions = El bot no pudo escribir en el canal. Necesita Ver canal y Enviar mensajes, y un hilo no debe estar bloqueado.
paused-help = Mientras, el canal queda libre, y `/table resume` sirve en cualquier canal. A los 30 días, la partida se puntúa tal como va.
resume-question = **Tus partidas en pausa.** Una se traslada aquí cuando todos sus jugadores la reanudan aquí.
resume-waiting = ⏸️ Ya avisé a los demás. Tu aviso vale hasta el { $when }.
resume-waiting-here = La partida vendrá aquí cuando los demás también usen aquí `/table resume`.
resume-rule = Se sigue cuando más de la mitad esté lista a la vez.
resume-missing = Falta: { $names }
resume-unanswered = Sin respuesta de { $names } en 48 horas. Un suplente puede jugar en su lugar.
resume-continue-later = Si alguien no responde, vuelve a pulsar { button-resume } { $when } para seguir sin esa persona.
resume-busy = ⏸️ Otra mesa ocupa el canal. Pulsa **{ PUBLIC("button-resume") }** cuando termine.

moved = Esta partida de { $game } se trasladó a { $channel }.
closed-idle = La sala se cerró por falta de actividad.
closed-empty = Todos se fueron, así que la sala se cerró.
closed-cancelled = Se cerró la sala.
closed-cleared = Un moderador cerró la sala.
closed-abandoned = La partida se canceló. No se registró nada.
closed-gone = El canal ya no existe, así que la mesa se cerró.
closed-permissions = El bot no pudo escribir en el canal, así que la sala se cerró.
closed-fault = El bot tuvo un error al puntuar esta partida, así que no se registró nada.
closed-again = Abre otra mesa con `/{ $command } start`.

ended-scored = Puntuada como iba.
ended-others-left = Los demás se fueron.
ended-by = Terminada por { $names }.
ended-by-moderator = La paró un moderador.
ended-expired = Puntuada tal como iba, tras 30 días en pausa.
standings-winner =
    { $count ->
        [one] ¡Gana { $names }!
       *[other] ¡Ganan { $names }!
    }
standings-shared-win = ¡Victoria compartida!
standings-no-winner = Sin ganador
standings-kicked = expulsión
standings-away = casi siempre ausente
standings-absent = Un suplente jugó casi todos los turnos de { $names }: no suma rating, victoria ni puntos, ni resta rating a nadie.
standings-own = Fin de la partida: puesto { $place } de { $seats }
standings-won = 🏆 ¡Ganaste!
standings-where = En la mesa tienes las posiciones y el botón **{ PUBLIC("button-rematch") }**.
paused-displaced = Otra mesa ocupó el canal.
closed-displaced = Otra mesa ocupó el canal, así que la sala se cerró.
