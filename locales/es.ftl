# Spanish, model-translated. docs/dev/languages.md tells how to correct it.

## Shared words

list-or = { $others } o { $last }
list-and = { $others } y { $last }
error-sentence = { $error }.
side-label = { $choice ->
   *[black] Negras
    [white] Blancas
}
side-name = { $side ->
   *[black] negras
    [white] blancas
}
    .man = { $side ->
       *[black] Peón negro
        [white] Peón blanco
    }
    .king = { $side ->
       *[black] Dama negra
        [white] Dama blanca
    }
side-other = { $side ->
   *[black] blancas
    [white] negras
}
value-out-of-range = se esperaba un número de { $least } a { $most }
value-not-among = se esperaba { $words }

## Warnings and refusals

warning-set-aside = No se pudieron usar algunos ajustes. Su archivo se ha apartado.
warning-not-saved = No se pudieron guardar los ajustes. Se volverá a intentar.
warning-waiting = Tu última partida espera a que vuelvan sus imágenes.
warning-not-resumed = Ahora no se puede reanudar la partida. Queda guardada.
warning-not-opened = No se puede abrir esa partida.
refusal-computers-move = Le toca a la máquina.
refusal-others-move = Le toca a otro jugador.
refusal-game-over = La partida terminó. Deshaz o empieza otra.
refusal-illegal = Las reglas no lo permiten.

## Fields

field-number = { $name }: escribe un número de { $least } a { $most }
field-empty = {""}
field-no-match = ninguna partida tiene esas palabras
field-time = tiempo
field-increment = incremento
field-rows = filas
field-columns = columnas

## Commands, menus and keys

command-back-to-game = Volver a la partida
command-new-game = Nueva
command-settings = Ajustes
command-engine = Motor
engine-choice = { $choice ->
   *[built-in] Integrado
    [outside] Otro programa
}
engine-program = Programa
engine-arguments = Argumentos
engine-open-quote = hay unas comillas sin cerrar en los argumentos
engine-chosen = Ahora juega y analiza { $name }.
engine-no-answer = el motor no respondió a tiempo a «{ $command }»
engine-would-resign = el motor abandonaría aquí
command-open = Abrir
command-save = Guardar
command-mute = Activar o quitar el sonido
command-games = Juegos
command-help = Ayuda
command-quit = Salir
command-full-screen = Pantalla completa
command-undo = Deshacer
command-redo = Rehacer
command-hint = Pista
command-first = Primera posición
command-last = Última posición
command-resign = Rendirse
command-draw = Ofrecer tablas
command-zoom-in = Acercar
command-zoom-out = Alejar
command-reset-view = Vista inicial
menu-file = Archivo
menu-play = Jugar
menu-view = Ver
menu-more = Más
key-control = Ctrl+{ $letter }
key-control-comma = Ctrl+coma
key-named = { $name ->
    [PageUp] Re Pág
    [PageDown] Av Pág
    [Home] Inicio
    [End] Fin
    [Delete] Supr
   *[other] { $name }
}

## Checkers and Go

match-to-move = Juegan { side-name }.
match-looking-back = Juegan { side-name }. Rehacer avanza; otra jugada abre una variante.
match-studying = Juegan { side-name }. Llevas ambos bandos.
match-ended-here = La partida acabó aquí, { $result }. Jugarían { side-name }.
match-draw = Tablas
match-resign = ¿Se rinden las { side-name }?
match-will-win = Entonces ganan las { side-other }.
match-offers-draw = Las { side-name } ofrecen tablas
match-takes-draw = ¿Aceptan las { side-other }?
match-agree = Acepto
match-thinking = Las { side-name } piensan…
match-finding-hint = Buscando una buena jugada…
match-no-move = Sin jugada: { $cause }. La partida se guarda; «Jugar ya» prueba otra vez.
# Go drops a final ! from this, which would leave a lone ¡.
match-you-win = ¡Ganaste!
match-wins = Ganan { side-name }

help-ending =
    F10 abre los menús, y en ellos se elige con las flechas y Enter. Tab pasa de un botón a otro, y Esc cierra un diálogo o un menú.

    # Otras pantallas
    «Invitar a otros», en un menú, deja que más personas jueguen o miren desde sus propias pantallas.

    # Dejar de jugar
    Puedes salir cuando quieras. La partida se guarda tras cada jugada, y la próxima vez podrás seguirla. En «Mis partidas» están todas, terminadas o no, y en «Personas», quienes han jugado con nombre.

    # Créditos
    Las letras son de las fuentes DejaVu.

## Dialogs

failure-heading = No se puede iniciar { $game }
list-holds = El archivo tiene { $games ->
    [one] 1 partida
   *[other] { $games } partidas
}
list-found = { $games ->
    [one] 1 partida
   *[other] { $games } partidas
} con { $search }_
saved-over = Guardada como partida { $number } de { $path }
saved-added = Añadida como partida { $number } a { $path }
saved-new = Se guardó como { $path }
save-exists = { $name } ya existe
chooser-recent = Recientes
chooser-home = Mi carpeta
chooser-new-folder = Nueva carpeta
chooser-all-files = Mostrar todos los archivos
chooser-no-recent = Aquí aparecerán los archivos que abras o guardes.
chooser-no-files = Aquí no hay ningún archivo adecuado.
chooser-unreadable = No se puede leer esta carpeta.
chooser-listing = Leyendo la carpeta…
chooser-several = Elegir imágenes
chooser-slash = un nombre no puede llevar una barra
chooser-dot = un punto al principio ocultaría la carpeta
chooser-ticked = { $count ->
    [0] Haz clic en las imágenes que quieras o elige la carpeta entera.
   *[other] Imágenes elegidas: { $count }
}
dialog-choose-folder = Elige una carpeta
dialog-sure = ¿Seguro?
clock-label = Reloj
clock-minutes = minutos, 0 sin reloj
clock-increment = segundos por jugada
dialog-ok = Aceptar
dialog-start = Jugar
dialog-play-again = Otra vez
dialog-level = Nivel
dialog-cancel = Cancelar
dialog-close = Cerrar
dialog-name = Nombre
dialog-choose = Elegir
list-number = N.º
list-rules = Reglas de las partidas que no las indican
list-search = Buscar
list-title = Elige una partida
games-waiting = Cada juego te espera como lo dejaste.
resume-resume = Continuar
resume-question = ¿Quieres continuar tu última partida?
save-cannot-add = Si lo reemplazas, se pierde su contenido. Puedes volver y elegir otro nombre.
save-replace = Reemplazar

## Clocks and endings

clock-unreadable = se esperaban los minutos y los segundos que suma cada jugada, como 5+3, cada uno hasta { $most }; u off
refusal-in-study = Ahora no juega nadie. Desmarca Estudio para jugar.
refusal-counting = Se está contando. Acepta el recuento, o elige Seguir jugando.
refusal-not-counting = Ahora no se está contando nada.
refusal-draw = La máquina prefiere seguir jugando.
refusal-cannot-show = La partida sigue, pero no se puede mostrar: { $cause }.
refusal-bad-set-up = No se puede colocar así: { $cause }.
match-reason = { $choice ->
   *[rules] La partida terminó.
    [resignation] Las { side-other } se rindieron.
    [time] Las { side-other } agotaron su tiempo.
    [agreement] De común acuerdo.
    [count] Se ha contado el tablero.
}
detail = { $choice ->
   *[black] Negras
    [white] Blancas
    [result] Resultado
    [event] Torneo
    [date] Fecha
}

## Languages

language-name = Español
decimal-mark = ,
command-wood = Aspecto de madera
command-language = Idioma
language-of-system = El del sistema

## Guests

command-guests = Invitar a otros
guests-title = Invitados
guests-join-advice = Cualquiera en este equipo puede ejecutar «{ $program } -join» y escribir el código. Luego le dejas entrar.
guests-invite = Invitar
guests-stop = Dejar de invitar
guests-copy = Copiar
guests-display-advice = O abre el juego en una pantalla que puedas usar, como :1.
guests-open = Abrir allí
guests-here = en esta pantalla
guests-computer = la máquina
guests-waiting = esperando a { $name }
guests-watching = Espectadores
guests-to-guest = A un invitado
guests-to-host = Jugar aquí
guests-to-computer = A la máquina
guests-send-away = Expulsar
guests-unnamed = Invitado { $display }
guests-left = { $name } se fue y su puesto está libre. Ctrl+D se lo da a otra persona.
warning-guest-display = Falla la pantalla de un invitado. Ctrl+D dice por qué.
refusal-host-only = Solo el anfitrión puede hacerlo.
refusal-watching = Estás mirando.
consent-title = Petición
consent-question = ¿Aceptas?
consent-topic = { $choice ->
   *[new-game] Otro jugador quiere empezar una partida nueva.
    [undo] Otro jugador quiere deshacer la última jugada.
    [change] Otro jugador quiere ir a otra posición.
    [draw] El otro jugador ofrece tablas.
    [study] El anfitrión quiere dejar de jugar y estudiar la partida.
    [count] El otro jugador acepta el recuento que hay en el tablero.
}
consent-yes = Sí
consent-no = No
consent-waiting = Esperando respuesta…
consent-declined = Petición rechazada.
match-your-move = Te toca, con { $side ->
   *[black] negras
    [white] blancas
}.
join-bad-code = un código tiene doce letras y cifras, como 7KQM-3XPA-9TRW
join-no-game = ninguna partida de este equipo tiene ese código
join-other-version = el anfitrión usa otra versión de este programa
join-full = en la partida no caben más invitados
join-broken = el anfitrión no responde: { $cause }
join-ended = el anfitrión terminó la partida

## Checkers: positions, moves and files

position-shape = se esperaba una posición como { $example }
squares-numbered = 1 a { $last }
squares-algebraic = a1 a h8
position-no-square = { $item } no es una casilla de { $range }, ni un intervalo de ellas
position-repeated = la casilla { $square } está repetida
move-unreadable = { $text } no es una jugada como { $example }, en las casillas { $range }
move-blocked = { $text } es ilegal: las { side-name } no pueden mover
move-must-capture = { $text } es ilegal: las { side-name } deben capturar, con { $captures }
move-refused = { $text } es ilegal: { $why }
move-illegal = { $text } es ilegal para las { side-name }
move-ambiguous = { $text } es ambigua: puede ser { $meanings }
move-undecided = { $text } es ambigua: puede ser { $meanings }, y las jugadas siguientes no lo aclaran
pdn-no-game = no tiene ninguna partida en PDN
pdn-too-many-games = se supera el límite de { $limit } partidas
pdn-too-many-tags = se supera el límite de { $limit } etiquetas
pdn-too-many-moves = se supera el límite de { $limit } jugadas
pdn-too-many-notes = se supera el límite de { $limit } notas y jugadas en variantes
pdn-too-deep = las variantes superan el límite de { $limit } niveles
pdn-long-tag = una etiqueta supera el límite de { $limit } bytes
pdn-open-comment = falta la llave {"}"} de un comentario
pdn-open-variation = falta el ) de una variante
pdn-bad-tag = se esperaba una etiqueta como [{ $name } "texto"]
pdn-not-a-move = { $word } no es una jugada como 11-15
pdn-other-game-type = GameType { $kind } no es una modalidad de damas conocida aquí: 20 a 26, 28 o 29, en su tablero habitual
pdn-other-variant = la variante { $kind } no es un tipo de damas conocido aquí
pdn-several-rules = no se indican las reglas, así que se tomaron «{ checkers-rules }»; también valdrían: { $others }
pdn-without-game-type = { $cause }; la partida no indica sus reglas y se leyó con «{ checkers-rules }»
pdn-in-fen = FEN: { $cause }
pdn-in-move = jugada { $number } { $cause }
pdn-in-game = partida { $number }: { $cause }
model-no-group = no tiene caras en ninguno de los grupos { $groups }
model-unknown-group = se omite el grupo «{ $name }»; los grupos son { $groups }

## Checkers: the window

checkers-title = Damas
checkers-motto = Salta y corona, en 3D
checkers-lesson-win = Juegan { side-name } y ganan.
checkers-lesson-hold = Juegan { side-name }. Encuentra la jugada que sostiene la posición.
checkers-lesson-go-on = ¡Bien! Encuentra la siguiente jugada.
checkers-lesson-misses = Esa jugada deja pasar la ocasión.
checkers-lesson-loses = Esa jugada pierde, como muestra el tablero.
checkers-lesson-exercises = Gana una ficha o la partida. Vale cualquier jugada que también gane.
choose-several-ways = Hay más de un camino. Elige los saltos uno por uno.
choose-finish = Termina el salto, o anúlalo con Esc.
choose-capture = Debes capturar, con una ficha que esté sobre una estrella.
choose-own-piece = Esa ficha es del otro bando.
choose-blocked = Esa ficha no puede moverse: tiene el paso cerrado.
checkers-search = Cálculo
checkers-time = Tiempo del maestro
checkers-position = Posición
checkers-position-hint = Vacío para la posición inicial, o un FEN como { $example }
checkers-ballot = Sortear las tres primeras jugadas (solo damas inglesas)
checkers-time-unit = milisegundos por jugada
analysis-wins = Ganan { side-name } en { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
}
analysis-wins-by-tables = Ganan { side-name }, según la base
analysis-draw-by-tables = Tablas, según la base
analysis-winning-moves = Ganan: { $moves }
analysis-drawing-moves = Hacen tablas: { $moves }
analysis-losing-moves = Pierden: { $moves }
analysis-leads = Ventaja de { side-name }: { $men }
choose-target = Elige una casilla con punto.
choose-next-jump = Sigue saltando.
checkers-depth = Prof. { $depth }
checkers-last-move = Última jugada: { $route }
checkers-typing = Tu jugada: { $typed }_   Enter la juega.
checkers-try = Prueba { $hint }.
checkers-must-capture = Juegan { side-name } y deben capturar.
checkers-over = Fin. { $reason } «Revisar», en el menú Estudio, busca la jugada decisiva.
checkers-no-pieces = Las { side-other } no tienen fichas.
checkers-no-move = Las { side-other } no pueden mover.
checkers-repetition = La misma posición se dio { $times ->
    [4] cuatro
   *[3] tres
} veces.
checkers-quiet-moves = { $moves } jugadas por bando solo con damas.
checkers-countdown = Este final debe ganarse en { $moves } jugadas.
checkers-player = { $choice ->
   *[human] Persona
    [computer] Máquina
}
checkers-level = { $choice ->
    [beginner] Principiante
    [novice] Novato
    [very-easy] Muy fácil
    [light] Suave
    [easy] Fácil
    [medium] Medio
    [hard] Difícil
    [harder] Muy difícil
    [club] Club
    [strong] Fuerte
    [county] Regional
    [expert] Experto
    [champion] Campeón
   *[master] Maestro
}
checkers-level-in-text = { $level ->
    [beginner] principiante
    [novice] novato
    [very-easy] muy fácil
    [light] suave
    [easy] fácil
    [medium] medio
    [hard] difícil
    [harder] muy difícil
    [club] club
    [strong] fuerte
    [county] regional
    [expert] experto
    [champion] campeón
   *[master] maestro
}
checkers-seat = { $player ->
   *[human] Persona
    [computer] Máquina: { checkers-level-in-text }
}
checkers-kept-player = { $player ->
   *[human] persona
    [computer] máquina, nivel { checkers-level-in-text }
}
checkers-engine-hint = El programa debe admitir el protocolo Hub 2, como Scan.
checkers-kept = { $choice ->
    [english] {""}
   *[other] Reglas: { checkers-rules }.{" "}
}Las negras ({ $black }) tienen { $blacks ->
    [one] 1 ficha
   *[other] { $blacks } fichas
} y las blancas ({ $white }), { $whites ->
    [one] 1 ficha
   *[other] { $whites } fichas
}. Es la jugada { $number }.
command-move-now = Jugar ya
checkers-flat = Tablero plano
checkers-top = Desde arriba
checkers-flip = Desde el otro lado
checkers-numbers = Numerar casillas

checkers-help =
    # Cómo se juega
    Captura todas las fichas del rival, o déjalo sin jugadas.

    Haz clic en una ficha tuya y luego en una casilla con punto. También puedes arrastrar la ficha hasta allí. Si puedes capturar, debes hacerlo: las fichas que pueden están sobre una estrella. Si la misma ficha puede saltar otra vez, debe seguir. Haz clic en cada casilla donde cae.

    { checkers-help-rules }

    # Otras reglas
    En «Nueva» hay damas españolas, internacionales, rusas y más, con una línea que dice qué cambia. Si una jugada no vale, la línea bajo el tablero dice por qué.

    # Vista del tablero
    Arrastra junto a las fichas, o en cualquier lugar con el botón derecho, para girar en torno al tablero. La rueda acerca y aleja. El menú Ver lo muestra desde arriba o desde el otro lado, y te devuelve a tu asiento. La última jugada tiene esquinas doradas.

    # Ayuda para tu partida
    «Pista» muestra una buena jugada. «Deshacer» y «Rehacer» retroceden y avanzan cuanto quieras, y un clic en la lista de jugadas va directo allí. Mientras miras jugadas pasadas, la máquina espera.

    «Jugar ya» hace que la máquina juegue lo mejor que haya encontrado. En tu turno, juega por ti.

    La cuadrícula muestra cómo piensa la máquina: una fila por cada ficha que prueba y una columna por cada dirección.

    { study-help }

    La ventaja se cuenta en peones. «Colocar una posición» abre un editor, y el menú Ver tiene un tablero plano.

    # Niveles
    Hay catorce, de Principiante a Maestro, y cada uno logra unos tres puntos de cada cuatro contra el anterior. En Ajustes cambias el nivel, o quién lleva cada bando, en plena partida. Las partidas se abren y se guardan en PDN.

    # Teclas
    Las flechas mueven el marco azul, y Espacio elige su casilla. O escribe una jugada, como 11-15, y pulsa Enter. Si las casillas tienen letras, escribe c3-d4, y usa Mayús para los comandos de las teclas a–h. Esc anula lo elegido. Mayús y las flechas giran en torno al tablero.

checkers-help-rules =
    # Reglas de esta partida: { checkers-rules }
    { $choice ->
       *[english]
            { checkers-help-black-first } { checkers-help-men-forwards } { checkers-help-any-capture }

            { checkers-help-crowning-ends-move } { checkers-help-kings-step }

            { checkers-help-draws }
        [international]
            El tablero tiene 10 por 10 casillas. { checkers-help-white-first } { checkers-help-men-both-ways } { checkers-help-most-pieces }

            { checkers-help-crowning-at-rest } { checkers-help-kings-fly }

            { checkers-help-draws } { checkers-help-small-endings } Tres fichas, con una dama entre ellas, tienen 16 jugadas.
        [brazilian]
            { checkers-help-white-first } { checkers-help-men-both-ways } { checkers-help-most-pieces }

            { checkers-help-crowning-at-rest } { checkers-help-kings-fly }

            { checkers-help-draws } { checkers-help-small-endings } { checkers-help-diagonal-ending }
        [russian]
            { checkers-help-white-first } { checkers-help-men-both-ways } { checkers-help-any-capture }

            El peón que llega a la última fila se corona en el acto. Si desde allí puede seguir capturando, lo hace como dama. { checkers-help-kings-fly }

            { checkers-help-draws } { checkers-help-small-endings } { checkers-help-diagonal-ending } Tres o más damas sin peones tienen 15 jugadas. Si ambos bandos tienen dama y nada se captura ni se corona, son tablas tras 30 jugadas con cuatro o cinco fichas en el tablero, y tras 60 con seis o siete.
        [pool]
            { checkers-help-black-first } { checkers-help-men-both-ways } { checkers-help-any-capture }

            { checkers-help-crowning-at-rest } { checkers-help-kings-fly }

            { checkers-help-draws } Tres damas tienen 13 jugadas para atrapar a una dama sola; si no, son tablas.
        [czech]
            { checkers-help-white-first } { checkers-help-men-forwards } Si una dama puede capturar, debes capturar con una dama. Si no, puedes elegir cualquier captura.

            { checkers-help-crowning-ends-move } { checkers-help-kings-fly }

            { checkers-help-draws } { checkers-help-small-endings } Tres damas tienen 15 jugadas, pero solo 5 si la dama sola se mantiene en la diagonal mayor.
        [italian]
            { checkers-help-white-first } { checkers-help-men-forwards } Un peón no puede comer una dama. Entre varias capturas, debes comer el mayor número de fichas. Si aún puedes elegir, debes comer con una dama, después comer más damas, y después comer una dama lo antes posible.

            { checkers-help-crowning-ends-move } { checkers-help-kings-step }

            { checkers-help-draws }
        [spanish]
            Las fichas van en las casillas claras. { checkers-help-white-first } { checkers-help-men-forwards } { checkers-help-most-pieces-and-kings }

            { checkers-help-crowning-ends-move } { checkers-help-kings-fly }

            { checkers-help-draws }
        [portuguese]
            { checkers-help-white-first } { checkers-help-men-forwards } { checkers-help-most-pieces-and-kings }

            { checkers-help-crowning-ends-move } { checkers-help-kings-fly }

            { checkers-help-draws } Tres damas tienen 12 jugadas para atrapar a una dama sola, desde que una de ellas pisa la diagonal mayor.
        [unified-pool]
            { checkers-help-white-first } { checkers-help-men-both-ways } { checkers-help-any-capture }

            { checkers-help-crowning-at-rest } { checkers-help-kings-fly }

            { checkers-help-draws } Tres damas tienen 13 jugadas para atrapar a una dama sola; si no, son tablas.
    }
checkers-help-black-first = Empiezan las negras.
checkers-help-white-first = Empiezan las blancas.
checkers-help-men-forwards = El peón avanza una casilla en diagonal. Captura (come) solo hacia delante, saltando sobre una ficha rival hasta la casilla vacía de detrás.
checkers-help-men-both-ways = El peón avanza una casilla en diagonal. Captura (come) hacia delante o hacia atrás, saltando sobre una ficha rival hasta la casilla vacía de detrás.
checkers-help-crowning-ends-move = El peón que llega a la última fila se corona dama, y ahí termina la jugada.
checkers-help-crowning-at-rest = El peón se corona dama si su jugada termina en la última fila. Si desde allí puede seguir capturando, debe hacerlo, y sigue siendo peón.
checkers-help-kings-step = La dama mueve una casilla, y mueve y salta también hacia atrás.
checkers-help-kings-fly = La dama vuela: recorre cualquier distancia por una diagonal libre, captura desde lejos y cae en cualquier casilla vacía de detrás. Si desde alguna puede seguir capturando, debe caer allí.
checkers-help-any-capture = Entre varias capturas, puedes elegir cualquiera.
checkers-help-most-pieces = Entre varias capturas, debes elegir la que coma más fichas.
checkers-help-most-pieces-and-kings = Entre varias capturas, debes comer el mayor número de fichas, y después el mayor número de damas.
checkers-help-draws = Son tablas si la misma posición se da por { $choice ->
    [italian] cuarta
   *[other] tercera
} vez, o tras { $choice ->
   *[english] 40
    [international] 25
    [brazilian] 20
    [russian] 15
    [pool] 30
    [czech] 15
    [italian] 40
    [spanish] 20
    [portuguese] 20
    [unified-pool] 30
} jugadas por bando sin capturar ni mover un peón.
checkers-help-small-endings = Una o dos fichas, con una dama entre ellas, tienen 5 jugadas para vencer a una dama sola; si no, son tablas.
checkers-help-diagonal-ending = Tres fichas, con una dama entre ellas, tienen 5 jugadas si la dama sola se mantiene en la diagonal mayor.

## Checkers: the editor

editor-piece = { $is_king ->
    [true] { side-name.king }
   *[false] { side-name.man }
}
editor-to-move = Juegan
editor-clear = Vaciar
editor-usual = Posición inicial
editor-advice = Un clic pone la ficha en una casilla, o la quita.
editor-no-piece = cada bando necesita una ficha

## The beginner's lessons in checkers

course-title = { $choice ->
   *[moving] Mover
    [capturing] Comer
    [backwards] Comer hacia atrás
    [forced] Hay que comer
    [multiple] Varios saltos
    [free-choice] ¿Cuál comer?
    [most-pieces] Ley de la cantidad
    [king-first] La dama primero
    [most-kings] Ley de la calidad
    [precedence] Capturas iguales
    [crowning] Coronar
    [short-kings] Las damas
    [flying-kings] Damas voladoras
    [passing-as-king] Dama en pleno salto
    [passing-as-man] Solo de paso
    [safe-kings] Peones y damas
    [two-for-one] Da una, come dos
    [breakthrough] Abrirse paso
    [opposition] La oposición
    [king-against-man] Dama contra peón
    [two-kings] Dos damas contra una
    [three-kings] Tres damas contra una
}
course-text = { $choice ->
   *[moving] Una ficha sencilla se llama peón. Avanza una casilla en diagonal. Haz clic en tu peón y luego en una casilla con punto.
    [capturing] Salta sobre una ficha rival hasta la casilla vacía de detrás. Esa ficha sale del tablero.
    [backwards] Un peón nunca retrocede, pero sí come hacia atrás. ¡Mira también detrás de ti!
    [forced] Quien puede comer tiene que hacerlo. Así obligas al rival a saltar adonde tú quieres.
    [multiple] Si tu ficha puede volver a saltar, tiene que seguir. Haz clic en cada casilla donde cae.
    [free-choice] Si tienes varias capturas, puedes elegir, incluso la menor. Mira dónde caerá tu ficha.
    [most-pieces] Si tienes varias capturas, debes elegir la que come más fichas. Cuenta antes de saltar.
    [king-first] Si pueden comer una dama y un peón, tiene que hacerlo la dama.
    [most-kings] Si dos capturas comen igual número de fichas, debes elegir la que come más damas.
    [precedence] Si las capturas comen igual número de fichas, come con la dama. Luego come más damas, y lo antes posible.
    [crowning] Un peón que termina su jugada en la última fila se hace dama. Cuida de que no te lo coman por el camino.
    [short-kings] La dama avanza una casilla y salta como un peón. Pero también puede hacerlo hacia atrás.
    [flying-kings] La dama recorre una diagonal libre hasta donde quieras, también hacia atrás. Come desde lejos, y sigue si puede.
    [passing-as-king] Un peón que cae en la última fila al comer se hace dama en el acto. Sigue comiendo como dama.
    [passing-as-man] Un peón que puede seguir saltando desde la última fila debe hacerlo. Solo se corona si se queda allí.
    [safe-kings] Un peón nunca puede comer una dama. Solo puede hacerlo otra dama.
    [two-for-one] Entrega un peón para que el rival tenga que saltar a una mala casilla. Luego come dos.
    [breakthrough] Entrega un peón para apartar a un guardián. Otro peón podrá pasar y coronarse.
    [opposition] Ponte justo enfrente del otro peón, con una casilla en medio. Nadie puede pasar el turno, así que tendrá que dejarse comer.
    [king-against-man] Detén al último peón antes de que se corone. Ganas cuando el rival se queda sin fichas o sin jugadas.
    [two-kings] Dos damas ganan a una. Acerca las dos y empújala al borde. Si se esconde en la esquina de dos casillas, entra y échala.
    [three-kings] Una dama sola es difícil de atrapar y suele hacer tablas. Tres damas necesitan una trampa. Quizá debas entregar una o dos.
}
course-remark = { $choice ->
   *[board] Tus fichas son las más cercanas. Solo se juega en las casillas oscuras.
    [large-board] Este tablero grande tiene diez filas. Tus veinte fichas son las más cercanas, en las casillas oscuras.
    [mirrored-board] Tus fichas son las más cercanas, en las casillas oscuras. La esquina oscura queda a tu derecha.
    [light-board] Tus fichas son las más cercanas, en las casillas claras. La esquina clara queda a tu derecha.
    [step] Un peón avanza una casilla en diagonal, a una casilla vacía.
    [their-turn] Luego le toca al rival.
    [never-back] Mueve el peón que quieras, a izquierda o derecha. Un peón nunca retrocede.
    [neighbour] Un peón rival está junto al tuyo. La casilla de detrás está vacía.
    [jump] Tu peón salta por encima y lo saca del tablero.
    [covered] Aquí no puedes saltar, porque la casilla de detrás está ocupada.
    [only-forwards] Tampoco puedes comer el peón de detrás. Un peón solo come hacia delante.
    [behind] Este peón se ha colado detrás del tuyo. ¿Está a salvo?
    [jump-back] ¡No! Tu peón también come hacia atrás.
    [duty] Quien puede comer tiene que comer. Mira cómo aprovecharlo.
    [give] Entregas una ficha a propósito.
    [must-take] El rival tiene que comer, quiera o no.
    [take-back] Ahora te toca comer a ti.
    [gaps] Hay dos peones en tu camino, cada uno con una casilla vacía detrás.
    [jump-on] Tu peón salta, gira y vuelve a saltar. ¡Todo es una sola jugada!
    [two-captures] Aquí hay dos maneras de comer. ¿Ves las dos?
    [careless] Puedes elegir esta. Pero mira dónde ha caído tu peón.
    [taken-back] ¡Oh, no! El rival se lo come.
    [once-more] Volvamos atrás y probemos la otra.
    [careful] Así está mejor. Has comido un peón y el tuyo está a salvo.
    [take-most] Una come un peón y la otra come dos. Tienes que comer los dos.
    [king-must] Tiene que comer la dama, y el peón espera.
    [take-king] Las dos comen una ficha. Tienes que comer la dama.
    [king-early] Las dos comen una dama y un peón. Debes elegir la que come antes la dama.
    [far-row] Tu peón está a un paso de la última fila.
    [crowned] Tu peón ha llegado a la última fila. ¡Ya es una dama!
    [king] Esta es tu dama. Puede hacer más que un peón.
    [king-step] La dama se mueve una casilla, adelante o atrás.
    [king-jump] La dama también come hacia atrás.
    [king-flight] La dama vuela sobre las casillas vacías, adelante o atrás.
    [king-swoop] Come desde lejos y cae en cualquier casilla vacía tras la ficha.
    [via-far-row] Tu peón puede saltar a la última fila. ¿Qué pasa entonces?
    [on-as-king] ¡Allí se hace dama y come otro peón desde lejos!
    [still-man] Tiene que seguir saltando. No se quedó en la última fila, así que sigue siendo peón.
    [king-safe] Tu peón está junto a una dama, pero no puede saltarla.
    [king-takes-king] Tu dama sí puede. Solo una dama come a otra.
    [plan] Aún no hay nada que comer. Pero puedes poner una trampa.
    [take-two] Ahora comes dos. ¡Y solo diste uno!
    [guarded] Quieres una dama, pero el rival vigila el camino.
    [run] El camino está libre. Tu otro peón pasa.
    [too-late] El rival ya no puede detenerlo.
    [one-each] A cada bando le queda un peón. ¡Aún puedes ganar!
    [face] Te pones justo enfrente. Esto se llama oposición.
    [no-safe-move] El rival tiene que mover, y ninguna jugada es segura.
    [won] El rival ya no puede mover. ¡Has ganado!
    [hunt] Al rival le queda una ficha. Mira cómo atraparla.
    [close-in] Tu dama le corta la salida.
    [flee] Intenta escapar.
}
course-task = Juegas con { side-name }. { $task }
course-task-further = ¡Bien! { $task }
course-moves-left = { $task } Jugadas que quedan: { $moves }.
course-goal-reach = Lleva una ficha al círculo.
course-goal-swap = Obliga al rival a comer, y luego come tú.
course-goal-take = { $count ->
    [1] Come una ficha.
   *[other] Come { $count } fichas en una jugada.
}
course-goal-obey = Encuentra la captura que piden las reglas.
course-goal-safe = Come sin que el rival pueda comerte después.
course-goal-gain = Come más fichas de las que entregas.
course-goal-crown = Consigue una dama.
course-goal-win = Gana la partida.
course-slip-elsewhere = Así no llegas a tiempo al círculo.
course-slip-too-few = Puedes comer más. Busca un camino más largo.
course-slip-taken = Ahora come el rival, y tu plan falla.
course-slip-no-gain = Así el rival se te escapa.
course-slip-no-king = Así no consigues una dama a tiempo.
course-slip-no-win = Así no ganas en las jugadas que quedan.
course-watch-first = Primero mira. Sigue con el botón que hay sobre el tablero.

## Why a piece cannot go there

misstep-no-piece = en esa casilla no hay ninguna ficha
misstep-others-piece = esa ficha es del otro bando
misstep-onto-enemy = esa ficha es del otro bando. Al comer se cae en la casilla vacía de detrás
misstep-occupied = esa casilla está ocupada
misstep-not-diagonal = las fichas solo se mueven en diagonal
misstep-backwards = un peón no puede retroceder
misstep-takes-backwards = con estas reglas un peón no come hacia atrás
misstep-man-too-far = está muy lejos: un peón avanza una casilla o salta una ficha vecina
misstep-king-too-far = está muy lejos: con estas reglas la dama se mueve una casilla o salta una ficha vecina
misstep-over-own = no puedes saltar tus propias fichas
misstep-over-two = un salto no puede pasar sobre dos fichas
misstep-must-capture = si puedes comer, tienes que comer

## Checkers: rule sets

checkers-own-rules = spanish international
command-tables = Bases de finales
tables-title = Bases de finales
tables-about = Con las bases de finales, el maestro y el análisis saben con certeza quién gana cuando quedan pocas fichas. Las de { $pieces } fichas se crean solas.
tables-offer = { $rules }: se pueden crear las bases de { $pieces } fichas.
tables-ready = { $rules }: las bases de { $pieces } fichas están listas.
tables-time = Tiempo
tables-minutes = aprox. { $minutes } min
tables-disk = En disco
tables-memory = Memoria al crearlas
tables-megabytes = { $megabytes } MB
tables-begun = Ya está creado el { $percent } %.
tables-building = { $rules }: creando las bases de { $pieces } fichas…
tables-meanwhile = Puedes cerrar esta ventana y jugar mientras tanto. Si paras o sales, la próxima vez se sigue desde ahí.
tables-build = Crear
tables-stop = Parar
tables-stopped = se paró la creación de las bases
tables-no-folder = no hay carpeta de caché donde guardar las bases
tables-disk-full = el disco está lleno. Libera espacio para { $folder } y créalas de nuevo; las bases terminadas se conservan
tables-failed = no se pudieron crear las bases: { $cause }
checkers-rules-label = Reglas
checkers-rules = { $choice ->
   *[english] Inglesas
    [international] Internacionales
    [brazilian] Brasileñas
    [russian] Rusas
    [pool] Pool
    [czech] Checas
    [italian] Italianas
    [spanish] Españolas
    [portuguese] Portuguesas
    [unified-pool] Pool unificado
}
checkers-rules-line = { $choice ->
   *[english] El peón come hacia delante, la dama da un paso y vale cualquier captura.
    [international] En 10×10. El peón come también hacia atrás, la dama vuela y hay ley de la cantidad.
    [brazilian] Internacionales en 8×8: el peón come hacia atrás, la dama vuela y hay ley de la cantidad.
    [russian] El peón come hacia atrás y corona en plena captura, y la dama vuela.
    [pool] El peón come hacia atrás, la dama vuela y la captura se elige.
    [czech] El peón come hacia delante; la dama vuela y debe comer antes que él.
    [italian] El peón no come damas, la dama da un paso y hay ley de la cantidad.
    [spanish] El peón come hacia delante, la dama vuela y hay ley de la cantidad y de la calidad.
    [portuguese] Como las españolas, en casillas oscuras, con 12 jugadas para la forzosa.
    [unified-pool] Como Pool, pero salen las blancas y las casillas van de a1 a h8.
}
must-take-most-from-here = ley de la cantidad: debes comer { $count } desde aquí
must-take-most = ley de la cantidad: debes comer { $count } desde { $from }
must-take-with-king = debes comer con una dama, como la de { $from }
must-take-most-kings = ley de la calidad: debes comer { $count ->
    [one] 1 dama
   *[other] { $count } damas
}, con { $better }
must-take-kings-first = debes comer las damas lo antes posible, con { $better }
must-take-on = la captura sigue: { $better }
must-land-to-go-on = la dama debe caer donde siga comiendo, como en { $landing }
man-takes-no-king = un peón no puede comer una dama
checkers-theme = { $choice ->
   *[two-for-one] Dos por una
    [long-capture] Captura larga
    [rebound] Rebote
    [combination] Combinación
    [breakthrough] Paso a dama
    [king-trap] Caza de la dama
    [quiet-move] Jugada tranquila
    [finish] Golpe final
}
checkers-difficulty = { $choice ->
   *[easy] Fácil
    [medium] Media
    [hard] Difícil
}
mistakes-improve = Juegan { side-name }. Encuentra una jugada mejor.
command-play-out = Jugar esta posición
ending-standard = Finales básicos
ending-this-position = Esta posición
ending-about = La máquina juega a la perfección, con las bases de finales. Si una jugada estropea tu resultado, lo sabrás al instante.
ending-other-side = En el otro problema juegas con el otro bando.
ending-your-side = Tu bando
ending-waiting = Preparando las bases de finales…
ending-still-won = La posición sigue ganada. Continúa.
ending-hold = Juegan { side-name } y hacen tablas. Jugadas por resistir: { $moves }.
ending-resist = Juegan { side-name }. La posición está perdida: resiste cuanto puedas.
ending-throws-win = Esa jugada deja escapar la victoria. Ahora son tablas.
ending-too-slow = Es demasiado lento. Las reglas darán tablas antes de que ganes.
ending-win-to-loss = Esa jugada deja escapar la victoria, e incluso pierde.
ending-throws-draw = Esa jugada deja escapar las tablas. Ahora la partida está perdida.
ending-resisted = La partida ha terminado. Ninguna defensa podía salvarla.
ending-unknown = No se pudieron leer las bases de finales, y la jugada no se juzgó.
ending-no-tables = no hay bases de finales para esta posición
ending-tables-not-ready = las bases de finales aún no están listas
ending-needs-larger = esta posición tiene { $pieces } fichas y necesita las bases mayores
ending-out-of-reach = esta posición tiene { $pieces } fichas, y las bases mayores llegan a { $most }
command-print-exercises = Imprimir ejercicios
sheet-theme = Tema
sheet-difficulty = Dificultad
sheet-any = Cualquiera
sheet-out-of = de { $count }
sheet-none = ningún ejercicio corresponde a esta elección
sheet-advice = Se guarda un PDF con ejercicios elegidos al azar. Imprímelo a doble cara y las soluciones quedarán al dorso.
ending-idea = { $choice ->
   *[opposition] Mantén la oposición, para que el rival tenga que ceder.
    [double-corner] Una dama no puede atrapar a otra en el rincón doble.
    [two-kings] Dos damas sacan a una del rincón doble.
    [patience] Dos damas contra dama y peón exigen paciencia. Mantén encerrado al rival.
    [exchange] Tres damas vencen a dos forzando un cambio.
    [king-stops-men] La dama debe ocuparse de los dos peones.
    [long-diagonal] Una dama sola resiste contra tres en la diagonal mayor.
    [lone-king] Una dama sola resiste contra tres si evita las trampas.
    [trap] Aquí se puede atrapar una dama.
    [three-kings] Tres damas atrapan a una que no llega a la diagonal mayor.
    [race] Cuenta las jugadas de ambos bandos antes de elegir camino.
}
problem-over = la partida ya ha terminado
problem-illegal = { $text } no es una jugada legal
problem-too-long = la solución tiene más de { $limit } jugadas
problem-no-point = ninguna jugada es claramente mejor que las demás
problem-refuted = { $text } falla por la respuesta { $reply }
problem-misses-win = la solución no gana, pero { $better } sí
problem-loses = la solución acaba en una posición perdida
problem-stopped = se ha detenido la comprobación

## Checkers: Hub engines

hub-bad-position = se esperaba W o B, y luego w, b, W, B o e para cada una de las { $squares } casillas
hub-illegal-move = { $text } no es una jugada legal
engine-not-started = no se puede iniciar el motor { $name }: { $cause }
engine-ended = el motor se cerró
engine-silent = el motor no respondió «{ $word }» a tiempo
engine-complains = el motor dice: { $message }
engine-other-rules = el motor no juega con las reglas «{ checkers-rules }»
engine-nonsense = la respuesta del motor no tiene sentido: { $cause }

## Files

file-on-line = línea { $line }: { $cause }
file-too-large = supera el límite de { $megabytes } MB
file-long-line = la línea supera el límite de 1 MB
file-bad-letters = no es UTF-8, así que algunas letras saldrán mal
file-other-encoding = no es { $name }, así que algunas letras saldrán mal; indica su codificación con -encoding, como -encoding windows-1252
file-not-in-encoding = no se puede guardar: el archivo está en { $name }, que no tiene algunas de estas letras; usa otro nombre
file-no-such-game = no hay partida { $number }: el archivo tiene { $count }
file-not-utf8 = esta línea no es UTF-8; guarda el archivo como UTF-8
file-open-quote = faltan las comillas de cierre
table-too-many-cells = la tabla tiene más de { $limit } celdas
table-too-many-sheets = el libro tiene más de { $limit } hojas
table-unpacks-too-large = el libro descomprimido supera el límite de { $megabytes } MB
table-damaged = esto no es un libro xlsx u ods, o está dañado
table-old-or-locked = este libro tiene el formato antiguo xls o una contraseña; guárdalo como xlsx u ods sin contraseña
file-not-a-file = no es un archivo
file-on-other-machine = este archivo está en otro equipo, { $machine }; hay que copiarlo al equipo donde se ejecuta el juego
file-not-local = esto no es un archivo de este equipo; hay que guardarlo aquí primero
drop-title = Archivo arrastrado
drop-too-many = son demasiados archivos a la vez; es mejor arrastrar su carpeta
drop-only-one = aquí solo se puede soltar un archivo a la vez
drop-missing = este archivo no existe en el equipo donde se ejecuta el juego
drop-dialog-open = el diálogo abierto no admite archivos; hay que cerrarlo y soltar el archivo otra vez
drop-no-game-file = esto no es un archivo .pdn, .sgf ni .nogo; las fotos y las listas de palabras van en «Parejas», y una biblioteca en «Mis partidas»
drop-other-kind = este diálogo solo admite archivos con estas extensiones: { $endings }
file-read-only = no se puede guardar: el archivo es de solo lectura
file-no-reader = no se puede guardar: nada lo está leyendo
file-unsaved = no se puede guardar: { $cause }
file-just-changed = no se puede guardar: otro programa acaba de cambiar el archivo
file-would-outgrow = no se puede guardar: el archivo superaría su límite de tamaño
file-open-game = no se puede guardar: una partida del archivo no está cerrada y se mezclaría con esta
file-games-would-join = no se puede guardar: una partida del archivo no está cerrada y se uniría con la siguiente
file-changed-since = no se puede deshacer: el archivo ha cambiado desde entonces
file-same-file = las partidas ya están en este archivo; elige otro
file-lost-letters = algunas letras de esta partida no están en la codificación del archivo
kept-missing = falta { $field }
kept-in-field = { $field }: { $cause }
kept-impossible = el elemento { $number }, { $item }, no es posible
kept-no-header = no hay una línea como «xparlor 1»
kept-other-format = es el formato { $version }, de otra versión
kept-repeated = esto está repetido
kept-too-many-keys = esto supera el límite de { $limit } claves
kept-no-end = está incompleto: falta la línea «end»
kept-past-the-value = el valor no es tan largo
kept-lone-backslash = hay una barra inversa sin significado

## Picture and model files

picture-no-heif-decoder = HEIC y AVIF necesitan heif-dec o heif-convert: instala el paquete libheif-examples (o libheif-tools)
picture-unsupported = no se pueden leer RAW de cámara ni JPEG XL: expórtala como JPEG
picture-unknown-format = no es una imagen en un formato conocido
picture-damaged = la imagen está dañada
picture-cut-short = el archivo termina antes que la imagen
picture-odd-jpeg = este tipo de JPEG no se admite
picture-bad-jpeg = { $detail }
picture-bad-heif = libheif no puede leerla: está dañada, o falta un complemento como libheif-plugin-libde265
picture-too-large = { $width }x{ $height } está fuera del límite de 1 a { $side } píxeles por lado y { $megabytes } MB
svg-damaged = { $detail }
svg-too-slow = esta imagen tardaría demasiado en dibujarse; guárdala como PNG
svg-too-much-memory = esta imagen necesitaría demasiada memoria para dibujarse; guárdala como PNG
svg-no-painter = no se puede iniciar el proceso que dibuja los SVG: { $cause }
svg-extreme = tiene un número demasiado grande o pequeño para dibujar
xpm-no-size = el archivo termina antes del tamaño; ¿es una imagen XPM?
xpm-few-colors = el archivo termina antes del último color
xpm-few-rows = el archivo termina antes de la última fila
xpm-bad-size = se esperaban ancho, alto, número de colores y caracteres por píxel
xpm-too-large = { $width }x{ $height } supera el límite de { $limit }x{ $limit }
xpm-too-many-colors = se supera el límite de { $limit } colores
xpm-no-color = se esperaba un color como "c #ff0000"
xpm-unknown-color = color desconocido «{ $name }»
xpm-unknown-code = ningún color tiene el código «{ $code }»
xpm-short-row = esta fila tiene { $pixels } de { $width } píxeles
obj-bad-vertex = se esperaban tres números entre -{ $limit } y { $limit }
obj-long-name = el nombre supera el límite de { $limit } bytes
obj-too-many = se supera el límite de { $faces } caras o { $groups } grupos
obj-too-large = las caras superan el límite de { $area } de área o { $edges } de aristas
obj-unknown-material = el material «{ $name }» no está entre { $known }
obj-unknown-vertex = { $word } no es uno de los { $vertices } vértices leídos hasta aquí
obj-few-corners = una cara necesita tres vértices o más
diagram-ending = el nombre debe terminar en .png o .svg

## Study

analysis-working = Analizando…
analysis-even = Igualdad
analysis-won = Ganaron las { side-name }
review-show = Mostrar
review-checking = Revisando más a fondo…
review-undecided = No hubo una jugada decisiva.
review-working = Revisando posición { $number } de { $count }…
review-lost = Las { side-name } perdieron en la jugada { $number }, con { $played }. Era mejor { $better }.
review-slipped = Las { side-name } fallaron en la jugada { $number }, con { $played }. Era mejor { $better }.
review-good-for = Mejor las { side-name }
review-must-wait = La máquina va a jugar. Espera, o pulsa antes Deshacer.
review-no-move = Aún no hay jugadas que revisar.
review-nothing-added = Ninguna revisión ha añadido nada a esta partida.
review-here = Ahora: { $worth }.
analysis-depth = Prof. { $depth }
menu-study = Estudio
command-list = Lista de partidas
command-previous-game = Partida anterior
command-next-game = Partida siguiente
command-save-picture = Guardar imagen
command-copy-game = Copiar partida
command-copy-position = Copiar posición
command-paste = Pegar
command-study = Modo estudio
command-analysis = Análisis
command-review = Revisar
command-find = Buscar esta posición
command-note = Escribir una nota
command-better = La mejor jugada
command-promote = Subir a línea principal
command-delete = Borrar desde aquí
command-restore = Deshacer subir o borrar
command-delete-review = Quitar la revisión
command-set-up = Colocar una posición
study-switch = Estudio: la máquina espera
study-tab = { $choice ->
   *[moves] Jugadas
    [details] Datos
    [find] Buscar
}
study-book = Libro
study-promote = Subir
study-delete = Borrar
study-set-up = Posición
study-engine-line = Motor
study-how-to-draw = Arrastra con el botón derecho para una flecha, o haz clic para un círculo.
study-game-note = Nota sobre la partida
study-move-note = Nota sobre la jugada
study-drawn = Tablas
study-unfinished = Sin acabar
find-working = Leyendo partidas…
find-no-collection = Aquí verás las partidas del archivo abierto, o si no de «Mis partidas», que llegan a la posición del tablero.
find-games = En { $games } de { $all ->
    [one] 1 partida
   *[other] { $all } partidas
}
find-left-out = Con errores: { $games ->
    [one] 1 partida omitida
   *[other] { $games } partidas omitidas
}
find-move = Jugada
find-count = Veces
find-score = Puntos
find-results-of = Resultados de las { side-name }
find-choose-reference = Elegir archivo de referencia
find-open-file = Este archivo
list-scope = { $choice ->
   *[all] Todas
    [duplicates] Duplicadas
    [unreadable] Con errores
}
list-none = { $choice ->
   *[all] No hay ninguna partida en este archivo.
    [duplicates] No hay dos partidas con las mismas jugadas.
    [unreadable] Todas las partidas se pueden leer.
}
list-tick-all = Marcar todas
list-tick-none = Desmarcar
list-how-to-tick = Marca partidas para copiarlas, moverlas o borrarlas.
list-ticked = Partidas marcadas: { $games }
list-spare = Partidas marcadas: { $games }. Cada una repite las jugadas de otra que se queda, y no tiene notas propias.
list-copy = Copiar
list-move = Mover
list-save = Guardar la lista
list-undo = Deshacer
list-where = ¿Adónde?
list-another-file = Otro archivo
list-added-at-end = Un archivo conserva sus partidas, y estas se añaden al final.
list-copied = Partidas copiadas a «{ $place }»: { $games }.
list-moved = Partidas movidas a «{ $place }»: { $games }.
list-deleted = Partidas borradas: { $games }. Están en la papelera de «Mis partidas».
list-stayed = Partidas que se quedan por un error: { $games }.
list-undone = Se ha deshecho el último cambio.
list-half-undone = Las partidas han vuelto, y siguen también en el otro archivo. { $cause }.
list-not-stored = No se hizo nada, porque no se puede guardar en «Mis partidas»: { $cause }.
list-changed-outside = Otro programa ha cambiado el archivo, así que no se hizo nada. La lista lo muestra como está ahora.
study-put-away = La última partida te espera en «Mis partidas».
study-changes-put-away = Los cambios no están en el archivo. Te esperan en «Mis partidas».
study-copied = Copiado.
study-paste-too-long = El portapapeles supera el límite de { $megabytes } MB.
study-not-pasted = No se pegó nada. El portapapeles: { $cause }.
study-no-file = No hay un archivo de partidas abierto.
study-game-of = Partida { $number } de { $games }.
study-no-more-games = La lista acaba aquí.
encoding-title = Elige la codificación
encoding-heading = Este archivo no es UTF-8
encoding-advice = Elige la línea que se lea bien.

study-help =
    # Relojes, rendirse y tablas
    En «Nueva» puedes dar un reloj a cada bando. Los relojes arrancan con la primera jugada, y se paran mientras miras jugadas pasadas, estudias o tienes un diálogo abierto. «Rendirse» y «Ofrecer tablas» están en el menú Jugar.

    # Estudiar una partida
    En «Modo estudio» la máquina espera y tú llevas ambos bandos. Una jugada nueva en una posición pasada abre una variante y no borra nada. «Subir» convierte una variante en la línea principal, y «Borrar» quita una jugada y todas las que siguen. «Deshacer» anula ambas cosas.

    En «Jugadas» están los signos y la nota de cada jugada; en «Datos», los nombres, la fecha y el resultado. «Buscar» muestra las partidas del archivo abierto que llegan a la posición, y qué se jugó después.

    «Análisis» muestra las tres mejores jugadas, y un clic juega una. «Revisar» recorre toda la partida, marca cada error y añade una variante mejor. «Mostrar» va a la jugada que perdió la partida.
    Las flechas izquierda y derecha recorren las jugadas, igual que la rueda sobre la lista. Las flechas arriba y abajo eligen entre variantes. Ctrl con las flechas mueve el cursor. Arrastra con el botón derecho para dibujar una flecha, o haz clic con él para un círculo. Si lo repites, se borra. Las líneas que añade «Revisar» llevan la etiqueta Motor, y «Quitar la revisión» las elimina.


    «Guardar» actualiza esta partida en su archivo, o la añade, sin tocar las demás. Todas las partidas se guardan solas en «Mis partidas». También puedes copiar y pegar partidas y posiciones, y guardar una imagen.

## Flip: the window

flip-title = Flip
flip-motto = Gana a una moneda que te adivina
flip-band = Al azar, el 95 % de las veces no sale de la franja.
flip-above = Más aciertos que fallos
flip-below = Más fallos que aciertos
flip-coin-row = Moneda
flip-flips-row = Tiradas
flip-field = tiradas
flip-forget = Olvídame
flip-remembered = { $guesses ->
    [0] Si pones tu nombre, el oráculo te recordará.
    [one] El oráculo recuerda tu última respuesta.
   *[other] El oráculo recuerda tus últimas { $guesses } respuestas.
}
flip-heads = Cara
flip-tails = Cruz
flip-letter = { $is_heads ->
   *[true] C
    [false] X
}
flip-question = ¿Qué hay bajo el vaso?
flip-outcome = { $is_heads ->
   *[true] Cara.
    [false] Cruz.
} { $is_hit ->
   *[true] ¡Acertaste!
    [false] Fallaste.
}
flip-score = { $score ->
    [one] 1 acierto
   *[other] { $score } aciertos
} de { $done }
flip-count = Tirada { $number } de { $flips }
flip-over = Fin del juego
flip-coin = { $choice ->
   *[classic] Clásica
    [oracle] Oráculo
    [fair] Normal
}
flip-coin-about = { $coin ->
   *[classic] Esta moneda está trucada: busca patrones en tus respuestas.
    [oracle] Esta moneda sabe cómo elige la gente y enseguida te descubre.
    [fair] Esta moneda no está trucada: solo cuenta el azar.
}
flip-kept = Llevas { $score ->
    [one] 1 acierto
   *[other] { $score } aciertos
} tras { $done } de { $flips } tiradas, contra { $coin ->
   *[classic] la moneda clásica
    [oracle] el oráculo
    [fair] la moneda normal
}.

## Flip: the verdict

flip-verdict = Resultado
flip-summary-usual = Acertaste { $score } de { $flips }. Puede ser pura casualidad.
flip-summary-high = Acertaste { $score } de { $flips }. ¡Eso rara vez pasa por casualidad!
flip-summary-unlucky = Solo acertaste { $score } de { $flips }, pero esta moneda no está trucada, así que fue mala suerte.
flip-summary-read = Solo acertaste { $score } de { $flips }. Parece que la moneda adivinó lo que ibas a decir.
flip-show-numbers = Ver las estadísticas
luck-high = Al azar sale un resultado igual o mejor { $well }.
luck-low = Al azar sale un resultado igual o peor { $badly }.
luck-always = casi siempre
luck-often = { $times ->
    [one] 1 vez
   *[other] { $times } veces
} de cada 100
luck-seldom = una de cada { $games } veces
luck-never = ni una vez en un millón
flip-habits = Tus hábitos
flip-no-habit = No se aprecia ningún hábito
flip-no-habit-caution = Eso no demuestra nada: son pocas tiradas para detectar un hábito leve.
flip-switches = Cambiaste { $switches ->
    [one] una vez
   *[other] { $switches } veces
}. Al azar, lo normal (95 %) es de { $least } a { $most }.
flip-surest = La moneda estuvo más segura en { $count ->
    [one] la tirada
   *[other] las tiradas
} { $flips }, y predijo { $foreseen } de { $count }.
flip-runs = Rachas de respuestas iguales
flip-runs-length = Longitud de la racha
flip-luck-line = La línea marca lo que cabe esperar al azar.
flip-habit-side = Elegiste { $is_heads ->
   *[true] cara
    [false] cruz
} { $times } de { $total } veces.
flip-habit = { $situation ->
   *[always] De una respuesta a otra
    [heads] Tras cara
    [tails] Tras cruz
    [two-heads] Tras dos caras
    [two-tails] Tras dos cruces
    [two-alike] Tras dos iguales
    [three-alike] Tras tres iguales
    [switch] Justo tras un cambio
    [hit] Tras un acierto
    [miss] Tras un fallo
}, { $is_switch ->
   *[true] cambiaste
    [false] repetiste
} { $times } de { $total } veces.

## Flip: the class and the judge

class-command = La clase
class-scores = Aciertos en { $flips } tiradas
class-next = Siguiente
class-pupils = { $pupils ->
    [one] 1 alumno
   *[other] { $pupils } alumnos
}
class-export = Exportar…
class-clear = Nueva clase
class-clear-question = ¿Empezar otra clase?
class-clear-what = Esta página se vacía. Los resultados de cada alumno quedan en «Personas».
class-empty = Escribe un nombre y pulsa Enter. Cada partida terminada aparece aquí.
class-status = { $name } acertó { $score }. La media de { $games ->
    [one] 1 partida
   *[other] { $games } partidas
} es { $mean }; la esperada, { $luck }.
trick-title = ¿Real o inventada?
trick-kept = Las tiradas quedan como borrador en «Mis partidas».
trick-how = Lanza una moneda { $flips } veces e inventa otras { $flips } tiradas. Escribe ambas series con C (cara) y X (cruz), sin decir cuál es cuál.
trick-rate = Con { $flips } tiradas descubro la inventada cerca del { $percent } % de las veces.
trick-rate-asked = Con { $flips }, el { $percent } %.
trick-sequence = Serie { $number }
trick-count = { $flips ->
    [one] 1 tirada
   *[other] { $flips } tiradas
}
trick-judge = ¿Cuál es cuál?
trick-answer = { $is_plain ->
   *[true] La serie { $number } es inventada.
    [false] Creo que la { $number } es inventada, pero ambas podrían deberse al azar.
}
trick-both = Ambas parecen inventadas, sobre todo la { $number }.
trick-odds = Serie { $number }: una moneda real da una tan sospechosa { $often }.
judge-side = Salió { $is_heads ->
   *[true] cara
    [false] cruz
} { $times } de { $total } veces.
judge-lean = { $situation ->
   *[always] De una tirada a otra
    [heads] Después de cara
    [tails] Después de cruz
    [two-heads] Después de dos caras
    [two-tails] Después de dos cruces
    [two-alike] Después de dos iguales
    [three-alike] Después de tres iguales
    [switch] Justo después de un cambio
}, el resultado { $is_switch ->
   *[true] cambia
    [false] se repite
} { $times } de { $total } veces.
judge-runs = La racha más larga es solo de { $longest }.
judge-echo = Las tiradas a distancia { $lag } { $is_alike ->
   *[true] coinciden
    [false] difieren
} { $times } de { $total } veces.
judge-bad-letter = «{ $letter }» no es una tirada: usa C y X, H y T, Y y N, o 1 y 0
judge-mixed = «{ $letter }» no va con { $heads } y { $tails }
judge-too-long = una serie puede tener hasta { $limit } tiradas

flip-help =
    # Cómo se juega
    Hay una moneda bajo el vaso. Di cara o cruz, y mira cuántas aciertas. Por puro azar se acierta cerca de la mitad.

    La moneda siempre se lanza antes de que elijas, así que no puede hacer trampa. Pero está trucada: busca patrones en tus respuestas anteriores y tiende a caer del lado contrario. A las personas nos cuesta elegir al azar, y la mayoría acierta menos de la mitad.

    # Las monedas
    Clásica: la moneda del juego de John S. James, de 1977.
    Oráculo: sabe cómo elige la gente y te adivina mucho antes. Si le sacas nueve de ventaja, desde ahí juega limpio.
    Normal: una moneda sin truco, para comparar.

    # Los puntos
    La línea sube con cada acierto y baja con cada fallo. Si solo interviene el azar, la línea no sale de la franja en el 95 % de las partidas. Si se sale por abajo, es señal de que la moneda te adivina. Los círculos muestran tus últimas respuestas, con una marca si acertaste y una equis si fallaste.

    Al final, «Ver las estadísticas» te dice con qué frecuencia se obtiene ese resultado al azar y qué hábitos destacan en tus respuestas. Con respuestas al azar, aparece un falso hábito como mucho en el 5 % de las partidas. Las letras con fondo blanco son las respuestas de las que la moneda estaba más segura.

    # Nombres y clases
    Pon un nombre en «Nueva», y el oráculo te recordará de una partida a otra hasta que le pidas que te olvide.

    Con «La clase», en el menú Más, los alumnos juegan por turnos y comparan sus puntos y rachas con el azar. En el mismo menú, la máquina distingue una serie inventada de una real.

    # Teclas
    No hace falta esperar a que caiga la moneda.

## Go: boards and files

board-size = un tablero mide de { $least } a { $most } por lado, no { $height }x{ $width }
board-full = el tablero está lleno
board-captured = la partida ya terminó: la cadena de la fila { $row }, columna { $column }, no tiene libertades
board-over = la partida terminó
board-outside = eso está fuera del tablero: las filas van de 0 a { $row }, y las columnas de 0 a { $column }
board-taken = ese punto está ocupado
board-no-liberty = ahí la piedra no tendría libertades
board-ko = es un ko: juega en otro lugar antes de recapturar
board-repetition = eso repetiría una posición anterior: juega antes en otro sitio
board-komi = se esperaban puntos enteros o medios de -{ $most } a { $most }, como 6.5
board-counted-size = una partida con recuento tiene como máximo { $most } líneas por lado
board-handicap = este tablero admite { $most ->
    [one] 1 piedra
   *[other] { $most } piedras
} de ventaja
board-goals = se esperaban de 1 a { $most } piedras, o las de negras y blancas, como 3,5
nogo-header = se esperaba la cabecera ALTO ANCHO P1 P2 TURNO, como 5 5 c h X
nogo-not-a-player = { $text } no es un jugador: se esperaba h, c o e
nogo-huge-size = { $text } es un tamaño demasiado grande
nogo-not-a-size = { $text } no es un tamaño
nogo-not-a-side = el turno es de 0 o X, no de { $text }
nogo-few-rows = el tablero termina tras { $rows } de { $height } filas
nogo-too-many-rows = el tablero tiene más de sus { $height } filas
nogo-bad-cell = { $letter } no es uno de los caracteres del tablero . 0 X
nogo-row-length = esta fila tiene { $cells ->
    [one] 1 punto
   *[other] { $cells } puntos
} en vez de { $width }
nogo-finished = un archivo nogo no admite partidas terminadas; usa .sgf, o deshaz la última jugada
nogo-other-goals = un archivo nogo solo admite partidas a primera captura; usa .sgf
sgf-no-game = no tiene ninguna partida en SGF, que empieza por (;
sgf-not-go = no es una partida de go, que es GM[1]
sgf-open-value = falta un ]
sgf-too-long = se supera el límite de { $limit } valores de colocación
sgf-too-many-nodes = se supera el límite de { $limit } nodos
sgf-closed-early = hay jugadas tras el último ) de la partida; quizá un comentario tenga un ] que debe escribirse \]
sgf-unclosed = falta el último ) de la partida: el archivo puede estar incompleto
sgf-past-the-capture = las jugadas tras la captura ganadora se conservan, pero no se pueden mostrar
sgf-bad-size = SZ[{ $size }] no es un tamaño de hasta 52
sgf-bad-point = [{ $text }] no es un punto de este tablero
sgf-in-value = { $name }[{ $text }]: { $cause }
sgf-board-too-large = SGF admite tableros de hasta 52x52; una partida en curso se puede guardar como .nogo
go-arguments = se esperaba { $expected }; -help explica más
go-setup-arguments = P1 P2 ALTO ANCHO, como h c 9 9, o el nombre de una partida guardada

## Go: the window

go-title = Atari Go
go-motto = Gana la primera captura
go-losing-move = Con esta jugada pierdes
go-no-liberty = Tu piedra no tendría libertades y sería capturada.
go-play-it = Jugar igualmente
go-size = Tamaño
go-start = Inicio
go-time = Tiempo
go-empty = Tablero vacío
go-crosscut = Corte cruzado
go-time-unit = milisegundos por jugada, como máximo
go-pass = Pasar
go-no-passing = A primera captura no se pasa, salvo al estudiar.
go-tool-move = Jugar
go-tool-stone = Un clic pone una piedra de las { side-name }. Esc vuelve al juego.
go-tool-erase = Un clic quita una piedra. Esc vuelve al juego.
go-tool-mark = Un clic pone la marca o la quita. Esc vuelve al juego.
go-forced-win = Las { side-name } ganan seguro
go-better = Algo mejor las { side-name }
go-far-better = Mucho mejor las { side-name }
go-last-move = Última jugada
go-liberties = Libertades
go-ataris = Avisos de atari
go-moves = Jugadas: { $moves }
go-try = Prueba el aro de { $spot }.
go-try-passing = Prueba a pasar, en el menú Jugar.
go-has-passed = Las { side-other } pasan y dan una piedra. Si tú también pasas, se acaba.
go-both-passed = Ambos pasaron.
go-pass-offered = Las { side-other } han pasado. Si tú también pasas, se cuenta.
go-goal-area = Más área (con recuento)
go-komi = Komi
go-komi-usual = Habitual: { $komi }
go-counted-line = Con recuento, komi { $komi }
go-count-working = Buscando piedras muertas…
go-count-lead = Las { side-name } ganan por { $margin }.
go-count-level = Hay empate.
go-count-advice = Un clic marca piedras muertas o vivas.
go-count-no-stone = Haz clic en una piedra, o elige Seguir jugando.
go-count-accept = Aceptar el recuento
go-count-resume = Seguir jugando
go-count-stones = Piedras
go-count-territory = Territorio
go-count-points = Puntos
go-count-result = { $more } puntos a { $fewer }.
go-only-captures = Eso es solo para partidas de captura. La revisión muestra los errores.
go-too-large-to-play = la máquina juega con recuento hasta { $most }x{ $most }; más allá hacen falta dos personas o un motor
go-too-large-to-judge = una partida con recuento solo se evalúa hasta { $most }x{ $most }
go-engine-hint = El programa debe hablar GTP, como GNU Go. Solo juega partidas con recuento.
go-engine-chosen = Ahora { $name } juega las partidas con recuento.
gtp-board = un motor solo juega en tableros cuadrados de hasta { $most }x{ $most }
gtp-no-move = el motor respondió «{ $text }», que no es una jugada en este tablero
gtp-illegal-move = el motor eligió { $spot }, pero { $cause }
go-reached = Las { side-name } capturaron { $stones ->
    [one] 1 piedra
   *[other] { $stones } piedras
}.
go-goal = Se gana con
go-goal-field = piedras para ganar
go-goal-stones = { $stones ->
    [one] 1 piedra
   *[other] { $stones } piedras
}
go-for-black = para negras
go-for-white = para blancas
go-handicap = Ventaja
go-next-level = Siguiente: nivel { $level }
go-next-handicap = { $stones ->
    [0] Siguiente: sin ventaja
   *[other] Siguiente: ventaja { $stones }
}
go-why = ¿Por qué perdí?
go-why-not-lost = Esto sirve cuando una persona acaba de perder.
go-why-working = Buscando la jugada que te habría salvado…
go-why-found = La jugada { $number } fue tu última oportunidad. Prueba el aro de { $better } y sigue.
go-why-atari = { $stones ->
    [1] Tu piedra de { $spot } estaba
   *[other] Tus piedras de { $spot } estaban
} en atari en la jugada { $number }.
go-why-self-atari = Tu jugada { $number } dejó a { $stones ->
    [1] tu piedra
   *[other] tus piedras
} de { $spot } con muy pocas libertades.
go-why-chased = Tras la jugada { $number }, { $stones ->
    [1] tu piedra de { $spot } ya no podía
   *[other] tus piedras de { $spot } ya no podían
} escapar.
go-why-saving = El aro de { $better } te habría salvado.
go-why-too-late = Para entonces, ninguna jugada servía.
go-why-deeper = La causa de fondo
go-why-no-deeper = Hasta entonces, la partida estaba abierta.
go-why-hopeless = Tras tu jugada, el rival llevaba demasiada ventaja.
go-why-nothing = Ninguna jugada habría salvado por sí sola la partida.
go-can-capture = Juegan { side-name }. ¡Puedes capturar!
go-in-atari = Juegan { side-name }. ¡Atari! A tus piedras marcadas les queda una libertad.
go-captured = Las { side-name } capturaron primero.
go-self-captured = Las { side-other } taparon su última libertad.
go-over = { $headline }. { $reason }
go-player = { $choice ->
   *[h] Persona
    [e] Máquina
    [c] Máquina original
}
go-seat = { $player ->
   *[h] Persona
    [e] Máquina, nivel { $level }
    [c] La original
}
go-level = { $choice }
go-kept = { go-player } contra { $white ->
   *[h] persona
    [e] máquina
    [c] máquina original
} en { $size }, tras { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
}.

## Go: lessons

school-lessons = Lecciones
school-practice = Práctica
school-practice-text = Cada ejercicio se ajusta a tu puntuación. Los que falles volverán más tarde.
school-own = De tus partidas
school-chapters = Capítulos
school-step = Paso { $number } de { $count }
school-your-turn = Te toca
school-try-again = Otra vez
school-play = Jugar
school-play-text = Las lecciones te esperan. También puedes seguir con ellas ahora.
school-more-chapters = ↓ { $count } más
school-solved-with-hint = Resuelto con pista. Resuélvelo sin ayuda otro día y tendrá su marca.
school-examining = Comprobando este problema…
school-unusable = El problema { $number } no se puede usar: { $cause }.
school-unreadable = No se pueden leer estos problemas: { $numbers }. Los demás se conservan.
school-no-problems = aquí no hay problemas
school-as-games = Abrir como partidas…
school-status = Tu partida te espera. Vuelve a ella con Esc.
school-rating = Puntuación
school-rated = Dificultad { $rating }
school-no-rating = Tu primer ejercicio te da una puntuación.
school-exercises = Ejercicios
school-class = Clase…
command-learn = Aprender de tus errores
school-mistakes = Errores de esta partida
school-you-played = En la partida se jugó aquí { $played }. Encuentra una jugada mejor.
mistakes-about = Busca una alternativa a cada mala jugada. Las posiciones se añaden a tus ejercicios en Lecciones.
mistakes-whose = Errores
mistakes-checking = se están comprobando las jugadas
mistakes-none = este bando no tiene errores con una solución clara
mistakes-left-out = Omitidos, sin solución clara: { $count }
mistakes-begin = Empezar
school-class-title = Lecciones de la clase
school-class-measure = Lecciones terminadas y ejercicios resueltos. Una puntuación con ? aún no es estable.
school-no-pupils = Un alumno aparece aquí tras intentar un problema con su nombre.
school-help =
    # Lecciones
    Una lección explica primero la idea, paso a paso, y luego te propone problemas. El cartel sobre el tablero dice qué hacer. Tras una jugada errónea, el tablero muestra lo que seguiría, y puedes probar otra vez.

    Un problema recibe su marca cuando lo resuelves sin pista. Escribe tu nombre sobre los capítulos, y se guardarán tus marcas y tu puntuación.

    # Práctica
    La práctica elige ejercicios según tu puntuación. Solo el primer intento la cambia, y una pista cuenta como fallo. Los ejercicios fallados vuelven más tarde.

    # Teclas
    Enter continúa, H da una pista y A empieza de nuevo. Re Pág y Av Pág van al problema anterior y al siguiente. Ctrl+O abre un archivo con tus problemas.
lesson-title = { $choice ->
   *[liberties] Libertades
    [atari] Atari
    [escaping] Escapar
    [connecting] Conectar y cortar
    [edge] Llevar al borde
    [double-atari] Doble atari
    [ladders] Escaleras
    [nets] Redes
    [races] Carreras (semeai)
    [snapback] Recaptura
    [ko] Ko
    [two-eyes] Dos ojos
    [life-and-death] Vida y muerte
    [territory] Territorio
    [ending] El final
}
lesson-text = { $choice ->
   *[liberties] Una piedra respira por los cruces vacíos que tiene al lado, siguiendo las líneas. Son sus libertades. Las piedras unidas las comparten. Tapa la última y las capturas.
    [atari] Las piedras con una sola libertad están en atari: la próxima jugada puede capturarlas. Antes de jugar, busca ataris. Si ambos están en atari, captura quien juega.
    [escaping] Si tus piedras están en atari, añade una en su última libertad. La cadena, más larga, tiene libertades nuevas. Cuéntalas: con tres o más, pasó el peligro.
    [connecting] Las piedras en diagonal, o con un hueco en medio, no están unidas. Conecta tus piedras débiles con las fuertes y compartirán sus libertades. Corta las del rival y seguirán débiles.
    [edge] Hay dos formas de dar atari. Elige la que haga huir a las piedras hacia el borde, donde acaban las líneas y no hay libertades nuevas.
    [double-atari] Una piedra puede poner dos cadenas en atari a la vez. El rival solo salva una. Busca dos cadenas con dos libertades cada una, y una en común.
    [ladders] Da atari de modo que las piedras que huyen solo logren dos libertades. Repítelo, siempre por delante. Cruzarán el tablero en zigzag hasta llegar al borde.
    [nets] Una escalera falla si llega a piedras amigas. Entonces no toques la piedra: juega adonde llevan sus dos salidas. Podrá luchar, pero no escapar.
    [races] Si dos cadenas se rodean entre sí, cuenta sus libertades. Si tienen las mismas, gana quien juega primero. Tapa las del rival, nunca las tuyas.
    [snapback] Aquí se gana con tres piedras, y las capturadas salen del tablero. Regala una piedra. La cadena que la captura queda con una sola libertad, y te la llevas entera.
    [ko] Si una piedra captura a otra y podría ser recapturada enseguida, es un ko. Antes debes jugar en otro lugar. Haz una amenaza y, si te responden, toma el ko.
    [two-eyes] Un ojo es un hueco rodeado solo por tus piedras. Las piedras con dos ojos separados nunca se pueden capturar. Busca el punto que forma dos.
    [life-and-death] Las piedras rodeadas que no pueden hacer dos ojos están muertas. Piensa dónde jugaría el rival para hacer dos ojos, y juega tú antes allí.
    [territory] En el go gana quien tiene más tablero. Tu territorio son los puntos vacíos rodeados solo por tus piedras. El borde ayuda, pero un hueco lo estropea todo.
    [ending] Ocupa los últimos puntos entre los muros. Si no queda nada que ganar, pasa. Tras dos pases, se quitan las piedras muertas y se cuentan piedras y territorio.
}
exercises-capture = Captura en { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
}
exercises-hold = Salva tus piedras
lesson-number = Problema { $number } de { $count }
lesson-capture = Juegan { side-name }. Captura{ $stones ->
    [1] {""}
   *[other] {" "}{ $stones } piedras
} { $moves ->
    [one] con esta jugada
   *[other] en { $moves } jugadas o menos
}.
lesson-go-on = ¡Bien! { $moves ->
    [one] Ahora captura.
   *[other] Te quedan { $moves } jugadas.
}
lesson-show = { $step ->
   *[liberties-1] Esta piedra blanca tiene cuatro libertades: los cruces vacíos a su lado, siguiendo las líneas.
    [liberties-2] Las negras ponen una piedra en una de ellas. Quedan tres.
    [liberties-3] Con dos piedras negras más, solo queda una libertad.
    [liberties-4] Las negras tapan la última libertad. La piedra es capturada y sale del tablero.
    [liberties-5] Las piedras que se tocan forman una cadena y comparten libertades. En la esquina solo hay dos.
    [atari-1] A la piedra blanca le quedan dos libertades.
    [atari-2] Ahora solo tiene una. Eso es atari, y el ! rojo lo avisa.
    [atari-3] Aquí ambos bandos tienen una piedra en atari. Juegan negras.
    [atari-4] Las negras capturan primero. En los problemas no hay ! rojo: cuenta tú las libertades.
    [escaping-1] La piedra negra está en atari. Si las negras no hacen nada…
    [escaping-2] …las blancas la capturan.
    [escaping-3] Otra vez. La última libertad de la piedra es también su salida.
    [escaping-4] Las negras añaden allí una piedra. Juntas tienen tres libertades y han escapado.
    [connecting-1] Una piedra negra está en atari. Un hueco la separa de sus amigas.
    [connecting-2] Las negras llenan el hueco. Ahora todo es una cadena con muchas libertades.
    [connecting-3] Aquí las blancas querrían conectar sus dos piedras en el cuadrado.
    [connecting-4] Las negras llegan antes y las cortan.
    [connecting-5] Sin la ayuda de su amiga, la piedra de abajo huye en vano.
    [edge-1] Las negras pueden dar atari en los dos cuadrados. ¿Cuál es mejor?
    [edge-2] El del borde no: las blancas huyen a campo abierto y logran tres libertades.
    [edge-3] Así que las negras eligen el otro. Las blancas solo pueden huir hacia el borde.
    [edge-4] Allí acaban las líneas, y las blancas solo logran dos libertades.
    [edge-5] Las negras dan atari otra vez y capturan.
    [double-atari-1] Cada piedra blanca tiene dos libertades. Comparten la del medio.
    [double-atari-2] Las negras juegan allí, y las dos quedan en atari a la vez.
    [double-atari-3] Las blancas solo salvan una…
    [double-atari-4] …y las negras capturan la otra.
    [ladders-1] La piedra blanca tiene dos libertades, y el borde queda lejos.
    [ladders-2] Las negras dan atari para que las blancas huyan junto a las piedras negras.
    [ladders-3] Las blancas huyen y otra vez tienen solo dos libertades.
    [ladders-4] Las negras bloquean por delante, y las blancas deben girar.
    [ladders-5] Y así siempre, por delante. Cada jugada negra es un atari.
    [ladders-6] La escalera acaba en el borde, y todas sus piedras son capturadas.
    [nets-1] Aquí una escalera fallaría: llegaría a la piedra marcada.
    [nets-2] Las negras no dan atari, y juegan adonde llevan las dos salidas. Eso es una red.
    [nets-3] Las blancas prueban una salida, y las negras la bloquean.
    [nets-4] Las blancas prueban la otra salida y son capturadas.
    [races-1] Las cadenas marcadas se rodean entre sí. Cada una tiene dos libertades, y empiezan las negras.
    [races-2] Las negras tapan una libertad blanca, por el lado que no les cuesta ninguna propia.
    [races-3] Las blancas hacen lo mismo. Ahora ambas están en atari.
    [races-4] Las negras ganan la carrera por una jugada.
    [snapback-1] Aquí se gana con tres piedras. Las piedras marcadas tienen dos libertades.
    [snapback-2] Las negras se meten en atari. Esta piedra es un cebo.
    [snapback-3] Las blancas la capturan, pero ahora solo tienen una libertad.
    [snapback-4] ¡Zas! Las negras juegan otra vez en el mismo punto y capturan tres piedras.
    [ko-1] En el go completo se sigue jugando tras una captura. Aquí las negras pueden tomar una piedra.
    [ko-2] Recapturar enseguida podría no acabar nunca, así que no se permite. Eso es un ko.
    [ko-3] Las blancas amenazan primero en otro lugar.
    [ko-4] Las negras responden a la amenaza.
    [ko-5] Ahora las blancas pueden retomar el ko, y deben esperar las negras.
    [ko-6] Si las negras no hallan una amenaza, las blancas llenan el hueco. Así acaba el ko.
    [two-eyes-1] El hueco dentro de las piedras negras es un ojo. Es su última libertad.
    [two-eyes-2] Las blancas pueden jugar allí porque capturan. Un ojo no basta.
    [two-eyes-3] Con dos ojos, las blancas no pueden jugar en ninguno: no tendrían libertad. Las negras viven.
    [two-eyes-4] Estos tres puntos son todavía un solo ojo.
    [two-eyes-5] Una piedra en el medio lo convierte en dos.
    [life-and-death-1] Las blancas harían dos ojos en el cuadrado. Pero juegan negras.
    [life-and-death-2] Las negras ocupan ese punto. Las blancas están muertas, aunque aún tienen libertades.
    [life-and-death-3] ¿Por qué? Las negras dan atari cuando quieran. Las blancas toman dos piedras, pero su ojo encoge.
    [life-and-death-4] Las negras lo repiten una vez más y luego lo capturan todo.
    [territory-1] El muro blanco y el borde rodean los puntos de la derecha. Son territorio de las blancas.
    [territory-2] Las negras aún no tienen, porque las blancas podrían entrar por este hueco.
    [territory-3] Las negras cierran el hueco y tienen 21 puntos de territorio.
    [territory-4] Cada piedra es también un punto. Las negras tienen 21 + 7 = 28, y las blancas 14 + 7 = 21.
    [ending-1] Los muros están terminados. Solo un punto entre ellos no es de nadie.
    [ending-2] Las negras lo ocupan, porque cada piedra cuenta.
    [ending-3] No queda nada que ganar, y ambos pasan. La piedra marcada nunca haría dos ojos: está muerta.
    [ending-4] Su punto es de las negras: 29 a 20. Las blancas reciben puntos extra, el komi, por jugar después.
}
lesson-hold = Juegan { side-name }. Tus piedras peligran. Sálvalas.
lesson-ko-threat = Las blancas acaban de tomar un ko. Amenaza primero y captura en 2 jugadas.
lesson-live = Juegan negras. Da dos ojos a las piedras marcadas.
lesson-kill = Juegan negras. Impide que las piedras marcadas hagan dos ojos.
lesson-surround = Juegan negras. Cierra tu frontera y rodea { $points } puntos.
lesson-finish = Juegan negras. Ocupa un punto que no sea de nadie, o pasa si no hay ninguno.
lesson-finish-after-pass = Las blancas han pasado. ¿Queda algo que ganar? Si no, pasa tú también.
lesson-find-dead = Ambos han pasado. Haz clic en las piedras muertas, de cualquier color.
lesson-solved-live = ¡Muy bien! Con dos ojos, tus piedras viven.
lesson-solved-kill = ¡Muy bien! Las blancas no pueden hacer dos ojos y mueren.
lesson-solved-count = ¡Muy bien! En el tablero, las negras tienen { $black } puntos y las blancas { $white }.
lesson-play-capture = ¡Ya puedes jugar! Llevas negras contra el nivel { $level }. Gana la primera captura.
lesson-play-counted = ¡Ya sabes go! Juega una partida entera contra el nivel { $level } y cuenta al final.
lesson-solved = ¡Muy bien!
lesson-escaped = Con esta respuesta, las { side-other } no caen a tiempo.
lesson-captured = Las { side-other } capturan: mira los números.
lesson-self-captured = Eso tapa tu propia última libertad.
lesson-lives = Las blancas responden y viven con dos ojos.
lesson-dies = Tras la respuesta blanca, tus piedras no pueden hacer dos ojos.
lesson-too-little = Las blancas entran en el hueco. Tus puntos de territorio: { $points }.
lesson-point-left = Quedaba un punto libre entre los muros, y lo ocupan las blancas.
lesson-nothing-left = Esa jugada no gana nada, porque el punto ya tiene dueño.
lesson-not-dead = Esas piedras están vivas: tienen sitio para dos ojos.
lesson-not-a-stone = ahí no hay ninguna piedra
lesson-not-the-answer = Esa no es la solución.
lesson-no-answer = este problema no tiene solución en su archivo, y no se halló ninguna captura en { $moves } jugadas
lesson-no-right-line = todas sus variantes están marcadas como erróneas o tienen una jugada ilegal
lesson-again = Repetir
lesson-previous = Anterior
lesson-next = Seguir
lesson-own = Tus problemas…

go-help =
    # Cómo se juega
    Captura una piedra antes que tu rival. Empiezan las negras, y los jugadores ponen por turnos una piedra en una intersección. Las piedras nunca se mueven, y no se puede pasar.

    Las piedras de un color que se tocan siguiendo las líneas forman una cadena. Las intersecciones vacías junto a una cadena son sus libertades. Tapa la última libertad de una cadena: así la capturas y ganas.

    Una cadena con una sola libertad está en atari. Si es tuya, ¡sálvala! Si tapas tu propia última libertad sin capturar, pierdes; por eso el juego te pregunta antes.

    ¿Es tu primera vez? En Lecciones hay quince muy cortas, y muchos ejercicios.

    # Tres piedras, o cinco
    En «Nueva», elige con cuántas piedras se gana. Cada bando puede tener su propio número, y las negras pueden recibir piedras de ventaja (hándicap). Las piedras capturadas salen entonces del tablero. No puedes tapar tu propia última libertad, salvo que así captures. Si una piedra acaba de capturar una sola piedra, no puedes recapturarla enseguida: eso es un ko. Al pasar le das una piedra al rival. Tras dos pases seguidos, gana el bando al que le falten menos piedras.

    # Una partida con recuento
    Es el go de verdad. En una partida nueva, elige «Más área». Capturar ya no gana: cada bando tiene un punto por cada piedra suya en el tablero y por cada cruce vacío que solo rodean sus piedras. Las blancas reciben además el komi, por mover en segundo lugar. Ninguna posición puede repetirse, y pasar no cuesta nada.

    Pasa cuando ninguna jugada gane nada. Tras dos pases, las piedras que parecen muertas se atenúan. Los cuadrados muestran el territorio de las negras, y los rombos el de las blancas. Haz clic en una cadena para marcarla muerta o viva, y luego acepta el recuento. Si no hay acuerdo, sigue jugando.

    La máquina juega en tableros de hasta 9x9. En los mayores juegan dos personas, o el programa que elijas en Motor, en el menú Jugar.

    # Qué significan las marcas
    Un aro sobre una piedra: la última jugada.
    Cuadrados azules: las libertades de la cadena bajo el puntero o, si no, de la última jugada.
    Un ! rojo sobre las piedras: están en atari.
    Cruces rojas: la cadena capturada.
    Las tres primeras se quitan en el menú Ver.

    # Ayuda para tu partida
    «Pista» pone un aro azul en una buena jugada. «Deshacer» y «Rehacer» retroceden y avanzan cuanto quieras. Mientras miras jugadas pasadas, la máquina espera. En Ajustes cambias el nivel, o quién lleva cada bando, en plena partida.

    Si pierdes, «¿Por qué perdí?» dice qué piedras cayeron y muestra la jugada que las habría salvado. Pregunta otra vez para ver la causa de fondo.

    El nivel 1 es para los más pequeños, y cada paso, como 1+ y 2-, es un poco más difícil. Tras dos victorias o derrotas seguidas, la ventana propone otro. Desde el nivel 2, la máquina aprovecha cada captura y responde a cada atari. La máquina original ni siquiera mira las piedras.

    { study-help }

    Las herramientas que hay sobre las jugadas ponen piedras, marcas y letras.

    # Tableros grandes
    La rueda acerca y aleja, y al arrastrar mueves el tablero. Un clic en el mapa pequeño va directo allí.

    # Archivos
    Un nombre terminado en .sgf guarda todas las jugadas y notas, en tableros de hasta 52x52. Cualquier otra terminación, como .nogo, guarda la posición y los jugadores, igual que nogo, el juego de terminal.

    # Teclas
    Las flechas mueven el cursor, de diez en diez líneas con Mayús, y Espacio pone una piedra.

## Pexeso: picture sets

set-bad-line = se esperaba > NOMBRE CARPETA DORSO y quizá un archivo de nombres, con comillas dobles en los campos con espacios
set-empty-list = no indica ninguna baraja: solo cuentan las líneas que empiezan por >
set-too-many-sets = supera el límite de { $limit } barajas
set-no-such-set = no tiene la baraja { $name }
set-last-gone = No se puede abrir la última baraja, «{ $name }».
set-no-such-number = no hay baraja número { $number }: la lista tiene { $count }
set-bad-origin = se esperaban un número y un nombre, como 1 Animals
set-not-built-in = no está entre las imágenes incluidas
set-empty-folder = no tiene ningún JPEG ni otra imagen
set-no-set = esto no es una foto, una carpeta ni una lista de palabras
set-not-with-photos = varios archivos solo forman una baraja si todos son fotos de una misma carpeta; el editor admite fotos de cualquier lugar
set-only-back = no tiene más imagen { $extension } que el dorso
set-none-readable = no tiene ninguna imagen legible: { $flaw }
set-too-many-faces = supera el límite de { $limit } imágenes
set-named-twice = «{ $name }» aparece dos veces
set-no-such-face = la baraja no tiene la imagen { $file }
set-none-picked = no elige ninguna imagen, así que se usan todas; una línea es así: > fox "Zorro rojo"
set-face-gone = la baraja ya no tiene { $file }
set-bad-deal = se esperaban { $grid } cartas en parejas
set-too-small = la baraja { $name } tiene { $has ->
    [one] 1 imagen
   *[other] { $has } imágenes
}, y { $grid } cartas necesitan { $needs }
set-copy = es una copia de { $original }
set-unnamed = (línea { $line })
set-fewer-cards = { $cause }; elige menos con -cards
set-bad-reading = se esperaban palabras como encoding=windows-1250, header=false o range=2-5
set-no-span = se esperan números como 2-5 o 2,5,10
set-bad-span = el intervalo debe ir de menor a mayor, como mucho de { $least } a { $most }
set-other-encoding = no es UTF-8; guárdalo como «CSV UTF-8»
set-bad-columns = se esperaban dos columnas distintas de 1 a { $limit }, como 2,3
set-no-such-sheet = no existe la hoja { $number }: el archivo tiene { $count }
set-header = «{ $text }» se toma como encabezado
set-doubtful-header = «{ $text }» se toma como encabezado, pero puede ser una pareja
set-may-be-header = «{ $text }» se reparte, pero puede ser un encabezado
set-heading = «{ $text }» se toma como título
set-may-be-heading = «{ $text }» se reparte, pero puede ser un título
set-no-mate = «{ $text }» no tiene pareja y se omite
set-further-cell = la celda adicional «{ $text }» no está en las cartas
set-and-other-rows = { $cause } (otras filas por revisar: { $count })
set-no-name = ponle un nombre a la lista
set-no-pairs = no hay ninguna pareja; se esperaban dos columnas o líneas como «perro - dog»
set-too-many-pairs = se supera el límite de { $limit } parejas
set-long-cell = «{ $start }…» supera el límite de { $limit } letras
set-no-font = ninguna fuente de este equipo tiene { $letter } ({ $code }); instala el paquete { $package } y vuelve a abrir el juego
set-no-glyph = la fuente no tiene { $letter } ({ $code }); puedes usar una imagen
set-no-such-file = no hay ningún archivo { $file } junto a la lista
set-empty-pair = la pareja { $number } está vacía
set-name-taken = ese nombre ya existe; cada baraja se guarda en una carpeta nueva
players-no-name = cada jugador necesita un nombre
grid-shape = se esperaba COLUMNASxFILAS, como 6x4
grid-size = una partida tiene de 2 a { $cards } cartas, hasta { $side } por lado
players-count = una partida necesita de 1 a { $limit } jugadores
players-long-name = un nombre puede tener hasta { $limit } letras

## Pexeso: the window and the talk

pexeso-title = Parejas
pexeso-motto = Gira las cartas y encuentra las iguales
talk-know-both = Sé dónde están las dos
talk-guess-both = Creo saber las dos
talk-know-second = Sé dónde está la segunda
talk-guess-second = Creo saber la segunda
talk-unknown-second = No sé dónde está la segunda
talk-shown-before = Ya había salido
talk-known = Esta la sabía
talk-guessed = Esta la imaginaba
talk-forgotten = Esta no la sabía
talk-new-card = Esta carta es nueva
talk-lucky = Tengo suerte
talk-unlucky = Qué mala suerte
talk-missed = No lo conseguí
talk-random = Elijo al azar
talk-waiting = Espero a que gires una carta nueva

## Pexeso: dialogs

pexeso-broken-set = No se puede usar
pexeso-players = Jugadores
pexeso-own-pictures = Tus imágenes…
pexeso-own-board = Columnas × filas
pexeso-board = Mesa
delay-before = Antes de jugar
delay-between = Entre sus cartas
delay-both = Con las dos giradas
delay-field = pausa
mind-field = jugadas recordadas
pexeso-other-count = Con otro número de jugadores, empieza otra partida.
pexeso-names-hint = Separa los nombres con espacios. Si empieza por @ o *, es una máquina.
pexeso-computers = Las máquinas
pexeso-exact = Jugadas bien recordadas
pexeso-total = Recordadas en total
pexeso-strategy-row = Estrategia
pexeso-talk-row = Qué dice la máquina
pexeso-leave-pairs = Dejar las parejas en la mesa
pexeso-delays = Pausas de la máquina, en décimas de segundo
pexeso-type = Tipo { $mark }
pexeso-pairs = { $pairs ->
    [one] 1 pareja
   *[other] { $pairs } parejas
}{ $lone ->
    [1] {" "}y una suelta
   *[0] {""}
}
pexeso-strategy = { $choice ->
   *[open] Noble
    [spiteful] Pícara
    [expert] Experta
}
pexeso-talk = { $choice ->
   *[0] Nada
    [1] Nombra
    [2] Comenta
    [3] Mirón
}
pexeso-kept = { $set }, { $grid }; { $pairs ->
    [one] queda 1 pareja
   *[other] quedan { $pairs } parejas
}. Parejas hasta ahora: { $scores }.
pexeso-level = { $choice ->
   *[toddler] Bebé
    [easy] Fácil
    [normal] Normal
    [hard] Difícil
    [perfect] Perfecto
}
seat-person = Persona
seat-computer = Robot: { $level }
seat-own-mind = a medida
seats-add = Añadir jugador
seats-many = { $count } jugadores, con sus nombres en Ajustes
pexeso-own-words = Tus palabras…
pexeso-paste-words = Pegar palabras
pexeso-see-pairs = Ver las parejas…
pairs-title = Las parejas de tu lista
pairs-my-words = Mis palabras
pairs-sheet = Hoja
pairs-columns = Columnas
pairs-counts = Parejas: { $pairs }. Filas omitidas: { $others }.
pairs-next-remark = Siguiente fila marcada
pairs-use = Usar las parejas
pexeso-halves = Dos mitades, una carta de cada una
pexeso-has-header = La primera fila es el encabezado
pexeso-turning-row = Al fallar, se tapan
pexeso-turning-back = { $choice ->
   *[both] Una por una
    [click] Con un clic
    [wait] Solas
}
pexeso-speak = Leer cartas en voz alta
pexeso-practice = Práctica: repartir las parejas que toca repasar
pexeso-gentle = Partida corta y fácil
pexeso-gentle-ends = La partida que está en la mesa esperará en «Mis partidas».
pexeso-mode-row = Juego
pexeso-mode = { $choice ->
   *[memory] De memoria
    [face-up] Boca arriba
    [timed] Boca arriba, contrarreloj
}
pexeso-robots-sit-out = Boca arriba no juegan los robots.
pexeso-join = Elige dos cartas que vayan juntas.
pexeso-not-a-pair = Estas dos no son pareja.
pexeso-miss-costs = No son pareja. Penalización: { $seconds } s.
pexeso-time = Tiempo: { $time }
lesson-numbers = Números
lesson-tables = Tablas
lesson-example = Escribe números como 2-5 o 2,5,10.
lesson-step = { $choice ->
   *[60] Horas en punto
    [30] Medias horas
    [15] Cuartos de hora
    [5] Cinco minutos
}
lesson-alphabet = { $choice ->
   *[en] Alfabeto inglés
    [cs] Alfabeto checo
    [de] Alfabeto alemán
    [es] Alfabeto español
    [pt] Alfabeto portugués
    [ru] Alfabeto ruso
}
print-title = Imprimir cartas
print-cards = Cartas
print-all = Toda la baraja ({ $pairs })
print-dealt = De esta partida ({ $pairs })
command-print-games = Imprimir
command-mark-diagram = Imprimir un diagrama aquí
command-mark-figure = Empezar una figura aquí
print-games = Partidas
print-this-game = Esta partida
print-listed = Todas las de la lista ({ $games })
print-layout-row = Formato
print-layout = { $choice ->
   *[book] Libro
    [six] 6 problemas por hoja
    [twelve] 12 problemas por hoja
}
print-heading = Título
print-games-advice = Se guarda un PDF. «{ $command }», en el menú { menu-study }, añade una imagen al libro o un problema a la hoja. Imprime los problemas a doble cara y las soluciones quedarán al dorso.
print-saved-problems = Problemas impresos: { $problems }. Se guardó como { $path }
print-left-out = El PDF está guardado. Partidas omitidas: { $games }
print-left-out-game = partida { $number }: { $cause }
print-no-set-up = un problema necesita una posición preparada o una jugada con diagrama
print-not-a-pdf = este archivo no es un PDF, así que no se reemplaza
print-own-input = este es el archivo de las partidas, así que no se reemplaza
print-nothing = no se escribió, porque no se pudo imprimir ninguna partida
print-game = Partida { $number }
print-round = ronda { $round }
print-notes-by = Comentarios de { $name }
print-after = Tras { $played }
print-engine = Motor:
print-name = Nombre
print-problem = Problema { $number }
print-solutions = Soluciones
print-to-win = Juegan { side-name } y ganan.
print-to-draw = Juegan { side-name } y hacen tablas.
print-go-figure = Figura { $number }
print-go-diagram = Diag. { $number }
print-go-instead = en vez de { $number } en { $figure }
print-go-continued = continuación de { $figure }
print-go-move = { $side ->
   *[black] Negras
    [white] Blancas
} { $number }
print-go-at = { $number } en { $place }
print-go-pass = { $number } pasa
print-paper = Papel
paper-size = { $choice ->
   *[a4] A4
    [letter] Carta
}
print-two-backs = Un dorso distinto para cada tipo de carta
print-advice = Se guarda un PDF. Imprímelo a tamaño real y a doble cara, girando por el borde largo, y corta por las marcas.

## Pexeso: results and the editor

results-title = Resultados
results-bad-line = no se puede leer el resultado { $number }
results-none = Aún no hay resultados
results-how = Cada partida que alguien termina se anota aquí con su nombre. Los nombres se ponen en «Nueva».
results-games = { $name }: { $games ->
    [one] 1 partida
   *[other] { $games } partidas
}
results-measure = En cada partida, cuántas veces encontró la pareja si ya había salido antes
results-missed = Las más falladas
results-export = Exportar todo a CSV…
pupils-results = Resultados de la clase
pupils-everybody = Todos
pupils-pupil = Alumno
pupils-mean = Media
pupils-hardest = Parejas más difíciles
pupils-set = Baraja
pupils-count = Alumnos
pupils-misses = Fallos
pupils-face-up = boca arriba
pupils-own-set = { $name } (propia)
pupils-export = Exportar a CSV…
pupils-measure = Aciertos en las últimas { $games } partidas de cada alumno con una baraja
editor-title = Crear baraja
editor-first = Una carta
editor-second = Su pareja
editor-back = El dorso
editor-empty = Escribe algo o elige un archivo. Si queda vacía, es igual que la otra carta.
editor-file = Archivo…
card-editor-clear = Vaciar
editor-other-back = Otro dorso
editor-add = Añadir pareja
editor-add-photos = Añadir fotos…
editor-join = Emparejar
editor-remove = Quitar
card-editor-advice = Arrastra y amplía una foto para recortarla. Tus fotos originales no cambian.
gallery-pictures = Imágenes
gallery-school = Escuela
gallery-own = Mis barajas
gallery-no-own = Aquí se guardan las barajas que crees. Con «Añadir» puedes usar tus imágenes o tus palabras.
my-sets-add = Añadir
my-sets-new = Nueva…
my-sets-edit = Editar…
my-sets-copy = Copiar…
my-sets-restore = Recuperar
my-sets-deleted = Se borró «{ $name }». Se puede recuperar.
my-sets-not-kept = Para conservarla aquí, elige «Copiar».
pexeso-two-pictures = Dos imágenes
pexeso-picture-and-word = Imagen y palabra: { $language }
pexeso-languages = Idiomas
pexeso-usual-voice = Voz habitual
editor-add-built-in = Añadir dibujos…
editor-put-back = Recuperar
editor-pictures-title = Dibujos incluidos
editor-pictures-ticked = Marcados: { $count }
editor-pictures-add = Añadir
editor-usual-name = Mis cartas

## Pexeso: the status line and the end

pexeso-friend = Amigo
pexeso-pass = Pasar el turno
pexeso-your-turn = Te toca: gira una carta.
pexeso-turn = { $name }, te toca: gira una carta.
pexeso-playing = { $name } está jugando.
pexeso-found = { $name } encontró una pareja.
pexeso-go-again = ¡Pareja! Sigues tú.
pexeso-find-twin = Ahora busca su pareja.
pexeso-no-match = No son pareja. Haz clic en las dos para taparlas.
pexeso-find-mate = Ahora busca la carta que va con ella.
pexeso-find-in-other-half = Ahora busca su pareja en la otra mitad.
pexeso-no-match-any = { $choice ->
    [wait] No son pareja. ¡Recuerda dónde están!
   *[click] No son pareja. Haz clic para seguir.
}
pexeso-other-too = Tapa también la otra carta.
pexeso-over = Fin del juego. { $headline }
pexeso-loading = Cargando imágenes: { $done } de { $all }
pexeso-moves = Jugadas: { $moves }
pexeso-pairs-left = { $pairs ->
    [one] Queda 1 pareja
   *[other] Quedan { $pairs } parejas
}
left-out = { $pictures ->
    [one] 1 imagen omitida
   *[other] { $pictures } imágenes omitidas
}: { $list }
left-out-heif = { $file } (instala libheif-examples)
left-out-damaged = { $file } (dañada)
left-out-unknown = { $file } (formato desconocido)
left-out-copy = { $file } (una copia)
talk-kibitzer = Mirón
talk-line = { $names }.  { $speaker }: «{ $remarks }».
pexeso-all-found = ¡Todas las parejas!
pexeso-wins = ¡Gana { $name }!
pexeso-tie = ¡Empate!
pexeso-alone-result = { $pairs ->
    [one] 1 pareja
   *[other] { $pairs } parejas
} en { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
}.
pexeso-win-result = { $pairs ->
    [one] 1 pareja
   *[other] { $pairs } parejas
} de { $all }, en una partida de { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
}.
pexeso-tie-result = { $names } empatan a { $pairs ->
    [one] 1 pareja
   *[other] { $pairs } parejas
}.
pexeso-best = Tu récord: { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
}. Media con memoria perfecta: { $average }.
pexeso-new-best = ¡Nuevo récord! { pexeso-best }
pexeso-average = Media con memoria perfecta: { $average } jugadas.

pexeso-help =
    # Cómo se juega
    En el juego de las parejas, cada imagen está en dos cartas. ¡Encuéntralas!

    Haz clic en una carta para girarla, y luego en otra. Si son iguales, la pareja es tuya y sigues tú. Si no, míralas cuanto quieras y haz clic en las dos para taparlas. Ahora le toca al siguiente.

    Cuando no quedan parejas, gana quien tiene más. Si juegas a solas, intenta terminar con el menor número de jugadas. Con un número impar de cartas, una no tiene pareja y se queda en la mesa.

    El juego se basa en xpexeso, que Petr Olšák escribió en 1999.

    # Para los más pequeños
    El osito empieza una partida corta contra una máquina olvidadiza, y las cartas falladas se tapan solas. En Ajustes puedes elegir eso para cualquier partida, y también que cada carta se lea en voz alta.

    # Nueva partida
    En «Nueva», elige las cartas, el tamaño de la mesa y quién juega. Haz clic en la cara de un jugador para cambiarla, y en el botón bajo el nombre para elegir una persona o un robot, de Bebé a Perfecto. Si juegas a solas, ves tu récord en cada tamaño.

    En «Mis barajas» está «Añadir». «Tus imágenes» hace cartas con las fotos de una carpeta. «Tus palabras» toma dos columnas de una hoja de cálculo o de una lista escrita, que también puedes pegar. Ahí, y en las barajas de sumas y de letras, las dos cartas de una pareja son distintas, y pueden ir en dos mitades.

    # Para docentes
    En el menú Más puedes crear una baraja con tus fotos, palabras y sonidos, imprimir cartas para recortar y ver los resultados de cada persona. «Práctica», en Ajustes, reparte las parejas que toca repasar. En una partida nueva las cartas pueden estar boca arriba, lo que muestra qué sabe un alumno. «Resultados de la clase» los reúne todos en una tabla.

    # Pasar el turno
    Quien tiene el turno lleva una flecha y un botón dorado. Entre jugadas, haz clic en el botón de otro jugador para darle el turno. Eso también detiene a una máquina que aún no ha girado su primera carta.

    # Jugadores
    En Ajustes, escribe los nombres separados por espacios, así: Ana Luis @Robot
    Si un nombre empieza por @ o *, juega la máquina. Todos los jugadores @ comparten una memoria, y todos los * comparten otra. Con un solo nombre juegas a solas.

    # La máquina no hace trampa
    Solo conoce las cartas que todos han visto, y olvida igual que tú. Su memoria se cuenta en jugadas que no dieron pareja.

    Jugadas bien recordadas: sabe justo dónde están las cartas de las últimas jugadas, tantas como indiques.
    Recordadas en total: más atrás, hasta este número, solo lo sabe más o menos, y puede girar una carta vecina de la correcta.

    Con los dos en 0, gira cartas a ciegas. Con los dos en 100, no olvida nada.

    Cuando no sabe dónde está la pareja de su primera carta, la máquina noble prueba una carta desconocida. La pícara gira una que todos conocen, para que no descubras nada nuevo. Así también ahorra la mitad de su memoria. La experta cuenta las cartas y hace lo que más conviene. A veces gira dos cartas conocidas y te deja el riesgo a ti.

    # Qué dice la máquina
    Nada: la máquina no habla.
    Nombra: dice el nombre de las imágenes que se giran.
    Comenta: también te dice por qué eligió sus cartas.
    Mirón: también te dice lo que sabía durante tus jugadas. El mirón usa la memoria @, aunque no haya ningún jugador @ en la partida.

    # Pausas
    La máquina espera antes de jugar, entre sus dos cartas y con las dos giradas. Cada pausa se indica en décimas de segundo. La partida se detiene mientras hay un diálogo abierto.

    # Teclas
    Las flechas mueven el aro, y Espacio o Enter giran la carta que rodea.

## Players and sets

name-you = Tú
name-computer = Máquina
name-host = Anfitrión
name-guest = Invitado
name-animals = Animales
name-toys = Juguetes
name-fruit-and-flowers = Frutas y flores
name-traffic-signs = Señales de tráfico
name-coats-of-arms = Escudos de armas
name-fractals = Fractales
name-vehicles = Vehículos
name-fairy-tales = Cuentos
name-numbers-and-dots = Números y puntos
name-sums = Sumas
name-times-tables = Multiplicaciones
name-clock-faces = Relojes
name-letters = Letras
name-subtraction = Restas
name-division = Divisiones

## Pictures: animals

name-ant = Hormiga
name-bat = Murciélago
name-bear = Oso
name-bee = Abeja
name-butterfly = Mariposa
name-camel = Camello
name-cat = Gato
name-caterpillar = Oruga
name-chameleon = Camaleón
name-clownfish = Pez payaso
name-cow = Vaca
name-crab = Cangrejo
name-crocodile = Cocodrilo
name-deer = Ciervo
name-dog = Perro
name-dolphin = Delfín
name-duck = Pato
name-elephant = Elefante
name-flamingo = Flamenco
name-fox = Zorro
name-frog = Rana
name-giraffe = Jirafa
name-hedgehog = Erizo
name-hippo = Hipopótamo
name-horse = Caballo
name-jellyfish = Medusa
name-kangaroo = Canguro
name-koala = Koala
name-ladybird = Mariquita
name-lion = León
name-llama = Llama
name-mole = Topo
name-monkey = Mono
name-mouse = Ratón
name-octopus = Pulpo
name-ostrich = Avestruz
name-owl = Búho
name-panda = Panda
name-parrot = Loro
name-peacock = Pavo real
name-penguin = Pingüino
name-pig = Cerdo
name-pufferfish = Pez globo
name-rabbit = Conejo
name-raccoon = Mapache
name-rhino = Rinoceronte
name-rooster = Gallo
name-seahorse = Caballito de mar
name-shark = Tiburón
name-sheep = Oveja
name-skunk = Mofeta
name-sloth = Perezoso
name-snail = Caracol
name-snake = Serpiente
name-spider = Araña
name-squirrel = Ardilla
name-starfish = Estrella de mar
name-swan = Cisne
name-tiger = Tigre
name-toucan = Tucán
name-turtle = Tortuga
name-walrus = Morsa
name-whale = Ballena
name-zebra = Cebra

## Pictures: coats of arms

name-argent-a-bunch-of-grapes-purpure = De plata, un racimo de uvas de púrpura
name-argent-a-butterfly-purpure = De plata, una mariposa de púrpura
name-argent-a-cross-gules = De plata, una cruz de gules
name-argent-a-dragon-segreant-gules = De plata, un dragón rampante de gules
name-argent-a-pile-azure = De plata, una pila de azur
name-argent-a-rose-gules = De plata, una rosa de gules
name-argent-a-tree-eradicated-vert = De plata, un árbol arrancado de sinople
name-argent-an-anchor-azure = De plata, un áncora de azur
name-argent-six-annulets-sable = De plata, seis anilletes de sable
name-azure-a-bee-or = De azur, una abeja de oro
name-azure-a-fish-naiant-argent = De azur, un pez nadante de plata
name-azure-a-fleur-de-lis-or = De azur, una flor de lis de oro
name-azure-a-lion-rampant-or = De azur, un león rampante de oro
name-azure-a-saltire-argent = De azur, un sotuer de plata
name-azure-a-ship-argent = De azur, una nave de plata
name-azure-an-open-book-argent = De azur, un libro abierto de plata
name-azure-three-mullets-or = De azur, tres estrellas de oro
name-barry-wavy-argent-and-azure = Fajado ondado de plata y azur
name-bendy-or-and-gules = Bandado de oro y gules
name-chequy-gules-and-argent = Jaquelado de gules y plata
name-ermine-a-chief-gules = De armiños, el jefe de gules
name-gules-a-chalice-or = De gules, un cáliz de oro
name-gules-a-hand-argent = De gules, una mano de plata
name-gules-a-key-or = De gules, una llave de oro
name-gules-a-sun-in-splendour-or = De gules, un sol de oro
name-gules-a-swan-argent = De gules, un cisne de plata
name-gules-a-tower-argent = De gules, una torre de plata
name-gules-two-swords-in-saltire-argent = De gules, dos espadas de plata en sotuer
name-gyronny-or-and-sable = Jironado de oro y sable
name-lozengy-or-and-purpure = Losanjado de oro y púrpura
name-or-a-bugle-horn-stringed-sable = De oro, una trompa de caza encordada de sable
name-or-a-bull-s-head-caboshed-gules = De oro, un rencuentro de toro de gules
name-or-a-cockerel-azure = De oro, un gallo de azur
name-or-a-fess-dancetty-sable = De oro, una faja vibrada de sable
name-or-a-serpent-glissant-palewise-vert = De oro, una sierpe ondeante de sinople en palo
name-or-a-trefoil-slipped-vert = De oro, un trébol de sinople
name-or-an-eagle-displayed-sable = De oro, un águila explayada de sable
name-or-three-chevronels-gules = De oro, tres cabrios de gules
name-or-three-hearts-gules = De oro, tres corazones de gules
name-paly-argent-and-vert = Palado de plata y sinople
name-per-bend-or-and-vert = Tronchado de oro y sinople
name-per-fess-embattled-argent-and-gules = Cortado almenado de plata y gules
name-per-pale-gules-and-azure-an-acorn-or = Partido de gules y azur, una bellota de oro
name-per-pale-indented-or-and-azure = Partido dentado de oro y azur
name-per-saltire-argent-and-purpure = Cuartelado en sotuer de plata y púrpura
name-purpure-a-crown-or = De púrpura, una corona de oro
name-purpure-a-pall-or = De púrpura, una perla de oro
name-purpure-a-unicorn-s-head-couped-argent = De púrpura, una cabeza cortada de unicornio de plata
name-purpure-an-escallop-argent = De púrpura, una venera de plata
name-quarterly-argent-and-sable = Cuartelado de plata y sable
name-sable-a-bell-or = De sable, una campana de oro
name-sable-a-chevron-between-three-billets-or = De sable, un cabrio acompañado de tres billetes de oro
name-sable-a-crescent-argent = De sable, un creciente de plata
name-sable-a-maltese-cross-argent = De sable, una cruz de Malta de plata
name-sable-a-wheel-or = De sable, una rueda de oro
name-sable-an-owl-argent = De sable, un búho de plata
name-vair-a-fess-gules = De veros, una faja de gules
name-vert-a-battle-axe-argent = De sinople, un hacha de armas de plata
name-vert-a-bend-wavy-argent = De sinople, una banda ondada de plata
name-vert-a-coney-sejant-argent = De sinople, un conejo sentado de plata
name-vert-a-harp-or = De sinople, un arpa de oro
name-vert-a-horseshoe-argent = De sinople, una herradura de plata
name-vert-a-stag-s-head-caboshed-or = De sinople, un rencuentro de ciervo de oro
name-vert-three-arrows-or = De sinople, tres flechas de oro

## Pictures: fairy tales

name-book-of-spells = Libro de hechizos
name-castle = Castillo
name-dragon = Dragón
name-fairy = Hada
name-flying-carpet = Alfombra voladora
name-friendly-ghost = Fantasma amistoso
name-frog-prince = Príncipe rana
name-gingerbread-house = Casita de dulces
name-gingerbread-man = Hombre de jengibre
name-glass-slipper = Zapatito de cristal
name-gnome = Gnomo
name-golden-egg = Huevo de oro
name-jack-and-the-beanstalk = Las habichuelas mágicas
name-king = Rey
name-knight = Caballero
name-magic-cauldron = Caldero mágico
name-magic-lamp = Lámpara mágica
name-magic-mirror = Espejo mágico
name-magic-wand = Varita mágica
name-mermaid = Sirena
name-pirate = Pirata
name-princess = Princesa
name-pumpkin-coach = Carroza de calabaza
name-puss-in-boots = El gato con botas
name-rapunzel-s-tower = Torre de Rapunzel
name-red-riding-hood = Caperucita Roja
name-three-little-pigs = Los tres cerditos
name-treasure-chest = Cofre del tesoro
name-unicorn = Unicornio
name-witch = Bruja
name-wizard = Mago
name-wolf-in-granny-s-cap = Lobo vestido de abuelita

## Pictures: fractals

name-apollonian-gasket = Tamiz de Apolonio
name-barnsley-fern = Helecho de Barnsley
name-basilica-julia-set = Basílica de Julia
name-burning-ship = Barco en llamas
name-cantor-set = Conjunto de Cantor
name-cauliflower-julia-set = Coliflor de Julia
name-dendrite-julia-set = Dendrita de Julia
name-douady-rabbit = Conejo de Douady
name-dragon-curve = Curva del dragón
name-elephant-valley = Valle de los elefantes
name-fatou-dust = Polvo de Fatou
name-fractal-canopy = Árbol fractal
name-fractal-maple-leaf = Hoja de arce fractal
name-gosper-curve = Curva de Gosper
name-h-tree = Árbol H
name-hilbert-curve = Curva de Hilbert
name-koch-snowflake = Copo de nieve de Koch
name-l-vy-c-curve = Curva C de Lévy
name-lorenz-attractor = Atractor de Lorenz
name-mandelbrot-set = Conjunto de Mandelbrot
name-menger-sponge = Esponja de Menger
name-multibrot-set = Conjunto Multibrot
name-newton-fractal = Fractal de Newton
name-pentaflake = Pentacopo
name-phoenix-fractal = Fractal Fénix
name-pythagoras-tree = Árbol de Pitágoras
name-seahorse-valley = Valle de los hipocampos
name-sierpinski-carpet = Alfombra de Sierpinski
name-sierpinski-triangle = Triángulo de Sierpinski
name-spiral-julia-set = Espiral de Julia
name-tricorn = Tricornio
name-vicsek-fractal = Fractal de Vicsek

## Pictures: fruit and flowers

name-apple = Manzana
name-avocado = Aguacate
name-banana = Plátano
name-bluebell = Campanilla
name-blueberries = Arándanos
name-cherries = Cerezas
name-coconut = Coco
name-daffodil = Narciso
name-daisy = Margarita
name-dandelion = Diente de león
name-grapes = Uvas
name-kiwi = Kiwi
name-lavender = Lavanda
name-lemon = Limón
name-melon = Melón
name-orange = Naranja
name-pansy = Pensamiento
name-peach = Melocotón
name-pear = Pera
name-pineapple = Piña
name-plum = Ciruela
name-pomegranate = Granada
name-poppy = Amapola
name-raspberry = Frambuesa
name-rose = Rosa
name-snowdrop = Campanilla de invierno
name-star-fruit = Carambola
name-strawberry = Fresa
name-sunflower = Girasol
name-tulip = Tulipán
name-water-lily = Nenúfar
name-watermelon = Sandía

## Pictures: toys

name-aeroplane = Avión
name-balloons = Globos
name-beach-ball = Pelota de playa
name-blocks = Bloques
name-bucket-and-spade = Balde y pala
name-car = Auto
name-crayons = Crayones
name-dice = Dados
name-digger = Excavadora
name-dinosaur = Dinosaurio
name-doll = Muñeca
name-doll-s-house = Casa de muñecas
name-drum = Tambor
name-jack-in-the-box = Caja sorpresa
name-jigsaw = Rompecabezas
name-kite = Cometa
name-pinwheel = Molinillo
name-robot = Robot
name-rocket = Cohete
name-rocking-horse = Caballito de madera
name-rubber-duck = Patito de goma
name-sailing-boat = Velero
name-scooter = Patinete
name-skittles = Bolos
name-spinning-top = Trompo
name-stacking-rings = Torre de aros
name-tea-set = Juego de té
name-teddy-bear = Osito de peluche
name-train = Tren
name-trumpet = Trompeta
name-xylophone = Xilófono
name-yo-yo = Yoyó

## Pictures: traffic signs

name-ahead-or-right = De frente o a la derecha
name-bus-stop = Parada de autobús
name-campsite = Campamento
name-cattle = Paso de animales domésticos
name-children = Niños
name-cycle-path = Vía para ciclistas
name-double-bend = Curvas peligrosas
name-falling-rocks = Desprendimiento
name-footpath = Camino para peatones
name-give-way = Ceda el paso
name-level-crossing = Paso a nivel
name-motorway = Autopista
name-no-entry = Entrada prohibida
name-no-horns = Señales acústicas prohibidas
name-no-lorries = Prohibido a camiones
name-no-overtaking = Adelantamiento prohibido
name-no-stopping = Prohibido parar y estacionar
name-no-through-road = Calle sin salida
name-no-u-turn = Media vuelta prohibida
name-other-danger = Otros peligros
name-parking = Estacionamiento
name-pedestrian-crossing = Paso de peatones
name-petrol-station = Gasolinera
name-priority-road = Calzada con prioridad
name-road-works = Obras
name-roundabout = Rotonda
name-slippery-road = Pavimento deslizante
name-speed-limit-50 = Velocidad máxima 50
name-stop = Stop
name-traffic-lights = Semáforos
name-trains-crossing = Paso a nivel sin barreras
name-wild-animals = Paso de animales en libertad

## Pictures: vehicles

name-airship = Dirigible
name-ambulance = Ambulancia
name-bicycle = Bicicleta
name-bin-lorry = Camión de basura
name-bulldozer = Buldócer
name-bus = Autobús
name-cable-car = Teleférico
name-canoe = Canoa
name-cement-mixer = Hormigonera
name-crane-truck = Camión grúa
name-fire-engine = Camión de bomberos
name-flying-saucer = Platillo volante
name-forklift = Montacargas
name-helicopter = Helicóptero
name-hot-air-balloon = Globo aerostático
name-ice-cream-van = Camión de helados
name-jet-plane = Avión a reacción
name-monster-truck = Camión monstruo
name-motor-scooter = Motoneta
name-motorbike = Moto
name-ocean-liner = Transatlántico
name-pirate-ship = Barco pirata
name-police-car = Auto de policía
name-racing-car = Auto de carreras
name-sleigh = Trineo
name-steam-train = Tren de vapor
name-steamroller = Apisonadora
name-submarine = Submarino
name-taxi = Taxi
name-tipper-truck = Camión volquete
name-tractor = Tractor
name-tram = Tranvía

## My games

command-my-games = Mis partidas
library-kind = { $choice ->
   *[pexeso] Parejas
    [checkers] Damas
    [go] Atari Go
    [flip] Flip
}
library-stage = { $choice ->
   *[unfinished] A medias
    [studied] Estudio
    [finished] Terminada
    [draft] Borrador
}
library-shelf = { $choice ->
   *[all] Todas
    [unfinished] A medias
    [finished] Terminadas
    [bin] Papelera
}
library-empty = { $choice ->
   *[all] Cada partida aparece aquí desde su primera jugada.
    [unfinished] No hay partidas a medias.
    [finished] Aún no hay partidas terminadas.
    [bin] La papelera está vacía.
}
library-when = Última vez
library-players = Jugadores
library-result = Resultado
library-moves = Jugadas
library-about = { $kind ->
    [pexeso] Baraja
    [flip] Moneda
   *[other] Torneo y notas
}
library-draft = { $kind ->
    [pexeso] Una baraja empezada
    [flip] Tiradas escritas para el truco
   *[other] Una posición empezada
}
library-human = Persona
library-computer = Máquina
library-count = { $games ->
    [one] 1 partida
   *[other] { $games } partidas
}
library-reading = Leyendo la biblioteca…
library-look = Ver
library-export = Exportar…
library-bring-in = Importar…
library-brought-in = El contenido del archivo ya está en la biblioteca. Partidas: { $games }.
library-put-in-bin = A la papelera
library-binned = Está en la papelera, de donde puedes recuperarla.
library-take-out = Recuperar
library-taken-out = Vuelve a estar con tus partidas.
library-empty-bin = Vaciar la papelera…
library-empty-question = { $games ->
    [one] ¿Borrar esta partida?
   *[other] ¿Borrar estas { $games } partidas?
}
library-for-good = No se puede deshacer.
library-delete = Borrar
library-deleted = Borrado.
library-not-opened = No se puede abrir: { $cause }.

## Going on with a game or a draft

resume-draft-question = { $kind ->
    [pexeso] ¿Sigues con la baraja que estabas creando?
    [flip] ¿Sigues con las tiradas que estabas escribiendo?
   *[other] ¿Sigues con la posición que estabas colocando?
}
resume-notes = «{ $notes }»
resume-stays = Elijas lo que elijas, se queda en «Mis partidas».
resume-not-now = Ahora no
editor-kept = La baraja queda como borrador en «Mis partidas».
returning-title = Hola de nuevo
returning-question = ¿Es tuya alguna de estas partidas?
returning-game = { $name }, jugadas: { $moves }
returning-mine = Es mía
returning-new = Es mi primera vez

## People

command-people = Personas
people-choose = Elige a una persona
people-name = Nombre
people-face = Imagen
people-class = Clase
people-no-name = Sin nombre
people-add = Añadir una persona
people-new-advice = Escribe un nombre, y la clase si la hay. Enter añade a la persona y pasa a la siguiente. Un clic en la cara la cambia.
people-nameless-advice = Esto se jugó sin nombre. Se puede asignar a una persona.
people-tally = Partidas: { $games }; problemas resueltos: { $exercises }
people-no-results = Aquí aparecen los resultados de Parejas y Flip.
people-delete-result = Borrar este resultado…
people-delete-result-question = ¿Borrar este resultado?
people-merge = Unir con…
people-claim = Asignar a…
people-merge-question = ¿Asignarlo todo a { $heir }?
people-merge-what = Las partidas, los resultados y el progreso de «{ $name }» serán de «{ $heir }». No se puede deshacer.
people-merge-verb = Unir
people-remove = Quitar…
people-remove-question = ¿Quitar a { $name }?
people-remove-what = Sus partidas, resultados y progreso se borran para siempre. Una partida con otra persona queda, sin este nombre.
people-remove-verb = Quitar

## A game's own file

command-save-as = Guardar como
title-with-file = { $game } – { $file }
title-behind = { $game } – { $file } (cambios sin guardar)
saved-beside-changed = La partida se había cambiado o borrado en el archivo; la tuya se añade como partida { $number } a { $path }
saved-beside-unreadable = Parte de la partida era ilegible; la tuya se añade como partida { $number } a { $path }
saved-position-only = Solo se guarda la posición. Las notas y otras jugadas quedan en «Mis partidas»; SGF las admite.
saved-dropping-moves = Guardada. La versión anterior, con las jugadas borradas, está en la papelera de «Mis partidas».
file-holds-other = este archivo contiene otra cosa; elige otro nombre
file-of-other-game = es un archivo de otro juego, que se abre con { $program }
file-exists = este archivo ya existe; elige otro nombre
file-locked = no se puede guardar: otro programa lo bloquea

## When the library cannot be written

library-busy = otro programa está usando la biblioteca
library-full = el disco está lleno
library-read-only = la biblioteca es de solo lectura
library-no-locks = tu carpeta personal no tiene los bloqueos de archivo que la biblioteca necesita
library-newer = la biblioteca es de una versión más nueva
library-damaged = la biblioteca está dañada
library-gone = otra ventana la ha borrado
library-foreign = esto no es una biblioteca de estos juegos
library-failed = { $cause }
warning-not-written = Aún sin guardar: { $cause }.
unsaved-title = Aún sin guardar
unsaved-heading = Parte de tu trabajo aún no está guardada
unsaved-because = No se puede guardar: { $cause }.
unsaved-slow = Está tardando en guardarse.
unsaved-advice = La ventana se cerrará en cuanto se pueda. También puedes guardar el trabajo en otro sitio, como una memoria USB, e importarlo luego en «Mis partidas».
unsaved-elsewhere = Guardar en otro sitio…
unsaved-quit = Salir sin guardar
damage-title = La biblioteca estaba dañada
damage-explanation = Se ha creado otra con todo lo que aún se podía leer, así que pueden faltar partidas o resultados. El archivo dañado se conserva como:
field-full = Demasiado largo: como máximo { $letters } letras
study-not-unseen = Con un invitado, esto requiere el modo estudio, y el invitado debe aceptarlo.
class-coin-mean = Media: { $mean } de { $flips }

## Letting guests in

guests-code = Código: { $code }
guests-knock = { $count ->
    [one] { $count } invitado espera
   *[other] { $count } invitados esperan
} (Ctrl+D)
guests-at-door = Esperan para entrar
guests-seats = Puestos
guests-let-in = Dejar entrar
guests-let-all-in = Que entren todos
guests-turn-away = Rechazar
guests-account = Cuenta: { $account }
guests-no-account = Cuenta desconocida
guests-returning = vuelve
guests-new = primera vez
join-heading = Unirse a una partida
join-advice = Escribe el código que te dio el anfitrión.
join-button = Unirse
join-waiting = Esperando al anfitrión
join-waiting-advice = El código es correcto. La partida aparecerá aquí cuando el anfitrión te deje entrar.
join-parted = Tu visita ha terminado
join-stopped = el programa del anfitrión se detuvo
join-sent-away = el anfitrión te sacó de la partida
join-turned-away = el anfitrión no te dejó entrar
join-lost = se cortó la conexión con el anfitrión

## Work on other threads

work-cancelled = se canceló la tarea
work-panicked = la tarea falló por un error de este programa
match-failed = La máquina no pudo encontrar una jugada.
match-weighing-draw = La máquina está pensando en las tablas…
dialog-cancelling = Cancelando…
dialog-saving = Guardando el archivo…
dialog-reading = Leyendo el archivo…
library-disk-error = el disco da un error
lesson-too-many = tiene más de { $most } problemas
form-more-options = Más opciones
level-gentle = Suave
level-strong = Más fuerte
clock-none = Sin reloj
clock-usual = { $minutes } min y { $seconds } s por jugada
clock-own = Otro reloj
match-you = Tú
go-own-size = Otro tamaño
go-own-goal = Otra meta
