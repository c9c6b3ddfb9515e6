# German, model-translated. docs/dev/languages.md tells how to correct it.

## Shared words

list-or = { $others } oder { $last }
list-and = { $others } und { $last }
error-sentence = { $error }.
side-label = { $choice ->
   *[black] Schwarz
    [white] Weiß
}
side-name = { $side ->
   *[black] Schwarz
    [white] Weiß
}
side-other = { $side ->
   *[black] Weiß
    [white] Schwarz
}
value-out-of-range = erwartet: eine Zahl von { $least } bis { $most }
value-not-among = erwartet: { $words }

## Warnings and refusals

warning-set-aside = Einige Einstellungen waren unbrauchbar. Ihre Datei wurde beiseitegelegt.
warning-not-saved = Die Einstellungen ließen sich nicht speichern. Es wird erneut versucht.
warning-waiting = Dein letztes Spiel wartet, bis seine Bilder wieder da sind.
warning-not-resumed = Das Spiel kann jetzt nicht weitergehen. Es bleibt erhalten.
warning-not-opened = Dieses Spiel lässt sich nicht öffnen.
refusal-computers-move = Der Computer ist am Zug.
refusal-others-move = Jemand anderes ist am Zug.
refusal-game-over = Das Spiel ist aus. Geh zurück oder fang neu an.
refusal-illegal = Das erlauben die Regeln nicht.

## Fields

field-number = { $name }: bitte eine Zahl von { $least } bis { $most }
field-empty = {""}
field-no-match = keine Partie enthält diese Wörter
field-time = Zeit
field-increment = Zeitbonus
field-rows = Reihen
field-columns = Spalten

## Commands, menus and keys

command-back-to-game = Zurück zum Spiel
command-new-game = Neu
command-settings = Optionen
command-engine = Engine
engine-choice = { $choice ->
   *[built-in] Eingebaut
    [outside] Anderes Programm
}
engine-program = Programm
engine-arguments = Argumente
engine-open-quote = ein Anführungszeichen in den Argumenten ist nicht geschlossen
engine-chosen = Jetzt spielt und analysiert { $name }.
engine-no-answer = die Engine hat auf „{ $command }“ nicht rechtzeitig geantwortet
engine-would-resign = die Engine würde hier aufgeben
command-open = Öffnen
command-save = Speichern
command-mute = Ton ein oder aus
command-games = Spiele
command-help = Hilfe
command-quit = Ende
command-full-screen = Vollbild
command-undo = Zurück
command-redo = Vor
command-hint = Tipp
command-first = Erste Stellung
command-last = Letzte Stellung
command-resign = Aufgeben
command-draw = Remis anbieten
command-zoom-in = Vergrößern
command-zoom-out = Verkleinern
command-reset-view = Ansicht zurücksetzen
menu-file = Datei
menu-play = Spiel
menu-view = Ansicht
menu-more = Mehr
key-control = Strg+{ $letter }
key-control-comma = Strg+Komma
key-named = { $name ->
    [PageUp] Bild auf
    [PageDown] Bild ab
    [Home] Pos1
    [End] Ende
    [Delete] Entf
    [Backspace] Rücktaste
    [Left] Links
    [Right] Rechts
    [Up] Oben
    [Down] Unten
   *[other] { $name }
}

## Checkers and Go

match-to-move = { side-name } ist am Zug.
match-looking-back = { side-name } am Zug. „Vor“ geht weiter, ein neuer Zug beginnt eine Variante.
match-studying = { side-name } am Zug. Du ziehst für beide.
match-ended-here = Hier endete die Partie, { $result }. { side-name } wäre am Zug.
match-draw = Unentschieden
match-resign = Gibt { side-name } auf?
match-will-win = Dann gewinnt { side-other } die Partie.
match-offers-draw = { side-name } bietet Remis an
match-takes-draw = Nimmt { side-other } an?
match-agree = Ja
match-thinking = { side-name } denkt nach…
match-finding-hint = Suche einen guten Zug…
match-no-move = Kein Zug: { $cause }. Die Partie bleibt, „Zieh jetzt“ versucht es erneut.
match-you-win = Gewonnen!
match-wins = { side-name } gewinnt

## The end of every help

help-ending =
    F10 öffnet die Menüs, mit den Pfeiltasten und Enter wählst du darin. Tab springt von Knopf zu Knopf, und Esc schließt einen Dialog oder ein Menü.

    # Andere Bildschirme
    Mit „Gäste einladen“ im Menü können andere an ihrem eigenen Bildschirm mitspielen oder zuschauen.

    # Aufhören
    Du kannst jederzeit aufhören. Das Spiel wird nach jedem Zug gespeichert, und beim nächsten Start kannst du weiterspielen. Unter „Meine Spiele“ findest du jedes Spiel, ob beendet oder nicht, und unter „Personen“ alle, die mit Namen gespielt haben.

    # Dank
    Die Buchstaben stammen aus den DejaVu-Schriften.

## Dialogs

failure-heading = { $game } kann nicht starten
list-holds = Diese Datei enthält { $games ->
    [one] 1 Partie
   *[other] { $games } Partien
}
list-found = { $games ->
    [one] 1 Partie
   *[other] { $games } Partien
} mit { $search }_
saved-over = Als Partie { $number } in { $path } gespeichert
saved-added = Als Partie { $number } an { $path } angehängt
saved-new = Gespeichert als { $path }
save-exists = { $name } gibt es schon
chooser-recent = Zuletzt benutzt
chooser-home = Persönlicher Ordner
chooser-new-folder = Neuer Ordner
chooser-all-files = Alle Dateien zeigen
chooser-no-recent = Hier erscheinen die Dateien, die du öffnest oder speicherst.
chooser-no-files = Hier ist keine passende Datei.
chooser-unreadable = Dieser Ordner lässt sich nicht lesen.
chooser-listing = Der Ordner wird gelesen…
chooser-several = Bilder wählen
chooser-slash = ein Name darf keinen Schrägstrich enthalten
chooser-dot = ein Punkt am Anfang würde den Ordner verstecken
chooser-ticked = { $count ->
    [0] Klicke die gewünschten Bilder an oder wähle den ganzen Ordner.
   *[other] Gewählte Bilder: { $count }
}
dialog-choose-folder = Ordner wählen
dialog-sure = Bist du sicher?
clock-label = Uhr
clock-minutes = Minuten, 0 = ohne Uhr
clock-increment = Sekunden je Zug
dialog-ok = OK
dialog-start = Starten
dialog-play-again = Noch einmal
dialog-level = Stufe
dialog-cancel = Abbrechen
dialog-close = Schließen
dialog-name = Name
dialog-choose = Wählen
list-number = Nr.
list-rules = Regeln für Partien, die keine nennen
list-search = Suchen
list-title = Partie wählen
games-waiting = Jedes Spiel wartet da, wo du aufgehört hast.
resume-resume = Fortsetzen
resume-question = Dein letztes Spiel fortsetzen?
save-cannot-add = Ersetzen löscht alles darin. Du kannst zurückgehen und einen anderen Namen wählen.
save-replace = Ersetzen

## Clocks and endings

clock-unreadable = erwartet: Minuten und Bonussekunden je Zug, etwa 5+3, je höchstens { $most }; oder off
refusal-in-study = Gerade spielt niemand. Schalte den Studienmodus aus.
refusal-counting = Es wird ausgezählt. Nimm die Zählung an, oder wähle „Weiterspielen“.
refusal-not-counting = Gerade wird nichts ausgezählt.
refusal-draw = Der Computer spielt lieber weiter.
refusal-cannot-show = Die Partie geht weiter, ist aber nicht darstellbar: { $cause }.
refusal-bad-set-up = Das lässt sich nicht aufbauen: { $cause }.
match-reason = { $choice ->
   *[rules] Die Partie ist aus.
    [resignation] { side-other } hat aufgegeben.
    [time] { side-other } hat die Zeit überschritten.
    [agreement] Beide haben sich geeinigt.
    [count] Das Brett ist ausgezählt.
}
detail = { $choice ->
   *[black] Schwarz
    [white] Weiß
    [result] Ergebnis
    [event] Turnier
    [date] Datum
}

## Languages

language-name = Deutsch
decimal-mark = ,
command-wood = Holzoptik
command-language = Sprache
language-of-system = Wie im System

## Guests

command-guests = Gäste einladen
guests-title = Gäste
guests-join-advice = Alle an diesem Rechner können „{ $program } -join“ starten und den Code eingeben. Du lässt sie dann herein.
guests-invite = Einladen
guests-stop = Nicht mehr einladen
guests-copy = Kopieren
guests-display-advice = Oder öffne das Spiel auf einem Display, das du nutzen darfst, etwa :1.
guests-open = Dort öffnen
guests-here = an diesem Display
guests-computer = der Computer
guests-waiting = wartet auf { $name }
guests-watching = Zuschauer
guests-to-guest = An einen Gast
guests-to-host = Hier spielen
guests-to-computer = An den Computer
guests-send-away = Wegschicken
guests-unnamed = Gast { $display }
guests-left = { $name } ist gegangen, der Platz ist frei. Strg+D vergibt ihn neu.
warning-guest-display = Ein Gast-Display ist nicht nutzbar. Strg+D sagt, warum.
refusal-host-only = Das darf nur der Gastgeber.
refusal-watching = Du schaust zu.
consent-title = Anfrage
consent-question = Einverstanden?
consent-topic = { $choice ->
   *[new-game] Jemand möchte ein neues Spiel beginnen.
    [undo] Jemand möchte den letzten Zug zurücknehmen.
    [change] Jemand möchte zu einer anderen Stellung gehen.
    [draw] Die andere Seite bietet Remis an.
    [study] Der Gastgeber möchte aufhören und die Partie studieren.
    [count] Die andere Seite nimmt die Zählung auf dem Brett an.
}
consent-yes = Ja
consent-no = Nein
consent-waiting = Warte auf Antwort…
consent-declined = Die Anfrage wurde abgelehnt.
match-your-move = Du bist dran, mit { $side ->
   *[black] Schwarz
    [white] Weiß
}.
join-bad-code = ein Code hat zwölf Buchstaben und Ziffern, etwa 7KQM-3XPA-9TRW
join-no-game = kein Spiel auf diesem Rechner hat diesen Code
join-other-version = der Gastgeber hat eine andere Version dieses Programms
join-full = im Spiel ist kein Platz für weitere Gäste
join-broken = der Gastgeber antwortet nicht: { $cause }
join-ended = der Gastgeber hat das Spiel beendet

## Checkers: positions, moves and files

position-shape = erwartet: eine Stellung wie { $example }
squares-numbered = 1 bis { $last }
squares-algebraic = a1 bis h8
position-no-square = { $item } ist kein Feld von { $range } und kein Bereich daraus
position-repeated = Feld { $square } kommt doppelt vor
move-unreadable = { $text } ist kein Zug wie { $example } auf den Feldern { $range }
move-blocked = { $text } ist nicht erlaubt: { side-name } kann nicht ziehen
move-must-capture = { $text } ist nicht erlaubt: { side-name } muss schlagen, mit { $captures }
move-refused = { $text } ist nicht erlaubt: { $why }
move-illegal = { $text } ist für { side-name } nicht erlaubt
move-ambiguous = { $text } ist mehrdeutig: möglich ist { $meanings }
move-undecided = { $text } ist mehrdeutig: möglich ist { $meanings }, und die späteren Züge klären es nicht
pdn-no-game = enthält keine Partie in PDN
pdn-too-many-games = mehr Partien als die erlaubten { $limit }
pdn-too-many-tags = mehr Tags als die erlaubten { $limit }
pdn-too-many-moves = mehr Züge als die erlaubten { $limit }
pdn-too-many-notes = mehr Notizen und Variantenzüge als die erlaubten { $limit }
pdn-too-deep = die Varianten haben mehr Ebenen als die erlaubten { $limit }
pdn-long-tag = ein Tag ist länger als die erlaubten { $limit } Bytes
pdn-open-comment = einem Kommentar fehlt die {"}"}
pdn-open-variation = einer Variante fehlt die )
pdn-bad-tag = erwartet: ein Tag wie [{ $name } "Text"]
pdn-not-a-move = { $word } ist kein Zug wie 11-15
pdn-other-game-type = GameType { $kind } ist keine hier bekannte Damevariante: 20 bis 26, 28 oder 29, auf dem üblichen Brett
pdn-other-variant = die Variante { $kind } ist keine hier bekannte Art von Dame
pdn-several-rules = es sind keine Regeln genannt, daher gilt „{ checkers-rules }“; auch { $others } würde passen
pdn-without-game-type = { $cause }; die Partie nennt keine Regeln und wurde nach „{ checkers-rules }“ gelesen
pdn-in-fen = FEN: { $cause }
pdn-in-move = Zug { $number } { $cause }
pdn-in-game = Partie { $number }: { $cause }
model-no-group = hat in keiner der Gruppen { $groups } Flächen
model-unknown-group = die Gruppe „{ $name }“ wird ausgelassen; die Gruppen sind { $groups }

## Checkers: the window

checkers-title = Dame
checkers-motto = Schlagen und zur Dame werden, in 3D
checkers-lesson-win = { side-name } zieht und gewinnt.
checkers-lesson-hold = { side-name } am Zug. Finde den Zug, der die Stellung hält.
checkers-lesson-go-on = Gut! Finde den nächsten Zug.
checkers-lesson-misses = Dieser Zug vergibt die Chance.
checkers-lesson-loses = Dieser Zug verliert, wie das Brett zeigt.
checkers-lesson-exercises = Gewinne einen Stein oder die Partie. Jeder Zug, der ebenfalls gewinnt, gilt.
choose-several-ways = Mehrere Wege führen dorthin. Wähle jeden Sprung einzeln.
choose-finish = Spring zu Ende oder brich mit Esc ab.
choose-capture = Schlagzwang! Nimm einen Stein, der auf einem Stern steht.
choose-own-piece = Dieser Stein gehört der anderen Seite.
choose-blocked = Dieser Stein sitzt fest.
checkers-search = Suche
checkers-time = Bedenkzeit des Meisters
checkers-position = Stellung
checkers-position-hint = Leer für die Grundstellung, oder eine FEN wie { $example }
checkers-ballot = Die ersten drei Züge auslosen (nur englische Regeln)
checkers-time-unit = Millisekunden je Zug
analysis-wins = { side-name } gewinnt in { $moves ->
    [one] 1 Zug
   *[other] { $moves } Zügen
}
analysis-wins-by-tables = { side-name } gewinnt laut Datenbank
analysis-draw-by-tables = Remis laut Datenbank
analysis-winning-moves = Gewinnzüge: { $moves }
analysis-drawing-moves = Remiszüge: { $moves }
analysis-losing-moves = Verlustzüge: { $moves }
analysis-leads = { side-name } führt mit { $men }
choose-target = Wähle ein Feld mit Punkt.
choose-next-jump = Spring weiter.
checkers-depth = Tiefe { $depth }
checkers-last-move = Letzter Zug: { $route }
checkers-typing = Dein Zug: { $typed }_   Enter spielt ihn.
checkers-try = Probier { $hint }.
checkers-must-capture = { side-name } ist am Zug und muss schlagen.
checkers-over = Spielende. { $reason } „Prüfen“ im Menü „Studium“ findet den entscheidenden Zug.
checkers-no-pieces = { side-other } hat keine Steine mehr.
checkers-no-move = { side-other } kann nicht mehr ziehen.
checkers-repetition = Dieselbe Stellung kam { $times ->
    [4] viermal
   *[3] dreimal
} vor.
checkers-quiet-moves = Je { $moves } Züge lang zogen nur Damen.
checkers-countdown = Dieses Endspiel muss in { $moves } Zügen gewonnen sein.
checkers-player = { $choice ->
   *[human] Mensch
    [computer] Computer
}
checkers-level = { $choice ->
    [beginner] Anfänger
    [novice] Lehrling
    [very-easy] Sehr leicht
    [light] Locker
    [easy] Leicht
    [medium] Mittel
    [hard] Schwer
    [harder] Sehr schwer
    [club] Verein
    [strong] Stark
    [county] Bezirk
    [expert] Experte
    [champion] Champion
   *[master] Meister
}
checkers-level-in-text = { $level ->
    [beginner] Anfänger
    [novice] Lehrling
    [very-easy] sehr leicht
    [light] locker
    [easy] leicht
    [medium] mittel
    [hard] schwer
    [harder] sehr schwer
    [club] Verein
    [strong] stark
    [county] Bezirk
    [expert] Experte
    [champion] Champion
   *[master] Meister
}
checkers-seat = { $player ->
   *[human] Mensch
    [computer] Computer, { checkers-level-in-text }
}
checkers-kept-player = { $player ->
   *[human] Mensch
    [computer] Computer, { checkers-level-in-text }
}
checkers-engine-hint = Das Programm muss das Protokoll Hub 2 unterstützen, so wie Scan.
checkers-kept = { $choice ->
    [english] {""}
   *[other] Regeln: { checkers-rules }.{" "}
}Schwarz ({ $black }) hat { $blacks ->
    [one] 1 Stein
   *[other] { $blacks } Steine
}, Weiß ({ $white }) hat { $whites ->
    [one] 1 Stein
   *[other] { $whites } Steine
}. Es folgt der { $number }. Zug.
command-move-now = Zieh jetzt
checkers-flat = Flaches Brett
checkers-top = Von oben
checkers-flip = Von der anderen Seite
checkers-numbers = Feldnummern

## Checkers: help

checkers-help =
    # So geht es
    Schlage alle Steine der anderen Seite oder lass ihr keinen Zug mehr.

    Klicke auf einen deiner Steine, dann auf ein Feld mit Punkt. Du kannst den Stein auch dorthin ziehen. Es gilt Schlagzwang: Wer schlagen kann, muss es tun. Solche Steine stehen auf einem Stern. Kann derselbe Stein noch einmal springen, muss er weiter. Klicke jedes Landefeld der Reihe nach an.

    { checkers-help-rules }

    # Andere Regeln
    Unter „Neu“ gibt es International, Russisch, Italienisch und mehr, mit je einer Zeile zu den Unterschieden. Ist ein Zug nicht erlaubt, sagt die Zeile unter dem Brett, warum.

    # Umschauen
    Ziehe die Maus neben den Steinen, oder überall mit der rechten Maustaste, um rund ums Brett zu gehen. Das Mausrad zoomt. Das Menü „Ansicht“ zeigt das Brett von oben oder von der anderen Seite und bringt dich an deinen Platz zurück. Der letzte Zug hat goldene Ecken.

    # Hilfe beim Spielen
    „Tipp“ zeigt einen guten Zug. „Zurück“ und „Vor“ gehen, so weit du willst, und ein Klick in die Zugliste springt direkt dorthin. Solange du frühere Züge ansiehst, wartet der Computer.

    Mit „Zieh jetzt“ spielt der Computer seinen bisher besten Zug. Bist du dran, zieht er für dich.

    Das Gitter zeigt den Computer bei der Arbeit: eine Zeile für jeden Stein, den er prüft, und eine Spalte für jede Richtung.

    { study-help }

    Ein Vorsprung wird in Steinen gezählt. „Stellung aufbauen“ öffnet einen Editor, und im Menü „Ansicht“ gibt es ein flaches Brett.

    # Stufen
    Es gibt vierzehn, von Anfänger bis Meister. Jede holt gegen die vorige etwa drei von vier Punkten. Unter „Optionen“ änderst du mitten in der Partie die Stufe oder wer eine Seite spielt. Partien werden als PDN geöffnet und gespeichert.

    # Tasten
    Die Pfeiltasten bewegen den blauen Rahmen, die Leertaste wählt sein Feld. Oder tippe einen Zug wie 11-15 und drücke Enter. Haben die Felder Buchstaben, tippe c3-d4, und halte für die Befehle auf a bis h die Umschalttaste gedrückt. Esc nimmt eine Wahl zurück. Mit Umschalt und den Pfeiltasten gehst du ums Brett.

checkers-help-rules =
    # Regeln dieser Partie: { checkers-rules }
    { $choice ->
       *[english]
            { checkers-help-black-first } { checkers-help-men-forwards } { checkers-help-any-capture }

            { checkers-help-crowning-ends-move } { checkers-help-kings-step }

            { checkers-help-draws }
        [international]
            Das Brett hat 10 mal 10 Felder. { checkers-help-white-first } { checkers-help-men-both-ways } { checkers-help-most-pieces }

            { checkers-help-crowning-at-rest } { checkers-help-kings-fly }

            { checkers-help-draws } { checkers-help-small-endings } Drei Steine, darunter eine Dame, haben 16 Züge.
        [brazilian]
            { checkers-help-white-first } { checkers-help-men-both-ways } { checkers-help-most-pieces }

            { checkers-help-crowning-at-rest } { checkers-help-kings-fly }

            { checkers-help-draws } { checkers-help-small-endings } { checkers-help-diagonal-ending }
        [russian]
            { checkers-help-white-first } { checkers-help-men-both-ways } { checkers-help-any-capture }

            Ein Stein, der die letzte Reihe erreicht, wird sofort zur Dame. Kann er von dort weiterschlagen, tut er das als Dame. { checkers-help-kings-fly }

            { checkers-help-draws } { checkers-help-small-endings } { checkers-help-diagonal-ending } Drei oder mehr Damen ohne einfachen Stein haben 15 Züge. Haben beide Seiten eine Dame und wird nichts geschlagen oder zur Dame, ist es bei vier oder fünf Steinen auf dem Brett nach 30 Zügen remis, bei sechs oder sieben nach 60.
        [pool]
            { checkers-help-black-first } { checkers-help-men-both-ways } { checkers-help-any-capture }

            { checkers-help-crowning-at-rest } { checkers-help-kings-fly }

            { checkers-help-draws } Drei Damen haben 13 Züge, um eine einzelne Dame zu fangen, sonst ist es remis.
        [czech]
            { checkers-help-white-first } { checkers-help-men-forwards } Kann eine Dame schlagen, musst du mit einer Dame schlagen. Sonst darfst du frei wählen.

            { checkers-help-crowning-ends-move } { checkers-help-kings-fly }

            { checkers-help-draws } { checkers-help-small-endings } Drei Damen haben 15 Züge, aber nur 5, wenn die einzelne Dame auf der langen Diagonale bleibt.
        [italian]
            { checkers-help-white-first } { checkers-help-men-forwards } Ein einfacher Stein darf keine Dame schlagen. Bei mehreren Schlagmöglichkeiten musst du die meisten Steine schlagen. Bleibt eine Wahl, musst du mit einer Dame schlagen, dann die meisten Damen schlagen, und dann eine Dame so früh wie möglich.

            { checkers-help-crowning-ends-move } { checkers-help-kings-step }

            { checkers-help-draws }
        [spanish]
            Die Steine stehen auf den hellen Feldern. { checkers-help-white-first } { checkers-help-men-forwards } { checkers-help-most-pieces-and-kings }

            { checkers-help-crowning-ends-move } { checkers-help-kings-fly }

            { checkers-help-draws }
        [portuguese]
            { checkers-help-white-first } { checkers-help-men-forwards } { checkers-help-most-pieces-and-kings }

            { checkers-help-crowning-ends-move } { checkers-help-kings-fly }

            { checkers-help-draws } Drei Damen haben 12 Züge, um eine einzelne Dame zu fangen, sobald eine von ihnen erstmals auf der langen Diagonale steht.
        [unified-pool]
            { checkers-help-white-first } { checkers-help-men-both-ways } { checkers-help-any-capture }

            { checkers-help-crowning-at-rest } { checkers-help-kings-fly }

            { checkers-help-draws } Drei Damen haben 13 Züge, um eine einzelne Dame zu fangen, sonst ist es remis.
    }
checkers-help-black-first = Schwarz beginnt.
checkers-help-white-first = Weiß beginnt.
checkers-help-men-forwards = Ein Stein zieht ein Feld schräg vorwärts. Er schlägt nur vorwärts, indem er über einen fremden Stein auf das freie Feld dahinter springt.
checkers-help-men-both-ways = Ein Stein zieht ein Feld schräg vorwärts. Er schlägt vorwärts oder rückwärts, indem er über einen fremden Stein auf das freie Feld dahinter springt.
checkers-help-crowning-ends-move = Ein Stein, der die letzte Reihe erreicht, wird zur Dame, und der Zug ist zu Ende.
checkers-help-crowning-at-rest = Ein Stein wird zur Dame, wenn sein Zug auf der letzten Reihe endet. Kann er von dort weiterschlagen, muss er das tun und bleibt ein Stein.
checkers-help-kings-step = Eine Dame zieht ein Feld weit, und sie zieht und springt auch rückwärts.
checkers-help-kings-fly = Eine Dame zieht auf einer freien Diagonale beliebig weit, schlägt aus der Ferne und landet auf einem beliebigen freien Feld dahinter. Kann sie von einem dieser Felder weiterschlagen, muss sie dort landen.
checkers-help-any-capture = Bei mehreren Schlagmöglichkeiten darfst du frei wählen.
checkers-help-most-pieces = Bei mehreren Schlagmöglichkeiten musst du die meisten Steine schlagen.
checkers-help-most-pieces-and-kings = Bei mehreren Schlagmöglichkeiten musst du die meisten Steine schlagen, und dann die meisten Damen.
checkers-help-draws = Die Partie ist remis, also unentschieden, wenn dieselbe Stellung zum { $choice ->
    [italian] vierten
   *[other] dritten
} Mal vorkommt, oder wenn je { $choice ->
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
} Züge lang nur Damen ziehen und nichts geschlagen wird.
checkers-help-small-endings = Ein oder zwei Steine, darunter eine Dame, haben 5 Züge, um eine einzelne Dame zu besiegen, sonst ist es remis.
checkers-help-diagonal-ending = Drei Steine, darunter eine Dame, haben 5 Züge, wenn die einzelne Dame auf der langen Diagonale bleibt.

## Checkers: editor, rules and engines

editor-piece = { side-name }: { $is_king ->
    [true] Dame
   *[false] Stein
}
editor-to-move = Am Zug
editor-clear = Leeren
editor-usual = Grundstellung
editor-advice = Ein Klick setzt den Stein auf ein Feld oder nimmt ihn weg.
editor-no-piece = jede Seite braucht einen Stein

## The beginner's lessons in checkers

course-title = { $choice ->
   *[moving] Ziehen
    [capturing] Schlagen
    [backwards] Rückwärts schlagen
    [forced] Schlagzwang
    [multiple] Mehrere Sprünge
    [free-choice] Welcher Schlag?
    [most-pieces] Schlag die meisten
    [king-first] Die Dame geht vor
    [most-kings] Schlag die Damen
    [precedence] Gleiche Schläge
    [crowning] Eine Dame holen
    [short-kings] Damen
    [flying-kings] Fliegende Damen
    [passing-as-king] Dame im Sprung
    [passing-as-man] Ohne Halt
    [safe-kings] Stein und Dame
    [two-for-one] Gib einen, nimm zwei
    [breakthrough] Der Durchbruch
    [opposition] Die Opposition
    [king-against-man] Dame gegen Stein
    [two-kings] Zwei Damen
    [three-kings] Drei Damen
}
course-text = { $choice ->
   *[moving] Ein Stein zieht ein Feld schräg nach vorn. Klick auf deinen Stein und dann auf ein Feld mit Punkt.
    [capturing] Spring über einen fremden Stein auf das leere Feld dahinter. Dieser Stein kommt vom Brett.
    [backwards] Ein Stein zieht nie zurück, aber er schlägt auch rückwärts. Schau also auch hinter dich!
    [forced] Wer schlagen kann, muss es tun. So lockst du die andere Seite dorthin, wo du sie haben willst.
    [multiple] Kann dein Stein nach der Landung weiterspringen, muss er es tun. Klick die Felder der Reihe nach an.
    [free-choice] Kannst du auf mehrere Arten schlagen, darfst du wählen, auch die mit weniger Steinen. Schau, wo dein Stein landet.
    [most-pieces] Kannst du auf mehrere Arten schlagen, musst du die meisten Steine nehmen. Zähl nach, bevor du springst.
    [king-first] Können eine Dame und ein Stein schlagen, muss es die Dame tun.
    [most-kings] Nehmen zwei Schläge gleich viele Steine, musst du den mit mehr Damen wählen.
    [precedence] Bei gleich vielen Steinen schlägst du mit der Dame. Dann nimm die meisten Damen, und zwar so früh wie möglich.
    [crowning] Ein Stein, der auf der letzten Reihe stehen bleibt, wird zur Dame. Pass auf, dass er unterwegs nicht geschlagen wird.
    [short-kings] Eine Dame zieht ein Feld und springt wie ein Stein. Beides darf sie aber auch rückwärts.
    [flying-kings] Eine Dame zieht auf freier Diagonale, so weit du willst, auch zurück. Sie schlägt aus der Ferne, und wenn es geht, gleich weiter.
    [passing-as-king] Landet ein Stein beim Schlagen auf der letzten Reihe, ist er sofort Dame. Er schlägt als Dame weiter.
    [passing-as-man] Kann ein Stein von der letzten Reihe weiterspringen, muss er es tun. Dame wird er nur, wenn er dort stehen bleibt.
    [safe-kings] Ein Stein darf nie eine Dame schlagen. Das kann nur eine andere Dame.
    [two-for-one] Gib einen Stein her, damit die andere Seite auf ein schlechtes Feld springen muss. Dann nimm zwei.
    [breakthrough] Gib einen Stein her, um einen Wächter wegzulocken. Ein anderer läuft dann durch und wird Dame.
    [opposition] Stell dich gerade vor den anderen Stein, mit einem Feld dazwischen. Aussetzen darf niemand, also muss er dir vor die Nase ziehen.
    [king-against-man] Halte den letzten Stein auf, bevor er Dame wird. Du gewinnst, wenn die andere Seite keinen Stein oder keinen Zug mehr hat.
    [two-kings] Zwei Damen besiegen eine. Bring beide heran und dräng sie an den Rand. Versteckt sie sich in der Ecke mit zwei Feldern, geh hinein und treib sie heraus.
    [three-kings] Eine einzelne Dame ist schwer zu fangen und schafft oft ein Remis. Drei Damen brauchen eine Falle. Vielleicht musst du eine oder zwei hergeben.
}
course-remark = { $choice ->
   *[board] Deine Steine sind die vorderen. Gespielt wird nur auf den dunklen Feldern.
    [large-board] Dieses große Brett hat zehn Reihen. Deine zwanzig Steine stehen vorn, auf den dunklen Feldern.
    [mirrored-board] Deine Steine stehen vorn, auf den dunklen Feldern. Die dunkle Ecke liegt rechts von dir.
    [light-board] Deine Steine stehen vorn, auf den hellen Feldern. Die helle Ecke liegt rechts von dir.
    [step] Ein Stein zieht ein Feld schräg nach vorn, auf ein leeres Feld.
    [their-turn] Dann ist die andere Seite dran.
    [never-back] Zieh, welchen Stein du willst, nach links oder rechts. Zurück zieht ein Stein nie.
    [neighbour] Neben deinem Stein steht ein fremder. Das Feld dahinter ist leer.
    [jump] Dein Stein springt darüber und nimmt ihn vom Brett.
    [covered] Hier kannst du nicht springen, denn das Feld dahinter ist besetzt.
    [only-forwards] Auch den Stein hinter dir kannst du nicht nehmen. Ein Stein schlägt nur vorwärts.
    [behind] Dieser Stein ist hinter deinen geschlüpft. Ist er dort sicher?
    [jump-back] Nein! Dein Stein schlägt auch rückwärts.
    [duty] Wer schlagen kann, muss schlagen. Schau, wie du das nutzt.
    [give] Du gibst mit Absicht einen Stein her.
    [must-take] Die andere Seite muss schlagen, ob sie will oder nicht.
    [take-back] Jetzt schlägst du.
    [gaps] Zwei Steine stehen dir im Weg, und hinter jedem ist ein Feld frei.
    [jump-on] Dein Stein springt, biegt ab und springt noch einmal. Das ist ein einziger Zug!
    [two-captures] Hier gibt es zwei Wege zum Schlagen. Siehst du beide?
    [careless] Du darfst diesen wählen. Aber schau, wo dein Stein gelandet ist.
    [taken-back] Oh nein! Die andere Seite schlägt ihn.
    [once-more] Gehen wir zurück und versuchen den anderen Weg.
    [careful] Das ist besser. Du hast einen Stein geschlagen, und deiner ist sicher.
    [take-most] Ein Weg nimmt einen Stein, der andere zwei. Du musst die zwei nehmen.
    [king-must] Die Dame muss schlagen, und der Stein muss warten.
    [take-king] Beide Wege nehmen einen Stein. Du musst die Dame nehmen.
    [king-early] Beide nehmen Dame und Stein. Du musst den Weg wählen, der die Dame zuerst nimmt.
    [far-row] Dein Stein steht einen Schritt vor der letzten Reihe.
    [crowned] Dein Stein ist auf der letzten Reihe. Jetzt ist er eine Dame!
    [king] Das ist deine Dame. Sie kann mehr als ein Stein.
    [king-step] Eine Dame zieht ein Feld, vor oder zurück.
    [king-jump] Eine Dame schlägt auch rückwärts.
    [king-flight] Eine Dame fliegt über leere Felder, vor oder zurück.
    [king-swoop] Sie schlägt aus der Ferne und landet auf irgendeinem leeren Feld dahinter.
    [via-far-row] Dein Stein kann auf die letzte Reihe springen. Was passiert dann?
    [on-as-king] Er wird dort zur Dame und schlägt aus der Ferne noch einen Stein!
    [still-man] Er muss weiterspringen. Er ist dort nicht stehen geblieben, also bleibt er ein Stein.
    [king-safe] Dein Stein steht neben einer Dame, darf sie aber nicht überspringen.
    [king-takes-king] Deine Dame darf es. Nur eine Dame schlägt eine Dame.
    [plan] Noch gibt es nichts zu schlagen. Aber du kannst eine Falle stellen.
    [take-two] Jetzt nimmst du zwei. Hergegeben hast du nur einen!
    [guarded] Du willst eine Dame, aber die andere Seite bewacht den Weg.
    [run] Der Weg ist frei. Dein anderer Stein läuft durch.
    [too-late] Die andere Seite kann ihn nicht mehr aufhalten.
    [one-each] Jede Seite hat noch einen Stein. Du kannst trotzdem gewinnen!
    [face] Du stellst dich genau gegenüber. Das nennt man Opposition.
    [no-safe-move] Die andere Seite muss ziehen, und kein Zug ist sicher.
    [won] Die andere Seite kann nicht mehr ziehen. Du hast gewonnen!
    [hunt] Die andere Seite hat nur noch einen Stein. Schau, wie du ihn fängst.
    [close-in] Deine Dame schneidet den Fluchtweg ab.
    [flee] Die andere Seite will entkommen.
}
course-task = Du hast { side-name }. { $task }
course-task-further = Gut! { $task }
course-moves-left = { $task } Züge übrig: { $moves }.
course-goal-reach = Zieh in den Kreis.
course-goal-swap = Zwing die andere Seite zu schlagen, und schlag zurück.
course-goal-take = { $count ->
    [1] Schlag einen Stein.
   *[other] Schlag { $count } Steine in einem Zug.
}
course-goal-obey = Finde den Schlag, den die Regeln verlangen.
course-goal-safe = Schlag so, dass niemand zurückschlagen kann.
course-goal-gain = Nimm mehr Steine, als du hergibst.
course-goal-crown = Hol dir eine Dame.
course-goal-win = Gewinne die Partie.
course-slip-elsewhere = So kommst du nicht rechtzeitig in den Kreis.
course-slip-too-few = Du kannst mehr schlagen. Such einen längeren Weg.
course-slip-taken = Jetzt schlägt die andere Seite, und dein Plan geht nicht auf.
course-slip-no-gain = So entwischt dir die andere Seite.
course-slip-no-king = So bekommst du nicht rechtzeitig eine Dame.
course-slip-no-win = So gewinnst du nicht mit den Zügen, die dir bleiben.
course-watch-first = Schau erst zu. Mit dem Knopf über dem Brett geht es weiter.

## Why a piece cannot go there

misstep-no-piece = auf diesem Feld steht kein Stein
misstep-others-piece = dieser Stein gehört der anderen Seite
misstep-onto-enemy = dieser Stein gehört der anderen Seite. Beim Schlagen landest du auf dem leeren Feld dahinter
misstep-occupied = dieses Feld ist besetzt
misstep-not-diagonal = gezogen wird nur schräg
misstep-backwards = ein Stein darf nicht zurückziehen
misstep-takes-backwards = nach diesen Regeln schlägt ein Stein nicht rückwärts
misstep-man-too-far = das ist zu weit: Ein Stein zieht ein Feld oder überspringt einen Nachbarn
misstep-king-too-far = das ist zu weit: Nach diesen Regeln zieht eine Dame ein Feld oder überspringt einen Nachbarn
misstep-over-own = über eigene Steine darfst du nicht springen
misstep-over-two = ein Sprung geht nicht über zwei Steine
misstep-must-capture = wenn du schlagen kannst, musst du schlagen
checkers-own-rules = international english
command-tables = Endspieldatenbanken
tables-title = Endspieldatenbanken
tables-about = Mit Endspieldatenbanken wissen der Meister und die Analyse sicher, wer gewinnt, wenn nur wenige Steine übrig sind. Die für { $pieces } Steine werden automatisch erstellt.
tables-offer = { $rules }: Datenbanken für { $pieces } Steine können erstellt werden.
tables-ready = { $rules }: Die Datenbanken für { $pieces } Steine sind fertig.
tables-time = Dauer
tables-minutes = etwa { $minutes } Min.
tables-disk = Auf der Festplatte
tables-memory = Arbeitsspeicher beim Erstellen
tables-megabytes = { $megabytes } MB
tables-begun = { $percent } % sind schon erstellt.
tables-building = { $rules }: Die Datenbanken für { $pieces } Steine werden erstellt…
tables-meanwhile = Du kannst dieses Fenster schließen und inzwischen spielen. Nach dem Anhalten oder Beenden geht es beim nächsten Erstellen dort weiter.
tables-build = Erstellen
tables-stop = Anhalten
tables-stopped = das Erstellen der Datenbanken wurde angehalten
tables-no-folder = es gibt keinen Cache-Ordner für die Datenbanken
tables-disk-full = die Festplatte ist voll. Schaffe Platz für { $folder } und erstelle sie erneut; fertige Datenbanken bleiben erhalten
tables-failed = die Datenbanken konnten nicht erstellt werden: { $cause }
checkers-rules-label = Regeln
checkers-rules = { $choice ->
   *[english] Englisch
    [international] International
    [brazilian] Brasilianisch
    [russian] Russisch
    [pool] Pool
    [czech] Tschechisch
    [italian] Italienisch
    [spanish] Spanisch
    [portuguese] Portugiesisch
    [unified-pool] Unified Pool
}
checkers-rules-line = { $choice ->
   *[english] Steine schlagen vorwärts, Damen ziehen ein Feld, freie Wahl beim Schlagen.
    [international] Auf 10×10. Steine schlagen auch rückwärts, Damen fliegen, Mehrschlag geht vor.
    [brazilian] International auf 8×8: Steine schlagen auch rückwärts, Damen fliegen, Mehrschlag geht vor.
    [russian] Steine schlagen auch rückwärts und werden mitten im Schlag zur Dame. Damen fliegen.
    [pool] Steine schlagen auch rückwärts, Damen fliegen, freie Wahl beim Schlagen.
    [czech] Steine schlagen vorwärts, Damen fliegen, Damenschlag geht vor.
    [italian] Ein Stein schlägt keine Dame, Damen ziehen ein Feld, Mehrschlag geht vor.
    [spanish] Steine schlagen vorwärts, Damen fliegen. Schlage die meisten Steine, dann die meisten Damen.
    [portuguese] Wie Spanisch, auf dunklen Feldern. Drei Damen haben 12 Züge, um eine zu fangen.
    [unified-pool] Wie Pool, aber Weiß beginnt, und die Felder heißen a1 bis h8.
}
must-take-most-from-here = du musst die meisten Steine schlagen: { $count } von hier
must-take-most = du musst die meisten Steine schlagen: { $count } von { $from } aus
must-take-with-king = du musst mit einer Dame schlagen, etwa der auf { $from }
must-take-most-kings = du musst die meisten Damen schlagen: { $count }, mit { $better }
must-take-kings-first = du musst die Damen so früh wie möglich schlagen, mit { $better }
must-take-on = der Schlag geht weiter: { $better }
must-land-to-go-on = die Dame muss landen, wo sie weiterschlagen kann, etwa auf { $landing }
man-takes-no-king = ein Stein darf keine Dame schlagen
checkers-theme = { $choice ->
   *[two-for-one] Zwei für einen
    [long-capture] Langer Schlag
    [rebound] Rückschlag
    [combination] Kombination
    [breakthrough] Durchbruch
    [king-trap] Damenfang
    [quiet-move] Stiller Zug
    [finish] Schlussschlag
}
checkers-difficulty = { $choice ->
   *[easy] Leicht
    [medium] Mittel
    [hard] Schwer
}
mistakes-improve = { side-name } am Zug. Finde einen besseren Zug.
command-play-out = Stellung ausspielen
ending-standard = Standardendspiele
ending-this-position = Diese Stellung
ending-about = Der Computer spielt fehlerfrei nach den Endspieldatenbanken. Verdirbt ein Zug dein Ergebnis, erfährst du es sofort.
ending-other-side = In der anderen Aufgabe spielst du die andere Seite.
ending-your-side = Deine Seite
ending-waiting = Die Endspieldatenbanken werden vorbereitet…
ending-still-won = Die Stellung ist noch gewonnen. Spiel weiter.
ending-hold = { side-name } zieht und hält remis. Verbleibende Züge: { $moves }.
ending-resist = { side-name } am Zug. Die Stellung ist verloren, halte möglichst lange durch.
ending-throws-win = Dieser Zug verschenkt den Sieg. Jetzt ist es remis.
ending-too-slow = Das ist zu langsam. Nach den Regeln wird es remis, bevor du gewinnst.
ending-win-to-loss = Dieser Zug verschenkt den Sieg und verliert sogar.
ending-throws-draw = Dieser Zug verschenkt das Remis. Jetzt ist die Partie verloren.
ending-resisted = Die Partie ist aus. Keine Verteidigung hätte sie gerettet.
ending-unknown = Die Datenbanken sind nicht lesbar, der Zug wurde nicht beurteilt.
ending-no-tables = für diese Stellung gibt es keine Endspieldatenbanken
ending-tables-not-ready = die Endspieldatenbanken sind noch nicht fertig
ending-needs-larger = diese Stellung hat { $pieces } Steine und braucht die größeren Datenbanken
ending-out-of-reach = diese Stellung hat { $pieces } Steine, die größten Datenbanken reichen bis { $most }
command-print-exercises = Übungen drucken
sheet-theme = Thema
sheet-difficulty = Schwierigkeit
sheet-any = Beliebig
sheet-out-of = von { $count }
sheet-none = keine Übung passt zu dieser Auswahl
sheet-advice = Es wird ein PDF mit zufällig gewählten Übungen gespeichert. Beidseitig gedruckt stehen die Lösungen auf der Rückseite.
ending-idea = { $choice ->
   *[opposition] Halte die Opposition, damit der Gegner weichen muss.
    [double-corner] In der Doppelecke fängt eine Dame die andere nicht.
    [two-kings] Zwei Damen vertreiben eine aus der Doppelecke.
    [patience] Zwei Damen gegen Dame und Stein brauchen Geduld. Halte den Gegner eingeengt.
    [exchange] Drei Damen besiegen zwei durch erzwungenen Abtausch.
    [king-stops-men] Die Dame muss mit beiden Steinen fertig werden.
    [long-diagonal] Auf der langen Diagonale hält eine Dame gegen drei remis.
    [lone-king] Eine Dame hält gegen drei remis, wenn sie die Fallen meidet.
    [trap] Hier lässt sich eine Dame fangen.
    [three-kings] Drei Damen fangen eine, die nicht auf die lange Diagonale kommt.
    [race] Zähle die Züge beider Seiten, bevor du einen Weg wählst.
}
problem-over = die Partie ist schon zu Ende
problem-illegal = { $text } ist kein erlaubter Zug
problem-too-long = die Lösung hat mehr als { $limit } Züge
problem-no-point = kein Zug ist deutlich besser als die anderen
problem-refuted = { $text } scheitert an der Antwort { $reply }
problem-misses-win = die Lösung gewinnt nicht, wohl aber { $better }
problem-loses = die Lösung endet in einer verlorenen Stellung
problem-stopped = die Prüfung wurde abgebrochen
hub-bad-position = erwartet: W oder B, dann w, b, W, B oder e für jedes der { $squares } Felder
hub-illegal-move = { $text } ist kein erlaubter Zug
engine-not-started = die Engine { $name } startet nicht: { $cause }
engine-ended = die Engine wurde beendet
engine-silent = die Engine hat nicht rechtzeitig mit „{ $word }“ geantwortet
engine-complains = die Engine meldet: { $message }
engine-other-rules = die Engine kennt die Regeln „{ checkers-rules }“ nicht
engine-nonsense = die Antwort der Engine ergibt keinen Sinn: { $cause }

## Files

file-on-line = Zeile { $line }: { $cause }
file-too-large = größer als die erlaubten { $megabytes } MB
file-long-line = die Zeile ist länger als 1 MB
file-bad-letters = das ist kein UTF-8, darum werden manche Buchstaben falsch sein
file-other-encoding = das ist kein { $name }, darum werden manche Buchstaben falsch sein; nenne die Kodierung mit -encoding, etwa -encoding windows-1252
file-not-in-encoding = Speichern nicht möglich: die Datei ist in { $name }, dort fehlen manche dieser Buchstaben; wähle einen neuen Namen
file-no-such-game = es gibt keine Partie { $number }: die Datei hat { $count }
file-not-utf8 = diese Zeile ist kein UTF-8; speichere die Datei als UTF-8
file-open-quote = das schließende Anführungszeichen fehlt
table-too-many-cells = die Tabelle hat mehr als { $limit } Zellen
table-too-many-sheets = die Arbeitsmappe hat mehr als { $limit } Blätter
table-unpacks-too-large = die Arbeitsmappe ist entpackt größer als die Grenze von { $megabytes } MB
table-damaged = dies ist keine xlsx- oder ods-Arbeitsmappe, oder sie ist beschädigt
table-old-or-locked = diese Arbeitsmappe hat das alte xls-Format oder ein Passwort; speichere sie ohne Passwort als xlsx oder ods
file-not-a-file = das ist keine Datei
file-on-other-machine = diese Datei liegt auf einem anderen Rechner, { $machine }; sie muss auf den Rechner kopiert werden, auf dem das Spiel läuft
file-not-local = das ist keine Datei auf diesem Rechner; sie muss erst hier gespeichert werden
drop-title = Abgelegte Datei
drop-too-many = das sind zu viele Dateien auf einmal; leg stattdessen ihren Ordner ab
drop-only-one = hier lässt sich nur eine Datei auf einmal ablegen
drop-missing = auf dem Rechner, auf dem das Spiel läuft, gibt es diese Datei nicht
drop-dialog-open = der offene Dialog nimmt keine Dateien an; erst schließen, dann die Datei noch einmal ablegen
drop-no-game-file = das ist keine .pdn-, .sgf- oder .nogo-Datei; Fotos und Wortlisten gehören ins Memory, eine Bibliothek in „Meine Spiele“
drop-other-kind = dieser Dialog nimmt nur Dateien mit diesen Endungen an: { $endings }
file-read-only = Speichern nicht möglich: die Datei ist schreibgeschützt
file-no-reader = Speichern nicht möglich: niemand liest daraus
file-unsaved = Speichern nicht möglich: { $cause }
file-just-changed = Speichern nicht möglich: ein anderes Programm hat die Datei eben geändert
file-would-outgrow = Speichern nicht möglich: die Datei würde zu groß
file-open-game = Speichern nicht möglich: eine Partie in der Datei ist nicht abgeschlossen und würde in diese übergehen
file-games-would-join = Speichern nicht möglich: eine Partie der Datei ist nicht abgeschlossen und würde in die nächste übergehen
file-changed-since = Rückgängig nicht möglich: die Datei wurde inzwischen geändert
file-same-file = die Partien stehen schon in dieser Datei; wähle eine andere
file-lost-letters = einige Buchstaben dieser Partie passen nicht zur Kodierung der Datei
kept-missing = { $field } fehlt
kept-in-field = { $field }: { $cause }
kept-impossible = Eintrag { $number }, { $item }, ist nicht möglich
kept-no-header = es fehlt eine Zeile wie „xparlor 1“
kept-other-format = das ist Format { $version } aus einer anderen Version
kept-repeated = das kommt doppelt vor
kept-too-many-keys = das sind mehr als die erlaubten { $limit } Schlüssel
kept-no-end = die Datei ist unvollständig: die Zeile „end“ fehlt
kept-past-the-value = der Wert ist nicht so lang
kept-lone-backslash = nach einem Backslash fehlt ein gültiges Zeichen

## Picture and model files

picture-no-heif-decoder = HEIC und AVIF brauchen heif-dec oder heif-convert: installiere das Paket libheif-examples (oder libheif-tools)
picture-unsupported = Kamera-RAW und JPEG XL sind nicht lesbar: exportiere es als JPEG
picture-unknown-format = das ist kein Bild in einem bekannten Format
picture-damaged = das Bild ist beschädigt
picture-cut-short = die Datei endet mitten im Bild
picture-odd-jpeg = diese Art JPEG wird nicht unterstützt
picture-bad-jpeg = { $detail }
picture-bad-heif = libheif kann es nicht lesen: es ist beschädigt, oder ein Plugin wie libheif-plugin-libde265 fehlt
picture-too-large = { $width }x{ $height } liegt außerhalb der Grenze von 1 bis { $side } Pixeln je Seite und { $megabytes } MB
svg-damaged = { $detail }
svg-too-slow = diese Grafik darzustellen würde zu lange dauern; speichere sie als PNG
svg-too-much-memory = diese Grafik darzustellen würde zu viel Speicher brauchen; speichere sie als PNG
svg-no-painter = der Prozess, der SVG darstellt, lässt sich nicht starten: { $cause }
svg-extreme = eine Zahl darin ist zum Zeichnen zu groß oder zu klein
xpm-no-size = die Datei endet vor der Größe; ist das ein XPM-Bild?
xpm-few-colors = die Datei endet vor der letzten Farbe
xpm-few-rows = die Datei endet vor der letzten Zeile
xpm-bad-size = erwartet: Breite, Höhe, Zahl der Farben und Zeichen je Pixel
xpm-too-large = { $width }x{ $height } ist größer als die erlaubten { $limit }x{ $limit }
xpm-too-many-colors = mehr Farben als die erlaubten { $limit }
xpm-no-color = erwartet: eine Farbe wie "c #ff0000"
xpm-unknown-color = unbekannte Farbe „{ $name }“
xpm-unknown-code = keine Farbe hat den Code „{ $code }“
xpm-short-row = diese Zeile hat { $pixels } von { $width } Pixeln
obj-bad-vertex = erwartet: drei Zahlen zwischen -{ $limit } und { $limit }
obj-long-name = der Name ist länger als die erlaubten { $limit } Bytes
obj-too-many = mehr als die erlaubten { $faces } Flächen oder { $groups } Gruppen
obj-too-large = die Flächen überschreiten die Grenze von { $area } im Inhalt oder { $edges } in den Kanten
obj-unknown-material = das Material „{ $name }“ ist keines von { $known }
obj-unknown-vertex = { $word } ist keiner der bisher { $vertices } Eckpunkte
obj-few-corners = eine Fläche braucht mindestens drei Ecken
diagram-ending = der Name muss auf .png oder .svg enden

## The study table

analysis-working = Analysiere…
analysis-even = Ausgleich
analysis-won = { side-name } hat gewonnen
review-show = Zeigen
review-checking = Schaue genauer hin…
review-undecided = Kein einzelner Zug war entscheidend.
review-working = Prüfe Stellung { $number } von { $count }…
review-lost = { side-name } verlor im { $number }. Zug mit { $played }. Besser war { $better }.
review-slipped = { side-name } griff im { $number }. Zug fehl mit { $played }. Besser war { $better }.
review-good-for = Gut für { side-name }
review-must-wait = Der Computer zieht gleich. Warte, oder drücke erst „Zurück“.
review-no-move = Es gibt noch keinen Zug zu prüfen.
review-nothing-added = Keine Prüfung hat dieser Partie etwas hinzugefügt.
review-here = Jetzt: { $worth }.
analysis-depth = Tiefe { $depth }
menu-study = Studium
command-list = Partienliste
command-previous-game = Vorige Partie
command-next-game = Nächste Partie
command-save-picture = Bild speichern
command-copy-game = Partie kopieren
command-copy-position = Stellung kopieren
command-paste = Einfügen
command-study = Studienmodus
command-analysis = Analyse
command-review = Prüfen
command-find = Stellung suchen
command-note = Notiz schreiben
command-better = Der bessere Zug
command-promote = Zur Hauptvariante machen
command-delete = Ab hier löschen
command-restore = Aufwerten/Löschen rückgängig
command-delete-review = Prüfung entfernen
command-set-up = Stellung aufbauen
study-switch = Studium: Computer wartet
study-tab = { $choice ->
   *[moves] Züge
    [details] Details
    [find] Suche
}
study-book = Buch
study-promote = Aufwerten
study-delete = Löschen
study-set-up = Aufbau
study-engine-line = Engine
study-how-to-draw = Rechte Maustaste: Ziehen zeichnet einen Pfeil, Klicken einen Kreis.
study-game-note = Notiz zur Partie
study-move-note = Notiz zu diesem Zug
study-drawn = Remis
study-unfinished = Offen
find-working = Lese die Partien…
find-no-collection = Hier stehen die Partien der offenen Datei oder aus „Meine Spiele“, in denen diese Stellung vorkommt.
find-games = In { $games } von { $all ->
    [one] 1 Partie
   *[other] { $all } Partien
}
find-left-out = Fehlerhaft, ausgelassen: { $games ->
    [one] 1 Partie
   *[other] { $games } Partien
}
find-move = Zug
find-count = Anzahl
find-score = Quote
find-results-of = Ergebnisse für { side-name }
find-choose-reference = Referenzdatei wählen
find-open-file = Offene Datei
list-scope = { $choice ->
   *[all] Alle Partien
    [duplicates] Dubletten
    [unreadable] Fehlerhafte Partien
}
list-none = { $choice ->
   *[all] In dieser Datei ist keine Partie.
    [duplicates] Keine zwei Partien haben dieselben Züge.
    [unreadable] Jede Partie lässt sich lesen.
}
list-tick-all = Alle wählen
list-tick-none = Keine wählen
list-how-to-tick = Hake Partien an, um sie zu kopieren, zu verschieben oder zu löschen.
list-ticked = Gewählte Partien: { $games }
list-spare = Gewählte Partien: { $games }. Jede wiederholt die Züge einer Partie, die bleibt, und hat keine eigenen Notizen.
list-copy = Kopieren
list-move = Verschieben
list-save = Liste speichern
list-undo = Rückgängig
list-where = Wohin?
list-another-file = Andere Datei
list-added-at-end = Eine Datei behält ihre Partien, und diese kommen dahinter.
list-copied = Nach „{ $place }“ kopierte Partien: { $games }.
list-moved = Nach „{ $place }“ verschobene Partien: { $games }.
list-deleted = Gelöschte Partien: { $games }. Sie liegen im Papierkorb von „Meine Spiele“.
list-stayed = Partien, die wegen eines Fehlers bleiben: { $games }.
list-undone = Die letzte Änderung ist zurückgenommen.
list-half-undone = Die Partien sind zurück und stehen auch noch in der anderen Datei. { $cause }.
list-not-stored = Nichts ist geschehen, denn „Meine Spiele“ lässt sich nicht speichern: { $cause }.
list-changed-outside = Ein anderes Programm hat die Datei geändert, daher ist nichts geschehen. Die Liste zeigt nun den neuen Stand.
study-put-away = Die letzte Partie wartet in „Meine Spiele“.
study-changes-put-away = Die Änderungen sind nicht in der Datei. Sie warten in „Meine Spiele“.
study-copied = Kopiert.
study-paste-too-long = In der Zwischenablage sind mehr als die erlaubten { $megabytes } MB.
study-not-pasted = Nichts eingefügt. Die Zwischenablage: { $cause }.
study-no-file = Keine Partiedatei ist offen.
study-game-of = Partie { $number } von { $games }.
study-no-more-games = Hier endet die Liste.
encoding-title = Kodierung wählen
encoding-heading = Diese Datei ist kein UTF-8
encoding-advice = Wähle die Zeile, die richtig aussieht.
study-help =
    # Uhren, Aufgeben und Remis
    Unter „Neu“ kann jede Seite eine Uhr bekommen. Die Uhren starten mit dem ersten Zug und stehen, solange du frühere Züge ansiehst, analysierst oder ein Dialog offen ist. „Aufgeben“ und „Remis anbieten“ findest du im Menü „Spiel“.

    # Eine Partie studieren
    Im Studienmodus wartet der Computer, und du ziehst für beide Seiten. Ein neuer Zug an einer früheren Stelle beginnt eine Variante und löscht nichts. „Aufwerten“ macht eine Variante zur Hauptvariante, „Löschen“ entfernt einen Zug und alles danach. „Zurück“ macht beides rückgängig.

    Unter „Züge“ stehen die Zeichen und eine Notiz zu jedem Zug, unter „Details“ Namen, Datum und Ergebnis. „Suche“ zeigt die Partien der offenen Datei, in denen die Stellung vorkommt, und was dann gespielt wurde.

    „Analyse“ zeigt die drei besten Züge, und ein Klick spielt einen davon. „Prüfen“ geht die ganze Partie durch, markiert jeden Fehler und ergänzt die bessere Variante. „Zeigen“ springt zu dem Zug, der die Partie gekostet hat.
    Die Pfeiltasten links und rechts gehen durch die Züge, ebenso das Mausrad über der Liste. Die Pfeiltasten oben und unten wählen zwischen Varianten. Strg mit den Pfeiltasten bewegt den Cursor. Ziehe mit der rechten Maustaste, um einen Pfeil zu zeichnen, oder klicke mit ihr für einen Kreis. Machst du es noch einmal, verschwindet er. Die Varianten von „Prüfen“ sind mit „Engine“ gekennzeichnet, und „Prüfung entfernen“ nimmt sie wieder heraus.


    „Speichern“ aktualisiert diese Partie in ihrer Datei oder hängt sie an. Die anderen bleiben, wie sie sind. Alle Partien kommen von selbst in „Meine Spiele“. Du kannst auch Partien und Stellungen kopieren und einfügen oder ein Bild speichern.

## Flip: the window

flip-title = Flip
flip-motto = Überliste eine schlaue Münze
flip-band = Bei Zufall bleibt die Linie zu 95 % im Band.
flip-above = Öfter richtig als falsch
flip-below = Öfter falsch als richtig
flip-coin-row = Münze
flip-flips-row = Würfe
flip-field = Würfe
flip-forget = Vergiss mich
flip-remembered = { $guesses ->
    [0] Mit einem Namen kennt dich das Orakel im nächsten Spiel.
    [one] Das Orakel kennt deinen letzten Tipp.
   *[other] Das Orakel kennt deine letzten { $guesses } Tipps.
}
flip-heads = Kopf
flip-tails = Zahl
flip-letter = { $is_heads ->
   *[true] K
    [false] Z
}
flip-question = Was liegt unterm Becher?
flip-outcome = { $is_heads ->
   *[true] Kopf.
    [false] Zahl.
} { $is_hit ->
   *[true] Richtig geraten!
    [false] Leider falsch.
}
flip-score = { $score } von { $done } richtig
flip-count = Wurf { $number } von { $flips }
flip-over = Spielende
flip-coin = { $choice ->
   *[classic] Klassisch
    [oracle] Orakel
    [fair] Fair
}
flip-coin-about = { $coin ->
   *[classic] Diese Münze ist nicht fair: Sie sucht Muster in deinen Tipps.
    [oracle] Diese Münze weiß, wie Menschen raten, und lernt schnell.
    [fair] Diese Münze ist fair, nur das Glück zählt.
}
flip-kept = Du hast { $score } richtig nach { $done } von { $flips } Würfen, gegen { $coin ->
   *[classic] die klassische Münze
    [oracle] das Orakel
    [fair] die faire Münze
}.

## Flip: the verdict

flip-verdict = Auswertung
flip-summary-usual = Du hast { $score } von { $flips } richtig. Das kann reiner Zufall sein.
flip-summary-high = Du hast { $score } von { $flips } richtig. Das gelingt durch Zufall nur selten!
flip-summary-unlucky = Du hast nur { $score } von { $flips } richtig, aber diese Münze ist fair, also war es einfach Pech.
flip-summary-read = Du hast nur { $score } von { $flips } richtig. Die Münze hat dich wohl durchschaut.
flip-show-numbers = Statistik zeigen
luck-high = Durch Zufall trifft man { $well } mindestens so oft.
luck-low = Durch Zufall trifft man { $badly } höchstens so oft.
luck-always = fast immer
luck-often = in { $times } von 100 Fällen
luck-seldom = in 1 von { $games } Fällen
luck-never = in weniger als 1 von 1 Million Fällen
flip-habits = Deine Muster
flip-no-habit = Kein Muster erkennbar
flip-no-habit-caution = Das beweist nichts: Für ein schwaches Muster sind es zu wenige Würfe.
flip-switches = Du hast { $switches ->
    [one] einmal
   *[other] { $switches }-mal
} gewechselt. Bei Zufall sind es meist (95 %) { $least } bis { $most }.
flip-surest = Am sichersten war die Münze bei Wurf { $flips }. Treffer: { $foreseen } von { $count }.
flip-runs = Serien gleicher Tipps
flip-runs-length = Länge der Serie
flip-luck-line = Die Linie zeigt die erwarteten Werte.
flip-habit-side = Du hast in { $times } von { $total } Fällen auf { $is_heads ->
   *[true] Kopf
    [false] Zahl
} getippt.
flip-habit = { $situation ->
   *[always] Von Wurf zu Wurf
    [heads] Nach Kopf
    [tails] Nach Zahl
    [two-heads] Nach zweimal Kopf
    [two-tails] Nach zweimal Zahl
    [two-alike] Nach zwei gleichen
    [three-alike] Nach drei gleichen
    [switch] Nach einem Wechsel
    [hit] Nach einem Treffer
    [miss] Nach einem Fehltipp
} { $is_switch ->
   *[true] wechselst
    [false] wiederholst
} du in { $times } von { $total } Fällen.

## Flip: the class and the judge

class-command = Die Klasse
class-scores = Treffer bei { $flips } Würfen
class-next = Nächstes Kind
class-pupils = { $pupils ->
    [one] 1 Kind
   *[other] { $pupils } Kinder
}
class-export = Exportieren…
class-clear = Neue Klasse
class-clear-question = Neue Klasse beginnen?
class-clear-what = Diese Seite wird geleert. Die Ergebnisse bleiben unter „Personen“.
class-empty = Gib einen Namen ein und drücke Enter. Jedes beendete Spiel erscheint hier.
class-status = { $name } hat { $score }. Mittelwert aus { $games ->
    [one] 1 Spiel
   *[other] { $games } Spielen
}: { $mean }, Erwartungswert: { $luck }.
trick-title = Echt oder erfunden?
trick-kept = Die Würfe warten als Entwurf in „Meine Spiele“.
trick-how = Wirf { $flips }-mal eine echte Münze und erfinde { $flips } weitere Würfe. Tippe beide Folgen mit K und Z ein, und verrate nicht, welche welche ist.
trick-rate = Bei { $flips } Würfen erkenne ich die erfundene Folge in etwa { $percent } % der Fälle.
trick-rate-asked = Bei { $flips } Würfen sind es { $percent } %.
trick-sequence = Folge { $number }
trick-count = { $flips ->
    [one] 1 Wurf
   *[other] { $flips } Würfe
}
trick-judge = Welche ist erfunden?
trick-answer = { $is_plain ->
   *[true] Folge { $number } ist erfunden.
    [false] Ich glaube, Folge { $number } ist erfunden, aber beide können Zufall sein.
}
trick-both = Beide wirken erfunden, Folge { $number } aber stärker.
trick-odds = Eine echte Münze liefert { $often } eine so auffällige Folge wie Folge { $number }.
judge-side = { $is_heads ->
   *[true] Kopf
    [false] Zahl
} fiel in { $times } von { $total } Fällen.
judge-lean = { $situation ->
   *[always] Von Wurf zu Wurf
    [heads] Nach Kopf
    [tails] Nach Zahl
    [two-heads] Nach zweimal Kopf
    [two-tails] Nach zweimal Zahl
    [two-alike] Nach zwei gleichen Würfen
    [three-alike] Nach drei gleichen Würfen
    [switch] Nach einem Wechsel
} { $is_switch ->
   *[true] wechselt
    [false] wiederholt sich
} die Seite in { $times } von { $total } Fällen.
judge-runs = Die längste Serie hat nur die Länge { $longest }.
judge-echo = Würfe im Abstand { $lag } sind in { $times } von { $total } Fällen { $is_alike ->
   *[true] gleich
    [false] verschieden
}.
judge-bad-letter = „{ $letter }“ ist kein Wurf: nimm K und Z, H und T, Y und N oder 1 und 0
judge-mixed = „{ $letter }“ passt nicht zu { $heads } und { $tails }
judge-too-long = eine Folge darf höchstens { $limit } Würfe haben

## Flip: help

flip-help =
    # So geht es
    Unter dem Becher liegt eine Münze. Rate Kopf oder Zahl und schau, wie oft du recht hast. Durch bloßes Raten trifft man etwa die Hälfte.

    Die Münze wird immer geworfen, bevor du rätst, sie kann also nicht schummeln. Aber fair ist sie nicht: Sie sucht Muster in deinen bisherigen Tipps und fällt öfter auf die andere Seite. Menschen können schlecht zufällig raten, und die meisten treffen weniger als die Hälfte.

    # Die Münzen
    Klassisch: die Münze aus dem Spiel von John S. James von 1977.
    Orakel: weiß, wie Menschen raten, und durchschaut dich viel früher. Liegst du neun Treffer vorn, spielt es von da an fair.
    Fair: eine ehrliche Münze, zum Vergleich.

    # Der Spielstand
    Die Linie steigt mit jedem Treffer und fällt mit jedem Fehltipp. Entscheidet nur der Zufall, bleibt in 95 % der Spiele die ganze Linie im Band. Fällt sie unten heraus, wirst du also wohl durchschaut. Die Kreise zeigen deine letzten Tipps, mit einem Haken für richtig und einem Kreuz für falsch.

    Am Ende erfährst du unter „Statistik zeigen“, wie oft so ein Ergebnis zufällig zustande kommt und welche Muster in deinen Tipps auffielen. Bei zufälligen Tipps zeigt sich in höchstens 5 % der Spiele ein scheinbares Muster. Die Buchstaben auf weißem Grund sind die Tipps, bei denen sich die Münze am sichersten war.

    # Namen und Klassen
    Gib unter „Neu“ einen Namen ein, dann kennt dich das Orakel von Spiel zu Spiel, bis du „Vergiss mich“ wählst.

    Mit „Die Klasse“ im Menü „Mehr“ spielen Kinder der Reihe nach, und ihre Treffer und Serien werden mit dem Zufall verglichen. Im selben Menü unterscheidet der Computer eine erfundene Folge von einer geworfenen.

    # Tasten
    Du musst nicht warten, bis die Münze gelandet ist.

## Go: boards and files

board-size = ein Brett misst je Seite { $least } bis { $most }, nicht { $height }x{ $width }
board-full = das Brett ist voll
board-captured = die Partie ist schon aus: die Kette in Reihe { $row }, Spalte { $column } hat keine Freiheit
board-over = die Partie ist aus
board-outside = das liegt nicht auf dem Brett: es gibt die Reihen 0 bis { $row } und die Spalten 0 bis { $column }
board-taken = der Punkt ist besetzt
board-no-liberty = dort hätte ein Stein keine Freiheit
board-ko = das ist ein Ko: spiele woanders, bevor du zurückschlägst
board-repetition = damit käme eine frühere Stellung wieder: spiele erst woanders
board-komi = erwartet werden ganze oder halbe Punkte von -{ $most } bis { $most }, etwa 6.5
board-counted-size = eine Partie mit Auszählen hat höchstens { $most } Linien je Richtung
board-handicap = dieses Brett hat Platz für { $most } Vorgabesteine
board-goals = erwartet: 1 bis { $most } Steine, oder je eine Zahl für Schwarz und Weiß, etwa 3,5
nogo-header = erwartet: die Kopfzeile HEIGHT WIDTH P1 P2 NEXT, etwa 5 5 c h X
nogo-not-a-player = { $text } ist kein Spieler: erwartet wird h, c oder e
nogo-huge-size = { $text } ist als Größe viel zu groß
nogo-not-a-size = { $text } ist keine Größe
nogo-not-a-side = der nächste Spieler ist 0 oder X, nicht { $text }
nogo-few-rows = das Brett endet nach { $rows } von { $height } Reihen
nogo-too-many-rows = das Brett hat mehr als seine { $height } Reihen
nogo-bad-cell = { $letter } ist keines der Brettzeichen . 0 X
nogo-row-length = diese Reihe hat { $cells ->
    [one] 1 Punkt
   *[other] { $cells } Punkte
} statt { $width }
nogo-finished = eine nogo-Datei speichert keine beendete Partie; nimm .sgf, oder nimm den letzten Zug zurück
nogo-other-goals = eine nogo-Datei speichert nur Partien bis zum ersten Fang; nimm .sgf
sgf-no-game = enthält keine Partie in SGF, das mit (; beginnt
sgf-not-go = das ist keine Go-Partie, also nicht GM[1]
sgf-open-value = eine ] fehlt
sgf-too-long = mehr Aufbauwerte als die erlaubten { $limit }
sgf-too-many-nodes = mehr Knoten als die erlaubten { $limit }
sgf-closed-early = nach der letzten ) der Partie folgen Züge; vielleicht steht in einem Kommentar ] statt \]
sgf-unclosed = die letzte ) der Partie fehlt, die Datei ist vielleicht abgeschnitten
sgf-past-the-capture = die Züge nach dem Siegzug bleiben erhalten, werden aber nicht gezeigt
sgf-bad-size = SZ[{ $size }] ist keine Größe bis 52
sgf-bad-point = [{ $text }] ist kein Punkt dieses Bretts
sgf-in-value = { $name }[{ $text }]: { $cause }
sgf-board-too-large = SGF unterstützt Bretter bis 52x52; eine laufende Partie lässt sich als .nogo speichern
go-arguments = erwartet: { $expected }; -help sagt mehr
go-setup-arguments = P1 P2 HEIGHT WIDTH, etwa h c 9 9, oder der Name einer gespeicherten Partie

## Go: the window

go-title = Atari-Go
go-motto = Wer zuerst fängt, gewinnt
go-losing-move = Mit diesem Zug verlierst du
go-no-liberty = Dein Stein hätte keine Freiheit und wäre gefangen.
go-play-it = Trotzdem setzen
go-size = Größe
go-start = Aufstellung
go-time = Zeit
go-empty = Leeres Brett
go-crosscut = Kreuzschnitt
go-time-unit = Millisekunden je Zug, maximal
go-pass = Passen
go-no-passing = Bis zum ersten Fang passt man nur im Studienmodus.
go-tool-move = Zug
go-tool-stone = Ein Klick setzt einen Stein für { side-name }. Mit Esc spielst du wieder.
go-tool-erase = Ein Klick nimmt einen Stein weg. Mit Esc spielst du wieder.
go-tool-mark = Ein Klick setzt oder löscht das Zeichen. Mit Esc spielst du wieder.
go-forced-win = { side-name } gewinnt sicher
go-better = { side-name } steht etwas besser
go-far-better = { side-name } steht klar besser
go-last-move = Letzter Zug
go-liberties = Freiheiten
go-ataris = Atari-Warnung
go-moves = Züge: { $moves }
go-try = Probier den Ring auf { $spot }.
go-try-passing = Probier „Passen“ im Menü „Spiel“.
go-has-passed = { side-other } passt und gibt einen Stein ab. Passt du auch, endet die Partie.
go-both-passed = Beide haben gepasst.
go-pass-offered = { side-other } hat gepasst. Passt du auch, wird ausgezählt.
go-goal-area = Mehr Gebiet (Auszählen)
go-komi = Komi
go-komi-usual = Üblich: { $komi }
go-counted-line = Mit Auszählen, Komi { $komi }
go-count-working = Tote Steine werden gesucht…
go-count-lead = { side-name } führt mit { $margin }.
go-count-level = Es steht gleich.
go-count-advice = Ein Klick macht Steine tot oder lebendig.
go-count-no-stone = Klicke auf einen Stein, oder wähle „Weiterspielen“.
go-count-accept = Zählung annehmen
go-count-resume = Weiterspielen
go-count-stones = Steine
go-count-territory = Gebiet
go-count-points = Punkte
go-count-result = { $more } zu { $fewer } Punkte.
go-only-captures = Das gibt es nur beim Spiel ums Fangen. „Prüfen“ zeigt die Fehler.
go-too-large-to-play = der Computer spielt mit Auszählen bis { $most }x{ $most }; darüber braucht es zwei Menschen oder eine Engine
go-too-large-to-judge = eine Partie mit Auszählen lässt sich nur bis { $most }x{ $most } bewerten
go-engine-hint = Das Programm muss GTP sprechen, so wie GNU Go. Es spielt nur Partien mit Auszählen.
go-engine-chosen = In Partien mit Auszählen spielt jetzt { $name }.
gtp-board = eine Engine spielt nur auf quadratischen Brettern bis { $most }x{ $most }
gtp-no-move = die Engine antwortete „{ $text }“, was auf diesem Brett kein Zug ist
gtp-illegal-move = die Engine wählte { $spot }, aber { $cause }
go-reached = { side-name } hat { $stones ->
    [one] 1 Stein
   *[other] { $stones } Steine
} gefangen.
go-goal = Zu fangen
go-goal-field = Steine zum Sieg
go-goal-stones = { $stones ->
    [one] 1 Stein
   *[other] { $stones } Steine
}
go-for-black = für Schwarz
go-for-white = für Weiß
go-handicap = Vorgabe
go-next-level = Weiter: Stufe { $level }
go-next-handicap = { $stones ->
    [0] Weiter: ohne Vorgabe
   *[other] Weiter: Vorgabe { $stones }
}
go-why = Warum verloren?
go-why-not-lost = Das geht nur, wenn ein Mensch gerade verloren hat.
go-why-working = Suche den Zug, der dich gerettet hätte…
go-why-found = Zug { $number } war deine letzte Chance. Probier den Ring auf { $better } und spiel weiter.
go-why-atari = { $stones ->
    [1] Dein Stein auf { $spot } stand
   *[other] Deine Steine auf { $spot } standen
} bei Zug { $number } im Atari.
go-why-self-atari = Dein Zug { $number } ließ { $stones ->
    [1] deinem Stein
   *[other] deinen Steinen
} auf { $spot } zu wenige Freiheiten.
go-why-chased = Nach Zug { $number } { $stones ->
    [1] war dein Stein
   *[other] waren deine Steine
} auf { $spot } zu fangen.
go-why-saving = Der Ring auf { $better } hätte dich gerettet.
go-why-too-late = Da half schon kein Zug mehr.
go-why-deeper = Der tiefere Grund
go-why-no-deeper = Bis dahin war die Partie offen.
go-why-hopeless = Nach deinem Zug lag die andere Seite zu weit vorn.
go-why-nothing = Kein einzelner Zug hätte die Partie gerettet.
go-can-capture = { side-name } am Zug. Du kannst fangen!
go-in-atari = { side-name } am Zug. Atari! Deine markierten Steine haben nur eine Freiheit.
go-captured = { side-name } hat zuerst gefangen.
go-self-captured = { side-other } hat die eigene letzte Freiheit besetzt.
go-over = { $headline }. { $reason }
go-player = { $choice ->
   *[h] Mensch
    [e] Computer
    [c] Original-Computer
}
go-seat = { $player ->
   *[h] Mensch
    [e] Computer, Stufe { $level }
    [c] Das Original
}
go-level = { $choice }
go-kept = { go-player } gegen { $white ->
   *[h] Mensch
    [e] Computer
    [c] Original-Computer
} auf { $size }, nach { $moves ->
    [one] 1 Zug
   *[other] { $moves } Zügen
}.

## Go: lessons

school-lessons = Lektionen
school-practice = Training
school-practice-text = Jede Übung passt zu deiner Wertung. Was du nicht löst, kommt später wieder.
school-own = Aus deinen Partien
school-chapters = Kapitel
school-step = Schritt { $number } von { $count }
school-your-turn = Jetzt du
school-try-again = Noch mal
school-play = Spielen
school-play-text = Die Lektionen warten auf dich. Du kannst auch gleich mit ihnen weitermachen.
school-more-chapters = ↓ { $count } weitere
school-solved-with-hint = Mit Tipp gelöst. Löse die Aufgabe ein andermal allein, dann bekommt sie ihren Haken.
school-examining = Die Aufgabe wird geprüft…
school-unusable = Aufgabe { $number } ist nicht brauchbar: { $cause }.
school-unreadable = Diese Aufgaben sind nicht lesbar: { $numbers }. Die anderen bleiben.
school-no-problems = hier gibt es keine Aufgaben
school-as-games = Als Partien öffnen…
school-status = Dein Spiel wartet. Esc führt zurück.
school-rating = Wertung
school-rated = Schwierigkeit { $rating }
school-no-rating = Mit der ersten Übung bekommst du eine Wertung.
school-exercises = Übungen
school-class = Klasse…
command-learn = Aus Fehlern lernen
school-mistakes = Fehler dieser Partie
school-you-played = In der Partie geschah hier { $played }. Finde einen besseren Zug.
mistakes-about = Finde für jeden schlechten Zug einen besseren. Die Stellungen kommen zu deinen Übungen in den Lektionen.
mistakes-whose = Fehler
mistakes-checking = die Züge werden geprüft
mistakes-none = diese Seite hat keinen Fehler mit klarer Lösung
mistakes-left-out = Ohne klare Lösung ausgelassen: { $count }
mistakes-begin = Beginnen
school-class-title = Lektionen der Klasse
school-class-measure = Abgeschlossene Lektionen und gelöste Übungen. Eine Wertung mit ? ist noch unsicher.
school-no-pupils = Hier steht, wer unter seinem Namen eine Aufgabe versucht hat.
school-help =
    # Lektionen
    Eine Lektion zeigt erst Schritt für Schritt, worum es geht, und stellt dir dann Aufgaben. Das Schild über dem Brett sagt, was zu tun ist. Nach einem falschen Zug zeigt das Brett, was folgen würde, und du kannst es noch mal versuchen.

    Eine Aufgabe bekommt ihren Haken, wenn du sie ohne Tipp löst. Tippe deinen Namen über den Kapiteln ein, dann bleiben deine Haken und deine Wertung erhalten.

    # Training
    Das Training wählt Übungen, die zu deiner Wertung passen. Nur der erste Versuch ändert die Wertung, und ein Tipp zählt als Fehler. Nicht gelöste Übungen kommen später wieder.

    # Tasten
    Enter geht weiter, H gibt einen Tipp, und A beginnt von vorn. Bild auf und Bild ab führen zur vorigen und zur nächsten Aufgabe. Strg+O öffnet eine Datei mit eigenen Aufgaben.
lesson-title = { $choice ->
   *[liberties] Freiheiten
    [atari] Atari
    [escaping] Fliehen
    [connecting] Verbinden, trennen
    [edge] Zum Rand treiben
    [double-atari] Doppel-Atari
    [ladders] Treppen
    [nets] Netze
    [races] Wettläufe
    [snapback] Mausefalle
    [ko] Ko
    [two-eyes] Zwei Augen
    [life-and-death] Leben und Tod
    [territory] Gebiet
    [ending] Das Spielende
}
lesson-text = { $choice ->
   *[liberties] Ein Stein atmet durch die freien Punkte neben ihm, entlang der Linien. Das sind seine Freiheiten. Steine, die sich berühren, teilen sie. Nimm die letzte, und sie sind gefangen.
    [atari] Steine mit nur einer Freiheit stehen im Atari: Der nächste Zug kann sie fangen. Achte vor jedem Zug darauf. Stehen beide Seiten im Atari, fängt, wer am Zug ist.
    [escaping] Stehen deine Steine im Atari, setze auf ihre letzte Freiheit. Die längere Kette hat neue Freiheiten. Zähle sie: Mit drei oder mehr bist du außer Gefahr.
    [connecting] Steine, die nur schräg oder mit einer Lücke zusammenstehen, sind nicht verbunden. Verbinde deine schwachen Steine mit starken, dann teilen sie alle Freiheiten. Trenne die fremden Steine, dann bleiben sie schwach.
    [edge] Du kannst von zwei Seiten Atari geben. Wähle die, bei der die Steine zum Rand laufen müssen. Dort enden die Linien, und sie finden keine neuen Freiheiten.
    [double-atari] Ein Stein kann zwei Ketten zugleich ins Atari setzen. Nur eine ist dann zu retten. Suche zwei Ketten, die je zwei Freiheiten haben und sich eine davon teilen.
    [ladders] Gib so Atari, dass die fliehenden Steine nur zwei Freiheiten bekommen. Mach das wieder und wieder, immer von vorn. Sie laufen im Zickzack übers Brett bis an den Rand.
    [nets] Eine Treppe geht schief, wenn sie auf Freunde trifft. Dann berühre den Stein gar nicht: Setze dorthin, wo seine beiden Auswege hinführen. Er kann zappeln, aber nicht fliehen.
    [races] Umzingeln sich zwei Ketten, zähle ihre Freiheiten. Haben beide gleich viele, gewinnt, wer zuerst zieht. Besetze die fremden, nie deine eigenen.
    [snapback] Hier brauchst du drei Steine zum Sieg, und gefangene Steine kommen vom Brett. Opfere einen Stein. Die Kette, die ihn fängt, hat nur noch eine Freiheit, und du fängst sie ganz.
    [ko] Fängt ein Stein einen Stein und könnte sofort zurückgefangen werden, ist das ein Ko. Du musst erst woanders spielen. Drohe etwas, und nimm nach der Antwort das Ko.
    [two-eyes] Ein Auge ist ein Raum, den nur deine Steine umgeben. Steine mit zwei getrennten Augen sind nie zu fangen. Finde den Punkt, der zwei macht.
    [life-and-death] Umzingelte Steine, die keine zwei Augen bilden können, sind tot. Frage dich, wo die andere Seite zwei Augen machen würde, und spiele zuerst dort.
    [territory] Im Go gewinnt, wer mehr vom Brett hat. Dein Gebiet sind die freien Punkte, die nur deine Steine umgeben. Der Rand hilft, aber eine Lücke verdirbt alles.
    [ending] Nimm die letzten Punkte zwischen den Mauern. Ist nichts mehr zu holen, passe. Haben beide gepasst, kommen tote Steine weg, und Steine und Gebiet werden gezählt.
}
exercises-capture = Fange in { $moves ->
    [one] 1 Zug
   *[other] { $moves } Zügen
}
exercises-hold = Rette deine Steine
lesson-number = Aufgabe { $number } von { $count }
lesson-capture = { side-name } am Zug. Fange{ $stones ->
    [1] {""}
   *[other] {" "}{ $stones } Steine
} { $moves ->
    [one] mit diesem Zug
   *[other] in { $moves } Zügen
}.
lesson-go-on = Gut! { $moves ->
    [one] Jetzt fange.
   *[other] Du hast noch { $moves } Züge.
}
lesson-show = { $step ->
   *[liberties-1] Dieser weiße Stein hat vier Freiheiten: die freien Punkte neben ihm, entlang der Linien.
    [liberties-2] Schwarz setzt einen Stein auf eine davon. Drei bleiben übrig.
    [liberties-3] Nach zwei weiteren schwarzen Steinen bleibt nur eine Freiheit.
    [liberties-4] Schwarz nimmt die letzte Freiheit. Der Stein ist gefangen und kommt vom Brett.
    [liberties-5] Steine, die sich berühren, sind eine Kette und teilen ihre Freiheiten. In der Ecke gibt es nur zwei.
    [atari-1] Der weiße Stein hat noch zwei Freiheiten.
    [atari-2] Jetzt hat er nur noch eine. Das ist Atari, und das rote ! warnt davor.
    [atari-3] Hier haben beide Seiten einen Stein im Atari. Schwarz ist am Zug.
    [atari-4] Schwarz fängt zuerst. In den Aufgaben fehlt das rote !, also zähle die Freiheiten selbst.
    [escaping-1] Der schwarze Stein steht im Atari. Wenn Schwarz nichts dagegen tut…
    [escaping-2] …fängt Weiß ihn.
    [escaping-3] Noch einmal. Die letzte Freiheit des Steins ist auch sein Ausweg.
    [escaping-4] Schwarz setzt dort an. Zusammen haben die beiden drei Freiheiten und sind entkommen.
    [connecting-1] Ein schwarzer Stein steht im Atari. Eine Lücke trennt ihn von seinen Freunden.
    [connecting-2] Schwarz füllt die Lücke. Jetzt ist alles eine Kette mit vielen Freiheiten.
    [connecting-3] Hier möchte Weiß seine zwei Steine auf dem Quadrat verbinden.
    [connecting-4] Schwarz ist zuerst da und trennt sie.
    [connecting-5] Ohne die Hilfe seines Freundes läuft der untere Stein vergeblich.
    [edge-1] Schwarz kann auf beiden Quadraten Atari geben. Welches ist besser?
    [edge-2] Nicht das am Rand: Weiß läuft ins Freie und bekommt drei Freiheiten.
    [edge-3] Also nimmt Schwarz das andere. Weiß kann nur zum Rand laufen.
    [edge-4] Dort enden die Linien, und Weiß bekommt nur zwei Freiheiten.
    [edge-5] Schwarz gibt wieder Atari und fängt.
    [double-atari-1] Jeder weiße Stein hat zwei Freiheiten. Die mittlere teilen sie sich.
    [double-atari-2] Schwarz spielt dort, und beide stehen zugleich im Atari.
    [double-atari-3] Weiß kann nur einen retten…
    [double-atari-4] …und Schwarz fängt den anderen.
    [ladders-1] Der weiße Stein hat zwei Freiheiten, und der Rand ist weit weg.
    [ladders-2] Schwarz gibt so Atari, dass Weiß an den schwarzen Steinen entlanglaufen muss.
    [ladders-3] Weiß läuft und hat wieder nur zwei Freiheiten.
    [ladders-4] Schwarz stellt sich vorn in den Weg, und Weiß muss abbiegen.
    [ladders-5] Und so weiter, immer von vorn. Jeder schwarze Zug ist ein Atari.
    [ladders-6] Die Treppe endet am Rand, und alle ihre Steine sind gefangen.
    [nets-1] Eine Treppe ginge hier schief: Sie liefe in den markierten Stein.
    [nets-2] Also gibt Schwarz kein Atari und spielt dort, wo beide Auswege hinführen. Das ist ein Netz.
    [nets-3] Weiß versucht den einen Weg, und Schwarz versperrt ihn.
    [nets-4] Weiß versucht den anderen Weg und wird gefangen.
    [races-1] Die markierten Ketten umzingeln einander. Jede hat zwei Freiheiten, und Schwarz zieht zuerst.
    [races-2] Schwarz besetzt eine weiße Freiheit, und zwar dort, wo es keine eigene kostet.
    [races-3] Weiß macht es genauso. Jetzt stehen beide im Atari.
    [races-4] Schwarz gewinnt den Wettlauf um einen Zug.
    [snapback-1] Hier braucht man drei Steine zum Sieg. Die markierten Steine haben zwei Freiheiten.
    [snapback-2] Schwarz setzt sich selbst ins Atari. Dieser Stein ist ein Köder.
    [snapback-3] Weiß fängt ihn, hat aber nun selbst nur noch eine Freiheit.
    [snapback-4] Schnapp! Schwarz spielt wieder auf denselben Punkt und fängt drei Steine.
    [ko-1] Im richtigen Go geht es nach dem Fangen weiter. Hier kann Schwarz einen Stein fangen.
    [ko-2] Sofort zurückzufangen könnte ewig so weitergehen, also darf Weiß das nicht. Das ist ein Ko.
    [ko-3] Weiß droht zuerst woanders etwas.
    [ko-4] Schwarz beantwortet die Drohung.
    [ko-5] Jetzt darf Weiß das Ko zurücknehmen, und Schwarz muss warten.
    [ko-6] Findet Schwarz keine Drohung, füllt Weiß die Lücke. Das beendet das Ko.
    [two-eyes-1] Der Raum in den schwarzen Steinen ist ein Auge. Es ist ihre letzte Freiheit.
    [two-eyes-2] Weiß darf dort spielen, weil das fängt. Ein Auge reicht nicht.
    [two-eyes-3] Bei zwei Augen darf Weiß in keines spielen: Sein Stein hätte keine Freiheit. Schwarz lebt für immer.
    [two-eyes-4] Diese drei Punkte sind noch ein einziges Auge.
    [two-eyes-5] Ein Stein in der Mitte macht zwei daraus.
    [life-and-death-1] Weiß würde auf dem Quadrat zwei Augen machen. Aber Schwarz ist am Zug.
    [life-and-death-2] Schwarz nimmt diesen Punkt. Weiß ist tot, obwohl es noch Freiheiten hat.
    [life-and-death-3] Warum? Schwarz kann jederzeit Atari geben. Weiß fängt zwei Steine, aber sein Auge schrumpft.
    [life-and-death-4] Schwarz macht es noch einmal und fängt dann alles.
    [territory-1] Die weiße Mauer und der Rand umgeben die Punkte rechts. Sie sind das Gebiet von Weiß.
    [territory-2] Schwarz hat noch keines, denn durch diese Lücke könnte Weiß hereinkommen.
    [territory-3] Schwarz schließt die Lücke und hat 21 Punkte Gebiet.
    [territory-4] Auch jeder Stein ist ein Punkt. Schwarz hat also 21 + 7 = 28 und Weiß 14 + 7 = 21.
    [ending-1] Die Mauern sind fertig. Nur ein Punkt dazwischen gehört niemandem.
    [ending-2] Schwarz nimmt ihn, denn jeder Stein zählt.
    [ending-3] Nichts ist mehr zu holen, also passen beide. Der markierte Stein bekäme nie zwei Augen: Er ist tot.
    [ending-4] Sein Punkt geht an Schwarz: 29 zu 20. Weiß bekommt Extrapunkte, das Komi, weil es als Zweiter zieht.
}
lesson-hold = { side-name } am Zug. Deine Steine sind in Gefahr. Rette sie.
lesson-ko-threat = Weiß hat gerade ein Ko genommen. Drohe erst etwas, und fange in 2 Zügen.
lesson-live = Schwarz am Zug. Gib den markierten Steinen zwei Augen.
lesson-kill = Schwarz am Zug. Lass die markierten Steine keine zwei Augen machen.
lesson-surround = Schwarz am Zug. Schließe deine Grenze, und umgib { $points } Punkte.
lesson-finish = Schwarz am Zug. Nimm einen Punkt, der niemandem gehört, oder passe, wenn es keinen gibt.
lesson-finish-after-pass = Weiß hat gepasst. Ist noch etwas zu holen? Wenn nicht, passe auch.
lesson-find-dead = Beide haben gepasst. Klicke auf die toten Steine, egal welcher Farbe.
lesson-solved-live = Gut gemacht! Mit zwei Augen leben deine Steine.
lesson-solved-kill = Gut gemacht! Weiß bekommt keine zwei Augen und ist tot.
lesson-solved-count = Gut gemacht! Auf dem Brett hat Schwarz { $black } Punkte und Weiß { $white }.
lesson-play-capture = Zeit für eine Partie! Spiele Schwarz gegen Stufe { $level }. Wer zuerst fängt, gewinnt.
lesson-play-counted = Jetzt kannst du Go! Spiele eine ganze Partie gegen Stufe { $level }, und zähle am Ende.
lesson-solved = Gut gemacht!
lesson-escaped = Nach dieser Antwort fängst du { side-other } nicht rechtzeitig.
lesson-captured = { side-other } fängt, wie die Zahlen zeigen.
lesson-self-captured = Das nimmt dir selbst die letzte Freiheit.
lesson-lives = Weiß antwortet und lebt mit zwei Augen.
lesson-dies = Nach der weißen Antwort bekommen deine Steine keine zwei Augen.
lesson-too-little = Weiß geht in die Lücke. Deine Gebietspunkte: { $points }.
lesson-point-left = Ein Punkt zwischen den Mauern war noch frei, und Weiß nimmt ihn.
lesson-nothing-left = Dieser Zug bringt nichts, denn der Punkt gehört schon jemandem.
lesson-not-dead = Diese Steine leben: Sie haben Platz für zwei Augen.
lesson-not-a-stone = dort liegt kein Stein
lesson-not-the-answer = Das ist nicht die Lösung.
lesson-no-answer = diese Aufgabe hat keine Lösung in ihrer Datei, und in { $moves } Zügen wurde kein Fang gefunden
lesson-no-right-line = jede ihrer Varianten ist als falsch markiert oder hat einen unerlaubten Zug
lesson-again = Erneut
lesson-previous = Vorige
lesson-next = Weiter
lesson-own = Eigene Aufgaben…

## Go: help

go-help =
    # So geht es
    Fange einen Stein, bevor die andere Seite es tut. Schwarz beginnt, dann setzt ihr abwechselnd einen Stein auf einen Schnittpunkt. Steine werden nie verschoben, und Passen gibt es nicht.

    Steine einer Farbe, die sich entlang der Linien berühren, bilden eine Kette. Die freien Punkte neben einer Kette sind ihre Freiheiten. Nimm einer Kette die letzte Freiheit, dann hast du sie gefangen und gewonnen.

    Eine Kette mit nur einer Freiheit steht im Atari. Ist es deine, rette sie! Nimmst du dir selbst die letzte Freiheit, ohne zu fangen, verlierst du. Darum fragt das Spiel vorher nach.

    Neu hier? Unter „Lektionen“ gibt es fünfzehn kurze Lektionen und viele Übungen.

    # Drei Steine oder fünf
    Unter „Neu“ wählst du, wie viele Steine zum Sieg nötig sind. Jede Seite kann ihre eigene Zahl haben, und Schwarz kann Vorgabesteine bekommen. Gefangene Steine kommen dann vom Brett. Du darfst dir nicht die letzte Freiheit nehmen, außer du fängst damit. Hat ein Stein gerade genau einen Stein gefangen, darfst du nicht sofort zurückschlagen: Das ist ein Ko. Wer passt, gibt der anderen Seite einen Stein. Passen beide nacheinander, gewinnt, wem weniger Steine fehlen.

    # Eine Partie mit Auszählen
    Das ist das eigentliche Go. Wähle für eine neue Partie „Mehr Gebiet“. Fangen gewinnt nicht mehr: Jede Seite bekommt einen Punkt für jeden ihrer Steine auf dem Brett und für jede freie Kreuzung, die nur ihre Steine umschließen. Weiß bekommt dazu das Komi, weil es als Zweites zieht. Keine Stellung darf wiederkehren, und Passen kostet nichts.

    Passe, wenn kein Zug mehr etwas bringt. Nach zweimal Passen verblassen die Steine, die tot scheinen. Quadrate zeigen das Gebiet von Schwarz, Rauten das von Weiß. Ein Klick macht eine Kette tot oder lebendig. Nimm dann die Zählung an. Seid ihr uneins, spielt weiter.

    Der Computer spielt auf Brettern bis 9x9. Auf größeren spielen zwei Menschen, oder das Programm, das du unter „Engine“ im Menü „Spiel“ wählst.

    # Was die Zeichen bedeuten
    Ein Ring auf einem Stein: der letzte Zug.
    Blaue Quadrate: die Freiheiten der Kette unter dem Mauszeiger, sonst die des letzten Zugs.
    Ein rotes ! auf Steinen: Sie stehen im Atari.
    Rote Kreuze: die gefangene Kette.
    Die ersten drei kannst du im Menü „Ansicht“ ausschalten.

    # Hilfe beim Spielen
    „Tipp“ legt einen blauen Ring auf einen guten Zug. „Zurück“ und „Vor“ gehen, so weit du willst. Solange du frühere Züge ansiehst, wartet der Computer. Unter „Optionen“ änderst du mitten in der Partie die Stufe oder wer eine Seite spielt.

    Nach einer Niederlage sagt „Warum verloren?“, welche Steine gefangen wurden, und zeigt den Zug, der sie gerettet hätte. Frag noch einmal für den tieferen Grund.

    Stufe 1 ist für die Kleinsten, und jeder Schritt, etwa 1+ und 2-, ist etwas schwerer. Nach zwei Siegen oder Niederlagen in Folge schlägt das Fenster eine andere vor. Ab Stufe 2 fängt der Computer, wann immer er kann, und beantwortet jedes Atari. Der Original-Computer schaut gar nicht auf die Steine.

    { study-help }

    Mit den Werkzeugen über den Zügen baust du Steine auf und setzt Zeichen und Buchstaben.

    # Große Bretter
    Das Mausrad zoomt, und Ziehen verschiebt das Brett. Ein Klick auf die kleine Karte springt direkt dorthin.

    # Dateien
    Ein Name mit der Endung .sgf speichert alle Züge und Notizen, auf Brettern bis 52x52. Jede andere Endung, etwa .nogo, speichert die Stellung und die Spieler, so wie das Terminalspiel nogo.

    # Tasten
    Die Pfeiltasten bewegen den Cursor, mit Umschalt um zehn Linien, und die Leertaste setzt einen Stein.

## Pexeso: sets and players

set-bad-line = erwartet: > NAME ORDNER RÜCKSEITE und vielleicht eine Namensdatei; ein Feld mit Leerzeichen steht in doppelten Anführungszeichen
set-empty-list = nennt kein Bilderset: nur Zeilen mit > am Anfang zählen
set-too-many-sets = nennt mehr als die erlaubten { $limit } Sets
set-no-such-set = hat kein Set { $name }
set-last-gone = Das letzte Set „{ $name }“ lässt sich nicht öffnen.
set-no-such-number = es gibt kein Set Nummer { $number }: die Liste hat { $count }
set-bad-origin = erwartet: eine Zahl und ein Name, etwa 1 Animals
set-not-built-in = nicht unter den eingebauten Bildern
set-empty-folder = enthält kein JPEG und kein anderes Bild
set-no-set = das ist kein Foto, kein Ordner und keine Wortliste
set-not-with-photos = mehrere Dateien ergeben nur dann ein Set, wenn alle Fotos aus einem Ordner sind; der Editor nimmt Fotos von überall
set-only-back = enthält außer der Rückseite kein { $extension }-Bild
set-none-readable = enthält kein lesbares Bild: { $flaw }
set-too-many-faces = enthält mehr als die erlaubten { $limit } Bilder
set-named-twice = „{ $name }“ wird doppelt genannt
set-no-such-face = das Set hat kein Bild { $file }
set-none-picked = wählt kein Bild, also gelten alle; eine Zeile sieht so aus: > fox "Roter Fuchs"
set-face-gone = im Set gibt es { $file } nicht mehr
set-bad-deal = erwartet: { $grid } Karten in Paaren
set-too-small = das Set { $name } hat { $has ->
    [one] 1 Bild
   *[other] { $has } Bilder
}, aber { $grid } Karten brauchen { $needs }
set-copy = es ist eine Kopie von { $original }
set-unnamed = (Zeile { $line })
set-fewer-cards = { $cause }; wähle weniger mit -cards
set-bad-reading = erwartet: Angaben wie encoding=windows-1250, header=false oder range=2-5
set-no-span = erwartet sind Zahlen wie 2-5 oder 2,5,10
set-bad-span = der Bereich muss steigen und darf höchstens von { $least } bis { $most } gehen
set-other-encoding = das ist kein UTF-8; speichere es als „CSV UTF-8“
set-bad-columns = erwartet werden zwei verschiedene Spalten von 1 bis { $limit }, etwa 2,3
set-no-such-sheet = es gibt kein Blatt { $number }: die Datei hat { $count }
set-header = „{ $text }“ gilt als Kopfzeile
set-doubtful-header = „{ $text }“ gilt als Kopfzeile, kann aber ein Paar sein
set-may-be-header = „{ $text }“ wird ausgeteilt, kann aber eine Kopfzeile sein
set-heading = „{ $text }“ gilt als Überschrift
set-may-be-heading = „{ $text }“ wird ausgeteilt, kann aber eine Überschrift sein
set-no-mate = „{ $text }“ hat kein Gegenstück und wird ausgelassen
set-further-cell = die weitere Zelle „{ $text }“ steht nicht auf den Karten
set-and-other-rows = { $cause } (weitere zu prüfende Zeilen: { $count })
set-no-name = gib der Liste einen Namen
set-no-pairs = kein Paar gefunden; erwartet werden zwei Spalten oder Zeilen wie „Hund - dog“
set-too-many-pairs = es sind mehr als die erlaubten { $limit } Paare
set-long-cell = „{ $start }…“ hat mehr als die erlaubten { $limit } Zeichen
set-no-font = keine Schrift auf diesem Computer hat { $letter } ({ $code }); installiere das Paket { $package } und starte das Spiel neu
set-no-glyph = die Schrift hat kein { $letter } ({ $code }); ein Bild davon ginge
set-no-such-file = neben der Liste liegt keine Datei { $file }
set-empty-pair = Paar { $number } ist leer
set-name-taken = dieser Name ist vergeben; ein Set wird als neuer Ordner gespeichert
players-no-name = jeder Spieler braucht einen Namen
grid-shape = erwartet: SPALTENxREIHEN, etwa 6x4
grid-size = ein Spiel hat 2 bis { $cards } Karten, höchstens { $side } je Seite
players-count = ein Spiel braucht 1 bis { $limit } Spieler
players-long-name = ein Name hat höchstens { $limit } Zeichen

## Pexeso: title and talk

pexeso-title = Memory
pexeso-motto = Deck Karten auf und finde die Paare
talk-know-both = Ich kenne beide Karten
talk-guess-both = Ich ahne beide Karten
talk-know-second = Ich kenne die zweite
talk-guess-second = Ich ahne die zweite
talk-unknown-second = Die zweite kenne ich nicht
talk-shown-before = Die war schon offen
talk-known = Das wusste ich
talk-guessed = Das habe ich geahnt
talk-forgotten = Das wusste ich nicht
talk-new-card = Diese Karte ist neu
talk-lucky = Glück gehabt
talk-unlucky = So ein Pech
talk-missed = Das ging daneben
talk-random = Ich wähle blind
talk-waiting = Ich warte, bis du eine neue Karte aufdeckst
talk-kibitzer = Kiebitz
talk-line = { $names }.  { $speaker }: „{ $remarks }.“

## Pexeso: dialogs

pexeso-broken-set = Nicht nutzbar
pexeso-players = Spieler
pexeso-own-pictures = Eigene Bilder…
pexeso-own-board = Spalten × Zeilen
pexeso-board = Spielfeld
delay-before = Vor dem Zug
delay-between = Zwischen den Karten
delay-both = Wenn beide offen sind
delay-field = Pause
mind-field = gemerkte Züge
pexeso-other-count = Mit einer anderen Spielerzahl beginnt ein neues Spiel.
pexeso-names-hint = Trenne Namen mit Leerzeichen. Mit @ oder * vorn spielt der Computer.
pexeso-computers = Computerspieler
pexeso-exact = Genau gemerkte Züge
pexeso-total = Alle gemerkten Züge
pexeso-strategy-row = Strategie
pexeso-talk-row = Was der Computer sagt
pexeso-leave-pairs = Gefundene Paare liegen lassen
pexeso-delays = Pausen des Computers, in Zehntelsekunden
pexeso-type = Typ { $mark }
pexeso-pairs = { $pairs ->
    [one] 1 Paar
   *[other] { $pairs } Paare
}{ $lone ->
    [1] {" "}und 1 Einzelkarte
   *[0] {""}
}
pexeso-strategy = { $choice ->
   *[open] Offen
    [spiteful] Gemein
    [expert] Profi
}
pexeso-talk = { $choice ->
   *[0] Still
    [1] Namen
    [2] Gründe
    [3] Kiebitz
}
pexeso-kept = { $set }, { $grid }, noch { $pairs ->
    [one] 1 Paar
   *[other] { $pairs } Paare
}. Paare bisher: { $scores }.
pexeso-level = { $choice ->
   *[toddler] Knirps
    [easy] Leicht
    [normal] Normal
    [hard] Schwer
    [perfect] Perfekt
}
seat-person = Mensch
seat-computer = Roboter: { $level }
seat-own-mind = eigen
seats-add = Spieler hinzufügen
seats-many = { $count } Spieler, Namen unter „Optionen“
pexeso-own-words = Eigene Wörter…
pexeso-paste-words = Wörter einfügen
pexeso-see-pairs = Paare ansehen…
pairs-title = Die Paare deiner Liste
pairs-my-words = Meine Wörter
pairs-sheet = Blatt
pairs-columns = Spalten
pairs-counts = Paare: { $pairs }. Ausgelassene Zeilen: { $others }.
pairs-next-remark = Nächste markierte Zeile
pairs-use = Paare verwenden
pexeso-halves = Zwei Hälften, aus jeder eine Karte
pexeso-has-header = Die erste Zeile ist die Kopfzeile
pexeso-turning-row = Wieder zudecken
pexeso-turning-back = { $choice ->
   *[both] Einzeln
    [click] Mit einem Klick
    [wait] Von selbst
}
pexeso-speak = Jede Karte vorlesen
pexeso-practice = Üben: Paare austeilen, die zum Wiederholen fällig sind
pexeso-gentle = Kleines, leichtes Spiel
pexeso-gentle-ends = Das Spiel auf dem Tisch wartet dann in „Meine Spiele“.
pexeso-mode-row = Spiel
pexeso-mode = { $choice ->
   *[memory] Verdeckt
    [face-up] Aufgedeckt
    [timed] Aufgedeckt, auf Zeit
}
pexeso-robots-sit-out = Bei offenen Karten spielen Roboter nicht mit.
pexeso-join = Klicke auf zwei passende Karten.
pexeso-not-a-pair = Diese beiden sind kein Paar.
pexeso-miss-costs = Kein Paar. Das kostet { $seconds } s.
pexeso-time = Zeit: { $time }
lesson-numbers = Zahlen
lesson-tables = Reihen
lesson-example = Tippe Zahlen wie 2-5 oder 2,5,10.
lesson-step = { $choice ->
   *[60] Volle Stunden
    [30] Halbe Stunden
    [15] Viertelstunden
    [5] Fünf Minuten
}
lesson-alphabet = { $choice ->
   *[en] Englisches Alphabet
    [cs] Tschechisches Alphabet
    [de] Deutsches Alphabet
    [es] Spanisches Alphabet
    [pt] Portugiesisches Alphabet
    [ru] Russisches Alphabet
}
print-title = Karten drucken
print-cards = Karten
print-all = Ganzes Set ({ $pairs })
print-dealt = Paare im Spiel ({ $pairs })
command-print-games = Drucken
command-mark-diagram = Hier ein Diagramm drucken
command-mark-figure = Hier eine Figur beginnen
print-games = Partien
print-this-game = Diese Partie
print-listed = Alle in der Liste ({ $games })
print-layout-row = Layout
print-layout = { $choice ->
   *[book] Buch
    [six] 6 Aufgaben je Seite
    [twelve] 12 Aufgaben je Seite
}
print-heading = Titel
print-games-advice = Es wird ein PDF gespeichert. „{ $command }“ im Menü „{ menu-study }“ fügt dem Buch ein Bild oder dem Arbeitsblatt eine Aufgabe hinzu. Drucke Aufgaben beidseitig, dann stehen die Lösungen auf der Rückseite.
print-saved-problems = Gedruckte Aufgaben: { $problems }. Gespeichert als { $path }
print-left-out = Das PDF ist gespeichert. Ausgelassene Partien: { $games }
print-left-out-game = Partie { $number }: { $cause }
print-no-set-up = eine Aufgabe braucht eine aufgebaute Stellung oder einen Zug mit Diagramm
print-not-a-pdf = diese Datei ist kein PDF und wird deshalb nicht ersetzt
print-own-input = das ist die Datei der Partien, sie wird deshalb nicht ersetzt
print-nothing = nicht geschrieben, da keine Partie gedruckt werden konnte
print-game = Partie { $number }
print-round = Runde { $round }
print-notes-by = Anmerkungen von { $name }
print-after = Nach { $played }
print-engine = Engine:
print-name = Name
print-problem = Aufgabe { $number }
print-solutions = Lösungen
print-to-win = { side-name } zieht und gewinnt.
print-to-draw = { side-name } zieht und hält remis.
print-go-figure = Figur { $number }
print-go-diagram = Dia. { $number }
print-go-instead = statt { $number } in { $figure }
print-go-continued = Fortsetzung von { $figure }
print-go-move = { $side ->
   *[black] Schwarz
    [white] Weiß
} { $number }
print-go-at = { $number } auf { $place }
print-go-pass = { $number } passt
print-paper = Papier
paper-size = { $choice ->
   *[a4] A4
    [letter] Letter
}
print-two-backs = Die zwei Kartenarten haben eigene Rückseiten
print-advice = Es wird ein PDF gespeichert. Drucke es beidseitig in Originalgröße, an der langen Kante gewendet, und schneide an den Marken.
results-title = Ergebnisse
results-bad-line = Ergebnis { $number } ist nicht lesbar
results-none = Noch keine Ergebnisse
results-how = Jedes beendete Spiel steht hier unter dem Namen der Person. Namen gibst du unter „Neu“ ein.
results-games = { $name }: { $games ->
    [one] 1 Spiel
   *[other] { $games } Spiele
}
results-measure = Je Spiel: wie oft das Gegenstück gefunden wurde, wenn es schon zu sehen war
results-missed = Am häufigsten verfehlt
results-export = Alles als CSV exportieren…
pupils-results = Ergebnisse der Klasse
pupils-everybody = Alle
pupils-pupil = Name
pupils-mean = Mittelwert
pupils-hardest = Schwierigste Paare
pupils-set = Set
pupils-count = Kinder
pupils-misses = Fehler
pupils-face-up = aufgedeckt
pupils-own-set = { $name } (eigenes)
pupils-export = Als CSV exportieren…
pupils-measure = Richtige Antworten in den letzten { $games } Spielen mit einem Set
editor-title = Set erstellen
editor-first = Eine Karte
editor-second = Gegenstück
editor-back = Rückseite
editor-empty = Gib Wörter ein oder wähle eine Datei. Eine leere Karte gleicht der anderen.
editor-file = Datei…
card-editor-clear = Leeren
editor-other-back = Andere Rückseite
editor-add = Neues Paar
editor-add-photos = Fotos wählen…
editor-join = Verbinden
editor-remove = Entfernen
card-editor-advice = Ziehe und zoome ein Foto, um es zuzuschneiden. Deine Fotos bleiben unverändert.
gallery-pictures = Bilder
gallery-school = Schule
gallery-own = Meine Sets
gallery-no-own = Hier findest du die Sets, die du erstellst. Mit „Hinzufügen“ nimmst du eigene Bilder oder Wörter.
my-sets-add = Hinzufügen
my-sets-new = Neu…
my-sets-edit = Bearbeiten…
my-sets-copy = Kopieren…
my-sets-restore = Zurückholen
my-sets-deleted = „{ $name }“ ist gelöscht. Es lässt sich zurückholen.
my-sets-not-kept = „Kopieren“ speichert es dauerhaft hier.
pexeso-two-pictures = Zwei Bilder
pexeso-picture-and-word = Bild und Wort: { $language }
pexeso-languages = Sprachen
pexeso-usual-voice = Übliche Stimme
editor-add-built-in = Fertige Bilder…
editor-put-back = Zurückholen
editor-pictures-title = Eingebaute Bilder
editor-pictures-ticked = Ausgewählt: { $count }
editor-pictures-add = Hinzufügen
editor-usual-name = Meine Karten
pexeso-friend = Freund

## Pexeso: status line and results

pexeso-pass = Zug abgeben
pexeso-your-turn = Du bist dran: Deck eine Karte auf.
pexeso-turn = { $name } ist dran: Deck eine Karte auf.
pexeso-playing = { $name } spielt.
pexeso-found = { $name } hat ein Paar.
pexeso-go-again = Ein Paar! Noch mal.
pexeso-find-twin = Finde jetzt die gleiche Karte.
pexeso-no-match = Kein Paar. Klicke beide Karten an, um sie zuzudecken.
pexeso-find-mate = Finde jetzt die passende Karte.
pexeso-find-in-other-half = Finde das Gegenstück in der anderen Hälfte.
pexeso-no-match-any = { $choice ->
    [wait] Kein Paar. Merk dir, wo sie liegen!
   *[click] Kein Paar. Weiter mit einem Klick.
}
pexeso-other-too = Deck auch die andere Karte zu.
pexeso-over = Spielende. { $headline }
pexeso-loading = Lade Bilder: { $done } von { $all }
pexeso-moves = Züge: { $moves }
pexeso-pairs-left = Noch { $pairs ->
    [one] 1 Paar
   *[other] { $pairs } Paare
}
left-out = { $pictures ->
    [one] 1 Bild
   *[other] { $pictures } Bilder
} ausgelassen: { $list }
left-out-heif = { $file } (installiere libheif-examples)
left-out-damaged = { $file } (beschädigt)
left-out-unknown = { $file } (unbekanntes Format)
left-out-copy = { $file } (Kopie)
pexeso-all-found = Alle Paare gefunden!
pexeso-wins = { $name } gewinnt!
pexeso-tie = Unentschieden!
pexeso-alone-result = { $pairs ->
    [one] 1 Paar
   *[other] { $pairs } Paare
} in { $moves ->
    [one] 1 Zug
   *[other] { $moves } Zügen
}.
pexeso-win-result = { $pairs ->
    [one] 1 Paar
   *[other] { $pairs } Paare
} von { $all }, in einem Spiel mit { $moves ->
    [one] 1 Zug
   *[other] { $moves } Zügen
}.
pexeso-tie-result = { $names }: je { $pairs ->
    [one] 1 Paar
   *[other] { $pairs } Paare
}.
pexeso-best = Dein Rekord: { $moves ->
    [one] 1 Zug
   *[other] { $moves } Züge
}. Wer nie vergisst, braucht etwa { $average }.
pexeso-new-best = Neuer Rekord! { pexeso-best }
pexeso-average = Wer nie vergisst, braucht etwa { $average } Züge.

## Pexeso: help

pexeso-help =
    # So geht es
    Beim Memory ist jedes Bild auf zwei Karten. Finde die Paare!

    Klicke eine Karte an, um sie aufzudecken, dann eine zweite. Sind sie gleich, gehört das Paar dir, und du darfst noch mal. Wenn nicht, schau sie dir in Ruhe an und klicke dann beide an, um sie zuzudecken. Jetzt ist die nächste Person dran.

    Sind alle Paare gefunden, gewinnt, wer die meisten hat. Allein versuchst du, mit möglichst wenigen Zügen fertig zu werden. Bei einer ungeraden Zahl von Karten hat eine kein Gegenstück und bleibt liegen.

    Das Vorbild ist xpexeso, das Petr Olšák 1999 geschrieben hat.

    # Für kleine Kinder
    Der Teddy startet ein kleines Spiel gegen einen vergesslichen Computer, bei dem sich falsche Karten von selbst zudecken. Unter „Optionen“ gibt es das für jedes Spiel, und du kannst jede Karte vorlesen lassen.

    # Neues Spiel
    Wähle unter „Neu“ die Karten, die Größe des Spielfelds und wer mitspielt. Klicke auf ein Gesicht, um es zu ändern. Mit dem Knopf unter dem Namen wählst du einen Menschen oder einen Computer, von Knirps bis Perfekt. Spielst du allein, siehst du deinen Rekord für jede Größe.

    Unter „Meine Sets“ bietet „Hinzufügen“ mehr: „Eigene Bilder“ macht Karten aus den Fotos in einem Ordner. „Eigene Wörter“ nimmt zwei Spalten aus einer Tabelle oder einer getippten Liste, die du auch einfügen kannst. Dort und in den Sets zum Rechnen und mit Buchstaben sind die zwei Karten eines Paars verschieden, und sie können in zwei Hälften liegen.

    # Für Lehrkräfte
    Im Menü „Mehr“ erstellst du ein Set aus eigenen Fotos, Wörtern und Tönen, druckst Karten zum Ausschneiden und siehst die Ergebnisse jeder Person. „Üben“ unter „Optionen“ teilt die Paare aus, die zum Wiederholen fällig sind. In einem neuen Spiel können die Karten offen liegen; das zeigt, was ein Kind weiß. „Ergebnisse der Klasse“ zeigt alle in einer Tabelle.

    # Den Zug abgeben
    Wer dran ist, hat einen Pfeil und einen goldenen Knopf. Klicke zwischen zwei Zügen auf den Knopf eines anderen Spielers, dann ist er dran. Das stoppt auch einen Computer, der seine erste Karte noch nicht aufgedeckt hat.

    # Spieler
    Tippe unter „Optionen“ die Namen mit Leerzeichen dazwischen, etwa so: Anna Ben @Roboter
    Einen Namen mit @ oder * vorn spielt der Computer. Alle @-Spieler teilen sich ein Gedächtnis, alle *-Spieler ein anderes. Mit nur einem Namen spielst du allein.

    # Der Computer schummelt nicht
    Er kennt nur die Karten, die alle gesehen haben, und er vergisst wie du. Sein Gedächtnis wird in Zügen gezählt, die kein Paar gebracht haben.

    Genau gemerkte Züge: Für so viele letzte Züge weiß er genau, wo die Karten liegen.
    Alle gemerkten Züge: Weiter zurück, bis zu dieser Zahl, weiß er es nur ungefähr und deckt vielleicht die Karte neben der richtigen auf.

    Stehen beide auf 0, deckt er blind auf. Stehen beide auf 100, vergisst er nichts.

    Weiß er nicht, wo das Gegenstück seiner ersten Karte liegt, probiert ein offener Spieler eine unbekannte Karte. Ein gemeiner deckt eine auf, die alle kennen, damit du nichts Neues erfährst. Das spart ihm auch das halbe Gedächtnis. Ein Profi zählt die Karten und tut, was am besten ist. Manchmal deckt er zwei bekannte auf und überlässt dir das Risiko.

    # Was der Computer sagt
    Still: Der Computer sagt nichts.
    Namen: Er nennt die aufgedeckten Bilder.
    Gründe: Er sagt dir auch, warum er seine Karten gewählt hat.
    Kiebitz: Er sagt dir auch, was er bei deinen Zügen wusste. Der Kiebitz nutzt das @-Gedächtnis, auch wenn kein @-Spieler mitspielt.

    # Pausen
    Der Computer wartet vor seinem Zug, zwischen seinen zwei Karten und wenn beide offen sind. Jede Pause stellst du in Zehntelsekunden ein. Solange ein Dialog offen ist, steht das Spiel still.

    # Tasten
    Die Pfeiltasten bewegen den Ring, und die Leertaste oder Enter dreht die Karte darin um.

## Players and sets

name-you = Du
name-computer = Computer
name-host = Gastgeber
name-guest = Gast
name-animals = Tiere
name-toys = Spielzeug
name-fruit-and-flowers = Obst und Blumen
name-traffic-signs = Verkehrszeichen
name-coats-of-arms = Wappen
name-fractals = Fraktale
name-vehicles = Fahrzeuge
name-fairy-tales = Märchen
name-numbers-and-dots = Zahlen und Punkte
name-sums = Plusaufgaben
name-times-tables = Einmaleins
name-clock-faces = Uhrzeiten
name-letters = Buchstaben
name-subtraction = Minusaufgaben
name-division = Geteiltaufgaben

## Pictures: animals

name-ant = Ameise
name-bat = Fledermaus
name-bear = Bär
name-bee = Biene
name-butterfly = Schmetterling
name-camel = Kamel
name-cat = Katze
name-caterpillar = Raupe
name-chameleon = Chamäleon
name-clownfish = Clownfisch
name-cow = Kuh
name-crab = Krabbe
name-crocodile = Krokodil
name-deer = Hirsch
name-dog = Hund
name-dolphin = Delfin
name-duck = Ente
name-elephant = Elefant
name-flamingo = Flamingo
name-fox = Fuchs
name-frog = Frosch
name-giraffe = Giraffe
name-hedgehog = Igel
name-hippo = Nilpferd
name-horse = Pferd
name-jellyfish = Qualle
name-kangaroo = Känguru
name-koala = Koala
name-ladybird = Marienkäfer
name-lion = Löwe
name-llama = Lama
name-mole = Maulwurf
name-monkey = Affe
name-mouse = Maus
name-octopus = Krake
name-ostrich = Strauß
name-owl = Eule
name-panda = Panda
name-parrot = Papagei
name-peacock = Pfau
name-penguin = Pinguin
name-pig = Schwein
name-pufferfish = Kugelfisch
name-rabbit = Kaninchen
name-raccoon = Waschbär
name-rhino = Nashorn
name-rooster = Hahn
name-seahorse = Seepferdchen
name-shark = Hai
name-sheep = Schaf
name-skunk = Stinktier
name-sloth = Faultier
name-snail = Schnecke
name-snake = Schlange
name-spider = Spinne
name-squirrel = Eichhörnchen
name-starfish = Seestern
name-swan = Schwan
name-tiger = Tiger
name-toucan = Tukan
name-turtle = Schildkröte
name-walrus = Walross
name-whale = Wal
name-zebra = Zebra

## Pictures: coats of arms

name-argent-a-bunch-of-grapes-purpure = In Silber eine purpurne Weintraube
name-argent-a-butterfly-purpure = In Silber ein purpurner Schmetterling
name-argent-a-cross-gules = In Silber ein rotes Kreuz
name-argent-a-dragon-segreant-gules = In Silber ein steigender roter Drache
name-argent-a-pile-azure = In Silber eine gestürzte blaue Spitze
name-argent-a-rose-gules = In Silber eine rote Rose
name-argent-a-tree-eradicated-vert = In Silber ein ausgerissener grüner Baum
name-argent-an-anchor-azure = In Silber ein blauer Anker
name-argent-six-annulets-sable = In Silber sechs schwarze Ringe
name-azure-a-bee-or = In Blau eine goldene Biene
name-azure-a-fish-naiant-argent = In Blau ein schwimmender silberner Fisch
name-azure-a-fleur-de-lis-or = In Blau eine goldene Lilie
name-azure-a-lion-rampant-or = In Blau ein steigender goldener Löwe
name-azure-a-saltire-argent = In Blau ein silbernes Andreaskreuz
name-azure-a-ship-argent = In Blau ein silbernes Schiff
name-azure-an-open-book-argent = In Blau ein offenes silbernes Buch
name-azure-three-mullets-or = In Blau drei goldene Sterne
name-barry-wavy-argent-and-azure = Von Silber und Blau mehrfach wellengeteilt
name-bendy-or-and-gules = Von Gold und Rot mehrfach schräggeteilt
name-chequy-gules-and-argent = Von Rot und Silber geschacht
name-ermine-a-chief-gules = In Hermelin ein rotes Schildhaupt
name-gules-a-chalice-or = In Rot ein goldener Kelch
name-gules-a-hand-argent = In Rot eine silberne Hand
name-gules-a-key-or = In Rot ein goldener Schlüssel
name-gules-a-sun-in-splendour-or = In Rot eine strahlende goldene Sonne
name-gules-a-swan-argent = In Rot ein silberner Schwan
name-gules-a-tower-argent = In Rot ein silberner Turm
name-gules-two-swords-in-saltire-argent = In Rot zwei schräggekreuzte silberne Schwerter
name-gyronny-or-and-sable = Von Gold und Schwarz geständert
name-lozengy-or-and-purpure = Von Gold und Purpur gerautet
name-or-a-bugle-horn-stringed-sable = In Gold ein schwarzes Hifthorn mit Band
name-or-a-bull-s-head-caboshed-gules = In Gold ein roter Stierkopf von vorn
name-or-a-cockerel-azure = In Gold ein blauer Hahn
name-or-a-fess-dancetty-sable = In Gold ein schwarzer Zickzackbalken
name-or-a-serpent-glissant-palewise-vert = In Gold eine pfahlweise gewellte grüne Schlange
name-or-a-trefoil-slipped-vert = In Gold ein gestieltes grünes Kleeblatt
name-or-an-eagle-displayed-sable = In Gold ein schwarzer Adler
name-or-three-chevronels-gules = In Gold drei rote Sparren
name-or-three-hearts-gules = In Gold drei rote Herzen
name-paly-argent-and-vert = Von Silber und Grün mehrfach gespalten
name-per-bend-or-and-vert = Von Gold und Grün schräggeteilt
name-per-fess-embattled-argent-and-gules = Von Silber und Rot im Zinnenschnitt geteilt
name-per-pale-gules-and-azure-an-acorn-or = Von Rot und Blau gespalten, darin eine goldene Eichel
name-per-pale-indented-or-and-azure = Von Gold und Blau im Zahnschnitt gespalten
name-per-saltire-argent-and-purpure = Von Silber und Purpur schräggeviert
name-purpure-a-crown-or = In Purpur eine goldene Krone
name-purpure-a-pall-or = In Purpur eine goldene Deichsel
name-purpure-a-unicorn-s-head-couped-argent = In Purpur ein silberner Einhornrumpf
name-purpure-an-escallop-argent = In Purpur eine silberne Jakobsmuschel
name-quarterly-argent-and-sable = Von Silber und Schwarz geviert
name-sable-a-bell-or = In Schwarz eine goldene Glocke
name-sable-a-chevron-between-three-billets-or = In Schwarz ein Sparren zwischen drei Schindeln, alle golden
name-sable-a-crescent-argent = In Schwarz ein liegender silberner Halbmond
name-sable-a-maltese-cross-argent = In Schwarz ein silbernes Malteserkreuz
name-sable-a-wheel-or = In Schwarz ein goldenes Rad
name-sable-an-owl-argent = In Schwarz eine silberne Eule
name-vair-a-fess-gules = In Feh ein roter Balken
name-vert-a-battle-axe-argent = In Grün eine silberne Streitaxt
name-vert-a-bend-wavy-argent = In Grün ein silberner Wellenschrägbalken
name-vert-a-coney-sejant-argent = In Grün ein sitzendes silbernes Kaninchen
name-vert-a-harp-or = In Grün eine goldene Harfe
name-vert-a-horseshoe-argent = In Grün ein silbernes Hufeisen
name-vert-a-stag-s-head-caboshed-or = In Grün ein goldener Hirschkopf von vorn
name-vert-three-arrows-or = In Grün drei goldene Pfeile

## Pictures: fairy tales

name-book-of-spells = Zauberbuch
name-castle = Schloss
name-dragon = Drache
name-fairy = Fee
name-flying-carpet = Fliegender Teppich
name-friendly-ghost = Liebes Gespenst
name-frog-prince = Froschkönig
name-gingerbread-house = Lebkuchenhaus
name-gingerbread-man = Lebkuchenmann
name-glass-slipper = Gläserner Schuh
name-gnome = Zwerg
name-golden-egg = Goldenes Ei
name-jack-and-the-beanstalk = Hans und die Bohnenranke
name-king = König
name-knight = Ritter
name-magic-cauldron = Zauberkessel
name-magic-lamp = Wunderlampe
name-magic-mirror = Zauberspiegel
name-magic-wand = Zauberstab
name-mermaid = Meerjungfrau
name-pirate = Pirat
name-princess = Prinzessin
name-pumpkin-coach = Kürbiskutsche
name-puss-in-boots = Gestiefelter Kater
name-rapunzel-s-tower = Rapunzels Turm
name-red-riding-hood = Rotkäppchen
name-three-little-pigs = Drei kleine Schweinchen
name-treasure-chest = Schatztruhe
name-unicorn = Einhorn
name-witch = Hexe
name-wizard = Zauberer
name-wolf-in-granny-s-cap = Wolf mit Großmutters Haube

## Pictures: fractals

name-apollonian-gasket = Apollonische Kreise
name-barnsley-fern = Barnsley-Farn
name-basilica-julia-set = Basilika-Julia-Menge
name-burning-ship = Brennendes Schiff
name-cantor-set = Cantor-Menge
name-cauliflower-julia-set = Blumenkohl-Julia-Menge
name-dendrite-julia-set = Dendrit-Julia-Menge
name-douady-rabbit = Douady-Hase
name-dragon-curve = Drachenkurve
name-elephant-valley = Tal der Elefanten
name-fatou-dust = Fatou-Staub
name-fractal-canopy = Fraktale Baumkrone
name-fractal-maple-leaf = Fraktales Ahornblatt
name-gosper-curve = Gosper-Kurve
name-h-tree = H-Baum
name-hilbert-curve = Hilbert-Kurve
name-koch-snowflake = Koch-Schneeflocke
name-l-vy-c-curve = Lévy-C-Kurve
name-lorenz-attractor = Lorenz-Attraktor
name-mandelbrot-set = Mandelbrot-Menge
name-menger-sponge = Menger-Schwamm
name-multibrot-set = Multibrot-Menge
name-newton-fractal = Newton-Fraktal
name-pentaflake = Fünfeck-Flocke
name-phoenix-fractal = Phönix-Fraktal
name-pythagoras-tree = Pythagoras-Baum
name-seahorse-valley = Tal der Seepferdchen
name-sierpinski-carpet = Sierpinski-Teppich
name-sierpinski-triangle = Sierpinski-Dreieck
name-spiral-julia-set = Spiral-Julia-Menge
name-tricorn = Tricorn
name-vicsek-fractal = Vicsek-Fraktal

## Pictures: fruit and flowers

name-apple = Apfel
name-avocado = Avocado
name-banana = Banane
name-bluebell = Hasenglöckchen
name-blueberries = Blaubeeren
name-cherries = Kirschen
name-coconut = Kokosnuss
name-daffodil = Osterglocke
name-daisy = Gänseblümchen
name-dandelion = Löwenzahn
name-grapes = Weintrauben
name-kiwi = Kiwi
name-lavender = Lavendel
name-lemon = Zitrone
name-melon = Melone
name-orange = Orange
name-pansy = Stiefmütterchen
name-peach = Pfirsich
name-pear = Birne
name-pineapple = Ananas
name-plum = Pflaume
name-pomegranate = Granatapfel
name-poppy = Mohnblume
name-raspberry = Himbeere
name-rose = Rose
name-snowdrop = Schneeglöckchen
name-star-fruit = Sternfrucht
name-strawberry = Erdbeere
name-sunflower = Sonnenblume
name-tulip = Tulpe
name-water-lily = Seerose
name-watermelon = Wassermelone

## Pictures: toys

name-aeroplane = Flugzeug
name-balloons = Luftballons
name-beach-ball = Wasserball
name-blocks = Bauklötze
name-bucket-and-spade = Eimer und Schaufel
name-car = Auto
name-crayons = Wachsmalstifte
name-dice = Würfel
name-digger = Bagger
name-dinosaur = Dinosaurier
name-doll = Puppe
name-doll-s-house = Puppenhaus
name-drum = Trommel
name-jack-in-the-box = Springteufel
name-jigsaw = Puzzle
name-kite = Drachen
name-pinwheel = Windrädchen
name-robot = Roboter
name-rocket = Rakete
name-rocking-horse = Schaukelpferd
name-rubber-duck = Quietscheente
name-sailing-boat = Segelboot
name-scooter = Roller
name-skittles = Kegel
name-spinning-top = Kreisel
name-stacking-rings = Stapelringe
name-tea-set = Teegeschirr
name-teddy-bear = Teddybär
name-train = Eisenbahn
name-trumpet = Trompete
name-xylophone = Xylofon
name-yo-yo = Jo-Jo

## Pictures: traffic signs

name-ahead-or-right = Geradeaus oder rechts
name-bus-stop = Haltestelle
name-campsite = Campingplatz
name-cattle = Viehtrieb
name-children = Kinder
name-cycle-path = Radweg
name-double-bend = Doppelkurve
name-falling-rocks = Steinschlag
name-footpath = Gehweg
name-give-way = Vorfahrt gewähren
name-level-crossing = Andreaskreuz
name-motorway = Autobahn
name-no-entry = Verbot der Einfahrt
name-no-horns = Hupverbot
name-no-lorries = Verbot für Lkw
name-no-overtaking = Überholverbot
name-no-stopping = Absolutes Haltverbot
name-no-through-road = Sackgasse
name-no-u-turn = Verbot des Wendens
name-other-danger = Gefahrstelle
name-parking = Parken
name-pedestrian-crossing = Fußgängerüberweg
name-petrol-station = Tankstelle
name-priority-road = Vorfahrtstraße
name-road-works = Arbeitsstelle
name-roundabout = Kreisverkehr
name-slippery-road = Schleudergefahr
name-speed-limit-50 = Höchstgeschwindigkeit 50
name-stop = Halt. Vorfahrt gewähren
name-traffic-lights = Lichtzeichenanlage
name-trains-crossing = Bahnübergang
name-wild-animals = Wildwechsel

## Pictures: vehicles

name-airship = Luftschiff
name-ambulance = Krankenwagen
name-bicycle = Fahrrad
name-bin-lorry = Müllauto
name-bulldozer = Planierraupe
name-bus = Bus
name-cable-car = Seilbahn
name-canoe = Kanu
name-cement-mixer = Betonmischer
name-crane-truck = Kranwagen
name-fire-engine = Feuerwehrauto
name-flying-saucer = Ufo
name-forklift = Gabelstapler
name-helicopter = Hubschrauber
name-hot-air-balloon = Heißluftballon
name-ice-cream-van = Eiswagen
name-jet-plane = Düsenflugzeug
name-monster-truck = Monstertruck
name-motor-scooter = Motorroller
name-motorbike = Motorrad
name-ocean-liner = Ozeandampfer
name-pirate-ship = Piratenschiff
name-police-car = Polizeiauto
name-racing-car = Rennwagen
name-sleigh = Schlitten
name-steam-train = Dampflok
name-steamroller = Dampfwalze
name-submarine = U-Boot
name-taxi = Taxi
name-tipper-truck = Kipplaster
name-tractor = Traktor
name-tram = Straßenbahn

## My games

command-my-games = Meine Spiele
library-kind = { $choice ->
   *[pexeso] Memory
    [checkers] Dame
    [go] Atari-Go
    [flip] Flip
}
library-stage = { $choice ->
   *[unfinished] Offen
    [studied] Analyse
    [finished] Beendet
    [draft] Entwurf
}
library-shelf = { $choice ->
   *[all] Alle
    [unfinished] Offene
    [finished] Beendete
    [bin] Papierkorb
}
library-empty = { $choice ->
   *[all] Jedes Spiel steht ab seinem ersten Zug hier.
    [unfinished] Kein Spiel ist offen.
    [finished] Noch ist kein Spiel beendet.
    [bin] Der Papierkorb ist leer.
}
library-when = Zuletzt gespielt
library-players = Spieler
library-result = Ergebnis
library-moves = Züge
library-about = { $kind ->
    [pexeso] Set
    [flip] Münze
   *[other] Turnier und Notizen
}
library-draft = { $kind ->
    [pexeso] Ein angefangenes Set
    [flip] Getippte Würfe für den Trick
   *[other] Eine angefangene Stellung
}
library-human = Mensch
library-computer = Computer
library-count = { $games ->
    [one] 1 Spiel
   *[other] { $games } Spiele
}
library-reading = Die Bibliothek wird gelesen…
library-look = Ansehen
library-export = Exportieren…
library-bring-in = Importieren…
library-brought-in = Der Inhalt der Datei ist jetzt in der Bibliothek. Spiele: { $games }.
library-put-in-bin = In den Papierkorb
library-binned = Es liegt im Papierkorb. Von dort kannst du es zurückholen.
library-take-out = Zurückholen
library-taken-out = Es ist wieder bei deinen Spielen.
library-empty-bin = Papierkorb leeren…
library-empty-question = { $games ->
    [one] Dieses Spiel löschen?
   *[other] Diese { $games } Spiele löschen?
}
library-for-good = Das lässt sich nicht rückgängig machen.
library-delete = Löschen
library-deleted = Gelöscht.
library-not-opened = Es lässt sich nicht öffnen: { $cause }.

## Going on with a game or a draft

resume-draft-question = { $kind ->
    [pexeso] An deinem Set weiterarbeiten?
    [flip] Deine Würfe weiter eingeben?
   *[other] Deine Stellung weiter aufbauen?
}
resume-notes = „{ $notes }“
resume-stays = Wie du auch wählst: Es bleibt in „Meine Spiele“.
resume-not-now = Jetzt nicht
editor-kept = Das Set wartet als Entwurf in „Meine Spiele“.
returning-title = Willkommen zurück
returning-question = Ist eins davon deins?
returning-game = { $name }, Züge: { $moves }
returning-mine = Das ist meins
returning-new = Ich bin neu hier

## People

command-people = Personen
people-choose = Person wählen
people-name = Name
people-face = Bild
people-class = Klasse
people-no-name = Ohne Namen
people-add = Person hinzufügen
people-new-advice = Gib einen Namen ein, und die Klasse, wenn es eine gibt. Enter fügt die Person hinzu und geht zur nächsten. Ein Klick auf das Gesicht wechselt es.
people-nameless-advice = Das wurde ohne Namen gespielt. Du kannst es einer Person zuordnen.
people-tally = Spiele: { $games }, gelöste Aufgaben: { $exercises }
people-no-results = Hier stehen die Ergebnisse von Memory und Flip.
people-delete-result = Dieses Ergebnis löschen…
people-delete-result-question = Dieses Ergebnis löschen?
people-merge = Zusammenführen mit…
people-claim = Zuordnen…
people-merge-question = Alles { $heir } zuordnen?
people-merge-what = Spiele, Ergebnisse und Fortschritt von „{ $name }“ gehören dann „{ $heir }“. Das ist endgültig.
people-merge-verb = Zusammenführen
people-remove = Entfernen…
people-remove-question = { $name } entfernen?
people-remove-what = Spiele, Ergebnisse und Fortschritt werden endgültig gelöscht. Ein Spiel mit anderen bleibt, ohne diesen Namen.
people-remove-verb = Entfernen

## A game's own file

command-save-as = Speichern unter
title-with-file = { $game } – { $file }
title-behind = { $game } – { $file } (ungespeicherte Änderungen)
saved-beside-changed = Die Partie wurde in der Datei geändert oder gelöscht, darum ist deine als Partie { $number } an { $path } angehängt
saved-beside-unreadable = Ein Teil der Partie war unlesbar, darum ist deine als Partie { $number } an { $path } angehängt
saved-position-only = Nur die Stellung ist gespeichert. Notizen und Züge bleiben in „Meine Spiele“ oder passen in SGF.
saved-dropping-moves = Gespeichert. Die alte Fassung mit den gelöschten Zügen liegt im Papierkorb von „Meine Spiele“.
file-holds-other = diese Datei enthält etwas anderes; wähle einen anderen Namen
file-of-other-game = das ist eine Datei eines anderen Spiels, die { $program } öffnet
file-exists = diese Datei gibt es schon; wähle einen anderen Namen
file-locked = Speichern nicht möglich: ein anderes Programm sperrt die Datei

## When the library cannot be written

library-busy = ein anderes Programm benutzt die Bibliothek
library-full = der Datenträger ist voll
library-read-only = die Bibliothek ist schreibgeschützt
library-no-locks = dein persönlicher Ordner unterstützt keine Dateisperren, die Bibliothek braucht sie aber
library-newer = die Bibliothek stammt aus einer neueren Version
library-damaged = die Bibliothek ist beschädigt
library-gone = ein anderes Fenster hat es gelöscht
library-foreign = das ist keine Bibliothek dieser Spiele
library-failed = { $cause }
warning-not-written = Noch nicht gespeichert: { $cause }.
unsaved-title = Noch nicht gespeichert
unsaved-heading = Etwas ist noch nicht gespeichert
unsaved-because = Das Speichern scheitert: { $cause }.
unsaved-slow = Das Speichern dauert lange.
unsaved-advice = Das Fenster schließt sich, sobald es klappt. Du kannst alles auch woanders in eine Datei speichern, etwa auf einen Stick, und später in „Meine Spiele“ importieren.
unsaved-elsewhere = Woanders speichern…
unsaved-quit = Ohne Speichern beenden
damage-title = Die Bibliothek war beschädigt
damage-explanation = Aus allem, was noch lesbar war, ist eine neue entstanden. Einige Spiele oder Ergebnisse können fehlen. Die beschädigte Datei bleibt erhalten als:
field-full = Zu lang: höchstens { $letters } Zeichen
study-not-unseen = Im Spiel mit einem Gast geht das nur im Studienmodus, dem der Gast zustimmen muss.
class-coin-mean = Mittelwert { $mean } von { $flips }

## Letting guests in

guests-code = Code: { $code }
guests-knock = { $count ->
    [one] { $count } Gast wartet
   *[other] { $count } Gäste warten
} (Strg+D)
guests-at-door = Warten auf Einlass
guests-seats = Plätze
guests-let-in = Hereinlassen
guests-let-all-in = Alle hereinlassen
guests-turn-away = Abweisen
guests-account = Konto: { $account }
guests-no-account = Unbekanntes Konto
guests-returning = wieder da
guests-new = neu
join-heading = Mitspielen
join-advice = Tippe den Code ein, den du vom Gastgeber hast.
join-button = Mitspielen
join-waiting = Warten auf den Gastgeber
join-waiting-advice = Der Code stimmt. Das Spiel erscheint hier, sobald der Gastgeber dich hereinlässt.
join-parted = Dein Besuch ist zu Ende
join-stopped = das Programm des Gastgebers wurde gestoppt
join-sent-away = der Gastgeber hat dich weggeschickt
join-turned-away = der Gastgeber hat dich nicht hereingelassen
join-lost = die Verbindung zum Gastgeber ist abgerissen

## Work on other threads

work-cancelled = der Vorgang wurde abgebrochen
work-panicked = der Vorgang ist an einem Fehler dieses Programms gescheitert
match-failed = Der Computer konnte keinen Zug finden.
match-weighing-draw = Der Computer denkt über das Remis nach…
dialog-cancelling = Wird abgebrochen…
dialog-saving = Die Datei wird gespeichert…
dialog-reading = Die Datei wird gelesen…
library-disk-error = der Datenträger meldet einen Fehler
lesson-too-many = sie enthält mehr als { $most } Aufgaben
form-more-options = Weitere Optionen
level-gentle = Am leichtesten
level-strong = Am stärksten
clock-none = Keine Uhr
clock-usual = { $minutes } Min. und { $seconds } s je Zug
clock-own = Eigene Uhr
match-you = Du
go-own-size = Eigene Größe
go-own-goal = Eigenes Ziel
