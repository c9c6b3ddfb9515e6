# Brazilian Portuguese, model-translated. docs/dev/languages.md tells how to correct it.

## Shared words

list-or = { $others } ou { $last }
list-and = { $others } e { $last }
error-sentence = { $error }.
side-label = { $choice ->
   *[black] Pretas
    [white] Brancas
}
side-name = { $side ->
   *[black] Pretas
    [white] Brancas
}
side-other = { $side ->
   *[black] Brancas
    [white] Pretas
}
value-out-of-range = esperava-se um número de { $least } a { $most }
value-not-among = esperava-se { $words }

## Warnings, refusals and fields

warning-set-aside = Não foi possível usar alguns ajustes. O arquivo deles foi posto de lado.
warning-not-saved = Não foi possível salvar os ajustes. Haverá outra tentativa.
warning-waiting = Seu último jogo espera as figuras dele voltarem.
warning-not-resumed = Não é possível continuar o jogo agora. Ele segue salvo.
warning-not-opened = Não é possível abrir esse jogo.
refusal-computers-move = É a vez do computador.
refusal-others-move = É a vez de outro jogador.
refusal-game-over = O jogo acabou. Use “Voltar” ou comece outro.
refusal-illegal = As regras não permitem isso.
field-number = { $name }: use um número de { $least } a { $most }
field-empty = {""}
field-no-match = nenhuma partida tem essas palavras
field-time = tempo
field-increment = acréscimo
field-rows = linhas
field-columns = colunas

## Commands, menus and keys

command-back-to-game = Voltar ao jogo
command-new-game = Novo jogo
command-settings = Ajustes
command-engine = Motor
engine-choice = { $choice ->
   *[built-in] Embutido
    [outside] Outro programa
}
engine-program = Programa
engine-arguments = Argumentos
engine-open-quote = há aspas sem fechar nos argumentos
engine-chosen = Agora { $name } joga e analisa.
engine-no-answer = o motor não respondeu a "{ $command }" a tempo
engine-would-resign = o motor desistiria aqui
command-open = Abrir
command-save = Salvar
command-mute = Ligar ou desligar o som
command-games = Jogos
command-help = Ajuda
command-quit = Sair
command-full-screen = Tela cheia
command-undo = Voltar
command-redo = Avançar
command-hint = Dica
command-first = Posição inicial
command-last = Posição final
command-resign = Abandonar
command-draw = Propor empate
command-zoom-in = Ampliar
command-zoom-out = Reduzir
command-reset-view = Visão normal
menu-file = Arquivo
menu-play = Jogo
menu-view = Ver
menu-more = Mais
key-control = Ctrl+{ $letter }
key-control-comma = Ctrl+vírgula
key-named = { $name ->
    [PageUp] Page Up
    [PageDown] Page Down
   *[other] { $name }
}

## Checkers and Go

match-to-move = { side-name } jogam.
match-looking-back = { side-name } jogam. “Avançar” continua, e um lance novo cria uma variante.
match-studying = { side-name } jogam. Você joga pelos dois lados.
match-ended-here = A partida acabou aqui, { $result }. As { side-name } jogariam.
match-draw = Deu empate
match-resign = As { side-name } abandonam?
match-will-win = Assim, as { side-other } vencem.
match-offers-draw = { side-name } propõem empate
match-takes-draw = As { side-other } aceitam?
match-agree = Aceito
match-thinking = { side-name } pensando…
match-finding-hint = Procurando um bom lance…
match-no-move = Sem lance: { $cause }. A partida está salva, e “Jogar já” tenta de novo.
match-you-win = Você venceu!
match-wins = { side-name } vencem

## The end of every help

help-ending =
    F10 abre os menus, e neles você escolhe com as setas e Enter. Tab passa de botão em botão, e Esc fecha uma caixa de diálogo ou um menu.

    # Outras telas
    “Convidar”, no menu, deixa outras pessoas jogarem ou assistirem em suas próprias telas.

    # Para parar
    Você pode sair quando quiser. O jogo é salvo a cada lance, e da próxima vez você pode continuar de onde parou. Em “Meus jogos” estão todos os jogos, terminados ou não, e em “Pessoas”, todos os que jogaram com um nome.

    # Créditos
    As letras são das fontes DejaVu.

## Dialogs

failure-heading = Não é possível abrir { $game }
list-holds = Este arquivo tem { $games ->
    [1] 1 partida
   *[other] { $games } partidas
}
list-found = { $games ->
    [1] 1 partida
   *[other] { $games } partidas
} com { $search }_
saved-over = Salva como partida { $number } de { $path }
saved-added = Incluída como partida { $number } em { $path }
saved-new = Salvo como { $path }
save-exists = { $name } já existe
chooser-recent = Recentes
chooser-home = Pasta pessoal
chooser-new-folder = Nova pasta
chooser-all-files = Mostrar todos os arquivos
chooser-no-recent = Aqui aparecerão os arquivos que você abrir ou salvar.
chooser-no-files = Não há nenhum arquivo adequado aqui.
chooser-unreadable = Não é possível ler esta pasta.
chooser-listing = Lendo a pasta…
chooser-several = Escolher imagens
chooser-slash = um nome não pode ter barra
chooser-dot = um ponto no início esconderia a pasta
chooser-ticked = { $count ->
    [0] Clique nas imagens que quiser ou escolha a pasta inteira.
   *[other] Imagens escolhidas: { $count }
}
dialog-choose-folder = Escolha uma pasta
dialog-sure = Tem certeza?
clock-label = Relógio
clock-minutes = minutos (0 desliga)
clock-increment = segundos por lance
dialog-ok = OK
dialog-start = Jogar
dialog-play-again = Jogar de novo
dialog-level = Nível
dialog-cancel = Cancelar
dialog-close = Fechar
dialog-name = Nome
dialog-choose = Escolher
list-number = Nº
list-rules = Regra das partidas que não indicam nenhuma
list-search = Digite para buscar
list-title = Escolha uma partida
games-waiting = Cada jogo espera do jeito que você deixou.
resume-resume = Retomar
resume-question = Continuar seu último jogo?
save-cannot-add = Substituir apaga tudo o que há nele. Você pode voltar e escolher outro nome.
save-replace = Substituir

## Clocks and endings

clock-unreadable = esperavam-se os minutos e os segundos de acréscimo por lance, como 5+3, cada um até { $most }; ou off
refusal-in-study = Ninguém está jogando. Desmarque Estudo para jogar.
refusal-counting = A contagem está em curso. Aceite-a, ou escolha Continuar jogando.
refusal-not-counting = Nada está sendo contado agora.
refusal-draw = O computador prefere continuar.
refusal-cannot-show = O registro continua, mas não é possível mostrar: { $cause }.
refusal-bad-set-up = Não é possível montar isso: { $cause }.
match-reason = { $choice ->
   *[rules] O jogo acabou.
    [resignation] As { side-other } abandonaram.
    [time] Acabou o tempo das { side-other }.
    [agreement] Por comum acordo.
    [count] O tabuleiro foi contado.
}
detail = { $choice ->
   *[black] Pretas
    [white] Brancas
    [result] Resultado
    [event] Torneio
    [date] Data
}

## Languages

language-name = Português (Brasil)
decimal-mark = ,
command-wood = Visual de madeira
command-language = Idioma
language-of-system = O mesmo do sistema

## Guests

command-guests = Convidar
guests-title = Convidados
guests-join-advice = Quem estiver nesta máquina pode rodar “{ $program } -join” e digitar o código. Depois você deixa entrar.
guests-invite = Convidar
guests-stop = Parar de convidar
guests-copy = Copiar
guests-display-advice = Ou abra o jogo em uma tela que você possa usar, como :1.
guests-open = Abrir lá
guests-here = nesta tela
guests-computer = o computador
guests-waiting = esperando { $name }
guests-watching = Na plateia
guests-to-guest = Dar a um convidado
guests-to-host = Jogar aqui
guests-to-computer = Dar ao computador
guests-send-away = Dispensar
guests-unnamed = Convidado { $display }
guests-left = { $name } saiu, e o lugar está vago. Ctrl+D o passa a outro.
warning-guest-display = A tela de um convidado falhou. Ctrl+D diz por quê.
refusal-host-only = Só o anfitrião pode fazer isso.
refusal-watching = Você está assistindo.
consent-title = Um pedido
consent-question = Você aceita?
consent-topic = { $choice ->
   *[new-game] Outro jogador quer começar um novo jogo.
    [undo] Outro jogador quer voltar o último lance.
    [change] Outro jogador quer ir para outra posição.
    [draw] O outro jogador propõe empate.
    [study] O anfitrião quer parar de jogar e estudar o jogo.
    [count] O outro jogador aceita a contagem que está no tabuleiro.
}
consent-yes = Sim
consent-no = Não
consent-waiting = Esperando a resposta…
consent-declined = Pedido recusado.
match-your-move = Sua vez, com as { $side ->
   *[black] Pretas
    [white] Brancas
}.
join-bad-code = um código tem doze letras e números, como 7KQM-3XPA-9TRW
join-no-game = nenhum jogo nesta máquina tem esse código
join-other-version = o anfitrião usa outra versão deste programa
join-full = o jogo não tem lugar para mais convidados
join-broken = o anfitrião não responde: { $cause }
join-ended = o anfitrião encerrou o jogo

## Checkers: positions, moves and files

position-shape = esperava-se uma posição como { $example }
squares-numbered = 1 a { $last }
squares-algebraic = a1 a h8
position-no-square = { $item } não é uma casa de { $range }, nem um intervalo delas
position-repeated = a casa { $square } aparece duas vezes
move-unreadable = { $text } não é um lance como { $example }, nas casas de { $range }
move-blocked = { $text } é ilegal: as { side-name } não têm lance
move-must-capture = { $text } é ilegal: as { side-name } têm de capturar, com { $captures }
move-refused = { $text } é ilegal: { $why }
move-illegal = { $text } é ilegal para as { side-name }
move-ambiguous = { $text } é ambíguo: pode ser { $meanings }
move-undecided = { $text } é ambíguo: pode ser { $meanings }, e os lances seguintes não esclarecem
pdn-no-game = não tem nenhuma partida em PDN
pdn-too-many-games = passa do limite de { $limit } partidas
pdn-too-many-tags = passa do limite de { $limit } etiquetas
pdn-too-many-moves = passa do limite de { $limit } lances
pdn-too-many-notes = passa do limite de { $limit } notas e lances em variantes
pdn-too-deep = passa do limite de { $limit } níveis de variantes
pdn-long-tag = uma etiqueta passa do limite de { $limit } bytes
pdn-open-comment = falta o {"}"} de um comentário
pdn-open-variation = falta o ) de uma variante
pdn-bad-tag = esperava-se uma etiqueta como [{ $name } "texto"]
pdn-not-a-move = { $word } não é um lance como 11-15
pdn-other-game-type = GameType { $kind } não é um tipo de damas conhecido aqui: 20 a 26, 28 ou 29, no tabuleiro de costume
pdn-other-variant = a variante { $kind } não é um tipo de damas conhecido aqui
pdn-several-rules = a regra não está indicada, então foi usada a { checkers-rules }; também serviria: { $others }
pdn-without-game-type = { $cause }; a partida não indica a regra e foi lida pela regra { checkers-rules }
pdn-in-fen = FEN: { $cause }
pdn-in-move = lance { $number } { $cause }
pdn-in-game = partida { $number }: { $cause }
model-no-group = não tem faces em nenhum dos grupos { $groups }
model-unknown-group = o grupo “{ $name }” ficou de fora; os grupos são { $groups }

## Checkers: the window

checkers-title = Damas
checkers-motto = Capture e faça dama, em 3D
checkers-lesson-win = { side-name } jogam e ganham.
checkers-lesson-hold = { side-name } jogam. Ache o lance que segura a posição.
checkers-lesson-go-on = Boa! Ache o próximo lance.
checkers-lesson-misses = Esse lance deixa passar a chance.
checkers-lesson-loses = Esse lance perde, como o tabuleiro mostra.
checkers-lesson-exercises = Ganhe uma peça ou a partida. Vale qualquer lance que também ganhe.
choose-several-ways = Há mais de um caminho até lá. Escolha casa por casa.
choose-finish = Termine a captura, ou aperte Esc para desfazer.
choose-capture = Você tem de capturar, com uma peça que esteja sobre uma estrela.
choose-own-piece = Essa peça é do outro lado.
choose-blocked = Essa peça está presa.
checkers-search = Busca
checkers-time = Tempo do Mestre
checkers-position = Posição
checkers-position-hint = Vazio para a posição inicial, ou um FEN como { $example }
checkers-ballot = Abrir com três lances sorteados (só na regra inglesa)
checkers-time-unit = milissegundos por lance
analysis-wins = { side-name } vencem em { $moves ->
    [1] 1 lance
   *[other] { $moves } lances
}
analysis-wins-by-tables = { side-name } vencem, pelas bases
analysis-draw-by-tables = Empate, pelas bases
analysis-winning-moves = Vencem: { $moves }
analysis-drawing-moves = Empatam: { $moves }
analysis-losing-moves = Perdem: { $moves }
analysis-leads = Vantagem das { side-name }: { $men }
choose-target = Escolha uma casa com ponto.
choose-next-jump = Continue capturando.
checkers-depth = Prof. { $depth }
checkers-last-move = Último lance: { $route }
checkers-typing = Seu lance: { $typed }_   Enter joga.
checkers-try = Tente { $hint }.
checkers-must-capture = { side-name } jogam e têm de capturar.
checkers-over = Fim de jogo. { $reason } “Revisar”, no menu Estudo, acha o lance decisivo.
checkers-no-pieces = As { side-other } ficaram sem peças.
checkers-no-move = As { side-other } ficaram sem lance.
checkers-repetition = A mesma posição surgiu { $times ->
    [4] quatro
   *[3] três
} vezes.
checkers-quiet-moves = { $moves } lances de cada, só de damas e sem captura.
checkers-countdown = Este final tem de ser ganho em { $moves } lances.
checkers-player = { $choice ->
   *[human] Pessoa
    [computer] Computador
}
checkers-level = { $choice ->
    [beginner] Iniciante
    [novice] Novato
    [very-easy] Bem fácil
    [light] Leve
    [easy] Fácil
    [medium] Médio
    [hard] Difícil
    [harder] Bem difícil
    [club] Clube
    [strong] Forte
    [county] Regional
    [expert] Craque
    [champion] Campeão
   *[master] Mestre
}
checkers-level-in-text = { $level ->
    [beginner] iniciante
    [novice] novato
    [very-easy] bem fácil
    [light] leve
    [easy] fácil
    [medium] médio
    [hard] difícil
    [harder] bem difícil
    [club] clube
    [strong] forte
    [county] regional
    [expert] craque
    [champion] campeão
   *[master] mestre
}
checkers-seat = { $player ->
   *[human] Pessoa
    [computer] Computador, { checkers-level-in-text }
}
checkers-kept-player = { $player ->
   *[human] pessoa
    [computer] computador, { checkers-level-in-text }
}
checkers-engine-hint = O programa precisa aceitar o protocolo Hub 2, como o Scan.
checkers-kept = { $choice ->
    [english] {""}
   *[other] Regra { checkers-rules }.{" "}
}As Pretas ({ $black }) têm { $blacks ->
    [1] 1 peça
   *[other] { $blacks } peças
}, e as Brancas ({ $white }), { $whites ->
    [1] 1 peça
   *[other] { $whites } peças
}. É o lance { $number }.
command-move-now = Jogar já
checkers-flat = Tabuleiro 2D
checkers-top = De cima
checkers-flip = Do outro lado
checkers-numbers = Numerar casas

## Checkers: help

checkers-help =
    # Como jogar
    Capture todas as peças do outro lado, ou deixe-o sem lance.

    Clique em uma peça sua e depois em uma casa com ponto. Você também pode arrastar a peça até lá. A captura é obrigatória: as peças que podem capturar ficam sobre uma estrela. Se a mesma peça puder saltar de novo, tem de continuar. Clique em cada casa do caminho.

    { checkers-help-rules }

    # Outras regras
    Em “Novo jogo” há as regras Brasileira, Internacional, Russa, Italiana e outras, cada uma com uma linha sobre o que muda. Se um lance não vale, a linha abaixo do tabuleiro diz por quê.

    # Visão do tabuleiro
    Arraste ao lado das peças, ou em qualquer lugar com o botão direito, para dar a volta no tabuleiro. A roda do mouse amplia e reduz. O menu Ver mostra de cima ou do outro lado, e leva você de volta ao seu lugar. O último lance tem cantos dourados.

    # Ajuda no seu jogo
    “Dica” mostra um bom lance. “Voltar” e “Avançar” percorrem a partida quanto você quiser, e um clique na lista de lances vai direto até lá. Enquanto você revê o jogo, o computador espera.

    “Jogar já” manda o computador fazer o melhor lance que achou até agora. Na sua vez, ele joga por você.

    A grade mostra o computador trabalhando: uma linha para cada peça que ele testa e uma coluna para cada direção.

    { study-help }

    A vantagem é contada em pedras. “Montar posição” abre um editor, e o menu Ver tem um tabuleiro 2D.

    # Níveis
    São catorze, de Iniciante a Mestre, e cada um faz uns três pontos em quatro contra o anterior. Em “Ajustes”, você muda o nível, ou quem joga de cada lado, no meio do jogo. Os jogos são abertos e salvos em PDN.

    # Teclas
    As setas movem a moldura azul, e Espaço escolhe a casa dela. Ou digite um lance, como 11-15, e aperte Enter. Se as casas têm letras, digite c3-d4, e segure Shift para os comandos de a até h. Esc desfaz uma escolha. Shift e as setas dão a volta no tabuleiro.

checkers-help-rules =
    # Regra deste jogo: { checkers-rules }
    { $choice ->
       *[english]
            { checkers-help-black-first } { checkers-help-men-forwards } { checkers-help-any-capture }

            { checkers-help-crowning-ends-move } { checkers-help-kings-step }

            { checkers-help-draws }
        [international]
            O tabuleiro tem 10 por 10 casas. { checkers-help-white-first } { checkers-help-men-both-ways } { checkers-help-most-pieces }

            { checkers-help-crowning-at-rest } { checkers-help-kings-fly }

            { checkers-help-draws } { checkers-help-small-endings } Três peças, com uma dama entre elas, têm 16 lances.
        [brazilian]
            { checkers-help-white-first } { checkers-help-men-both-ways } { checkers-help-most-pieces }

            { checkers-help-crowning-at-rest } { checkers-help-kings-fly }

            { checkers-help-draws } { checkers-help-small-endings } { checkers-help-diagonal-ending }
        [russian]
            { checkers-help-white-first } { checkers-help-men-both-ways } { checkers-help-any-capture }

            A pedra que chega à última fileira vira dama na hora. Se puder continuar capturando dali, continua como dama. { checkers-help-kings-fly }

            { checkers-help-draws } { checkers-help-small-endings } { checkers-help-diagonal-ending } Três ou mais damas sem pedras têm 15 lances. Se os dois lados têm dama e nada é capturado nem coroado, o jogo empata após 30 lances com quatro ou cinco peças no tabuleiro, e após 60 com seis ou sete.
        [pool]
            { checkers-help-black-first } { checkers-help-men-both-ways } { checkers-help-any-capture }

            { checkers-help-crowning-at-rest } { checkers-help-kings-fly }

            { checkers-help-draws } Três damas têm 13 lances para pegar uma dama sozinha, ou o jogo empata.
        [czech]
            { checkers-help-white-first } { checkers-help-men-forwards } Se uma dama puder capturar, você tem de capturar com uma dama. Se não, pode escolher qualquer captura.

            { checkers-help-crowning-ends-move } { checkers-help-kings-fly }

            { checkers-help-draws } { checkers-help-small-endings } Três damas têm 15 lances, mas só 5 se a dama sozinha ficar na grande diagonal.
        [italian]
            { checkers-help-white-first } { checkers-help-men-forwards } A pedra não pode capturar uma dama. Entre várias capturas, você tem de tomar o maior número de peças. Se ainda houver escolha, tem de capturar com uma dama, depois tomar mais damas, e depois tomar uma dama o mais cedo possível.

            { checkers-help-crowning-ends-move } { checkers-help-kings-step }

            { checkers-help-draws }
        [spanish]
            As peças ficam nas casas claras. { checkers-help-white-first } { checkers-help-men-forwards } { checkers-help-most-pieces-and-kings }

            { checkers-help-crowning-ends-move } { checkers-help-kings-fly }

            { checkers-help-draws }
        [portuguese]
            { checkers-help-white-first } { checkers-help-men-forwards } { checkers-help-most-pieces-and-kings }

            { checkers-help-crowning-ends-move } { checkers-help-kings-fly }

            { checkers-help-draws } Três damas têm 12 lances para pegar uma dama sozinha, a partir de quando uma delas ocupa a grande diagonal.
        [unified-pool]
            { checkers-help-white-first } { checkers-help-men-both-ways } { checkers-help-any-capture }

            { checkers-help-crowning-at-rest } { checkers-help-kings-fly }

            { checkers-help-draws } Três damas têm 13 lances para pegar uma dama sozinha, ou o jogo empata.
    }
checkers-help-black-first = As Pretas começam.
checkers-help-white-first = As Brancas começam.
checkers-help-men-forwards = A pedra anda uma casa para a frente, na diagonal. Ela captura só para a frente, saltando uma peça adversária até a casa vazia logo atrás.
checkers-help-men-both-ways = A pedra anda uma casa para a frente, na diagonal. Ela captura para a frente ou para trás, saltando uma peça adversária até a casa vazia logo atrás.
checkers-help-crowning-ends-move = A pedra que chega à última fileira vira dama, e o lance termina aí.
checkers-help-crowning-at-rest = A pedra vira dama se o lance terminar na última fileira. Se puder continuar capturando dali, tem de continuar, e segue sendo pedra.
checkers-help-kings-step = A dama anda uma casa, e anda e salta também para trás.
checkers-help-kings-fly = A dama voa: anda quantas casas quiser numa diagonal livre, captura de longe e para em qualquer casa vazia depois da peça. Se de alguma delas puder capturar de novo, tem de parar ali.
checkers-help-any-capture = Entre várias capturas, você pode escolher qualquer uma.
checkers-help-most-pieces = Entre várias capturas, você tem de escolher a que tome mais peças.
checkers-help-most-pieces-and-kings = Entre várias capturas, você tem de tomar o maior número de peças, e depois o maior número de damas.
checkers-help-draws = O jogo empata quando a mesma posição surge pela { $choice ->
    [italian] quarta
   *[other] terceira
} vez, ou depois de { $choice ->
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
} lances de cada lado sem captura e sem lance de pedra.
checkers-help-small-endings = Uma ou duas peças, com uma dama entre elas, têm 5 lances para vencer uma dama sozinha, ou o jogo empata.
checkers-help-diagonal-ending = Três peças, com uma dama entre elas, têm 5 lances se a dama sozinha ficar na grande diagonal.

## Checkers: editor, rules and engines

editor-piece = { side-name }: { $is_king ->
    [true] dama
   *[false] pedra
}
editor-to-move = Quem joga
editor-clear = Limpar
editor-usual = Posição inicial
editor-advice = Um clique põe a peça na casa, ou a tira de lá.
editor-no-piece = cada lado precisa de uma peça

## The beginner's lessons in checkers

course-title = { $choice ->
   *[moving] Mover
    [capturing] Capturar
    [backwards] Capturar para trás
    [forced] Captura obrigatória
    [multiple] Vários saltos
    [free-choice] Qual captura?
    [most-pieces] Lei da maioria
    [king-first] A dama primeiro
    [most-kings] Lei da qualidade
    [precedence] Capturas iguais
    [crowning] Fazer dama
    [short-kings] As damas
    [flying-kings] Damas voadoras
    [passing-as-king] Dama no meio do salto
    [passing-as-man] Só de passagem
    [safe-kings] Pedras e damas
    [two-for-one] Dê uma, tome duas
    [breakthrough] Abrir caminho
    [opposition] A oposição
    [king-against-man] Dama contra pedra
    [two-kings] Duas damas contra uma
    [three-kings] Três damas contra uma
}
course-text = { $choice ->
   *[moving] Uma peça simples se chama pedra. Ela anda uma casa para a frente, na diagonal. Clique na sua pedra e depois numa casa com ponto.
    [capturing] Salte uma peça do outro lado até a casa vazia atrás dela. Essa peça sai do tabuleiro.
    [backwards] A pedra nunca anda para trás, mas captura para trás. Olhe também atrás de você!
    [forced] Quem pode capturar tem de capturar. Assim você faz o outro lado saltar para onde quiser.
    [multiple] Se a sua peça pode saltar de novo, ela tem de continuar. Clique em cada casa onde ela cai.
    [free-choice] Se houver várias capturas, você escolhe, até a menor. Veja onde a sua peça vai cair.
    [most-pieces] Se houver várias capturas, você tem de escolher a que toma mais peças. Conte antes de saltar.
    [king-first] Se uma dama e uma pedra podem capturar, é a dama que captura.
    [most-kings] Se duas capturas tomam o mesmo número de peças, escolha a que toma mais damas.
    [precedence] Se as capturas tomam o mesmo número de peças, use a dama. Depois tome mais damas, e o mais cedo possível.
    [crowning] A pedra que termina o lance na última fileira vira dama. Cuidado para ela não ser capturada no caminho.
    [short-kings] A dama anda uma casa e salta como a pedra. Mas também pode fazer isso para trás.
    [flying-kings] A dama anda quanto você quiser numa diagonal livre, também para trás. Ela captura de longe, e continua se puder.
    [passing-as-king] A pedra que cai na última fileira durante a captura vira dama na hora. Ela continua capturando como dama.
    [passing-as-man] A pedra que pode continuar saltando da última fileira tem de continuar. Ela só vira dama se parar lá.
    [safe-kings] A pedra nunca captura uma dama. Só outra dama pode fazer isso.
    [two-for-one] Entregue uma pedra para o outro lado ter de saltar para uma casa ruim. Depois tome duas.
    [breakthrough] Entregue uma pedra para tirar um guarda do caminho. Outra pedra passa e vira dama.
    [opposition] Fique bem na frente da outra pedra, com uma casa no meio. Ninguém pode passar a vez, então ela terá de se entregar.
    [king-against-man] Pare a última pedra antes que ela vire dama. Você ganha quando o outro lado fica sem peças ou sem lances.
    [two-kings] Duas damas vencem uma. Aproxime as duas e empurre-a para a borda. Se ela se esconder no canto de duas casas, entre e tire-a de lá.
    [three-kings] Uma dama sozinha é difícil de pegar e muitas vezes empata. Três damas precisam de uma armadilha. Talvez você tenha de entregar uma ou duas.
}
course-remark = { $choice ->
   *[board] As suas pedras são as mais próximas. Só se joga nas casas escuras.
    [large-board] Este tabuleiro grande tem dez fileiras. As suas vinte pedras são as mais próximas, nas casas escuras.
    [mirrored-board] As suas pedras são as mais próximas, nas casas escuras. O canto escuro fica à sua direita.
    [light-board] As suas pedras são as mais próximas, nas casas claras. O canto claro fica à sua direita.
    [step] A pedra anda uma casa para a frente, na diagonal, até uma casa vazia.
    [their-turn] Depois é a vez do outro lado.
    [never-back] Mova a pedra que quiser, para a esquerda ou a direita. A pedra nunca recua.
    [neighbour] Uma pedra do outro lado está junto da sua. A casa atrás dela está vazia.
    [jump] A sua pedra salta por cima e a tira do tabuleiro.
    [covered] Aqui você não pode saltar, porque a casa de trás está ocupada.
    [only-forwards] Você também não pode tomar a pedra de trás. A pedra só captura para a frente.
    [behind] Esta pedra passou para trás da sua. Ela está a salvo?
    [jump-back] Não! A sua pedra também captura para trás.
    [duty] Quem pode capturar tem de capturar. Veja como usar isso.
    [give] Você entrega uma peça de propósito.
    [must-take] O outro lado tem de capturar, queira ou não.
    [take-back] Agora é você que captura.
    [gaps] Há duas pedras no seu caminho, cada uma com uma casa vazia atrás.
    [jump-on] A sua pedra salta, vira e salta de novo. Tudo num lance só!
    [two-captures] Aqui há dois jeitos de capturar. Você vê os dois?
    [careless] Você pode escolher este. Mas veja onde a sua pedra caiu.
    [taken-back] Ah, não! O outro lado a captura.
    [once-more] Vamos voltar e tentar o outro jeito.
    [careful] Assim é melhor. Você tomou uma pedra, e a sua está a salvo.
    [take-most] Um toma uma pedra, e o outro toma duas. Você tem de tomar as duas.
    [king-must] Quem captura é a dama, e a pedra espera.
    [take-king] Os dois tomam uma peça. Você tem de tomar a dama.
    [king-early] Os dois tomam uma dama e uma pedra. Escolha o que toma a dama primeiro.
    [far-row] A sua pedra está a um passo da última fileira.
    [crowned] A sua pedra chegou à última fileira. Agora é uma dama!
    [king] Esta é a sua dama. Ela faz mais coisas que uma pedra.
    [king-step] A dama anda uma casa, para a frente ou para trás.
    [king-jump] A dama também captura para trás.
    [king-flight] A dama voa sobre as casas vazias, para a frente ou para trás.
    [king-swoop] Ela captura de longe e para em qualquer casa vazia atrás da peça.
    [via-far-row] A sua pedra pode saltar para a última fileira. E depois?
    [on-as-king] Ela vira dama ali e toma outra pedra de longe!
    [still-man] Ela tem de continuar. Como não parou na última fileira, ainda é pedra.
    [king-safe] A sua pedra está junto de uma dama, mas não pode saltá-la.
    [king-takes-king] A sua dama pode. Só dama captura dama.
    [plan] Ainda não há o que capturar. Mas você pode armar uma cilada.
    [take-two] Agora você toma duas. E só deu uma!
    [guarded] Você quer uma dama, mas o outro lado guarda o caminho.
    [run] O caminho está livre. A sua outra pedra passa.
    [too-late] O outro lado não consegue mais pará-la.
    [one-each] Cada lado tem só uma pedra. Você ainda pode ganhar!
    [face] Você fica bem na frente dela. Isso se chama oposição.
    [no-safe-move] O outro lado tem de jogar, e nenhum lance é seguro.
    [won] O outro lado não tem mais lances. Você ganhou!
    [hunt] O outro lado só tem uma peça. Veja como pegá-la.
    [close-in] A sua dama corta a saída dela.
    [flee] Ela tenta fugir.
}
course-task = { side-name } jogam. { $task }
course-task-further = Boa! { $task }
course-moves-left = { $task } Lances que restam: { $moves }.
course-goal-reach = Leve uma peça até o círculo.
course-goal-swap = Obrigue o outro lado a capturar, e capture de volta.
course-goal-take = { $count ->
    [1] Capture uma peça.
   *[other] Capture { $count } peças num só lance.
}
course-goal-obey = Ache a captura que as regras pedem.
course-goal-safe = Capture sem deixar o outro lado capturar de volta.
course-goal-gain = Tome mais peças do que entrega.
course-goal-crown = Faça uma dama.
course-goal-win = Ganhe a partida.
course-slip-elsewhere = Assim você não chega ao círculo a tempo.
course-slip-too-few = Você pode tomar mais. Procure um caminho mais longo.
course-slip-taken = Agora o outro lado captura, e o seu plano falha.
course-slip-no-gain = Assim o outro lado escapa.
course-slip-no-king = Assim você não faz dama a tempo.
course-slip-no-win = Assim você não ganha nos lances que restam.
course-watch-first = Primeiro observe. Continue pelo botão acima do tabuleiro.

## Why a piece cannot go there

misstep-no-piece = não há peça nessa casa
misstep-others-piece = essa peça é do outro lado
misstep-onto-enemy = essa peça é do outro lado. A captura termina na casa vazia atrás da peça
misstep-occupied = essa casa está ocupada
misstep-not-diagonal = as peças só andam na diagonal
misstep-backwards = a pedra não anda para trás
misstep-takes-backwards = nestas regras a pedra não captura para trás
misstep-man-too-far = é longe demais: a pedra anda uma casa ou salta uma peça vizinha
misstep-king-too-far = é longe demais: nestas regras a dama anda uma casa ou salta uma peça vizinha
misstep-over-own = você não pode saltar as suas próprias peças
misstep-over-two = um salto não passa por cima de duas peças
misstep-must-capture = quando pode capturar, você tem de capturar
checkers-own-rules = brazilian international portuguese
command-tables = Bases de finais
tables-title = Bases de finais
tables-about = Com as bases de finais, o mestre e a análise sabem com certeza quem vence quando restam poucas peças. As de { $pieces } peças são geradas automaticamente.
tables-offer = { $rules }: é possível gerar as bases de { $pieces } peças.
tables-ready = { $rules }: as bases de { $pieces } peças estão prontas.
tables-time = Tempo
tables-minutes = cerca de { $minutes } min
tables-disk = No disco
tables-memory = Memória ao gerar
tables-megabytes = { $megabytes } MB
tables-begun = { $percent }% já foi gerado.
tables-building = { $rules }: gerando as bases de { $pieces } peças…
tables-meanwhile = Você pode fechar esta janela e jogar enquanto isso. Se parar ou sair, a próxima geração continua de onde parou.
tables-build = Gerar
tables-stop = Parar
tables-stopped = a geração das bases foi interrompida
tables-no-folder = não há pasta de cache para guardar as bases
tables-disk-full = o disco está cheio. Libere espaço para { $folder } e gere de novo; as bases prontas são mantidas
tables-failed = não foi possível gerar as bases: { $cause }
checkers-rules-label = Regra
checkers-rules = { $choice ->
   *[english] Inglesa
    [international] Internacional
    [brazilian] Brasileira
    [russian] Russa
    [pool] Pool
    [czech] Tcheca
    [italian] Italiana
    [spanish] Espanhola
    [portuguese] Portuguesa
    [unified-pool] Pool unificada
}
checkers-rules-line = { $choice ->
   *[english] A pedra captura para a frente, a dama anda uma casa, sem lei da maioria.
    [international] Em 10×10. A pedra captura também para trás, a dama voa e vale a lei da maioria.
    [brazilian] A internacional em 8×8: a pedra captura para trás, a dama voa e vale a lei da maioria.
    [russian] A pedra captura para trás, a dama voa e a pedra vira dama no meio da captura.
    [pool] A pedra captura para trás, a dama voa, sem lei da maioria.
    [czech] A pedra captura para a frente, a dama voa e tem prioridade na captura.
    [italian] Pedra não captura dama, a dama anda uma casa e vale a lei da maioria.
    [spanish] A pedra captura para a frente, a dama voa, e valem as leis da maioria e da qualidade.
    [portuguese] Como a espanhola, nas casas escuras, com 12 lances para três damas pegarem uma.
    [unified-pool] Como a Pool, mas as Brancas começam e as casas vão de a1 a h8.
}
must-take-most-from-here = vale a lei da maioria: capture { $count } a partir daqui
must-take-most = vale a lei da maioria: capture { $count } a partir de { $from }
must-take-with-king = você tem de capturar com uma dama, como a de { $from }
must-take-most-kings = capture o maior número de damas: { $count }, com { $better }
must-take-kings-first = você tem de capturar as damas o quanto antes, com { $better }
must-take-on = a captura continua: { $better }
must-land-to-go-on = a dama tem de parar onde possa capturar mais, como em { $landing }
man-takes-no-king = pedra não captura dama
checkers-theme = { $choice ->
   *[two-for-one] Duas por uma
    [long-capture] Captura longa
    [rebound] Rebote
    [combination] Combinação
    [breakthrough] Passagem para dama
    [king-trap] Caça à dama
    [quiet-move] Lance calmo
    [finish] Golpe final
}
checkers-difficulty = { $choice ->
   *[easy] Fácil
    [medium] Média
    [hard] Difícil
}
mistakes-improve = { side-name } jogam. Ache um lance melhor.
command-play-out = Jogar esta posição
ending-standard = Finais básicos
ending-this-position = Esta posição
ending-about = O computador joga com perfeição, pelas bases de finais. Se um lance estragar seu resultado, você fica sabendo na hora.
ending-other-side = No outro problema você joga com o outro lado.
ending-your-side = Seu lado
ending-waiting = Preparando as bases de finais…
ending-still-won = A posição continua ganha. Siga jogando.
ending-hold = { side-name } jogam e empatam. Lances que restam: { $moves }.
ending-resist = { side-name } jogam. A posição está perdida: resista o quanto puder.
ending-throws-win = Esse lance joga a vitória fora. Agora é empate.
ending-too-slow = Isso é lento demais. As regras dão empate antes de você vencer.
ending-win-to-loss = Esse lance joga a vitória fora, e até perde.
ending-throws-draw = Esse lance joga o empate fora. Agora a partida está perdida.
ending-resisted = A partida acabou. Nenhuma defesa a salvaria.
ending-unknown = Não foi possível ler as bases de finais, e o lance não foi julgado.
ending-no-tables = não há bases de finais para esta posição
ending-tables-not-ready = as bases de finais ainda não estão prontas
ending-needs-larger = esta posição tem { $pieces } peças e precisa das bases maiores
ending-out-of-reach = esta posição tem { $pieces } peças, e as maiores bases vão até { $most }
command-print-exercises = Imprimir exercícios
sheet-theme = Tema
sheet-difficulty = Dificuldade
sheet-any = Qualquer
sheet-out-of = de { $count }
sheet-none = nenhum exercício corresponde a esta escolha
sheet-advice = Será salvo um PDF com exercícios sorteados. Imprima dos dois lados, e as soluções ficarão no verso.
ending-idea = { $choice ->
   *[opposition] Mantenha a oposição, para que o adversário tenha de ceder.
    [double-corner] Uma dama não pega outra no canto duplo.
    [two-kings] Duas damas expulsam uma do canto duplo.
    [patience] Duas damas contra dama e pedra pedem paciência. Mantenha o adversário preso.
    [exchange] Três damas vencem duas forçando uma troca.
    [king-stops-men] A dama precisa dar conta das duas pedras.
    [long-diagonal] Uma dama sozinha segura três na grande diagonal.
    [lone-king] Uma dama sozinha segura três se evitar as armadilhas.
    [trap] Aqui dá para prender uma dama.
    [three-kings] Três damas pegam uma que não chega à grande diagonal.
    [race] Conte os lances dos dois lados antes de escolher o caminho.
}
problem-over = a partida já terminou
problem-illegal = { $text } não é um lance legal
problem-too-long = a solução tem mais de { $limit } lances
problem-no-point = nenhum lance é claramente melhor que os outros
problem-refuted = { $text } falha por causa da resposta { $reply }
problem-misses-win = a solução não vence, mas { $better } vence
problem-loses = a solução termina em uma posição perdida
problem-stopped = a verificação foi interrompida
hub-bad-position = esperava-se W ou B, e depois w, b, W, B ou e para cada uma das { $squares } casas
hub-illegal-move = { $text } não é um lance válido
engine-not-started = não é possível iniciar o motor { $name }: { $cause }
engine-ended = o motor parou
engine-silent = o motor não respondeu “{ $word }” a tempo
engine-complains = o motor diz: { $message }
engine-other-rules = o motor não joga pela regra { checkers-rules }
engine-nonsense = a resposta do motor não faz sentido: { $cause }

## Files

file-on-line = linha { $line }: { $cause }
file-too-large = passa do limite de { $megabytes } MB
file-long-line = a linha passa do limite de 1 MB
file-bad-letters = isto não é UTF-8, e algumas letras sairão erradas
file-other-encoding = isto não é { $name }, e algumas letras sairão erradas; indique a codificação com -encoding, como -encoding windows-1252
file-not-in-encoding = não é possível salvar: o arquivo está em { $name }, que não tem algumas destas letras; salve com outro nome
file-no-such-game = não há partida { $number }: o arquivo tem { $count }
file-not-utf8 = esta linha não é UTF-8; salve o arquivo como UTF-8
file-open-quote = falta fechar as aspas
table-too-many-cells = a tabela tem mais de { $limit } células
table-too-many-sheets = a pasta de trabalho tem mais de { $limit } planilhas
table-unpacks-too-large = a pasta de trabalho descompactada passa do limite de { $megabytes } MB
table-damaged = isto não é uma pasta de trabalho xlsx ou ods, ou está danificada
table-old-or-locked = esta pasta de trabalho está no formato antigo xls ou tem senha; salve-a como xlsx ou ods sem senha
file-not-a-file = isto não é um arquivo
file-on-other-machine = este arquivo está em outro computador, { $machine }; copie-o para o computador que executa o jogo
file-not-local = isto não é um arquivo deste computador; salve-o aqui primeiro
drop-title = Arquivo arrastado
drop-too-many = são arquivos demais de uma vez; arraste a pasta deles
drop-only-one = aqui só é possível soltar um arquivo por vez
drop-missing = este arquivo não existe no computador que executa o jogo
drop-dialog-open = a janela aberta não aceita arquivos; feche-a e solte o arquivo de novo
drop-no-game-file = isto não é um arquivo .pdn, .sgf nem .nogo; fotos e listas de palavras vão no Jogo da memória, e uma biblioteca em “Meus jogos”
drop-other-kind = esta janela só aceita arquivos com estas extensões: { $endings }
file-read-only = não é possível salvar: o arquivo é só de leitura
file-no-reader = não é possível salvar: nada está lendo dele
file-unsaved = não é possível salvar: { $cause }
file-just-changed = não é possível salvar: outro programa acabou de mudar o arquivo
file-would-outgrow = não é possível salvar: o arquivo passaria do limite de tamanho
file-open-game = não é possível salvar: uma partida do arquivo não está fechada e se misturaria com esta
file-games-would-join = não é possível salvar: uma partida do arquivo não está fechada e se juntaria à seguinte
file-changed-since = não é possível desfazer: o arquivo mudou desde então
file-same-file = as partidas já estão neste arquivo; escolha outro
file-lost-letters = algumas letras desta partida não estão na codificação do arquivo
kept-missing = falta { $field }
kept-in-field = { $field }: { $cause }
kept-impossible = o item { $number }, { $item }, não é possível
kept-no-header = não há uma linha como “xparlor 1”
kept-other-format = este é o formato { $version }, de outra versão
kept-repeated = isto aparece duas vezes
kept-too-many-keys = isto passa do limite de { $limit } chaves
kept-no-end = está incompleto: não há a linha “end”
kept-past-the-value = o valor não é tão longo
kept-lone-backslash = há uma barra invertida sem significado

## Picture and model files

picture-no-heif-decoder = HEIC e AVIF precisam de heif-dec ou heif-convert: instale o pacote libheif-examples (ou libheif-tools)
picture-unsupported = não é possível ler RAW de câmera nem JPEG XL: exporte como JPEG
picture-unknown-format = isto não é uma imagem em formato conhecido
picture-damaged = a imagem está danificada
picture-cut-short = o arquivo termina antes da imagem
picture-odd-jpeg = este tipo de JPEG não é aceito
picture-bad-jpeg = { $detail }
picture-bad-heif = a libheif não consegue ler a imagem: está danificada, ou falta um plugin como libheif-plugin-libde265
picture-too-large = { $width }x{ $height } está fora do limite de 1 a { $side } pixels por lado e { $megabytes } MB
svg-damaged = { $detail }
svg-too-slow = este desenho demoraria demais para ser exibido; salve-o como PNG
svg-too-much-memory = este desenho precisaria de memória demais para ser exibido; salve-o como PNG
svg-no-painter = não é possível iniciar o processo que desenha SVG: { $cause }
svg-extreme = há nele um número grande ou pequeno demais para desenhar
xpm-no-size = o arquivo termina antes do tamanho; é mesmo uma imagem XPM?
xpm-few-colors = o arquivo termina antes da última cor
xpm-few-rows = o arquivo termina antes da última linha
xpm-bad-size = esperavam-se largura, altura, número de cores e caracteres por pixel
xpm-too-large = { $width }x{ $height } passa do limite de { $limit }x{ $limit }
xpm-too-many-colors = passa do limite de { $limit } cores
xpm-no-color = esperava-se uma cor como "c #ff0000"
xpm-unknown-color = cor desconhecida “{ $name }”
xpm-unknown-code = nenhuma cor tem o código “{ $code }”
xpm-short-row = esta linha tem { $pixels } de { $width } pixels
obj-bad-vertex = esperavam-se três números entre -{ $limit } e { $limit }
obj-long-name = o nome passa do limite de { $limit } bytes
obj-too-many = passa do limite de { $faces } faces ou { $groups } grupos
obj-too-large = as faces passam do limite de { $area } em área ou { $edges } em arestas
obj-unknown-material = o material “{ $name }” não está entre { $known }
obj-unknown-vertex = { $word } não está entre os vértices lidos até aqui ({ $vertices })
obj-few-corners = uma face precisa de três ou mais vértices
diagram-ending = o nome tem de terminar em .png ou .svg

## Study

analysis-working = Analisando…
analysis-even = Equilíbrio
analysis-won = { side-name } venceram
review-show = Mostrar
review-checking = Analisando mais a fundo…
review-undecided = Nenhum lance sozinho decidiu a partida.
review-working = Revisando a posição { $number } de { $count }…
review-lost = { side-name } perderam no lance { $number }, com { $played }. Melhor era { $better }.
review-slipped = { side-name } erraram no lance { $number }, com { $played }. Melhor era { $better }.
review-good-for = Bom para as { side-name }
review-must-wait = O computador já vai jogar. Espere, ou use Voltar antes.
review-no-move = Ainda não há lance para revisar.
review-nothing-added = Nenhuma revisão incluiu nada nesta partida.
review-here = Agora: { $worth }.
analysis-depth = Prof. { $depth }
menu-study = Estudo
command-list = Lista de partidas
command-previous-game = Partida anterior
command-next-game = Próxima partida
command-save-picture = Salvar imagem
command-copy-game = Copiar a partida
command-copy-position = Copiar a posição
command-paste = Colar
command-study = Modo estudo
command-analysis = Análise
command-review = Revisar
command-find = Buscar esta posição
command-note = Escrever uma nota
command-better = O melhor lance
command-promote = Promover a linha principal
command-delete = Apagar a partir daqui
command-restore = Desfazer promover/apagar
command-delete-review = Remover a revisão
command-set-up = Montar posição
study-switch = Estudo: o computador espera
study-tab = { $choice ->
   *[moves] Lances
    [details] Dados
    [find] Buscar
}
study-book = Livro
study-promote = Promover
study-delete = Apagar
study-set-up = Posição
study-engine-line = Motor
study-how-to-draw = Arraste com o botão direito para uma seta, ou clique para um círculo.
study-game-note = Nota sobre a partida
study-move-note = Nota sobre o lance
study-drawn = Empate
study-unfinished = Sem resultado
find-working = Lendo as partidas…
find-no-collection = Aqui aparecem as partidas do arquivo aberto, ou então de “Meus jogos”, que chegam à posição do tabuleiro.
find-games = Em { $games } de { $all ->
    [1] 1 partida
   *[other] { $all } partidas
}
find-left-out = Omitidas por erro: { $games ->
    [1] 1 partida
   *[other] { $games } partidas
}
find-move = Lance
find-count = Partidas
find-score = Pontos
find-results-of = Resultados das { side-name }
find-choose-reference = Escolher arquivo de referência
find-open-file = Este arquivo
list-scope = { $choice ->
   *[all] Todas
    [duplicates] Duplicadas
    [unreadable] Com erros
}
list-none = { $choice ->
   *[all] Não há nenhuma partida neste arquivo.
    [duplicates] Não há duas partidas com os mesmos lances.
    [unreadable] Todas as partidas podem ser lidas.
}
list-tick-all = Marcar todas
list-tick-none = Desmarcar
list-how-to-tick = Marque partidas para copiar, mover ou apagar.
list-ticked = Partidas marcadas: { $games }
list-spare = Partidas marcadas: { $games }. Cada uma repete os lances de uma partida que fica, e não tem notas próprias.
list-copy = Copiar
list-move = Mover
list-save = Salvar a lista
list-undo = Desfazer
list-where = Para onde?
list-another-file = Outro arquivo
list-added-at-end = O arquivo mantém as partidas que já tem, e estas entram no fim.
list-copied = Partidas copiadas para { $place }: { $games }.
list-moved = Partidas movidas para { $place }: { $games }.
list-deleted = Partidas apagadas: { $games }. Elas estão na lixeira de “Meus jogos”.
list-stayed = Partidas que ficam por causa de um erro: { $games }.
list-undone = A última mudança foi desfeita.
list-half-undone = As partidas voltaram, e continuam também no outro arquivo. { $cause }.
list-not-stored = Nada foi feito, porque não é possível salvar “Meus jogos”: { $cause }.
list-changed-outside = Outro programa mudou o arquivo, por isso nada foi feito. A lista mostra como ele está agora.
study-put-away = A última partida espera em “Meus jogos”.
study-changes-put-away = As alterações não estão no arquivo. Elas esperam em “Meus jogos”.
study-copied = Copiado.
study-paste-too-long = O texto copiado passa do limite de { $megabytes } MB.
study-not-pasted = Nada foi colado. O texto copiado: { $cause }.
study-no-file = Não há arquivo de partidas aberto.
study-game-of = Partida { $number } de { $games }.
study-no-more-games = A lista acaba aqui.
encoding-title = Escolha a codificação
encoding-heading = Este arquivo não é UTF-8
encoding-advice = Escolha a linha que está certa.
study-help =
    # Relógios, abandono e empate
    Em “Novo jogo”, você pode dar um relógio a cada lado. Os relógios começam no primeiro lance e param enquanto você revê lances, estuda ou tem uma caixa de diálogo aberta. “Abandonar” e “Propor empate” ficam no menu Jogo.

    # Para estudar uma partida
    No Modo estudo, o computador espera e você joga pelos dois lados. Um lance novo em uma posição anterior cria uma variante e não apaga nada. “Promover” faz da variante a linha principal, e “Apagar” tira um lance e tudo o que vem depois. “Voltar” desfaz as duas coisas.

    A aba “Lances” tem os sinais e uma nota para cada lance, e “Dados” tem os nomes, a data e o resultado. “Buscar” lista as partidas do arquivo aberto que chegam à posição, e o que foi jogado em seguida.

    “Análise” mostra os três melhores lances, e um clique joga um deles. “Revisar” percorre a partida toda, marca cada erro e inclui uma variante melhor. “Mostrar” vai ao lance que perdeu a partida.
    As setas para a esquerda e a direita percorrem os lances, assim como a roda sobre a lista. As setas para cima e para baixo escolhem entre variantes. Ctrl com as setas move o cursor. Arraste com o botão direito para desenhar uma seta, ou clique com ele para um círculo. Repetir apaga o desenho. As linhas que “Revisar” inclui têm o rótulo Motor, e “Remover a revisão” as apaga.


    “Salvar” atualiza ou inclui esta partida no arquivo, e deixa as outras como estão. Todas as partidas vão automaticamente para “Meus jogos”. Você também pode copiar e colar partidas e posições, e salvar uma imagem.

## Flip: the window

flip-title = Flip
flip-motto = Engane a moeda que lê sua mente
flip-band = Ao acaso, 95% dos jogos ficam dentro da faixa.
flip-above = Mais acertos que erros
flip-below = Mais erros que acertos
flip-coin-row = Moeda
flip-flips-row = Lançamentos
flip-field = lançamentos
flip-forget = Me esqueça
flip-remembered = { $guesses ->
    [0] Com um nome, o oráculo lembra de você no próximo jogo.
    [one] O oráculo lembra do seu último palpite.
   *[other] O oráculo lembra dos seus últimos { $guesses } palpites.
}
flip-heads = Cara
flip-tails = Coroa
flip-letter = { $is_heads ->
   *[true] K
    [false] C
}
flip-question = O que há sob o copo?
flip-outcome = { $is_heads ->
   *[true] Cara.
    [false] Coroa.
} { $is_hit ->
   *[true] Você acertou!
    [false] Você errou.
}
flip-score = Acertou { $score } de { $done }
flip-count = Lançamento { $number } de { $flips }
flip-over = Fim de jogo
flip-coin = { $choice ->
   *[classic] Clássica
    [oracle] Oráculo
    [fair] Honesta
}
flip-coin-about = { $coin ->
   *[classic] Esta moeda é viciada: ela busca padrões nos seus palpites.
    [oracle] Esta moeda sabe como as pessoas chutam e logo pega seu jeito.
    [fair] Esta moeda é honesta: só conta o acaso.
}
flip-kept = Você acertou { $score } após { $done } de { $flips } lançamentos, contra { $coin ->
   *[classic] a moeda clássica
    [oracle] o oráculo
    [fair] a moeda honesta
}.

## Flip: the verdict

flip-verdict = Resultado
flip-summary-usual = Você acertou { $score } de { $flips }, e isso pode ser só acaso.
flip-summary-high = Você acertou { $score } de { $flips }. Isso raramente acontece por acaso!
flip-summary-unlucky = Você só acertou { $score } de { $flips }, mas esta moeda é honesta, então foi só azar.
flip-summary-read = Você só acertou { $score } de { $flips }. Parece que a moeda descobriu o que você ia dizer.
flip-show-numbers = Ver as estatísticas
luck-high = Ao acaso, sai um resultado igual ou melhor { $well }.
luck-low = Ao acaso, sai um resultado igual ou pior { $badly }.
luck-always = quase sempre
luck-often = em { $times }% das vezes
luck-seldom = uma vez a cada { $games } jogos
luck-never = nem uma vez em um milhão
flip-habits = Seus hábitos
flip-no-habit = Nenhum hábito se destacou
flip-no-habit-caution = Isso não prova nada: são poucos lançamentos para notar um hábito leve.
flip-switches = Você mudou { $switches ->
    [1] uma vez
   *[other] { $switches } vezes
}. Ao acaso, o normal (95%) é de { $least } a { $most }.
flip-surest = A moeda teve mais certeza { $count ->
    [1] no lançamento
   *[other] nos lançamentos
} { $flips }, e previu { $foreseen } de { $count }.
flip-runs = Séries de palpites iguais
flip-runs-length = Tamanho da série
flip-luck-line = A linha mostra o que se espera ao acaso.
flip-habit-side = Você escolheu { $is_heads ->
   *[true] cara
    [false] coroa
} { $times ->
    [1] 1 vez
   *[other] { $times } vezes
} em { $total }.
flip-habit = { $situation ->
   *[always] De um palpite para o outro
    [heads] Após cara
    [tails] Após coroa
    [two-heads] Após duas caras
    [two-tails] Após duas coroas
    [two-alike] Após dois iguais
    [three-alike] Após três iguais
    [switch] Logo após mudar
    [hit] Após um acerto
    [miss] Após um erro
}, você { $is_switch ->
   *[true] mudou
    [false] repetiu
} { $times ->
    [1] 1 vez
   *[other] { $times } vezes
} em { $total }.

## Flip: the class and the judge

class-command = A turma
class-scores = Acertos em { $flips } lançamentos
class-next = Próximo aluno
class-pupils = { $pupils ->
    [1] 1 aluno
   *[other] { $pupils } alunos
}
class-export = Exportar…
class-clear = Nova turma
class-clear-question = Começar nova turma?
class-clear-what = Esta página será esvaziada. Os resultados de cada aluno ficam em “Pessoas”.
class-empty = Digite um nome e aperte Enter. Cada jogo terminado entra aqui.
class-status = { $name } acertou { $score }. A média de { $games ->
    [1] 1 jogo
   *[other] { $games } jogos
} é { $mean }, e a esperada é { $luck }.
trick-title = Real ou inventada?
trick-kept = Os lançamentos ficam como rascunho em “Meus jogos”.
trick-how = Lance uma moeda { $flips } vezes e invente mais { $flips } lançamentos. Digite as duas sequências com K (cara) e C (coroa), em qualquer ordem, sem dizer qual é qual.
trick-rate = Com { $flips } lançamentos, descubro a inventada em cerca de { $percent }% das vezes.
trick-rate-asked = Com { $flips }, em { $percent }%.
trick-sequence = Sequência { $number }
trick-count = { $flips ->
    [1] 1 lançamento
   *[other] { $flips } lançamentos
}
trick-judge = Qual é qual?
trick-answer = { $is_plain ->
   *[true] A sequência { $number } foi inventada.
    [false] Acho que a { $number } foi inventada, mas as duas podem ser obra do acaso.
}
trick-both = As duas parecem inventadas, principalmente a { $number }.
trick-odds = Sequência { $number }: uma moeda real dá uma tão suspeita { $often }.
judge-side = Deu { $is_heads ->
   *[true] cara
    [false] coroa
} { $times ->
    [1] 1 vez
   *[other] { $times } vezes
} em { $total }.
judge-lean = { $situation ->
   *[always] De um lançamento para o outro
    [heads] Após cara
    [tails] Após coroa
    [two-heads] Após duas caras
    [two-tails] Após duas coroas
    [two-alike] Após dois iguais
    [three-alike] Após três iguais
    [switch] Logo após uma mudança
}, o resultado { $is_switch ->
   *[true] muda
    [false] se repete
} { $times ->
    [1] 1 vez
   *[other] { $times } vezes
} em { $total }.
judge-runs = O tamanho da maior série é só { $longest }.
judge-echo = Lançamentos a uma distância de { $lag } são { $is_alike ->
   *[true] iguais
    [false] diferentes
} { $times ->
    [1] 1 vez
   *[other] { $times } vezes
} em { $total }.
judge-bad-letter = “{ $letter }” não vale: use K e C, H e T, Y e N, ou 1 e 0
judge-mixed = “{ $letter }” não combina com { $heads } e { $tails }
judge-too-long = uma sequência pode ter até { $limit } lançamentos

## Flip: help

flip-help =
    # Como jogar
    Há uma moeda debaixo do copo. Diga cara ou coroa e veja quantas você acerta. Chutando ao acaso, acerta-se mais ou menos a metade.

    A moeda é sempre lançada antes do seu palpite, então não pode trapacear. Mas ela é viciada: busca padrões nos seus palpites anteriores e pende para o outro lado. As pessoas não sabem escolher ao acaso, e a maioria acerta menos da metade.

    # As moedas
    Clássica: a moeda do jogo de John S. James, de 1977.
    Oráculo: sabe como as pessoas chutam e descobre seu jeito bem mais cedo. Se você abrir nove de vantagem, ela passa a ser honesta.
    Honesta: uma moeda comum, para comparar.

    # O placar
    A linha sobe a cada acerto e desce a cada erro. Se só o acaso decide, a linha fica toda dentro da faixa em 95% dos jogos. Por isso, uma linha que cai para fora é sinal de que a moeda descobriu seu jeito. Os círculos mostram seus últimos palpites, com um visto para o acerto e um X para o erro.

    No fim, “Ver as estatísticas” mostra com que frequência esse resultado sai por acaso e que hábitos apareceram nos seus palpites. Com palpites ao acaso, um falso hábito aparece em no máximo 5% dos jogos. As letras em fundo branco (K é cara, C é coroa) são os palpites de que a moeda tinha mais certeza.

    # Nomes e turmas
    Ponha um nome em “Novo jogo”, e o oráculo lembra de você de um jogo para o outro, até você pedir que ele esqueça.

    “A turma”, no menu Mais, deixa os alunos jogarem um por vez e compara seus acertos e séries com o acaso. No mesmo menu, o computador distingue uma sequência inventada de uma real.

    # Teclas
    Não é preciso esperar a moeda cair.

## Go: boards and files

board-size = um tabuleiro tem de { $least } a { $most } por lado, não { $height }x{ $width }
board-full = o tabuleiro está cheio
board-captured = o jogo já acabou: o grupo na linha { $row }, coluna { $column } não tem liberdade
board-over = o jogo acabou
board-outside = isso fica fora do tabuleiro: as linhas vão de 0 a { $row }, e as colunas de 0 a { $column }
board-taken = esse ponto está ocupado
board-no-liberty = uma pedra ali ficaria sem liberdade
board-ko = isso é um ko: jogue em outro lugar antes de retomar
board-repetition = isso repetiria uma posição anterior: jogue antes em outro lugar
board-komi = esperavam-se pontos inteiros ou meios de -{ $most } a { $most }, como 6.5
board-counted-size = uma partida com contagem tem no máximo { $most } linhas de cada lado
board-handicap = este tabuleiro tem lugar para { $most ->
    [1] 1 pedra
   *[other] { $most } pedras
} de handicap
board-goals = esperava-se de 1 a { $most } pedras, ou as das Pretas e as das Brancas, como 3,5
nogo-header = esperava-se o cabeçalho ALTURA LARGURA P1 P2 PRÓXIMO, como 5 5 c h X
nogo-not-a-player = { $text } não é um jogador: esperava-se h, c ou e
nogo-huge-size = { $text } é um tamanho grande demais
nogo-not-a-size = { $text } não é um tamanho
nogo-not-a-side = o próximo jogador é 0 ou X, não { $text }
nogo-few-rows = o tabuleiro termina após { $rows } de { $height } linhas
nogo-too-many-rows = o tabuleiro tem mais que suas { $height } linhas
nogo-bad-cell = { $letter } não é um dos caracteres do tabuleiro . 0 X
nogo-row-length = esta linha tem { $cells ->
    [1] 1 ponto
   *[other] { $cells } pontos
} em vez de { $width }
nogo-finished = um arquivo nogo não guarda partida terminada; use .sgf, ou volte o último lance
nogo-other-goals = um arquivo nogo só guarda partidas de primeira captura; use .sgf
sgf-no-game = não tem nenhuma partida em SGF, que começa com (;
sgf-not-go = isto não é uma partida de Go, que é GM[1]
sgf-open-value = falta um ]
sgf-too-long = passa do limite de { $limit } valores de montagem
sgf-too-many-nodes = passa do limite de { $limit } nós
sgf-closed-early = há lances após o último ) da partida; talvez um comentário tenha um ] que deveria ser \]
sgf-unclosed = falta o último ) da partida, e o arquivo pode estar incompleto
sgf-past-the-capture = os lances após a captura da vitória ficam guardados, mas não podem ser mostrados
sgf-bad-size = SZ[{ $size }] não é um tamanho até 52
sgf-bad-point = [{ $text }] não é um ponto deste tabuleiro
sgf-in-value = { $name }[{ $text }]: { $cause }
sgf-board-too-large = o SGF guarda tabuleiros até 52x52; uma partida em andamento pode ser salva como .nogo
go-arguments = esperava-se { $expected }; -help explica mais
go-setup-arguments = P1 P2 ALTURA LARGURA, como h c 9 9, ou o nome de uma partida salva

## Go: the window

go-title = Atari Go
go-motto = Vence a primeira captura
go-losing-move = Este lance perde a partida
go-no-liberty = Sua pedra ficaria sem liberdade e seria capturada.
go-play-it = Jogar assim mesmo
go-size = Tamanho
go-start = Início
go-time = Tempo
go-empty = Tabuleiro vazio
go-crosscut = Corte cruzado
go-time-unit = milissegundos por lance, no máximo
go-pass = Passar
go-no-passing = Até a primeira captura não se passa, só no estudo.
go-tool-move = Lance
go-tool-stone = Um clique põe uma pedra das { side-name }. Esc volta aos lances.
go-tool-erase = Um clique tira uma pedra. Esc volta aos lances.
go-tool-mark = Um clique põe ou tira a marca. Esc volta aos lances.
go-forced-win = { side-name } forçam a vitória
go-better = { side-name } um pouco melhor
go-far-better = { side-name } bem melhor
go-last-move = Último lance
go-liberties = Liberdades
go-ataris = Avisos de atari
go-moves = Lances: { $moves }
go-try = Tente o anel em { $spot }.
go-try-passing = Tente passar, no menu Jogo.
go-has-passed = As { side-other } passaram e dão uma pedra. Se você passar, o jogo acaba.
go-both-passed = Os dois passaram.
go-pass-offered = As { side-other } passaram. Se você passar, vem a contagem.
go-goal-area = Mais área (com contagem)
go-komi = Komi
go-komi-usual = Usual: { $komi }
go-counted-line = Com contagem, komi { $komi }
go-count-working = Procurando pedras mortas…
go-count-lead = { side-name } à frente por { $margin }.
go-count-level = Está empatado.
go-count-advice = Um clique marca pedras mortas ou vivas.
go-count-no-stone = Clique numa pedra, ou escolha Continuar jogando.
go-count-accept = Aceitar a contagem
go-count-resume = Continuar jogando
go-count-stones = Pedras
go-count-territory = Território
go-count-points = Pontos
go-count-result = { $more } pontos a { $fewer }.
go-only-captures = Isso é só para jogos de captura. A revisão mostra os erros.
go-too-large-to-play = o computador joga com contagem até { $most }x{ $most }; acima disso, são precisas duas pessoas ou um motor
go-too-large-to-judge = uma partida com contagem só é avaliada até { $most }x{ $most }
go-engine-hint = O programa precisa falar GTP, como o GNU Go. Ele só joga partidas com contagem.
go-engine-chosen = Agora { $name } joga as partidas com contagem.
gtp-board = um motor só joga em tabuleiros quadrados de até { $most }x{ $most }
gtp-no-move = o motor respondeu "{ $text }", que não é uma jogada neste tabuleiro
gtp-illegal-move = o motor escolheu { $spot }, mas { $cause }
go-reached = { side-name } capturaram { $stones ->
    [1] 1 pedra
   *[other] { $stones } pedras
}.
go-goal = Vence-se com
go-goal-field = pedras a capturar
go-goal-stones = { $stones ->
    [1] 1 pedra
   *[other] { $stones } pedras
}
go-for-black = para as Pretas
go-for-white = para as Brancas
go-handicap = Handicap
go-next-level = Próximo: nível { $level }
go-next-handicap = { $stones ->
    [0] Próximo: sem handicap
   *[other] Próximo: handicap { $stones }
}
go-why = Por que perdi?
go-why-not-lost = Isso vale para uma partida que alguém acabou de perder.
go-why-working = Procurando o lance que teria salvado você…
go-why-found = O lance { $number } foi sua última chance. Tente o anel em { $better } e continue.
go-why-atari = { $stones ->
    [1] Sua pedra em { $spot } estava
   *[other] Suas pedras em { $spot } estavam
} em atari no lance { $number }.
go-why-self-atari = Seu lance { $number } deixou { $stones ->
    [1] sua pedra
   *[other] suas pedras
} em { $spot } com poucas liberdades.
go-why-chased = Após o lance { $number }, { $stones ->
    [1] sua pedra em { $spot } já não podia
   *[other] suas pedras em { $spot } já não podiam
} fugir.
go-why-saving = O anel em { $better } teria salvado você.
go-why-too-late = Nessa altura, nenhum lance ajudava.
go-why-deeper = A causa mais funda
go-why-no-deeper = Até ali, o jogo estava aberto.
go-why-hopeless = Após o seu lance, o outro lado tinha vantagem demais.
go-why-nothing = Nenhum lance sozinho salvaria esta partida.
go-can-capture = { side-name } jogam. Você pode capturar!
go-in-atari = { side-name } jogam. Atari! Suas pedras marcadas só têm uma liberdade.
go-captured = As { side-name } capturaram primeiro.
go-self-captured = As { side-other } tiraram a própria última liberdade.
go-over = { $headline }. { $reason }
go-player = { $choice ->
   *[h] Pessoa
    [e] Computador
    [c] Computador do original
}
go-seat = { $player ->
   *[h] Pessoa
    [e] Computador, nível { $level }
    [c] O original
}
go-level = { $choice }
go-kept = { go-player } contra { $white ->
   *[h] pessoa
    [e] computador
    [c] computador do original
} em { $size }, após { $moves ->
    [1] 1 lance
   *[other] { $moves } lances
}.

## Go: lessons

school-lessons = Lições
school-practice = Treino
school-practice-text = Cada exercício combina com o seu rating. Os que você errar voltam mais tarde.
school-own = Das suas partidas
school-chapters = Capítulos
school-step = Passo { $number } de { $count }
school-your-turn = Sua vez
school-try-again = Tentar de novo
school-play = Jogar
school-play-text = As lições esperam por você. Você também pode continuar com elas agora.
school-more-chapters = ↓ mais { $count }
school-solved-with-hint = Resolvido com dica. Resolva sem ajuda outra hora, e ele ganha o visto.
school-examining = Verificando este problema…
school-unusable = O problema { $number } não pode ser usado: { $cause }.
school-unreadable = Estes problemas não podem ser lidos: { $numbers }. Os outros ficam.
school-no-problems = não há problemas aqui
school-as-games = Abrir como partidas…
school-status = Seu jogo está esperando. Volte a ele com Esc.
school-rating = Rating
school-rated = Dificuldade { $rating }
school-no-rating = Seu primeiro exercício lhe dá um rating.
school-exercises = Exercícios
school-class = Turma…
command-learn = Aprender com os erros
school-mistakes = Erros desta partida
school-you-played = Na partida foi jogado aqui { $played }. Ache um lance melhor.
mistakes-about = Procure uma alternativa para cada lance ruim. As posições entram nos seus exercícios em “Lições”.
mistakes-whose = Erros
mistakes-checking = os lances estão sendo verificados
mistakes-none = este lado não tem erro com solução clara
mistakes-left-out = Omitidos, sem solução clara: { $count }
mistakes-begin = Começar
school-class-title = Lições da turma
school-class-measure = Lições concluídas e exercícios resolvidos. Um rating com ? ainda não se firmou.
school-no-pupils = Um aluno aparece aqui depois de tentar um problema com o próprio nome.
school-help =
    # Lições
    Uma lição primeiro mostra sua ideia, passo a passo, e depois traz problemas para você. A placa sobre o tabuleiro diz o que fazer. Depois de um lance errado, o tabuleiro mostra o que viria, e você pode tentar de novo.

    Um problema ganha o visto quando você o resolve sem dica. Digite seu nome acima dos capítulos, e seus vistos e seu rating ficam guardados.

    # Treino
    O treino escolhe exercícios conforme o seu rating. Só a primeira tentativa muda o rating, e uma dica conta como erro. Os exercícios errados voltam mais tarde.

    # Teclas
    Enter continua, H dá uma dica e A recomeça. Page Up e Page Down vão ao problema anterior e ao seguinte. Ctrl+O abre um arquivo com os seus problemas.
lesson-title = { $choice ->
   *[liberties] Liberdades
    [atari] Atari
    [escaping] Fuga
    [connecting] Conectar e cortar
    [edge] Levar para a borda
    [double-atari] Atari duplo
    [ladders] Escadas
    [nets] Redes
    [races] Corridas de captura
    [snapback] Snapback
    [ko] Ko
    [two-eyes] Dois olhos
    [life-and-death] Vida e morte
    [territory] Território
    [ending] O fim do jogo
}
lesson-text = { $choice ->
   *[liberties] Uma pedra respira pelos pontos vazios ao lado dela, seguindo as linhas. São as suas liberdades. Pedras que se tocam dividem as suas. Tire a última, e elas são capturadas.
    [atari] Pedras com uma só liberdade estão em atari: o próximo lance pode capturá-las. Antes de cada lance, procure ataris. Se os dois lados estão em atari, quem joga captura primeiro.
    [escaping] Se suas pedras estão em atari, ponha mais uma na última liberdade delas. O grupo maior ganha novas liberdades. Conte: com três ou mais, o perigo passou.
    [connecting] Pedras na diagonal, ou com um espaço no meio, não estão ligadas. Conecte suas pedras fracas às fortes, e elas dividem todas as liberdades. Corte as pedras do outro lado, e elas continuam fracas.
    [edge] Há dois jeitos de dar atari. Escolha o que faz as pedras correrem para a borda, onde as linhas acabam e elas não acham novas liberdades.
    [double-atari] Uma pedra pode pôr dois grupos em atari de uma vez. O outro lado só salva um. Procure dois grupos com duas liberdades cada, sendo uma em comum.
    [ladders] Dê atari de modo que as pedras em fuga fiquem só com duas liberdades. Depois repita, sempre pela frente. Elas vão em zigue-zague até bater na borda.
    [nets] A escada falha se encontra pedras amigas. Então nem encoste na pedra: jogue aonde levam as duas saídas dela. Ela pode se debater, mas não escapa.
    [races] Quando dois grupos cercam um ao outro, conte as liberdades. Se o número é igual, vence quem joga primeiro. Feche as do outro lado, nunca as suas.
    [snapback] Aqui se vence com três pedras, e as capturadas saem do tabuleiro. Entregue uma pedra. O grupo que a captura fica com uma só liberdade, e você captura todas.
    [ko] Quando uma pedra captura outra e poderia ser retomada logo, é um ko. Antes é preciso jogar em outro lugar. Faça uma ameaça e, se houver resposta, tome o ko.
    [two-eyes] Um olho é um espaço cercado só pelas suas pedras. Pedras com dois olhos separados nunca são capturadas. Ache o ponto que forma dois.
    [life-and-death] Pedras cercadas que não conseguem fazer dois olhos estão mortas. Pense onde o outro lado jogaria para fazer dois olhos, e jogue lá antes.
    [territory] No go, vence quem tem mais do tabuleiro. Seu território são os pontos vazios cercados só pelas suas pedras. A borda ajuda, mas uma brecha estraga tudo.
    [ending] Ocupe os últimos pontos entre as paredes. Se não há mais nada a ganhar, passe. Após dois passes, as pedras mortas saem, e contam-se pedras e território.
}
exercises-capture = Capture em { $moves ->
    [1] 1 lance
   *[other] { $moves } lances
}
exercises-hold = Salve suas pedras
lesson-number = Problema { $number } de { $count }
lesson-capture = { side-name } jogam. Capture{ $stones ->
    [1] {""}
   *[other] {" "}{ $stones } pedras
} { $moves ->
    [1] neste lance
   *[other] em até { $moves } lances
}.
lesson-go-on = Boa! { $moves ->
    [1] Agora capture.
   *[other] Você tem mais { $moves } lances.
}
lesson-show = { $step ->
   *[liberties-1] Esta pedra branca tem quatro liberdades: os pontos vazios ao lado dela, seguindo as linhas.
    [liberties-2] As pretas põem uma pedra numa delas. Sobram três.
    [liberties-3] Com mais duas pedras pretas, só sobra uma liberdade.
    [liberties-4] As pretas tiram a última liberdade. A pedra é capturada e sai do tabuleiro.
    [liberties-5] Pedras que se tocam formam um grupo e dividem as liberdades. No canto só há duas.
    [atari-1] A pedra branca ainda tem duas liberdades.
    [atari-2] Agora só tem uma. Isso é atari, e o ! vermelho avisa.
    [atari-3] Aqui os dois lados têm uma pedra em atari. É a vez das pretas.
    [atari-4] As pretas capturam primeiro. Nos problemas não há ! vermelho: conte você as liberdades.
    [escaping-1] A pedra preta está em atari. Se as pretas não fizerem nada…
    [escaping-2] …as brancas a capturam.
    [escaping-3] De novo. A última liberdade da pedra também é a saída dela.
    [escaping-4] As pretas põem uma pedra ali. Juntas, as duas têm três liberdades e escaparam.
    [connecting-1] Uma pedra preta está em atari. Um espaço a separa das amigas.
    [connecting-2] As pretas fecham o espaço. Agora é tudo um grupo só, com muitas liberdades.
    [connecting-3] Aqui as brancas gostariam de ligar suas duas pedras no quadrado.
    [connecting-4] As pretas chegam antes e as cortam.
    [connecting-5] Sem a ajuda da amiga, a pedra de baixo foge em vão.
    [edge-1] As pretas podem dar atari nos dois quadrados. Qual é melhor?
    [edge-2] Não o da borda: as brancas fogem para o espaço aberto e ganham três liberdades.
    [edge-3] Então as pretas escolhem o outro. As brancas só podem fugir para a borda.
    [edge-4] Ali as linhas acabam, e as brancas só ganham duas liberdades.
    [edge-5] As pretas dão atari de novo e capturam.
    [double-atari-1] Cada pedra branca tem duas liberdades. A do meio é das duas.
    [double-atari-2] As pretas jogam ali, e as duas ficam em atari de uma vez.
    [double-atari-3] As brancas só salvam uma…
    [double-atari-4] …e as pretas capturam a outra.
    [ladders-1] A pedra branca tem duas liberdades, e a borda está longe.
    [ladders-2] As pretas dão atari para que as brancas fujam junto às pedras pretas.
    [ladders-3] As brancas fogem e de novo só têm duas liberdades.
    [ladders-4] As pretas bloqueiam pela frente, e as brancas têm de virar.
    [ladders-5] E assim por diante, sempre pela frente. Cada lance preto é um atari.
    [ladders-6] A escada acaba na borda, e todas as suas pedras são capturadas.
    [nets-1] Aqui uma escada falharia: chegaria à pedra marcada.
    [nets-2] As pretas não dão atari, e jogam aonde levam as duas saídas. Isso é uma rede.
    [nets-3] As brancas tentam uma saída, e as pretas a bloqueiam.
    [nets-4] As brancas tentam a outra saída e são capturadas.
    [races-1] Os grupos marcados cercam um ao outro. Cada um tem duas liberdades, e as pretas começam.
    [races-2] As pretas fecham uma liberdade branca, pelo lado que não lhes custa nenhuma.
    [races-3] As brancas fazem o mesmo. Agora os dois estão em atari.
    [races-4] As pretas vencem a corrida por um lance.
    [snapback-1] Aqui se vence com três pedras. As pedras marcadas têm duas liberdades.
    [snapback-2] As pretas entram direto em atari. Esta pedra é uma isca.
    [snapback-3] As brancas a capturam, mas agora só têm uma liberdade.
    [snapback-4] Zás! As pretas jogam de novo no mesmo ponto e capturam três pedras.
    [ko-1] No go completo, o jogo segue após uma captura. Aqui as pretas podem tomar uma pedra.
    [ko-2] Retomar logo poderia não acabar nunca, então não é permitido. Isso é um ko.
    [ko-3] As brancas primeiro ameaçam em outro lugar.
    [ko-4] As pretas respondem à ameaça.
    [ko-5] Agora as brancas podem retomar o ko, e as pretas é que esperam.
    [ko-6] Se as pretas não acham uma ameaça, as brancas fecham o espaço. Assim acaba o ko.
    [two-eyes-1] O espaço dentro das pedras pretas é um olho. É a última liberdade delas.
    [two-eyes-2] As brancas podem jogar ali porque capturam. Um olho não basta.
    [two-eyes-3] Com dois olhos, as brancas não podem jogar em nenhum: não teriam liberdade. As pretas vivem.
    [two-eyes-4] Estes três pontos ainda são um olho só.
    [two-eyes-5] Uma pedra no meio o transforma em dois.
    [life-and-death-1] As brancas fariam dois olhos no quadrado. Mas é a vez das pretas.
    [life-and-death-2] As pretas ocupam esse ponto. As brancas estão mortas, embora ainda tenham liberdades.
    [life-and-death-3] Por quê? As pretas dão atari quando quiserem. As brancas tomam duas pedras, mas o olho encolhe.
    [life-and-death-4] As pretas repetem mais uma vez e depois capturam tudo.
    [territory-1] A parede branca e a borda cercam os pontos à direita. São território das brancas.
    [territory-2] As pretas ainda não têm, pois as brancas poderiam entrar por esta brecha.
    [territory-3] As pretas fecham a brecha e têm 21 pontos de território.
    [territory-4] Cada pedra também é um ponto. As pretas têm 21 + 7 = 28, e as brancas 14 + 7 = 21.
    [ending-1] As paredes estão prontas. Só um ponto entre elas não é de ninguém.
    [ending-2] As pretas o ocupam, pois cada pedra conta.
    [ending-3] Não há mais nada a ganhar, e os dois passam. A pedra marcada nunca faria dois olhos: está morta.
    [ending-4] O ponto dela vai para as pretas: 29 a 20. As brancas ganham pontos extras, o komi, por jogar depois.
}
lesson-hold = { side-name } jogam. Suas pedras estão em perigo. Salve-as.
lesson-ko-threat = As brancas acabam de tomar um ko. Ameace primeiro e capture em 2 lances.
lesson-live = Pretas jogam. Dê dois olhos às pedras marcadas.
lesson-kill = Pretas jogam. Impeça as pedras marcadas de fazer dois olhos.
lesson-surround = Pretas jogam. Feche sua fronteira e cerque { $points } pontos.
lesson-finish = Pretas jogam. Ocupe um ponto que não é de ninguém, ou passe se não houver.
lesson-finish-after-pass = As brancas passaram. Há algo a ganhar? Se não, passe também.
lesson-find-dead = Os dois passaram. Clique nas pedras mortas, de qualquer cor.
lesson-solved-live = Muito bem! Com dois olhos, suas pedras vivem.
lesson-solved-kill = Muito bem! As brancas não fazem dois olhos e morrem.
lesson-solved-count = Muito bem! No tabuleiro, as pretas têm { $black } pontos e as brancas { $white }.
lesson-play-capture = Hora de jogar! Você tem as pretas contra o nível { $level }. A primeira captura vence.
lesson-play-counted = Agora você sabe go! Jogue uma partida inteira contra o nível { $level } e conte no fim.
lesson-solved = Muito bem!
lesson-escaped = Com esta resposta, as { side-other } não são pegas a tempo.
lesson-captured = As { side-other } capturam: veja os números.
lesson-self-captured = Isso tira a sua própria última liberdade.
lesson-lives = As brancas respondem e vivem com dois olhos.
lesson-dies = Após a resposta branca, suas pedras não fazem dois olhos.
lesson-too-little = As brancas entram na brecha. Seus pontos de território: { $points }.
lesson-point-left = Ainda havia um ponto livre entre as paredes, e as brancas o ocupam.
lesson-nothing-left = Esse lance não ganha nada, pois o ponto já tem dono.
lesson-not-dead = Essas pedras estão vivas: têm espaço para dois olhos.
lesson-not-a-stone = ali não há nenhuma pedra
lesson-not-the-answer = Não é essa a resposta.
lesson-no-answer = este problema não tem resposta no arquivo, e não se achou captura em até { $moves } lances
lesson-no-right-line = todas as variantes estão marcadas como erradas ou têm um lance ilegal
lesson-again = De novo
lesson-previous = Anterior
lesson-next = Próximo
lesson-own = Seus problemas…

## Go: help

go-help =
    # Como jogar
    Capture uma pedra antes do outro lado. As Pretas começam, e cada um, na sua vez, põe uma pedra em um ponto onde as linhas se cruzam. As pedras nunca andam, e não se pode passar.

    Pedras da mesma cor que se tocam pelas linhas formam um grupo. Os pontos vazios ao lado de um grupo são as suas liberdades. Tire a última liberdade de um grupo: você o captura e vence.

    Um grupo com uma só liberdade está em atari. Se for seu, salve-o! Se você tirar sua própria última liberdade sem capturar, perde. Por isso o jogo pergunta antes.

    É sua primeira vez? Em “Lições” há quinze aulas curtas e muitos exercícios.

    # Três pedras, ou cinco
    Em “Novo jogo”, escolha com quantas pedras se vence. Cada lado pode ter seu número, e as Pretas podem ter pedras de handicap. As pedras capturadas então saem do tabuleiro. Você não pode tirar sua própria última liberdade, a não ser para capturar. Quando uma pedra acaba de capturar uma só pedra, você não pode retomá-la logo em seguida: isso é um ko. Passar dá uma pedra ao outro lado. Depois de dois passes seguidos, vence quem precisa de menos pedras.

    # Uma partida com contagem
    É o go de verdade. Em “Novo jogo”, escolha “Mais área”. Capturar já não vence: cada lado ganha um ponto por pedra sua no tabuleiro e por cruzamento vazio que só as suas pedras cercam. As Brancas recebem ainda o komi, por jogarem depois. Nenhuma posição pode se repetir, e passar não custa nada.

    Passe quando nenhuma jogada ganhar nada. Depois de dois passes, as pedras que parecem mortas ficam apagadas. Quadrados mostram o território das Pretas, e losangos o das Brancas. Clique num grupo para marcá-lo morto ou vivo, e então aceite a contagem. Se não houver acordo, continue jogando.

    O computador joga em tabuleiros de até 9x9. Nos maiores jogam duas pessoas, ou o programa que você escolher em Motor, no menu Jogo.

    # O que as marcas dizem
    Anel em uma pedra: o último lance.
    Quadrados azuis: as liberdades do grupo sob o ponteiro, ou então as do último lance.
    Um ! vermelho nas pedras: elas estão em atari.
    Cruzes vermelhas: o grupo capturado.
    O menu Ver desliga as três primeiras.

    # Ajuda no seu jogo
    “Dica” põe um anel azul em um bom lance. “Voltar” e “Avançar” percorrem a partida quanto você quiser. Enquanto você revê o jogo, o computador espera. Em “Ajustes”, você muda o nível, ou quem joga de cada lado, no meio do jogo.

    Depois de uma derrota, “Por que perdi?” diz quais pedras foram pegas e mostra o lance que as teria salvado. Pergunte de novo para ver a causa mais funda.

    O nível 1 é para os bem pequenos, e cada degrau, como 1+ e 2-, é um pouco mais difícil. Após duas vitórias ou derrotas seguidas, a janela sugere outro. A partir do nível 2, o computador faz toda captura e responde a todo atari. O computador do original nem olha para as pedras.

    { study-help }

    As ferramentas acima dos lances põem pedras, marcas e letras.

    # Tabuleiros grandes
    A roda do mouse amplia e reduz, e arrastar move o tabuleiro. Um clique no mapa pequeno vai direto até lá.

    # Arquivos
    Um nome terminado em .sgf guarda todos os lances e notas, em tabuleiros até 52x52. Qualquer outra terminação, como .nogo, guarda a posição e os jogadores, como faz o jogo de terminal nogo.

    # Teclas
    As setas movem o cursor, de dez em dez linhas com Shift, e Espaço põe uma pedra.

## Pexeso: sets and players

set-bad-line = esperava-se > NOME PASTA VERSO e talvez um arquivo de nomes, com aspas duplas nos campos que têm espaços
set-empty-list = não lista nenhum baralho: só contam as linhas que começam com >
set-too-many-sets = passa do limite de { $limit } baralhos
set-no-such-set = não tem o baralho { $name }
set-last-gone = Não foi possível abrir o último baralho, “{ $name }”.
set-no-such-number = não há baralho número { $number }: a lista tem { $count }
set-bad-origin = esperavam-se um número e um nome, como 1 Animals
set-not-built-in = não está entre as figuras do jogo
set-empty-folder = não tem JPEG nem outra figura
set-no-set = isto não é uma foto, uma pasta nem uma lista de palavras
set-not-with-photos = vários arquivos só formam um baralho se todos forem fotos da mesma pasta; o editor aceita fotos de qualquer lugar
set-only-back = não tem figura { $extension } além do verso
set-none-readable = não tem figura que possa ser lida: { $flaw }
set-too-many-faces = passa do limite de { $limit } figuras
set-named-twice = “{ $name }” aparece duas vezes
set-no-such-face = o baralho não tem a figura { $file }
set-none-picked = não escolhe nenhuma figura, então todas são usadas; uma linha é assim: > fox "Raposa"
set-face-gone = o baralho não tem mais { $file }
set-bad-deal = esperavam-se { $grid } cartas em pares
set-too-small = o baralho { $name } tem { $has ->
    [1] 1 figura
   *[other] { $has } figuras
}, e { $grid } cartas precisam de { $needs }
set-copy = é uma cópia de { $original }
set-unnamed = (linha { $line })
set-fewer-cards = { $cause }; escolha menos com -cards
set-bad-reading = esperavam-se palavras como encoding=windows-1250, header=false ou range=2-5
set-no-span = use números como 2-5 ou 2,5,10
set-bad-span = o intervalo tem de ser crescente, no máximo de { $least } a { $most }
set-other-encoding = isto não é UTF-8; salve como “CSV UTF-8”
set-bad-columns = esperavam-se duas colunas diferentes de 1 a { $limit }, como 2,3
set-no-such-sheet = não existe a planilha { $number }: o arquivo tem { $count }
set-header = “{ $text }” é tomado como cabeçalho
set-doubtful-header = “{ $text }” é tomado como cabeçalho, mas pode ser um par
set-may-be-header = “{ $text }” entra no jogo, mas pode ser um cabeçalho
set-heading = “{ $text }” é tomado como título
set-may-be-heading = “{ $text }” entra no jogo, mas pode ser um título
set-no-mate = “{ $text }” não tem par e fica de fora
set-further-cell = a célula a mais “{ $text }” não está nas cartas
set-and-other-rows = { $cause } (outras linhas a conferir: { $count })
set-no-name = dê um nome à lista
set-no-pairs = nenhum par foi encontrado; esperavam-se duas colunas ou linhas como “cão - dog”
set-too-many-pairs = passa do limite de { $limit } pares
set-long-cell = “{ $start }…” passa do limite de { $limit } letras
set-no-font = nenhuma fonte deste computador tem { $letter } ({ $code }); instale o pacote { $package } e abra o jogo de novo
set-no-glyph = a fonte não tem { $letter } ({ $code }); uma figura disso serviria
set-no-such-file = não há arquivo { $file } junto da lista
set-empty-pair = o par { $number } está vazio
set-name-taken = este nome já existe; um baralho é salvo como pasta nova
players-no-name = cada jogador precisa de um nome
grid-shape = esperava-se COLUNASxLINHAS, como 6x4
grid-size = um jogo tem de 2 a { $cards } cartas, até { $side } por lado
players-count = um jogo precisa de 1 a { $limit } jogadores
players-long-name = um nome tem até { $limit } letras

## Pexeso: the window and the computer's talk

pexeso-title = Jogo da memória
pexeso-motto = Vire as cartas e ache os pares
talk-know-both = Sei as duas cartas
talk-guess-both = Chuto as duas cartas
talk-know-second = Sei a segunda carta
talk-guess-second = Chuto a segunda carta
talk-unknown-second = Não sei a segunda carta
talk-shown-before = Essa já apareceu
talk-known = Essa eu sabia
talk-guessed = Essa eu adivinhei
talk-forgotten = Essa eu não sabia
talk-new-card = Essa carta é nova
talk-lucky = Que sorte
talk-unlucky = Que azar
talk-missed = Não consegui
talk-random = Escolho ao acaso
talk-waiting = Espero você mostrar uma carta nova

## Pexeso: dialogs

pexeso-broken-set = Não pode ser usado
pexeso-players = Jogadores
pexeso-own-pictures = Suas figuras…
pexeso-own-board = Colunas × linhas
pexeso-board = Mesa
delay-before = Antes de jogar
delay-between = Entre as cartas
delay-both = Com as duas à vista
delay-field = pausa
mind-field = jogadas lembradas
pexeso-other-count = Com outro número de jogadores, começa um novo jogo.
pexeso-names-hint = Separe os nomes com espaços. Nome que começa com @ ou * é computador.
pexeso-computers = Jogadores robôs
pexeso-exact = Jogadas bem lembradas
pexeso-total = Jogadas lembradas
pexeso-strategy-row = Estratégia
pexeso-talk-row = Fala do computador
pexeso-leave-pairs = Deixar os pares achados na mesa
pexeso-delays = Pausas do computador, em décimos de segundo
pexeso-type = Tipo { $mark }
pexeso-pairs = { $pairs ->
    [1] 1 par
   *[other] { $pairs } pares
}{ $lone ->
    [1] {" "}e uma carta avulsa
   *[0] {""}
}
pexeso-strategy = { $choice ->
   *[open] Leal
    [spiteful] Malandro
    [expert] Craque
}
pexeso-talk = { $choice ->
   *[0] Calado
    [1] Nomes
    [2] Comenta
    [3] Palpita
}
pexeso-kept = { $set }, { $grid }, { $pairs ->
    [1] falta 1 par
   *[other] faltam { $pairs } pares
}. Pares até agora: { $scores }.
pexeso-level = { $choice ->
   *[toddler] Bebê
    [easy] Fácil
    [normal] Normal
    [hard] Difícil
    [perfect] Perfeito
}
seat-person = Pessoa
seat-computer = Robô: { $level }
seat-own-mind = próprio
seats-add = Mais um jogador
seats-many = { $count } jogadores, com nomes em Ajustes
pexeso-own-words = Suas palavras…
pexeso-paste-words = Colar palavras
pexeso-see-pairs = Ver os pares…
pairs-title = Os pares da sua lista
pairs-my-words = Minhas palavras
pairs-sheet = Planilha
pairs-columns = Colunas
pairs-counts = Pares: { $pairs }. Linhas omitidas: { $others }.
pairs-next-remark = Próxima linha marcada
pairs-use = Usar os pares
pexeso-halves = Duas metades, uma carta de cada
pexeso-has-header = A primeira linha é o cabeçalho
pexeso-turning-row = Desvirar após o erro
pexeso-turning-back = { $choice ->
   *[both] Carta a carta
    [click] Com um clique
    [wait] Sozinhas
}
pexeso-speak = Falar cada carta em voz alta
pexeso-practice = Treino: distribuir os pares que estão na hora de revisar
pexeso-gentle = Um jogo pequeno e fácil
pexeso-gentle-ends = O jogo que está na mesa vai esperar em “Meus jogos”.
pexeso-mode-row = Jogo
pexeso-mode = { $choice ->
   *[memory] De memória
    [face-up] Cartas abertas
    [timed] Abertas, contra o relógio
}
pexeso-robots-sit-out = Robôs não jogam com cartas abertas.
pexeso-join = Clique em duas cartas que combinam.
pexeso-not-a-pair = Estas duas não são um par.
pexeso-miss-costs = Não é um par. Isso custa { $seconds } s.
pexeso-time = Tempo: { $time }
lesson-numbers = Números
lesson-tables = Tabuadas
lesson-example = Digite números como 2-5 ou 2,5,10.
lesson-step = { $choice ->
   *[60] Horas inteiras
    [30] Meias horas
    [15] Quartos de hora
    [5] Cinco minutos
}
lesson-alphabet = { $choice ->
   *[en] Alfabeto inglês
    [cs] Alfabeto tcheco
    [de] Alfabeto alemão
    [es] Alfabeto espanhol
    [pt] Alfabeto português
    [ru] Alfabeto russo
}
print-title = Imprimir cartas
print-cards = Cartas
print-all = O baralho todo ({ $pairs })
print-dealt = Pares deste jogo ({ $pairs })
command-print-games = Imprimir
command-mark-diagram = Imprimir um diagrama aqui
command-mark-figure = Começar uma figura aqui
print-games = Partidas
print-this-game = Esta partida
print-listed = Todas as da lista ({ $games })
print-layout-row = Formato
print-layout = { $choice ->
   *[book] Livro
    [six] 6 problemas por folha
    [twelve] 12 problemas por folha
}
print-heading = Título
print-games-advice = Será salvo um PDF. “{ $command }”, no menu { menu-study }, põe uma imagem no livro ou um problema na folha. Imprima os problemas dos dois lados, e as soluções ficarão no verso.
print-saved-problems = Problemas impressos: { $problems }. Salvo como { $path }
print-left-out = O PDF foi salvo. Partidas omitidas: { $games }
print-left-out-game = partida { $number }: { $cause }
print-no-set-up = um problema precisa de uma posição montada ou de um lance com diagrama
print-not-a-pdf = este arquivo não é um PDF, por isso não é substituído
print-own-input = este é o arquivo das partidas, por isso não é substituído
print-nothing = não foi gravado, pois nenhuma partida pôde ser impressa
print-game = Partida { $number }
print-round = rodada { $round }
print-notes-by = Comentários de { $name }
print-after = Após { $played }
print-engine = Motor:
print-name = Nome
print-problem = Problema { $number }
print-solutions = Soluções
print-to-win = { side-name } jogam e ganham.
print-to-draw = { side-name } jogam e empatam.
print-go-figure = Figura { $number }
print-go-diagram = Diag. { $number }
print-go-instead = em vez de { $number } em { $figure }
print-go-continued = continuação de { $figure }
print-go-move = { $side ->
   *[black] Pretas
    [white] Brancas
} { $number }
print-go-at = { $number } em { $place }
print-go-pass = { $number } passa
print-paper = Papel
paper-size = { $choice ->
   *[a4] A4
    [letter] Carta
}
print-two-backs = Os dois tipos de carta têm versos diferentes
print-advice = Será salvo um PDF. Imprima em tamanho real, frente e verso, virando pela borda longa, e corte nas marcas.
results-title = Resultados
results-bad-line = o resultado { $number } não pode ser lido
results-none = Ainda não há resultados
results-how = Cada jogo que alguém termina é anotado aqui com seu nome. Os nomes são digitados em “Novo jogo”.
results-games = { $name }: { $games ->
    [1] 1 jogo
   *[other] { $games } jogos
}
results-measure = Em cada jogo, quantas vezes achou o par de uma carta quando ele já tinha aparecido
results-missed = Erros mais frequentes
results-export = Exportar tudo em CSV…
pupils-results = Resultados da turma
pupils-everybody = Todos
pupils-pupil = Aluno
pupils-mean = Média
pupils-hardest = Pares mais difíceis
pupils-set = Baralho
pupils-count = Alunos
pupils-misses = Erros
pupils-face-up = cartas abertas
pupils-own-set = { $name } (próprio)
pupils-export = Exportar em CSV…
pupils-measure = Acertos nos últimos { $games } jogos de cada aluno com um baralho
editor-title = Criar baralho
editor-first = Uma carta
editor-second = Seu par
editor-back = O verso
editor-empty = Digite palavras ou escolha um arquivo. Se ficar vazia, será igual à outra carta.
editor-file = Arquivo…
card-editor-clear = Limpar
editor-other-back = Outro verso
editor-add = Novo par
editor-add-photos = Incluir fotos…
editor-join = Unir ao próximo
editor-remove = Remover
card-editor-advice = Arraste e amplie uma foto para recortar. Suas fotos originais nunca mudam.
gallery-pictures = Figuras
gallery-school = Escola
gallery-own = Meus baralhos
gallery-no-own = Aqui ficam os baralhos que você criar. “Adicionar” usa suas figuras ou suas palavras.
my-sets-add = Adicionar
my-sets-new = Novo…
my-sets-edit = Editar…
my-sets-copy = Copiar…
my-sets-restore = Recuperar
my-sets-deleted = “{ $name }” foi excluído. É possível recuperá-lo.
my-sets-not-kept = Para guardá-lo aqui, escolha “Copiar”.
pexeso-two-pictures = Duas figuras
pexeso-picture-and-word = Figura e palavra: { $language }
pexeso-languages = Idiomas
pexeso-usual-voice = Voz habitual
editor-add-built-in = Incluir figuras…
editor-put-back = Recuperar
editor-pictures-title = Figuras incluídas
editor-pictures-ticked = Marcadas: { $count }
editor-pictures-add = Adicionar
editor-usual-name = Minhas cartas
pexeso-friend = Colega

## Pexeso: the status line and the end of a game

pexeso-pass = Passar a vez
pexeso-your-turn = Sua vez: vire uma carta.
pexeso-turn = { $name } joga: vire uma carta.
pexeso-playing = { $name } está jogando.
pexeso-found = { $name } achou um par.
pexeso-go-again = Um par! Jogue de novo.
pexeso-find-twin = Agora ache a igual.
pexeso-no-match = Não é par. Clique nas duas cartas para desvirar.
pexeso-find-mate = Agora ache a carta que combina.
pexeso-find-in-other-half = Agora ache o par na outra metade.
pexeso-no-match-any = { $choice ->
    [wait] Não é par. Lembre onde elas estão!
   *[click] Não é par. Clique para continuar.
}
pexeso-other-too = Desvire a outra carta também.
pexeso-over = Fim de jogo. { $headline }
pexeso-loading = Carregando figuras: { $done } de { $all }
pexeso-moves = Jogadas: { $moves }
pexeso-pairs-left = { $pairs ->
    [1] Falta 1 par
   *[other] Faltam { $pairs } pares
}
left-out = { $pictures ->
    [1] 1 figura
   *[other] { $pictures } figuras
} de fora: { $list }
left-out-heif = { $file } (instale libheif-examples)
left-out-damaged = { $file } (danificada)
left-out-unknown = { $file } (formato desconhecido)
left-out-copy = { $file } (cópia)
talk-kibitzer = Palpiteiro
talk-line = { $names }.  { $speaker }: “{ $remarks }.”
pexeso-all-found = Achou todos os pares!
pexeso-wins = { $name } venceu!
pexeso-tie = Deu empate!
pexeso-alone-result = { $pairs ->
    [1] 1 par
   *[other] { $pairs } pares
} em { $moves ->
    [1] 1 jogada
   *[other] { $moves } jogadas
}.
pexeso-win-result = { $pairs ->
    [1] 1 par
   *[other] { $pairs } pares
} de { $all }, em um jogo de { $moves ->
    [1] 1 jogada
   *[other] { $moves } jogadas
}.
pexeso-tie-result = { $names } têm { $pairs ->
    [1] 1 par
   *[other] { $pairs } pares
} cada.
pexeso-best = Seu recorde: { $moves ->
    [1] 1 jogada
   *[other] { $moves } jogadas
}. Média da memória perfeita: { $average }.
pexeso-new-best = Novo recorde! { pexeso-best }
pexeso-average = Média da memória perfeita: { $average } jogadas.

## Pexeso: help

pexeso-help =
    # Como jogar
    Este é o jogo da memória: cada figura está em duas cartas. Ache os pares!

    Clique em uma carta para virá-la, e depois em outra. Se forem iguais, o par é seu e você joga de novo. Se não forem, olhe o quanto quiser e clique nas duas para desvirá-las. Aí é a vez do próximo jogador.

    Quando todos os pares forem achados, vence quem tiver mais. Jogando só, tente terminar com o menor número de jogadas. Com um número ímpar de cartas, uma fica sem par e sobra na mesa.

    O jogo se baseia no xpexeso, que Petr Olšák escreveu em 1999.

    # Para crianças pequenas
    O ursinho começa um jogo pequeno contra um computador esquecido, em que as cartas erradas desviram sozinhas. Em Ajustes há isso para qualquer jogo, e também a opção de falar cada carta.

    # Novo jogo
    Escolha as cartas, o tamanho da mesa e quem joga. Clique no rosto de um jogador para trocá-lo, e no botão abaixo do nome para escolher pessoa ou computador, de Bebê a Perfeito. Jogando só, você vê seu recorde em cada tamanho.

    Em “Meus baralhos” fica “Adicionar”. “Suas figuras” faz cartas com as fotos de uma pasta. “Suas palavras” usa duas colunas de uma planilha ou de uma lista digitada, que você também pode colar. Nesse caso, e nos baralhos de contas e de letras, as duas cartas de um par são diferentes e podem ficar em duas metades.

    # Para professores
    O menu Mais cria um baralho com suas fotos, palavras e sons, imprime cartas para recortar e mostra os resultados de cada pessoa. “Treino”, em “Ajustes”, distribui os pares que estão na hora de revisar. Em um jogo novo as cartas podem ficar abertas, o que mostra o que o aluno sabe. “Resultados da turma” reúne todos em uma tabela.

    # Passar a vez
    O jogador da vez tem uma seta e um botão dourado. Entre as jogadas, clique no botão de outro jogador para dar a vez a ele. Isso também interrompe um computador que ainda não virou a primeira carta.

    # Jogadores
    Em Ajustes, digite os nomes separados por espaços, assim: Ana Beto @Robô
    O computador joga pelos nomes que começam com @ ou *. Todos os jogadores @ dividem uma memória, e todos os jogadores * dividem outra. Com um nome só, você joga sem adversário.

    # O computador não trapaceia
    Ele só conhece as cartas que todos viram, e esquece como você. A memória dele é contada em jogadas que não acharam par.

    Jogadas bem lembradas: ele sabe exatamente onde estão as cartas dessas últimas jogadas.
    Jogadas lembradas: mais para trás, até este número, ele só sabe mais ou menos, e pode virar uma carta vizinha da certa.

    Com 0 nos dois, ele vira cartas às cegas. Com 100 nos dois, não esquece nada.

    Quando não sabe onde está o par da primeira carta, o jogador leal tenta uma carta desconhecida. O malandro vira uma que todos conhecem, para você não descobrir nada. Isso também poupa metade da memória dele. O craque conta as cartas e faz o que for melhor. Às vezes, vira duas cartas conhecidas e deixa o risco para você.

    # Fala
    Calado: o computador não diz nada.
    Nomes: ele diz o nome das figuras viradas.
    Comenta: ele também conta por que escolheu suas cartas.
    Palpita: ele também conta o que sabia durante as jogadas que você fez. O palpiteiro usa a memória @, mesmo sem nenhum jogador @ no jogo.

    # Pausas
    O computador espera antes de jogar, entre as duas cartas e com as duas à vista. Cada pausa é ajustada em décimos de segundo. O jogo para enquanto há uma caixa de diálogo aberta.

    # Teclas
    As setas movem o anel, e Espaço ou Enter vira a carta que está nele.

## Players and sets

name-you = Você
name-computer = Computador
name-host = Anfitrião
name-guest = Convidado
name-animals = Animais
name-toys = Brinquedos
name-fruit-and-flowers = Frutas e flores
name-traffic-signs = Placas de trânsito
name-coats-of-arms = Brasões
name-fractals = Fractais
name-vehicles = Veículos
name-fairy-tales = Contos de fadas
name-numbers-and-dots = Números e pontos
name-sums = Adição
name-times-tables = Tabuada
name-clock-faces = Relógios
name-letters = Letras
name-subtraction = Subtração
name-division = Divisão

## Pictures: animals

name-ant = Formiga
name-bat = Morcego
name-bear = Urso
name-bee = Abelha
name-butterfly = Borboleta
name-camel = Camelo
name-cat = Gato
name-caterpillar = Lagarta
name-chameleon = Camaleão
name-clownfish = Peixe-palhaço
name-cow = Vaca
name-crab = Caranguejo
name-crocodile = Crocodilo
name-deer = Cervo
name-dog = Cachorro
name-dolphin = Golfinho
name-duck = Pato
name-elephant = Elefante
name-flamingo = Flamingo
name-fox = Raposa
name-frog = Sapo
name-giraffe = Girafa
name-hedgehog = Ouriço
name-hippo = Hipopótamo
name-horse = Cavalo
name-jellyfish = Água-viva
name-kangaroo = Canguru
name-koala = Coala
name-ladybird = Joaninha
name-lion = Leão
name-llama = Lhama
name-mole = Toupeira
name-monkey = Macaco
name-mouse = Rato
name-octopus = Polvo
name-ostrich = Avestruz
name-owl = Coruja
name-panda = Panda
name-parrot = Papagaio
name-peacock = Pavão
name-penguin = Pinguim
name-pig = Porco
name-pufferfish = Baiacu
name-rabbit = Coelho
name-raccoon = Guaxinim
name-rhino = Rinoceronte
name-rooster = Galo
name-seahorse = Cavalo-marinho
name-shark = Tubarão
name-sheep = Ovelha
name-skunk = Gambá
name-sloth = Bicho-preguiça
name-snail = Caracol
name-snake = Cobra
name-spider = Aranha
name-squirrel = Esquilo
name-starfish = Estrela-do-mar
name-swan = Cisne
name-tiger = Tigre
name-toucan = Tucano
name-turtle = Tartaruga
name-walrus = Morsa
name-whale = Baleia
name-zebra = Zebra

## Pictures: coats of arms

name-argent-a-bunch-of-grapes-purpure = De prata, um cacho de uvas de púrpura
name-argent-a-butterfly-purpure = De prata, uma borboleta de púrpura
name-argent-a-cross-gules = De prata, uma cruz de goles
name-argent-a-dragon-segreant-gules = De prata, um dragão rampante de goles
name-argent-a-pile-azure = De prata, uma pilha de blau
name-argent-a-rose-gules = De prata, uma rosa de goles
name-argent-a-tree-eradicated-vert = De prata, uma árvore arrancada de sinople
name-argent-an-anchor-azure = De prata, uma âncora de blau
name-argent-six-annulets-sable = De prata, seis aneletes de sable
name-azure-a-bee-or = De blau, uma abelha de ouro
name-azure-a-fish-naiant-argent = De blau, um peixe nadante de prata
name-azure-a-fleur-de-lis-or = De blau, uma flor-de-lis de ouro
name-azure-a-lion-rampant-or = De blau, um leão rampante de ouro
name-azure-a-saltire-argent = De blau, uma aspa de prata
name-azure-a-ship-argent = De blau, uma nau de prata
name-azure-an-open-book-argent = De blau, um livro aberto de prata
name-azure-three-mullets-or = De blau, três estrelas de ouro
name-barry-wavy-argent-and-azure = Faixado ondado de prata e blau
name-bendy-or-and-gules = Bandado de ouro e goles
name-chequy-gules-and-argent = Xadrezado de goles e prata
name-ermine-a-chief-gules = De arminho, um chefe de goles
name-gules-a-chalice-or = De goles, um cálice de ouro
name-gules-a-hand-argent = De goles, uma mão de prata
name-gules-a-key-or = De goles, uma chave de ouro
name-gules-a-sun-in-splendour-or = De goles, um sol radiante de ouro
name-gules-a-swan-argent = De goles, um cisne de prata
name-gules-a-tower-argent = De goles, uma torre de prata
name-gules-two-swords-in-saltire-argent = De goles, duas espadas de prata passadas em aspa
name-gyronny-or-and-sable = Gironado de ouro e sable
name-lozengy-or-and-purpure = Losangado de ouro e púrpura
name-or-a-bugle-horn-stringed-sable = De ouro, uma trompa de caça encordoada de sable
name-or-a-bull-s-head-caboshed-gules = De ouro, um encontro de touro de goles
name-or-a-cockerel-azure = De ouro, um galo de blau
name-or-a-fess-dancetty-sable = De ouro, uma faixa vibrada de sable
name-or-a-serpent-glissant-palewise-vert = De ouro, uma serpente ondeante de sinople em pala
name-or-a-trefoil-slipped-vert = De ouro, um trevo de sinople
name-or-an-eagle-displayed-sable = De ouro, uma águia estendida de sable
name-or-three-chevronels-gules = De ouro, três asnas de goles
name-or-three-hearts-gules = De ouro, três corações de goles
name-paly-argent-and-vert = Palado de prata e sinople
name-per-bend-or-and-vert = Fendido de ouro e sinople
name-per-fess-embattled-argent-and-gules = Cortado ameado de prata e goles
name-per-pale-gules-and-azure-an-acorn-or = Partido de goles e blau, uma bolota de ouro
name-per-pale-indented-or-and-azure = Partido endentado de ouro e blau
name-per-saltire-argent-and-purpure = Franchado de prata e púrpura
name-purpure-a-crown-or = De púrpura, uma coroa de ouro
name-purpure-a-pall-or = De púrpura, uma perla de ouro
name-purpure-a-unicorn-s-head-couped-argent = De púrpura, uma cabeça de unicórnio cortada de prata
name-purpure-an-escallop-argent = De púrpura, uma vieira de prata
name-quarterly-argent-and-sable = Esquartelado de prata e sable
name-sable-a-bell-or = De sable, um sino de ouro
name-sable-a-chevron-between-three-billets-or = De sable, uma asna entre três bilhetas de ouro
name-sable-a-crescent-argent = De sable, um crescente de prata
name-sable-a-maltese-cross-argent = De sable, uma cruz de Malta de prata
name-sable-a-wheel-or = De sable, uma roda de ouro
name-sable-an-owl-argent = De sable, uma coruja de prata
name-vair-a-fess-gules = De veiros, uma faixa de goles
name-vert-a-battle-axe-argent = De sinople, uma acha de armas de prata
name-vert-a-bend-wavy-argent = De sinople, uma banda ondada de prata
name-vert-a-coney-sejant-argent = De sinople, um coelho sentado de prata
name-vert-a-harp-or = De sinople, uma harpa de ouro
name-vert-a-horseshoe-argent = De sinople, uma ferradura de prata
name-vert-a-stag-s-head-caboshed-or = De sinople, um encontro de cervo de ouro
name-vert-three-arrows-or = De sinople, três flechas de ouro

## Pictures: fairy tales

name-book-of-spells = Livro de feitiços
name-castle = Castelo
name-dragon = Dragão
name-fairy = Fada
name-flying-carpet = Tapete voador
name-friendly-ghost = Fantasma camarada
name-frog-prince = Príncipe sapo
name-gingerbread-house = Casa de doces
name-gingerbread-man = Boneco de biscoito
name-glass-slipper = Sapatinho de cristal
name-gnome = Gnomo
name-golden-egg = Ovo de ouro
name-jack-and-the-beanstalk = João e o pé de feijão
name-king = Rei
name-knight = Cavaleiro
name-magic-cauldron = Caldeirão mágico
name-magic-lamp = Lâmpada mágica
name-magic-mirror = Espelho mágico
name-magic-wand = Varinha mágica
name-mermaid = Sereia
name-pirate = Pirata
name-princess = Princesa
name-pumpkin-coach = Carruagem de abóbora
name-puss-in-boots = Gato de Botas
name-rapunzel-s-tower = Torre da Rapunzel
name-red-riding-hood = Chapeuzinho Vermelho
name-three-little-pigs = Três porquinhos
name-treasure-chest = Baú do tesouro
name-unicorn = Unicórnio
name-witch = Bruxa
name-wizard = Mago
name-wolf-in-granny-s-cap = Lobo com a touca da vovó

## Pictures: fractals

name-apollonian-gasket = Gaxeta de Apolônio
name-barnsley-fern = Samambaia de Barnsley
name-basilica-julia-set = Conjunto de Julia basílica
name-burning-ship = Navio em chamas
name-cantor-set = Conjunto de Cantor
name-cauliflower-julia-set = Conjunto de Julia couve-flor
name-dendrite-julia-set = Conjunto de Julia dendrito
name-douady-rabbit = Coelho de Douady
name-dragon-curve = Curva do dragão
name-elephant-valley = Vale dos elefantes
name-fatou-dust = Poeira de Fatou
name-fractal-canopy = Copa fractal
name-fractal-maple-leaf = Folha de bordo fractal
name-gosper-curve = Curva de Gosper
name-h-tree = Árvore H
name-hilbert-curve = Curva de Hilbert
name-koch-snowflake = Floco de neve de Koch
name-l-vy-c-curve = Curva C de Lévy
name-lorenz-attractor = Atrator de Lorenz
name-mandelbrot-set = Conjunto de Mandelbrot
name-menger-sponge = Esponja de Menger
name-multibrot-set = Conjunto Multibrot
name-newton-fractal = Fractal de Newton
name-pentaflake = Pentafloco
name-phoenix-fractal = Fractal fênix
name-pythagoras-tree = Árvore de Pitágoras
name-seahorse-valley = Vale dos cavalos-marinhos
name-sierpinski-carpet = Tapete de Sierpinski
name-sierpinski-triangle = Triângulo de Sierpinski
name-spiral-julia-set = Conjunto de Julia espiral
name-tricorn = Tricórnio
name-vicsek-fractal = Fractal de Vicsek

## Pictures: fruit and flowers

name-apple = Maçã
name-avocado = Abacate
name-banana = Banana
name-bluebell = Campânula
name-blueberries = Mirtilos
name-cherries = Cerejas
name-coconut = Coco
name-daffodil = Narciso
name-daisy = Margarida
name-dandelion = Dente-de-leão
name-grapes = Uvas
name-kiwi = Kiwi
name-lavender = Lavanda
name-lemon = Limão
name-melon = Melão
name-orange = Laranja
name-pansy = Amor-perfeito
name-peach = Pêssego
name-pear = Pera
name-pineapple = Abacaxi
name-plum = Ameixa
name-pomegranate = Romã
name-poppy = Papoula
name-raspberry = Framboesa
name-rose = Rosa
name-snowdrop = Galanto
name-star-fruit = Carambola
name-strawberry = Morango
name-sunflower = Girassol
name-tulip = Tulipa
name-water-lily = Ninfeia
name-watermelon = Melancia

## Pictures: toys

name-aeroplane = Avião
name-balloons = Balões
name-beach-ball = Bola de praia
name-blocks = Blocos
name-bucket-and-spade = Balde e pá
name-car = Carrinho
name-crayons = Giz de cera
name-dice = Dados
name-digger = Escavadeira
name-dinosaur = Dinossauro
name-doll = Boneca
name-doll-s-house = Casa de bonecas
name-drum = Tambor
name-jack-in-the-box = Caixa-surpresa
name-jigsaw = Quebra-cabeça
name-kite = Pipa
name-pinwheel = Cata-vento
name-robot = Robô
name-rocket = Foguete
name-rocking-horse = Cavalo de balanço
name-rubber-duck = Pato de borracha
name-sailing-boat = Barco a vela
name-scooter = Patinete
name-skittles = Boliche
name-spinning-top = Pião
name-stacking-rings = Torre de argolas
name-tea-set = Jogo de chá
name-teddy-bear = Ursinho
name-train = Trenzinho
name-trumpet = Corneta
name-xylophone = Xilofone
name-yo-yo = Ioiô

## Pictures: traffic signs

name-ahead-or-right = Siga em frente ou à direita
name-bus-stop = Ponto de parada
name-campsite = Área de campismo
name-cattle = Animais na pista
name-children = Crianças
name-cycle-path = Circulação exclusiva de bicicletas
name-double-bend = Curva em S
name-falling-rocks = Área com desmoronamento
name-footpath = Circulação exclusiva de pedestres
name-give-way = Dê a preferência
name-level-crossing = Cruz de Santo André
name-motorway = Autoestrada
name-no-entry = Sentido proibido
name-no-horns = Proibido acionar buzina
name-no-lorries = Proibido trânsito de caminhões
name-no-overtaking = Proibido ultrapassar
name-no-stopping = Proibido parar e estacionar
name-no-through-road = Rua sem saída
name-no-u-turn = Proibido retornar
name-other-danger = Outros perigos
name-parking = Estacionamento
name-pedestrian-crossing = Passagem de pedestres
name-petrol-station = Abastecimento
name-priority-road = Via preferencial
name-road-works = Obras
name-roundabout = Rotatória
name-slippery-road = Pista escorregadia
name-speed-limit-50 = Velocidade máxima 50
name-stop = Parada obrigatória
name-traffic-lights = Semáforo à frente
name-trains-crossing = Passagem de nível sem barreira
name-wild-animals = Animais selvagens

## Pictures: vehicles

name-airship = Dirigível
name-ambulance = Ambulância
name-bicycle = Bicicleta
name-bin-lorry = Caminhão de lixo
name-bulldozer = Trator de esteira
name-bus = Ônibus
name-cable-car = Teleférico
name-canoe = Canoa
name-cement-mixer = Betoneira
name-crane-truck = Caminhão-guindaste
name-fire-engine = Carro de bombeiros
name-flying-saucer = Disco voador
name-forklift = Empilhadeira
name-helicopter = Helicóptero
name-hot-air-balloon = Balão de ar quente
name-ice-cream-van = Carro de sorvete
name-jet-plane = Avião a jato
name-monster-truck = Caminhão-monstro
name-motor-scooter = Lambreta
name-motorbike = Moto
name-ocean-liner = Transatlântico
name-pirate-ship = Navio pirata
name-police-car = Carro de polícia
name-racing-car = Carro de corrida
name-sleigh = Trenó
name-steam-train = Maria-fumaça
name-steamroller = Rolo compressor
name-submarine = Submarino
name-taxi = Táxi
name-tipper-truck = Caminhão-caçamba
name-tractor = Trator
name-tram = Bonde

## My games

command-my-games = Meus jogos
library-kind = { $choice ->
   *[pexeso] Jogo da memória
    [checkers] Damas
    [go] Atari Go
    [flip] Flip
}
library-stage = { $choice ->
   *[unfinished] Em aberto
    [studied] Estudo
    [finished] Terminado
    [draft] Rascunho
}
library-shelf = { $choice ->
   *[all] Todos
    [unfinished] Em aberto
    [finished] Terminados
    [bin] Lixeira
}
library-empty = { $choice ->
   *[all] Todo jogo aparece aqui desde o primeiro lance.
    [unfinished] Nenhum jogo está em aberto.
    [finished] Nenhum jogo terminou ainda.
    [bin] A lixeira está vazia.
}
library-when = Última vez
library-players = Jogadores
library-result = Resultado
library-moves = Lances
library-about = { $kind ->
    [pexeso] Baralho
    [flip] Moeda
   *[other] Torneio e notas
}
library-draft = { $kind ->
    [pexeso] Um baralho começado
    [flip] Lançamentos digitados para o truque
   *[other] Uma posição começada
}
library-human = Pessoa
library-computer = Computador
library-count = { $games ->
    [1] 1 jogo
   *[other] { $games } jogos
}
library-reading = Lendo a biblioteca…
library-look = Ver
library-export = Exportar…
library-bring-in = Importar…
library-brought-in = O conteúdo do arquivo já está na biblioteca. Jogos: { $games }.
library-put-in-bin = Para a lixeira
library-binned = Está na lixeira, de onde você pode tirá-lo.
library-take-out = Recuperar
library-taken-out = Voltou para os seus jogos.
library-empty-bin = Esvaziar a lixeira…
library-empty-question = { $games ->
    [one] Apagar este jogo?
   *[other] Apagar estes { $games } jogos?
}
library-for-good = Não é possível desfazer.
library-delete = Apagar
library-deleted = Apagado.
library-not-opened = Não é possível abrir: { $cause }.

## Going on with a game or a draft

resume-draft-question = { $kind ->
    [pexeso] Continuar o baralho que você estava criando?
    [flip] Continuar os lançamentos que você estava digitando?
   *[other] Continuar a posição que você estava montando?
}
resume-notes = “{ $notes }”
resume-stays = Seja qual for a escolha, fica em “Meus jogos”.
resume-not-now = Agora não
editor-kept = O baralho fica como rascunho em “Meus jogos”.
returning-title = Olá de novo
returning-question = Algum destes é seu?
returning-game = { $name }, lances: { $moves }
returning-mine = É meu
returning-new = É minha primeira vez

## People

command-people = Pessoas
people-choose = Escolha uma pessoa
people-name = Nome
people-face = Imagem
people-class = Turma
people-no-name = Sem nome
people-add = Adicionar pessoa
people-new-advice = Digite um nome, e a turma se houver. Enter adiciona a pessoa e passa à próxima. Um clique no rosto o troca.
people-nameless-advice = Isto foi jogado sem nome. Pode ser atribuído a uma pessoa.
people-tally = Jogos: { $games }; problemas resolvidos: { $exercises }
people-no-results = Aqui ficam os resultados do Jogo da memória e do Flip.
people-delete-result = Apagar este resultado…
people-delete-result-question = Apagar este resultado?
people-merge = Juntar com…
people-claim = Atribuir a…
people-merge-question = Atribuir tudo a { $heir }?
people-merge-what = Os jogos, os resultados e o progresso de “{ $name }” serão de “{ $heir }”. Não é possível desfazer.
people-merge-verb = Juntar
people-remove = Remover…
people-remove-question = Remover { $name }?
people-remove-what = Os jogos, os resultados e o progresso dessa pessoa serão apagados de vez. Um jogo com outra pessoa fica, sem este nome.
people-remove-verb = Remover

## A game's own file

command-save-as = Salvar como
title-with-file = { $game } – { $file }
title-behind = { $game } – { $file } (mudanças não salvas)
saved-beside-changed = A partida tinha sido alterada ou apagada no arquivo; a sua entrou como partida { $number } em { $path }
saved-beside-unreadable = Parte da partida era ilegível; a sua entrou como partida { $number } em { $path }
saved-position-only = Só a posição foi salva. Notas e outros lances ficam em “Meus jogos”; SGF pode guardá-los.
saved-dropping-moves = Salvo. A versão anterior, com os lances apagados, está na lixeira de “Meus jogos”.
file-holds-other = este arquivo contém outra coisa; escolha outro nome
file-of-other-game = este é um arquivo de outro jogo, que o { $program } abre
file-exists = este arquivo já existe; escolha outro nome
file-locked = não é possível salvar: outro programa o bloqueia

## When the library cannot be written

library-busy = outro programa está usando a biblioteca
library-full = o disco está cheio
library-read-only = a biblioteca é somente leitura
library-no-locks = sua pasta pessoal não tem as travas de arquivo de que a biblioteca precisa
library-newer = a biblioteca é de uma versão mais nova
library-damaged = a biblioteca está danificada
library-gone = outra janela o apagou
library-foreign = isto não é uma biblioteca destes jogos
library-failed = { $cause }
warning-not-written = Ainda não salvo: { $cause }.
unsaved-title = Ainda não salvo
unsaved-heading = Parte do seu trabalho ainda não foi salva
unsaved-because = Não é possível salvar: { $cause }.
unsaved-slow = Está demorando para salvar.
unsaved-advice = A janela fecha assim que der certo. Você também pode salvar o trabalho em outro lugar, como um pen drive, e importá-lo depois em “Meus jogos”.
unsaved-elsewhere = Salvar em outro lugar…
unsaved-quit = Sair sem salvar
damage-title = A biblioteca estava danificada
damage-explanation = Foi criada outra com tudo o que ainda dava para ler, e podem faltar jogos ou resultados. O arquivo danificado fica guardado como:
field-full = Longo demais: no máximo { $letters } letras
study-not-unseen = Em uma partida com convidado, isto exige o Estudo, que ele precisa aceitar.
class-coin-mean = Média: { $mean } de { $flips }

## Letting guests in

guests-code = Código: { $code }
guests-knock = { $count ->
    [one] { $count } convidado espera
   *[other] { $count } convidados esperam
} (Ctrl+D)
guests-at-door = Esperando para entrar
guests-seats = Lugares
guests-let-in = Deixar entrar
guests-let-all-in = Deixar todos entrarem
guests-turn-away = Recusar
guests-account = Conta: { $account }
guests-no-account = Conta desconhecida
guests-returning = de volta
guests-new = primeira vez
join-heading = Entrar em um jogo
join-advice = Digite o código que o anfitrião lhe deu.
join-button = Entrar
join-waiting = Esperando o anfitrião
join-waiting-advice = O código está certo. O jogo aparece aqui quando o anfitrião deixar você entrar.
join-parted = Sua visita terminou
join-stopped = o programa do anfitrião foi interrompido
join-sent-away = o anfitrião dispensou você
join-turned-away = o anfitrião não deixou você entrar
join-lost = a conexão com o anfitrião caiu

## Work on other threads

work-cancelled = a tarefa foi cancelada
work-panicked = a tarefa falhou por um erro deste programa
match-failed = O computador não conseguiu achar um lance.
match-weighing-draw = O computador está pensando no empate…
dialog-cancelling = Cancelando…
dialog-saving = Salvando o arquivo…
dialog-reading = Lendo o arquivo…
library-disk-error = ocorreu um erro no disco
lesson-too-many = tem mais de { $most } problemas
form-more-options = Mais opções
level-gentle = Suave
level-strong = Mais forte
clock-none = Sem relógio
clock-usual = { $minutes } min e { $seconds } s por lance
clock-own = Outro relógio
match-you = Você
go-own-size = Outro tamanho
go-own-goal = Outra meta
