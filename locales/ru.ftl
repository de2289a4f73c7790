### Русский. Во всех языках одни и те же сообщения с одними и теми же аргументами; это проверяет тест.

decimal-separator = ,

## Правила и оценки

rule-treblecross = Оба игрока ставят X; выигрывает тот, кто первым получит три крестика подряд.
rule-row = X играет против O на одной полоске; выигрывает тот, кто первым поставит три своих знака подряд.
rule-grid = Выигрывает тот, кто первым поставит { $run } { $run ->
        [one] свой знак
        [few] своих знака
       *[other] своих знаков
    } подряд по горизонтали, вертикали или диагонали.
rule-exact = Выигрывает тот, кто первым поставит ровно пять знаков подряд по горизонтали, вертикали или диагонали; шесть и больше не считаются.
rule-renju = Выигрывают пять в ряд. X нельзя одним ходом строить шесть и больше, две четвёрки или две открытые тройки; O можно.
rule-caro = Выигрывают ровно пять в ряд, если они не закрыты знаками соперника с обоих концов.
value-win = выигрыш
value-draw = ничья
value-loss = проигрыш
value-unknown = неизвестно
verdict-win-in = выигрыш в { $moves } { $moves ->
        [one] ход
        [few] хода
       *[other] ходов
    }
verdict-loss-in = проигрыш в { $moves } { $moves ->
        [one] ход
        [few] хода
       *[other] ходов
    }
verdict-estimate = примерно { $percent } % у { $mark }
conclusion-row = Для того, кто ходит, при правильной игре — { $verdict }. Лучший ход: { $cell }.
conclusion-grid = Ходит { $mark }. При правильной игре: { $verdict }. Лучший ход: { $cell }.
conclusion-estimate = Ходит { $mark }: { $verdict }. Лучший ход: { $cell }.
moves-as-good = Не хуже: { $cells }.
game-is-over = Игра окончена.
side-human = вы
side-computer = компьютер

## Диалог

dialogue-opening = { $rule } Введите клетку или слово «помощь» (help).
dialogue-turn-human = Ходит игрок
dialogue-turn-computer = Ходит компьютер
dialogue-prompt = Ваш ход:
dialogue-played = Ход компьютера: { $cell }
dialogue-invalid = Недопустимый ход, выберите другую клетку.
dialogue-won = Вы выиграли
dialogue-lost = Вы проиграли
dialogue-drawn = Ничья
dialogue-first-won = В этой партии выиграл первый игрок.
dialogue-second-won = В этой партии выиграл второй игрок.
dialogue-again = Сыграть ещё? (да, нет, почему, разбор, назад)
dialogue-hint = Подсказка: { $cell }
dialogue-nothing-to-undo = У вас ещё нет хода, который можно отменить.
dialogue-nothing-to-retry = Укажите номер одного из сделанных ходов, например «переиграть 3».
dialogue-before-move = Переломным стал ход { $number } ({ $who }, клетка { $cell }). Вот позиция перед ним.
dialogue-look-closer = Команда «почему» объяснит позицию перед ходом { $number }, а «переиграть» продолжит партию с неё.
dialogue-swap-sides = Чтобы играть за сторону, которая может выиграть, запустите программу с параметром --first { $first }.
dialogue-unsaved = Файл останется без изменений. Чтобы сохранить свои ходы, введите «сохранить» и имя нового файла.
dialogue-save-where = Укажите имя нового файла, например «сохранить партия.txt».
dialogue-saved = Сохранено. Следующие ходы тоже будут сохраняться.
dialogue-refused = Недопустимый ход: { $cause }.
dialogue-forbidden = Запрещено: { $cells }
dialogue-choose-or-add = Введите «чёрные», «белые» или «два».
dialogue-choose = Введите «чёрные» или «белые».
dialogue-help =
    Введите свободную клетку (например, 7 на полоске или b2 на доске) или команду:
      подсказка       (hint)    лучший ход
      почему          (why)     исход каждого хода и объяснение
      назад           (undo)    вернуться к вашему предыдущему ходу
      разбор          (review)  ошибки в этой партии
      переиграть [N]  (retry)   вернуться к решающему ходу или к ходу N
      сохранить ФАЙЛ  (save)    сохранить партию в файл
      новая           (new)     новая игра
      помощь          (help)    этот список
      выход           (quit)    выйти из программы
command-hint = подсказка, совет
command-why = почему
command-undo = назад, отмена
command-review = разбор
command-retry = переиграть
command-save = сохранить
command-new = новая, новая игра, заново
command-black = чёрные, черные, х
command-white = белые, о
command-two = два
command-help = помощь, справка
command-quit = выход, выйти
command-yes = да, д
command-no = нет, н

## Объяснения

reason-won = Игра окончена: выигрышный ряд — { $cells }.
reason-board-full = Игра окончена: доска заполнена, ничья.
reason-wins-now = Ход { $cell } сразу выигрывает: он завершает ряд { $cells }.
reason-must-block = Нужно закрыть { $cell }, иначе соперник завершит ряд { $cells }.
reason-cannot-block = Соперник грозит выиграть в клетках { $cells }, а закрыть можно только одну.
reason-fork = Ход { $cell } создаёт вилку: появляются угрозы на { $cells }, а отразить можно только одну.
reason-allows-fork = { $cells_count ->
        [1] Ход { $cells } допускает
       *[other] Ходы { $cells } допускают
    } вилку на { $at }: две угрозы сразу.
reason-all-lines-dead = Все линии перекрыты: ни одну уже никто не завершит.
reason-pairing = { $attacker } не может выиграть: в каждой линии, ещё открытой для { $attacker }, есть одна из пар { $pairs }. Поэтому на ход в клетку пары достаточно отвечать в другую её клетку.
reason-pairing-after = После хода { $cell } игрок { $pairing }
reason-forced-win = Есть форсированный выигрыш: любая защита опровергнута.
reason-forced-loss = У соперника форсированный выигрыш: любая защита опровергнута.
reason-keeps-win = Выигрыш доказан, и ход { $cell } его сохраняет. Но ни один вариант не досчитан до конца.
reason-every-move-loses = Доказано, что проигрывает любой ход. Но ни один вариант не досчитан до конца.
reason-no-legal-move = Игра окончена: все свободные клетки запрещены для X, ничья.
reason-forbidden = X не может пойти { $cell }: получится { $foul ->
        [overline] шесть или больше в ряд
        [double_four] две четвёрки сразу
       *[other] две открытые тройки сразу
    } ({ $lines }).
reason-forbidden-block = X не может закрыть четвёрку ходом { $cell }, так как он запрещён: получится { $foul ->
        [overline] шесть или больше в ряд
        [double_four] две четвёрки сразу
       *[other] две открытые тройки сразу
    } ({ $lines }).
reason-must-parry = Соперник грозит поставить пять. Помешать или закрыть ряд со второго конца можно только ходом { $cells }.
reason-balanced = Если никто не ошибётся, будет ничья. Её сохраняет ход { $cell }.
reason-unproven = За отведённое время ничего доказать не удалось. Лучшим выглядит ход { $cell }, но это лишь оценка.
reason-cannot-win = Однако доказано, что { $attacker } не может форсировать выигрыш.
reason-threatens = Ход { $cell } создаёт { $threat ->
        [open_three] открытую тройку
        [double_three] вилку из двух троек
        [four] четвёрку
        [four_three] четвёрку и открытую тройку
       *[open_four] открытую или двойную четвёрку
    }: { $cells }.
reason-faces = У соперника { $threat ->
        [open_three] открытая тройка
        [double_three] вилка из двух троек
        [four] четвёрка
       *[open_four] открытая или двойная четвёрка
    }: { $cells }.
reason-looms = Будь сейчас ход соперника, на { $cells } он мог бы создать { $threat ->
        [double_three] вилку из двух троек
        [four_three] четвёрку и открытую тройку
       *[open_four] открытую или двойную четвёрку
    }.
reason-no-safe-cell = Безопасных клеток не осталось, поэтому после любого хода соперник сразу выигрывает.
reason-nim-sum = Ним-сумма их значений: { $terms } = { $sum } (в двоичной записи { $binary }).
nim-none-poisoned = Клетка отравлена, если она не дальше двух шагов от крестика: кто туда пойдёт, позволит сопернику собрать три подряд. Пока отравленных клеток нет. Проигрывает тот, у кого закончатся безопасные клетки.
nim-poisoned = Отравленные клетки: { $cells }. Они не дальше двух шагов от крестика, и кто туда пойдёт, позволит сопернику собрать три подряд. Проигрывает тот, у кого закончатся безопасные клетки.
nim-segment = { $cells } (длина { $length }, значение { $grundy })
nim-segments = Безопасные клетки образуют { $count ->
        [1] один отрезок
        [one] { $count } независимый отрезок
        [few] { $count } независимых отрезка
       *[other] { $count } независимых отрезков
    }: { $list }.
nim-sum-of-one = Отрезок один, поэтому ним-сумма равна его значению: { $sum }.
nim-sum-of-bits = Ним-сумма их значений: { $terms } = { $sum }.
nim-rule = У каждого отрезка безопасных клеток есть значение Гранди. Если сложить значения в двоичной системе без переноса, получится ним-сумма (⊕). Нулевую ним-сумму любой ход делает ненулевой, а ненулевую всегда можно обнулить. Без безопасных клеток она равна нулю, поэтому выигрывает тот, кто каждый раз оставляет сопернику ноль.
nim-values = Значение отрезка зависит только от его длины. Для каждого хода в нём найдите ним-сумму оставшихся частей; значение — наименьшее из чисел 0, 1, 2, …, которое не встретилось. Значения для длин от 1 до { $count }: { $values }.
nim-lost = Она уже нулевая, и при правильной игре соперника проигрывает любой ход. Больше всего шансов на его ошибку даёт ход { $cell }.
nim-won = Ход { $cell } { $count ->
        [0] целиком убирает отрезок { $split }
       *[other] оставляет от отрезка { $split } только { $parts }
    }. { $others ->
        [0] Ним-сумма станет равна { $terms }.
       *[other] Остальные отрезки дают { $others }, поэтому ним-сумма станет равна { $terms }.
    }
line-best = Лучшее продолжение: { $line }
swap2-place = Swap2: поставьте камень { $number } из { $count }, знак { $mark }. Цвет выберет соперник, так что позиция должна быть равной.
swap2-choose-or-add = Swap2: играйте чёрными (X) или белыми (O), чей сейчас ход, либо добавьте два камня и оставьте выбор сопернику.
swap2-choose = Swap2: играйте чёрными (X) или белыми (O), чей сейчас ход.
page-choose-black = Играть чёрными (X)
page-choose-white = Играть белыми (O)
page-choose-two = Добавить два камня
page-chosen-black = чёрные (X)
page-chosen-white = белые (O)
page-chosen-two = ещё два камня
page-choice-computer = Выбор компьютера: { $choice }.
page-choice-human = Ваш выбор: { $choice }.
page-choice-player = Выбор игрока { $number }: { $choice }.
page-colours = Игрок { $crosses } играет за X, игрок { $noughts } — за O.
page-step-black = берёт чёрные
page-step-white = берёт белые
page-step-two = добавляет два
page-step-skip = пас
page-step-pass = пас
page-step-start = начало
page-step-swap2 = Swap2
swap2-computer-chose = Компьютер { $choice ->
        [black] выбирает чёрные (X)
        [white] выбирает белые (O)
       *[other] добавляет два камня
    }.
swap2-hint = Подсказка: { $choice ->
        [black] выберите чёрные (X)
        [white] выберите белые (O)
       *[other] позиция равная, добавьте два камня
    }.
swap2-even = выглядит равным
swap2-uneven = выглядит лучше для { $mark } (около { $percent } %)
swap2-decided = доказанно выигран для { $mark }
swap2-reviewed = После камня { $count } дебют { $balance }; выбор: { $choice ->
        [black] чёрные (X)
        [white] белые (O)
       *[other] добавить два камня
    }.
line-expected = Ожидаемое продолжение: { $line }
diagram-pairs = Пары, каждая под своим номером:
diagram-line = Форсированный вариант с номерами ходов; нечётные делает { $mark }:
rating-loses = Здесь рейтинг подводит: он выбирает { $cells }, а { $count ->
        [1] этот ход проигрывает
       *[other] эти ходы проигрывают
    }.
rating-misses-win = Здесь рейтинг подводит: он выбирает { $cells }, а { $count ->
        [1] этот ход упускает
       *[other] эти ходы упускают
    } выигрыш.
table-move = ход
table-cell = клетка
table-value = исход
table-rating = рейтинг
table-lines = по линиям
table-play = продолжение
table-before = до
table-after = после
table-entrant = участник
table-points = очки
table-marks = баллы
table-submission = работа
table-grade = оценка
table-positions = позиций
table-kept = сохранено
table-chance = случайно
table-obstacle = что мешает
table-board = доска
table-played = ход программы
table-better = верный ход
table-link = ссылка
table-called = способ вызова
table-findings = выводы
table-student = ученик
table-number = номер
table-never-loses = не проигрывает
table-follows-rating = следует рейтингу

## Разборы

mistake-lost-win = Ошибка: этот ход упускает выигрыш. Лучше было { $better }.
mistake-lost-draw = Ошибка: этот ход проигрывает, а была ничья. Лучше было { $better }.
mistake-likely-loses = Вероятная ошибка: этот ход форсированно проигрывает, а после { $better } проигрыш не найден.
mistake-likely-lost-win = Вероятная ошибка: ход { $better } форсированно выигрывал, а после сделанного хода выигрыш не найден.
mistake-likely = Вероятная ошибка: оценка падает. Лучше было { $better }.
mistake-at-once = Теперь соперник может сразу выиграть.
mistake-poisoned = Клетка была отравлена: соперник может сразу собрать три подряд.
mistake-missed-win = Упущенный выигрыш: { $line }.
mistake-passed-over = Ход { $cell } сразу выигрывал.
review-no-mistakes = Ходов, которые изменили бы исход, не найдено.
review-no-moves = Разбирать пока нечего.
review-legend = Исходы указаны для стороны, сделавшей ход.
review-legend-estimates = Исходы указаны для стороны, сделавшей ход; проценты — оценка её шансов.
review-proven-mistakes = Ошибок: { $proven }.
review-likely-mistakes = Вероятных ошибок: { $likely }.
review-mistakes = Доказанных ошибок: { $proven }; вероятных: { $likely }.
review-missed-wins = { $count ->
        [1] Форсированный выигрыш упущен на ходу
       *[other] Форсированный выигрыш упущен на ходах
    } { $numbers }.
review-losing-move = Решающая ошибка — ход { $number } ({ $who }, клетка { $cell }).
review-refutation = { $count ->
        [1] Соперник сразу выигрывает ходом { $line }.
       *[other] Соперник выигрывает форсированно: { $line }.
    }
review-winning-reply = Ответ { $cell } сохраняет сопернику выигранную позицию.
review-stopped = Разбор прерван; ходы по { $count }-й включительно не рассмотрены.
review-better = Лучше было сыграть { $better }.
review-balancing = Камень дебюта Swap2, оценивается равновесие.
review-set-up = Расстановка, а не ход.
review-likely-lost-earlier = Судя по оценкам, решающей ошибкой, скорее всего, был ход { $number } ({ $who }, клетка { $cell }).
review-loss-proven = Проигрыш доказан начиная с хода { $number } ({ $who }, клетка { $cell }).
review-hopeless-before = Другие ходы здесь выглядят не лучше, так что партия, вероятно, была проиграна раньше.
review-hastened = Ход { $number } ({ $who }, клетка { $cell }) ускорил проигрыш: он позволил сопернику сразу выиграть.
review-lost-from-start = На этой доске тот, кто ходит первым, при правильной игре соперника проигрывает.
review-won-from-start = На этой доске тот, кто ходит первым, при правильной игре выигрывает.
review-play-on = Чтобы продолжить с позиции перед ходом { $number }:

## Задачи

puzzle-heading = Задача: { $game } --win-in { $count } --seed { $seed }
puzzle-help = Введите клетку или команду: «подсказка» (следующая подсказка), «почему» (решение), «новая» (другая задача), «выход».
puzzle-solved = Решено! Тема: { $theme }.
puzzle-try-again = Попробуйте другой ход.
puzzle-right = Ход { $cell } верен. Самая упорная защита — { $reply }.
puzzle-slower = Ход { $cell } тоже выигрывает, но медленнее: после { $reply } нужно больше { $count } { $count ->
        [one] хода
        [few] ходов
       *[other] ходов
    }.
puzzle-likely-slower = Ход { $cell }, вероятно, тоже выигрывает, но это не доказано. После { $reply } понадобилось бы больше { $count } { $count ->
        [one] хода
        [few] ходов
       *[other] ходов
    }.
puzzle-wrong = Ход { $cell } не выигрывает в { $count } { $count ->
        [one] ход
        [few] хода
       *[other] ходов
    }: его опровергает ответ { $reply }.
puzzle-parried = Ход { $cell } отражает угрозу.
puzzle-taken = Ход { $cell } занимает клетку, которая была нужна для атаки.
puzzle-now-lost = После этого соперник выигрывает форсированно: { $line }.
puzzle-now-drawn = После этого на доске доказанная ничья.
puzzle-now-open = Оценка после этого — { $verdict }.
puzzle-area = Ищите ход среди клеток { $area }.
puzzle-idea-win-at-once = Найдите линию, в которой не хватает всего одного знака.
puzzle-idea-nim-sum = Оставьте сопернику безопасные отрезки с ним-суммой 0 и исчерпайте их как можно быстрее.
puzzle-idea-forbidden-point = Стремитесь к четвёрке, которую X мог бы закрыть только в запрещённой клетке.
puzzle-idea-chain-of-fours = Каждым ходом ставьте четвёрку, чтобы каждый ответ был вынужденным.
puzzle-idea-four-three = Стремитесь к ходу, который создаёт сразу четвёрку и открытую тройку.
puzzle-idea-fork = Стремитесь к вилке: угроз должно стать больше, чем соперник сможет отразить.

## Матчи и оценки работ

match-result = { $player } против { $opponent }, { $games } { $games ->
        [one] партия
        [few] партии
       *[other] партий
    }: побед { $wins }, ничьих { $draws }, поражений { $losses }. Набрано очков: { $score } %.
match-forfeits = Партий с техническим поражением: { $count }.
match-forfeit = партия { $number }: { $player } получает техническое поражение после команды «{ $command }»: { $why }
match-forfeit-at-start = партия { $number }: { $player } получает техническое поражение в самом начале: { $why }
match-legend = В строке — очки участника против остальных: 1 за победу и ½ за ничью.
match-title = Турнир по игре { $game }
match-dropped = { $player } не участвует ({ $grade }): { $why }
match-no-seats = { $player } и { $opponent } не играют друг с другом: обе программы умеют ходить только первыми или обе — только вторыми
forfeit-crashed = программа упала или завершилась
forfeit-timed-out = нет ответа за { $milliseconds } мс (вызывает ли программа flush после ответа?)
forfeit-unreadable = получено только «{ $text }», а ожидалось OK или ход вида 7,7
forfeit-refused = получен ответ «{ $text }»
forfeit-illegal-move = ход «{ $text }» не задаёт свободную клетку в виде x,y с отсчётом от нуля
forfeit-flooded = программа переполнила вывод
forfeit-stopped = программа была остановлена
forfeit-cannot-start = программу не удаётся запустить ({ $text })
forfeit-too-large = файлы больше предела в { $megabytes } МБ
forfeit-bad-archive = не удаётся распаковать zip-архив ({ $text })
forfeit-no-program = в работе нет ни программы на Python, C, C++, Java, Pascal или JavaScript, ни скрипта или исполняемого файла для этой системы
forfeit-no-such-file = в работе нет программы { $name }
forfeit-no-tool = программе нужен { $name }, а его нет в PATH
forfeit-not-compiled = наш компилятор не принял программу: { $text }
forfeit-missing-module = программа импортирует модуль { $name }, который не установлен и которого нет среди её файлов
forfeit-hindered = программа остановилась с ошибкой «{ $text }»; возможно, дело в том, как мы её запускаем
forfeit-no-such-function = в программе нет функции { $name }
forfeit-no-move-function = ни одна из функций не выдавала допустимые ходы так, чтобы на это можно было положиться
forfeit-no-dialogue = ни один из испробованных ответов не привёл к игре с компьютером, в которой нам удалось бы распознать доску
forfeit-no-lines = в ответ на позицию программа не выводит свободную клетку
forfeit-unknown-level = у программы несколько уровней, и выбрать самый сложный не удалось
forfeit-too-slow = она слишком медленная, чтобы перебрать все ответы, а по сыгранным партиям оценку поставить нельзя
forfeit-lost-track = в одной из партий не удалось распознать ход программы после текста «{ $text }»
forfeit-doubtful = найденная функция, возможно, лишь часть программы, а сама по себе даёт сбой: { $cause }
forfeit-not-replayed = ошибка программы не повторилась в новом процессе
forfeit-grader-failed = сбой проверяющей системы ({ $text })
forfeit-python2 = программа написана на Python 2, а его нет в PATH
forfeit-needs-the-command = в браузере работают только Python 3 и JavaScript
forfeit-raised = программа упала с ошибкой «{ $text }»
forfeit-hung = программа не уложилась в { $milliseconds } мс
forfeit-no-move = вместо хода получено «{ $text }»
forfeit-bad-cell = ход { $text } — не свободная клетка
forfeit-bad-board = нужно добавить ровно один свой знак, а получено { $text }
forfeit-asked-for-input = программа запросила ввод, не сделав хода
forfeit-skipped-move = программа не сделала хода и запросила следующий
forfeit-took-marked-cell = программа поставила свой знак поверх знака соперника
forfeit-moved-twice = программа добавила больше одного знака
forfeit-changed-marks = программа стёрла знак или поставила знак за соперника
forfeit-quit-early = программа закончила игру, хотя никто ещё не выиграл
forfeit-missed-the-end = программа продолжила игру после трёх подряд
forfeit-wrong-result = программа объявила не того победителя
forfeit-inflexible = её диалог не позволяет играть с таким размером и очерёдностью
forfeit-place = { $why }; { $file }, строка { $line }: { $code }
calling-function = Вызывается как { $example } в файле { $file }.
calling-dialogue-function = Вызывается как { $example } в файле { $file }; игра шла через её диалог.
calling-dialogue = Запускается как программа { $file }; игра шла через её диалог, где первая клетка обозначается «{ $first_cell }». Ответы на её вопросы: { $answers }.
calling-lines = Запускается как программа { $file }, которая построчно читает позиции и выводит ходы.
grade-title = Оценки программ
grade-ungraded = без оценки
grade-broken = не работает
grade-legal = по правилам
grade-sensible = разумная игра
grade-intelligent = умная игра
grade-perfect = без ошибок
grade-is-borderline = { $grade }, на грани
grade-with-points = { $grade } (баллы: { $points })
grade-means-ungraded = У вашей программы пока нет оценки. Её посмотрит преподаватель.
grade-means-broken = Ваша программа не загружается либо может упасть, зависнуть или нарушить правила.
grade-means-legal = Ваша программа соблюдает правила. Для более высокой оценки она должна сразу выигрывать, когда может, и не позволять этого сопернику.
grade-means-sensible = Ваша программа сразу выигрывает, когда может, и не дарит победу сопернику. Для бонуса ей нужно просчитывать игру глубже.
grade-means-intelligent = Ваша программа сохраняет выигранные и ничейные позиции заметно чаще, чем при случайном выборе, хотя и не всегда.
grade-means-perfect = Ваша программа ничего не упустила ни в одной из проверенных позиций.
grade-yes = да
grade-no = нет
grade-not-run = Оценить программу не удалось. Это ничего не говорит о том, работает ли она.
grade-attempt = { $method ->
        [function] Попытка вызвать функцию из файла { $file }
        [dialogue] Попытка сыграть с программой { $file } через её диалог
        [lines] Попытка построчно передавать позиции программе { $file }
       *[load] Попытка загрузить { $file }
    }: { $why }.
advice-install = Установите недостающее и повторите проверку. Если Python нет в PATH, укажите его параметром --python.
advice-command = Проверьте её командой «piskvorky grade»: она запускает также C, C++, Java, Pascal и Python 2.
advice-module = Установите этот модуль или положите его в одну папку с программой ученика и проверьте эту папку.
advice-compile = Попробуйте компилятор, которым пользуется ученик. Если и он не примет программу, значит, она не работает; иначе проверьте её вручную.
advice-ask = Попросите у ученика исходные файлы программы.
advice-by-hand = Проверьте программу вручную на компьютере, где она не сможет навредить.
advice-call = Укажите, как запускать программу: --answers "{ $name }=A,B" задаёт ответы на её начальные вопросы, --call "{ $name }=ФУНКЦИЯ" — функцию, --file "{ $name }=ФАЙЛ" — файл. Или проверьте её вручную.
grade-own-mark = Программа всегда играет за { $own }, кто бы ни начинал.
grade-second-only = Программа всегда играет за { $own }, поэтому оценивалась только в роли второго игрока.
grade-other-files = Другие файлы, которые не оценивались: { $files }.
grade-borderline = Оценка на грани: даже после дополнительных партий при другом значении --seed она могла бы оказаться иной.
grade-percent = { $percent } %
grade-legend = Столбец «сохранено» считает выигранные или ничейные позиции, которые можно испортить даже разумным ходом; «случайно» — сколько из них сохраняет просто разумная игра. Оценка говорит только о проверенных позициях.
grade-tried = Проверено позиций: { $count }; длины полосок: { $sizes }. Это выборка, а не доказательство.
grade-walked = Проверено позиций: { $count }; на каждый ход программы испробованы все ответы.
grade-sampled = Проверено позиций: { $count }. Это выборка, а не доказательство.
grade-cut-short = Программа оказалась слишком медленной для всех намеченных партий.
grade-kept = { $scope ->
        [odd_starting] Начиная на нечётных полосках,
        [even_starting] Начиная на чётных полосках,
        [odd_replying] Играя второй на нечётных полосках,
        [even_replying] Играя второй на чётных полосках,
        [small_boards] На полосках до 20 клеток
        [endgames] Когда безопасных клеток не больше 8,
       *[all] В целом
    } программа сохранила исход в { $kept } % позиций, где выбор был важен ({ $count }); разумная игра случайно сохраняет { $chance } %.
grade-no-bonus = Для бонуса этого мало: нужно было сохранить исход примерно в { $needed } % позиций.
grade-no-bonus-too-few = Для бонуса этого мало: при таком малом числе позиций нельзя исключить везение, поэтому бонус принесла бы только безошибочная игра.
grade-no-bonus-unless-sensible = Для бонуса прежде всего нужна разумная игра.
grade-wins-later = Иногда программа выигрывает позже, чем могла бы, или не оттягивает неизбежное поражение. Исход партии от этого не меняется.
grade-flawless = Длины, на которых она ничего не упустила: { $sizes }.
grade-unfit = На полоске длиной { $size } программа не работает; на оценку это не влияет.
grade-fault = Сбой: { $why }
grade-missed-win = Программа сыграла { $cell }, хотя ход { $better } сразу выигрывает.
grade-handed-win = Программа сыграла { $cell } и позволила сопернику сразу выиграть; ход { $better } этого не допускает.
grade-lost-value = Программа сыграла { $cell } и упустила { $value ->
        [win] выигрыш, который
       *[other] ничью, которую
    } сохраняет ход { $better }.
grade-off-rating = Программа не следует рейтингу из задания: он здесь выбирает { $better }, а она сыграла { $cell }.
grade-follows-rating = Каждый её ход соответствует рейтингу из задания.
grade-never-lost = Ни одну из этих партий она не проиграла.
grade-lost-game = Партия, которую она проигрывает за { $mark }: { $moves }.
grade-frames = Пунктир — ход программы, зелёная рамка — верный ход.
grade-frame = Зелёная рамка — верный ход.
grade-moves = Сделанные ходы: { $moves }.
grade-given = Как позицию видела программа:
grade-open = Открыть эту позицию
note-assumed-game = в записи не сказано, что это за игра; считаем, что это { $game }
note-more-games = в файле { $count } { $count ->
        [one] партия
        [few] партии
       *[other] партий
    }; прочитана только первая
note-variations = в партии есть варианты; прочитан только главный
note-variations-left-out = пропущено вариантов, которые нарушают правила или меняют расстановку: { $count }
note-unknown-rule = в записи указано «{ $rule }», а по таким правилам мы не играем; считаем, что это { $game }
note-title = строка «{ $text }» принята за заголовок, а не за ход
note-result-differs = в записи указан не тот результат, который следует из ходов; верны ходы
result-won = { $ending ->
        [resignation] Побеждает { $winner }: { $loser } сдаётся.
        [forfeit] Побеждает { $winner }: { $loser } получает техническое поражение.
        [time] Побеждает { $winner }: { $loser } проигрывает по времени.
        [stated] Согласно записи, побеждает { $winner }.
       *[five] Побеждает { $winner }.
    }
result-drawn = { $ending ->
        [agreement] Игроки согласились на ничью.
        [stated] Согласно записи, партия закончилась вничью.
       *[full_board] Партия закончилась вничью.
    }
result-unreadable = не читается: { $cause }
note-forfeit = { $mark } получает поражение за ход { $number } { $why ->
        [taken] в занятую клетку
       *[other] за пределы доски
    }
note-foul = X получает поражение за ход { $number }: { $cell } запрещён, так как получается { $foul ->
        [overline] шесть или больше в ряд
        [double_four] две четвёрки сразу
       *[other] две открытые тройки сразу
    }
note-pick-a-game = партию выбирает --number, а «review --list» перечисляет все; в начале файла:

## Таблицы Гранди и ход работы

summary-boards = Длины полосок: от 1 до { $boards }
summary-largest = Наибольшее значение: { $largest }, впервые при длине { $largest_at }
summary-lost = { $count ->
        [0] Первый игрок не проигрывает ни на одной из них
       *[other] Длины, при которых первый игрок проигрывает ({ $count }): { $list }
    }
summary-rare = { $rare_count ->
        [0] Редких значений нет
       *[other] Редких значений: { $rare_count }, последнее при длине { $last }
    }
summary-period = Критерий Гая — Смита доказывает периодичность с периодом { $period }
summary-no-period = Критерий Гая — Смита не находит периода
plot-title = Значения Гранди для игры «три крестика», длины от 1 до { $boards }
progress-positions = просмотрено позиций:
progress-left = осталось:
web-running = страница работает; Ctrl-C останавливает сервер
web-open-to-all = другие в этой сети могут открыть { $address } или отсканировать этот код:
web-other-addresses = если не получится, у этого компьютера есть и другой адрес: { $addresses }
web-no-network = этот компьютер не подключён к сети, поэтому никто другой страницу не откроет
web-no-browser = не удалось запустить браузер; откройте адрес вручную

## Сертификаты

proof-written = Сертификат записан. Игра { $game }, позиция { $picture }, ходит { $mark }: { $value }.
proof-verified = Сертификат верен. Игра { $game }, позиция { $picture }, ходит { $mark }: { $value }.
proof-estimate = Сертификат ничьей потребует около { $hours } ч работы одного ядра (стандартная ошибка { $error }) и займёт { $size }. Это оценка, а не доказательство. Опробовано случайных заданий: { $count }.
proof-estimate-upsets = В некоторых из них ({ $upsets }) выиграл атакующий: либо для доказательства нужны другие защитные ходы, либо позиция не ничейная.
job-held = Задание { $job } выполнено: защищающийся не проигрывает.
job-won = Задание { $job } выполнено: атакующий выигрывает. Когда завершатся остальные задания, выведите список заново.
progress-jobs = заданий
progress-jobs-estimate = заданий; этот запуск займёт около { $time }
error-no-jobs = эту позицию нельзя разбить на задания: игра не должна быть закончена, значимых клеток должно быть не больше 256, а рэндзю, каро и почти пустая доска гомоку не подходят
error-unknown-job = у этой позиции нет задания «{ $text }»; список выводит --list-jobs
error-jobs-unfinished = доказательство не закончено; выполненные задания ({ $done } из { $all }) сохранены в этой папке, и та же команда продолжит работу
error-foreign-part = этот файл не относится к заданиям для этой игры и позиции; переместите его или выберите другой --output
error-damaged-part = файл этого задания повреждён; удалите его, и та же команда выполнит задание заново
error-other-certificate = в файле сертификат другой позиции, и он оставлен без изменений; выберите другое имя или удалите его
error-uneven-position = сертификат возможен только для позиции, в которой стороны ходили по очереди, без паса
error-too-few-samples = для оценки опробовано слишком мало заданий; увеличьте --time
error-no-certificates = для treblecross сертификатов нет: исход следует из значений Гранди, их показывает команда analyze
error-proof-unfinished = доказательство не удалось закончить за отведённое время, поэтому ничего не записано; увеличьте --time или укажите 0 (без ограничения)
error-no-proof = не найдено доказательства, которое можно записать как сертификат, поэтому ничего не записано
error-flaw-at-byte = отклонено на байте { $byte }: { $reason }
error-flaw-after-moves = отклонено на байте { $byte }, после ходов { $moves }: { $reason }
flaw-no-certificate = это не сертификат: сертификат начинается со строки «piskvorky-proof 1»
flaw-other-version = эта программа не знает такой версии сертификата
flaw-heading = строки с игрой, позицией и исходом повреждены
flaw-other-result = игра уже закончена, причём с другим результатом
flaw-cut-off = файл заканчивается раньше, чем доказательство
flaw-misplaced = такого шага здесь быть не может
flaw-left-over = файл продолжается после конца доказательства
flaw-illegal = клетка занята или запрещена
flaw-they-win = соперник завершает линию
flaw-no-win = этот шаг не даёт выигрыша
flaw-unanswered = нет ответа на ход { $cell }
flaw-not-monotone = этот шаг неприменим там, где игроку может навредить его собственный знак
flaw-no-stand-in = эта клетка не может заменить клетку данной пары
flaw-potential = потенциал слишком велик
flaw-not-dominated = над этим ходом не доминирует ход, на который уже есть ответ
flaw-not-mirrored = ход не является зеркальным отражением хода, на который уже есть ответ
flaw-line-ends = в файле изменены концы строк, как если бы он был текстовым; скопируйте его заново в двоичном режиме
flaw-unproven = ссылка на позицию, которая ещё не доказана
flaw-too-deep = в варианте больше 200 ходов
flaw-memory = для проверки нужно увеличить --memory

## Ошибки

error-usage = { $cause }; см. «piskvorky --help»
error-refused = { $cause }
error-own = { $cause }
error-rules = { $cause }
error-record = { $cause }
error-in-file = { $path }: { $cause }
error-in-input-line = строка { $line }: { $cause }
error-at-line = строка { $line }: { $cause }
error-bad-move = ход { $number }: { $cause }
error-in-move-list = { $cause } (ходы прочитаны как { $game }; если игра другая, выберите её, например параметром --game)
error-in-move-list-in-page = { $cause } (ходы прочитаны как { $game }; если игра другая, выберите её в списке «Читать как»)
error-cannot-read = не удаётся прочитать: { $cause }
error-cannot-write = не удаётся записать: { $cause }
error-cannot-start = не удаётся запустить: { $cause }
error-cannot-listen = не удаётся начать приём соединений по адресу { $address }: { $cause }
error-not-found = нет такого файла или папки
error-not-allowed = нет прав доступа
error-is-folder = это папка
error-disk-full = на диске нет места
error-out-of-memory = система не выделила память
error-port-busy = порт занят
error-system = { $detail }
error-unknown-argument = неизвестный аргумент «{ $argument }»
error-unknown-command = «{ $text }» — не команда, не игра и не число клеток
error-unknown-level = неизвестный уровень «{ $text }»; есть уровни random, sensible, rating, casual, club, expert и best
error-unknown-entrant = «{ $text }» — не уровень и не путь к одной программе без аргументов
error-missing-argument = не указан аргумент { $argument } или его значение
error-bad-value = «{ $text }» — недопустимое значение для { $argument }
error-out-of-range = для { $argument } нужно целое число от 1 до { $most }, а не «{ $text }»
error-conflict = { $argument } нельзя использовать вместе с { $other }
error-repeated-argument = параметр { $argument } указан несколько раз
error-before-command = команда должна стоять перед своими аргументами
error-unparsed = неверный вызов ({ $detail })
error-file-exists = файл уже существует и оставлен без изменений; выберите другое имя
error-file-in-use = в этот файл сейчас пишет другой запуск программы, поэтому он оставлен без изменений
error-same-file = { $argument } и { $other } указывают на один и тот же файл
error-not-a-plot = файл уже существует, и это не рисунок SVG, поэтому он оставлен без изменений
error-not-a-report = файл уже существует, и это либо не отчёт этой версии программы, либо отчёт, который потом правили, поэтому он оставлен без изменений
error-no-python = команда «{ $command }» не запускает Python; установите его или укажите команду параметром --python
error-no-submissions = в этой папке нечего проверять
error-class-too-large = после распаковки превышен предел в { $megabytes } МБ или { $files } файлов
error-bad-archive = не удаётся распаковать zip-архив ({ $text })
error-cannot-confine = эта система не умеет изолировать программы учеников (нужен Linux 6.2 с Landlock); Python и JavaScript безопасно проверит в браузере страница workshop.html, а параметр --unconfined запустит их со всеми вашими правами
error-tree-too-large = дерево игры строится только для позиций, где свободных клеток не больше { $most }
error-among-libraries = этот путь ведёт к системным библиотекам, которые может читать программа любого ученика; выберите другое место
error-grader-failed = сбой самой проверяющей системы ({ $text }), поэтому файлы отчётов не записаны
error-cannot-enter = программа не может участвовать: { $why }
error-unknown-submission = нет работы с именем «{ $text }»
error-no-puzzles = для игры { $game } задач нет; попробуйте treblecross, tictactoe, mnk:W,H,K, gomoku или renju
error-too-long-for-puzzles = в задаче полоска может быть не длиннее { $most } клеток
error-no-puzzle-found = в просмотренных партиях ({ $game }) такой задачи не нашлось; уменьшите число ходов или выберите другую доску
error-puzzles-used-up = других задач не нашлось; различных задач, не считая симметричных: { $count }
error-no-short-win = в этой позиции не доказан выигрыш стороны, которая ходит (допустимо ходов: { $most })
error-out-of-time = не хватило времени, чтобы оценить ход; попробуйте ещё раз
error-not-graded = проверяются программы для treblecross, row и tictactoe, а не для { $game }
error-line-too-long = строка длиннее предела в { $mebibytes } МиБ
error-too-long-for-dialogue = в диалоге полоска может быть не длиннее { $most } клеток
error-too-long-for-page = на странице полоска может быть не длиннее { $most } клеток
error-level-unfit = уровень { $level } есть только в играх на доске; в treblecross есть random, sensible и best, а в row ещё и rating
error-engine-unfit = программы для Gomocup играют в «пять в ряд», а не в { $game }
error-no-grundy-table = строка { $line } не подходит для таблицы значений Гранди («n значение», нумерация с 1); файл оставлен без изменений
error-wrong-grundy-value = значение для длины { $cells } не прошло проверку, значит, таблица для treblecross неверна; файл оставлен без изменений
error-not-enough-memory = для стольких значений нужно { $needed } МБ памяти, а доступно { $available } МБ
error-memory-refused = система не выделила { $needed } МБ памяти, нужных для стольких значений
error-too-many-values = можно вычислить не больше { $most } значений
error-bad-request = неверный запрос: { $detail }
error-request-too-large = сервер принимает не больше { $kibibytes } КиБ за раз
error-request-stalled = запрос не пришёл вовремя
error-foreign-request = заголовок Host или Origin не относится к этому серверу
error-no-such-page = такой страницы нет
error-wrong-method = этот адрес не принимает такой метод
error-server-busy = сервер занят; повторите попытку чуть позже
error-unknown-game = неизвестная игра «{ $text }»; есть игры treblecross[:N], row[:N], tictactoe, mnk:W,H,K, gomoku[:N], gomoku-exact[:N], renju и caro[:N]
error-row-length = длина полоски в этой игре — от { $least } до { $most } клеток
error-side-length = стороны доски — от 1 до { $most } клеток
error-run-length = длина выигрышного ряда K — от { $least } до { $most }
error-run-does-not-fit = ряд длиной { $run } не помещается на доске, у которой большая сторона равна { $side }
error-not-a-cell = «{ $text }» — не название клетки
error-off-board = в игре { $game } нет клетки { $cell }
error-occupied = клетка { $cell } занята
error-game-over = ход { $cell } сделан после конца игры
error-bad-symbol = знак «{ $symbol }» в этой позиции недопустим; пишите X, точку для свободной клетки, а на доске ещё O и / между строками
error-row-count = строк в позиции: { $found }, а на доске их { $expected }; { $found ->
        [1] разделяйте строки знаком / или задайте список ходов через --moves
       *[other] в размере доски сначала идут столбцы, потом строки
    }
error-row-count-in-page = строк в позиции: { $found }, а на доске их { $expected }
error-row-width = клеток в строке { $row } позиции: { $found }, а на доске их { $expected }; свободная клетка — точка, а не пробел
error-mark-counts = такое число знаков невозможно (X: { $crosses }, O: { $noughts }); первым ходит X, поэтому у него столько же знаков, сколько у O, или на один больше
error-both-won = выигрышный ряд есть у обеих сторон, а в игре так не бывает
error-played-on = игра продолжалась после выигрыша, поэтому такая позиция невозможна
error-forbidden = ход { $cell } запрещён для X: получится { $foul ->
        [overline] шесть или больше в ряд
        [double_four] две четвёрки сразу
       *[other] две открытые тройки сразу
    }
error-renju-size = в рэндзю играют только на доске 15×15
error-no-swap2 = дебют Swap2 — для игры «пять в ряд», а не для { $game }
error-choice-due = здесь в Swap2 нужен выбор, а не клетка: black, white или, после трёх камней, two
error-out-of-place = «{ $text }» здесь неуместно
error-openings-unfit = список дебютов — для игры «пять в ряд», а не для { $game }
error-too-large = файл больше предела в { $mebibytes } МиБ
error-empty = запись пуста
error-unrecognised = это не сохранённая партия, не .psq, SGF, RIF, запись PlayOK, файл RenLib, .rec, .sav и не список ходов; начало: «{ $text }»
error-newer-version = игра сохранена в формате версии { $found }, а эта программа читает версии не новее { $known }; обновите её
error-bad-line = строка { $line }: не удаётся разобрать «{ $text }»
error-missing-field = в сохранённой игре нет строки «{ $field }:»
error-truncated = запись обрывается на строке { $line }
error-likely-exact = игра продолжается, хотя ход { $number } дал шесть или больше в ряд; вероятно, это gomoku-exact — выберите эту игру, например параметром --game gomoku-exact
error-likely-exact-in-page = игра продолжается, хотя ход { $number } дал шесть или больше в ряд; выберите «Ровно пять» в списке «Читать как»
error-other-game = сохранена игра { $game }, а выбрана другая
error-bad-point = строка { $line }: «{ $text }» находится за пределами доски { $game }
error-sgf-syntax = строка { $line }, столбец { $column }: «{ $text }» здесь в SGF недопустимо
error-sgf-too-deep = число уровней вложенности SGF превышает предел ({ $most })
error-out-of-turn = строка { $line }: одна из сторон ходит дважды подряд
error-bad-setup = строка { $line }: камни расставляются или убираются после первого хода, такое не читается
error-cannot-hold = формат .{ $format } предназначен для игры «пять в ряд» и не подходит для { $game }
error-openings = это не партия, а список дебютов ({ $count }); команда match принимает его через --openings
error-no-such-game = партии номер { $number } нет; партий в файле: { $count }
error-bad-xml = строка { $line }: XML повреждён
error-cut-off = файл обрывается на байте { $byte }
error-too-many-nodes = в партии больше узлов, чем допустимые { $most }
error-bad-number = строка { $line }: «{ $text }» — не клетка и не номер следующего хода
error-empty-link = строка { $line }: в ссылке только номер партии, а ссылки мы не загружаем; скачайте текст партии и откройте его
error-in-first-game = партия 1 из { $count }: { $cause }; другую выбирает --number, а «review --list» перечисляет все
error-in-first-game-in-page = партия 1 из { $count }: { $cause }
error-uneven-stones = в .psq нельзя записать камни, поставленные не по очереди; выберите SGF

## Справка

help-usage = Использование
help-commands = Команды
help-arguments = Аргументы
help-options = Параметры
help-example = Пример
help-notation = Нотация
help-notation-text = Клетка в treblecross обозначается номером от 0. Клетка на доске — буквой и числом; a1 находится слева внизу. Позиция записывается знаками X, O и точками, по строкам сверху вниз, через /. Первым ходит X.
help-exit = Код завершения
help-exit-text = 0 при успехе, 1 при неверных данных или ошибке чтения либо записи, 2 при неверном вызове, 130 после Ctrl-C.
about-piskvorky = Играет в крестики-нолики и родственные игры, объясняет и решает их. Без команды запускает «три крестика» (treblecross).
about-play = Сыграть с компьютером
about-web = Играть в браузере
about-analyze = Показать исход каждого хода и объяснить его
about-solve = Найти исход позиции и ход, который к нему ведёт
about-move = Вывести ход, который сделает выбранный уровень
about-prove = Доказать исход позиции и записать сертификат, который может проверить каждый
about-verify = Проверить, что сертификат доказывает своё утверждение
about-review = Разобрать партию и показать ошибки
about-puzzle = Решать задачи с доказанным выигрышем в заданное число ходов
about-match = Провести матч или турнир уровней, программ для Gomocup или учебных программ
about-grade = Оценить учебные программы по критериям задания
about-grundy = Вычислить значения Гранди пустых полосок treblecross длиной от 1 до N
about-completions = Вывести скрипт автодополнения для оболочки
about-man = Вывести страницу руководства
about-brain = Движок гомоку для турнирных менеджеров. Работает по протоколу Gomocup через стандартный ввод и вывод.
option-cells = Число клеток в полоске (по умолчанию 26)
option-game = treblecross[:N], row[:N], tictactoe, mnk:W,H,K, gomoku[:N], gomoku-exact[:N], renju или caro[:N]
option-position = Позиция, например X../.O./..X; если указать -, позиции читаются построчно со стандартного ввода
option-moves = Позиция как ходы с пустой доски, например "b2 a1"
option-first = Кто ходит первым: human (вы), computer (компьютер) или random (по жребию, по умолчанию)
option-level = Сила компьютера: random (случайный), sensible (разумный) или best (сильнейший, по умолчанию); на доске также rating (рейтинг), casual, club и expert
option-delay = Пауза перед ходом компьютера в миллисекундах (по умолчанию 500 в терминале, иначе 0)
option-save = Сохранять после каждого хода в новый файл; расширение .psq или .sgf выбирает этот формат
option-resume = Продолжить сохранённую игру, партию из файла .psq или SGF либо из списка ходов
option-record-game = Игра, если она не указана в файле
option-picture = Позиция, например X../.O./..X
option-certificate = Файл, записанный командой prove; - означает стандартный ввод
option-certificate-to-write = Файл для сертификата; перезаписать можно только другой сертификат
option-split = Сразу разбить доказательство на задания после указанного числа ходов (иначе разбивается только трудное доказательство, после 3 ходов)
option-whole = Никогда не разбивать доказательство на задания
option-list-jobs = Только вывести имена оставшихся заданий
option-job = Выполнить только это задание
option-estimate = Только оценить по случайным заданиям затраты на сертификат ничьей; работает минуту или столько, сколько задано в --time
option-file = Сохранённая партия, клубная запись (.psq, SGF, RIF, PlayOK и другие) или список ходов; - означает стандартный ввод
option-number = Номер партии в сборнике, начиная с 1
option-list = Только перечислить партии файла с игроками и результатами
option-win-in = За сколько своих ходов достигается выигрыш, от 1 до 8 (по умолчанию 3, далее — по результатам)
option-count = Число различных задач (по умолчанию без ограничения, с --json — одна, с --html — шесть)
option-worksheet = Записать задачи как лист для печати, с ответами на отдельном листе
option-opening = Начать игру «пять в ряд» по правилу Swap2
option-openings = Сыграть каждый дебют из файла за обе стороны; по одному в строке, клетками или смещениями от центра
option-port = Порт (по умолчанию 7333, а если он занят, то другой; 0 — любой)
option-host = Адрес сервера (по умолчанию 127.0.0.1; с 0.0.0.0 сможет подключиться весь класс)
option-no-open = Не открывать браузер
option-player = Уровень или путь к программе для Gomocup, к учебной программе либо к работам всего класса; результаты матча двух игроков считаются для этого игрока
option-table-csv = Записать турнирную таблицу также в файл для Excel
option-table-html = Записать турнирную таблицу также в виде страницы
option-opponents = Соперник; если их несколько, каждый играет с каждым
option-games = Число партий каждой пары (по умолчанию 100)
option-save-games = Сохранить партии в файлы FILE, FILE-2 и т. д.; расширение .psq или .sgf выбирает этот формат
option-graded-game = treblecross, row или tictactoe; если указан размер, только эта доска
option-paths = Программа, папка одного ученика либо папка или zip-архив с работами всего класса
option-csv = Записать оценки также в таблицу для Excel
option-html = Записать также общий отчёт с досками по всему классу
option-feedback = Записать в эту папку также страницу для каждого ученика
option-points = Баллы за каждую оценку (по умолчанию broken=0,legal=4,sensible=5,intelligent=6,perfect=6)
option-page = Страница, которую открывают ссылки в отчёте (по умолчанию — страница piskvorky web)
option-python = Команда запуска Python (по умолчанию python3 и python2 из PATH)
option-function = Функция на Python, которая делает ход, общая для всех работ (по умолчанию определяется автоматически)
option-main-file = Файл с программой для отдельной работы
option-call = Функция на Python или вызов вида "anna=best(board, mark)" для отдельной работы
option-answers = Ответы на начальные вопросы программы для отдельной работы
option-unconfined = Запускать программы учеников со всеми вашими правами там, где система не умеет их изолировать
option-boards = Длина последней полоски
option-summary = Вывести сводку вместо значений
option-output = Записывать значения в файл, продолжая с того, что в нём уже есть
option-plot = Нарисовать значения в файле SVG
option-portable = Не использовать векторные инструкции, которые есть не у всех процессоров
option-shell = bash, elvish, fish, powershell или zsh
option-lang = Язык (по умолчанию системный, иначе английский)
option-seed = Сделать случайный выбор воспроизводимым
option-time = Время на каждую позицию в миллисекундах (по умолчанию 1000; в solve 60000, в review 250, в prove 0; 0 — без ограничения)
option-threads = Число потоков поиска (по умолчанию по одному на ядро; это же максимум)
option-memory = Память в мегабайтах, которую может занять поиск (по умолчанию 1024)
option-json = Выводить JSON, по одному объекту на строку
option-help = Показать эту справку
option-version = Показать версию

## Страница. Форму по числу здесь может выбирать только $count.

level-random = Случайный
level-random-about = Ходит в любую свободную клетку.
level-sensible = Разумный
level-sensible-about = Не упускает выигрыш в один ход и не подставляется, но ничего не планирует.
level-rating = Рейтинг
level-rating-about = Школьный метод: складывает рейтинги линий. В крестиках-ноликах попадается в одну ловушку.
level-casual = Любитель
level-casual-about = Видит четвёрки и тройки, но почти не считает вперёд.
level-club = Разрядник
level-club-about = Видит короткие комбинации, а длинные пропускает.
level-expert = Эксперт
level-expert-about = Пропускает только глубокие комбинации.
level-best = Сильнейший
level-best-about = В крестиках-ноликах непобедим. Где можно всё просчитать, играет безошибочно, в остальных случаях — в полную силу.
level-best-about-tictactoe = Никогда не проигрывает. Сможете сыграть вничью?
level-best-about-row = Играет без ошибок. Победить можно, только если позиция выиграна с самого начала и вы ни разу не ошибётесь.
page-title = Крестики-нолики
page-language = Язык
page-games = Игра
page-tictactoe = Поле 3×3
page-treblecross = Три крестика
page-gomoku = Гомоку
page-custom = Своя доска
page-title-treblecross = Три крестика, { $count } { $count ->
        [one] клетка
        [few] клетки
       *[other] клеток
    }
page-title-row = X против O, { $count } { $count ->
        [one] клетка
        [few] клетки
       *[other] клеток
    }
page-title-gomoku = Гомоку { $width }×{ $height }
page-title-gomoku-exact = Ровно пять { $width }×{ $height }
page-title-caro = Каро { $width }×{ $height }
page-title-mnk = { $run } в ряд, { $width }×{ $height }
page-cells = Клеток
page-size = Размер
page-width = Столбцов
page-height = Строк
page-run = В ряд
page-exact = Ровно пять
page-rule = Правила
page-freestyle = Пять и больше
page-renju = Рэндзю
page-caro = Каро
page-swap2 = Дебют Swap2
page-forbidden = запрещено
page-forbidden-points = X не может ходить в клетки с красным знаком.
page-collection = Партии в файле
page-collection-search = Поиск по игроку или номеру
page-collection-count = Найдено партий: { $found }; показано: { $shown }.
page-unreadable = ⚠ не читается
page-two-marks = X против O
page-board = Игровое поле
page-free-cell = свободно
page-opponent = Соперник
page-second-human = Игра вдвоём
page-second-human-about = Два человека ходят по очереди за одним экраном.
page-trap = Показать ловушку
page-starter = Кто начинает
page-starter-random = По жребию
page-starter-human = Вы
page-starter-computer = Компьютер
page-starter-later = Это начнёт действовать со следующей партии.
page-time = Время на ход
page-seconds = { $seconds } с
page-new-game = Новая игра
page-undo = Назад
page-redo = Вперёд
page-coin-human = По жребию начинаете вы.
page-coin-computer = По жребию начинает компьютер.
page-starts-human = Начинаете вы.
page-starts-computer = Начинает компьютер.
page-started-human = Первый ход был ваш.
page-started-computer = Начинал компьютер.
page-your-mark = Вы играете за { $mark }.
page-your-turn = Ваш ход
page-thinking = Компьютер думает…
page-turn-of = Ходит { $player }
page-player-number = игрок { $number }
page-won = Вы выиграли
page-lost = Вы проиграли
page-drawn = Ничья
page-winner = Выиграл { $player }
page-won-by = Победитель: { $player }
page-wins-in = { $player } выигрывает в { $count } { $count ->
        [one] ход
        [few] хода
       *[other] ходов
    }
page-chances = примерно { $percent } % у { $player }
page-ending-resignation = Проигравший сдался.
page-ending-forfeit = Проигравшему засчитано поражение.
page-ending-time = У проигравшего истекло время.
page-ending-agreement = По соглашению игроков.
page-ending-stated = Так указано в записи.
page-in-variation = Это лишь вариант: результат партии не изменится.
page-best-is-hard = Сильнейшего соперника обыграть очень трудно.
page-play-easier = Сыграть на уровне «{ $level }»
page-computer-played = Компьютер сыграл { $cell }.
page-move-made = Сделан ход { $cell }.
page-tap-again = Коснитесь { $cell } ещё раз, чтобы сделать ход.
page-score-line = Побед: { $wins } · ничьих: { $draws } · поражений: { $losses }
page-score-two = Первый игрок: { $wins } · ничьих: { $draws } · второй игрок: { $losses }
page-learn = Обучение
page-hint = Подсказка
page-hint-text = Подсказка: { $cell }
page-hint-lost = Впрочем, при правильной игре соперника позиция проиграна при любом ходе.
page-values = Исходы
page-best-moves = Лучшие ходы
page-ratings = Рейтинги
page-why = Почему
page-numbers = Номера ходов
page-working = Идёт расчёт…
page-legend = Число рядом со знаком — сколько ходов нужно победителю.
page-row-legend = Заштрихованные клетки отравлены; число над отрезком — его значение.
page-theory = Как это устроено
page-nim-sum = ним-сумма
page-nim-sum-help = Если в строке нечётное число единиц, в сумму пишется 1. При ним-сумме 0 проигрывает тот, чей ход.
page-rating-help = Рейтинг клетки — сумма рейтингов её линий; наибольший подчёркнут. Наведите указатель на клетку или коснитесь её, чтобы увидеть линии. Рейтинг линии зависит от суммы: свой знак — 100, чужой — 10, пустая клетка — 1.
page-rating-table = Сумма → рейтинг: 201 → 1000, 21 → 100, 102 → 50, 12 → 20, 3 → 7, 111 → 3.
page-rating-cell = Рейтинг клетки { $cell }: { $rating }
page-rating-line = { $line }: сумма { $sum }, рейтинг { $rating }
page-review = Разобрать партию
page-review-heading = Разбор
page-review-progress = Идёт разбор партии…
page-review-chart = Оценка шансов первого игрока после каждого хода
page-change-starter = Против правильной игры шансов не было. Чтобы играть за сторону, которая может выиграть, измените настройку «Кто начинает».
page-review-knows = Разбор, которому известно продолжение партии, доказал исход этой позиции для того, кто ходит: { $value }.
page-review-prefers = Поиск только из этой позиции тоже выбрал бы { $played }. Разбор, которому известно продолжение, предпочитает { $cell }.
page-move-label = Ход { $number } ({ $who }): { $cell }
page-try-again = Переиграть отсюда
page-back-to-end = В конец
page-back-to-review = К разобранной партии
page-looking-back = Перед ходом { $number }
page-looking-ahead = Форсированный выигрыш: { $number } из { $count }
page-looking-aside = Вариант с хода { $number }
page-earlier = Предыдущий ход
page-later = Следующий ход
page-forced-win = Показать выигрыш
page-frames = Пунктиром отмечен сделанный ход.
page-lost-here = С этого хода проигрыш доказан. Соперник выигрывает так: { $line }.
page-turned-here = По оценкам, здесь был последний шанс.
page-frames-better = Пунктир — сделанный ход, зелёная рамка — более сильный.
page-records = Открыть и сохранить
page-open-file = Открыть файл
page-paste = Или вставьте запись либо список ходов; файл можно также перетащить на страницу
page-open-text = Открыть текст
page-record-game = Читать как
page-record-game-auto = Как указано в записи
page-record-game-current = Игра, открытая сейчас
page-opened = Примечание: { $notes }.
page-has-variations = В партии есть варианты; они доступны в разделе «Анализ».
page-share = Поделиться
page-share-link = Отправьте эту ссылку.
page-share-code = Отправьте этот текст. Тот, кто вставит его в свою копию этой страницы, увидит то же, что и вы.
page-copy = Копировать
page-copied = Скопировано
page-download = Скачать { $format }
page-my-games = Мои партии
page-games-about = Этот браузер хранит каждую партию, пока вы её не удалите.
page-no-games = Пока пусто. Здесь сохранится каждая партия, которую вы сыграете или откроете.
page-more-games = Показать более ранние партии
page-unkept = Хранилище браузера заполнено или отключено. Скачайте партии, которые хотите сохранить.
page-set-aside = Незаконченная партия осталась в разделе «Мои партии».
page-move-count = { $count } { $count ->
        [one] ход
        [few] хода
       *[other] ходов
    }
page-unfinished = Не окончена
page-first-won = Выиграл первый игрок
page-second-won = Выиграл второй игрок
page-origin-played = Сыграна здесь
page-origin-linked = По ссылке
page-origin-imported = Из записи
page-origin-retried = Ещё одна попытка
page-against = соперник: { $level }
page-two-people = игра вдвоём
page-other-people = чужая партия
page-reviewed = с разбором
page-download-game = Скачать
page-delete = Удалить
page-deleted = Удалено.
page-bring-back = Отменить удаление
page-games-search = Поиск
page-back-up = Сохранить резервную копию
page-restore = Восстановить из копии
page-restored = Данные восстановлены. Партий и этюдов в копии: { $total }.
page-restored-but-programs = Если в мастерской этого браузера уже была программа, она осталась, а программа из копии не взята.
page-backup-damaged = Эта копия повреждена, поэтому ничего не изменилось.
page-backup-newer = Для этой копии нужна более новая версия страницы.
page-problem = Не получилось: { $cause }.
page-bad-address = Часть ссылки не удалось разобрать, и она пропущена: { $cause }.
page-bad-parameter = «{ $name }» не может быть «{ $text }»
page-offline = Сервер не отвечает. Партия не потеряна; если «piskvorky web» остановлен, запустите его снова.
page-engine-stopped = Расчёт раз за разом прерывается, возможно из-за нехватки памяти. Партия не потеряна.
page-retry = Повторить
page-dismiss = Закрыть
page-modes = Режим
page-mode-play = Игра
page-mode-analysis = Анализ
page-mode-puzzles = Задачи
page-mode-lessons = Уроки
page-stones = Камни (X — чёрные)
page-estimates = Проценты — это оценка; выигрыши, ничьи и проигрыши доказаны.
page-think = Считать
page-stop = Стоп
page-depth = Глубина { $depth }
page-proven = Доказано
page-best-lines = Лучшие варианты
page-tree = Ходы и варианты
page-tree-start = Начало
page-tree-help = Стрелки: ← → по ходам, ↑ ↓ между вариантами.
page-promote = Сделать главным
page-delete-line = Удалить отсюда
page-line-deleted = Вариант удалён.
page-study = Этюд
page-new-study = Новый этюд
page-study-name = Название этюда
page-to-study = Скопировать в этюд
page-tool-turns = По очереди
page-tool-eraser = Ластик
page-comment = Комментарий к позиции
page-set-up = Расставить позицию
page-set-up-help = Выберите клетку, чтобы поставить знак; выберите её снова, чтобы убрать его.
page-place = Ставить
page-to-move = Ходит
page-clear = Очистить доску
page-analyse-it = Анализировать
page-play-it = Играть отсюда
page-cancel = Отмена
page-picture = Сохранить картинку
page-origin-set-up = Расставлена здесь
page-puzzle-task = { $mark } начинает и выигрывает в { $count } { $count ->
        [one] ход
        [few] хода
       *[other] ходов
    }
page-puzzle-task-row = Начните и выиграйте в { $count } { $count ->
        [one] ход
        [few] хода
       *[other] ходов
    }
page-puzzle-solution = Решение: { $line }
page-puzzle-finding = Идёт поиск задачи…
page-puzzle-none = Здесь задачи нет
page-puzzle-solved = Решено!
page-puzzle-slower = Более долгий выигрыш
page-puzzle-wrong = Так не получается
page-puzzle-own = Этот выигрыш вы упустили в одной из своих партий.
page-puzzle-theme = Тема: { $theme }.
page-puzzle-again = Попробовать другой ход
page-puzzle-next = Следующая задача
page-puzzle-show = Показать решение
page-puzzle-length = Ходов до выигрыша
page-puzzle-adaptive = По результатам
page-puzzle-score = Решено без помощи: { $solved } из { $tried }
page-puzzle-level = Ваш уровень: { $level } из { $most }
page-puzzle-recent = Последние результаты
page-worksheet = Напечатать лист с задачами
worksheet-name = Имя: ______________________________
worksheet-task = В каждой задаче отметьте первый ход, ведущий к выигрышу.
worksheet-key = Ответы
worksheet-also = Тоже верно: { $cells }
page-theme-win-at-once = выигрыш в один ход
page-theme-nim-sum = ним-сумма
page-theme-forbidden-point = запрещённая клетка
page-theme-chain-of-fours = серия четвёрок
page-theme-four-three = четвёрка с тройкой
page-theme-fork = вилка

## Мастерская

workshop-title = Мастерская
workshop-my-program = Моя программа
workshop-a-class = Класс
workshop-to-game = Игры и уроки
workshop-assignment = Задание
workshop-dialect = Язык программирования
workshop-task-treblecross = Два игрока по очереди ставят X на полоске длиной от 3 до 49 клеток. Выигрывает тот, кто первым получит три крестика подряд. Запрограммируйте ход компьютера.
workshop-task-tictactoe = Запрограммируйте ход компьютера в крестиках-ноликах — и за X, и за O. Первым ходит X. Можно считать рейтинги линий, как в уроке, или просчитывать ходы вперёд минимаксом.
workshop-task-row = X и O по очереди ходят на полоске из 20 клеток; выигрывает тот, кто поставит три своих знака подряд. Запрограммируйте ход компьютера — и за X, и за O.
workshop-python-treblecross = plan — это список из "X" и "_". Верните номер свободной клетки, считая с 0.
workshop-python-tictactoe = board — это список из девяти клеток по строкам: "X", "O" или " ". mark — ваш знак. Верните номер свободной клетки от 0 до 8.
workshop-python-row = pole — это строка из "x", "o" и "-", а symbol — ваш знак. Верните новую строку, в которой на один ваш знак больше.
workshop-javascript-treblecross = board — это строка из "X" и ".". Верните номер свободной клетки, считая с 0.
workshop-javascript-tictactoe = board — это строка из девяти клеток, ряд за рядом: "X", "O" или ".". Если X и O поровну, вы играете за X. Верните номер свободной клетки от 0 до 8.
workshop-javascript-row = board — это строка из "X", "O" и ".". Если X и O поровну, вы играете за X. Верните номер свободной клетки, считая с 0.
workshop-javascript-prints = Свои заметки выводите через console.error.
workshop-plumbing = Этот код читает каждую позицию и выводит ваш ход.
workshop-check = Проверить
workshop-play-first = Играть: начинаю я
workshop-play-second = Играть: начинает программа
workshop-start-over = Начать заново
workshop-editor-help = Ваш код хранится в этом браузере. Ctrl+Z отменяет любое изменение. Чтобы выйти из редактора, нажмите Esc, а затем Tab.
workshop-unkept = Этот браузер не может сохранить ваш код. Скачайте его, прежде чем уйти.
workshop-not-a-program = Редактор открывает файлы .py и .js до 1 МБ. Всё остальное можно проверить на вкладке «Класс».
workshop-idle = Сыграйте со своей программой или проверьте её
workshop-running = Ваша программа работает…
workshop-checking = Идёт проверка…
workshop-failed = Ваша программа остановилась
workshop-program-won = Ваша программа выиграла
workshop-crash = Браузер не смог выполнить программу до конца — возможно, не хватило памяти. О самой программе это ничего не говорит.
workshop-prints = Что выводит ваша программа
workshop-stale = После этой проверки код изменился.
workshop-example = Самый простой пример
workshop-example-number = Пример { $number }
workshop-again = Запустить мою программу здесь ещё раз
workshop-same-move = Она по-прежнему ходит { $cell }
workshop-new-move = Теперь она ходит { $cell }
workshop-left = Теперь она играет иначе ещё до этой позиции
workshop-ladder = Шкала оценок
workshop-next-step = Ваш следующий шаг.
workshop-step-perfect = 6 баллов. Никогда не упускает выигранную или ничейную позицию.
workshop-step-intelligent = 6 баллов. Просчитывает игру глубже и сохраняет выигранные и ничейные позиции заметно чаще, чем при случайном выборе.
workshop-step-sensible = 5 баллов. Сразу выигрывает, когда может, и не позволяет этого сопернику, если можно помешать.
workshop-step-legal = 4 балла. Всегда занимает одну свободную клетку.
workshop-step-broken = 0 баллов. Падает, зависает или нарушает правила.
workshop-class-help = Выберите вверху задание и перетащите на страницу zip-архив класса или сами программы. Они запускаются в этом браузере, без доступа к сети и к вашим файлам.
workshop-open-class = Открыть zip или программы
workshop-files = файлы
workshop-no-programs = В этих файлах нет ни одной программы.
workshop-csv = Таблица в CSV
workshop-feedback = Страница для каждого ученика
workshop-html = Общий отчёт
workshop-tournament = Провести турнир
workshop-place = место
workshop-player = участник
workshop-points = очки
workshop-games = партии
workshop-replay = Показать партию
workshop-project = Во весь экран
workshop-credits = Используются Pyodide (Mozilla Public License 2.0, исходный код на pyodide.org), Python (PSF License), CodeMirror и Acorn (MIT License).

## Уроки

lesson-course-treblecross = 1. Три крестика и ним-сумма
lesson-course-rating = 2. Крестики-нолики по рейтингу
lesson-course-minimax = 3. Минимакс и альфа-бета
lesson-course-five = 4. Пять в ряд
lesson-course-tree = Дерево игры
lesson-step = Шаг { $number }
lesson-step-done = Шаг { $number }, пройден
lesson-your-answer = Ваш ответ
lesson-check = Проверить
lesson-show = Показать ответ
lesson-next = Следующий шаг
lesson-back-up-one = Поднять значение
lesson-show-cuts = Альфа-бета
lesson-left-out = пропущено
lesson-to-workshop = Напишите такого игрока сами в мастерской
lesson-no-workshop = Написать такого игрока можно в мастерской. Это файл workshop.html, он прилагается к каждому выпуску.
lesson-verdict-right = Верно!
lesson-verdict-wrong = Пока нет
lesson-verdict-lost = Это не победа
lesson-verdict-shown = Ответ
lesson-task-move = Сделайте один ход.
lesson-task-game = Играйте до победы.
lesson-task-cells = Выберите клетки и нажмите «Проверить».
lesson-task-number = Введите ответ в окошко под доской.
lesson-task-unfold = По очереди выберите на доске каждый ход за { $mark }.
lesson-task-back-up = Выберите на доске лучший ход за { $mark }.
lesson-task-cut = Выберите ходы за { $mark }, которые можно не проверять.
lesson-task-explore = Выберите клетку или позицию в дереве.
lesson-wrong-move = Это не тот ход. Попробуйте ещё раз.
lesson-wrong-game = Этот ход упускает или откладывает выигрыш.
lesson-wrong-cells = Какой-то клетки не хватает или какая-то лишняя.
lesson-wrong-number = Получается другое число. Посчитайте ещё раз.
lesson-wrong-back-up = Посмотрите на значения под выделенной позицией: max берёт наибольшее, min — наименьшее.
lesson-wrong-cut = Ходы проверяются слева направо. Какие ещё остаются, когда итог уже ясен?
lesson-not-won = Партия закончилась, но выиграть не удалось. Попробуйте ещё раз с самого начала.
lesson-explore-title = Дерево игры
lesson-explore = Раскройте сколько угодно ветвей, а затем поднимайте значения по одному. Они даны для того, кто ходит в верхней позиции: +1 — выигрыш, 0 — ничья, −1 — проигрыш. Всего позиций в дереве: { $total }.
lesson-win-title = Три подряд
lesson-win = Оба игрока ставят X; выигрывает тот, кто составит три подряд. Неважно, кто поставил два других. Выиграйте прямо сейчас.
lesson-win-done = Хорошая программа прежде всего ищет такую клетку.
lesson-poison-title = Отравленные клетки
lesson-poison = Клетка отравлена, если после вашего крестика в ней соперник сразу выигрывает. Найдите все отравленные клетки.
lesson-poison-done = Каждый крестик отравляет по две клетки с каждой стороны. Проигрывает тот, кому остались только отравленные клетки.
lesson-mirror-title = Зеркало
lesson-mirror = Если клеток нечётное число, начните с середины. Затем на каждый ход отвечайте зеркальным с другой стороны, если только не можете сразу выиграть.
lesson-mirror-done = Если клетка соперника была безопасной, безопасно и её отражение. Поэтому безопасные клетки раньше кончатся у соперника.
lesson-segments-title = Отрезки
lesson-segments = Зеркало помогает не всегда, нужен другой способ. Найдите все безопасные клетки, то есть свободные и не отравленные.
lesson-segments-done = Безопасные клетки распадаются на отрезки, здесь их { $total }. Ход в одном не меняет другие, так что каждый — отдельная маленькая игра.
lesson-grundy-title = Значение отрезка
lesson-grundy = У каждого отрезка есть значение Гранди. Если безопасных клеток нет, оно равно 0. Иначе это наименьшее из чисел 0, 1, 2, …, к которому не ведёт ни один ход. В каждой безопасной клетке написано значение, которое останется после хода в неё. Чему равно значение этого отрезка?
lesson-grundy-done = Значение отрезка длины { $length } равно { $value }.
lesson-grundy-longer-title = Отрезок подлиннее
lesson-grundy-longer = После хода в крайнюю клетку этого отрезка остаётся отрезок покороче, а после хода в середину не остаётся ничего. Какого наименьшего числа нет на доске?
lesson-grundy-longer-done = Значение отрезка длины { $length } равно { $value }. Из него можно получить любое меньшее значение, но не то же самое.
lesson-nim-sum-title = Ним-сумма
lesson-nim-sum = У нескольких отрезков есть общее значение — ним-сумма. Запишите каждое значение как сумму разных чисел из ряда 1, 2, 4, 8, … (например, 5 — это 4 + 1). Вычеркните одинаковые слагаемые парами и сложите остальные. Программисты называют это xor. Чему равна ним-сумма значений над доской?
lesson-nim-sum-done = Она равна { $value }. Слагаемые показаны в таблице.
lesson-grundy-split-title = Отрезок, который делится
lesson-grundy-split = После хода в середину этого отрезка остаются два отрезка, и в клетке написана их ним-сумма. Чему равно значение этого отрезка?
lesson-grundy-split-done = Значение отрезка длины { $length } равно { $value }. Так программа может найти значение любого отрезка, зная значения более коротких.
lesson-zero-title = Оставьте ноль
lesson-zero = Если ним-сумма равна 0, любой ход делает её ненулевой. Любую другую сумму можно одним ходом обнулить. Когда безопасных клеток нет, сумма равна 0, поэтому всегда оставляйте ноль сопернику. Найдите такой ход.
lesson-zero-done = Что бы теперь ни сделал соперник, вы сможете вернуть сумму к нулю.
lesson-beat-best-title = Обыграйте сильнейшего
lesson-beat-best = Компьютер не ошибается, но эта позиция для вас выигрышная. Каждым ходом оставляйте сопернику ним-сумму 0. Неверный ход можно взять назад.
lesson-beat-best-done = Вы обыграли соперника, который не ошибается. Теперь научите этому программу.
lesson-sum-title = 100, 10 и 1
lesson-sum = Программа может описать линию одним числом. За каждый свой знак она прибавляет 100, за знак соперника — 10, за свободную клетку — 1. Вы играете за X. Чему равна сумма выделенной линии?
lesson-sum-done = Цифры числа { $sum } показывают, сколько в линии ваших знаков, знаков соперника и свободных клеток. На этой линии никто не выиграет, поэтому её рейтинг всего { $rating }.
lesson-danger-title = Опасная линия
lesson-danger = Вы по-прежнему играете за X. Чему равна сумма этой линии?
lesson-danger-done = Сумма { $sum } значит, что соперник вот-вот выиграет, поэтому рейтинг линии — { $rating }. Выше ценится только собственный выигрыш.
lesson-cell-title = Рейтинг клетки
lesson-cell = У каждой суммы есть свой рейтинг. Рейтинг клетки — это сумма рейтингов всех линий, которые через неё проходят. Каков рейтинг клетки { $cell }?
lesson-cell-done = Рейтинг клетки { $cell } равен { $rating }. Хороша та клетка, через которую проходит много хороших линий.
lesson-choice-title = Выбор
lesson-choice = Программа считает рейтинг каждой свободной клетки и выбирает клетку с наибольшим. Вот все линии с точки зрения X. Сделайте ход, который выбрала бы программа.
lesson-choice-done = Вот и весь метод. Ходы вперёд он не просчитывает.
lesson-trap-title = Ловушка
lesson-trap = Теперь вы играете за O, рейтинги показаны на доске. Ходы с самым высоким рейтингом здесь проигрывают. Найдите ход, который не проигрывает.
lesson-trap-done = Если O пойдёт в угол, X защитится и создаст сразу две угрозы. Ход в середину стороны заставляет X защищаться там, где вам это не опасно.
lesson-beat-rating-title = Устройте ловушку
lesson-beat-rating = Вы играете за X против программы, которая ходит по рейтингу. Заманите её в ловушку.
lesson-beat-rating-done = Программа, которая считает вперёд, заметила бы ловушку заранее. Как это сделать, показано в уроке о минимаксе.
lesson-unfold-title = Дерево ходов
lesson-unfold = Чтобы считать вперёд, нужно перебрать все ходы, затем все ответы на них, и так до конца игры. Получится дерево. Вырастите его: на доске всегда показана позиция, в которой ещё есть непроверенный ход.
lesson-unfold-done = Позиций в дереве: { $total }. Там, где игра кончается, значение очевидно: +1, если выиграл X, −1, если O, и 0 при ничьей.
lesson-back-up-title = Минимакс
lesson-back-up = X стремится к наибольшему значению (max), а O — к наименьшему (min). Поэтому значение позиции равно значению лучшего хода того, кто в ней ходит. Идите снизу вверх, поднимая каждое значение на одну ступень.
lesson-back-up-done = Значение на самом верху равно { $value }: так закончится игра, если никто не ошибётся. В программе минимакс — это одна функция, которая вызывает себя для каждого хода.
lesson-cut-title = Альфа-бета
lesson-cut = Минимакс идёт слева направо и дошёл до выделенной позиции. Если у O здесь есть хотя бы один ответ со значением не выше того, которое X уже может получить другим ходом, то X незачем сюда ходить. Сравните известные значения. Какие ходы O уже не важны?
lesson-cut-done = Пропуск таких ходов называется альфа-бета-отсечением. Значение получается то же, а просмотрено позиций: { $visited } из { $total }. В большом дереве экономия гораздо заметнее.
lesson-five-title = Пять в ряд
lesson-five = Выигрывают пять ваших знаков подряд по горизонтали, вертикали или диагонали. Четыре знака, которым до пяти не хватает одного, называются четвёркой, даже если пропуск внутри. Вы играете за X: выиграйте.
lesson-five-done = Именно четвёрки с пропуском чаще всего не замечают.
lesson-four-title = Закройте четвёрку
lesson-four = Теперь вы играете за O, а у X четвёрка. Закройте её.
lesson-four-done = Четвёрка не оставляет сопернику выбора.
lesson-open-four-title = Открытая тройка
lesson-open-four = Вы играете за X, и у вас три в ряд со свободным местом с обеих сторон — открытая тройка. Превратите её в выигрыш.
lesson-open-four-done = Открытая тройка превращается в открытую четвёрку, а закрыть сразу оба её конца невозможно.
lesson-open-three-title = Защита от открытой тройки
lesson-open-three = Вы играете за O, а у X открытая тройка. Закройте её сейчас: на следующем ходу будет поздно.
lesson-open-three-done = На открытую тройку нужно отвечать сразу, если только вы не можете сначала поставить свою четвёрку.
lesson-fork-title = Вилка
lesson-fork = Одну угрозу можно отразить, а две сразу — нет. Вы играете за X: найдите клетку, которая даёт одновременно четвёрку и открытую тройку.
lesson-fork-done = Пока соперник закрывал четвёрку, тройка осталась открытой.
lesson-chain-title = Серия четвёрок
lesson-chain = Ответ на каждую четвёрку вынужден, поэтому можно спланировать несколько ходов вперёд. Вы играете за X: выиграйте одними четвёрками.
lesson-chain-done = У соперника ни разу не было выбора. В разделе «Задачи» таких позиций сколько угодно.
