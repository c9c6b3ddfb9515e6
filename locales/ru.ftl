# Russian, model-translated. docs/dev/languages.md tells how to correct it.

## Shared words

list-or = { $others } или { $last }
list-and = { $others } и { $last }
error-sentence = { $error }.
side-label = { $choice ->
   *[black] Чёрные
    [white] Белые
}

# These two are nominative and lower case. Their .of is the genitive, and .first begins a sentence.
side-name = { $side ->
   *[black] чёрные
    [white] белые
}
    .of = { $side ->
       *[black] чёрных
        [white] белых
    }
    .first = { $side ->
       *[black] Чёрные
        [white] Белые
    }
side-other = { $side ->
   *[black] белые
    [white] чёрные
}
    .of = { $side ->
       *[black] белых
        [white] чёрных
    }
    .first = { $side ->
       *[black] Белые
        [white] Чёрные
    }
value-out-of-range = нужно число от { $least } до { $most }
value-not-among = ожидается { $words }

## Warnings and refusals

warning-set-aside = Часть настроек не удалось применить. Их файл сохранён отдельно.
warning-not-saved = Не удалось сохранить настройки. Попытка будет повторена.
warning-waiting = Прошлая игра подождёт, пока не найдутся её картинки.
warning-not-resumed = Сейчас игру нельзя продолжить. Она сохранена.
warning-not-opened = Не удаётся открыть эту игру.
refusal-computers-move = Сейчас ход компьютера.
refusal-others-move = Сейчас ход другого игрока.
refusal-game-over = Игра окончена. Верни ход или начни новую.
refusal-illegal = По правилам так нельзя.

## Fields

field-number = { $name }: нужно число от { $least } до { $most }
field-empty = {""}
field-no-match = нет партий с этими словами
field-time = время
field-increment = добавка
field-rows = ряды
field-columns = столбцы

## Commands, menus and keys

command-back-to-game = Назад к игре
command-new-game = Новая игра
command-settings = Настройки
command-engine = Движок
engine-choice = { $choice ->
   *[built-in] Встроенный
    [outside] Другая программа
}
engine-program = Программа
engine-arguments = Аргументы
engine-open-quote = в аргументах не закрыта кавычка
engine-chosen = Теперь играет и анализирует { $name }.
engine-no-answer = движок не ответил вовремя на «{ $command }»
engine-would-resign = движок бы здесь сдался
command-open = Открыть
command-save = Сохранить
command-mute = Звук: вкл. или выкл.
command-games = Игры
command-help = Справка
command-quit = Выход
command-full-screen = Во весь экран
command-undo = Назад
command-redo = Вперёд
command-hint = Совет
command-first = В начало
command-last = В конец
command-resign = Сдаться
command-draw = Предложить ничью
command-zoom-in = Крупнее
command-zoom-out = Мельче
command-reset-view = Исходный вид
menu-file = Файл
menu-play = Игра
menu-view = Вид
menu-more = Ещё
key-control = Ctrl+{ $letter }
key-control-comma = Ctrl+запятая
key-named = { $name ->
    [PageUp] Page Up
    [PageDown] Page Down
   *[other] { $name }
}

## Checkers and Go

match-to-move = Ход { side-name.of }.
match-looking-back = Ход { side-name.of }. «Вперёд» — продолжить, новый ход создаст вариант.
match-studying = Ход { side-name.of }. Можно ходить за обоих.
match-ended-here = Здесь партия закончилась, { $result }. Был бы ход { side-name.of }.
match-draw = Ничья
match-resign = { side-name.first } сдаются?
match-will-win = Тогда победят { side-other }.
match-offers-draw = { side-name.first } предлагают ничью
match-takes-draw = { side-other.first } согласны?
match-agree = Да
match-thinking = { side-name.first } думают…
match-finding-hint = Ищем хороший ход…
match-no-move = Хода нет: { $cause }. Партия сохранена, «Ходи!» — новая попытка.
match-you-win = Победа!
match-wins = Победили { side-name }

## The end of every help

help-ending =
    F10 открывает меню, пункт выбирают стрелками и клавишей Enter. Tab переходит от кнопки к кнопке, Esc закрывает диалог или меню.

    # Другие экраны
    Пункт меню «Позвать гостей» даёт другим играть или смотреть со своих экранов.

    # Перерыв
    Выйти можно в любой момент. Игра сохраняется после каждого хода, и при новом запуске её можно продолжить. В «Моих играх» есть все игры, оконченные и нет, а в окне «Люди» — все, кто играл под именем.

    # Благодарности
    Использованы шрифты DejaVu.

## Dialogs

failure-heading = { $game }: запуск не удался
list-holds = В файле { $games ->
    [one] { $games } партия
    [few] { $games } партии
   *[many] { $games } партий
}
list-found = { $games ->
    [one] { $games } партия
    [few] { $games } партии
   *[many] { $games } партий
} по запросу { $search }_
saved-over = Сохранено в { $path } как партия { $number }
saved-added = Добавлено в { $path } как партия { $number }
saved-new = Сохранено в { $path }
save-exists = { $name } уже существует
chooser-recent = Недавние
chooser-home = Домашняя папка
chooser-new-folder = Новая папка
chooser-all-files = Показать все файлы
chooser-no-recent = Здесь появятся недавно открытые и сохранённые файлы.
chooser-no-files = Здесь нет подходящих файлов.
chooser-unreadable = Эту папку не удаётся прочитать.
chooser-listing = Читаем папку…
chooser-several = Выбор картинок
chooser-slash = в имени не может быть косой черты
chooser-dot = точка в начале имени скрыла бы папку
chooser-ticked = { $count ->
    [0] Можно отметить нужные картинки или выбрать всю папку.
   *[other] Выбрано картинок: { $count }
}
dialog-choose-folder = Выбор папки
dialog-sure = Точно?
clock-label = Часы
clock-minutes = мин, 0 — без часов
clock-increment = секунд на ход
dialog-ok = ОК
dialog-start = Начать
dialog-play-again = Ещё раз
dialog-level = Уровень
dialog-cancel = Отмена
dialog-close = Закрыть
dialog-name = Имя
dialog-choose = Выбрать
list-number = №
list-rules = Правила партий, где они не указаны
list-search = Поиск
list-title = Выбор партии
games-waiting = Каждая игра ждёт тебя там, где прервалась.
resume-resume = Продолжить
resume-question = Продолжить прошлую игру?
save-cannot-add = При замене всё его содержимое пропадёт. Можно вернуться и выбрать другое имя.
save-replace = Заменить

## Clocks and endings

clock-unreadable = нужны минуты и добавка секунд за ход, например 5+3, каждое число не больше { $most }; или off
refusal-in-study = Сейчас никто не играет: включён «Разбор».
refusal-counting = Идёт подсчёт. Прими его или выбери «Играть дальше».
refusal-not-counting = Сейчас подсчёта нет.
refusal-draw = Компьютер хочет играть дальше.
refusal-cannot-show = Запись идёт дальше, но показать её нельзя: { $cause }.
refusal-bad-set-up = Так расставить нельзя: { $cause }.
match-reason = { $choice ->
   *[rules] Партия окончена.
    [resignation] { side-other.first } сдались.
    [time] У { side-other.of } вышло время.
    [agreement] По соглашению сторон.
    [count] Доска подсчитана.
}
detail = { $choice ->
   *[black] Чёрные
    [white] Белые
    [result] Результат
    [event] Турнир
    [date] Дата
}

## Languages

language-name = Русский
decimal-mark = ,
command-wood = Вид под дерево
command-language = Язык
language-of-system = Как в системе

## Guests

command-guests = Позвать гостей
guests-title = Гости
guests-join-advice = Любой на этом компьютере может запустить «{ $program } -join» и ввести код. После этого его нужно впустить.
guests-invite = Позвать
guests-stop = Больше не звать
guests-copy = Копировать
guests-display-advice = Ещё можно открыть игру на доступном экране, например :1.
guests-open = Открыть там
guests-here = на этом экране
guests-computer = компьютер
guests-waiting = ждём: { $name }
guests-watching = Зрители
guests-to-guest = Отдать гостю
guests-to-host = Играть здесь
guests-to-computer = Отдать компьютеру
guests-send-away = Отключить
guests-unnamed = Гость { $display }
guests-left = { $name } больше не в игре, место свободно. Ctrl+D — отдать его другому.
warning-guest-display = Экран гостя недоступен. Ctrl+D покажет причину.
refusal-host-only = Это может только ведущий.
refusal-watching = Ты зритель.
consent-title = Просьба
consent-question = Соглашаешься?
consent-topic = { $choice ->
   *[new-game] Другой игрок хочет начать новую игру.
    [undo] Другой игрок хочет вернуть последний ход.
    [change] Другой игрок хочет перейти к другой позиции.
    [draw] Соперник предлагает ничью.
    [study] Ведущий хочет прервать игру и разобрать партию.
    [count] Другой игрок принимает подсчёт, показанный на доске.
}
consent-yes = Да
consent-no = Нет
consent-waiting = Ждём ответа…
consent-declined = Просьба отклонена.
match-your-move = Твой ход, ты за { $side ->
   *[black] чёрных
    [white] белых
}.
join-bad-code = в коде двенадцать букв и цифр, например 7KQM-3XPA-9TRW
join-no-game = на этом компьютере нет игры с таким кодом
join-other-version = у ведущего другая версия программы
join-full = в игре больше нет мест для гостей
join-broken = ведущий не отвечает: { $cause }
join-ended = ведущий завершил игру

## Checkers: positions, moves and files

position-shape = нужна позиция вида { $example }
squares-numbered = от 1 до { $last }
squares-algebraic = от a1 до h8
position-no-square = { $item } — не поле { $range } и не диапазон полей
position-repeated = поле { $square } указано дважды
move-unreadable = { $text } — не ход вида { $example } на полях { $range }
move-blocked = { $text } невозможен: { side-name } не могут ходить
move-must-capture = { $text } невозможен: { side-name } должны бить { $captures }
move-refused = { $text } невозможен: { $why }
move-illegal = { $text } невозможен, когда ходят { side-name }
move-ambiguous = { $text } неоднозначен: это может быть { $meanings }
move-undecided = { $text } неоднозначен: это может быть { $meanings }, и по следующим ходам не понять
pdn-no-game = нет ни одной партии в PDN
pdn-too-many-games = партий больше допустимого ({ $limit })
pdn-too-many-tags = тегов больше допустимого ({ $limit })
pdn-too-many-moves = ходов больше допустимого ({ $limit })
pdn-too-many-notes = заметок и ходов в вариантах больше допустимого ({ $limit })
pdn-too-deep = вложенность вариантов больше допустимого ({ $limit })
pdn-long-tag = тег длиннее, чем { $limit ->
    [one] { $limit } байт
    [few] { $limit } байта
   *[many] { $limit } байт
}
pdn-open-comment = у комментария нет {"}"}
pdn-open-variation = у варианта нет )
pdn-bad-tag = нужен тег вида [{ $name } "текст"]
pdn-not-a-move = { $word } — не ход вида 11-15
pdn-other-game-type = GameType { $kind } — неизвестный вид шашек; известны 20–26, 28 и 29, на обычной для них доске
pdn-other-variant = вариант { $kind } не относится к известным здесь видам шашек
pdn-several-rules = правила не указаны, поэтому взяты «{ checkers-rules }»; подошли бы также: { $others }
pdn-without-game-type = { $cause }; правила в партии не указаны, она прочитана по правилам «{ checkers-rules }»
pdn-in-fen = FEN: { $cause }
pdn-in-move = ход { $number } { $cause }
pdn-in-game = партия { $number }: { $cause }
model-no-group = нет граней ни в одной из групп { $groups }
model-unknown-group = группа «{ $name }» пропущена; известные группы: { $groups }

## Checkers: the window

checkers-title = Шашки
checkers-motto = Бей и проходи в дамки, в 3D
checkers-lesson-win = { side-name.first } начинают и выигрывают.
checkers-lesson-hold = Ход { side-name.of }. Найди ход, который держит позицию.
checkers-lesson-go-on = Хорошо! Найди следующий ход.
checkers-lesson-misses = Этот ход упускает шанс.
checkers-lesson-loses = Этот ход проигрывает, как видно на доске.
checkers-lesson-exercises = Выиграй шашку или партию. Засчитывается любой ход, который тоже выигрывает.
choose-several-ways = Туда ведёт несколько путей. Укажи поля по порядку.
choose-finish = Закончи взятие или отмени его клавишей Esc.
choose-capture = Нужно бить — шашкой, которая стоит на звезде.
choose-own-piece = Это шашка соперника.
choose-blocked = У этой шашки нет хода: путь закрыт.
checkers-search = Расчёт
checkers-time = Время мастера
checkers-position = Позиция
checkers-position-hint = Пусто — начальная позиция; иначе FEN вида { $example }
checkers-ballot = Три первых хода по жребию (только английские шашки)
checkers-time-unit = миллисекунд на ход
analysis-wins = { side-name.first } выигрывают в { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}
analysis-wins-by-tables = По базе выигрывают { side-name }
analysis-draw-by-tables = По базе ничья
analysis-winning-moves = Выигрывают: { $moves }
analysis-drawing-moves = Ведут к ничьей: { $moves }
analysis-losing-moves = Проигрывают: { $moves }
analysis-leads = Перевес { side-name.of }: { $men }
choose-target = Выбери поле с точкой.
choose-next-jump = Бей дальше.
checkers-depth = Глубина { $depth }
checkers-last-move = Последний ход: { $route }
checkers-typing = Твой ход: { $typed }_   Enter — сыграть.
checkers-try = Совет: { $hint }.
checkers-must-capture = Ход { side-name.of }, нужно бить.
checkers-over = Конец игры. { $reason } «Проверка» в меню «Разбор» найдёт решающий ход.
checkers-no-pieces = У { side-other.of } не осталось шашек.
checkers-no-move = У { side-other.of } не осталось ходов.
checkers-repetition = Позиция повторилась { $times ->
    [4] четыре
   *[3] три
} раза.
checkers-quiet-moves = { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
} одними дамками, без взятий.
checkers-countdown = Это окончание надо выиграть за { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}.

## Checkers: players

checkers-player = { $choice ->
   *[human] Человек
    [computer] Компьютер
}
checkers-level = { $choice ->
    [beginner] Новичок
    [novice] Ученик
    [very-easy] Простейший
    [light] Простой
    [easy] Лёгкий
    [medium] Средний
    [hard] Трудный
    [harder] Сложный
    [club] Клубный
    [strong] Сильный
    [county] Разрядник
    [expert] Эксперт
    [champion] Чемпион
   *[master] Мастер
}
checkers-level-in-text = { $level ->
    [beginner] новичок
    [novice] ученик
    [very-easy] простейший
    [light] простой
    [easy] лёгкий
    [medium] средний
    [hard] трудный
    [harder] сложный
    [club] клубный
    [strong] сильный
    [county] разрядник
    [expert] эксперт
    [champion] чемпион
   *[master] мастер
}
checkers-seat = { $player ->
   *[human] Человек
    [computer] Компьютер, { checkers-level-in-text }
}
checkers-kept-player = { $player ->
   *[human] человек
    [computer] компьютер, { checkers-level-in-text }
}
checkers-engine-hint = Программа должна поддерживать протокол Hub 2, как Scan.
checkers-kept = { $choice ->
    [english] {""}
   *[other] Правила: «{ checkers-rules }».{" "}
}У чёрных ({ $black }) { $blacks ->
    [one] { $blacks } шашка
    [few] { $blacks } шашки
   *[many] { $blacks } шашек
}, у белых ({ $white }) { $whites ->
    [one] { $whites } шашка
    [few] { $whites } шашки
   *[many] { $whites } шашек
}. Идёт { $number }-й ход.

## Checkers: commands and help

command-move-now = Ходи!
checkers-flat = Плоская доска
checkers-top = Сверху
checkers-flip = С другой стороны
checkers-numbers = Номера полей
checkers-help =
    # Как играть
    Побей все шашки соперника или запри их.

    Щёлкни по своей шашке, а потом по полю с точкой. Шашку можно и перетащить. Бить обязательно: шашки, которые могут бить, стоят на звезде. Если та же шашка может бить дальше, она должна продолжать. Щёлкай по полям по порядку.

    { checkers-help-rules }

    # Другие правила
    В окне «Новая игра» есть русские, международные, итальянские и другие шашки, с кратким описанием отличий. Если ход невозможен, строка под доской объяснит почему.

    # Вид на доску
    Чтобы обойти доску, тяни мышью рядом с шашками или где угодно правой кнопкой. Колёсико меняет масштаб. Меню «Вид» показывает доску сверху или с другой стороны и возвращает исходный вид. Последний ход отмечен золотыми уголками.

    # Помощь в игре
    «Совет» показывает хороший ход. «Назад» и «Вперёд» листают партию сколько угодно, а щелчок в списке ходов ведёт сразу к нужному. Пока ты смотришь прошлые ходы, компьютер ждёт.

    По команде «Ходи!» компьютер делает лучший ход, какой успел найти. Если ход твой, он сделает его за тебя.

    Сетка показывает, как думает компьютер: строка для каждой шашки, которую он пробует, и столбец для каждого направления.

    { study-help }

    Перевес считается в простых шашках. «Расставить позицию» открывает редактор, а в меню «Вид» есть плоская доска.

    # Уровни
    Их четырнадцать, от «Новичка» до «Мастера», и каждый набирает против предыдущего примерно три очка из четырёх. В «Настройках» можно посреди партии сменить уровень или игрока. Партии открываются и сохраняются в формате PDN.

    # Клавиши
    Стрелки двигают синюю рамку, пробел выбирает её поле. Или набери ход, например 11-15, и нажми Enter. Если у полей есть буквы, набирай c3-d4, а для команд на клавишах от a до h держи Shift. Esc отменяет выбор. Shift со стрелками поворачивает доску.

checkers-help-rules =
    # Правила этой партии: { checkers-rules }
    { $choice ->
       *[english]
            { checkers-help-black-first } { checkers-help-men-forwards } { checkers-help-any-capture }

            { checkers-help-crowning-ends-move } { checkers-help-kings-step }

            { checkers-help-draws }
        [international]
            На доске 10 на 10 полей. { checkers-help-white-first } { checkers-help-men-both-ways } { checkers-help-most-pieces }

            { checkers-help-crowning-at-rest } { checkers-help-kings-fly }

            { checkers-help-draws } { checkers-help-small-endings } Трём шашкам, среди которых есть дамка, даётся 16 ходов.
        [brazilian]
            { checkers-help-white-first } { checkers-help-men-both-ways } { checkers-help-most-pieces }

            { checkers-help-crowning-at-rest } { checkers-help-kings-fly }

            { checkers-help-draws } { checkers-help-small-endings } { checkers-help-diagonal-ending }
        [russian]
            { checkers-help-white-first } { checkers-help-men-both-ways } { checkers-help-any-capture }

            Простая, дойдя до последнего ряда, сразу становится дамкой. Если оттуда можно бить дальше, она бьёт уже как дамка. { checkers-help-kings-fly }

            { checkers-help-draws } { checkers-help-small-endings } { checkers-help-diagonal-ending } Трём и более дамкам без простых даётся 15 ходов. Если дамки есть у обеих сторон и нет ни взятий, ни новых дамок, ничья наступает через 30 ходов при четырёх или пяти шашках на доске и через 60 при шести или семи.
        [pool]
            { checkers-help-black-first } { checkers-help-men-both-ways } { checkers-help-any-capture }

            { checkers-help-crowning-at-rest } { checkers-help-kings-fly }

            { checkers-help-draws } Трём дамкам даётся 13 ходов, чтобы поймать одинокую дамку, иначе ничья.
        [czech]
            { checkers-help-white-first } { checkers-help-men-forwards } Если может бить дамка, бить надо дамкой. Иначе можно выбрать любое взятие.

            { checkers-help-crowning-ends-move } { checkers-help-kings-fly }

            { checkers-help-draws } { checkers-help-small-endings } Трём дамкам даётся 15 ходов, но только 5, если одинокая дамка держится на большой дороге.
        [italian]
            { checkers-help-white-first } { checkers-help-men-forwards } Простая не может бить дамку. Из нескольких взятий надо выбрать то, где бьётся больше всего шашек. Если выбор остаётся, надо бить дамкой, затем побить больше всего дамок, а затем побить дамку как можно раньше.

            { checkers-help-crowning-ends-move } { checkers-help-kings-step }

            { checkers-help-draws }
        [spanish]
            Шашки стоят на светлых полях. { checkers-help-white-first } { checkers-help-men-forwards } { checkers-help-most-pieces-and-kings }

            { checkers-help-crowning-ends-move } { checkers-help-kings-fly }

            { checkers-help-draws }
        [portuguese]
            { checkers-help-white-first } { checkers-help-men-forwards } { checkers-help-most-pieces-and-kings }

            { checkers-help-crowning-ends-move } { checkers-help-kings-fly }

            { checkers-help-draws } Трём дамкам даётся 12 ходов, чтобы поймать одинокую дамку, с того хода, когда одна из них впервые встала на большую дорогу.
        [unified-pool]
            { checkers-help-white-first } { checkers-help-men-both-ways } { checkers-help-any-capture }

            { checkers-help-crowning-at-rest } { checkers-help-kings-fly }

            { checkers-help-draws } Трём дамкам даётся 13 ходов, чтобы поймать одинокую дамку, иначе ничья.
    }
checkers-help-black-first = Первыми ходят чёрные.
checkers-help-white-first = Первыми ходят белые.
checkers-help-men-forwards = Простая шашка ходит на одно поле вперёд по диагонали. Она бьёт только вперёд, перепрыгивая через чужую шашку на свободное поле за ней.
checkers-help-men-both-ways = Простая шашка ходит на одно поле вперёд по диагонали. Она бьёт и вперёд, и назад, перепрыгивая через чужую шашку на свободное поле за ней.
checkers-help-crowning-ends-move = Простая, дойдя до последнего ряда, становится дамкой, и ход на этом кончается.
checkers-help-crowning-at-rest = Простая становится дамкой, если её ход кончается на последнем ряду. Если оттуда можно бить дальше, она должна бить и остаётся простой.
checkers-help-kings-step = Дамка ходит на одно поле и может ходить и бить назад.
checkers-help-kings-fly = Дамка дальнобойная: она ходит по свободной диагонали на любое число полей, бьёт издалека и встаёт на любое свободное поле за побитой шашкой. Если с какого-то из них можно бить дальше, она должна встать туда.
checkers-help-any-capture = Из нескольких взятий можно выбрать любое.
checkers-help-most-pieces = Из нескольких взятий надо выбрать то, где бьётся больше всего шашек.
checkers-help-most-pieces-and-kings = Из нескольких взятий надо выбрать то, где бьётся больше всего шашек, а затем больше всего дамок.
checkers-help-draws = Ничья наступает, если позиция возникла в { $choice ->
    [italian] четвёртый
   *[other] третий
} раз или обе стороны сделали по { $choice ->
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
} ходов без взятий и без ходов простыми.
checkers-help-small-endings = Одной или двум шашкам, среди которых есть дамка, даётся 5 ходов на победу над одинокой дамкой, иначе ничья.
checkers-help-diagonal-ending = Трём шашкам, среди которых есть дамка, даётся 5 ходов, если одинокая дамка держится на большой дороге.

## Checkers: the position editor

editor-piece = { $is_king ->
    [true] Дамка
   *[false] Простая
} { side-name.of }
editor-to-move = Чей ход
editor-clear = Очистить
editor-usual = Начальная позиция
editor-advice = Щелчок ставит шашку на поле или снимает её.
editor-no-piece = каждой стороне нужна шашка

## The beginner's lessons in checkers

course-title = { $choice ->
   *[moving] Ходы
    [capturing] Взятие
    [backwards] Взятие назад
    [forced] Бить обязательно
    [multiple] Несколько сразу
    [free-choice] Что бить?
    [most-pieces] Бей больше
    [king-first] Сначала дамка
    [most-kings] Бей дамки
    [precedence] Равные взятия
    [crowning] Путь в дамки
    [short-kings] Дамки
    [flying-kings] Ход дамки
    [passing-as-king] Дамка на ходу
    [passing-as-man] Без остановки
    [safe-kings] Простая и дамка
    [two-for-one] Отдай и возьми две
    [breakthrough] Прорыв
    [opposition] Оппозиция
    [king-against-man] Дамка и простая
    [two-kings] Две дамки
    [three-kings] Три дамки
}
course-text = { $choice ->
   *[moving] Простая шашка ходит на одно поле вперёд наискосок. Щёлкни по своей шашке, а потом по полю с точкой.
    [capturing] Перепрыгни через чужую шашку на пустое поле за ней. Эта шашка уходит с доски.
    [backwards] Простая назад не ходит, но назад бьёт. Не забывай оглядываться!
    [forced] Кто может бить, тот обязан бить. Так ты заставишь соперника прыгнуть туда, куда тебе нужно.
    [multiple] Если после прыжка можно бить дальше, надо бить. Щёлкай по полям по порядку.
    [free-choice] Если бить можно по-разному, выбираешь ты, и не обязательно бить больше. Смотри, куда встанет твоя шашка.
    [most-pieces] Если бить можно по-разному, надо взять как можно больше шашек. Сначала посчитай.
    [king-first] Если бить могут и дамка, и простая, бьёт дамка.
    [most-kings] Если шашек снимается поровну, надо выбрать взятие, где больше дамок.
    [precedence] Если шашек снимается поровну, бей дамкой. Затем бери как можно больше дамок и как можно раньше.
    [crowning] Простая, которая дошла до последнего ряда, становится дамкой. Смотри, чтобы её не побили по дороге.
    [short-kings] Дамка ходит на одно поле и бьёт как простая, но может делать это и назад.
    [flying-kings] Дамка ходит по свободной диагонали как угодно далеко, и назад тоже. Она бьёт издали и, если можно, бьёт дальше.
    [passing-as-king] Простая, которая при взятии попала на последний ряд, сразу становится дамкой и бьёт дальше уже как дамка.
    [passing-as-man] Если с последнего ряда простая может бить дальше, она бьёт. Дамкой она станет, только если там остановится.
    [safe-kings] Простая никогда не бьёт дамку. Это может только другая дамка.
    [two-for-one] Отдай одну шашку, чтобы соперник прыгнул на плохое поле. А потом возьми две.
    [breakthrough] Отдай шашку, чтобы увести сторожа. Тогда другая шашка пробежит в дамки.
    [opposition] Встань прямо напротив чужой шашки, через одно поле. Пропускать ход нельзя, и ей придётся пойти под бой.
    [king-against-man] Останови последнюю шашку, пока она не стала дамкой. Ты выиграешь, когда у соперника не останется шашек или ходов.
    [two-kings] Две дамки побеждают одну. Подведи обе и прижми её к краю. Если она спряталась в углу из двух полей, войди туда и выгони её.
    [three-kings] Одинокую дамку поймать трудно, и часто выходит ничья. Трём дамкам нужна ловушка. Иногда одну или две надо отдать.
}
course-remark = { $choice ->
   *[board] Твои шашки — те, что ближе. Играют только на тёмных полях.
    [large-board] На этой большой доске десять рядов. Твои двадцать шашек стоят ближе, на тёмных полях.
    [mirrored-board] Твои шашки стоят ближе, на тёмных полях. Тёмный угол справа от тебя.
    [light-board] Твои шашки стоят ближе, на светлых полях. Светлый угол справа от тебя.
    [step] Шашка ходит на одно поле вперёд наискосок, на пустое поле.
    [their-turn] Потом ходит соперник.
    [never-back] Ходи любой шашкой, влево или вправо. Назад простая не ходит.
    [neighbour] Рядом с твоей шашкой стоит чужая. Поле за ней пустое.
    [jump] Твоя шашка прыгает через неё и снимает её с доски.
    [covered] А здесь прыгнуть нельзя: поле за шашкой занято.
    [only-forwards] Шашку позади тоже не взять. Простая бьёт только вперёд.
    [behind] Чужая шашка пробралась за твою. Спаслась ли она?
    [jump-back] Нет! Твоя шашка бьёт и назад.
    [duty] Кто может бить, тот обязан бить. Смотри, как это использовать.
    [give] Ты нарочно идёшь под бой.
    [must-take] Соперник обязан бить, хочет он того или нет.
    [take-back] А теперь бьёшь ты.
    [gaps] На твоём пути две шашки, и за каждой пустое поле.
    [jump-on] Твоя шашка прыгает, поворачивает и прыгает снова. И всё это один ход!
    [two-captures] Здесь видны два взятия. Найдёшь оба?
    [careless] Можно выбрать это. Но посмотри, куда встала твоя шашка.
    [taken-back] Ой! Соперник её побил.
    [once-more] Давай вернёмся и попробуем иначе.
    [careful] Так лучше. Чужая шашка снята, а твоя цела.
    [take-most] Одним путём ты берёшь одну шашку, другим — две. Надо брать две.
    [king-must] Бить должна дамка, а простая подождёт.
    [take-king] В обоих случаях ты берёшь одну шашку. Надо брать дамку.
    [king-early] В обоих случаях ты берёшь дамку и простую. Первой надо бить дамку.
    [far-row] Твоей шашке остался один шаг до последнего ряда.
    [crowned] Твоя шашка дошла до последнего ряда. Теперь это дамка!
    [king] Это твоя дамка. Она умеет больше, чем простая.
    [king-step] Дамка ходит на одно поле, вперёд или назад.
    [king-jump] Дамка бьёт и назад.
    [king-flight] Дамка летит по пустым полям, вперёд или назад.
    [king-swoop] Она бьёт издали и встаёт на любое пустое поле за шашкой.
    [via-far-row] Твоя шашка может прыгнуть на последний ряд. Что будет дальше?
    [on-as-king] Она становится дамкой и тут же бьёт издали ещё одну!
    [still-man] Ей надо бить дальше. На последнем ряду она не осталась, поэтому дамкой не стала.
    [king-safe] Твоя простая стоит рядом с дамкой, но бить её не может.
    [king-takes-king] А твоя дамка может. Дамку бьёт только дамка.
    [plan] Бить пока нечего. Но можно поставить ловушку.
    [take-two] Теперь ты берёшь две. А отдать пришлось только одну!
    [guarded] Тебе нужна дамка, но соперник сторожит дорогу.
    [run] Дорога открыта. Другая твоя шашка бежит вперёд.
    [too-late] Сопернику её уже не остановить.
    [one-each] Осталось по одной шашке. И всё же ты можешь выиграть!
    [face] Ты встаёшь прямо напротив. Это называется оппозицией.
    [no-safe-move] Соперник обязан ходить, а безопасного хода нет.
    [won] Сопернику больше нечем ходить. Победа!
    [hunt] У соперника осталась одна шашка. Смотри, как её поймать.
    [close-in] Твоя дамка отрезает ей путь.
    [flee] Она пытается убежать.
}
course-task = У тебя { side-name }. { $task }
course-task-further = Хорошо! { $task }
course-moves-left = { $task } Осталось ходов: { $moves }.
course-goal-reach = Приведи шашку в кружок.
course-goal-swap = Заставь соперника бить, а потом побей в ответ.
course-goal-take = { $count ->
    [1] Побей шашку.
    [few] Побей { $count } шашки одним ходом.
   *[other] Побей { $count } шашек одним ходом.
}
course-goal-obey = Найди взятие, которого требуют правила.
course-goal-safe = Побей так, чтобы соперник не мог побить в ответ.
course-goal-gain = Возьми больше шашек, чем отдашь.
course-goal-crown = Пройди в дамки.
course-goal-win = Выиграй партию.
course-slip-elsewhere = Так ты не попадёшь в кружок вовремя.
course-slip-too-few = Можно взять больше. Поищи путь подлиннее.
course-slip-taken = Теперь бьёт соперник, и твой план не удаётся.
course-slip-no-gain = Так соперник от тебя ускользнёт.
course-slip-no-king = Так ты не успеешь пройти в дамки.
course-slip-no-win = Так ты не успеешь выиграть за оставшиеся ходы.
course-watch-first = Сначала посмотри. Потом нажми кнопку над доской.

## Why a piece cannot go there

misstep-no-piece = на этом поле нет шашки
misstep-others-piece = это шашка соперника
misstep-onto-enemy = это шашка соперника. При взятии прыгают на пустое поле за шашкой
misstep-occupied = это поле занято
misstep-not-diagonal = шашки ходят только наискосок
misstep-backwards = простая назад не ходит
misstep-takes-backwards = по этим правилам простая назад не бьёт
misstep-man-too-far = слишком далеко: простая ходит на одно поле или прыгает через соседнюю шашку
misstep-king-too-far = слишком далеко: по этим правилам дамка ходит на одно поле или прыгает через соседнюю шашку
misstep-over-own = через свою шашку прыгать нельзя
misstep-over-two = через две шашки одним прыжком нельзя
misstep-must-capture = если можно бить, надо бить

## Checkers: rule sets

checkers-own-rules = russian international
command-tables = Базы окончаний
tables-title = Базы окончаний
tables-about = С базами окончаний мастер и анализ точно знают, кто выигрывает, когда шашек осталось мало. Базы для { $pieces } шашек создаются автоматически.
tables-offer = { $rules }: можно построить базы для { $pieces } шашек.
tables-ready = { $rules }: базы для { $pieces } шашек готовы.
tables-time = Время
tables-minutes = около { $minutes } мин
tables-disk = На диске
tables-memory = Память при построении
tables-megabytes = { $megabytes } МБ
tables-begun = Уже построено { $percent } %.
tables-building = { $rules }: строятся базы для { $pieces } шашек…
tables-meanwhile = Это окно можно закрыть и пока играть. После остановки или выхода следующее построение продолжится с того же места.
tables-build = Построить
tables-stop = Остановить
tables-stopped = построение баз остановлено
tables-no-folder = нет папки кэша для баз
tables-disk-full = диск заполнен. Нужно освободить место для { $folder } и повторить построение; готовые базы сохранятся
tables-failed = не удалось построить базы: { $cause }
checkers-rules-label = Правила
checkers-rules = { $choice ->
   *[english] Английские
    [international] Международные
    [brazilian] Бразильские
    [russian] Русские
    [pool] Пул
    [czech] Чешские
    [italian] Итальянские
    [spanish] Испанские
    [portuguese] Португальские
    [unified-pool] Единый пул
}
checkers-rules-line = { $choice ->
   *[english] Простые бьют вперёд, дамки ходят на одно поле, взятие — любое.
    [international] Доска 10×10. Простые бьют и назад, дамки дальнобойные, бить надо большинство.
    [brazilian] Международные на 8×8: бой назад, дамки дальнобойные, бить надо большинство.
    [russian] Простые бьют и назад и проходят в дамки во время боя, дамки дальнобойные.
    [pool] Простые бьют и назад, дамки дальнобойные, взятие — любое.
    [czech] Простые бьют вперёд, дамки дальнобойные и бьют в первую очередь.
    [italian] Простая не бьёт дамку, дамки ходят на одно поле, бить надо большинство.
    [spanish] Простые бьют вперёд, дамки дальнобойные, бить надо больше шашек, затем дамок.
    [portuguese] Как испанские, но на тёмных полях; трём дамкам даётся 12 ходов против одной.
    [unified-pool] Как пул, но начинают белые, а поля — от a1 до h8.
}
must-take-most-from-here = надо бить как можно больше шашек: отсюда { $count }
must-take-most = надо бить как можно больше шашек: { $count } с поля { $from }
must-take-with-king = надо бить дамкой, например с поля { $from }
must-take-most-kings = надо бить как можно больше дамок: { $count }, ходом { $better }
must-take-kings-first = дамки надо бить как можно раньше, ходом { $better }
must-take-on = надо бить дальше: { $better }
must-land-to-go-on = дамка должна встать так, чтобы бить дальше, например на { $landing }
man-takes-no-king = простая не может бить дамку
checkers-theme = { $choice ->
   *[two-for-one] Две за одну
    [long-capture] Длинный удар
    [rebound] Рикошет
    [combination] Комбинация
    [breakthrough] Прорыв в дамки
    [king-trap] Ловля дамки
    [quiet-move] Тихий ход
    [finish] Решающий удар
}
checkers-difficulty = { $choice ->
   *[easy] Лёгкие
    [medium] Средние
    [hard] Трудные
}
mistakes-improve = Ход { side-name.of }. Найди ход сильнее.
command-play-out = Разыграть позицию
ending-standard = Типовые окончания
ending-this-position = Эта позиция
ending-about = Компьютер играет безошибочно, по базам окончаний. Если ход испортит результат, он сразу об этом сообщит.
ending-other-side = Во второй задаче игра идёт за другую сторону.
ending-your-side = Играть за
ending-waiting = Готовятся базы окончаний…
ending-still-won = Позиция по-прежнему выиграна. Продолжай.
ending-hold = { side-name.first } начинают и делают ничью. Осталось продержаться ходов: { $moves }.
ending-resist = Ход { side-name.of }. Позиция проиграна, держись как можно дольше.
ending-throws-win = Этот ход упускает выигрыш. Теперь ничья.
ending-too-slow = Слишком медленно. По правилам ничья наступит раньше выигрыша.
ending-win-to-loss = Этот ход упускает выигрыш и даже проигрывает.
ending-throws-draw = Этот ход упускает ничью. Теперь партия проиграна.
ending-resisted = Партия окончена. Никакая защита её не спасала.
ending-unknown = Базы окончаний не читаются, поэтому ход не оценён.
ending-no-tables = для этой позиции нет баз окончаний
ending-tables-not-ready = базы окончаний ещё не готовы
ending-needs-larger = шашек в этой позиции: { $pieces }, для неё нужны большие базы
ending-out-of-reach = шашек в этой позиции: { $pieces }, а в самых больших базах их не больше { $most }
command-print-exercises = Печать упражнений
sheet-theme = Тема
sheet-difficulty = Сложность
sheet-any = Любая
sheet-out-of = из { $count }
sheet-none = подходящих упражнений нет
sheet-advice = Сохранится PDF со случайно выбранными упражнениями. При двусторонней печати решения будут на обороте.
ending-idea = { $choice ->
   *[opposition] Держи оппозицию, чтобы сопернику пришлось уступить.
    [double-corner] В двойнике одна дамка не поймает другую.
    [two-kings] Две дамки вытесняют одну из двойника.
    [patience] Две дамки против дамки и простой требуют терпения. Не выпускай соперника.
    [exchange] Три дамки побеждают две, вынуждая размен.
    [king-stops-men] Дамка должна справиться с обеими простыми.
    [long-diagonal] На большой дороге одна дамка держится против трёх.
    [lone-king] Одна дамка держится против трёх, если избегает ловушек.
    [trap] Здесь можно поймать дамку.
    [three-kings] Три дамки ловят одну, если не пускают её на большую дорогу.
    [race] Прежде чем выбрать путь, сосчитай ходы обеих сторон.
}
problem-over = партия уже окончена
problem-illegal = { $text } — невозможный ход
problem-too-long = в решении больше { $limit } ходов
problem-no-point = нет хода, который явно лучше остальных
problem-refuted = ход { $text } опровергается ответом { $reply }
problem-misses-win = решение не выигрывает, а { $better } выигрывает
problem-loses = решение приводит к проигранной позиции
problem-stopped = проверка остановлена

## Checkers: Hub engines

hub-bad-position = нужно W или B, а затем w, b, W, B или e для каждого из { $squares ->
    [one] { $squares } поля
    [few] { $squares } полей
   *[many] { $squares } полей
}
hub-illegal-move = ход { $text } невозможен
engine-not-started = движок { $name } не запускается: { $cause }
engine-ended = движок завершил работу
engine-silent = движок не ответил «{ $word }» вовремя
engine-complains = движок сообщает: { $message }
engine-other-rules = движок не играет по правилам «{ checkers-rules }»
engine-nonsense = ответ движка непонятен: { $cause }

## Files

file-on-line = строка { $line }: { $cause }
file-too-large = размер больше допустимых { $megabytes } МБ
file-long-line = строка длиннее допустимого 1 МБ
file-bad-letters = это не UTF-8, часть букв будет искажена
file-other-encoding = это не { $name }, часть букв будет искажена; кодировка задаётся через -encoding, например -encoding windows-1251
file-not-in-encoding = не удаётся сохранить: файл в кодировке { $name }, где нет некоторых из этих букв; нужно новое имя
file-no-such-game = партии { $number } нет: в файле их { $count }
file-not-utf8 = эта строка не в UTF-8; файл нужно сохранить в UTF-8
file-open-quote = нет закрывающей кавычки
table-too-many-cells = ячеек в таблице больше, чем { $limit }
table-too-many-sheets = листов в книге больше, чем { $limit }
table-unpacks-too-large = распакованная книга больше допустимых { $megabytes } МБ
table-damaged = это не книга xlsx или ods, либо она повреждена
table-old-or-locked = книга в старом формате xls или с паролем; её нужно сохранить как xlsx или ods без пароля
file-not-a-file = это не файл
file-on-other-machine = этот файл на другом компьютере, { $machine }; его нужно скопировать на компьютер, где запущена игра
file-not-local = это не файл на этом компьютере; сначала его нужно сохранить здесь
drop-title = Перетащенный файл
drop-too-many = слишком много файлов сразу; лучше перетащить их папку
drop-only-one = сюда можно перетащить только один файл за раз
drop-missing = на компьютере, где запущена игра, такого файла нет
drop-dialog-open = открытое окно не принимает файлы; нужно закрыть его и перетащить файл снова
drop-no-game-file = это не файл .pdn, .sgf или .nogo; фото и списки слов принимает игра «Найди пару», а библиотеку — окно «Мои игры»
drop-other-kind = это окно принимает только файлы с такими расширениями: { $endings }
file-read-only = не удаётся сохранить: файл только для чтения
file-no-reader = не удаётся сохранить: оттуда никто не читает
file-unsaved = не удаётся сохранить: { $cause }
file-just-changed = не удаётся сохранить: файл только что изменила другая программа
file-would-outgrow = не удаётся сохранить: файл превысил бы предельный размер
file-open-game = не удаётся сохранить: одна из партий в файле не закрыта и слилась бы с этой
file-games-would-join = не удаётся сохранить: одна партия в файле не закрыта и слилась бы с соседней
file-changed-since = не удаётся отменить: с тех пор файл изменился
file-same-file = партии уже в этом файле; нужно выбрать другой
file-lost-letters = некоторые буквы этой партии не в кодировке файла

## Kept settings and games

kept-missing = нет поля { $field }
kept-in-field = { $field }: { $cause }
kept-impossible = элемент { $number }, { $item }, невозможен
kept-no-header = нет строки вида «xparlor 1»
kept-other-format = это формат { $version }, из другой версии
kept-repeated = это указано дважды
kept-too-many-keys = ключей больше допустимого ({ $limit })
kept-no-end = файл оборван: нет строки «end»
kept-past-the-value = значение короче, чем указано
kept-lone-backslash = после обратной косой черты нет допустимого знака

## Pictures, SVG, XPM, OBJ and diagrams

picture-no-heif-decoder = для HEIC и AVIF нужен heif-dec или heif-convert: он есть в пакете libheif-examples (или libheif-tools)
picture-unsupported = RAW с камеры и JPEG XL не читаются: нужно сохранить как JPEG
picture-unknown-format = это не картинка известного формата
picture-damaged = картинка повреждена
picture-cut-short = файл кончается раньше картинки
picture-odd-jpeg = этот вид JPEG не поддерживается
picture-bad-jpeg = { $detail }
picture-bad-heif = libheif не может прочесть файл: он повреждён или нет модуля вроде libheif-plugin-libde265
picture-too-large = { $width }x{ $height } — вне пределов: от 1 до { $side ->
    [one] { $side } пикселя
    [few] { $side } пикселей
   *[many] { $side } пикселей
} по стороне и до { $megabytes } МБ
svg-damaged = { $detail }
svg-too-slow = это пришлось бы рисовать слишком долго; нужно сохранить как PNG
svg-too-much-memory = для этого рисунка нужно слишком много памяти; нужно сохранить как PNG
svg-no-painter = не удаётся запустить процесс, который рисует SVG: { $cause }
svg-extreme = в рисунке слишком большое или слишком малое число
xpm-no-size = файл кончается раньше размера; это точно XPM?
xpm-few-colors = файл кончается раньше последнего цвета
xpm-few-rows = файл кончается раньше последней строки
xpm-bad-size = нужны ширина, высота, число цветов и знаков на пиксель
xpm-too-large = { $width }x{ $height } больше предела { $limit }x{ $limit }
xpm-too-many-colors = цветов больше допустимого ({ $limit })
xpm-no-color = нужен цвет вида "c #ff0000"
xpm-unknown-color = неизвестный цвет «{ $name }»
xpm-unknown-code = нет цвета с кодом «{ $code }»
xpm-short-row = в этой строке { $pixels ->
    [one] { $pixels } пиксель
    [few] { $pixels } пикселя
   *[many] { $pixels } пикселей
} из { $width }
obj-bad-vertex = нужны три числа от -{ $limit } до { $limit }
obj-long-name = имя длиннее, чем { $limit ->
    [one] { $limit } байт
    [few] { $limit } байта
   *[many] { $limit } байт
}
obj-too-many = превышен предел числа граней ({ $faces }) или групп ({ $groups })
obj-too-large = грани превышают предел площади ({ $area }) или рёбер ({ $edges })
obj-unknown-material = материала «{ $name }» нет среди известных: { $known }
obj-unknown-vertex = вершины { $word } нет: их пока { $vertices }
obj-few-corners = у грани должно быть не меньше трёх углов
diagram-ending = имя должно кончаться на .png или .svg

## Study: analysis and review

analysis-working = Анализ…
analysis-even = Равенство
analysis-won = Победили { side-name }
review-show = Показать
review-checking = Углублённая проверка…
review-undecided = Решающего хода в партии не было.
review-working = Проверка позиции { $number } из { $count }…
review-lost = { side-name.first } проиграли на { $number }-м ходу: { $played }. Лучше было { $better }.
review-slipped = { side-name.first } ошиблись на { $number }-м ходу: { $played }. Лучше было { $better }.
review-good-for = Лучше у { side-name.of }
review-must-wait = Сейчас ход компьютера. Можно подождать или нажать «Назад».
review-no-move = Проверять пока нечего.
review-nothing-added = Проверка ничего не добавила в эту партию.
review-here = Сейчас: { $worth }.
analysis-depth = Глубина { $depth }

## Study: commands

menu-study = Разбор
command-list = Список партий
command-previous-game = Предыдущая партия
command-next-game = Следующая партия
command-save-picture = Сохранить диаграмму
command-copy-game = Копировать партию
command-copy-position = Копировать позицию
command-paste = Вставить
command-study = Разбор
command-analysis = Анализ
command-review = Проверка
command-find = Найти эту позицию
command-note = Написать заметку
command-better = Лучший ход
command-promote = Сделать главным вариантом
command-delete = Удалить отсюда
command-restore = Отменить правку вариантов
command-delete-review = Убрать итоги проверки
command-set-up = Расставить позицию

## Study: the panel and notices

study-switch = Разбор: компьютер ждёт
study-tab = { $choice ->
   *[moves] Ходы
    [details] Данные
    [find] Поиск
}
study-book = Книга
study-promote = Поднять
study-delete = Удалить
study-set-up = Позиция
study-engine-line = Движок
study-how-to-draw = Правая кнопка мыши: движение рисует стрелку, щелчок — кружок.
study-game-note = Заметка к партии
study-move-note = Заметка к ходу
study-drawn = Ничья
study-unfinished = Не окончена
find-working = Читаем партии…
find-no-collection = Здесь появятся партии открытого файла, а без него — из «Моих игр», где встретилась позиция с доски.
find-games = В { $games } из { $all ->
    [one] { $all } партии
    [few] { $all } партий
   *[many] { $all } партий
}
find-left-out = Пропущено из-за ошибок: { $games ->
    [one] { $games } партия
    [few] { $games } партии
   *[many] { $games } партий
}
find-move = Ход
find-count = Партий
find-score = Очки
find-results-of = Результаты { side-name.of }
find-choose-reference = Выбрать справочную базу
find-open-file = Этот файл
list-scope = { $choice ->
   *[all] Все партии
    [duplicates] Повторы
    [unreadable] С ошибками
}
list-none = { $choice ->
   *[all] В этом файле нет партий.
    [duplicates] Партий с одинаковыми ходами нет.
    [unreadable] Все партии читаются.
}
list-tick-all = Отметить все
list-tick-none = Снять все
list-how-to-tick = Отмеченные партии можно скопировать, перенести или удалить.
list-ticked = Отмечено партий: { $games }
list-spare = Отмечено партий: { $games }. Каждая повторяет ходы партии, которая останется, и не имеет своих заметок.
list-copy = Копировать
list-move = Перенести
list-save = Сохранить список
list-undo = Вернуть
list-where = Куда?
list-another-file = Другой файл
list-added-at-end = Партии файла останутся в нём, а эти добавятся в конец.
list-copied = Скопировано партий в «{ $place }»: { $games }.
list-moved = Перенесено партий в «{ $place }»: { $games }.
list-deleted = Удалено партий: { $games }. Они лежат в корзине «Моих игр».
list-stayed = Осталось из-за ошибок: { $games }.
list-undone = Последнее изменение отменено.
list-half-undone = Партии вернулись, но остались и в другом файле. { $cause }.
list-not-stored = Ничего не сделано, так как «Мои игры» не сохраняются: { $cause }.
list-changed-outside = Файл изменила другая программа, поэтому ничего не сделано. Теперь список показывает его новое состояние.
study-put-away = Прошлая партия ждёт в «Моих играх».
study-changes-put-away = Изменений нет в файле. Они ждут в «Моих играх».
study-copied = Скопировано.
study-paste-too-long = В буфере обмена больше допустимых { $megabytes } МБ.
study-not-pasted = Ничего не вставлено. Буфер обмена: { $cause }.
study-no-file = Файл партий не открыт.
study-game-of = Партия { $number } из { $games }.
study-no-more-games = Это конец списка.
encoding-title = Выбор кодировки
encoding-heading = Этот файл не в UTF-8
encoding-advice = Какая строка читается правильно?

## Study: help

study-help =
    # Часы, сдача и ничья
    В окне «Новая игра» можно дать каждой стороне часы. Они идут с первого хода и стоят, пока ты смотришь прошлые ходы, разбираешь партию или открыт диалог. «Сдаться» и «Предложить ничью» — в меню «Игра».

    # Разбор партии
    В режиме «Разбор» компьютер ждёт, а ты ходишь за обе стороны. Новый ход в прошлой позиции начинает вариант и ничего не стирает. «Поднять» делает вариант главным, а «Удалить» убирает ход и всё после него. «Назад» отменяет и то и другое.

    На вкладке «Ходы» — оценки и заметка к каждому ходу, на вкладке «Данные» — имена, дата и результат. «Поиск» показывает партии открытого файла, где встретилась эта позиция, и что в них сыграли дальше.

    «Анализ» показывает три лучших хода, а щелчок делает выбранный. «Проверка» проходит всю партию, отмечает ошибки и добавляет лучшие варианты. «Показать» ведёт к ходу, из-за которого партия проиграна.
    Стрелки влево и вправо листают ходы, как и колёсико над списком. Стрелки вверх и вниз выбирают вариант. Ctrl со стрелками двигает курсор. Проведи правой кнопкой, чтобы нарисовать стрелку, или щёлкни ею, чтобы поставить кружок. Повтор стирает их. Варианты, которые добавляет «Проверка», помечены словом «Движок», а «Убрать итоги проверки» удаляет их.


    «Сохранить» обновляет партию в её файле или добавляет её, не трогая остальные. Все партии сами попадают в «Мои игры». Ещё можно копировать и вставлять партии и позиции и сохранять диаграмму как картинку.

## Flip: the window

flip-title = Монетка
flip-motto = Монета читает мысли. Кто кого?
flip-band = При ответах наугад 95 % игр — в полосе.
flip-above = Больше попаданий
flip-below = Больше промахов
flip-coin-row = Монета
flip-flips-row = Броски
flip-field = броски
flip-forget = Забудь меня
flip-remembered = { $guesses ->
    [0] Введи имя, и оракул вспомнит тебя в следующей игре.
    [1] Оракул помнит твой последний ответ.
    [one] Оракул помнит { $guesses } твой последний ответ.
    [few] Оракул помнит { $guesses } твоих последних ответа.
   *[many] Оракул помнит { $guesses } твоих последних ответов.
}
flip-heads = Орёл
flip-tails = Решка
flip-letter = { $is_heads ->
   *[true] О
    [false] Р
}
flip-question = Что под стаканом?
flip-outcome = { $is_heads ->
   *[true] Орёл.
    [false] Решка.
} { $is_hit ->
   *[true] Верно!
    [false] Мимо.
}
flip-score = Верно { $score } из { $done }
flip-count = Бросок { $number } из { $flips }
flip-over = Конец игры

## Flip: coins

flip-coin = { $choice ->
   *[classic] Классика
    [oracle] Оракул
    [fair] Честная
}
flip-coin-about = { $coin ->
   *[classic] Монета нечестная: она ищет закономерности в твоих ответах.
    [oracle] Эта монета знает, как отвечают люди, и быстро тебя раскусит.
    [fair] Эта монета честная: всё решает случай.
}
flip-kept = Угадано: { $score }, бросков: { $done } из { $flips }. Монета — { $coin ->
   *[classic] классическая
    [oracle] оракул
    [fair] честная
}.

## Flip: the verdict

flip-verdict = Итог
flip-summary-usual = Угадано { $score } из { $flips }. Это вполне может быть случайностью.
flip-summary-high = Угадано { $score } из { $flips } — наугад так получается редко!
flip-summary-unlucky = Угадано только { $score } из { $flips }, но монета честная, так что тебе просто не повезло.
flip-summary-read = Угадано только { $score } из { $flips }: похоже, монета тебя раскусила.
flip-show-numbers = Показать статистику
luck-high = Наугад такой или лучший счёт бывает { $well }.
luck-low = Наугад такой или худший счёт бывает { $badly }.
luck-always = почти всегда
luck-often = { $times ->
    [one] { $times } раз
    [few] { $times } раза
   *[many] { $times } раз
} из 100
luck-seldom = в 1 случае из { $games }
luck-never = реже раза на миллион
flip-habits = Твои привычки
flip-no-habit = Привычек не обнаружено
flip-no-habit-caution = Это ничего не доказывает: для слабой привычки бросков слишком мало.
flip-switches = Ответ менялся { $switches ->
    [one] { $switches } раз
    [few] { $switches } раза
   *[many] { $switches } раз
}. Наугад в 95 % игр выходит от { $least } до { $most }.
flip-surest = Увереннее всего монета была на { $count ->
    [1] броске
   *[other] бросках
} № { $flips }: угадала { $foreseen } из { $count }.
flip-runs = Серии одинаковых ответов
flip-runs-length = Длина серии
flip-luck-line = Линия — среднее при ответах наугад.
flip-habit-side = Ты выбираешь { $is_heads ->
   *[true] орла
    [false] решку
} { $times ->
    [one] { $times } раз
    [few] { $times } раза
   *[many] { $times } раз
} из { $total }.
flip-habit = { $situation ->
   *[always] От броска к броску
    [heads] После орла
    [tails] После решки
    [two-heads] После двух орлов
    [two-tails] После двух решек
    [two-alike] После двух одинаковых
    [three-alike] После трёх одинаковых
    [switch] Сразу после смены
    [hit] После попадания
    [miss] После промаха
} ты { $is_switch ->
   *[true] меняешь
    [false] повторяешь
} ответ { $times ->
    [one] { $times } раз
    [few] { $times } раза
   *[many] { $times } раз
} из { $total }.

## Flip: the class

class-command = Класс
class-scores = Угадано из { $flips }
class-next = Следующий
class-pupils = { $pupils ->
    [one] { $pupils } ученик
    [few] { $pupils } ученика
   *[many] { $pupils } учеников
}
class-export = Экспорт…
class-clear = Новый класс
class-clear-question = Начать новый класс?
class-clear-what = Эта страница очистится. Результаты учеников останутся в окне «Люди».
class-empty = Нужно ввести имя и нажать Enter. Сыгранные игры появятся здесь.
class-status = { $name }: { $score }. Среднее за { $games ->
    [one] { $games } игру
    [few] { $games } игры
   *[many] { $games } игр
} — { $mean }, ожидаемое — { $luck }.

## Flip: the judge

trick-title = Броски или выдумка?
trick-kept = Броски ждут в «Моих играх» как черновик.
trick-how = Брось настоящую монету { $flips } раз, а ещё { $flips } бросков выдумай. Введи оба ряда буквами О и Р в любом порядке и не говори, где какой.
trick-rate = При { $flips } бросках я нахожу выдуманный ряд примерно в { $percent } % случаев.
trick-rate-asked = При { $flips } бросках — в { $percent } %.
trick-sequence = Ряд { $number }
trick-count = { $flips ->
    [one] { $flips } бросок
    [few] { $flips } броска
   *[many] { $flips } бросков
}
trick-judge = Где какой?
trick-answer = { $is_plain ->
   *[true] Ряд { $number } выдуман.
    [false] Думаю, выдуман ряд { $number }, но случайными могут быть оба.
}
trick-both = Оба похожи на выдуманные, но ряд { $number } — сильнее.
trick-odds = Настоящая монета даёт такой же странный ряд, как ряд { $number }, { $often }.
judge-side = { $is_heads ->
   *[true] Орёл выпал
    [false] Решка выпала
} { $times ->
    [one] { $times } раз
    [few] { $times } раза
   *[many] { $times } раз
} из { $total }.
judge-lean = { $situation ->
   *[always] От броска к броску
    [heads] После орла
    [tails] После решки
    [two-heads] После двух орлов
    [two-tails] После двух решек
    [two-alike] После двух одинаковых исходов
    [three-alike] После трёх одинаковых исходов
    [switch] Сразу после смены
} сторона { $is_switch ->
   *[true] меняется
    [false] повторяется
} { $times ->
    [one] { $times } раз
    [few] { $times } раза
   *[many] { $times } раз
} из { $total }.
judge-runs = Самая длинная серия — всего { $longest } подряд.
judge-echo = Броски с шагом { $lag } { $is_alike ->
   *[true] совпадают
    [false] различаются
} { $times ->
    [one] { $times } раз
    [few] { $times } раза
   *[many] { $times } раз
} из { $total }.
judge-bad-letter = «{ $letter }» — не бросок: подходят О и Р, H и T, Y и N или 1 и 0
judge-mixed = «{ $letter }» не сочетается с { $heads } и { $tails }
judge-too-long = в ряду может быть не больше { $limit ->
    [one] { $limit } броска
    [few] { $limit } бросков
   *[many] { $limit } бросков
}

## Flip: help

flip-help =
    # Как играть
    Под стаканом лежит монета. Орёл или решка? Посмотри, сколько раз ты угадаешь. Наугад выходит примерно половина.

    Монету всегда бросают до твоего ответа, так что жульничать она не может. Но она нечестная: ищет закономерности в твоих прошлых ответах и чаще падает другой стороной. Людям трудно выбирать случайно, и почти все угадывают меньше половины.

    # Монеты
    Классика: монета из игры Джона С. Джеймса 1977 года.
    Оракул: знает, как отвечают люди, и раскусит тебя гораздо быстрее. Если ты оторвёшься на девять очков, дальше он играет честно.
    Честная: обычная монета, для сравнения.

    # Счёт
    Линия идёт вверх при попадании и вниз при промахе. Если всё решает случай, в 95 % игр линия не выходит из полосы. Если линия упала ниже, похоже, тебя раскусили. Кружки показывают последние ответы: галочка — попадание, крестик — промах.

    В конце нажми «Показать статистику», и ты узнаешь, как часто такой результат получается наугад и какие привычки видны в твоих ответах. При случайных ответах мнимая привычка находится не более чем в 5 % игр. Буквы на белом фоне — ответы, в которых монета была увереннее всего.

    # Имена и классы
    Введи имя в окне «Новая игра», и оракул будет помнить тебя от игры к игре, пока ты не попросишь забыть.

    «Класс» в меню «Ещё» даёт ученикам играть по очереди и сравнивает их очки и серии со случайными. В том же меню компьютер отличает выдуманный ряд бросков от настоящего.

    # Клавиши
    Ждать, пока монета упадёт, не нужно.

## Go: boards, moves and files

board-size = сторона доски — от { $least } до { $most }, а не { $height }x{ $width }
board-full = доска заполнена
board-captured = игра уже окончена: у группы в ряду { $row }, столбце { $column } нет дамэ
board-over = игра окончена
board-outside = это вне доски: ряды от 0 до { $row }, столбцы от 0 до { $column }
board-taken = этот пункт занят
board-no-liberty = там у камня не будет дамэ
board-ko = это ко: сначала нужно сыграть в другом месте
board-repetition = так повторится прежняя позиция: сначала нужно сыграть в другом месте
board-komi = ожидаются целые очки или половины от -{ $most } до { $most }, например 6.5
board-counted-size = в партии с подсчётом не больше { $most } линий в каждую сторону
board-handicap = на этой доске фора — не больше { $most ->
    [one] { $most } камня
    [few] { $most } камней
   *[many] { $most } камней
}
board-goals = нужно число камней от 1 до { $most } или два числа, для чёрных и белых, например 3,5
nogo-header = нужен заголовок HEIGHT WIDTH P1 P2 NEXT, например 5 5 c h X
nogo-not-a-player = { $text } — не игрок: нужно h, c или e
nogo-huge-size = { $text } — слишком большой размер
nogo-not-a-size = { $text } — не размер
nogo-not-a-side = следующий игрок — 0 или X, а не { $text }
nogo-few-rows = доска обрывается после { $rows ->
    [one] { $rows } ряда
    [few] { $rows } рядов
   *[many] { $rows } рядов
} из { $height }
nogo-too-many-rows = рядов на доске больше, чем { $height }
nogo-bad-cell = { $letter } — не один из знаков доски . 0 X
nogo-row-length = в этом ряду { $cells ->
    [one] { $cells } пункт
    [few] { $cells } пункта
   *[many] { $cells } пунктов
} вместо { $width }
nogo-finished = файл nogo не хранит законченные партии; нужно выбрать .sgf или вернуть последний ход
nogo-other-goals = файл nogo хранит только игры до первого захвата; нужно выбрать .sgf
sgf-no-game = нет партии в SGF: она начинается с (;
sgf-not-go = это не партия го, у которой GM[1]
sgf-open-value = не хватает ]
sgf-too-long = значений расстановки больше допустимого ({ $limit })
sgf-too-many-nodes = узлов больше допустимого ({ $limit })
sgf-closed-early = после последней ) партии идут ходы; возможно, в комментарии стоит ] вместо \]
sgf-unclosed = нет последней ) партии, файл мог оборваться
sgf-past-the-capture = ходы после победного захвата сохранены, но показать их нельзя
sgf-bad-size = SZ[{ $size }] — не размер до 52
sgf-bad-point = [{ $text }] — не пункт этой доски
sgf-in-value = { $name }[{ $text }]: { $cause }
sgf-board-too-large = SGF хранит доски до 52x52; начатую партию можно сохранить как .nogo
go-arguments = ожидается { $expected }; подробнее в -help
go-setup-arguments = P1 P2 HEIGHT WIDTH, например h c 9 9, или имя сохранённой партии

## Go: the window

go-title = Атари-го
go-motto = Побеждает первый захват
go-losing-move = Этот ход проигрывает
go-no-liberty = У твоего камня не будет дамэ, и его захватят.
go-play-it = Всё равно сыграть
go-size = Доска
go-start = Начало
go-time = Время
go-empty = Пустая доска
go-crosscut = Крест-накрест
go-time-unit = миллисекунд на ход, не больше
go-pass = Пас
go-no-passing = В игре до первого захвата пас есть только в разборе.
go-tool-move = Ход
go-tool-stone = Щелчок ставит камень { side-name.of }. Esc — снова к ходам.
go-tool-erase = Щелчок снимает камень. Esc — снова к ходам.
go-tool-mark = Щелчок ставит или убирает метку. Esc — снова к ходам.
go-forced-win = { side-name.first } точно выигрывают
go-better = У { side-name.of } чуть лучше
go-far-better = У { side-name.of } явно лучше
go-last-move = Последний ход
go-liberties = Дамэ
go-ataris = Метки атари
go-moves = Ходов: { $moves }
go-try = Совет: кольцо на { $spot }.
go-try-passing = Совет: «Пас» в меню «Игра».
go-has-passed = { side-other.first } спасовали и отдают камень. Спасуешь и ты — игра закончится.
go-both-passed = Оба спасовали.
go-pass-offered = { side-other.first } спасовали. Спасуешь и ты — начнётся подсчёт.
go-goal-area = Больше места (с подсчётом)
go-komi = Коми
go-komi-usual = Обычное: { $komi }
go-counted-line = С подсчётом, коми { $komi }
go-count-working = Идёт поиск мёртвых камней…
go-count-lead = { side-name.first } впереди на { $margin }.
go-count-level = Счёт равный.
go-count-advice = Щелчок: камни мертвы или живы.
go-count-no-stone = Щёлкни по камню или выбери «Играть дальше».
go-count-accept = Принять подсчёт
go-count-resume = Играть дальше
go-count-stones = Камни
go-count-territory = Территория
go-count-points = Очки
go-count-result = Счёт { $more } : { $fewer }.
go-only-captures = Это только для игры на захват. Ошибки покажет «Проверка».
go-too-large-to-play = с подсчётом компьютер играет до { $most }x{ $most }; для большей доски нужны два человека или движок
go-too-large-to-judge = партию с подсчётом можно оценить только на досках до { $most }x{ $most }
go-engine-hint = Программа должна поддерживать GTP, как GNU Go. Она играет только партии с подсчётом.
go-engine-chosen = Партии с подсчётом теперь играет { $name }.
gtp-board = движок играет только на квадратных досках до { $most }x{ $most }
gtp-no-move = движок ответил «{ $text }», а такого хода на этой доске нет
gtp-illegal-move = движок выбрал { $spot }, но { $cause }
go-reached = { side-name.first } захватили { $stones ->
    [one] { $stones } камень
    [few] { $stones } камня
   *[many] { $stones } камней
}.
go-goal = Надо захватить
go-goal-field = сколько камней захватить
go-goal-stones = { $stones ->
    [one] { $stones } камень
    [few] { $stones } камня
   *[many] { $stones } камней
}
go-for-black = чёрным
go-for-white = белым
go-handicap = Фора
go-next-level = Далее: уровень { $level }
go-next-handicap = { $stones ->
    [0] Далее: без форы
   *[other] Далее: фора { $stones }
}
go-why = Где моя ошибка?
go-why-not-lost = Это работает, только когда человек проиграл партию.
go-why-working = Ищем ход, который бы тебя спас…
go-why-found = Ход { $number } был последним шансом. Сыграй в кольцо на { $better } и продолжай.
go-why-atari = { $stones ->
    [1] Твой камень на { $spot } был
   *[other] Твои камни на { $spot } были
} в атари на ходу { $number }.
go-why-self-atari = Твой ход { $number } оставил { $stones ->
    [1] твоему камню
   *[other] твоим камням
} на { $spot } слишком мало дамэ.
go-why-chased = После хода { $number } { $stones ->
    [1] твой камень
   *[other] твои камни
} на { $spot } можно было поймать.
go-why-saving = Тебя спас бы ход в кольцо на { $better }.
go-why-too-late = Тогда уже никакой ход не помогал.
go-why-deeper = Глубинная причина
go-why-no-deeper = До этого партия была открытой.
go-why-hopeless = После твоего хода перевес соперника стал слишком велик.
go-why-nothing = Одним ходом партию было не спасти.
go-can-capture = Ход { side-name.of }. Можно захватить!
go-in-atari = Ход { side-name.of }. Атари! У твоих отмеченных камней одно дамэ.
go-captured = { side-name.first } первыми захватили камни.
go-self-captured = { side-other.first } заняли своё последнее дамэ.
go-over = { $headline }. { $reason }

## Go: players

go-player = { $choice ->
   *[h] Человек
    [e] Компьютер
    [c] Компьютер из nogo
}
go-seat = { $player ->
   *[h] Человек
    [e] Компьютер, уровень { $level }
    [c] Из nogo
}
go-level = { $choice }
go-kept = { go-player } против { $white ->
   *[h] человека
    [e] компьютера
    [c] компьютера из nogo
}, доска { $size }, после { $moves ->
    [one] { $moves } хода
    [few] { $moves } ходов
   *[many] { $moves } ходов
}.

## Go: lessons

school-lessons = Уроки
school-practice = Тренировка
school-practice-text = Каждое упражнение подобрано под твой рейтинг. Нерешённые позже вернутся.
school-own = Из твоих партий
school-chapters = Главы
school-step = Шаг { $number } из { $count }
school-your-turn = Теперь ты
school-try-again = Ещё раз
school-play = Играть
school-play-text = Уроки тебя подождут. Можно продолжить их и сейчас.
school-more-chapters = ↓ ещё { $count }
school-solved-with-hint = Решено с советом. Реши задачу потом без него — и получишь галочку.
school-examining = Задача проверяется…
school-unusable = Задача { $number } не годится: { $cause }.
school-unreadable = Эти задачи не читаются: { $numbers }. Остальные сохранены.
school-no-problems = здесь нет задач
school-as-games = Открыть как партии…
school-status = Твоя игра ждёт. Esc — вернуться к ней.
school-rating = Рейтинг
school-rated = Сложность { $rating }
school-no-rating = Рейтинг появится после первого упражнения.
school-exercises = Упражнения
school-class = Класс…
command-learn = Работа над ошибками
school-mistakes = Ошибки этой партии
school-you-played = В партии здесь было сыграно { $played }. Найди ход сильнее.
mistakes-about = Попробуй исправить каждый плохой ход. Позиции добавятся к твоим упражнениям в уроках.
mistakes-whose = Ошибки
mistakes-checking = ходы проверяются
mistakes-none = у этой стороны нет ошибок с ясным решением
mistakes-left-out = Пропущено без ясного решения: { $count }
mistakes-begin = Начать
school-class-title = Уроки класса
school-class-measure = Пройденные уроки и решённые упражнения. Рейтинг со знаком ? ещё не устоялся.
school-no-pupils = Ученик появится здесь, когда попробует задачу под своим именем.
school-help =
    # Уроки
    Урок сначала шаг за шагом показывает идею, а затем даёт задачи. Табличка над доской говорит, что делать. После неверного хода доска покажет, что будет дальше, и можно попробовать ещё раз.

    За задачу, решённую без совета, ставится галочка. Впиши имя над главами, и твои галочки и рейтинг сохранятся.

    # Тренировка
    Тренировка подбирает упражнения под твой рейтинг. На рейтинг влияет только первая попытка, а совет считается ошибкой. Нерешённые упражнения позже вернутся.

    # Клавиши
    Enter ведёт дальше, H даёт совет, A начинает заново. Page Up и Page Down открывают предыдущую и следующую задачу. Ctrl+O открывает файл со своими задачами.
lesson-title = { $choice ->
   *[liberties] Дамэ
    [atari] Атари
    [escaping] Побег
    [connecting] Соединяй и режь
    [edge] Гони к краю
    [double-atari] Двойное атари
    [ladders] Лестница
    [nets] Сеть
    [races] Сэмэай
    [snapback] Защёлка
    [ko] Ко
    [two-eyes] Два глаза
    [life-and-death] Жизнь и смерть
    [territory] Территория
    [ending] Конец партии
}
lesson-text = { $choice ->
   *[liberties] Камень дышит через пустые перекрёстки рядом с ним, вдоль линий. Это его дамэ. У соседних камней дамэ общие. Займи последнее дамэ — и камни захвачены.
    [atari] Если у камней одно дамэ, они в атари: следующим ходом их можно взять. Перед каждым ходом ищи атари. Если в атари обе стороны, берёт тот, чей ход.
    [escaping] Если твои камни в атари, поставь камень на их последнее дамэ. У длинной группы появятся новые дамэ. Сосчитай их: три или больше — и камни спасены.
    [connecting] Камни, стоящие наискосок или через пункт, не соединены. Соединяй слабые камни с сильными, и все дамэ у них станут общими. Разрезай чужие камни, и они останутся слабыми.
    [edge] Атари можно дать с двух сторон. Выбери ту, с которой камни побегут к краю: там линии кончаются, и новых дамэ не найти.
    [double-atari] Один камень может дать атари сразу двум группам. Соперник спасёт только одну. Ищи две группы, у которых по два дамэ и одно из них общее.
    [ladders] Дай атари так, чтобы у убегающих камней стало только два дамэ. Потом ещё раз, и всегда спереди. Они побегут зигзагом, пока не упрутся в край.
    [nets] Лестница не выйдет, если на её пути чужие камни. Тогда не касайся камня: сходи туда, куда ведут оба его выхода. Из сети ему не вырваться.
    [races] Когда две группы окружили друг друга, это сэмэай. Сосчитай дамэ: если их поровну, побеждает тот, чей ход. Занимай чужие дамэ, а не свои.
    [snapback] Здесь для победы надо взять три камня, и взятые камни снимают с доски. Отдай один камень. У группы, взявшей его, останется одно дамэ, и ты заберёшь её всю.
    [ko] Если один камень взял один камень и его можно сразу забрать, это ко. Сначала надо сходить в другом месте. Создай угрозу, а после ответа бери ко.
    [two-eyes] Глаз — это место, окружённое только твоими камнями. Камни с двумя отдельными глазами захватить нельзя. Найди пункт, который даёт два глаза.
    [life-and-death] Окружённые камни, которые не могут построить два глаза, мертвы. Подумай, куда сходил бы соперник ради двух глаз, и сходи туда раньше.
    [territory] В го побеждает тот, у кого больше доски. Твоя территория — пустые пункты, окружённые только твоими камнями. Край помогает, но одна дыра всё портит.
    [ending] Займи последние пункты между стенками. Когда брать нечего, пасуй. После двух пасов мёртвые камни снимают и считают камни и территорию.
}
exercises-capture = Захват в { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}
exercises-hold = Спаси камни
lesson-number = Задача { $number } из { $count }
lesson-capture = Ходят { side-name }. Возьми { $stones ->
    [1] камни
    [one] { $stones } камень
    [few] { $stones } камня
   *[many] { $stones } камней
} { $moves ->
    [1] этим ходом
    [one] за { $moves } ход
    [few] за { $moves } хода
   *[many] за { $moves } ходов
}.
lesson-go-on = Хорошо! { $moves ->
    [1] Теперь бери.
    [one] У тебя ещё { $moves } ход.
    [few] У тебя ещё { $moves } хода.
   *[many] У тебя ещё { $moves } ходов.
}
lesson-show = { $step ->
   *[liberties-1] У этого белого камня четыре дамэ: пустые перекрёстки рядом с ним, вдоль линий.
    [liberties-2] Чёрные ставят камень на одно из них. Осталось три.
    [liberties-3] Ещё два чёрных камня — и осталось одно дамэ.
    [liberties-4] Чёрные занимают последнее дамэ. Камень захвачен, и его снимают с доски.
    [liberties-5] Соседние камни образуют группу, и дамэ у них общие. У камня в углу их только два.
    [atari-1] У белого камня осталось два дамэ.
    [atari-2] Теперь только одно. Это атари, и красный ! предупреждает о нём.
    [atari-3] Здесь в атари камни обеих сторон. Ход чёрных.
    [atari-4] Чёрные берут первыми. В задачах красного ! нет, так что считай дамэ без подсказки.
    [escaping-1] Чёрный камень в атари. Если чёрные ничего не сделают…
    [escaping-2] …белые его захватят.
    [escaping-3] Ещё раз. Последнее дамэ камня — это и его выход.
    [escaping-4] Чёрные ставят туда камень. Вместе у них три дамэ, и они спасены.
    [connecting-1] Один чёрный камень в атари. От своих его отделяет пустой пункт.
    [connecting-2] Чёрные занимают его. Теперь это одна группа, и дамэ у неё много.
    [connecting-3] Здесь белые хотели бы соединить два своих камня на квадрате.
    [connecting-4] Чёрные успевают первыми и разрезают их.
    [connecting-5] Без помощи своего нижний камень бежит напрасно.
    [edge-1] Чёрные могут дать атари на любом из квадратов. Какой лучше?
    [edge-2] Не тот, что на краю: белые выбегают на простор и получают три дамэ.
    [edge-3] Поэтому чёрные выбирают другой. Белые могут бежать только к краю.
    [edge-4] Там линии кончаются, и у белых только два дамэ.
    [edge-5] Чёрные снова дают атари и захватывают камни.
    [double-atari-1] У каждого белого камня два дамэ. Среднее у них общее.
    [double-atari-2] Чёрные ходят туда, и оба камня сразу в атари.
    [double-atari-3] Белые могут спасти только один…
    [double-atari-4] …а чёрные берут другой.
    [ladders-1] У белого камня два дамэ, а край далеко.
    [ladders-2] Чёрные дают атари так, чтобы белые бежали вдоль чёрных камней.
    [ladders-3] Белые бегут, и у них снова только два дамэ.
    [ladders-4] Чёрные закрывают путь спереди, и белым приходится свернуть.
    [ladders-5] И так далее, всегда спереди. Каждый ход чёрных — атари.
    [ladders-6] Лестница упирается в край, и все её камни захвачены.
    [nets-1] Лестница здесь не выйдет: она придёт к отмеченному камню.
    [nets-2] Чёрные не дают атари, а ходят туда, куда ведут оба выхода. Это сеть.
    [nets-3] Белые пробуют один выход, и чёрные его закрывают.
    [nets-4] Белые пробуют другой выход, и их захватывают.
    [races-1] Отмеченные группы окружили друг друга. У каждой два дамэ, и ход чёрных.
    [races-2] Чёрные занимают дамэ белых с той стороны, где не теряют своих.
    [races-3] Белые делают то же. Теперь обе группы в атари.
    [races-4] Чёрные успевают на один ход раньше.
    [snapback-1] Здесь для победы нужно три камня. У отмеченных камней два дамэ.
    [snapback-2] Чёрные сами идут в атари. Этот камень — приманка.
    [snapback-3] Белые берут его, но теперь у них самих одно дамэ.
    [snapback-4] Щёлк! Чёрные снова ходят в тот же пункт и берут три камня.
    [ko-1] В настоящем го игра после захвата продолжается. Здесь чёрные могут взять один камень.
    [ko-2] Брать сразу обратно можно было бы без конца, поэтому белым нельзя. Это ко.
    [ko-3] Белые сначала угрожают в другом месте.
    [ko-4] Чёрные отвечают на угрозу.
    [ko-5] Теперь белые могут взять ко обратно, а ждать должны чёрные.
    [ko-6] Если у чёрных нет угрозы, белые закрывают пункт. На этом ко кончается.
    [two-eyes-1] Пустой пункт внутри чёрных камней — это глаз. Это их последнее дамэ.
    [two-eyes-2] Белым можно туда ходить, потому что это захват. Одного глаза мало.
    [two-eyes-3] Если глаза два, белым нельзя ни в один: у их камня не будет дамэ. Чёрные живут навсегда.
    [two-eyes-4] Эти три пункта — пока только один глаз.
    [two-eyes-5] Камень посередине делает из него два.
    [life-and-death-1] Ходом на квадрат белые построили бы два глаза. Но ход чёрных.
    [life-and-death-2] Чёрные занимают этот пункт. Белые мертвы, хотя дамэ у них ещё есть.
    [life-and-death-3] Почему? Чёрные могут дать атари когда угодно. Белые берут два камня, но их глаз сжимается.
    [life-and-death-4] Чёрные повторяют это ещё раз, а потом берут всё.
    [territory-1] Белая стенка и край окружают пункты справа. Это территория белых.
    [territory-2] У чёрных её пока нет: белые могут войти через эту дыру.
    [territory-3] Чёрные закрывают дыру и получают 21 очко территории.
    [territory-4] Каждый камень — тоже очко. У чёрных 21 + 7 = 28, у белых 14 + 7 = 21.
    [ending-1] Стенки построены. Только один пункт между ними ничей.
    [ending-2] Чёрные занимают его, ведь каждый камень — очко.
    [ending-3] Брать больше нечего, и оба пасуют. Отмеченный камень не построит два глаза: он мёртв.
    [ending-4] Его пункт достаётся чёрным: 29 против 20. Белые ходят вторыми и получают добавку — коми.
}
lesson-hold = Ходят { side-name }. Твои камни в опасности. Спаси их.
lesson-ko-threat = Белые только что взяли ко. Сначала создай угрозу и захвати камень за 2 хода.
lesson-live = Ход чёрных. Построй отмеченным камням два глаза.
lesson-kill = Ход чёрных. Не дай отмеченным камням построить два глаза.
lesson-surround = Ход чёрных. Закрой границу и окружи { $points } пунктов.
lesson-finish = Ход чёрных. Займи ничей пункт, а если таких нет, пасуй.
lesson-finish-after-pass = Белые спасовали. Осталось ли что брать? Если нет, пасуй тоже.
lesson-find-dead = Оба спасовали. Щёлкни по мёртвым камням любого цвета.
lesson-solved-live = Отлично! С двумя глазами твои камни живут.
lesson-solved-kill = Отлично! Белым не построить два глаза, и они мертвы.
lesson-solved-count = Отлично! Очки на доске: у чёрных { $black }, у белых { $white }.
lesson-play-capture = Пора сыграть! У тебя чёрные против уровня { $level }. Побеждает первый захват.
lesson-play-counted = Теперь ты знаешь го! Сыграй целую партию против уровня { $level }, с подсчётом.
lesson-solved = Отлично!
lesson-escaped = После этого ответа { side-other } не пойманы вовремя.
lesson-captured = Тогда { side-other } берут камни: смотри номера.
lesson-self-captured = Так ты занимаешь своё последнее дамэ.
lesson-lives = Белые отвечают и живут с двумя глазами.
lesson-dies = После ответа белых твоим камням не построить два глаза.
lesson-too-little = Белые входят в дыру. Твои очки территории: { $points }.
lesson-point-left = Между стенками был свободный пункт, и его занимают белые.
lesson-nothing-left = Этот ход ничего не даёт: у пункта уже есть хозяин.
lesson-not-dead = Эти камни живы: у них есть место для двух глаз.
lesson-not-a-stone = там нет камня
lesson-not-the-answer = Неверно.
lesson-no-answer = в файле задачи нет ответа, а захват за { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
} не найден
lesson-no-right-line = каждый её вариант отмечен как неверный или содержит недопустимый ход
lesson-again = Снова
lesson-previous = Назад
lesson-next = Далее
lesson-own = Свои задачи…

## Go: help

go-help =
    # Как играть
    Захвати камень раньше соперника. Начинают чёрные, игроки по очереди ставят по камню на пересечения линий. Камни не двигаются, пасовать нельзя.

    Камни одного цвета, стоящие рядом по линиям, образуют группу. Пустые пункты рядом с группой — это её дамэ. Займи последнее дамэ группы — так ты захватишь её и победишь.

    Группа с одним дамэ стоит в атари. Если она твоя, спасай её! Если занять своё последнее дамэ и ничего не взять, ты проиграешь, поэтому игра сначала переспросит.

    Играешь впервые? В «Уроках» есть пятнадцать коротких уроков и много задач.

    # Три камня или пять
    В окне «Новая игра» выбери, сколько камней надо взять. У каждой стороны может быть своё число, а у чёрных — камни форы. Взятые камни тогда снимают с доски. Занимать своё последнее дамэ нельзя, если этот ход ничего не берёт. Если один камень только что взял один камень, сразу брать его в ответ нельзя: это ко. Пас отдаёт сопернику камень. После двух пасов подряд побеждает тот, кому осталось взять меньше.

    # Партия с подсчётом
    Это настоящее го. В окне «Новая игра» выбери «Больше места». Захват больше не выигрывает: сторона получает очко за каждый свой камень на доске и за каждое пустое пересечение, окружённое только её камнями. Белые получают ещё коми, потому что ходят вторыми. Позиция не может повторяться, а пас ничего не стоит.

    Пасуй, когда ни один ход ничего не даёт. После двух пасов камни, которые кажутся мёртвыми, бледнеют. Квадраты показывают территорию чёрных, ромбы — белых. Щелчок отмечает группу как мёртвую или живую. Затем прими подсчёт. Если есть спор, играй дальше.

    Компьютер играет на досках до 9x9. На больших играют два человека или программа, выбранная в пункте «Движок» меню «Игра».

    # Что значат метки
    Кольцо на камне: последний ход.
    Синие квадраты: дамэ группы под указателем или группы последнего хода.
    Красный ! на камнях: они в атари.
    Красные крестики: захваченная группа.
    Первые три метки можно выключить в меню «Вид».

    # Помощь в игре
    «Совет» отмечает хороший ход синим кольцом. «Назад» и «Вперёд» листают партию сколько угодно. Пока ты смотришь прошлые ходы, компьютер ждёт. В «Настройках» можно посреди партии сменить уровень или игрока.

    После поражения кнопка «Где моя ошибка?» говорит, какие камни были пойманы, и показывает ход, который бы их спас. Спроси ещё раз, чтобы узнать глубинную причину.

    Уровень 1 — для самых маленьких, а каждая ступень, например 1+ и 2-, чуть труднее. После двух побед или поражений подряд игра предложит другой уровень. С уровня 2 компьютер не упускает захватов и отвечает на каждое атари. Компьютер из nogo на камни вообще не смотрит.

    { study-help }

    Кнопки над списком ходов расставляют камни, метки и буквы.

    # Большие доски
    Колёсико меняет масштаб, а доску можно тянуть мышью. Щелчок по маленькой карте ведёт сразу в нужное место.

    # Файлы
    Файл с расширением .sgf хранит все ходы и заметки, для досок до 52x52. С любым другим расширением, например .nogo, сохраняются позиция и игроки, как в терминальной игре nogo.

    # Клавиши
    Стрелки двигают курсор, с Shift — сразу на десять линий, а пробел ставит камень.

## Pexeso: sets, the board and players

set-bad-line = нужно > ИМЯ ПАПКА РУБАШКА и, если есть, файл названий; поле с пробелами берётся в двойные кавычки
set-empty-list = нет ни одного набора: считаются только строки, начатые с >
set-too-many-sets = наборов больше допустимого ({ $limit })
set-no-such-set = нет набора { $name }
set-last-gone = Последний набор «{ $name }» не удалось открыть.
set-no-such-number = набора номер { $number } нет: в списке их { $count }
set-bad-origin = нужны номер и название, например 1 Животные
set-not-built-in = нет среди встроенных картинок
set-empty-folder = нет ни JPEG, ни других картинок
set-no-set = это не фото, не папка и не список слов
set-not-with-photos = несколько файлов образуют набор, только если это фото из одной папки; редактор набора принимает фото откуда угодно
set-only-back = нет картинок { $extension }, кроме рубашки
set-none-readable = ни одна картинка не читается: { $flaw }
set-too-many-faces = картинок больше допустимого ({ $limit })
set-named-twice = «{ $name }» встречается дважды
set-no-such-face = в наборе нет картинки { $file }
set-none-picked = картинки не выбраны, поэтому взяты все; пример строки: > fox "Рыжая лиса"
set-face-gone = в наборе больше нет { $file }
set-bad-deal = нужны парные карточки для поля { $grid }
set-too-small = в наборе «{ $name }» { $has ->
    [one] { $has } картинка
    [few] { $has } картинки
   *[many] { $has } картинок
}, а для поля { $grid } нужно { $needs }
set-copy = это копия { $original }
set-unnamed = (строка { $line })
set-fewer-cards = { $cause }; меньшее число задаётся через -cards
set-bad-reading = нужны слова вроде encoding=windows-1251, header=false или range=2-5
set-no-span = нужны числа вроде 2-5 или 2,5,10
set-bad-span = диапазон должен идти по возрастанию, в пределах от { $least } до { $most }
set-other-encoding = это не UTF-8; нужно сохранить как «CSV UTF-8»
set-bad-columns = ожидаются два разных столбца от 1 до { $limit }, например 2,3
set-no-such-sheet = листа { $number } нет: в файле их { $count }
set-header = «{ $text }» считается заголовком таблицы
set-doubtful-header = «{ $text }» считается заголовком таблицы, но может быть парой
set-may-be-header = «{ $text }» входит в игру, но может быть заголовком таблицы
set-heading = «{ $text }» считается подзаголовком
set-may-be-heading = «{ $text }» входит в игру, но может быть подзаголовком
set-no-mate = у «{ $text }» нет пары, строка пропущена
set-further-cell = лишняя ячейка «{ $text }» не попала на карточки
set-and-other-rows = { $cause } (ещё строк для проверки: { $count })
set-no-name = списку нужно название
set-no-pairs = пар не найдено; ожидаются два столбца или строки вида «собака - dog»
set-too-many-pairs = пар больше допустимого ({ $limit })
set-long-cell = в «{ $start }…» букв больше допустимого ({ $limit })
set-no-font = ни в одном шрифте на этом компьютере нет знака { $letter } ({ $code }); нужно установить пакет { $package } и запустить игру снова
set-no-glyph = в шрифте нет знака { $letter } ({ $code }); подойдёт его картинка
set-no-such-file = рядом со списком нет файла { $file }
set-empty-pair = пара { $number } пуста
set-name-taken = это имя занято; набор сохраняется в новую папку
players-no-name = каждому игроку нужно имя
grid-shape = нужно СТОЛБЦЫxРЯДЫ, например 6x4
grid-size = в игре от 2 до { $cards ->
    [one] { $cards } карточки
    [few] { $cards } карточек
   *[many] { $cards } карточек
}, не больше { $side } по стороне
players-count = в игре от 1 до { $limit ->
    [one] { $limit } игрока
    [few] { $limit } игроков
   *[many] { $limit } игроков
}
players-long-name = в имени не больше { $limit ->
    [one] { $limit } буквы
    [few] { $limit } букв
   *[many] { $limit } букв
}
pexeso-title = Найди пару
pexeso-motto = Открывай карточки и запоминай

## Pexeso: the computer's talk

talk-know-both = Знаю обе карточки
talk-guess-both = Угадываю обе
talk-know-second = Знаю вторую
talk-guess-second = Угадываю вторую
talk-unknown-second = Вторую не знаю
talk-shown-before = Её уже открывали
talk-known = Это я помню
talk-guessed = Так мне и казалось
talk-forgotten = Этого я не помню
talk-new-card = Это новая карточка
talk-lucky = Мне везёт
talk-unlucky = Вот не везёт
talk-missed = У меня не вышло
talk-random = Беру наугад
talk-waiting = Жду, когда ты откроешь новую

## Pexeso: dialogs

pexeso-broken-set = Не подходит
pexeso-players = Игроки
pexeso-own-pictures = Свои картинки…
pexeso-own-board = Столбцы × ряды
pexeso-board = Поле
delay-before = Перед ходом
delay-between = Между карточками
delay-both = Когда открыты обе
delay-field = пауза
mind-field = ходы в памяти
pexeso-other-count = С другим числом игроков начнётся новая игра.
pexeso-names-hint = Имена пишутся через пробел. Имя с @ или * в начале — это компьютер.
pexeso-computers = Игроки-компьютеры
pexeso-exact = Помнит ходов точно
pexeso-total = Помнит ходов всего
pexeso-strategy-row = Стратегия
pexeso-talk-row = Реплики компьютера
pexeso-leave-pairs = Оставлять найденные пары на столе
pexeso-delays = Паузы компьютера, в десятых долях секунды
pexeso-type = Тип { $mark }
pexeso-pairs = { $pairs ->
    [one] { $pairs } пара
    [few] { $pairs } пары
   *[many] { $pairs } пар
}{ $lone ->
    [1] {" "}и одна без пары
   *[0] {""}
}
pexeso-strategy = { $choice ->
   *[open] Добряк
    [spiteful] Вредина
    [expert] Знаток
}
pexeso-talk = { $choice ->
   *[0] Молчит
    [1] Называет
    [2] Поясняет
    [3] Болтает
}
pexeso-kept = { $set }, { $grid }, на столе ещё { $pairs ->
    [one] { $pairs } пара
    [few] { $pairs } пары
   *[many] { $pairs } пар
}. Счёт: { $scores }.
pexeso-level = { $choice ->
   *[toddler] Малыш
    [easy] Легко
    [normal] Средне
    [hard] Трудно
    [perfect] Гений
}
seat-person = Человек
seat-computer = Робот: { $level }
seat-own-mind = особый
seats-add = Ещё игрок
seats-many = { $count ->
    [one] { $count } игрок
    [few] { $count } игрока
   *[many] { $count } игроков
}, имена — в «Настройках»
pexeso-own-words = Свои слова…
pexeso-paste-words = Вставить слова
pexeso-see-pairs = Показать пары…
pairs-title = Пары из списка
pairs-my-words = Мои слова
pairs-sheet = Лист
pairs-columns = Столбцы
pairs-counts = Пар: { $pairs }. Пропущено строк: { $others }.
pairs-next-remark = Следующая отмеченная строка
pairs-use = Взять эти пары
pexeso-halves = Две половины, по карточке из каждой
pexeso-has-header = Первая строка — заголовок
pexeso-turning-row = Закрывать непарные
pexeso-turning-back = { $choice ->
   *[both] По одной
    [click] Любым щелчком
    [wait] Автоматически
}
pexeso-speak = Называть карточки вслух
pexeso-practice = Тренировка: раздавать пары, которые пора повторить
pexeso-gentle = Маленькая лёгкая игра
pexeso-gentle-ends = Игра на столе будет ждать в «Моих играх».
pexeso-mode-row = Игра
pexeso-mode = { $choice ->
   *[memory] На память
    [face-up] В открытую
    [timed] В открытую, на время
}
pexeso-robots-sit-out = В открытую роботы не играют.
pexeso-join = Выбери две подходящие карточки.
pexeso-not-a-pair = Это не пара.
pexeso-miss-costs = Это не пара. Штраф: { $seconds } с.
pexeso-time = Время: { $time }
lesson-numbers = Числа
lesson-tables = Базы
lesson-example = Введи числа вроде 2-5 или 2,5,10.
lesson-step = { $choice ->
   *[60] Целые часы
    [30] По полчаса
    [15] По четверти часа
    [5] По пять минут
}
lesson-alphabet = { $choice ->
   *[en] Английский алфавит
    [cs] Чешский алфавит
    [de] Немецкий алфавит
    [es] Испанский алфавит
    [pt] Португальский алфавит
    [ru] Русский алфавит
}

## Pexeso: printing

print-title = Печать карточек
print-cards = Карточки
print-all = Весь набор ({ $pairs })
print-dealt = Пары этой игры ({ $pairs })
command-print-games = Печать
command-mark-diagram = Печатать здесь диаграмму
command-mark-figure = Начать здесь новый рисунок
print-games = Партии
print-this-game = Эта партия
print-listed = Все из списка ({ $games })
print-layout-row = Вид
print-layout = { $choice ->
   *[book] Книга
    [six] 6 задач на листе
    [twelve] 12 задач на листе
}
print-heading = Заголовок
print-games-advice = Будет сохранён PDF. Пункт «{ $command }» в меню «{ menu-study }» добавляет позицию в книгу или задачу на лист. При двусторонней печати задач решения окажутся на обороте.
print-saved-problems = Напечатано задач: { $problems }. Сохранено в { $path }
print-left-out = PDF сохранён. Пропущено партий: { $games }
print-left-out-game = партия { $number }: { $cause }
print-no-set-up = для задачи нужна расставленная позиция или ход с диаграммой
print-not-a-pdf = этот файл не PDF, поэтому он не будет заменён
print-own-input = это файл с партиями, поэтому он не будет заменён
print-nothing = не записан, так как ни одну партию не удалось напечатать
print-game = Партия { $number }
print-round = тур { $round }
print-notes-by = Примечания: { $name }
print-after = После { $played }
print-engine = Движок:
print-name = Имя
print-problem = Задача { $number }
print-solutions = Решения
print-to-win = { side-name.first } начинают и выигрывают.
print-to-draw = { side-name.first } начинают и делают ничью.
print-go-figure = Рис. { $number }
print-go-diagram = Диагр. { $number }
print-go-instead = вместо хода { $number } ({ $figure })
print-go-continued = продолжение ({ $figure })
print-go-move = { $side ->
   *[black] Чёрные
    [white] Белые
} { $number }
print-go-at = { $number } в { $place }
print-go-pass = { $number } пас
print-paper = Бумага
paper-size = { $choice ->
   *[a4] A4
    [letter] Letter
}
print-two-backs = У двух видов карточек разные рубашки
print-advice = Сохранится PDF. Его нужно напечатать в масштабе 100 % с двух сторон, с переворотом по длинному краю, и разрезать по меткам.

## Pexeso: results

results-title = Результаты
results-bad-line = результат { $number } не читается
results-none = Результатов пока нет
results-how = Каждая доигранная игра записывается здесь под именем игрока. Имена вводят в окне «Новая игра».
results-games = { $name }: { $games ->
    [one] { $games } игра
    [few] { $games } игры
   *[many] { $games } игр
}
results-measure = Как часто в каждой игре удавалось найти пару, если её уже открывали
results-missed = Частые промахи
results-export = Экспортировать всё в CSV…
pupils-results = Результаты класса
pupils-everybody = Все
pupils-pupil = Ученик
pupils-mean = Среднее
pupils-hardest = Самые трудные пары
pupils-set = Набор
pupils-count = Ученики
pupils-misses = Ошибки
pupils-face-up = в открытую
pupils-own-set = { $name } (свой)
pupils-export = Экспорт в CSV…
pupils-measure = Верные ответы в последних { $games } играх ученика с набором

## Pexeso: the set editor

editor-title = Новый набор
editor-first = Карточка
editor-second = Её пара
editor-back = Рубашка
editor-empty = Здесь могут быть слова или файл. Пустая карточка повторит парную.
editor-file = Файл…
card-editor-clear = Очистить
editor-other-back = Другая рубашка
editor-add = Новая пара
editor-add-photos = Фото…
editor-join = Объединить
editor-remove = Удалить
card-editor-advice = Чтобы обрезать фото, его можно сдвинуть и увеличить. Исходные файлы не меняются.
gallery-pictures = Картинки
gallery-school = Школа
gallery-own = Мои наборы
gallery-no-own = Здесь будут твои наборы. Нажми «Добавить», чтобы сделать набор из своих картинок или слов.
my-sets-add = Добавить
my-sets-new = Новый…
my-sets-edit = Изменить…
my-sets-copy = Копировать…
my-sets-restore = Вернуть
my-sets-deleted = Набор «{ $name }» удалён. Его можно вернуть.
my-sets-not-kept = Кнопка «Копировать» сохранит его здесь.
pexeso-two-pictures = Две картинки
pexeso-picture-and-word = Картинка и слово: { $language }
pexeso-languages = Языки
pexeso-usual-voice = Обычный голос
editor-add-built-in = Картинки…
editor-put-back = Вернуть
editor-pictures-title = Встроенные картинки
editor-pictures-ticked = Отмечено: { $count }
editor-pictures-add = Добавить
editor-usual-name = Мои карточки

## Pexeso: the status line

pexeso-friend = Друг
pexeso-pass = Передать ход
pexeso-your-turn = Твой ход: открой карточку.
pexeso-turn = { $name }, твой ход: открой карточку.
pexeso-playing = Ходит { $name }.
pexeso-found = { $name }: есть пара.
pexeso-go-again = Пара! Ходи ещё.
pexeso-find-twin = Найди такую же.
pexeso-no-match = Не пара. Щёлкни по обеим, чтобы закрыть их.
pexeso-find-mate = Теперь найди ей пару.
pexeso-find-in-other-half = Найди ей пару в другой половине.
pexeso-no-match-any = { $choice ->
    [wait] Не пара. Запомни, где они!
   *[click] Не пара. Щёлкни где угодно.
}
pexeso-other-too = Закрой и вторую карточку.
pexeso-over = Конец игры. { $headline }
pexeso-loading = Загрузка картинок: { $done } из { $all }
pexeso-moves = Ходов: { $moves }
pexeso-pairs-left = Ещё { $pairs ->
    [one] { $pairs } пара
    [few] { $pairs } пары
   *[many] { $pairs } пар
}
left-out = { $pictures ->
    [one] Пропущена { $pictures } картинка
    [few] Пропущены { $pictures } картинки
   *[many] Пропущено { $pictures } картинок
}: { $list }
left-out-heif = { $file } (нужен libheif-examples)
left-out-damaged = { $file } (повреждён)
left-out-unknown = { $file } (неизвестный формат)
left-out-copy = { $file } (копия)
talk-kibitzer = Болельщик
talk-line = { $names }.  { $speaker }: «{ $remarks }».

## Pexeso: the end of a game

pexeso-all-found = Все пары найдены!
pexeso-wins = Побеждает { $name }!
pexeso-tie = Ничья!
pexeso-alone-result = { $pairs ->
    [one] { $pairs } пара
    [few] { $pairs } пары
   *[many] { $pairs } пар
} за { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}.
pexeso-win-result = { $pairs ->
    [one] { $pairs } пара
    [few] { $pairs } пары
   *[many] { $pairs } пар
} из { $all }, за { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}.
pexeso-tie-result = { $names } собрали по { $pairs ->
    [one] { $pairs } паре
    [few] { $pairs } пары
   *[many] { $pairs } пар
}.
pexeso-best = Твой рекорд: { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}. С идеальной памятью в среднем { $average }.
pexeso-new-best = Новый рекорд! { pexeso-best }
pexeso-average = С идеальной памятью ходов в среднем { $average }.

## Pexeso: help

pexeso-help =
    # Как играть
    В игре «Найди пару» каждая картинка есть на двух карточках. Найди все пары!

    Щёлкни по карточке, чтобы открыть её, а потом по другой. Если они одинаковые, пара твоя, и ты ходишь снова. Если нет, смотри сколько хочешь, а потом щёлкни по обеим, чтобы закрыть их. Теперь ходит следующий игрок.

    Когда все пары найдены, побеждает тот, у кого их больше. Если играешь без соперника, постарайся сделать поменьше ходов. Если число карточек нечётное, у одной нет пары, и она остаётся на столе.

    Игра сделана по образцу xpexeso, которую написал Петр Ольшак в 1999 году.

    # Для малышей
    Кнопка с мишкой начинает маленькую игру с забывчивым компьютером, где непарные карточки закрываются сами. В «Настройках» это можно включить для любой игры, а ещё — называть карточки вслух.

    # Новая игра
    Выбери набор, размер поля и игроков. Щёлкни по лицу игрока, чтобы сменить его, а кнопкой под именем выбери человека или компьютер, от «Малыша» до «Гения». В игре без соперника виден твой рекорд для каждого размера.

    В «Моих наборах» есть «Добавить». «Свои картинки» делают карточки из фотографий в папке. «Свои слова» берут два столбца из таблицы или набранного списка, который можно и вставить. Там, как и в наборах с примерами и буквами, карточки в паре разные, и их можно разложить на две половины.

    # Для учителей
    В меню «Ещё» можно сделать набор из своих фото, слов и звуков, напечатать карточки для вырезания и посмотреть результаты каждого игрока. «Тренировка» в «Настройках» раздаёт пары, которые пора повторить. В новой игре карточки могут лежать открыто: так видно, что ученик знает. «Результаты класса» — одна таблица на весь класс.

    # Передача хода
    У игрока, который ходит, есть стрелка и золотая кнопка. Между ходами нажми кнопку другого игрока, чтобы передать ход ему. Так можно остановить и компьютер, пока он не открыл первую карточку.

    # Игроки
    В «Настройках» введи имена через пробел, вот так: Аня Боря @Робот
    За имя с @ или * в начале играет компьютер. У всех игроков с @ одна общая память, у всех игроков с * — другая. Если имя одно, ты играешь без соперника.

    # Компьютер не жульничает
    Он знает только те карточки, которые видели все, и забывает их, как и ты. Его память считается в ходах, не давших пары.

    Помнит ходов точно: он точно знает, где лежат карточки из стольких последних ходов.
    Помнит ходов всего: более давние ходы, до этого числа, он помнит примерно и может открыть карточку рядом с нужной.

    Поставь оба числа на 0, и он будет открывать вслепую. Поставь оба на 100, и он ничего не забудет.

    Не зная, где пара к первой карточке, «Добряк» пробует неизвестную. «Вредина» открывает ту, которую все знают, чтобы ничего тебе не подсказать. Заодно это бережёт половину его памяти. «Знаток» считает карточки и делает то, что выгоднее. Иногда он открывает две известные карточки, а рисковать предоставляет тебе.

    # Реплики
    Молчит: компьютер ничего не говорит.
    Называет: он называет открытые картинки.
    Поясняет: он ещё и говорит, почему выбрал эти карточки.
    Болтает: он ещё и говорит, что знал во время твоих ходов. Болельщик пользуется памятью @, даже если игроков с @ в игре нет.

    # Паузы
    Компьютер ждёт перед ходом, между двумя карточками и когда открыты обе. Каждая пауза задаётся в десятых долях секунды. Пока открыт диалог, игра стоит.

    # Клавиши
    Стрелки двигают кольцо, а пробел или Enter открывает карточку в нём.

## Players and sets

name-you = Ты
name-computer = Компьютер
name-host = Ведущий
name-guest = Гость
name-animals = Животные
name-toys = Игрушки
name-fruit-and-flowers = Фрукты и цветы
name-traffic-signs = Дорожные знаки
name-coats-of-arms = Гербы
name-fractals = Фракталы
name-vehicles = Транспорт
name-fairy-tales = Сказки
name-numbers-and-dots = Числа и точки
name-sums = Сложение
name-times-tables = Умножение
name-clock-faces = Часы
name-letters = Буквы
name-subtraction = Вычитание
name-division = Деление

## Pictures: animals

name-ant = Муравей
name-bat = Летучая мышь
name-bear = Медведь
name-bee = Пчела
name-butterfly = Бабочка
name-camel = Верблюд
name-cat = Кошка
name-caterpillar = Гусеница
name-chameleon = Хамелеон
name-clownfish = Рыба-клоун
name-cow = Корова
name-crab = Краб
name-crocodile = Крокодил
name-deer = Олень
name-dog = Собака
name-dolphin = Дельфин
name-duck = Утка
name-elephant = Слон
name-flamingo = Фламинго
name-fox = Лиса
name-frog = Лягушка
name-giraffe = Жираф
name-hedgehog = Ёж
name-hippo = Бегемот
name-horse = Лошадь
name-jellyfish = Медуза
name-kangaroo = Кенгуру
name-koala = Коала
name-ladybird = Божья коровка
name-lion = Лев
name-llama = Лама
name-mole = Крот
name-monkey = Обезьяна
name-mouse = Мышь
name-octopus = Осьминог
name-ostrich = Страус
name-owl = Сова
name-panda = Панда
name-parrot = Попугай
name-peacock = Павлин
name-penguin = Пингвин
name-pig = Свинья
name-pufferfish = Рыба-ёж
name-rabbit = Кролик
name-raccoon = Енот
name-rhino = Носорог
name-rooster = Петух
name-seahorse = Морской конёк
name-shark = Акула
name-sheep = Овца
name-skunk = Скунс
name-sloth = Ленивец
name-snail = Улитка
name-snake = Змея
name-spider = Паук
name-squirrel = Белка
name-starfish = Морская звезда
name-swan = Лебедь
name-tiger = Тигр
name-toucan = Тукан
name-turtle = Черепаха
name-walrus = Морж
name-whale = Кит
name-zebra = Зебра

## Pictures: coats of arms

name-argent-a-bunch-of-grapes-purpure = В серебре пурпурная гроздь винограда
name-argent-a-butterfly-purpure = В серебре пурпурная бабочка
name-argent-a-cross-gules = В серебре червлёный крест
name-argent-a-dragon-segreant-gules = В серебре червлёный восстающий дракон
name-argent-a-pile-azure = В серебре лазоревое опрокинутое остриё
name-argent-a-rose-gules = В серебре червлёная роза
name-argent-a-tree-eradicated-vert = В серебре зелёное вырванное дерево
name-argent-an-anchor-azure = В серебре лазоревый якорь
name-argent-six-annulets-sable = В серебре шесть чёрных колец
name-azure-a-bee-or = В лазури золотая пчела
name-azure-a-fish-naiant-argent = В лазури серебряная плывущая рыба
name-azure-a-fleur-de-lis-or = В лазури золотая лилия
name-azure-a-lion-rampant-or = В лазури золотой восстающий лев
name-azure-a-saltire-argent = В лазури серебряный андреевский крест
name-azure-a-ship-argent = В лазури серебряный корабль
name-azure-an-open-book-argent = В лазури серебряная раскрытая книга
name-azure-three-mullets-or = В лазури три золотые звезды
name-barry-wavy-argent-and-azure = Многократно волнисто пересечён серебром и лазурью
name-bendy-or-and-gules = Многократно скошен справа золотом и червленью
name-chequy-gules-and-argent = Шахматно разделён червленью и серебром
name-ermine-a-chief-gules = В горностаевом поле червлёная глава
name-gules-a-chalice-or = В червлени золотая чаша
name-gules-a-hand-argent = В червлени серебряная длань
name-gules-a-key-or = В червлени золотой ключ
name-gules-a-sun-in-splendour-or = В червлени золотое сияющее солнце
name-gules-a-swan-argent = В червлени серебряный лебедь
name-gules-a-tower-argent = В червлени серебряная башня
name-gules-two-swords-in-saltire-argent = В червлени два серебряных меча накрест
name-gyronny-or-and-sable = Клинчато разделён золотом и чернью
name-lozengy-or-and-purpure = Ромбовидно разделён золотом и пурпуром
name-or-a-bugle-horn-stringed-sable = В золоте чёрный охотничий рог на шнуре
name-or-a-bull-s-head-caboshed-gules = В золоте червлёная бычья голова прямо
name-or-a-cockerel-azure = В золоте лазоревый петух
name-or-a-fess-dancetty-sable = В золоте чёрный ломаный пояс
name-or-a-serpent-glissant-palewise-vert = В золоте зелёная змея, вьющаяся в столб
name-or-a-trefoil-slipped-vert = В золоте зелёный трилистник со стеблем
name-or-an-eagle-displayed-sable = В золоте чёрный распростёртый орёл
name-or-three-chevronels-gules = В золоте три узких червлёных стропила
name-or-three-hearts-gules = В золоте три червлёных сердца
name-paly-argent-and-vert = Многократно рассечён серебром и зеленью
name-per-bend-or-and-vert = Скошен справа золотом и зеленью
name-per-fess-embattled-argent-and-gules = Стенозубчато пересечён серебром и червленью
name-per-pale-gules-and-azure-an-acorn-or = В рассечённом червлёном и лазоревом поле золотой жёлудь
name-per-pale-indented-or-and-azure = Зубчато рассечён золотом и лазурью
name-per-saltire-argent-and-purpure = Косвенно четверочастный, серебро и пурпур
name-purpure-a-crown-or = В пурпуре золотая корона
name-purpure-a-pall-or = В пурпуре золотой вилообразный крест
name-purpure-a-unicorn-s-head-couped-argent = В пурпуре серебряная отсечённая голова единорога
name-purpure-an-escallop-argent = В пурпуре серебряная раковина
name-quarterly-argent-and-sable = Четверочастный, серебро и чернь
name-sable-a-bell-or = В черни золотой колокол
name-sable-a-chevron-between-three-billets-or = В черни золотое стропило между тремя золотыми гонтами
name-sable-a-crescent-argent = В черни серебряный полумесяц
name-sable-a-maltese-cross-argent = В черни серебряный мальтийский крест
name-sable-a-wheel-or = В черни золотое колесо
name-sable-an-owl-argent = В черни серебряная сова
name-vair-a-fess-gules = В беличьем поле червлёный пояс
name-vert-a-battle-axe-argent = В зелени серебряная секира
name-vert-a-bend-wavy-argent = В зелени серебряная волнистая перевязь
name-vert-a-coney-sejant-argent = В зелени серебряный сидящий кролик
name-vert-a-harp-or = В зелени золотая арфа
name-vert-a-horseshoe-argent = В зелени серебряная подкова
name-vert-a-stag-s-head-caboshed-or = В зелени золотая оленья голова прямо
name-vert-three-arrows-or = В зелени три золотые стрелы

## Pictures: fairy tales

name-book-of-spells = Книга заклинаний
name-castle = Замок
name-dragon = Дракон
name-fairy = Фея
name-flying-carpet = Ковёр-самолёт
name-friendly-ghost = Доброе привидение
name-frog-prince = Принц-лягушка
name-gingerbread-house = Пряничный домик
name-gingerbread-man = Пряничный человечек
name-glass-slipper = Хрустальная туфелька
name-gnome = Гном
name-golden-egg = Золотое яйцо
name-jack-and-the-beanstalk = Джек и бобовый стебель
name-king = Король
name-knight = Рыцарь
name-magic-cauldron = Волшебный котёл
name-magic-lamp = Волшебная лампа
name-magic-mirror = Волшебное зеркало
name-magic-wand = Волшебная палочка
name-mermaid = Русалочка
name-pirate = Пират
name-princess = Принцесса
name-pumpkin-coach = Карета из тыквы
name-puss-in-boots = Кот в сапогах
name-rapunzel-s-tower = Башня Рапунцель
name-red-riding-hood = Красная Шапочка
name-three-little-pigs = Три поросёнка
name-treasure-chest = Сундук с сокровищами
name-unicorn = Единорог
name-witch = Ведьма
name-wizard = Волшебник
name-wolf-in-granny-s-cap = Волк в бабушкином чепце

## Pictures: fractals

name-apollonian-gasket = Сетка Аполлония
name-barnsley-fern = Папоротник Барнсли
name-basilica-julia-set = Множество Жюлиа «базилика»
name-burning-ship = Горящий корабль
name-cantor-set = Множество Кантора
name-cauliflower-julia-set = Множество Жюлиа «цветная капуста»
name-dendrite-julia-set = Множество Жюлиа «дендрит»
name-douady-rabbit = Кролик Дуади
name-dragon-curve = Кривая дракона
name-elephant-valley = Долина слонов
name-fatou-dust = Пыль Фату
name-fractal-canopy = Фрактальная крона
name-fractal-maple-leaf = Фрактальный лист клёна
name-gosper-curve = Кривая Госпера
name-h-tree = H-дерево
name-hilbert-curve = Кривая Гильберта
name-koch-snowflake = Снежинка Коха
name-l-vy-c-curve = Кривая Леви
name-lorenz-attractor = Аттрактор Лоренца
name-mandelbrot-set = Множество Мандельброта
name-menger-sponge = Губка Менгера
name-multibrot-set = Множество Мультиброт
name-newton-fractal = Бассейны Ньютона
name-pentaflake = Пятиугольник Дюрера
name-phoenix-fractal = Фрактал «феникс»
name-pythagoras-tree = Дерево Пифагора
name-seahorse-valley = Долина морских коньков
name-sierpinski-carpet = Ковёр Серпинского
name-sierpinski-triangle = Треугольник Серпинского
name-spiral-julia-set = Множество Жюлиа «спираль»
name-tricorn = Трикорн
name-vicsek-fractal = Фрактал Вичека

## Pictures: fruit and flowers

name-apple = Яблоко
name-avocado = Авокадо
name-banana = Банан
name-bluebell = Колокольчик
name-blueberries = Черника
name-cherries = Вишня
name-coconut = Кокос
name-daffodil = Нарцисс
name-daisy = Ромашка
name-dandelion = Одуванчик
name-grapes = Виноград
name-kiwi = Киви
name-lavender = Лаванда
name-lemon = Лимон
name-melon = Дыня
name-orange = Апельсин
name-pansy = Анютины глазки
name-peach = Персик
name-pear = Груша
name-pineapple = Ананас
name-plum = Слива
name-pomegranate = Гранат
name-poppy = Мак
name-raspberry = Малина
name-rose = Роза
name-snowdrop = Подснежник
name-star-fruit = Карамбола
name-strawberry = Клубника
name-sunflower = Подсолнух
name-tulip = Тюльпан
name-water-lily = Кувшинка
name-watermelon = Арбуз

## Pictures: toys

name-aeroplane = Самолёт
name-balloons = Воздушные шарики
name-beach-ball = Пляжный мяч
name-blocks = Кубики
name-bucket-and-spade = Ведёрко и совок
name-car = Машинка
name-crayons = Мелки
name-dice = Игральные кости
name-digger = Экскаватор
name-dinosaur = Динозавр
name-doll = Кукла
name-doll-s-house = Кукольный домик
name-drum = Барабан
name-jack-in-the-box = Чёртик из коробочки
name-jigsaw = Пазл
name-kite = Воздушный змей
name-pinwheel = Вертушка
name-robot = Робот
name-rocket = Ракета
name-rocking-horse = Лошадка-качалка
name-rubber-duck = Резиновая уточка
name-sailing-boat = Кораблик
name-scooter = Самокат
name-skittles = Кегли
name-spinning-top = Юла
name-stacking-rings = Пирамидка
name-tea-set = Чайный сервиз
name-teddy-bear = Плюшевый мишка
name-train = Поезд
name-trumpet = Труба
name-xylophone = Ксилофон
name-yo-yo = Йо-йо

## Pictures: traffic signs

name-ahead-or-right = Движение прямо или направо
name-bus-stop = Место остановки автобуса
name-campsite = Кемпинг
name-cattle = Перегон скота
name-children = Дети
name-cycle-path = Велосипедная дорожка
name-double-bend = Опасные повороты
name-falling-rocks = Падение камней
name-footpath = Пешеходная дорожка
name-give-way = Уступите дорогу
name-level-crossing = Однопутная железная дорога
name-motorway = Автомагистраль
name-no-entry = Въезд запрещён
name-no-horns = Подача звукового сигнала запрещена
name-no-lorries = Движение грузовых автомобилей запрещено
name-no-overtaking = Обгон запрещён
name-no-stopping = Остановка запрещена
name-no-through-road = Тупик
name-no-u-turn = Разворот запрещён
name-other-danger = Прочие опасности
name-parking = Парковка
name-pedestrian-crossing = Пешеходный переход
name-petrol-station = Автозаправочная станция
name-priority-road = Главная дорога
name-road-works = Дорожные работы
name-roundabout = Круговое движение
name-slippery-road = Скользкая дорога
name-speed-limit-50 = Ограничение максимальной скорости 50
name-stop = Движение без остановки запрещено
name-traffic-lights = Светофорное регулирование
name-trains-crossing = Железнодорожный переезд без шлагбаума
name-wild-animals = Дикие животные

## Pictures: vehicles

name-airship = Дирижабль
name-ambulance = Скорая помощь
name-bicycle = Велосипед
name-bin-lorry = Мусоровоз
name-bulldozer = Бульдозер
name-bus = Автобус
name-cable-car = Канатная дорога
name-canoe = Каноэ
name-cement-mixer = Бетономешалка
name-crane-truck = Автокран
name-fire-engine = Пожарная машина
name-flying-saucer = Летающая тарелка
name-forklift = Погрузчик
name-helicopter = Вертолёт
name-hot-air-balloon = Воздушный шар
name-ice-cream-van = Фургон с мороженым
name-jet-plane = Реактивный самолёт
name-monster-truck = Монстр-трак
name-motor-scooter = Мотороллер
name-motorbike = Мотоцикл
name-ocean-liner = Океанский лайнер
name-pirate-ship = Пиратский корабль
name-police-car = Полицейская машина
name-racing-car = Гоночная машина
name-sleigh = Сани
name-steam-train = Паровоз
name-steamroller = Каток
name-submarine = Подводная лодка
name-taxi = Такси
name-tipper-truck = Самосвал
name-tractor = Трактор
name-tram = Трамвай

## My games

command-my-games = Мои игры
library-kind = { $choice ->
   *[pexeso] Найди пару
    [checkers] Шашки
    [go] Атари-го
    [flip] Монетка
}
library-stage = { $choice ->
   *[unfinished] Отложена
    [studied] Разбор
    [finished] Окончена
    [draft] Черновик
}
library-shelf = { $choice ->
   *[all] Все
    [unfinished] Отложенные
    [finished] Оконченные
    [bin] Корзина
}
library-empty = { $choice ->
   *[all] Каждая игра появляется здесь с первого хода.
    [unfinished] Отложенных игр нет.
    [finished] Оконченных игр пока нет.
    [bin] Корзина пуста.
}
library-when = Когда
library-players = Игроки
library-result = Результат
library-moves = Ходы
library-about = { $kind ->
    [pexeso] Набор
    [flip] Монета
   *[other] Турнир и заметки
}
library-draft = { $kind ->
    [pexeso] Начатый набор
    [flip] Броски, набранные для фокуса
   *[other] Начатая позиция
}
library-human = Человек
library-computer = Компьютер
library-count = Всего игр: { $games }
library-reading = Читаем библиотеку…
library-look = Посмотреть
library-export = Экспорт…
library-bring-in = Импорт…
library-brought-in = Содержимое файла теперь в библиотеке. Игр: { $games }.
library-put-in-bin = В корзину
library-binned = Игра в корзине, откуда её можно вернуть.
library-take-out = Вернуть
library-taken-out = Игра снова в списке.
library-empty-bin = Очистить корзину…
library-empty-question = { $games ->
    [1] Удалить эту игру?
    [one] Удалить { $games } игру?
    [few] Удалить { $games } игры?
   *[many] Удалить { $games } игр?
}
library-for-good = Это нельзя отменить.
library-delete = Удалить
library-deleted = Удалено.
library-not-opened = Не открывается: { $cause }.

## Going on with a game or a draft

resume-draft-question = { $kind ->
    [pexeso] Продолжить начатый набор?
    [flip] Продолжить набирать броски?
   *[other] Продолжить расстановку позиции?
}
resume-notes = «{ $notes }»
resume-stays = В любом случае всё останется в «Моих играх».
resume-not-now = Не сейчас
editor-kept = Набор ждёт в «Моих играх» как черновик.
returning-title = С возвращением
returning-question = Здесь есть твоя игра?
returning-game = { $name }, ходов: { $moves }
returning-mine = Это моя
returning-new = Я здесь впервые

## People

command-people = Люди
people-choose = Выбор человека
people-name = Имя
people-face = Картинка
people-class = Класс
people-no-name = Без имени
people-add = Добавить человека
people-new-advice = Нужно ввести имя и, если есть, класс. Enter добавит человека и перейдёт к следующему. Щелчок по портрету меняет его.
people-nameless-advice = Это сыграно без имени. Всё это можно кому-нибудь передать.
people-tally = Игр: { $games }, решено задач: { $exercises }
people-no-results = Здесь будут результаты игр «Найди пару» и «Монетка».
people-delete-result = Удалить этот результат…
people-delete-result-question = Удалить этот результат?
people-merge = Объединить с…
people-claim = Передать…
people-merge-question = Передать всё игроку «{ $heir }»?
people-merge-what = Игры, результаты и успехи игрока «{ $name }» перейдут игроку «{ $heir }». Это нельзя отменить.
people-merge-verb = Передать
people-remove = Удалить…
people-remove-question = Удалить игрока «{ $name }»?
people-remove-what = Игры, результаты и успехи удалятся навсегда. Игра с другим человеком останется, но без этого имени.
people-remove-verb = Удалить

## A game's own file

command-save-as = Сохранить как
title-with-file = { $game } – { $file }
title-behind = { $game } – { $file } (не сохранено)
saved-beside-changed = Партия в файле была изменена или удалена, поэтому эта версия добавлена в { $path } как партия { $number }
saved-beside-unreadable = Часть партии не читалась, поэтому эта версия добавлена в { $path } как партия { $number }
saved-position-only = Сохранена только позиция. Заметки и другие ходы остаются в «Моих играх»; их можно сохранить в SGF.
saved-dropping-moves = Сохранено. Прежняя партия с удалёнными ходами лежит в корзине «Моих игр».
file-holds-other = в этом файле что-то другое; нужно выбрать другое имя
file-of-other-game = это файл другой игры, его открывает { $program }
file-exists = такой файл уже есть; нужно выбрать другое имя
file-locked = не удаётся сохранить: файл занят другой программой

## When the library cannot be written

library-busy = библиотека занята другой программой
library-full = диск заполнен
library-read-only = библиотека доступна только для чтения
library-no-locks = в домашней папке нет блокировок файлов, нужных библиотеке
library-newer = библиотека создана более новой версией
library-damaged = библиотека повреждена
library-gone = её удалили в другом окне
library-foreign = это не библиотека этих игр
library-failed = { $cause }
warning-not-written = Пока не сохранено: { $cause }.
unsaved-title = Пока не сохранено
unsaved-heading = Часть работы ещё не сохранена
unsaved-because = Сохранить не удаётся: { $cause }.
unsaved-slow = Сохранение затянулось.
unsaved-advice = Окно закроется, как только это удастся. Можно также сохранить работу в файл в другом месте, например на флешке, и потом импортировать её в «Моих играх».
unsaved-elsewhere = Сохранить в другое место…
unsaved-quit = Выйти без сохранения
damage-title = Библиотека была повреждена
damage-explanation = Из всего, что удалось прочесть, создана новая, поэтому каких-то игр или результатов может не быть. Повреждённый файл сохранён как:
field-full = Слишком длинно: знаков не более { $letters }
study-not-unseen = В партии с гостем для этого нужен разбор, на который гость должен согласиться.
class-coin-mean = Среднее { $mean } из { $flips }

## Letting guests in

guests-code = Код: { $code }
guests-knock = { $count ->
    [one] Ждёт { $count } гость
    [few] Ждут { $count } гостя
   *[other] Ждёт { $count } гостей
} (Ctrl+D)
guests-at-door = Ждут у входа
guests-seats = Места
guests-let-in = Впустить
guests-let-all-in = Впустить всех
guests-turn-away = Отказать
guests-account = Логин: { $account }
guests-no-account = Логин неизвестен
guests-returning = снова здесь
guests-new = впервые
join-heading = Войти в игру
join-advice = Введи код, который дал ведущий.
join-button = Войти
join-waiting = Ждём ведущего
join-waiting-advice = Код верный. Игра появится здесь, когда ведущий тебя впустит.
join-parted = Визит окончен
join-stopped = программа ведущего остановлена
join-sent-away = ведущий тебя отключил
join-turned-away = ведущий тебя не впустил
join-lost = связь с ведущим оборвалась

## Work on other threads

work-cancelled = операция отменена
work-panicked = операция прервана из-за ошибки в этой программе
match-failed = Компьютер не смог найти ход.
match-weighing-draw = Компьютер думает о ничьей…
dialog-cancelling = Отменяем…
dialog-saving = Сохраняем файл…
dialog-reading = Читаем файл…
library-disk-error = диск сообщает об ошибке
lesson-too-many = в нём больше { $most } задач
form-more-options = Дополнительно
level-gentle = Слабее
level-strong = Сильнее
clock-none = Без часов
clock-usual = { $minutes } мин и { $seconds } с на ход
clock-own = Свои часы
match-you = Ты
go-own-size = Свой размер
go-own-goal = Своя цель
