# Czech, model-translated. docs/dev/languages.md tells how to correct it.
# Z(…) puts "z" or "ze" before a number.

## Shared words

list-or = { $others } nebo { $last }
list-and = { $others } a { $last }
error-sentence = { $error }.
side-label = { $choice ->
   *[black] Černý
    [white] Bílý
}
side-name = { $side ->
   *[black] Černý
    [white] Bílý
}
    .inside = { $side ->
       *[black] černý
        [white] bílý
    }
side-other = { $side ->
   *[black] Bílý
    [white] Černý
}
value-out-of-range = očekává se číslo od { $least } do { $most }
value-not-among = očekává se { $words }

## Warnings and refusals

warning-set-aside = Některá nastavení nešlo použít. Jejich soubor byl odložen stranou.
warning-not-saved = Nastavení se nepodařilo uložit. Program to zkusí znovu.
warning-waiting = Poslední hra počká, dokud se nenajdou její obrázky.
warning-not-resumed = Ve hře teď nelze pokračovat. Zůstává uložená.
warning-not-opened = Tuto hru nelze otevřít.
refusal-computers-move = Na tahu je počítač.
refusal-others-move = Na tahu je jiný hráč.
refusal-game-over = Hra skončila. Vrať tah, nebo začni novou.
refusal-illegal = To pravidla nedovolují.

## Fields

field-number = { $name } musí být číslo od { $least } do { $most }
field-empty = {""}
field-no-match = tato slova v žádné partii nejsou
field-time = čas
field-increment = přídavek
field-rows = řádky
field-columns = sloupce

## Commands, menus and keys

command-back-to-game = Zpět ke hře
command-new-game = Nová hra
command-settings = Nastavení
command-engine = Motor
engine-choice = { $choice ->
   *[built-in] Vestavěný
    [outside] Jiný program
}
engine-program = Program
engine-arguments = Argumenty
engine-open-quote = v argumentech chybí uzavírací uvozovka
engine-chosen = Nyní hraje a analyzuje { $name }.
engine-no-answer = motor včas neodpověděl na „{ $command }“
engine-would-resign = motor by se tu vzdal
command-open = Otevřít
command-save = Uložit
command-mute = Vypnout či zapnout zvuk
command-games = Hry
command-help = Návod
command-quit = Konec
command-full-screen = Celá obrazovka
command-undo = Zpět
command-redo = Vpřed
command-hint = Rada
command-first = První pozice
command-last = Poslední pozice
command-resign = Vzdát
command-draw = Nabídnout remízu
command-zoom-in = Přiblížit
command-zoom-out = Oddálit
command-reset-view = Výchozí pohled
menu-file = Soubor
menu-play = Hra
menu-view = Pohled
menu-more = Více
key-control = Ctrl+{ $letter }
key-control-comma = Ctrl+čárka
key-named = { $name ->
    [PageUp] Page Up
    [PageDown] Page Down
   *[other] { $name }
}

## Checkers and Go

match-to-move = { side-name } je na tahu.
match-looking-back = { side-name } je na tahu. „Vpřed“ pokračuje, nový tah založí variantu.
match-studying = { side-name } je na tahu. Táhne se za oba.
match-ended-here = Zde partie skončila, { $result }. { side-name } by byl na tahu.
match-draw = Remíza
match-resign = { side-name } vzdává partii?
match-will-win = { side-other } tím vyhraje.
match-offers-draw = { side-name } nabízí remízu
match-takes-draw = { side-other } souhlasí?
match-agree = Ano
match-thinking = { side-name } přemýšlí…
match-finding-hint = Hledám dobrý tah…
match-no-move = Žádný tah: { $cause }. Hra je uložená, „Táhni hned“ to zkusí znovu.
match-you-win = Vyhráváš!
match-wins = { side-name } vyhrál

## The end of every help

help-ending =
    F10 otevře nabídky, vybírá se v nich šipkami a klávesou Enter. Tab přechází z tlačítka na tlačítko a Esc zavře dialog nebo nabídku.

    # Další displeje
    Volba „Pozvat hosty“ v nabídce umožní dalším lidem hrát nebo se dívat z vlastního displeje.

    # Ukončení
    Skončit můžeš kdykoli. Hra se ukládá po každém tahu a při dalším spuštění v ní můžeš pokračovat. V seznamu Moje hry jsou všechny hry, dohrané i rozehrané, a v okně Lidé všichni, kdo hráli pod jménem.

    # Poděkování
    Písmo pochází z rodiny DejaVu.

## Dialogs

failure-heading = Hru { $game } nelze spustit
list-holds = Soubor obsahuje { $games ->
    [one] { $games } partii
    [few] { $games } partie
   *[other] { $games } partií
}
list-found = { $games ->
    [one] { $games } partie
    [few] { $games } partie
   *[other] { $games } partií
} s textem { $search }_
saved-over = Uloženo jako partie { $number } v { $path }
saved-added = Přidáno jako partie { $number } do { $path }
saved-new = Uloženo jako { $path }
save-exists = { $name } už existuje
chooser-recent = Nedávné
chooser-home = Domů
chooser-new-folder = Nová složka
chooser-all-files = Ukázat všechny soubory
chooser-no-recent = Zde se objeví naposledy otevřené a uložené soubory.
chooser-no-files = Není tu žádný vhodný soubor.
chooser-unreadable = Tuto složku nelze číst.
chooser-listing = Načítá se složka…
chooser-several = Výběr obrázků
chooser-slash = název nesmí obsahovat lomítko
chooser-dot = tečka na začátku názvu by složku skryla
chooser-ticked = { $count ->
    [0] Obrázky se vybírají kliknutím. Lze vybrat i celou složku.
   *[other] Vybrané obrázky: { $count }
}
dialog-choose-folder = Výběr složky
dialog-sure = Opravdu?
clock-label = Hodiny
clock-minutes = minut, 0 = bez hodin
clock-increment = sekund za tah
dialog-ok = OK
dialog-start = Začít
dialog-play-again = Hrát znovu
dialog-level = Úroveň
dialog-cancel = Zrušit
dialog-close = Zavřít
dialog-name = Název
dialog-choose = Vybrat
list-number = Č.
list-rules = Pravidla pro partie, které je neuvádějí
list-search = Hledat
list-title = Výběr partie
games-waiting = Každá hra na tebe počká, jak je rozehraná.
resume-resume = Pokračovat
resume-question = Pokračovat v poslední hře?
save-cannot-add = Nahrazením se ztratí celý jeho obsah. Lze se vrátit a zvolit jiný název.
save-replace = Nahradit

## Clocks and endings

clock-unreadable = očekávají se minuty a sekundy přidané za tah, třeba 5+3, obojí nejvýše { $most }; nebo off
refusal-in-study = Teď nikdo nehraje. Pro hru je třeba vypnout Studium.
refusal-counting = Hra se počítá. Přijmi výsledek, nebo zvol Hrát dál.
refusal-not-counting = Teď se nic nepočítá.
refusal-draw = Počítač chce hrát dál.
refusal-cannot-show = Zápis pokračuje, ale nelze ho zobrazit: { $cause }.
refusal-bad-set-up = To nelze postavit: { $cause }.
match-reason = { $choice ->
   *[rules] Hra skončila.
    [resignation] { side-other } vzdal.
    [time] { side-other } překročil čas.
    [agreement] Obě strany se dohodly.
    [count] Deska je spočítána.
}
detail = { $choice ->
   *[black] Černý
    [white] Bílý
    [result] Výsledek
    [event] Turnaj
    [date] Datum
}

## Languages

language-name = Čeština
decimal-mark = ,
command-wood = Dřevěný vzhled
command-language = Jazyk
language-of-system = Podle systému

## Guests

command-guests = Pozvat hosty
guests-title = Hosté
guests-join-advice = Kdokoli na tomto počítači může spustit „{ $program } -join“ a zadat kód. Pak ho stačí vpustit.
guests-invite = Pozvat
guests-stop = Už nezvat
guests-copy = Kopírovat
guests-display-advice = Hru lze také otevřít na dostupném displeji, třeba :1.
guests-open = Otevřít tam
guests-here = na tomto displeji
guests-computer = počítač
guests-waiting = čeká se na: { $name }
guests-watching = Diváci
guests-to-guest = Usadit hosta
guests-to-host = Hrát zde
guests-to-computer = Předat počítači
guests-send-away = Odpojit
guests-unnamed = Host { $display }
guests-left = { $name } už nehraje a místo je volné. Obsadit ho lze přes Ctrl+D.
warning-guest-display = Displej hosta nelze použít. Důvod ukáže Ctrl+D.
refusal-host-only = To může jen hostitel.
refusal-watching = Teď se jen díváš.
consent-title = Žádost
consent-question = Souhlasíš?
consent-topic = { $choice ->
   *[new-game] Jiný hráč chce začít novou hru.
    [undo] Jiný hráč chce vrátit poslední tah.
    [change] Jiný hráč chce přejít na jinou pozici.
    [draw] Soupeř nabízí remízu.
    [study] Hostitel chce přerušit hru a partii rozebrat.
    [count] Druhý hráč přijímá výsledek, který je na desce.
}
consent-yes = Ano
consent-no = Ne
consent-waiting = Čeká se na odpověď…
consent-declined = Žádost byla odmítnuta.
match-your-move = Jsi na tahu, máš { $side ->
   *[black] černé
    [white] bílé
}.
join-bad-code = kód má dvanáct písmen a číslic, třeba 7KQM-3XPA-9TRW
join-no-game = na tomto počítači žádná hra s tímto kódem není
join-other-version = hostitel má jinou verzi tohoto programu
join-full = ve hře už není místo pro další hosty
join-broken = hostitel neodpovídá: { $cause }
join-ended = hostitel hru ukončil

## Checkers: positions, moves and files

position-shape = očekává se pozice, třeba { $example }
squares-numbered = 1 až { $last }
squares-algebraic = a1 až h8
position-no-square = { $item } není pole { $range } ani jejich rozsah
position-repeated = pole { $square } je uvedeno dvakrát
move-unreadable = { $text } není tah jako { $example } na polích { $range }
move-blocked = { $text } nelze hrát: { side-name.inside } nemá žádný tah
move-must-capture = { $text } nelze hrát: { side-name.inside } musí brát, a to { $captures }
move-refused = { $text } nelze hrát: { $why }
move-illegal = { side-name.inside } nesmí hrát { $text }
move-ambiguous = { $text } není jednoznačný tah: může to být { $meanings }
move-undecided = { $text } není jednoznačný tah: může to být { $meanings } a další tahy to nerozhodnou
pdn-no-game = neobsahuje žádnou partii v PDN
pdn-too-many-games = více partií, než dovoluje limit ({ $limit })
pdn-too-many-tags = více tagů, než dovoluje limit ({ $limit })
pdn-too-many-moves = více tahů, než dovoluje limit ({ $limit })
pdn-too-many-notes = více poznámek a tahů ve variantách, než dovoluje limit ({ $limit })
pdn-too-deep = varianty jsou vnořeny hlouběji, než dovoluje limit ({ $limit })
pdn-long-tag = tag je delší než limit { $limit } B
pdn-open-comment = komentáři chybí {"}"}
pdn-open-variation = variantě chybí )
pdn-bad-tag = očekává se tag, třeba [{ $name } "text"]
pdn-not-a-move = { $word } není tah jako 11-15
pdn-other-game-type = GameType { $kind } není žádný ze známých druhů dámy: 20 až 26, 28 nebo 29, na obvyklé desce
pdn-other-variant = varianta { $kind } není žádný zde známý druh dámy
pdn-several-rules = pravidla nejsou uvedena, a tak byla zvolena { checkers-rules } dáma; vyhovuje také { $others }
pdn-without-game-type = { $cause }; partie neuvádí pravidla a byla čtena jako { checkers-rules } dáma
pdn-in-fen = FEN: { $cause }
pdn-in-move = tah { $number } { $cause }
pdn-in-game = partie { $number }: { $cause }
model-no-group = nemá stěny v žádné ze skupin { $groups }
model-unknown-group = skupina „{ $name }“ se vynechá; skupiny jsou { $groups }

## Checkers: the window

checkers-title = Dáma
checkers-motto = Doskákej si pro dámu, ve 3D
checkers-lesson-win = { side-name } na tahu vyhraje.
checkers-lesson-hold = { side-name } je na tahu. Najdi tah, který pozici udrží.
checkers-lesson-go-on = Dobře! Najdi další tah.
checkers-lesson-misses = Tímhle tahem ti šance uteče.
checkers-lesson-loses = Tento tah prohrává, jak ukazuje deska.
checkers-lesson-exercises = Získej kámen nebo vyhraj partii. Uznává se každý tah, který také vyhrává.
choose-several-ways = Vede tam více cest. Vyber postupně každé pole doskoku.
choose-finish = Dokonči skok, nebo ho vrať klávesou Esc.
choose-capture = Musíš brát, a to kamenem, který stojí na hvězdě.
choose-own-piece = Tento kámen patří soupeři.
choose-blocked = Tento kámen nemá tah, cesta je zatarasená.
checkers-search = Propočet
checkers-time = Čas mistra
checkers-position = Pozice
checkers-position-hint = Prázdné pole znamená základní postavení. Jinak FEN, třeba { $example }
checkers-ballot = Začít třemi vylosovanými tahy (jen anglická dáma)
checkers-time-unit = milisekund na tah
analysis-wins = { side-name } vyhraje { $moves }. tahem
analysis-wins-by-tables = { side-name } vyhraje podle databází
analysis-draw-by-tables = Remíza podle databází
analysis-winning-moves = Vyhrává: { $moves }
analysis-drawing-moves = Remizuje: { $moves }
analysis-losing-moves = Prohrává: { $moves }
analysis-leads = { side-name } vede o { $men }
choose-target = Vyber pole s tečkou.
choose-next-jump = Skákej dál.
checkers-depth = Hloubka { $depth }
checkers-last-move = Poslední tah: { $route }
checkers-typing = Tvůj tah: { $typed }_   Enter ho zahraje.
checkers-try = Zkus { $hint }.
checkers-must-capture = { side-name } je na tahu a musí brát.
checkers-over = Konec hry. { $reason } Rozbor v nabídce Studium najde rozhodující tah.
checkers-no-pieces = { side-other } už nemá kameny.
checkers-no-move = { side-other } už nemá tah.
checkers-repetition = Stejná pozice nastala { $times ->
    [4] čtyřikrát
   *[3] třikrát
}.
checkers-quiet-moves = { $moves ->
    [one] { $moves } tah
    [few] { $moves } tahy
   *[other] { $moves } tahů
} každé strany jen dámami a bez braní.
checkers-countdown = Tuto koncovku je nutné vyhrát do { $moves }. tahu.
checkers-player = { $choice ->
   *[human] Člověk
    [computer] Počítač
}
checkers-level = { $choice ->
    [beginner] Začátečník
    [novice] Nováček
    [very-easy] Velmi lehký
    [light] Snadný
    [easy] Lehký
    [medium] Střední
    [hard] Těžký
    [harder] Těžší
    [club] Klubový
    [strong] Silný
    [county] Krajský
    [expert] Expert
    [champion] Přeborník
   *[master] Mistr
}
checkers-level-in-text = { $level ->
    [beginner] začátečník
    [novice] nováček
    [very-easy] velmi lehký
    [light] snadný
    [easy] lehký
    [medium] střední
    [hard] těžký
    [harder] těžší
    [club] klubový
    [strong] silný
    [county] krajský
    [expert] expert
    [champion] přeborník
   *[master] mistr
}
checkers-seat = { $player ->
   *[human] Člověk
    [computer] Počítač, { checkers-level-in-text }
}
checkers-kept-player = { $player ->
   *[human] člověk
    [computer] počítač, { checkers-level-in-text }
}
checkers-engine-hint = Program musí podporovat protokol Hub 2, jako například Scan.
checkers-kept = { $choice ->
    [english] {""}
   *[other] { checkers-rules } dáma.{" "}
}Černý ({ $black }) má { $blacks ->
    [one] { $blacks } kámen
    [few] { $blacks } kameny
   *[other] { $blacks } kamenů
} a bílý ({ $white }) má { $whites ->
    [one] { $whites } kámen
    [few] { $whites } kameny
   *[other] { $whites } kamenů
}. Hraje se { $number }. tah.
command-move-now = Táhni hned
checkers-flat = Plochá deska
checkers-top = Shora
checkers-flip = Z druhé strany
checkers-numbers = Čísla polí

## Checkers: help

checkers-help =
    # Jak se hraje
    Seber soupeři všechny kameny, nebo mu nenech žádný tah.

    Klikni na svůj kámen a pak na pole s tečkou. Kámen tam můžeš také přetáhnout. Braní je povinné: kameny, které mohou brát, stojí na hvězdě. Může-li stejný kámen skákat dál, musí pokračovat. Klikni postupně na každé pole doskoku.

    { checkers-help-rules }

    # Jiná pravidla
    Nová hra nabízí dámu českou, mezinárodní, ruskou, italskou a další, a u každé stručně říká, čím se liší. Když tah není dovolen, řádek pod deskou řekne proč.

    # Pohled na desku
    Tažením vedle kamenů, nebo kdekoli pravým tlačítkem, desku obcházíš. Kolečko přibližuje. Nabídka Pohled ukáže desku shora nebo z druhé strany a vrátí tě na tvé místo. Poslední tah má zlaté rohy.

    # Pomoc při hře
    Rada ukáže dobrý tah. Zpět a Vpřed procházejí hrou, jak daleko chceš, a kliknutím v seznamu tahů přejdeš rovnou na tah. Dokud si prohlížíš starší tahy, počítač čeká.

    Po volbě „Táhni hned“ zahraje počítač nejlepší tah, který zatím našel. Když jsi na tahu ty, táhne za tebe.

    Mřížka ukazuje počítač při práci: řádek pro každý kámen, který zkouší, a sloupec pro každý směr.

    { study-help }

    Náskok se počítá v kamenech. „Postavit pozici“ otevře editor a v nabídce Pohled je plochá deska.

    # Úrovně
    Je jich čtrnáct, od Začátečníka po Mistra, a každá získá proti předchozí asi tři body ze čtyř. V Nastavení změníš úroveň nebo to, kdo za kterou stranu hraje, i uprostřed hry. Partie se otevírají a ukládají jako PDN.

    # Klávesy
    Šipky posouvají modrý rámeček a mezerník vybere jeho pole. Nebo napiš tah, třeba 11-15, a stiskni Enter. Mají-li pole písmena, piš c3-d4 a pro příkazy na klávesách a až h drž Shift. Esc výběr zruší. Shift se šipkami obchází desku.

checkers-help-rules =
    # Pravidla této partie: { checkers-rules }
    { $choice ->
       *[english]
            { checkers-help-black-first } { checkers-help-men-forwards } { checkers-help-any-capture }

            { checkers-help-crowning-ends-move } { checkers-help-kings-step }

            { checkers-help-draws }
        [international]
            Deska má 10 krát 10 polí. { checkers-help-white-first } { checkers-help-men-both-ways } { checkers-help-most-pieces }

            { checkers-help-crowning-at-rest } { checkers-help-kings-fly }

            { checkers-help-draws } { checkers-help-small-endings } Tři kameny, mezi nimiž je dáma, mají 16 tahů.
        [brazilian]
            { checkers-help-white-first } { checkers-help-men-both-ways } { checkers-help-most-pieces }

            { checkers-help-crowning-at-rest } { checkers-help-kings-fly }

            { checkers-help-draws } { checkers-help-small-endings } { checkers-help-diagonal-ending }
        [russian]
            { checkers-help-white-first } { checkers-help-men-both-ways } { checkers-help-any-capture }

            Kámen, který dojde do poslední řady, se hned promění v dámu. Může-li odtud brát dál, bere už jako dáma. { checkers-help-kings-fly }

            { checkers-help-draws } { checkers-help-small-endings } { checkers-help-diagonal-ending } Tři nebo více dam bez obyčejného kamene má 15 tahů. Mají-li dámu obě strany a nic se nebere ani neproměňuje, je remíza po 30 tazích při čtyřech nebo pěti kamenech na desce a po 60 při šesti nebo sedmi.
        [pool]
            { checkers-help-black-first } { checkers-help-men-both-ways } { checkers-help-any-capture }

            { checkers-help-crowning-at-rest } { checkers-help-kings-fly }

            { checkers-help-draws } Tři dámy mají na chycení osamělé dámy 13 tahů, jinak je remíza.
        [czech]
            { checkers-help-white-first } { checkers-help-men-forwards } Může-li brát dáma, musíš brát dámou. Jinak si můžeš vybrat kterékoli braní.

            { checkers-help-crowning-ends-move } { checkers-help-kings-fly }

            { checkers-help-draws } { checkers-help-small-endings } Tři dámy mají 15 tahů, ale jen 5, drží-li se osamělá dáma na hlavní diagonále.
        [italian]
            { checkers-help-white-first } { checkers-help-men-forwards } Obyčejný kámen nesmí vzít dámu. Z několika braní musíš zvolit to, které vezme nejvíc kamenů. Zbývá-li volba, musíš brát dámou, potom vzít nejvíc dam a nakonec vzít dámu co nejdřív.

            { checkers-help-crowning-ends-move } { checkers-help-kings-step }

            { checkers-help-draws }
        [spanish]
            Kameny stojí na světlých polích. { checkers-help-white-first } { checkers-help-men-forwards } { checkers-help-most-pieces-and-kings }

            { checkers-help-crowning-ends-move } { checkers-help-kings-fly }

            { checkers-help-draws }
        [portuguese]
            { checkers-help-white-first } { checkers-help-men-forwards } { checkers-help-most-pieces-and-kings }

            { checkers-help-crowning-ends-move } { checkers-help-kings-fly }

            { checkers-help-draws } Tři dámy mají na chycení osamělé dámy 12 tahů od chvíle, kdy jedna z nich poprvé stane na hlavní diagonále.
        [unified-pool]
            { checkers-help-white-first } { checkers-help-men-both-ways } { checkers-help-any-capture }

            { checkers-help-crowning-at-rest } { checkers-help-kings-fly }

            { checkers-help-draws } Tři dámy mají na chycení osamělé dámy 13 tahů, jinak je remíza.
    }
checkers-help-black-first = Začíná černý.
checkers-help-white-first = Začíná bílý.
checkers-help-men-forwards = Kámen jde o jedno pole šikmo vpřed. Bere jen vpřed, a to tak, že přeskočí soupeřův kámen na volné pole za ním.
checkers-help-men-both-ways = Kámen jde o jedno pole šikmo vpřed. Bere vpřed i vzad, a to tak, že přeskočí soupeřův kámen na volné pole za ním.
checkers-help-crowning-ends-move = Kámen, který dojde do poslední řady, se promění v dámu, a tím tah končí.
checkers-help-crowning-at-rest = Kámen se promění v dámu, když jeho tah skončí v poslední řadě. Může-li odtud brát dál, musí, a zůstane kamenem.
checkers-help-kings-step = Dáma chodí o jedno pole a smí chodit i skákat také dozadu.
checkers-help-kings-fly = Dáma jde po volné diagonále libovolně daleko, bere i z dálky a doskočí na kterékoli volné pole za braným kamenem. Může-li z některého pole brát dál, musí doskočit tam.
checkers-help-any-capture = Z několika braní si můžeš vybrat kterékoli.
checkers-help-most-pieces = Z několika braní musíš zvolit to, které vezme nejvíc kamenů.
checkers-help-most-pieces-and-kings = Z několika braní musíš zvolit to, které vezme nejvíc kamenů, a potom nejvíc dam.
checkers-help-draws = Partie končí remízou, když stejná pozice nastane { $choice ->
    [italian] počtvrté
   *[other] potřetí
}, nebo po { $choice ->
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
} tazích každé strany bez braní a bez tahu obyčejným kamenem.
checkers-help-small-endings = Jeden nebo dva kameny, mezi nimiž je dáma, mají na výhru proti osamělé dámě 5 tahů, jinak je remíza.
checkers-help-diagonal-ending = Tři kameny, mezi nimiž je dáma, mají 5 tahů, drží-li se osamělá dáma na hlavní diagonále.

## Checkers: the editor, rules and engines

editor-piece = { side-name }: { $is_king ->
    [true] dáma
   *[false] kámen
}
editor-to-move = Na tahu
editor-clear = Smazat
editor-usual = Základní postavení
editor-advice = Kliknutím se kámen na pole položí, nebo z něj odebere.
editor-no-piece = každá strana musí mít kámen

## The beginner's lessons in checkers

course-title = { $choice ->
   *[moving] Tahy
    [capturing] Braní
    [backwards] Braní vzad
    [forced] Brát se musí
    [multiple] Vícenásobný skok
    [free-choice] Které braní?
    [most-pieces] Ber co nejvíc
    [king-first] Dáma má přednost
    [most-kings] Ber dámy
    [precedence] Rovnocenná braní
    [crowning] Cesta k dámě
    [short-kings] Dámy
    [flying-kings] Dlouhý tah dámy
    [passing-as-king] Proměna ve skoku
    [passing-as-man] Bez zastávky
    [safe-kings] Kámen a dáma
    [two-for-one] Dej jeden, ber dva
    [breakthrough] Průlom
    [opposition] Opozice
    [king-against-man] Dáma proti kameni
    [two-kings] Dvě dámy na jednu
    [three-kings] Tři dámy na jednu
}
course-text = { $choice ->
   *[moving] Kámen chodí o jedno pole šikmo dopředu. Klikni na svůj kámen a pak na pole s tečkou.
    [capturing] Přeskoč soupeřův kámen na volné pole za ním. Ten kámen jde z desky pryč.
    [backwards] Kámen dozadu nechodí, ale brát dozadu umí. Dívej se tedy i za sebe!
    [forced] Kdo může brát, ten musí. Soupeře tak donutíš skočit tam, kam chceš.
    [multiple] Může-li tvůj kámen po doskoku skákat dál, musí. Klikej postupně na každé pole doskoku.
    [free-choice] Máš-li více braní, můžeš si vybrat, třeba i to menší. Podívej se, kam tvůj kámen doskočí.
    [most-pieces] Máš-li více braní, musíš vzít co nejvíc kamenů. Než skočíš, počítej.
    [king-first] Může-li brát dáma i kámen, musí brát dáma.
    [most-kings] Berou-li dva skoky stejný počet kamenů, musíš zvolit ten, který bere víc dam.
    [precedence] Berou-li skoky stejný počet kamenů, ber dámou. Pak ber co nejvíc dam, a to co nejdřív.
    [crowning] Kámen, který skončí tah v poslední řadě, se stane dámou. Dej pozor, ať ti ho cestou nevezmou.
    [short-kings] Dáma chodí o jedno pole a skáče jako kámen. Obojí ale smí i dozadu.
    [flying-kings] Dáma jde po volné diagonále, jak daleko chceš, i dozadu. Bere i zdálky, a může-li, skáče dál.
    [passing-as-king] Kámen, který při braní doskočí na poslední řadu, je hned dámou. Dál už bere jako dáma.
    [passing-as-man] Může-li kámen z poslední řady skákat dál, musí. Dámou se stane, jen když tam zůstane.
    [safe-kings] Kámen nikdy nesmí vzít dámu. To dokáže jen jiná dáma.
    [two-for-one] Obětuj jeden kámen, aby soupeř musel skočit na špatné pole. Pak vezmi dva.
    [breakthrough] Obětuj kámen a odlákej strážce. Jiný kámen pak proběhne a stane se dámou.
    [opposition] Postav se přímo před soupeřův kámen, s jedním polem mezi vámi. Tah se vynechat nesmí, a tak ti musí vejít do rány.
    [king-against-man] Zastav poslední kámen dřív, než bude dámou. Vyhraješ, když soupeř nemá kámen nebo tah.
    [two-kings] Dvě dámy jednu porazí. Přiveď obě blíž a zatlač ji ke kraji. Schová-li se v rohu se dvěma poli, vejdi tam a vyžeň ji.
    [three-kings] Osamělá dáma se chytá těžko a často uhraje remízu. Tři dámy potřebují past. Možná jednu či dvě obětuješ.
}
course-remark = { $choice ->
   *[board] Tvoje kameny stojí blíž k tobě. Hraje se jen na tmavých polích.
    [large-board] Tahle velká deska má deset řad. Tvých dvacet kamenů stojí blíž k tobě, na tmavých polích.
    [mirrored-board] Tvoje kameny stojí blíž k tobě, na tmavých polích. Tmavý roh máš vpravo.
    [light-board] Tvoje kameny stojí blíž k tobě, na světlých polích. Světlý roh máš vpravo.
    [step] Kámen jde o jedno pole šikmo dopředu, na volné pole.
    [their-turn] Pak je na řadě soupeř.
    [never-back] Táhni, kterým kamenem chceš, doleva či doprava. Kámen nikdy necouvá.
    [neighbour] Vedle tvého kamene stojí soupeřův. Pole za ním je volné.
    [jump] Tvůj kámen ho přeskočí a vezme z desky.
    [covered] Tady skočit nemůžeš, protože pole za ním není volné.
    [only-forwards] Ani kámen za sebou vzít nemůžeš. Kámen bere jen dopředu.
    [behind] Tenhle kámen proklouzl za tvůj. Je tam v bezpečí?
    [jump-back] Není! Tvůj kámen bere i dozadu.
    [duty] Kdo může brát, ten musí. Podívej, jak toho využít.
    [give] Schválně obětuješ kámen.
    [must-take] Soupeř musí brát, ať chce, nebo ne.
    [take-back] A teď bereš ty.
    [gaps] V cestě ti stojí dva kameny a za každým je volné pole.
    [jump-on] Tvůj kámen skočí, zahne a skočí znovu. To vše je jeden tah!
    [two-captures] Tady se nabízejí dvě braní. Vidíš obě?
    [careless] Můžeš zvolit tohle. Ale podívej, kam tvůj kámen doskočil.
    [taken-back] Ale ne! Soupeř ho vezme.
    [once-more] Vraťme se a zkusme to jinak.
    [careful] To je lepší. Soupeř přišel o kámen a ten tvůj je v bezpečí.
    [take-most] Jedním skokem vezmeš jeden kámen, druhým dva. Musíš vzít ty dva.
    [king-must] Brát musí dáma a kámen počká.
    [take-king] Oba skoky berou po jednom kameni. Musíš vzít dámu.
    [king-early] Oba skoky berou dámu a kámen. Musíš zvolit ten, který bere dámu dřív.
    [far-row] Tvůj kámen je krok od poslední řady.
    [crowned] Tvůj kámen došel na poslední řadu. Teď je z něj dáma!
    [king] Tohle je tvoje dáma. Umí víc než kámen.
    [king-step] Dáma jde o jedno pole, dopředu i dozadu.
    [king-jump] Dáma bere i dozadu.
    [king-flight] Dáma letí přes volná pole, dopředu i dozadu.
    [king-swoop] Bere zdálky a doskočí na kterékoli volné pole za kamenem.
    [via-far-row] Tvůj kámen může skočit na poslední řadu. Co bude pak?
    [on-as-king] Promění se tam v dámu a vezme zdálky další kámen!
    [still-man] Musí skákat dál. Na poslední řadě nezůstal, a tak je pořád kamenem.
    [king-safe] Tvůj kámen stojí u dámy, ale přeskočit ji nesmí.
    [king-takes-king] Tvoje dáma smí. Dámu bere jen dáma.
    [plan] Zatím není co brát. Můžeš ale nastražit past.
    [take-two] Teď bereš dva. A stálo tě to jen jeden!
    [guarded] Chceš dámu, ale soupeř hlídá cestu.
    [run] Cesta je volná. Tvůj druhý kámen probíhá.
    [too-late] Soupeř už ho nezastaví.
    [one-each] Každému zbývá jeden kámen. Přesto můžeš vyhrát!
    [face] Postavíš se přímo proti němu. Tomu se říká opozice.
    [no-safe-move] Soupeř musí táhnout, a žádný tah není bezpečný.
    [won] Soupeř už nemá čím táhnout. Vyhráváš!
    [hunt] Soupeři zbývá poslední kámen. Podívej, jak ho chytit.
    [close-in] Tvoje dáma odřízne cestu ven.
    [flee] Soupeř se snaží utéct.
}
course-task = { side-name } je na tahu. { $task }
course-task-further = Dobře! { $task }
course-moves-left = { $task } Zbývá tahů: { $moves }.
course-goal-reach = Dojdi do kroužku.
course-goal-swap = Donuť soupeře brát a pak ber ty.
course-goal-take = { $count ->
    [1] Vezmi soupeři kámen.
    [few] Vezmi jedním tahem { $count } kameny.
   *[other] Vezmi jedním tahem { $count } kamenů.
}
course-goal-obey = Najdi braní, které pravidla přikazují.
course-goal-safe = Ber tak, aby pak soupeř nemohl brát.
course-goal-gain = Vezmi víc kamenů, než dáš.
course-goal-crown = Získej dámu.
course-goal-win = Vyhraj partii.
course-slip-elsewhere = Takhle do kroužku včas nedojdeš.
course-slip-too-few = Můžeš vzít víc. Hledej delší cestu.
course-slip-taken = Teď bere soupeř a tvůj plán nevyjde.
course-slip-no-gain = Takhle ti soupeř unikne.
course-slip-no-king = Takhle dámu včas nezískáš.
course-slip-no-win = Takhle ve zbývajících tazích nevyhraješ.
course-watch-first = Nejdřív se dívej. Dál tě pustí tlačítko nad deskou.

## Why a piece cannot go there

misstep-no-piece = na tom poli žádný kámen není
misstep-others-piece = ten kámen patří soupeři
misstep-onto-enemy = ten kámen patří soupeři. Při braní se skáče na volné pole za kamenem
misstep-occupied = to pole není volné
misstep-not-diagonal = táhne se jen šikmo
misstep-backwards = kámen nesmí couvat
misstep-takes-backwards = v těchto pravidlech kámen dozadu nebere
misstep-man-too-far = to je moc daleko: kámen jde o jedno pole, nebo přeskočí souseda
misstep-king-too-far = to je moc daleko: v těchto pravidlech jde dáma o jedno pole, nebo přeskočí souseda
misstep-over-own = vlastní kámen se přeskočit nesmí
misstep-over-two = jedním skokem nejde přeskočit dva kameny
misstep-must-capture = když jde brát, brát se musí
checkers-own-rules = czech international
command-tables = Databáze koncovek
tables-title = Databáze koncovek
tables-about = S databázemi koncovek mistr i analýza s jistotou vědí, kdo vyhraje, když zbývá málo kamenů. Databáze pro { $pieces } kameny se vytvoří automaticky.
tables-offer = { $rules }: lze sestavit databáze pro { $pieces } kamenů.
tables-ready = { $rules }: databáze pro { $pieces } kamenů jsou hotové.
tables-time = Čas
tables-minutes = asi { $minutes } min
tables-disk = Na disku
tables-memory = Paměť při sestavování
tables-megabytes = { $megabytes } MB
tables-begun = Hotovo je už { $percent } %.
tables-building = { $rules }: sestavují se databáze (počet kamenů: { $pieces })…
tables-meanwhile = Toto okno lze zavřít a mezitím hrát. Po zastavení nebo ukončení programu se příště naváže tam, kde se skončilo.
tables-build = Sestavit
tables-stop = Zastavit
tables-stopped = sestavování databází bylo zastaveno
tables-no-folder = chybí složka mezipaměti, kam databáze uložit
tables-disk-full = disk je plný. Je třeba uvolnit místo pro { $folder } a spustit sestavení znovu; hotové databáze zůstanou
tables-failed = databáze nelze sestavit: { $cause }
checkers-rules-label = Pravidla
checkers-rules = { $choice ->
   *[english] Anglická
    [international] Mezinárodní
    [brazilian] Brazilská
    [russian] Ruská
    [pool] Poolová
    [czech] Česká
    [italian] Italská
    [spanish] Španělská
    [portuguese] Portugalská
    [unified-pool] Jednotná poolová
}
checkers-rules-line = { $choice ->
   *[english] Kameny berou vpřed, dáma jde o jedno pole a braní si lze vybrat.
    [international] Na desce 10×10. Kameny berou i vzad, dáma má dlouhý tah a musí se brát co nejvíc kamenů.
    [brazilian] Mezinárodní pravidla na 8×8: kameny berou i vzad, dáma má dlouhý tah a bere se co nejvíc.
    [russian] Kameny berou i vzad, dáma má dlouhý tah a kámen se mění v dámu i během braní.
    [pool] Kameny berou i vzad, dáma má dlouhý tah a braní si lze vybrat.
    [czech] Kameny berou vpřed, dáma má dlouhý tah a při braní přednost před kamenem.
    [italian] Kámen nesmí brát dámu, dáma jde o jedno pole a musí se brát co nejvíc kamenů.
    [spanish] Kameny berou vpřed, dáma má dlouhý tah a musí se brát co nejvíc kamenů, pak co nejvíc dam.
    [portuguese] Jako španělská, na tmavých polích, a tři dámy musí chytit jednu do 12 tahů.
    [unified-pool] Jako poolová, ale začíná bílý a pole jsou a1 až h8.
}
must-take-most-from-here = musí se brát co nejvíc kamenů: odtud { $count }
must-take-most = musí se brát co nejvíc kamenů: { $count } z pole { $from }
must-take-with-king = musí se brát dámou, třeba tou na { $from }
must-take-most-kings = musí se brát co nejvíc dam: { $count }, tahem { $better }
must-take-kings-first = dámy se musí brát co nejdříve, tahem { $better }
must-take-on = braní pokračuje: { $better }
must-land-to-go-on = dáma musí doskočit tam, odkud může brát dál, třeba na { $landing }
man-takes-no-king = kámen nesmí brát dámu
checkers-theme = { $choice ->
   *[two-for-one] Dva za jeden
    [long-capture] Dlouhý skok
    [rebound] Zpětný úder
    [combination] Kombinace
    [breakthrough] Průlom
    [king-trap] Chycení dámy
    [quiet-move] Tichý tah
    [finish] Závěrečný úder
}
checkers-difficulty = { $choice ->
   *[easy] Lehké
    [medium] Střední
    [hard] Těžké
}
mistakes-improve = { side-name } je na tahu. Najdi lepší tah.
command-play-out = Dohrát tuto pozici
ending-standard = Základní koncovky
ending-this-position = Tato pozice
ending-about = Počítač hraje bezchybně podle databází koncovek. Když tah zkazí výsledek, hned to oznámí.
ending-other-side = Ve druhé úloze se hraje za opačnou stranu.
ending-your-side = Hrát za
ending-waiting = Připravují se databáze koncovek…
ending-still-won = Pozice je stále vyhraná. Hraj dál.
ending-hold = { side-name } na tahu remizuje. Zbývá tahů: { $moves }.
ending-resist = { side-name } je na tahu. Pozice je prohraná, braň se co nejdéle.
ending-throws-win = Tento tah zahazuje výhru. Teď je to remíza.
ending-too-slow = To je moc pomalé. Podle pravidel nastane remíza dřív, než vyhraješ.
ending-win-to-loss = Tento tah zahazuje výhru, a dokonce prohrává.
ending-throws-draw = Tento tah zahazuje remízu. Teď je partie prohraná.
ending-resisted = Partie skončila. Žádná obrana ji nemohla zachránit.
ending-unknown = Databáze koncovek nelze přečíst, tah proto nebyl posouzen.
ending-no-tables = pro tuto pozici nejsou databáze koncovek
ending-tables-not-ready = databáze koncovek ještě nejsou hotové
ending-needs-larger = kamenů v této pozici je { $pieces }, a to vyžaduje větší databáze
ending-out-of-reach = kamenů v této pozici je { $pieces }, největší databáze jich zvládnou { $most }
command-print-exercises = Tisk cvičení
sheet-theme = Téma
sheet-difficulty = Obtížnost
sheet-any = Libovolné
sheet-out-of = { Z($count) }
sheet-none = tomuto výběru neodpovídá žádné cvičení
sheet-advice = Uloží se PDF s náhodně vybranými cvičeními. Při oboustranném tisku budou řešení na rubu.
ending-idea = { $choice ->
   *[opposition] Drž opozici, aby soupeř musel ustoupit.
    [double-corner] Ve dvojitém rohu jedna dáma druhou nechytí.
    [two-kings] Dvě dámy vyženou jednu z dvojitého rohu.
    [patience] Dvě dámy proti dámě a kameni vyžadují trpělivost. Drž soupeře v sevření.
    [exchange] Tři dámy porazí dvě vynucenou výměnou.
    [king-stops-men] Dáma si musí poradit s oběma kameny.
    [long-diagonal] Osamělá dáma se na hlavní diagonále ubrání třem.
    [lone-king] Osamělá dáma se ubrání třem, když se vyhne pastem.
    [trap] Tady lze chytit dámu do pasti.
    [three-kings] Tři dámy chytí jednu, když ji nepustí na hlavní diagonálu.
    [race] Než zvolíš cestu, spočítej tahy obou stran.
}
problem-over = partie už skončila
problem-illegal = { $text } není přípustný tah
problem-too-long = řešení má více než { $limit } tahů
problem-no-point = žádný tah není zřetelně lepší než ostatní
problem-refuted = na { $text } přijde vyvrácení { $reply }
problem-misses-win = řešení nevyhrává, ale { $better } ano
problem-loses = řešení končí v prohrané pozici
problem-stopped = kontrola byla zastavena
hub-bad-position = očekává se W nebo B a pak jedno z w, b, W, B a e pro každé { Z($squares) } polí
hub-illegal-move = { $text } není přípustný tah
engine-not-started = motor { $name } nelze spustit: { $cause }
engine-ended = motor skončil
engine-silent = motor včas neodpověděl „{ $word }“
engine-complains = motor hlásí: { $message }
engine-other-rules = motor nehraje tento druh: { checkers-rules } dáma
engine-nonsense = odpověď motoru nedává smysl: { $cause }

## Files

file-on-line = řádek { $line }: { $cause }
file-too-large = větší než limit { $megabytes } MB
file-long-line = řádek je delší než limit 1 MB
file-bad-letters = toto není UTF-8, některá písmena proto budou špatně
file-other-encoding = toto není { $name }, některá písmena proto budou špatně; kódování lze zadat volbou -encoding, třeba -encoding windows-1252
file-not-in-encoding = nelze uložit: soubor má kódování { $name }, kterému některá z těchto písmen chybí; je třeba zvolit nový název
file-no-such-game = partie { $number } neexistuje: soubor jich má { $count }
file-not-utf8 = tento řádek není v UTF-8; soubor je třeba uložit jako UTF-8
file-open-quote = chybí koncová uvozovka
table-too-many-cells = tabulka má více než { $limit } buněk
table-too-many-sheets = sešit má více než { $limit } listů
table-unpacks-too-large = rozbalený sešit přesahuje limit { $megabytes } MB
table-damaged = toto není sešit xlsx ani ods, nebo je poškozený
table-old-or-locked = sešit je ve starém formátu xls nebo má heslo; je třeba ho uložit jako xlsx nebo ods bez hesla
file-not-a-file = toto není soubor
file-on-other-machine = tento soubor je na jiném počítači, { $machine }; je třeba ho zkopírovat do počítače, na kterém běží hra
file-not-local = toto není soubor v tomto počítači; nejdřív je třeba ho sem uložit
drop-title = Přetažený soubor
drop-too-many = to je příliš mnoho souborů najednou; stačí přetáhnout jejich složku
drop-only-one = sem lze přetáhnout jen jeden soubor najednou
drop-missing = v počítači, na kterém běží hra, takový soubor není
drop-dialog-open = otevřené okno soubory nepřijímá; je třeba ho zavřít a soubor přetáhnout znovu
drop-no-game-file = toto není soubor .pdn, .sgf ani .nogo; fotky a seznamy slov patří do Pexesa a knihovna do okna Moje hry
drop-other-kind = toto okno přijímá jen soubory s těmito příponami: { $endings }
file-read-only = nelze uložit: soubor je jen pro čtení
file-no-reader = nelze uložit: nic z něj nečte
file-unsaved = nelze uložit: { $cause }
file-just-changed = nelze uložit: soubor právě změnil jiný program
file-would-outgrow = nelze uložit: soubor by překročil limit velikosti
file-open-game = nelze uložit: jedna partie v souboru není ukončená a splynula by s touto
file-games-would-join = nelze uložit: jedna partie v souboru není ukončená a splynula by se sousední
file-changed-since = nelze vrátit: soubor se mezitím změnil
file-same-file = partie už v tomto souboru jsou; je třeba zvolit jiný
file-lost-letters = některá písmena této partie neodpovídají kódování souboru
kept-missing = chybí { $field }
kept-in-field = { $field }: { $cause }
kept-impossible = položka { $number }, { $item }, není možná
kept-no-header = chybí řádek jako „xparlor 1“
kept-other-format = toto je formát { $version } z jiné verze programu
kept-repeated = toto je uvedeno dvakrát
kept-too-many-keys = toto je nad limit počtu klíčů ({ $limit })
kept-no-end = soubor je neúplný: chybí řádek „end“
kept-past-the-value = hodnota není tak dlouhá
kept-lone-backslash = za zpětným lomítkem chybí platný znak

## Pictures and models

picture-no-heif-decoder = HEIC a AVIF potřebují heif-dec nebo heif-convert: je třeba nainstalovat balíček libheif-examples (nebo libheif-tools)
picture-unsupported = RAW z fotoaparátu a JPEG XL nelze číst: obrázek je třeba exportovat jako JPEG
picture-unknown-format = toto není obrázek v žádném známém formátu
picture-damaged = obrázek je poškozený
picture-cut-short = soubor končí dřív než obrázek
picture-odd-jpeg = tento druh JPEG není podporován
picture-bad-jpeg = { $detail }
picture-bad-heif = libheif ho nedokáže dekódovat: je poškozený, nebo chybí modul jako libheif-plugin-libde265
picture-too-large = { $width }x{ $height } je mimo limit 1 až { $side } pixelů na stranu a { $megabytes } MB
svg-damaged = { $detail }
svg-too-slow = tato kresba by se vykreslovala příliš dlouho; je třeba ji uložit jako PNG
svg-too-much-memory = tato kresba by potřebovala příliš mnoho paměti; je třeba ji uložit jako PNG
svg-no-painter = proces, který kreslí SVG, nelze spustit: { $cause }
svg-extreme = některé číslo v něm je pro kreslení příliš velké nebo malé
xpm-no-size = soubor končí před rozměry; je to obrázek XPM?
xpm-few-colors = soubor končí před poslední barvou
xpm-few-rows = soubor končí před posledním řádkem
xpm-bad-size = očekává se šířka, výška, počet barev a počet znaků na pixel
xpm-too-large = { $width }x{ $height } je více než limit { $limit }x{ $limit }
xpm-too-many-colors = více barev, než dovoluje limit ({ $limit })
xpm-no-color = očekává se barva, třeba "c #ff0000"
xpm-unknown-color = neznámá barva „{ $name }“
xpm-unknown-code = žádná barva nemá kód „{ $code }“
xpm-short-row = tento řádek má { $pixels } { Z($width) } pixelů
obj-bad-vertex = očekávají se tři čísla mezi -{ $limit } a { $limit }
obj-long-name = název je delší než limit { $limit } B
obj-too-many = více než limit { $faces } stěn nebo { $groups } skupin
obj-too-large = stěny překračují limit { $area } pro plochu nebo { $edges } pro hrany
obj-unknown-material = materiál „{ $name }“ není žádný z těchto: { $known }
obj-unknown-vertex = { $word } není mezi dosavadními vrcholy (je jich { $vertices })
obj-few-corners = stěna musí mít aspoň tři vrcholy
diagram-ending = název musí končit na .png nebo .svg

## Study

analysis-working = Analyzuji…
analysis-even = Rovnováha
analysis-won = { side-name } vyhrál
review-show = Ukázat
review-checking = Probíhá hlubší rozbor…
review-undecided = Partii nerozhodl jeden tah.
review-working = Rozebírám pozici { $number } { Z($count) }…
review-lost = { side-name } prohrál { $number }. tahem { $played }. Lepší bylo { $better }.
review-slipped = { side-name } chyboval { $number }. tahem { $played }. Lepší bylo { $better }.
review-good-for = { side-name } stojí lépe
review-must-wait = Počítač bude táhnout. Stačí počkat, nebo dát Zpět.
review-no-move = Zatím není co rozebírat.
review-nothing-added = Rozbor do této partie nic nepřidal.
review-here = Nyní: { $worth }.
analysis-depth = Hloubka { $depth }
menu-study = Studium
command-list = Seznam partií
command-previous-game = Předchozí partie
command-next-game = Další partie
command-save-picture = Uložit obrázek
command-copy-game = Kopírovat partii
command-copy-position = Kopírovat pozici
command-paste = Vložit
command-study = Režim studia
command-analysis = Analýza
command-review = Rozbor
command-find = Najít tuto pozici
command-note = Napsat poznámku
command-better = Lepší tah
command-promote = Povýšit na hlavní variantu
command-delete = Smazat odtud
command-restore = Vrátit povýšení či smazání
command-delete-review = Odebrat rozbor
command-set-up = Postavit pozici
study-switch = Studium: počítač čeká
study-tab = { $choice ->
   *[moves] Tahy
    [details] Údaje
    [find] Najít
}
study-book = Kniha
study-promote = Povýšit
study-delete = Smazat
study-set-up = Pozice
study-engine-line = Motor
study-how-to-draw = Tažení pravým tlačítkem kreslí šipku, kliknutí kroužek.
study-game-note = Poznámka k partii
study-move-note = Poznámka k tahu
study-drawn = Remíza
study-unfinished = Nedohráno
find-working = Načítají se partie…
find-no-collection = Zde se vypíšou partie z otevřeného souboru, jinak z Mých her, v nichž vznikla pozice na desce.
find-games = Partie: { $games } { Z($all) }
find-left-out = Vynechané partie s chybou: { $games }
find-move = Tah
find-count = Partie
find-score = Skóre
find-results-of = Výsledky: { side-name.inside }
find-choose-reference = Vybrat referenční soubor
find-open-file = Tento soubor
list-scope = { $choice ->
   *[all] Všechny partie
    [duplicates] Duplicity
    [unreadable] Partie s chybou
}
list-none = { $choice ->
   *[all] V tomto souboru není žádná partie.
    [duplicates] Žádné dvě partie nemají stejné tahy.
    [unreadable] Všechny partie lze přečíst.
}
list-tick-all = Označit vše
list-tick-none = Odznačit
list-how-to-tick = Označené partie lze kopírovat, přesunout nebo smazat.
list-ticked = Označené partie: { $games }
list-spare = Označené partie: { $games }. Každá opakuje tahy partie, která zůstane, a nemá vlastní poznámky.
list-copy = Kopírovat
list-move = Přesunout
list-save = Uložit seznam
list-undo = Vrátit
list-where = Kam?
list-another-file = Jiný soubor
list-added-at-end = Soubor si své partie ponechá a tyto se přidají za ně.
list-copied = Zkopírované partie: { $games }. Cíl: { $place }.
list-moved = Přesunuté partie: { $games }. Cíl: { $place }.
list-deleted = Smazané partie: { $games }. Jsou v koši seznamu Moje hry.
list-stayed = Partie ponechané kvůli chybě: { $games }.
list-undone = Poslední změna byla vrácena.
list-half-undone = Partie jsou zpět a zůstávají i ve druhém souboru. { $cause }.
list-not-stored = Nic se neprovedlo, protože Moje hry nelze uložit: { $cause }.
list-changed-outside = Soubor změnil jiný program, a tak se nic neprovedlo. Seznam teď ukazuje jeho nový stav.
study-put-away = Předchozí partie čeká v seznamu Moje hry.
study-changes-put-away = Změny nejsou v souboru. Čekají v seznamu Moje hry.
study-copied = Zkopírováno.
study-paste-too-long = Ve schránce je více než limit { $megabytes } MB.
study-not-pasted = Nic se nevložilo. Schránka: { $cause }.
study-no-file = Není otevřen žádný soubor partií.
study-game-of = Partie { $number } { Z($games) }.
study-no-more-games = Zde seznam končí.
encoding-title = Výběr kódování
encoding-heading = Soubor není v UTF-8
encoding-advice = Který řádek se zobrazuje správně?

study-help =
    # Hodiny, vzdání a remíza
    V okně Nová hra můžeš oběma stranám zapnout hodiny. Rozběhnou se prvním tahem a stojí, když si prohlížíš starší tahy, studuješ nebo máš otevřený dialog. „Vzdát“ a „Nabídnout remízu“ jsou v nabídce Hra.

    # Studium partie
    V režimu studia počítač čeká a ty hraješ za obě strany. Nový tah v dřívější pozici začne variantu a nic nesmaže. „Povýšit“ udělá z varianty hlavní a „Smazat“ odebere tah i vše po něm. Zpět obojí vrátí.

    Karta Tahy má značky a poznámku ke každému tahu, karta Údaje jména, datum a výsledek. Karta Najít vypíše partie z otevřeného souboru, které došly k této pozici, a co se hrálo dál.

    Analýza ukáže tři nejlepší tahy a kliknutím jeden zahraješ. Rozbor projde celou partii, označí každou chybu a přidá lepší pokračování. „Ukázat“ přejde na tah, který partii prohrál.
    Šipky vlevo a vpravo procházejí tahy, stejně jako kolečko nad seznamem. Šipky nahoru a dolů volí mezi variantami. Ctrl se šipkami posouvá kurzor. Tažením pravým tlačítkem nakreslíš šipku, kliknutím kroužek. Zopakováním je smažeš. Varianty, které přidá Rozbor, nesou štítek Motor a příkaz „Odebrat rozbor“ je odstraní.


    „Uložit“ tuto partii v jejím souboru přepíše, nebo ji přidá, a ostatní nechá, jak jsou. Všechny partie se samy ukládají do seznamu Moje hry. Partie a pozice můžeš také kopírovat, vkládat a ukládat jako obrázek.

## Flip

flip-title = Flip
flip-motto = Přelsti minci, která ti čte myšlenky
flip-band = Při náhodě zůstane čára v pásu v 95 % her.
flip-above = Více tref než chyb
flip-below = Více chyb než tref
flip-coin-row = Mince
flip-flips-row = Hody
flip-field = počet hodů
flip-forget = Zapomeň na mě
flip-remembered = { $guesses ->
    [0] Zadej jméno a věštkyně si tě zapamatuje.
    [one] Věštkyně si pamatuje tvůj poslední tip.
    [few] Věštkyně si pamatuje tvé poslední { $guesses } tipy.
   *[other] Věštkyně si pamatuje tvých posledních { $guesses } tipů.
}
flip-heads = Panna
flip-tails = Orel
flip-letter = { $is_heads ->
   *[true] P
    [false] O
}
flip-question = Co je pod kelímkem?
flip-outcome = { $is_heads ->
   *[true] Panna.
    [false] Orel.
} { $is_hit ->
   *[true] Trefa!
    [false] Vedle.
}
flip-score = Trefy: { $score } { Z($done) }
flip-count = Hod { $number } { Z($flips) }
flip-over = Konec hry
flip-coin = { $choice ->
   *[classic] Klasická
    [oracle] Věštkyně
    [fair] Poctivá
}
flip-coin-about = { $coin ->
   *[classic] Tato mince není poctivá: hledá ve tvých tipech pravidelnost.
    [oracle] Tato mince ví, jak lidé hádají, a rychle tě prokoukne.
    [fair] Tato mince je poctivá, rozhoduje jen náhoda.
}
flip-kept = Máš { $score ->
    [one] { $score } trefu
    [few] { $score } trefy
   *[other] { $score } tref
} po { $done } { Z($flips) } hodů proti { $coin ->
   *[classic] klasické minci
    [oracle] věštkyni
    [fair] poctivé minci
}.
flip-verdict = Vyhodnocení
flip-summary-usual = Máš správně { $score } { Z($flips) }. To může být čistá náhoda.
flip-summary-high = Máš správně { $score } { Z($flips) }. Tolik se jen náhodou uhodne málokdy!
flip-summary-unlucky = Máš správně jen { $score } { Z($flips) }, ale tahle mince je poctivá, takže to byla jen smůla.
flip-summary-read = Máš správně jen { $score } { Z($flips) }. Mince tě nejspíš prokoukla.
flip-show-numbers = Ukázat statistiku
luck-high = Stejně či lépe to vyjde náhodou { $well }.
luck-low = Stejně či hůře to vyjde náhodou { $badly }.
luck-always = téměř vždy
luck-often = { $times }krát ze 100
luck-seldom = v jednom případě { Z($games) }
luck-never = méně než jednou z milionu
flip-habits = Tvoje zvyky
flip-no-habit = Žádný zvyk se neprojevil
flip-no-habit-caution = To ale nic nedokazuje: na slabý zvyk je to málo hodů.
flip-switches = Počet změn tipu: { $switches }. Náhodou jich v 95 % her vyjde { $least } až { $most }.
flip-surest = Mince si byla nejjistější u { $count ->
    [one] hodu
   *[other] hodů
} č. { $flips }. Tvůj tip odhadla { $foreseen }krát { Z($count) }.
flip-runs = Série stejných tipů
flip-runs-length = Délka série
flip-luck-line = Čára ukazuje očekávané hodnoty.
flip-habit-side = Na { $is_heads ->
   *[true] pannu
    [false] orla
} tipuješ { $times }krát { Z($total) }.
flip-habit = { $situation ->
   *[always] Mezi dvěma hody
    [heads] Po panně
    [tails] Po orlu
    [two-heads] Po dvou pannách
    [two-tails] Po dvou orlech
    [two-alike] Po dvou stejných tipech
    [three-alike] Po třech stejných tipech
    [switch] Hned po změně
    [hit] Po trefě
    [miss] Po chybě
} stranu { $is_switch ->
   *[true] měníš
    [false] neměníš
} { $times }krát { Z($total) }.
class-command = Třída
class-scores = Počet tref { Z($flips) } hodů
class-next = Další žák
class-pupils = { $pupils ->
    [one] { $pupils } žák
    [few] { $pupils } žáci
   *[other] { $pupils } žáků
}
class-export = Export…
class-clear = Nová třída
class-clear-question = Založit novou třídu?
class-clear-what = Tato stránka se vyprázdní. Výsledky žáků zůstanou v okně Lidé.
class-empty = Stačí zadat jméno a stisknout Enter. Každá dohraná hra se sem přidá.
class-status = { $name }: { $score }. Průměr { Z($games) } { $games ->
    [one] hry
   *[other] her
} je { $mean }, očekávaná hodnota { $luck }.
trick-title = Skutečné, nebo vymyšlené?
trick-kept = Hody čekají jako koncept v seznamu Moje hry.
trick-how = Hoď { $flips }krát skutečnou mincí a dalších { $flips } hodů si vymysli. Obě řady zapiš písmeny P (panna) a O (orel) a neprozraď, která je která.
trick-rate = Při { $flips } hodech poznám vymyšlenou řadu s úspěšností asi { $percent } %.
trick-rate-asked = Při { $flips } hodech je to { $percent } %.
trick-sequence = Řada { $number }
trick-count = { $flips ->
    [one] { $flips } hod
    [few] { $flips } hody
   *[other] { $flips } hodů
}
trick-judge = Která je která?
trick-answer = { $is_plain ->
   *[true] Řada { $number } je vymyšlená.
    [false] Tipuji, že vymyšlená je řada { $number }, ale obě mohly vzniknout náhodou.
}
trick-both = Obě vypadají jako vymyšlené, řada { $number } ale víc.
trick-odds = Tak podezřelá řada, jako je řada { $number }, padne skutečnou mincí { $often }.
judge-side = { $is_heads ->
   *[true] Panna padla
    [false] Orel padl
} { $times }krát { Z($total) }.
judge-lean = { $situation ->
   *[always] Mezi dvěma hody
    [heads] Po panně
    [tails] Po orlu
    [two-heads] Po dvou pannách
    [two-tails] Po dvou orlech
    [two-alike] Po dvou stejných hodech
    [three-alike] Po třech stejných hodech
    [switch] Hned po změně
} se strana { $is_switch ->
   *[true] mění
    [false] nemění
} { $times }krát { Z($total) }.
judge-runs = Nejdelší série má délku jen { $longest }.
judge-echo = Hody vzdálené o { $lag } se { $is_alike ->
   *[true] shodují
    [false] liší
} { $times }krát { Z($total) }.
judge-bad-letter = „{ $letter }“ není hod: platí P a O, H a T, Y a N, nebo 1 a 0
judge-mixed = „{ $letter }“ nelze kombinovat s písmeny { $heads } a { $tails }
judge-too-long = řada smí mít nejvýše { $limit ->
    [one] { $limit } hod
    [few] { $limit } hody
   *[other] { $limit } hodů
}

flip-help =
    # Jak se hraje
    Pod kelímkem leží mince. Hádej, zda je tam panna, nebo orel, a uvidíš, kolikrát se trefíš. Náhodným tipováním se uhodne asi polovina hodů.

    Mince se hází vždy dřív, než hádáš, takže nemůže podvádět. Poctivá ale není: hledá ve tvých dřívějších tipech pravidelnost a častěji padá na opačnou stranu. Lidé neumějí tipovat náhodně a většina uhodne méně než polovinu.

    # Mince
    Klasická: mince ze hry Johna S. Jamese z roku 1977.
    Věštkyně: ví, jak lidé hádají, a prokoukne tě mnohem dřív. Když získáš náskok devíti tref, hraje už dál poctivě.
    Poctivá: obyčejná mince pro srovnání.

    # Skóre
    Čára s každou trefou stoupá a s každou chybou klesá. Rozhoduje-li jen náhoda, zůstane v 95 % her celá čára uvnitř pásu. Když klesne pod něj, mince tě nejspíš prokoukla. Kolečka ukazují tvé poslední tipy, s fajfkou u trefy a křížkem u chyby.

    Na konci se pod tlačítkem „Ukázat statistiku“ dozvíš, jak často vyjde takový výsledek náhodou a jaké zvyky se ve tvých tipech projevily. U náhodných tipů se zdánlivý zvyk objeví nejvýše v 5 % her. Písmena na bílém podkladu jsou tipy, kterými si byla mince nejjistější.

    # Jména a třídy
    Zadej v okně Nová hra jméno a věštkyně si tě bude pamatovat ze hry do hry, dokud jí neřekneš, ať zapomene.

    Volba Třída v nabídce Více nechá žáky hrát po řadě a srovná jejich skóre a série s náhodou. Ve stejné nabídce počítač rozezná vymyšlenou řadu od skutečné.

    # Klávesy
    Nemusíš čekat, až mince dopadne.

## Go: boards and files

board-size = strana desky má { $least } až { $most } průsečíků, ne { $height }x{ $width }
board-full = deska je plná
board-captured = hra už skončila: řetěz v řadě { $row }, sloupci { $column } nemá svobodu
board-over = hra skončila
board-outside = to je mimo desku: řady jsou 0 až { $row } a sloupce 0 až { $column }
board-taken = tento průsečík je obsazený
board-no-liberty = kámen by tam neměl svobodu
board-ko = to je ko: před braním zpět se musí zahrát jinam
board-repetition = tím by se zopakovala dřívější pozice: nejdřív se musí zahrát jinam
board-komi = očekávají se celé body nebo půlbody od -{ $most } do { $most }, například 6.5
board-counted-size = hra s počítáním má nejvýše { $most } čar v každém směru
board-handicap = na této desce může být hendikep nejvýše { $most }
board-goals = očekává se počet kamenů 1 až { $most }, nebo zvlášť pro černého a bílého, třeba 3,5
nogo-header = očekává se záhlaví VÝŠKA ŠÍŘKA P1 P2 NA_TAHU, třeba 5 5 c h X
nogo-not-a-player = { $text } není hráč: očekává se h, c nebo e
nogo-huge-size = { $text } je příliš velký rozměr
nogo-not-a-size = { $text } není rozměr
nogo-not-a-side = hráč na tahu je 0 nebo X, ne { $text }
nogo-few-rows = deska končí po { $rows } { Z($height) } řad
nogo-too-many-rows = deska má více řad než { $height }
nogo-bad-cell = { $letter } není žádný ze znaků desky . 0 X
nogo-row-length = tato řada má { $cells ->
    [one] { $cells } pole
    [few] { $cells } pole
   *[other] { $cells } polí
} místo { $width }
nogo-finished = do souboru nogo nelze uložit dohranou partii; je třeba použít .sgf, nebo vrátit poslední tah
nogo-other-goals = soubor nogo je jen pro hry do prvního zajetí; je třeba použít .sgf
sgf-no-game = neobsahuje žádnou partii v SGF, která začíná (;
sgf-not-go = toto není partie go, ta má GM[1]
sgf-open-value = chybí ]
sgf-too-long = více hodnot rozestavení, než dovoluje limit ({ $limit })
sgf-too-many-nodes = více uzlů, než dovoluje limit ({ $limit })
sgf-closed-early = za poslední ) partie následují tahy; v komentáři možná je ], která se má psát \]
sgf-unclosed = chybí poslední ) partie, soubor je možná neúplný
sgf-past-the-capture = tahy po vítězném zajetí zůstanou zachovány, ale nelze je zobrazit
sgf-bad-size = SZ[{ $size }] není rozměr do 52
sgf-bad-point = [{ $text }] není průsečík této desky
sgf-in-value = { $name }[{ $text }]: { $cause }
sgf-board-too-large = SGF pojme desky do 52x52; rozehranou partii lze uložit jako .nogo
go-arguments = očekává se { $expected }; více řekne -help
go-setup-arguments = P1 P2 VÝŠKA ŠÍŘKA, třeba h c 9 9, nebo název uložené hry

## Go: the window

go-title = Atari go
go-motto = Vyhrává první zajetí
go-losing-move = Tento tah prohrává
go-no-liberty = Tvůj kámen by neměl žádnou svobodu a soupeř by ho zajal.
go-play-it = Přesto zahrát
go-size = Deska
go-start = Začátek
go-time = Čas
go-empty = Prázdná deska
go-crosscut = Křížový střih
go-time-unit = milisekund na tah, nejvýše
go-pass = Pas
go-no-passing = Ve hře do prvního zajetí se pasuje jen při studiu.
go-tool-move = Tah
go-tool-stone = Kliknutí položí { side-name.inside } kámen. Esc vrátí k tahům.
go-tool-erase = Kliknutí odebere kámen. Esc vrátí k tahům.
go-tool-mark = Kliknutí značku přidá, nebo odebere. Esc vrátí k tahům.
go-forced-win = { side-name } má jistou výhru
go-better = { side-name } stojí o něco lépe
go-far-better = { side-name } stojí jasně lépe
go-last-move = Poslední tah
go-liberties = Svobody
go-ataris = Hlásit atari
go-moves = Tahy: { $moves }
go-try = Zkus kroužek na { $spot }.
go-try-passing = Zkus Pas v nabídce Hra.
go-has-passed = { side-other } pasoval a dává kámen. Když pasuješ také, hra skončí.
go-both-passed = Oba pasovali.
go-pass-offered = { side-other } pasoval. Když pasuješ také, hra se spočítá.
go-goal-area = Větší území (s počítáním)
go-komi = Komi
go-komi-usual = Obvyklé: { $komi }
go-counted-line = Hra s počítáním, komi { $komi }
go-count-working = Hledám mrtvé kameny…
go-count-lead = { side-name } vede o { $margin }.
go-count-level = Je to nerozhodně.
go-count-advice = Kliknutím označíš kameny za mrtvé či živé.
go-count-no-stone = Klikni na kámen, nebo zvol Hrát dál.
go-count-accept = Přijmout výsledek
go-count-resume = Hrát dál
go-count-stones = Kameny
go-count-territory = Území
go-count-points = Body
go-count-result = Na body { $more } : { $fewer }.
go-only-captures = To je jen pro hry na zajímání. Chyby ukáže rozbor.
go-too-large-to-play = počítač hraje s počítáním do { $most }x{ $most }; větší deska chce dva lidi nebo motor
go-too-large-to-judge = hru s počítáním lze hodnotit jen na deskách do { $most }x{ $most }
go-engine-hint = Program musí ovládat GTP, jako GNU Go. Hraje jen hry s počítáním.
go-engine-chosen = Ve hrách s počítáním teď za počítač hraje { $name }.
gtp-board = motor hraje jen na čtvercových deskách do { $most }x{ $most }
gtp-no-move = motor odpověděl „{ $text }“, což na této desce není tah
gtp-illegal-move = motor zvolil { $spot }, ale { $cause }
go-reached = { side-name } zajal { $stones ->
    [one] { $stones } kámen
    [few] { $stones } kameny
   *[other] { $stones } kamenů
}.
go-goal = K výhře zajmout
go-goal-field = počet kamenů k zajetí
go-goal-stones = { $stones ->
    [one] { $stones } kámen
    [few] { $stones } kameny
   *[other] { $stones } kamenů
}
go-for-black = pro černého
go-for-white = pro bílého
go-handicap = Hendikep
go-next-level = Dál: úroveň { $level }
go-next-handicap = { $stones ->
    [0] Dál: bez hendikepu
   *[other] Dál: hendikep { $stones }
}
go-why = Proč ta prohra?
go-why-not-lost = To jde jen po partii, kterou člověk právě prohrál.
go-why-working = Hledám tah, který by tě zachránil…
go-why-found = Tah { $number } byl tvoje poslední šance. Zkus kroužek na { $better } a hraj dál.
go-why-atari = { $stones ->
    [1] Tvůj kámen na { $spot } byl
   *[other] Tvoje kameny na { $spot } byly
} v tahu { $number } v atari.
go-why-self-atari = Tvůj tah { $number } nechal { $stones ->
    [1] tvému kameni
   *[other] tvým kamenům
} na { $spot } příliš málo svobod.
go-why-chased = Po tahu { $number } se { $stones ->
    [1] tvůj kámen na { $spot } dal
   *[other] tvoje kameny na { $spot } daly
} chytit.
go-why-saving = Zachránil by tě kroužek na { $better }.
go-why-too-late = Tehdy už žádný tah nepomohl.
go-why-deeper = Hlubší příčina
go-why-no-deeper = Do té doby byla hra otevřená.
go-why-hopeless = Po tvém tahu už měl soupeř příliš velký náskok.
go-why-nothing = Jedním tahem se partie zachránit nedala.
go-can-capture = { side-name } je na tahu. Můžeš zajmout!
go-in-atari = { side-name } je na tahu. Atari! Tvé označené kameny mají poslední svobodu.
go-captured = { side-name } zajal jako první.
go-self-captured = { side-other } si zaplnil poslední svobodu.
go-over = { $headline }. { $reason }
go-player = { $choice ->
   *[h] Člověk
    [e] Počítač
    [c] Původní počítač
}
go-seat = { $player ->
   *[h] Člověk
    [e] Počítač, úroveň { $level }
    [c] Původní
}
go-level = { $choice }
go-kept = { go-player } proti { $white ->
   *[h] člověku
    [e] počítači
    [c] původnímu počítači
} na desce { $size }, po { $moves ->
    [one] { $moves } tahu
    [few] { $moves } tazích
   *[other] { $moves } tazích
}.

## Go: lessons

school-lessons = Lekce
school-practice = Trénink
school-practice-text = Každé cvičení odpovídá tvému ratingu. Ta, která nevyřešíš, se později vrátí.
school-own = Z tvých partií
school-chapters = Kapitoly
school-step = Krok { $number } { Z($count) }
school-your-turn = Teď ty
school-try-again = Zkusit znovu
school-play = Hrát
school-play-text = Lekce na tebe počkají. Chceš-li v nich pokračovat hned, zvol Další.
school-more-chapters = ↓ další: { $count }
school-solved-with-hint = Vyřešeno s radou. Vyřeš úlohu příště bez ní a dostaneš fajfku.
school-examining = Úloha se ověřuje…
school-unusable = Úlohu { $number } nelze použít: { $cause }.
school-unreadable = Tyto úlohy nelze přečíst: { $numbers }. Ostatní zůstávají.
school-no-problems = nejsou tu žádné úlohy
school-as-games = Otevřít jako partie…
school-status = Tvoje hra čeká. Vrátíš se k ní klávesou Esc.
school-rating = Rating
school-rated = Obtížnost { $rating }
school-no-rating = Rating dostaneš po prvním cvičení.
school-exercises = Cvičení
school-class = Třída…
command-learn = Poučit se z chyb
school-mistakes = Chyby této partie
school-you-played = V partii tu přišel tah { $played }. Najdi lepší.
mistakes-about = Zkus místo každého špatného tahu najít lepší. Pozice se přidají k tvým cvičením v Lekcích.
mistakes-whose = Chyby
mistakes-checking = tahy se prověřují
mistakes-none = tato strana nemá chybu s jasným řešením
mistakes-left-out = Vynecháno bez jasného řešení: { $count }
mistakes-begin = Začít
school-class-title = Lekce třídy
school-class-measure = Dokončené lekce a vyřešená cvičení. Rating s otazníkem se ještě neustálil.
school-no-pupils = Žák se tu objeví, když zkusí úlohu pod svým jménem.
school-help =
    # Lekce
    Lekce nejprve krok za krokem ukáže, o co jde, a pak ti dá úlohy. Cedule nad deskou říká, co dělat. Po chybném tahu deska ukáže, co by následovalo, a můžeš to zkusit znovu.

    Fajfku dostaneš za úlohu vyřešenou bez rady. Napiš nad kapitoly své jméno a fajfky i rating se ti uchovají.

    # Trénink
    Trénink vybírá cvičení podle tvého ratingu. Na rating má vliv jen první pokus a rada se počítá jako chyba. Nevyřešená cvičení se později vrátí.

    # Klávesy
    Enter pokračuje, H poradí, A začne znovu. Page Up a Page Down přejdou na předchozí a další úlohu. Ctrl+O otevře soubor s vlastními úlohami.
lesson-title = { $choice ->
   *[liberties] Svobody
    [atari] Atari
    [escaping] Útěk
    [connecting] Spojení a střih
    [edge] Hon k okraji
    [double-atari] Dvojité atari
    [ladders] Žebříky
    [nets] Sítě
    [races] Souboj svobod
    [snapback] Pastička
    [ko] Ko
    [two-eyes] Dvě oči
    [life-and-death] Život a smrt
    [territory] Území
    [ending] Konec hry
}
lesson-text = { $choice ->
   *[liberties] Kámen dýchá volnými průsečíky, které s ním sousedí po čarách. To jsou jeho svobody. Kameny, které se dotýkají, je mají společné. Vezmi jim poslední svobodu a jsou zajaty.
    [atari] Kameny s poslední svobodou jsou v atari: příští tah je může zajmout. Před každým tahem hledej atari. Jsou-li v atari obě strany, zajme dřív ten, kdo je na tahu.
    [escaping] Když jsou tvoje kameny v atari, přidej kámen na jejich poslední svobodu. Delší řetěz má nové svobody. Spočítej je: se třemi a více jsi z nejhoršího venku.
    [connecting] Kameny, které sousedí jen přes roh nebo přes mezeru, spojené nejsou. Spoj své slabé kameny se silnými a všechny svobody budou mít společné. Soupeřovy kameny rozstřihni a zůstanou slabé.
    [edge] Atari lze dát dvěma způsoby. Vyber ten, po kterém kameny utíkají k okraji, kde čáry končí a nové svobody už nejsou.
    [double-atari] Jeden kámen může dát atari dvěma řetězům najednou. Soupeř zachrání jen jeden. Hledej dva řetězy, které mají po dvou svobodách a jednu z nich společnou.
    [ladders] Dej atari tak, aby utíkající kameny získaly jen dvě svobody. Pak znovu, vždy zepředu. Kličkují přes celou desku, až narazí na okraj.
    [nets] Žebřík nevyjde, když kameny doběhnou ke svým. Pak se kamene vůbec nedotýkej: hraj tam, kam vedou obě jeho cesty ven. Může se bránit, ale neuteče.
    [races] Když se dva řetězy navzájem obklíčí, spočítej jejich svobody. Mají-li jich stejně, vyhraje ten, kdo hraje první. Zaplňuj soupeřovy, nikdy své.
    [snapback] Zde jsou k výhře potřeba tři kameny a zajaté kameny jdou z desky pryč. Jeden kámen obětuj. Řetězu, který ho vezme, zbude jediná svoboda a ty ho zajmeš celý.
    [ko] Když jeden kámen zajme jeden kámen a hned by se dal vzít zpět, je to ko. Nejdřív musíš hrát jinam. Zahraj hrozbu, a když na ni soupeř odpoví, vezmi ko.
    [two-eyes] Oko je místo, které obklopují jen tvoje kameny. Kameny se dvěma oddělenýma očima nelze nikdy zajmout. Najdi bod, který udělá dvě.
    [life-and-death] Obklíčené kameny, které neudělají dvě oči, jsou mrtvé. Zeptej se, kam by soupeř hrál, aby měl dvě oči, a zahraj tam dřív.
    [territory] V go vyhrává ten, kdo má větší část desky. Tvoje území jsou volné body, které obklopují jen tvoje kameny. Okraj pomáhá, ale jediná mezera vše zkazí.
    [ending] Obsaď poslední body mezi zdmi. Když už není co získat, pasuj. Po dvou pasech se odeberou mrtvé kameny a spočítají se kameny a území.
}
exercises-capture = Zajmi { $moves }. tahem
exercises-hold = Zachraň kameny
lesson-number = Úloha { $number } { Z($count) }
lesson-capture = { side-name } je na tahu. Zajmi{ $stones ->
    [1] {""}
    [few] {" "}{ $stones } kameny
   *[other] {" "}{ $stones } kamenů
} { $moves ->
    [one] tímto tahem
   *[other] do { $moves } tahů
}.
lesson-go-on = Dobře! { $moves ->
    [one] Teď zajmi.
    [few] Máš ještě { $moves } tahy.
   *[other] Máš ještě { $moves } tahů.
}
lesson-show = { $step ->
   *[liberties-1] Tento bílý kámen má čtyři svobody: volné průsečíky, které s ním sousedí po čarách.
    [liberties-2] Černý na jednu z nich položí kámen. Zbývají tři.
    [liberties-3] Po dalších dvou černých kamenech zbývá jediná svoboda.
    [liberties-4] Černý vezme poslední svobodu. Kámen je zajat a jde z desky pryč.
    [liberties-5] Kameny, které se dotýkají, tvoří řetěz a svobody mají společné. Kámen v rohu má jen dvě.
    [atari-1] Bílému kameni zbývají dvě svobody.
    [atari-2] Teď má jen jednu. To je atari a červený ! před ním varuje.
    [atari-3] Zde mají kámen v atari obě strany. Na tahu je černý.
    [atari-4] Černý zajme první. V úlohách červený ! není, a tak svobody počítej bez něj.
    [escaping-1] Černý kámen je v atari. Když s tím černý nic neudělá…
    [escaping-2] …bílý ho zajme.
    [escaping-3] Ještě jednou. Poslední svoboda kamene je i jeho cestou ven.
    [escaping-4] Černý tam přidá kámen. Spolu mají tři svobody a utekly.
    [connecting-1] Jeden černý kámen je v atari. Od přátel ho dělí mezera.
    [connecting-2] Černý mezeru zaplní. Teď je to jeden řetěz s mnoha svobodami.
    [connecting-3] Zde by bílý rád spojil své dva kameny na čtverečku.
    [connecting-4] Černý je tam dřív a rozstřihne je.
    [connecting-5] Bez pomoci přítele utíká spodní kámen marně.
    [edge-1] Černý může dát atari na obou čtverečcích. Který je lepší?
    [edge-2] Ten na okraji ne: bílý uteče do volna a získá tři svobody.
    [edge-3] Černý tedy zvolí ten druhý. Bílý může utíkat jen k okraji.
    [edge-4] Tam čáry končí a bílý získá jen dvě svobody.
    [edge-5] Černý dá znovu atari a zajme.
    [double-atari-1] Každý bílý kámen má dvě svobody. Tu prostřední mají společnou.
    [double-atari-2] Černý tam zahraje a oba jsou v atari najednou.
    [double-atari-3] Bílý zachrání jen jeden…
    [double-atari-4] …a černý zajme ten druhý.
    [ladders-1] Bílý kámen má dvě svobody a okraj je daleko.
    [ladders-2] Černý dá atari tak, aby bílý musel utíkat podél černých kamenů.
    [ladders-3] Bílý utíká a má zase jen dvě svobody.
    [ladders-4] Černý zahradí cestu zepředu a bílý musí zahnout.
    [ladders-5] A tak dál, vždy zepředu. Každý tah černého je atari.
    [ladders-6] Žebřík končí na okraji a všechny jeho kameny jsou zajaty.
    [nets-1] Žebřík by tu nevyšel: doběhl by k označenému kameni.
    [nets-2] Černý tedy nedá atari a zahraje tam, kam vedou obě cesty ven. To je síť.
    [nets-3] Bílý zkusí jednu cestu a černý ji zahradí.
    [nets-4] Bílý zkusí druhou cestu a je zajat.
    [races-1] Označené řetězy se navzájem obklíčily. Každý má dvě svobody a začíná černý.
    [races-2] Černý zaplní jednu svobodu bílého, a to ze strany, kde o žádnou svou nepřijde.
    [races-3] Bílý udělá totéž. Teď jsou v atari oba.
    [races-4] Černý vyhrává souboj o jeden tah.
    [snapback-1] Zde jsou k výhře potřeba tři kameny. Označené kameny mají dvě svobody.
    [snapback-2] Černý zahraje rovnou do atari. Tento kámen je návnada.
    [snapback-3] Bílý ho zajme, ale teď má sám jedinou svobodu.
    [snapback-4] Klap! Černý zahraje znovu na stejné místo a zajme tři kameny.
    [ko-1] Ve skutečném go se po zajetí hraje dál. Zde může černý vzít jeden kámen.
    [ko-2] Brát hned zpět by šlo donekonečna, a proto to bílý nesmí. To je ko.
    [ko-3] Bílý nejdřív zahraje hrozbu jinde.
    [ko-4] Černý na hrozbu odpoví.
    [ko-5] Teď smí bílý vzít ko zpět a čekat musí černý.
    [ko-6] Když černý hrozbu nenajde, bílý mezeru zaplní. Tím ko končí.
    [two-eyes-1] Místo uvnitř černých kamenů je oko. Je to jejich poslední svoboda.
    [two-eyes-2] Bílý tam hrát smí, protože tím zajímá. Jedno oko nestačí.
    [two-eyes-3] Při dvou očích nesmí bílý do žádného: jeho kámen by neměl svobodu. Černý žije napořád.
    [two-eyes-4] Tyto tři body jsou zatím jen jedno oko.
    [two-eyes-5] Kámen uprostřed z něj udělá dvě.
    [life-and-death-1] Bílý by na čtverečku udělal dvě oči. Na tahu je ale černý.
    [life-and-death-2] Černý ten bod obsadí. Bílý je mrtvý, i když ještě má svobody.
    [life-and-death-3] Proč? Černý může kdykoli dát atari. Bílý zajme dva kameny, ale jeho oko se zmenší.
    [life-and-death-4] Černý to udělá ještě jednou a pak zajme všechno.
    [territory-1] Bílá zeď a okraj obklopují body vpravo. To je území bílého.
    [territory-2] Černý zatím žádné nemá, protože touto mezerou by bílý mohl vejít.
    [territory-3] Černý mezeru zavře a má 21 bodů území.
    [territory-4] Bod je i každý kámen. Černý má tedy 21 + 7 = 28 a bílý 14 + 7 = 21.
    [ending-1] Zdi jsou hotové. Jen jeden bod mezi nimi nepatří nikomu.
    [ending-2] Černý ho obsadí, protože se počítá každý kámen.
    [ending-3] Není co získat, a tak oba pasují. Označený kámen by dvě oči nikdy neudělal: je mrtvý.
    [ending-4] Jeho bod získá černý a má 29 ku 20. Bílý dostane body navíc, komi, protože hraje druhý.
}
lesson-hold = { side-name } je na tahu. Tvoje kameny jsou v ohrožení. Zachraň je.
lesson-ko-threat = Bílý právě vzal ko. Nejdřív zahraj hrozbu a zajmi do 2 tahů.
lesson-live = Černý je na tahu. Udělej označeným kamenům dvě oči.
lesson-kill = Černý je na tahu. Nedovol označeným kamenům udělat dvě oči.
lesson-surround = Černý je na tahu. Uzavři hranici a obklop { $points } bodů.
lesson-finish = Černý je na tahu. Obsaď bod, který nikomu nepatří, a není-li žádný, pasuj.
lesson-finish-after-pass = Bílý pasoval. Dá se ještě něco získat? Pokud ne, pasuj také.
lesson-find-dead = Oba pasovali. Klikni na mrtvé kameny, černé i bílé.
lesson-solved-live = Výborně! Se dvěma očima tvoje kameny žijí.
lesson-solved-kill = Výborně! Bílý dvě oči neudělá a je mrtvý.
lesson-solved-count = Výborně! Body na desce: černý { $black }, bílý { $white }.
lesson-play-capture = Můžeš si zahrát! Máš černé proti úrovni { $level }. Vyhrává první zajetí.
lesson-play-counted = Teď umíš go! Zahraj si celou hru proti úrovni { $level } a na konci ji spočítej.
lesson-solved = Výborně!
lesson-escaped = { side-other } se po této odpovědi nedá včas chytit.
lesson-captured = { side-other } zajme, jak ukazují čísla.
lesson-self-captured = Tím si bereš poslední svobodu.
lesson-lives = Bílý odpoví a žije se dvěma očima.
lesson-dies = Po odpovědi bílého tvoje kameny dvě oči neudělají.
lesson-too-little = Bílý vstoupí do mezery. Tvoje body území: { $points }.
lesson-point-left = Mezi zdmi byl ještě volný bod a bílý ho bere.
lesson-nothing-left = Tento tah nic nezíská, protože ten bod už někomu patří.
lesson-not-dead = Tyto kameny žijí: mají místo na dvě oči.
lesson-not-a-stone = tam žádný kámen není
lesson-not-the-answer = To není řešení.
lesson-no-answer = tato úloha nemá v souboru řešení a zajetí do { $moves }. tahu se nenašlo
lesson-no-right-line = každá její varianta je označena jako chybná nebo má nepřípustný tah
lesson-again = Znovu
lesson-previous = Předchozí
lesson-next = Další
lesson-own = Vlastní úlohy…

go-help =
    # Jak se hraje
    Zajmi kámen dřív než soupeř. Začíná černý a hráči střídavě pokládají kameny na průsečíky. Kameny se nikdy neposouvají a nesmí se pasovat.

    Kameny jedné barvy, které se dotýkají po čarách, tvoří řetěz. Volné průsečíky vedle řetězu jsou jeho svobody. Vezmi řetězu poslední svobodu: tím ho zajmeš a vyhráváš.

    Řetěz s poslední svobodou je v atari. Je-li tvůj, zachraň ho! Když zaplníš svou poslední svobodu a nic nezajmeš, prohráváš, a proto se hra nejdřív zeptá.

    Jsi tu poprvé? Pod tlačítkem Lekce je patnáct krátkých lekcí a mnoho úloh.

    # Tři kameny, nebo pět
    V okně Nová hra zvol, kolik kamenů je třeba k výhře. Každá strana může mít svůj počet a černý může dostat hendikepové kameny. Zajaté kameny pak jdou z desky pryč. Nesmíš zaplnit svou poslední svobodu, pokud tím nic nezajmeš. Když jeden kámen právě zajal jeden kámen, nesmíš ho hned vzít zpět: to je ko. Kdo pasuje, dává soupeři kámen. Po dvou pasech za sebou vyhrává ten, komu chybí méně kamenů.

    # Hra s počítáním
    To je samo go. V okně Nová hra zvol „Větší území“. Zajetí už nevyhrává: každá strana má bod za každý svůj kámen na desce a za každý volný průsečík, který obklopují jen její kameny. Bílý má navíc komi, protože hraje druhý. Žádná pozice se nesmí opakovat a pas nic nestojí.

    Pasuj, když už žádný tah nic nezíská. Po dvou pasech vyblednou kameny, které se zdají mrtvé. Čtverečky ukazují území černého, kosočtverce území bílého. Kliknutím označíš řetěz za mrtvý či živý, a pak výsledek přijmi. Když nesouhlasíš, hraj dál.

    Počítač hraje na deskách do 9x9. Na větších hrají dva lidé, nebo program, který zvolíš jako Motor v nabídce Hra.

    # Co znamenají značky
    Kroužek na kameni: poslední tah.
    Modré čtverečky: svobody řetězu pod ukazatelem, jinak svobody posledního tahu.
    Červený ! na kamenech: jsou v atari.
    Červené křížky: zajatý řetěz.
    První tři vypneš v nabídce Pohled.

    # Pomoc při hře
    Rada označí dobrý tah modrým kroužkem. Zpět a Vpřed procházejí hrou, jak daleko chceš. Dokud si prohlížíš starší tahy, počítač čeká. V Nastavení změníš úroveň nebo to, kdo za kterou stranu hraje, i uprostřed hry.

    Po prohrané partii ti „Proč ta prohra?“ řekne, které kameny byly chyceny, a ukáže tah, který by je zachránil. Zeptej se znovu a dozvíš se hlubší příčinu.

    Úroveň 1 je pro nejmenší a každý stupeň, třeba 1+ a 2-, je o něco těžší. Po dvou výhrách nebo prohrách za sebou okno navrhne jinou. Od úrovně 2 počítač zajme vše, co může, a odpoví na každé atari. Původní počítač se na kameny vůbec nedívá.

    { study-help }

    Nástroji nad tahy stavíš kameny a přidáváš značky a písmena.

    # Velké desky
    Kolečko přibližuje a tažením desku posuneš. Kliknutím na malou mapu přejdeš rovnou na dané místo.

    # Soubory
    Název končící na .sgf uchová všechny tahy a poznámky, na deskách do 52x52. Jiná přípona, třeba .nogo, uchová pozici a hráče, stejně jako terminálová hra nogo.

    # Klávesy
    Šipky posouvají kurzor, s klávesou Shift o deset čar, a mezerník položí kámen.

## Pexeso: sets and players

set-bad-line = očekává se > NÁZEV SLOŽKA RUB a případně soubor názvů; pole s mezerami patří do dvojitých uvozovek
set-empty-list = neuvádí žádnou sadu obrázků: platí jen řádky začínající >
set-too-many-sets = uvádí více sad, než dovoluje limit ({ $limit })
set-no-such-set = nemá sadu { $name }
set-last-gone = Poslední sadu „{ $name }“ nelze otevřít.
set-no-such-number = sada číslo { $number } neexistuje: seznam jich má { $count }
set-bad-origin = očekává se číslo a název, třeba 1 Animals
set-not-built-in = není mezi vestavěnými obrázky
set-empty-folder = neobsahuje JPEG ani jiný obrázek
set-no-set = toto není fotka, složka ani seznam slov
set-not-with-photos = více souborů tvoří sadu, jen když jsou to fotky z jedné složky; editor sady přijme fotky odkudkoli
set-only-back = neobsahuje kromě rubu žádný obrázek { $extension }
set-none-readable = neobsahuje žádný čitelný obrázek: { $flaw }
set-too-many-faces = obsahuje více obrázků, než dovoluje limit ({ $limit })
set-named-twice = „{ $name }“ je uvedeno dvakrát
set-no-such-face = sada nemá obrázek { $file }
set-none-picked = nevybírá žádný obrázek, použijí se tedy všechny; řádek vypadá takto: > fox "Liška obecná"
set-face-gone = sada už nemá { $file }
set-bad-deal = očekává se { $grid } karet ve dvojicích
set-too-small = sada { $name } má { $has ->
    [one] { $has } obrázek
    [few] { $has } obrázky
   *[other] { $has } obrázků
}, ale { $grid } karet jich potřebuje { $needs }
set-copy = je to kopie souboru { $original }
set-unnamed = (řádek { $line })
set-fewer-cards = { $cause }; méně karet lze nastavit volbou -cards
set-bad-reading = očekávají se slova jako encoding=windows-1250, header=false nebo range=2-5
set-no-span = očekávají se čísla jako 2-5 nebo 2,5,10
set-bad-span = rozsah musí být vzestupný, nejvýše od { $least } do { $most }
set-other-encoding = toto není UTF-8; soubor je třeba uložit jako „CSV UTF-8“
set-bad-columns = očekávají se dva různé sloupce od 1 do { $limit }, například 2,3
set-no-such-sheet = list { $number } neexistuje: soubor jich má { $count }
set-header = „{ $text }“ se bere jako záhlaví
set-doubtful-header = „{ $text }“ se bere jako záhlaví, ale může to být dvojice
set-may-be-header = „{ $text }“ se rozdává, ale může to být záhlaví
set-heading = „{ $text }“ se bere jako nadpis
set-may-be-heading = „{ $text }“ se rozdává, ale může to být nadpis
set-no-mate = „{ $text }“ nemá nic do dvojice, a proto se vynechá
set-further-cell = další buňka „{ $text }“ na kartách není
set-and-other-rows = { $cause } (další řádky ke kontrole: { $count })
set-no-name = seznam musí mít název
set-no-pairs = nenašla se žádná dvojice; očekávají se dva sloupce nebo řádky jako „pes - dog“
set-too-many-pairs = dvojic je více, než dovoluje limit ({ $limit })
set-long-cell = „{ $start }…“ má více písmen, než dovoluje limit ({ $limit })
set-no-font = žádné písmo v tomto počítači nemá znak { $letter } ({ $code }); je třeba nainstalovat balíček { $package } a spustit hru znovu
set-no-glyph = písmo nemá znak { $letter } ({ $code }); místo něj lze použít obrázek
set-no-such-file = vedle seznamu není soubor { $file }
set-empty-pair = dvojice { $number } je prázdná
set-name-taken = tento název je obsazený; sada se ukládá jako nová složka
players-no-name = každý hráč musí mít jméno
grid-shape = očekává se SLOUPCExŘADY, třeba 6x4
grid-size = hra má 2 až { $cards } karet, nejvýše { $side } na každé straně
players-count = hra potřebuje 1 až { $limit ->
    [one] { $limit } hráče
    [few] { $limit } hráče
   *[other] { $limit } hráčů
}
players-long-name = jméno má nejvýše { $limit ->
    [one] { $limit } písmeno
    [few] { $limit } písmena
   *[other] { $limit } písmen
}

## Pexeso: the window

pexeso-title = Pexeso
pexeso-motto = Otáčej karty a hledej dvojice
talk-know-both = Znám obě karty
talk-guess-both = Tuším obě karty
talk-know-second = Znám druhou kartu
talk-guess-second = Tuším druhou kartu
talk-unknown-second = Neznám druhou kartu
talk-shown-before = Ta už byla vidět
talk-known = To jsem věděl
talk-guessed = To jsem tušil
talk-forgotten = To jsem nevěděl
talk-new-card = To je nová karta
talk-lucky = Mám štěstí
talk-unlucky = To mám smůlu
talk-missed = Nepovedlo se mi to
talk-random = Volím náhodně
talk-waiting = Čekám, až ukážeš novou kartu
pexeso-broken-set = Nelze použít
pexeso-players = Hráči
pexeso-own-pictures = Vlastní obrázky…
pexeso-own-board = Sloupce × řádky
pexeso-board = Plocha
delay-before = Před tahem
delay-between = Mezi kartami
delay-both = Po otočení obou
delay-field = prodleva
mind-field = počet tahů v paměti
pexeso-other-count = S jiným počtem hráčů začne nová hra.
pexeso-names-hint = Jména se oddělují mezerami. Za jméno začínající @ nebo * hraje počítač.
pexeso-computers = Počítačoví hráči
pexeso-exact = Tahy v přesné paměti
pexeso-total = Všechny tahy v paměti
pexeso-strategy-row = Strategie
pexeso-talk-row = Co počítač říká
pexeso-leave-pairs = Nechat nalezené dvojice na stole
pexeso-delays = Prodlevy počítače v desetinách sekundy
pexeso-type = Typ { $mark }
pexeso-pairs = { $pairs ->
    [one] { $pairs } dvojice
    [few] { $pairs } dvojice
   *[other] { $pairs } dvojic
}{ $lone ->
    [1] {" "}a lichá karta
   *[0] {""}
}
pexeso-strategy = { $choice ->
   *[open] Přímá
    [spiteful] Škodolibá
    [expert] Expert
}
pexeso-talk = { $choice ->
   *[0] Mlčí
    [1] Názvy
    [2] Komentář
    [3] Kibic
}
pexeso-kept = { $set }, { $grid }, { $pairs ->
    [one] zbývá 1 dvojice
    [few] zbývají { $pairs } dvojice
   *[other] zbývá { $pairs } dvojic
}. Dosud nalezeno: { $scores }.
pexeso-level = { $choice ->
   *[toddler] Batole
    [easy] Lehký
    [normal] Střední
    [hard] Těžký
    [perfect] Dokonalý
}
seat-person = Člověk
seat-computer = Robot: { $level }
seat-own-mind = vlastní
seats-add = Přidat hráče
seats-many = { $count ->
    [one] { $count } hráč
    [few] { $count } hráči
   *[other] { $count } hráčů
}, jména jsou v Nastavení
pexeso-own-words = Vlastní slova…
pexeso-paste-words = Vložit slova
pexeso-see-pairs = Zobrazit dvojice…
pairs-title = Dvojice v seznamu
pairs-my-words = Moje slova
pairs-sheet = List
pairs-columns = Sloupce
pairs-counts = Dvojice: { $pairs }. Vynechané řádky: { $others }.
pairs-next-remark = Další označený řádek
pairs-use = Použít dvojice
pexeso-halves = Dvě poloviny, z každé jedna karta
pexeso-has-header = První řádek je záhlaví
pexeso-turning-row = Otočení zpět
pexeso-turning-back = { $choice ->
   *[both] Po jedné
    [click] Kliknutím
    [wait] Samo
}
pexeso-speak = Říkat karty nahlas
pexeso-practice = Procvičování: rozdávat dvojice, které je čas zopakovat
pexeso-gentle = Malá, snadná hra
pexeso-gentle-ends = Hra, která je na stole, počká v seznamu Moje hry.
pexeso-mode-row = Hra
pexeso-mode = { $choice ->
   *[memory] Na paměť
    [face-up] Lícem nahoru
    [timed] Lícem nahoru, na čas
}
pexeso-robots-sit-out = Lícem nahoru roboti nehrají.
pexeso-join = Klikni na dvě karty, které k sobě patří.
pexeso-not-a-pair = Tyto dvě k sobě nepatří.
pexeso-miss-costs = To není dvojice. Trest: { $seconds } s.
pexeso-time = Čas: { $time }
lesson-numbers = Čísla
lesson-tables = Řady
lesson-example = Napiš čísla jako 2-5 nebo 2,5,10.
lesson-step = { $choice ->
   *[60] Celé hodiny
    [30] Půlhodiny
    [15] Čtvrthodiny
    [5] Po pěti minutách
}
lesson-alphabet = { $choice ->
   *[en] Anglická abeceda
    [cs] Česká abeceda
    [de] Německá abeceda
    [es] Španělská abeceda
    [pt] Portugalská abeceda
    [ru] Ruská abeceda
}
print-title = Tisk karet
print-cards = Karty
print-all = Celá sada ({ $pairs })
print-dealt = Dvojice této hry ({ $pairs })
command-print-games = Tisk
command-mark-diagram = Zde vytisknout diagram
command-mark-figure = Zde začít nový diagram partie
print-games = Partie
print-this-game = Tato partie
print-listed = Všechny v seznamu ({ $games })
print-layout-row = Rozvržení
print-layout = { $choice ->
   *[book] Kniha
    [six] 6 úloh na stranu
    [twelve] 12 úloh na stranu
}
print-heading = Nadpis
print-games-advice = Uloží se PDF. Příkaz „{ $command }“ v nabídce { menu-study } přidá obrázek do knihy nebo úlohu na pracovní list. Při oboustranném tisku úloh budou řešení na rubu.
print-saved-problems = Vytištěné úlohy: { $problems }. Uloženo jako { $path }
print-left-out = PDF je uloženo. Vynechané partie: { $games }
print-left-out-game = partie { $number }: { $cause }
print-no-set-up = úloha potřebuje postavenou pozici nebo tah označený pro diagram
print-not-a-pdf = tento soubor není PDF, a proto se nepřepíše
print-own-input = v tomto souboru jsou tištěné partie, a proto se nepřepíše
print-nothing = nezapsáno, protože žádnou partii nelze vytisknout
print-game = Partie { $number }
print-round = { $round }. kolo
print-notes-by = Komentuje { $name }
print-after = Po tahu { $played }
print-engine = Motor:
print-name = Jméno
print-problem = Úloha { $number }
print-solutions = Řešení
print-to-win = { side-name } na tahu vyhraje.
print-to-draw = { side-name } na tahu remizuje.
print-go-figure = Obr. { $number }
print-go-diagram = Diagram { $number }
print-go-instead = místo tahu { $number } ({ $figure })
print-go-continued = pokračování ({ $figure })
print-go-move = { $side ->
   *[black] Černý
    [white] Bílý
} { $number }
print-go-at = { $number } na { $place }
print-go-pass = { $number } pas
print-paper = Papír
paper-size = { $choice ->
   *[a4] A4
    [letter] Letter
}
print-two-backs = Každý z obou druhů karet má jiný rub
print-advice = Uloží se PDF. Tiskne se oboustranně ve skutečné velikosti, s otočením po delší straně, a stříhá se podle značek.
results-title = Výsledky
results-bad-line = výsledek { $number } nelze přečíst
results-none = Zatím bez výsledků
results-how = Každá hra, kterou člověk dohraje, se sem zapíše pod jeho jménem. Jména se zadávají v okně Nová hra.
results-games = { $name }: { $games ->
    [one] { $games } hra
    [few] { $games } hry
   *[other] { $games } her
}
results-measure = Jak často se v každé hře našla druhá karta, když už předtím byla vidět
results-missed = Nejčastější chyby
results-export = Exportovat vše do CSV…
pupils-results = Výsledky třídy
pupils-everybody = Všichni
pupils-pupil = Žák
pupils-mean = Průměr
pupils-hardest = Nejtěžší dvojice
pupils-set = Sada
pupils-count = Žáci
pupils-misses = Chyby
pupils-face-up = lícem nahoru
pupils-own-set = { $name } (vlastní)
pupils-export = Exportovat do CSV…
pupils-measure = Správné odpovědi v posledních { $games } hrách žáka s danou sadou
editor-title = Vytvořit sadu
editor-first = 1. karta
editor-second = 2. karta
editor-back = Rub
editor-empty = Sem patří slova nebo soubor. Prázdná karta bude stejná jako druhá.
editor-file = Soubor…
card-editor-clear = Smazat
editor-other-back = Jiný rub
editor-add = Nová dvojice
editor-add-photos = Přidat fotky…
editor-join = Spojit s další
editor-remove = Odebrat
card-editor-advice = Fotka se ořízne posunutím a přiblížením. Původní soubory se nikdy nemění.
gallery-pictures = Obrázky
gallery-school = Škola
gallery-own = Moje sady
gallery-no-own = Tady najdeš sady, které vytvoříš. Z vlastních obrázků nebo slov je uděláš tlačítkem „Přidat sadu“.
my-sets-add = Přidat sadu
my-sets-new = Nová…
my-sets-edit = Upravit…
my-sets-copy = Kopírovat…
my-sets-restore = Obnovit
my-sets-deleted = Sada „{ $name }“ je smazána. Lze ji obnovit.
my-sets-not-kept = Natrvalo ji sem uloží tlačítko Kopírovat.
pexeso-two-pictures = Dva obrázky
pexeso-picture-and-word = Obrázek a slovo: { $language }
pexeso-languages = Jazyky
pexeso-usual-voice = Obvyklý hlas
editor-add-built-in = Přidat obrázky…
editor-put-back = Vrátit
editor-pictures-title = Vestavěné obrázky
editor-pictures-ticked = Vybráno: { $count }
editor-pictures-add = Přidat
editor-usual-name = Moje karty
pexeso-friend = Kamarád
pexeso-pass = Předat tah
pexeso-your-turn = Jsi na tahu: otoč kartu.
pexeso-turn = Hraje { $name }: otoč kartu.
pexeso-playing = Hraje { $name }.
pexeso-found = { $name } má dvojici.
pexeso-go-again = Dvojice! Hraj znovu.
pexeso-find-twin = Teď najdi stejnou.
pexeso-no-match = Vedle. Kliknutím otoč obě karty zpět.
pexeso-find-mate = Teď najdi kartu, která k ní patří.
pexeso-find-in-other-half = Teď k ní najdi kartu v druhé polovině.
pexeso-no-match-any = { $choice ->
    [wait] Vedle. Zapamatuj si, kde jsou!
   *[click] Vedle. Pokračuj kliknutím kamkoli.
}
pexeso-other-too = Otoč zpět i druhou kartu.
pexeso-over = Konec hry. { $headline }
pexeso-loading = Načítám obrázky: { $done } { Z($all) }
pexeso-moves = Tahy: { $moves }
pexeso-pairs-left = { $pairs ->
    [one] Zbývá 1 dvojice
    [few] Zbývají { $pairs } dvojice
   *[other] Zbývá { $pairs } dvojic
}
left-out = { $pictures ->
    [one] Vynechán 1 obrázek
    [few] Vynechány { $pictures } obrázky
   *[other] Vynecháno { $pictures } obrázků
}: { $list }
left-out-heif = { $file } (chybí libheif-examples)
left-out-damaged = { $file } (poškozený)
left-out-unknown = { $file } (neznámý formát)
left-out-copy = { $file } (kopie)
talk-kibitzer = Kibic
talk-line = { $names }.  { $speaker }: „{ $remarks }.“
pexeso-all-found = Máš všechny dvojice!
pexeso-wins = Vyhrává { $name }!
pexeso-tie = Nerozhodně!
pexeso-alone-result = { $pairs ->
    [one] { $pairs } dvojice
    [few] { $pairs } dvojice
   *[other] { $pairs } dvojic
} na { $moves ->
    [one] { $moves } tah
    [few] { $moves } tahy
   *[other] { $moves } tahů
}.
pexeso-win-result = { $pairs ->
    [one] { $pairs } dvojice
    [few] { $pairs } dvojice
   *[other] { $pairs } dvojic
} { Z($all) }, hra měla { $moves ->
    [one] { $moves } tah
    [few] { $moves } tahy
   *[other] { $moves } tahů
}.
pexeso-tie-result = { $names }: každý má { $pairs ->
    [one] { $pairs } dvojici
    [few] { $pairs } dvojice
   *[other] { $pairs } dvojic
}.
pexeso-best = Tvůj rekord: { $moves ->
    [one] { $moves } tah
    [few] { $moves } tahy
   *[other] { $moves } tahů
}. S dokonalou pamětí průměrně { $average }.
pexeso-new-best = Nový rekord! { pexeso-best }
pexeso-average = Průměr tahů s dokonalou pamětí: { $average }.

pexeso-help =
    # Jak se hraje
    Každý obrázek je na dvou kartách. Najdi dvojice!

    Kliknutím otoč jednu kartu a pak druhou. Jsou-li stejné, dvojice je tvoje a hraješ znovu. Když ne, dívej se, jak dlouho chceš, a pak obě karty kliknutím otoč zpět. Teď je na tahu další hráč.

    Když jsou nalezeny všechny dvojice, vyhrává ten, kdo jich má nejvíc. Když hraješ bez soupeře, zkus to zvládnout na co nejméně tahů. Při lichém počtu karet nemá jedna z nich dvojici a zůstane na stole.

    Hra vychází z programu xpexeso, který napsal Petr Olšák v roce 1999.

    # Pro malé děti
    Medvídek spustí malou hru proti zapomnětlivému počítači, ve které se nestejné karty otáčejí zpět samy. V Nastavení to lze zapnout pro každou hru a také nechat každou kartu říkat nahlas.

    # Nová hra
    Vyber karty, velikost plochy a kdo hraje. Kliknutím na obličej hráče ho změníš a tlačítkem pod jménem zvolíš člověka, nebo počítač úrovně Batole až Dokonalý. Když hraješ bez soupeře, vidíš svůj rekord pro každou velikost.

    Pod „Moje sady“ je „Přidat sadu“. „Vlastní obrázky“ udělají karty z fotek ve složce. „Vlastní slova“ vezmou dva sloupce z tabulky nebo psaného seznamu, který lze i vložit ze schránky. Tam a v sadách s počítáním a písmeny se karty ve dvojici liší a mohou ležet ve dvou polovinách.

    # Pro učitele
    V nabídce Více lze vytvořit sadu z vlastních fotek, slov a zvuků, vytisknout karty k vystřižení a zobrazit výsledky každého hráče. Procvičování v Nastavení rozdává dvojice, které je čas zopakovat. V Nové hře mohou karty ležet lícem nahoru, což ukáže, co žák umí. Výsledky třídy ukážou všechny žáky v jedné tabulce.

    # Předání tahu
    Hráč na tahu má šipku a zlaté tlačítko. Mezi tahy předáš tah jinému hráči kliknutím na jeho tlačítko. Tím také zastavíš počítač, který ještě neotočil první kartu.

    # Hráči
    V Nastavení napiš jména oddělená mezerami, třeba takto: Anna Petr @Robot
    Za jméno, které začíná @ nebo *, hraje počítač. Všichni hráči @ mají jednu společnou paměť a všichni hráči * druhou. S jedním jménem hraješ bez soupeře.

    # Počítač nepodvádí
    Zná jen karty, které viděli všichni, a zapomíná jako ty. Jeho paměť se počítá v tazích, při kterých se nenašla dvojice.

    Tahy v přesné paměti: z tolika posledních tahů ví přesně, kde karty leží.
    Všechny tahy v paměti: ze starších tahů, až do tohoto počtu, to ví jen přibližně a může otočit kartu vedle té správné.

    Nastav obojí na 0 a bude otáčet naslepo. Nastav obojí na 100 a nic nezapomene.

    Když neví, kde leží druhá karta k té první, zkusí přímý hráč neznámou kartu. Škodolibý otočí takovou, kterou všichni znají, aby ti nic neprozradil. Tím také ušetří polovinu paměti. Expert karty počítá a udělá, co je nejlepší. Někdy otočí dvě známé karty a riziko nechá na tobě.

    # Co počítač říká
    Mlčí: počítač nic neříká.
    Názvy: jmenuje otočené obrázky.
    Komentář: říká také, proč si své karty vybral.
    Kibic: říká také, co věděl při tvých tazích. Kibic používá paměť @, i když žádný hráč @ nehraje.

    # Prodlevy
    Počítač čeká před tahem, mezi svými dvěma kartami a po otočení obou. Každá prodleva se nastavuje v desetinách sekundy. Dokud je otevřený dialog, hra stojí.

    # Klávesy
    Šipky posouvají kroužek a mezerník nebo Enter otočí kartu v něm.

## Players and sets

name-you = Ty
name-computer = Počítač
name-host = Hostitel
name-guest = Host
name-animals = Zvířata
name-toys = Hračky
name-fruit-and-flowers = Ovoce a květiny
name-traffic-signs = Dopravní značky
name-coats-of-arms = Erby
name-fractals = Fraktály
name-vehicles = Vozidla
name-fairy-tales = Pohádky
name-numbers-and-dots = Čísla a tečky
name-sums = Sčítání
name-times-tables = Násobilka
name-clock-faces = Hodiny
name-letters = Písmena
name-subtraction = Odčítání
name-division = Dělení

## Pictures: animals

name-ant = Mravenec
name-bat = Netopýr
name-bear = Medvěd
name-bee = Včela
name-butterfly = Motýl
name-camel = Velbloud
name-cat = Kočka
name-caterpillar = Housenka
name-chameleon = Chameleon
name-clownfish = Klaun očkatý
name-cow = Kráva
name-crab = Krab
name-crocodile = Krokodýl
name-deer = Jelen
name-dog = Pes
name-dolphin = Delfín
name-duck = Kachna
name-elephant = Slon
name-flamingo = Plameňák
name-fox = Liška
name-frog = Žába
name-giraffe = Žirafa
name-hedgehog = Ježek
name-hippo = Hroch
name-horse = Kůň
name-jellyfish = Medúza
name-kangaroo = Klokan
name-koala = Koala
name-ladybird = Beruška
name-lion = Lev
name-llama = Lama
name-mole = Krtek
name-monkey = Opice
name-mouse = Myš
name-octopus = Chobotnice
name-ostrich = Pštros
name-owl = Sova
name-panda = Panda
name-parrot = Papoušek
name-peacock = Páv
name-penguin = Tučňák
name-pig = Prase
name-pufferfish = Čtverzubec
name-rabbit = Králík
name-raccoon = Mýval
name-rhino = Nosorožec
name-rooster = Kohout
name-seahorse = Mořský koník
name-shark = Žralok
name-sheep = Ovce
name-skunk = Skunk
name-sloth = Lenochod
name-snail = Šnek
name-snake = Had
name-spider = Pavouk
name-squirrel = Veverka
name-starfish = Hvězdice
name-swan = Labuť
name-tiger = Tygr
name-toucan = Tukan
name-turtle = Želva
name-walrus = Mrož
name-whale = Velryba
name-zebra = Zebra

## Pictures: coats of arms

name-argent-a-bunch-of-grapes-purpure = Ve stříbrném poli purpurový hrozen
name-argent-a-butterfly-purpure = Ve stříbrném poli purpurový motýl
name-argent-a-cross-gules = Ve stříbrném poli červený kříž
name-argent-a-dragon-segreant-gules = Ve stříbrném poli červený drak ve skoku
name-argent-a-pile-azure = Ve stříbrném poli modrý klín
name-argent-a-rose-gules = Ve stříbrném poli červená růže
name-argent-a-tree-eradicated-vert = Ve stříbrném poli zelený vykořeněný strom
name-argent-an-anchor-azure = Ve stříbrném poli modrá kotva
name-argent-six-annulets-sable = Ve stříbrném poli šest černých kroužků
name-azure-a-bee-or = V modrém poli zlatá včela
name-azure-a-fish-naiant-argent = V modrém poli stříbrná plovoucí ryba
name-azure-a-fleur-de-lis-or = V modrém poli zlatá lilie
name-azure-a-lion-rampant-or = V modrém poli zlatý lev ve skoku
name-azure-a-saltire-argent = V modrém poli stříbrný ondřejský kříž
name-azure-a-ship-argent = V modrém poli stříbrná loď
name-azure-an-open-book-argent = V modrém poli stříbrná otevřená kniha
name-azure-three-mullets-or = V modrém poli tři zlaté hvězdy
name-barry-wavy-argent-and-azure = Stříbrno-modře vícekrát vlnitě dělený štít
name-bendy-or-and-gules = Zlato-červeně vícekrát kosmo dělený štít
name-chequy-gules-and-argent = Červeno-stříbrně šachovaný štít
name-ermine-a-chief-gules = Hermelínový štít s červenou hlavou
name-gules-a-chalice-or = V červeném poli zlatý kalich
name-gules-a-hand-argent = V červeném poli stříbrná ruka
name-gules-a-key-or = V červeném poli zlatý klíč
name-gules-a-sun-in-splendour-or = V červeném poli zlaté zářící slunce
name-gules-a-swan-argent = V červeném poli stříbrná labuť
name-gules-a-tower-argent = V červeném poli stříbrná věž
name-gules-two-swords-in-saltire-argent = V červeném poli dva stříbrné zkřížené meče
name-gyronny-or-and-sable = Zlato-černě klínovitě dělený štít
name-lozengy-or-and-purpure = Zlato-purpurově routovaný štít
name-or-a-bugle-horn-stringed-sable = Ve zlatém poli černý lovecký roh se šňůrou
name-or-a-bull-s-head-caboshed-gules = Ve zlatém poli červená býčí hlava zpředu
name-or-a-cockerel-azure = Ve zlatém poli modrý kohout
name-or-a-fess-dancetty-sable = Ve zlatém poli černé lomené břevno
name-or-a-serpent-glissant-palewise-vert = Ve zlatém poli zelený vztyčený vlnící se had
name-or-a-trefoil-slipped-vert = Ve zlatém poli zelený trojlístek se stonkem
name-or-an-eagle-displayed-sable = Ve zlatém poli černá orlice
name-or-three-chevronels-gules = Ve zlatém poli tři červené zúžené krokve
name-or-three-hearts-gules = Ve zlatém poli tři červená srdce
name-paly-argent-and-vert = Stříbrno-zeleně vícekrát polcený štít
name-per-bend-or-and-vert = Zlato-zeleně kosmo dělený štít
name-per-fess-embattled-argent-and-gules = Stříbrno-červeně cimbuřím dělený štít
name-per-pale-gules-and-azure-an-acorn-or = V červeno-modře polceném štítě zlatý žalud
name-per-pale-indented-or-and-azure = Zlato-modře pilovitě polcený štít
name-per-saltire-argent-and-purpure = Stříbrno-purpurově nakoso čtvrcený štít
name-purpure-a-crown-or = V purpurovém poli zlatá koruna
name-purpure-a-pall-or = V purpurovém poli zlatý vidlicový kříž
name-purpure-a-unicorn-s-head-couped-argent = V purpurovém poli stříbrná uťatá hlava jednorožce
name-purpure-an-escallop-argent = V purpurovém poli stříbrná mušle
name-quarterly-argent-and-sable = Stříbrno-černě čtvrcený štít
name-sable-a-bell-or = V černém poli zlatý zvon
name-sable-a-chevron-between-three-billets-or = V černém poli krokev provázená třemi šindeli, vše zlaté
name-sable-a-crescent-argent = V černém poli stříbrný půlměsíc
name-sable-a-maltese-cross-argent = V černém poli stříbrný maltézský kříž
name-sable-a-wheel-or = V černém poli zlaté kolo
name-sable-an-owl-argent = V černém poli stříbrná sova
name-vair-a-fess-gules = V popelčinovém poli červené břevno
name-vert-a-battle-axe-argent = V zeleném poli stříbrná válečná sekera
name-vert-a-bend-wavy-argent = V zeleném poli stříbrné kosmé vlnité břevno
name-vert-a-coney-sejant-argent = V zeleném poli stříbrný sedící králík
name-vert-a-harp-or = V zeleném poli zlatá harfa
name-vert-a-horseshoe-argent = V zeleném poli stříbrná podkova
name-vert-a-stag-s-head-caboshed-or = V zeleném poli zlatá jelení hlava zpředu
name-vert-three-arrows-or = V zeleném poli tři zlaté šípy

## Pictures: fairy tales

name-book-of-spells = Kniha kouzel
name-castle = Hrad
name-dragon = Drak
name-fairy = Víla
name-flying-carpet = Létající koberec
name-friendly-ghost = Hodné strašidlo
name-frog-prince = Žabí princ
name-gingerbread-house = Perníková chaloupka
name-gingerbread-man = Perníček
name-glass-slipper = Skleněný střevíček
name-gnome = Trpaslík
name-golden-egg = Zlaté vejce
name-jack-and-the-beanstalk = Jack a kouzelná fazole
name-king = Král
name-knight = Rytíř
name-magic-cauldron = Kouzelný kotlík
name-magic-lamp = Kouzelná lampa
name-magic-mirror = Kouzelné zrcadlo
name-magic-wand = Kouzelná hůlka
name-mermaid = Mořská panna
name-pirate = Pirát
name-princess = Princezna
name-pumpkin-coach = Kočár z dýně
name-puss-in-boots = Kocour v botách
name-rapunzel-s-tower = Locičina věž
name-red-riding-hood = Červená Karkulka
name-three-little-pigs = Tři prasátka
name-treasure-chest = Truhla s pokladem
name-unicorn = Jednorožec
name-witch = Čarodějnice
name-wizard = Čaroděj
name-wolf-in-granny-s-cap = Vlk v babiččině čepci

## Pictures: fractals

name-apollonian-gasket = Apollóniovy kružnice
name-barnsley-fern = Barnsleyho kapradina
name-basilica-julia-set = Juliova množina Bazilika
name-burning-ship = Hořící loď
name-cantor-set = Cantorova množina
name-cauliflower-julia-set = Juliova množina Květák
name-dendrite-julia-set = Juliova množina Dendrit
name-douady-rabbit = Douadyho králík
name-dragon-curve = Dračí křivka
name-elephant-valley = Údolí slonů
name-fatou-dust = Fatouův prach
name-fractal-canopy = Fraktální koruna stromu
name-fractal-maple-leaf = Fraktální javorový list
name-gosper-curve = Gosperova křivka
name-h-tree = H-strom
name-hilbert-curve = Hilbertova křivka
name-koch-snowflake = Kochova vločka
name-l-vy-c-curve = Lévyho C-křivka
name-lorenz-attractor = Lorenzův atraktor
name-mandelbrot-set = Mandelbrotova množina
name-menger-sponge = Mengerova houba
name-multibrot-set = Množina Multibrot
name-newton-fractal = Newtonův fraktál
name-pentaflake = Pětiúhelníková vločka
name-phoenix-fractal = Fraktál Fénix
name-pythagoras-tree = Pythagorův strom
name-seahorse-valley = Údolí mořských koníků
name-sierpinski-carpet = Sierpińského koberec
name-sierpinski-triangle = Sierpińského trojúhelník
name-spiral-julia-set = Spirální Juliova množina
name-tricorn = Trikorn
name-vicsek-fractal = Vicsekův fraktál

## Pictures: fruit and flowers

name-apple = Jablko
name-avocado = Avokádo
name-banana = Banán
name-bluebell = Zvonek
name-blueberries = Borůvky
name-cherries = Třešně
name-coconut = Kokos
name-daffodil = Narcis
name-daisy = Sedmikráska
name-dandelion = Pampeliška
name-grapes = Hrozny
name-kiwi = Kiwi
name-lavender = Levandule
name-lemon = Citron
name-melon = Cukrový meloun
name-orange = Pomeranč
name-pansy = Maceška
name-peach = Broskev
name-pear = Hruška
name-pineapple = Ananas
name-plum = Švestka
name-pomegranate = Granátové jablko
name-poppy = Vlčí mák
name-raspberry = Malina
name-rose = Růže
name-snowdrop = Sněženka
name-star-fruit = Karambola
name-strawberry = Jahoda
name-sunflower = Slunečnice
name-tulip = Tulipán
name-water-lily = Leknín
name-watermelon = Vodní meloun

## Pictures: toys

name-aeroplane = Letadlo
name-balloons = Balonky
name-beach-ball = Nafukovací míč
name-blocks = Kostky
name-bucket-and-spade = Kyblík a lopatka
name-car = Autíčko
name-crayons = Pastelky
name-dice = Hrací kostky
name-digger = Bagr
name-dinosaur = Dinosaurus
name-doll = Panenka
name-doll-s-house = Domeček pro panenky
name-drum = Bubínek
name-jack-in-the-box = Čertík z krabičky
name-jigsaw = Puzzle
name-kite = Papírový drak
name-pinwheel = Větrník
name-robot = Robot
name-rocket = Raketa
name-rocking-horse = Houpací kůň
name-rubber-duck = Gumová kachnička
name-sailing-boat = Plachetnice
name-scooter = Koloběžka
name-skittles = Kuželky
name-spinning-top = Káča
name-stacking-rings = Navlékací kroužky
name-tea-set = Čajová souprava
name-teddy-bear = Medvídek
name-train = Vláček
name-trumpet = Trumpeta
name-xylophone = Xylofon
name-yo-yo = Jojo

## Pictures: traffic signs

name-ahead-or-right = Přikázaný směr jízdy přímo a vpravo
name-bus-stop = Zastávka autobusu
name-campsite = Tábořiště pro stany
name-cattle = Zvířata
name-children = Děti
name-cycle-path = Stezka pro cyklisty
name-double-bend = Dvojitá zatáčka
name-falling-rocks = Padající kamení
name-footpath = Stezka pro chodce
name-give-way = Dej přednost v jízdě!
name-level-crossing = Výstražný kříž
name-motorway = Dálnice
name-no-entry = Zákaz vjezdu všech vozidel
name-no-horns = Zákaz zvukových výstražných znamení
name-no-lorries = Zákaz vjezdu nákladních automobilů
name-no-overtaking = Zákaz předjíždění
name-no-stopping = Zákaz zastavení
name-no-through-road = Slepá pozemní komunikace
name-no-u-turn = Zákaz otáčení
name-other-danger = Jiné nebezpečí
name-parking = Parkoviště
name-pedestrian-crossing = Přechod pro chodce
name-petrol-station = Čerpací stanice
name-priority-road = Hlavní pozemní komunikace
name-road-works = Práce na silnici
name-roundabout = Kruhový objezd
name-slippery-road = Nebezpečí smyku
name-speed-limit-50 = Nejvyšší dovolená rychlost 50
name-stop = Stůj, dej přednost v jízdě!
name-traffic-lights = Světelné signály
name-trains-crossing = Železniční přejezd bez závor
name-wild-animals = Zvěř

## Pictures: vehicles

name-airship = Vzducholoď
name-ambulance = Sanitka
name-bicycle = Kolo
name-bin-lorry = Popelářské auto
name-bulldozer = Buldozer
name-bus = Autobus
name-cable-car = Lanovka
name-canoe = Kánoe
name-cement-mixer = Míchačka na beton
name-crane-truck = Autojeřáb
name-fire-engine = Hasičské auto
name-flying-saucer = Létající talíř
name-forklift = Vysokozdvižný vozík
name-helicopter = Vrtulník
name-hot-air-balloon = Horkovzdušný balon
name-ice-cream-van = Zmrzlinářské auto
name-jet-plane = Tryskáč
name-monster-truck = Monster truck
name-motor-scooter = Skútr
name-motorbike = Motorka
name-ocean-liner = Zaoceánská loď
name-pirate-ship = Pirátská loď
name-police-car = Policejní auto
name-racing-car = Závodní auto
name-sleigh = Sáně
name-steam-train = Parní vlak
name-steamroller = Parní válec
name-submarine = Ponorka
name-taxi = Taxi
name-tipper-truck = Sklápěčka
name-tractor = Traktor
name-tram = Tramvaj

## My games

command-my-games = Moje hry
library-kind = { $choice ->
   *[pexeso] Pexeso
    [checkers] Dáma
    [go] Atari go
    [flip] Flip
}
library-stage = { $choice ->
   *[unfinished] Rozehraná
    [studied] Studium
    [finished] Dohraná
    [draft] Koncept
}
library-shelf = { $choice ->
   *[all] Všechny
    [unfinished] Rozehrané
    [finished] Dohrané
    [bin] Koš
}
library-empty = { $choice ->
   *[all] Každá hra tu bude od prvního tahu.
    [unfinished] Žádná hra není rozehraná.
    [finished] Zatím není dohraná žádná hra.
    [bin] Koš je prázdný.
}
library-when = Naposledy
library-players = Hráči
library-result = Výsledek
library-moves = Tahy
library-about = { $kind ->
    [pexeso] Sada
    [flip] Mince
   *[other] Turnaj a poznámky
}
library-draft = { $kind ->
    [pexeso] Rozpracovaná sada
    [flip] Hody napsané pro trik
   *[other] Rozestavěná pozice
}
library-human = Člověk
library-computer = Počítač
library-count = Počet her: { $games }
library-reading = Načítá se knihovna…
library-look = Prohlédnout
library-export = Export…
library-bring-in = Import…
library-brought-in = Obsah souboru je teď v knihovně. Počet her: { $games }.
library-put-in-bin = Do koše
library-binned = Hra je v koši, odkud ji lze obnovit.
library-take-out = Obnovit
library-taken-out = Hra je zpět v seznamu.
library-empty-bin = Vysypat koš…
library-empty-question = { $games ->
    [one] Smazat tuto hru?
    [few] Smazat tyto { $games } hry?
   *[other] Smazat těchto { $games } her?
}
library-for-good = To nejde vzít zpět.
library-delete = Smazat
library-deleted = Smazáno.
library-not-opened = Nelze otevřít: { $cause }.

## Going on with a game or a draft

resume-draft-question = { $kind ->
    [pexeso] Pokračovat v rozpracované sadě?
    [flip] Pokračovat v psaní hodů?
   *[other] Pokračovat ve stavění pozice?
}
resume-notes = „{ $notes }“
resume-stays = V každém případě zůstane v seznamu Moje hry.
resume-not-now = Teď ne
editor-kept = Sada čeká jako koncept v seznamu Moje hry.
returning-title = Vítej zpět
returning-question = Je některá z těchto her tvoje?
returning-game = { $name }, tahů: { $moves }
returning-mine = Ta je moje
returning-new = Jsem tu poprvé

## People

command-people = Lidé
people-choose = Výběr osoby
people-name = Jméno
people-face = Obrázek
people-class = Třída
people-no-name = Beze jména
people-add = Přidat osobu
people-new-advice = Stačí zadat jméno a případně třídu. Enter osobu přidá a přejde k další. Obličej se mění kliknutím.
people-nameless-advice = Toto se hrálo beze jména. Lze to někomu připsat.
people-tally = Hry: { $games }, vyřešené úlohy: { $exercises }
people-no-results = Zde budou výsledky z pexesa a Flipu.
people-delete-result = Smazat tento výsledek…
people-delete-result-question = Smazat tento výsledek?
people-merge = Sloučit s…
people-claim = Připsat osobě…
people-merge-question = Připsat vše osobě { $heir }?
people-merge-what = Hry, výsledky a pokrok osoby „{ $name }“ připadnou osobě „{ $heir }“. To nejde vzít zpět.
people-merge-verb = Sloučit
people-remove = Odebrat…
people-remove-question = Odebrat osobu { $name }?
people-remove-what = Její hry, výsledky a pokrok se navždy smažou. Hra s jinou osobou zůstane, ale bez tohoto jména.
people-remove-verb = Odebrat

## A game's own file

command-save-as = Uložit jako
title-with-file = { $game } – { $file }
title-behind = { $game } – { $file } (neuložené změny)
saved-beside-changed = Partie byla v souboru změněna nebo smazána, proto je tato verze přidána jako partie { $number } do { $path }
saved-beside-unreadable = Část partie nešlo přečíst, proto je tato verze přidána jako partie { $number } do { $path }
saved-position-only = Uložena je jen pozice. Poznámky a ostatní tahy zůstávají v Mých hrách; uložit je lze do SGF.
saved-dropping-moves = Uloženo. Původní partie i se smazanými tahy je v koši Mých her.
file-holds-other = tento soubor obsahuje něco jiného; je třeba zvolit jiný název
file-of-other-game = toto je soubor jiné hry, který otevře { $program }
file-exists = tento soubor existuje; je třeba zvolit jiný název
file-locked = nelze uložit: soubor je zamčený jiným programem

## When the library cannot be written

library-busy = knihovnu používá jiný program
library-full = disk je plný
library-read-only = složka či soubor knihovny je jen ke čtení
library-no-locks = domovská složka nepodporuje zamykání souborů, což knihovna potřebuje
library-newer = knihovna je z novější verze
library-damaged = knihovna je poškozená
library-gone = smazalo ji jiné okno
library-foreign = toto není knihovna těchto her
library-failed = { $cause }
warning-not-written = Zatím neuloženo: { $cause }.
unsaved-title = Zatím neuloženo
unsaved-heading = Část práce ještě není uložena
unsaved-because = Nedaří se uložit: { $cause }.
unsaved-slow = Ukládání trvá dlouho.
unsaved-advice = Okno se zavře, jakmile se to podaří. Práci lze také uložit do souboru jinam, třeba na flash disk, a později ji importovat v Mých hrách.
unsaved-elsewhere = Uložit jinam…
unsaved-quit = Skončit a zahodit
damage-title = Knihovna byla poškozená
damage-explanation = Z toho, co šlo přečíst, vznikla nová, takže některé hry či výsledky mohou chybět. Poškozený soubor zůstává jako:
field-full = Příliš dlouhé: nejvýše { $letters } znaků
study-not-unseen = Ve hře s hostem je k tomu třeba Studium, se kterým musí host souhlasit.
class-coin-mean = Průměr { $mean } { Z($flips) }

## Letting guests in

guests-code = Kód: { $code }
guests-knock = { $count ->
    [one] Čeká { $count } host
    [few] Čekají { $count } hosté
   *[other] Čeká { $count } hostů
} (Ctrl+D)
guests-at-door = Čekají na vpuštění
guests-seats = Místa
guests-let-in = Vpustit
guests-let-all-in = Vpustit všechny
guests-turn-away = Odmítnout
guests-account = Účet: { $account }
guests-no-account = Neznámý účet
guests-returning = vrací se
guests-new = poprvé
join-heading = Připojit se ke hře
join-advice = Zadej kód, který máš od hostitele.
join-button = Připojit
join-waiting = Čeká se na hostitele
join-waiting-advice = Kód je správný. Hra se tu objeví, až tě hostitel vpustí.
join-parted = Návštěva skončila
join-stopped = program hostitele byl zastaven
join-sent-away = hostitel tě odpojil
join-turned-away = hostitel tě nevpustil
join-lost = spojení s hostitelem se přerušilo

## Work on other threads

work-cancelled = operace byla zrušena
work-panicked = operace selhala kvůli chybě v tomto programu
match-failed = Počítači se nepodařilo najít tah.
match-weighing-draw = Počítač zvažuje remízu…
dialog-cancelling = Ruším…
dialog-saving = Ukládám soubor…
dialog-reading = Čtu soubor…
library-disk-error = disk hlásí chybu
lesson-too-many = obsahuje více než { $most } úloh
form-more-options = Další volby
level-gentle = Nejslabší
level-strong = Nejsilnější
clock-none = Bez hodin
clock-usual = { $minutes } min a { $seconds } s na tah
clock-own = Vlastní hodiny
match-you = Ty
go-own-size = Vlastní velikost
go-own-goal = Vlastní cíl
