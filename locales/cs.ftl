### Čeština. Každý jazyk má stejné zprávy se stejnými argumenty; hlídá to test.

decimal-separator = ,

## Pravidla a hodnoty

rule-treblecross = Oba hráči píšou X; vyhrává ten, kdo první vytvoří tři křížky vedle sebe.
rule-row = X hraje proti O v jedné řadě; vyhrává ten, kdo první dostane tři své značky vedle sebe.
rule-grid = Vyhrává ten, kdo první dostane { $run } { $run ->
        [one] svou značku
        [few] své značky
       *[other] svých značek
    } za sebou do řádku, sloupce nebo úhlopříčky.
rule-exact = Vyhrává ten, kdo první dostane přesně pět značek za sebou do řádku, sloupce nebo úhlopříčky; šest a více neplatí.
rule-renju = Vyhrává pět v řadě. X nesmí jedním tahem vytvořit šest a více, dvě čtyřky ani dvě otevřené trojky; O smí.
rule-caro = Vyhrává přesně pět v řadě, pokud je z obou konců neuzavírají soupeřovy značky.
value-win = výhra
value-draw = remíza
value-loss = prohra
value-unknown = neznámo
verdict-win-in = výhra za { $moves } { $moves ->
        [one] tah
        [few] tahy
       *[other] tahů
    }
verdict-loss-in = prohra za { $moves } { $moves ->
        [one] tah
        [few] tahy
       *[other] tahů
    }
verdict-estimate = asi { $percent } % pro { $mark }
conclusion-row = Hráče na tahu čeká při správné hře { $verdict }. Nejlepší tah: { $cell }.
conclusion-grid = Na tahu je { $mark }. Při správné hře: { $verdict }. Nejlepší tah: { $cell }.
conclusion-estimate = Na tahu je { $mark }: { $verdict }. Nejlepší tah: { $cell }.
moves-as-good = Stejně dobré tahy: { $cells }.
game-is-over = Hra skončila.
side-human = ty
side-computer = počítač

## Dialog. Chybějící diakritika ve čtyřech zprávách je součástí zadání hry.

dialogue-opening = { $rule } Zadej pole, nebo napiš „pomoc“ (help).
dialogue-turn-human = Na tahu: hrac
dialogue-turn-computer = Na tahu: pocitac
dialogue-prompt = Zadej tah:
dialogue-played = Zahral na pozici: { $cell }
dialogue-invalid = Neplatny tah, zadej jinou pozici.
dialogue-won = Vyhrál jsi!
dialogue-lost = Prohrál jsi!
dialogue-drawn = Remíza!
dialogue-first-won = Tuto partii vyhrál první hráč.
dialogue-second-won = Tuto partii vyhrál druhý hráč.
dialogue-again = Hrát znovu? (ano, ne, proč, rozbor, zpět)
dialogue-hint = Rada: { $cell }
dialogue-nothing-to-undo = Zatím nemáš žádný tah, který by šel vrátit.
dialogue-nothing-to-retry = Připiš pořadí některého zahraného tahu, třeba „oprav 3“.
dialogue-before-move = Zlom přinesl { $number }. tah ({ $who }, pole { $cell }). Takhle vypadala pozice před ním.
dialogue-look-closer = Pozici před { $number }. tahem vysvětlí příkaz „proč“; příkazem „oprav“ si ji zahraješ znovu.
dialogue-swap-sides = Chceš-li hrát za stranu, která může vyhrát, spusť program s volbou --first { $first }.
dialogue-unsaved = Soubor zůstane beze změny. Své tahy uložíš příkazem „ulož“ s názvem nového souboru.
dialogue-save-where = Připiš název nového souboru, třeba „ulož hra.txt“.
dialogue-saved = Uloženo. Každý další tah se uloží také.
dialogue-refused = Neplatný tah: { $cause }.
dialogue-forbidden = Zakázaná pole: { $cells }
dialogue-choose-or-add = Napiš „černé“, „bílé“, nebo „dva“.
dialogue-choose = Napiš „černé“, nebo „bílé“.
dialogue-choose-or-offer = Napiš „černé“, „bílé“, nebo „deset“.
dialogue-name-fifths = Napiš číslo od 1 do 8.
dialogue-help =
    Zadej volné pole (v řadě třeba 7, na mřížce třeba b2), nebo příkaz:
      rada         (hint)    nejlepší tah
      proč         (why)     hodnota každého tahu a vysvětlení
      zpět         (undo)    návrat před tvůj poslední tah
      rozbor       (review)  dosavadní chyby
      oprav [N]    (retry)   návrat před rozhodující nebo N-tý tah
      ulož SOUBOR  (save)    uloží partii do souboru
      nová         (new)     nová hra
      pomoc        (help)    tento seznam
      konec        (quit)    ukončí program
command-hint = rada, tip, poraď, porad
command-why = proč, proc
command-undo = zpět, zpet, zpátky, zpatky
command-review = rozbor
command-retry = oprav, opravit
command-save = ulož, uloz, uložit, ulozit
command-new = nová, nova, nová hra, nova hra, znovu
command-black = černé, cerne, černá, cerna, černý, cerny
command-white = bílé, bile, bílá, bila, bílý, bily
command-two = dva
command-ten = deset
command-help = nápověda, napoveda, napověda, nápoveda, pomoc
command-quit = konec
command-yes = ano, a, jo
command-no = ne

## Zdůvodnění

reason-won = Hra skončila: vítězná řada je { $cells }.
reason-board-full = Hra skončila: deska je plná a je to remíza.
reason-wins-now = Tah { $cell } hned vyhrává: dokončí řadu { $cells }.
reason-must-block = Je nutné blokovat na { $cell }, jinak soupeř dokončí řadu { $cells }.
reason-cannot-block = Soupeř hrozí výhrou na polích { $cells } a zablokovat lze jen jedno.
reason-fork = Tah { $cell } vytvoří vidličku: hrozí výhrou na polích { $cells } a zablokovat lze jen jedno.
reason-allows-fork = { $cells_count ->
        [1] Tah { $cells } dovolí
       *[other] Tahy { $cells } dovolí
    } soupeři vidličku na { $at }: dvě hrozby najednou.
reason-all-lines-dead = Všechny řady jsou mrtvé: žádnou už nikdo nedokončí.
reason-pairing = { $attacker } nemůže vyhrát: každá řada, kterou ještě může dokončit, obsahuje některou z dvojic { $pairs }. Na tah do dvojice tedy stačí odpovědět jejím druhým polem.
reason-pairing-after = Po tahu { $cell } už { $pairing }
reason-forced-win = Výhru lze vynutit: každá obrana je vyvrácena.
reason-forced-loss = Soupeř může vynutit výhru: každá obrana je vyvrácena.
reason-keeps-win = Výhra je dokázaná a tah { $cell } ji drží. Žádná varianta ale není dopočítaná až do konce.
reason-every-move-loses = Je dokázáno, že každý tah prohrává. Žádná varianta ale není dopočítaná až do konce.
reason-no-legal-move = Hra skončila: všechna volná pole má X zakázaná, je to remíza.
reason-forbidden = X nesmí hrát { $cell }: vytvoří { $foul ->
        [overline] šest nebo více v řadě
        [double_four] dvě čtyřky najednou
       *[other] dvě otevřené trojky najednou
    } ({ $lines }).
reason-forbidden-block = X nemůže čtyřku zablokovat na { $cell }, protože ten tah je zakázaný: vytvoří { $foul ->
        [overline] šest nebo více v řadě
        [double_four] dvě čtyřky najednou
       *[other] dvě otevřené trojky najednou
    } ({ $lines }).
reason-must-parry = Soupeř hrozí pětkou. Zablokuje ji, nebo ji uzavře z druhého konce, jen tah na { $cells }.
reason-no-such-win = Každý pokus o výhru { $by ->
        [fours] čtyřkami
       *[threats] hrozbami
    } je vyvrácen.
reason-no-win-found = Výhra { $by ->
        [fours] čtyřkami
       *[threats] hrozbami
    } přesto může existovat: čas vypršel dřív, než hledání skončilo.
conclusion-no-such-win = { $mark } nemá výhru { $by ->
        [fours] čtyřkami
       *[threats] hrozbami
    }.
conclusion-no-win-found = Výhra { $by ->
        [fours] čtyřkami
       *[threats] hrozbami
    } se pro { $mark } nenašla.
reason-shortest = Je to nejkratší výhra{ $by ->
        [fours] { " " }čtyřkami
        [threats] { " " }hrozbami
       *[any] { "" }
    }: { $moves } { $moves ->
        [one] tah
        [few] tahy
       *[other] tahů
    } proti nejdelší obraně.
reason-defences = Soupeř hrozí výhrou { $by ->
        [fours] čtyřkami
       *[threats] hrozbami
    }: { $line }.
defences-not-needed = Soupeř výhrou { $by ->
        [fours] čtyřkami
       *[threats] hrozbami
    } nehrozí.
defences-threat-unknown = Čas vypršel dřív, než se zjistilo, zda soupeř hrozí výhrou { $by ->
        [fours] čtyřkami
       *[threats] hrozbami
    }.
defences-none = Žádný tah tomu nezabrání.
defences-all = Zabrání tomu tyto tahy a žádné jiné: { $cells }.
defences-some = Prokazatelně tomu zabrání tyto tahy: { $cells }.
defences-undecided = Po těchto tazích se taková výhra včas nenašla ani nevyloučila: { $cells }.
diagram-defences = ! je obrana, ? není rozhodnuto:
reason-balanced = Výhru nemůže vynutit nikdo. Tah { $cell } drží remízu.
reason-unproven = V daném čase se nic nepodařilo dokázat. Nejlépe vypadá { $cell }, ale je to jen odhad.
reason-cannot-win = Dokázáno ale je, že { $attacker } výhru vynutit nemůže.
reason-threatens = Tah { $cell } vytvoří { $threat ->
        [open_three] otevřenou trojku
        [double_three] dvojitou trojku
        [four] čtyřku
        [four_three] čtyřku a otevřenou trojku
       *[open_four] otevřenou nebo dvojitou čtyřku
    }: { $cells }.
reason-faces = Soupeř má { $threat ->
        [open_three] otevřenou trojku
        [double_three] dvojitou trojku
        [four] čtyřku
       *[open_four] otevřenou nebo dvojitou čtyřku
    }: { $cells }.
reason-looms = Kdyby byl na tahu soupeř, mohl by na { $cells } vytvořit { $threat ->
        [double_three] dvojitou trojku
        [four_three] čtyřku a otevřenou trojku
       *[open_four] otevřenou nebo dvojitou čtyřku
    }.
reason-no-safe-cell = Žádné bezpečné pole nezbývá, takže po každém tahu soupeř hned vyhraje.
reason-nim-sum = Nim-součet jejich hodnot je { $terms } = { $sum } (dvojkově { $binary }).
nim-none-poisoned = Pole vzdálené od křížku nejvýše o dvě místa je otrávené: kdo na ně zahraje, dovolí soupeři vytvořit trojici. Zatím není otrávené žádné. Komu dojdou bezpečná pole, prohraje.
nim-poisoned = Otrávená pole: { $cells }. Jsou nejvýše dvě pole od křížku, takže kdo na ně zahraje, dovolí soupeři vytvořit trojici. Komu dojdou bezpečná pole, prohraje.
nim-segment = { $cells } (délka { $length }, hodnota { $grundy })
nim-segments = Bezpečná pole tvoří { $count ->
        [one] jeden úsek
        [few] { $count } nezávislé úseky
       *[other] { $count } nezávislých úseků
    }: { $list }.
nim-sum-of-one = Úsek je jediný, takže nim-součet je přímo jeho hodnota: { $sum }.
nim-sum-of-bits = Nim-součet jejich hodnot je { $terms } = { $sum }.
nim-rule = Každý úsek bezpečných polí má Grundyho hodnotu. Když hodnoty sečteš ve dvojkové soustavě bez přenosu, dostaneš nim-součet (⊕). Nulový nim-součet se každým tahem změní na nenulový; nenulový jde vždy některým tahem vynulovat. Když žádné bezpečné pole nezbývá, je nim-součet nulový, takže vyhraje ten, kdo soupeři pokaždé předá nulu.
nim-values = Hodnota úseku závisí jen na jeho délce. Pro každý tah v úseku spočítej nim-součet toho, co z úseku zbude; hodnota je nejmenší z čísel 0, 1, 2, …, které ti nevyšlo. Hodnoty pro délky 1 až { $count }: { $values }.
nim-lost = Je už nulový, takže při správné hře soupeře prohrává každý tah. Největší šanci na soupeřovu chybu dává pole { $cell }.
nim-won = Tah na pole { $cell } { $count ->
        [0] spotřebuje celý úsek { $split }
       *[other] nechá z úseku { $split } jen { $parts }
    }. { $others ->
        [0] Nim-součet pak bude { $terms }.
       *[other] Ostatní úseky dávají { $others }, takže nim-součet bude { $terms }.
    }
line-best = Nejlepší pokračování: { $line }
opening-place = polož { $number }. kámen, značku { $mark }, { $area ->
        [centre] doprostřed
        [within] do středového čtverce { $side }×{ $side }
        [beyond] mimo středový čtverec { $side }×{ $side }
       *[anywhere] kamkoli
    }.
opening-keep-even = Barvu si vybere soupeř, tak ať je pozice vyrovnaná.
opening-choose-or-add = hraj za černé (X), za bílé (O), které jsou na tahu, nebo přidej dva kameny a nech volbu soupeři.
opening-choose = hraj za černé (X), nebo za bílé (O). Na tahu je { $mark }.
opening-choose-or-offer = hraj za černé (X), které jsou na tahu, za bílé (O), nebo si nech černé a nabídni deset pátých tahů.
opening-choose-with-fifths = hraj za černé (X), nebo za bílé (O). Počet pátých tahů, které černý nabídne: { $count }.
opening-name-fifths = řekni, kolik pátých tahů musí černý nabídnout. Soupeř pak smí vyměnit barvy.
opening-offer = nabídni pátý tah, { $number }. z { $count }. Nesmějí být navzájem souměrné a bílý jeden ponechá.
opening-keep = ponech jeden z pátých tahů černého: { $cells }.
opening-offered = Nabídnuté páté tahy: { $cells }.
opening-named = Zahájení: { $number }, { $name }.
computer-fifths = Počítač určuje počet pátých tahů: { $count }.
computer-offer = Počítač nabízí { $cell }.
hint-fifths = Rada: řekni { $count }.
hint-offer = Rada: nabídni { $cell }.
page-choose-ten = Nabídnout deset pátých tahů
page-chosen-ten = deset pátých tahů
page-step-ten = nabízí deset
page-step-fifths = pátých tahů: { $number }
page-step-offer = nabízí { $cell }
page-step-pro = Pro
page-step-long-pro = Long Pro
page-step-taraguchi10 = Taraguchi-10
page-step-soosyrv8 = Soosyrv-8
page-opening-rule = Pravidlo zahájení
page-no-opening-rule = žádné
page-offered = nabídnuto
page-choose-black = Hrát za černé (X)
page-choose-white = Hrát za bílé (O)
page-choose-two = Přidat dva kameny
page-chosen-black = černé (X)
page-chosen-white = bílé (O)
page-chosen-two = další dva kameny
page-choice-computer = Volba počítače: { $choice }.
page-choice-human = Tvoje volba: { $choice }.
page-choice-player = Volba hráče { $number }: { $choice }.
page-colours = Hráč { $crosses } má X a hráč { $noughts } má O.
page-step-black = bere černé
page-step-white = bere bílé
page-step-two = přidává dva
page-step-skip = bez tahu
page-step-pass = bez tahu
page-step-start = začátek
page-step-swap2 = Swap2
computer-choice = Počítač { $choice ->
        [black] si bere černé (X)
        [white] si bere bílé (O)
        [ten] si nechá černé a nabídne deset pátých tahů
       *[other] přidá dva kameny
    }.
hint-choice = Rada: { $choice ->
        [black] vezmi si černé (X)
        [white] vezmi si bílé (O)
        [ten] nech si černé a nabídni deset pátých tahů
       *[other] je to vyrovnané, přidej dva kameny
    }.
opening-even = vypadá vyrovnaně
opening-uneven = vypadá lépe pro { $mark } (asi { $percent } %)
opening-decided = je dokázaná výhra pro { $mark }
opening-reviewed = Po { $count }. kameni zahájení { $balance }; volba: { $choice ->
        [black] černé (X)
        [white] bílé (O)
        [ten] nabídnout deset pátých tahů
       *[other] přidat dva kameny
    }.
line-expected = Očekávané pokračování: { $line }
diagram-pairs = Dvojice, každá pod svým číslem:
diagram-line = Vynucená varianta s čísly tahů; liché hraje { $mark }:
rating-loses = Tady bodování klame: dává přednost { $count ->
        [1] tahu { $cells }, který prohrává
       *[other] tahům { $cells }, které prohrávají
    }.
rating-misses-win = Tady bodování klame: dává přednost { $count ->
        [1] tahu { $cells }, který zahazuje
       *[other] tahům { $cells }, které zahazují
    } výhru.
table-move = tah
table-cell = pole
table-value = hodnota
table-rating = body
table-lines = za řady
table-play = pokračování
table-before = předtím
table-after = potom
table-entrant = hráč
table-points = body
table-marks = body
table-submission = řešení
table-grade = hodnocení
table-positions = pozic
table-kept = udrženo
table-chance = náhodou
table-obstacle = co brání lepšímu hodnocení
table-board = deska
table-played = tah programu
table-better = správný tah
table-link = odkaz
table-called = způsob volání
table-findings = zjištění
table-student = student
table-number = číslo
table-never-loses = nikdy neprohraje
table-follows-rating = řídí se bodováním

## Rozbory

mistake-lost-win = Chyba: tento tah zahazuje výhru. Lepší byl tah na { $better }.
mistake-lost-draw = Chyba: tento tah mění remízu v prohru. Lepší byl tah na { $better }.
mistake-likely-loses = Pravděpodobná chyba: tento tah vynuceně prohrává, kdežto po { $better } se prohra nenašla.
mistake-likely-lost-win = Pravděpodobná chyba: tah na { $better } vynuceně vyhrával, kdežto po zahraném tahu se výhra nenašla.
mistake-likely = Pravděpodobná chyba: odhad šancí klesá. Lepší byl tah na { $better }.
mistake-at-once = Soupeř teď může hned vyhrát.
mistake-poisoned = Pole bylo otrávené: soupeř může hned doplnit trojici.
mistake-missed-win = Přehlédnutá výhra: { $line }.
mistake-passed-over = Tah na { $cell } hned vyhrával.
review-no-mistakes = Nenašel se žádný tah, který by změnil výsledek.
review-no-moves = Zatím není co rozebírat.
review-legend = Hodnoty platí vždy pro toho, kdo tah zahrál.
review-legend-estimates = Hodnoty platí vždy pro toho, kdo tah zahrál; procenta jsou odhad jeho šancí.
review-proven-mistakes = Počet chyb: { $proven }.
review-likely-mistakes = Počet pravděpodobných chyb: { $likely }.
review-mistakes = Dokázané chyby: { $proven }; pravděpodobné: { $likely }.
review-missed-wins = { $count ->
        [1] Vynucená výhra unikla v tahu
       *[other] Vynucená výhra unikla v tazích
    } č. { $numbers }.
review-losing-move = Rozhodující chybou byl { $number }. tah ({ $who }, pole { $cell }).
review-refutation = { $count ->
        [1] Soupeř pak hned vyhrává tahem na { $line }.
       *[other] Soupeř si pak výhru vynutí: { $line }.
    }
review-winning-reply = Odpovědí na { $cell } si soupeř udrží vyhranou pozici.
review-stopped = Rozbor byl přerušen; na tahy až po { $count }. včetně nedošlo.
review-better = Lepší byl tah na pole { $better }.
review-balancing = Kámen zahájení, hodnotí se vyrovnanost.
review-restricted = Kámen podle pravidla zahájení, nehodnotí se.
review-lopsided = Podle odhadů neměl poražený už po zahájení téměř šanci, proto za prohru nemůže žádný jeho tah.
review-set-up = Rozestavený kámen, ne tah.
review-likely-lost-earlier = Podle odhadů byl rozhodující chybou nejspíš { $number }. tah ({ $who }, pole { $cell }).
review-loss-proven = Prohra je dokázaná od { $number }. tahu ({ $who }, pole { $cell }).
review-hopeless-before = Žádný jiný tah tu nevypadá lépe, takže partie byla nejspíš prohraná už dříve.
review-hastened = Prohru zbytečně uspíšil { $number }. tah ({ $who }, pole { $cell }): dovolil soupeři hned vyhrát.
review-lost-from-start = Kdo na této desce začíná, při správné hře soupeře prohraje.
review-won-from-start = Kdo na této desce začíná, při správné hře vyhraje.
review-play-on = Pozici před { $number }. tahem si zahraješ příkazem:
coach-games = Rozebrané hry: { $games }.
coach-as-black = Za černé (X)
coach-as-white = Za bílé (O)
coach-score = { $what }: výhry { $wins }, remízy { $draws }, prohry { $losses } ({ $percent } %).
coach-lost-at = Prohrané hry se obvykle zlomily { $median }. tahem. Do { $first }. tahu: { $early }, dále do { $second }. tahu: { $middle }, později: { $late }.
coach-won-at = Vyhrané hry se obvykle zlomily { $median }. tahem. Do { $first }. tahu: { $early }, dále do { $second }. tahu: { $middle }, později: { $late }.
coach-habit = { $what }. Případy: { $times }; hry: { $games }.
coach-missed-fours = Přehlédnutá výhra čtyřkami
coach-missed-win = Jiná přehlédnutá výhra
coach-unanswered-three = Nebráněná trojka
coach-forbidden-point = Prohra kvůli zakázanému poli
coach-no-habits = Nenašla se žádná přehlédnutá výhra, nebráněná trojka ani prohra kvůli zakázanému poli.
coach-example = hra { $number }, tah { $stone }
coach-turned = zlom v { $stone }. tahu
coach-kept-in = hotové rozbory se ukládají do { $path }
coach-unkept = rozbory nejde uložit, takže příští běh začne znovu: { $cause }
coach-stopped = přerušeno; stejný příkaz bude odsud pokračovat
coach-links = Odkazy fungují, když běží „piskvorky web“. Odkaz na přehlédnutou výhru ji zadá jako úlohu.

## Úlohy

puzzle-heading = Úloha: { $game } --win-in { $count } --seed { $seed }
puzzle-help = Zadej pole, „rada“ pro další radu, „proč“ pro řešení, „nová“ pro jinou úlohu, nebo „konec“.
puzzle-solved = Vyřešeno! Téma: { $theme }.
puzzle-try-again = Zkus jiný tah.
puzzle-right = Tah { $cell } je správný. Nejhouževnatější obrana je { $reply }.
puzzle-slower = Tah { $cell } vyhrává také, ale pomaleji: po { $reply } to trvá déle než { $count } { $count ->
        [one] tah
        [few] tahy
       *[other] tahů
    }.
puzzle-likely-slower = Tah { $cell } nejspíš vyhrává také, dokázáno to ale není. Po { $reply } by to trvalo déle než { $count } { $count ->
        [one] tah
        [few] tahy
       *[other] tahů
    }.
puzzle-wrong = Tah { $cell } za { $count } { $count ->
        [one] tah
        [few] tahy
       *[other] tahů
    } nevyhrává: vyvrací ho odpověď { $reply }.
puzzle-parried = Tah { $cell } hrozbu odráží.
puzzle-no-such-win = Po tahu { $cell } výhra { $by ->
        [fours] čtyřkami
       *[threats] hrozbami
    } není.
page-puzzle-task-fours = { $mark } táhne a vyhraje čtyřkami
page-puzzle-task-threats = { $mark } táhne a vyhraje hrozbami
page-puzzle-of-file = Pozice { $number } z { $total } v souboru.
puzzle-taken = Tah { $cell } zabírá pole, které útok potřeboval.
puzzle-now-lost = Soupeř si pak vynutí výhru: { $line }.
puzzle-now-drawn = Hra je pak prokazatelně remízová.
puzzle-now-open = Odhad je pak { $verdict }.
puzzle-area = Tah hledej mezi poli { $area }.
puzzle-idea-win-at-once = Hledej řadu, ve které chybí jediná značka.
puzzle-idea-nim-sum = Nech soupeři bezpečné úseky s nim-součtem 0 a vyčerpej je co nejrychleji.
puzzle-idea-forbidden-point = Miř ke čtyřce, kterou by X mohl zablokovat jen na zakázaném poli.
puzzle-idea-chain-of-fours = Každým tahem vytvoř čtyřku, aby každá odpověď byla vynucená.
puzzle-idea-four-three = Miř k tahu, který vytvoří zároveň čtyřku a otevřenou trojku.
puzzle-idea-fork = Miř k vidličce: vytvoř najednou více hrozeb, než soupeř dokáže odrazit.

## Zápasy a hodnocení

match-result = { $player } proti { $opponent }, { $games } { $games ->
        [one] partie
        [few] partie
       *[other] partií
    }: výhry { $wins }, remízy { $draws }, prohry { $losses }. Úspěšnost: { $score } %.
match-forfeits = Kontumované partie: { $count }.
match-forfeit = partie { $number }: { $player } prohrává kontumačně po příkazu „{ $command }“: { $why }
match-forfeit-at-start = partie { $number }: { $player } prohrává kontumačně hned na začátku: { $why }
match-legend = V řádku jsou body hráče proti ostatním: 1 za výhru a ½ za remízu.
match-title = Turnaj ve hře { $game }
match-dropped = { $player } se turnaje neúčastní ({ $grade }): { $why }
match-no-seats = { $player } a { $opponent } spolu nehrají, protože oba umějí hrát jen jako první, nebo oba jen jako druzí
forfeit-crashed = program spadl nebo skončil
forfeit-timed-out = neodpověděl do { $milliseconds } ms (volá po odpovědi flush?)
forfeit-unreadable = vypsal jen „{ $text }“, ale čekalo se OK nebo tah jako 7,7
forfeit-refused = odpověděl „{ $text }“
forfeit-illegal-move = jeho tah „{ $text }“ není volné pole zapsané jako x,y od nuly
forfeit-flooded = zahltil výstup
forfeit-stopped = byl zastaven
forfeit-cannot-start = nelze ho spustit ({ $text })
forfeit-too-large = jeho soubory překračují limit { $megabytes } MB
forfeit-bad-archive = jeho zip nelze rozbalit ({ $text })
forfeit-no-program = neobsahuje program v Pythonu, C, C++, Javě, Pascalu nebo JavaScriptu ani skript či spustitelný soubor pro tento systém
forfeit-no-such-file = neobsahuje program { $name }
forfeit-no-tool = potřebuje nástroj { $name }, který není v PATH
forfeit-not-compiled = náš překladač ho odmítl: { $text }
forfeit-missing-module = importuje modul { $name }, který není nainstalovaný a není ani mezi jeho soubory
forfeit-hindered = skončil chybou „{ $text }“, která může souviset s tím, jak ho zde spouštíme
forfeit-no-such-function = nemá funkci { $name }
forfeit-no-move-function = žádná z jeho funkcí nedávala platné tahy tak, aby se na to dalo spolehnout
forfeit-no-dialogue = žádné z vyzkoušených odpovědí nevedly ke hře proti počítači, v níž bychom uměli přečíst desku
forfeit-no-lines = na pozici neodpovídá volným polem
forfeit-unknown-level = má několik úrovní a nepodařilo se zvolit tu nejtěžší
forfeit-too-slow = je příliš pomalý na to, abychom vyzkoušeli každou odpověď, a dohrané partie o hodnocení nerozhodují
forfeit-lost-track = v jedné partii se nepodařilo přečíst jeho tah po textu „{ $text }“
forfeit-doubtful = nalezená funkce může být jen částí programu a sama selhala: { $cause }
forfeit-not-replayed = jeho chyba se v novém procesu nezopakovala
forfeit-grader-failed = selhal hodnoticí program ({ $text })
forfeit-python2 = je napsaný v Pythonu 2, který není v PATH
forfeit-needs-the-command = v prohlížeči běží jen Python 3 a JavaScript
forfeit-raised = spadl s chybou „{ $text }“
forfeit-hung = neskončil do { $milliseconds } ms
forfeit-no-move = místo tahu dal „{ $text }“
forfeit-bad-cell = jeho tah { $text } není volné pole
forfeit-bad-board = má přidat právě jednu svou značku, ale dal { $text }
forfeit-asked-for-input = před svým tahem čekal na vstup
forfeit-skipped-move = vynechal svůj tah a rovnou si řekl o další
forfeit-took-marked-cell = přepsal soupeřovu značku svou
forfeit-moved-twice = přidal víc než jednu značku
forfeit-changed-marks = některou značku smazal nebo přidal značku za soupeře
forfeit-quit-early = ukončil hru dřív, než někdo vyhrál
forfeit-missed-the-end = hrál dál, i když už byly tři křížky vedle sebe
forfeit-wrong-result = vyhlásil nesprávného vítěze
forfeit-inflexible = jeho dialog tuto velikost desky a tohoto začínajícího nenabízí
forfeit-place = { $why }; { $file }, řádek { $line }: { $code }
calling-function = Voláno jako { $example } v souboru { $file }.
calling-dialogue-function = Voláno jako { $example } v souboru { $file }; hrálo se přes jeho dialog.
calling-dialogue = Spuštěno jako program { $file }; hrálo se přes jeho dialog, v němž má první pole označení „{ $first_cell }“. Odpovědi na jeho otázky: { $answers }.
calling-lines = Spuštěno jako program { $file }, který čte po řádcích pozice a vypisuje tahy.
grade-title = Hodnocení programů
grade-ungraded = neohodnoceno
grade-broken = nefunkční
grade-legal = podle pravidel
grade-sensible = rozumný
grade-intelligent = inteligentní
grade-perfect = bezchybný
grade-is-borderline = { $grade }, na hraně
grade-with-points = { $grade } (body: { $points })
grade-means-ungraded = Tvůj program zatím nemá hodnocení. Podívá se na něj vyučující.
grade-means-broken = Tvůj program se nedá načíst, nebo může spadnout, zaseknout se či porušit pravidla.
grade-means-legal = Tvůj program dodržuje pravidla. K lepšímu hodnocení je třeba, aby hned vyhrál, kdykoli může, a soupeři totéž nedovolil.
grade-means-sensible = Tvůj program hned vyhraje, kdykoli může, a výhru soupeři nedaruje. Aby získal bonus, musí počítat víc tahů dopředu.
grade-means-intelligent = Tvůj program udrží vyhrané a remízové pozice zřetelně častěji, než by odpovídalo náhodě, i když ne vždy.
grade-means-perfect = Tvůj program v žádné z vyzkoušených pozic nic nepokazil.
grade-yes = ano
grade-no = ne
grade-not-run = Program se nepodařilo ohodnotit. O tom, zda funguje, to nic neříká.
grade-attempt = { $method ->
        [function] Pokus zavolat funkci ze souboru { $file }
        [dialogue] Pokus hrát s programem { $file } přes jeho dialog
        [lines] Pokus posílat programu { $file } pozice po řádcích
       *[load] Pokus načíst { $file }
    }: { $why }.
advice-install = Nainstaluj, co program potřebuje, a ohodnoť ho znovu. Python mimo PATH zadáš volbou --python.
advice-command = Ohodnoť ho příkazem „piskvorky grade“, který spustí i C, C++, Javu, Pascal a Python 2.
advice-module = Nainstaluj ten modul, nebo ho dej do jedné složky se studentovým programem a ohodnoť tu složku.
advice-compile = Zkus překladač, který používá student. Pokud program odmítne i ten, je program nefunkční; jinak ho vyzkoušej ručně.
advice-ask = Požádej studenta o zdrojové soubory programu.
advice-by-hand = Vyzkoušej program ručně na počítači, kde nemůže napáchat škodu.
advice-call = Zadej, jak program spustit: --answers "{ $name }=A,B" odpoví na jeho úvodní otázky, --call "{ $name }=FUNKCE" určí funkci a --file "{ $name }=SOUBOR" soubor. Nebo ho vyzkoušej ručně.
grade-own-mark = Hraje vždy za { $own }, ať začíná kdokoli.
grade-second-only = Hraje vždy za { $own }, proto byl hodnocen jen jako druhý hráč.
grade-other-files = Další soubory, které se nehodnotily: { $files }.
grade-borderline = Hodnocení je na hraně: i po dalších partiích by s jinou hodnotou --seed mohlo vyjít jinak.
grade-percent = { $percent } %
grade-legend = Sloupec „udrženo“ počítá vyhrané či remízové pozice, které šlo pokazit i rozumným tahem; „náhodou“ je to, co v nich udrží pouze rozumná hra. Hodnocení vypovídá jen o vyzkoušených pozicích.
grade-tried = Vyzkoušených pozic: { $count }; délky desek: { $sizes }. Je to vzorek, ne důkaz.
grade-walked = Vyzkoušených pozic: { $count }; na každý jeho tah přišly všechny možné odpovědi.
grade-sampled = Vyzkoušených pozic: { $count }. Je to vzorek, ne důkaz.
grade-cut-short = Na všechny plánované partie byl program příliš pomalý.
grade-kept = { $scope ->
        [odd_starting] Když začínal na liché desce,
        [even_starting] Když začínal na sudé desce,
        [odd_replying] Jako druhý na liché desce
        [even_replying] Jako druhý na sudé desce
        [small_boards] Na deskách do 20 polí
        [endgames] S nejvýše 8 bezpečnými poli
       *[all] Celkem
    } udržel hodnotu v { $kept } % pozic, kde na volbě záleželo ({ $count }); rozumná hra náhodou udrží { $chance } %.
grade-no-bonus = Na bonus to nestačí; program by musel udržet asi { $needed } %.
grade-no-bonus-too-few = Na bonus to nestačí: při tak malém počtu pozic nelze vyloučit štěstí, takže by ho přinesla jen bezchybná hra.
grade-no-bonus-unless-sensible = Podmínkou bonusu je rozumná hra.
grade-wins-later = Někdy vyhraje později, než by mohl, nebo neoddálí jistou prohru. O hodnotu pozice tím nepřichází.
grade-flawless = Délky, na kterých nic nepokazil: { $sizes }.
grade-unfit = Na řadě délky { $size } nefunguje; to se nehodnotí.
grade-fault = Chyba: { $why }
grade-missed-win = Zahrál { $cell }, ačkoli tah na { $better } hned vyhrává.
grade-handed-win = Zahrál { $cell } a dovolil soupeři hned vyhrát, čemuž tah na { $better } zabrání.
grade-lost-value = Zahrál { $cell } a přišel o { $value ->
        [win] výhru
       *[other] remízu
    }, kterou tah na { $better } drží.
grade-off-rating = Neřídí se školním bodováním: to tady volí { $better }, ale program zahrál { $cell }.
grade-follows-rating = Každý jeho tah odpovídá školnímu bodování.
grade-never-lost = Žádnou z těchto partií neprohrál.
grade-lost-game = Partie, kterou za { $mark } prohrává: { $moves }.
grade-frames = Čárkovaně je označen tah programu, zeleně správný tah.
grade-frame = Zeleně je označen správný tah.
grade-moves = Dosavadní tahy: { $moves }.
grade-given = Jak pozici viděl program:
grade-open = Otevřít tuto pozici
note-assumed-game = záznam neříká, o kterou hru jde; předpokládáme { $game }
note-more-games = soubor obsahuje { $count } { $count ->
        [one] partii
        [few] partie
       *[other] partií
    }; načetla se jen první
note-variations = partie má varianty; načetla se jen hlavní
note-variations-left-out = vynechané varianty, které porušují pravidla nebo mění rozestavení: { $count }
note-unknown-rule = záznam uvádí „{ $rule }“, což není pravidlo, které hrajeme; předpokládáme { $game }
note-title = řádek „{ $text }“ bereme jako nadpis, ne jako tah
note-result-differs = záznam uvádí jiný výsledek, než ukazují jeho tahy; platí tahy
result-won = { $ending ->
        [resignation] Vyhrává { $winner }: { $loser } vzdává.
        [forfeit] Vyhrává { $winner }: { $loser } prohrává kontumačně.
        [time] Vyhrává { $winner }: { $loser } prohrává na čas.
        [stated] Podle záznamu vyhrává { $winner }.
       *[five] Vyhrává { $winner }.
    }
result-drawn = { $ending ->
        [agreement] Hráči se dohodli na remíze.
        [stated] Podle záznamu skončila hra remízou.
       *[full_board] Hra skončila remízou.
    }
result-unreadable = nelze přečíst: { $cause }
note-forfeit = { $mark } prohrává kontumačně { $number }. tahem { $why ->
        [taken] na obsazené pole
       *[other] mimo desku
    }
note-foul = X prohrává kontumačně { $number }. tahem: pole { $cell } je zakázané, protože vytvoří { $foul ->
        [overline] šest nebo více v řadě
        [double_four] dvě čtyřky najednou
       *[other] dvě otevřené trojky najednou
    }
note-swaps = Barvy se měnily po těchto tazích: { $moves }
note-offered = Nabídnuté a neponechané páté tahy: { $cells }
note-pick-a-game = hru vybereš volbou --number, všechny vypíše „review --list“; soubor začíná takto:

## Grundyho tabulky a průběh

summary-boards = Délky desek: 1 až { $boards }
summary-largest = Největší hodnota: { $largest }, poprvé u délky { $largest_at }
summary-lost = { $count ->
        [0] Začínající neprohraje na žádné z nich
       *[other] Desky, na kterých začínající prohraje ({ $count }): { $list }
    }
summary-rare = { $rare_count ->
        [0] Vzácné hodnoty: žádné
       *[other] Vzácné hodnoty: { $rare_count }, poslední u délky { $last }
    }
summary-period = Guyův–Smithův test dokazuje periodu { $period }
summary-no-period = Guyův–Smithův test žádnou periodu nenachází
plot-title = Grundyho hodnoty jednorozměrných piškvorek, délky 1 až { $boards }
progress-positions = prohledáno pozic:
progress-left = zbývá:
web-running = stránka běží; server ukončíš stiskem Ctrl-C
web-open-to-all = ostatní v této síti otevřou { $address } nebo naskenují tento kód:
web-other-addresses = pokud to nefunguje, tento počítač má také adresu { $addresses }
web-no-network = tento počítač není v žádné síti, takže stránku nikdo jiný neotevře
web-no-browser = prohlížeč se nepodařilo spustit; otevři adresu ručně

## Certifikáty

proof-written = Certifikát je zapsán. Hra { $game }, pozice { $picture }, na tahu je { $mark }: { $value }.
proof-verified = Certifikát platí. Hra { $game }, pozice { $picture }, na tahu je { $mark }: { $value }.
frontier-board = { $game }: { $value }; dokázáno za { $seconds } s, ověřený certifikát má { $size }
proof-estimate = Certifikát remízy by vyžadoval asi { $hours } h práce jednoho jádra (směrodatná chyba { $error }) a zabral by { $size }. Je to odhad, ne důkaz. Počet vyzkoušených náhodných úloh: { $count }.
proof-estimate-upsets = Některé z nich ({ $upsets }) vyhrál útočník, takže důkaz potřebuje jiné obrany, nebo pozice není remízová.
job-held = Úloha { $job } je hotová: obránce se ubrání.
job-won = Úloha { $job } je hotová: útočník vyhraje. Až doběhnou ostatní, vypiš seznam úloh znovu.
progress-jobs = úloh
progress-jobs-estimate = úloh; tento běh potrvá asi { $time }
error-no-jobs = tuto pozici nelze rozdělit na úlohy: hra nesmí být u konce a v renju, v caru, na téměř prázdné desce gomoku nebo při více než 256 polích, na kterých záleží, musí mít jedna strana jasnou převahu
error-no-estimate = pro tuto pozici nelze cenu důkazu odhadnout: hra nesmí být u konce, polí, na kterých záleží, smí být nejvýš 256 a nesmí jít o renju, caro ani o téměř prázdnou desku gomoku
error-unknown-job = „{ $text }“ není úloha této pozice; úlohy vypíše --list-jobs
error-jobs-unfinished = důkaz není dokončený; hotové úlohy ({ $done } z { $all }) zůstávají v této složce a stejný příkaz na ně naváže
error-foreign-part = toto není soubor úlohy této hry a pozice; přesuň ho jinam, nebo zvol jiný --output
error-damaged-part = soubor této úlohy je poškozený, a tak se úloha počítá jako nehotová
error-other-certificate = soubor obsahuje certifikát jiné pozice a zůstal beze změny; zvol jiné jméno, nebo ho smaž
error-uneven-position = certifikát pojme jen pozici, v níž se strany střídaly bez vynechání tahu
error-too-few-samples = k odhadu se stihlo vyzkoušet příliš málo úloh; zvyš --time
error-no-certificates = pro treblecross certifikáty nejsou; jeho hodnoty plynou z Grundyho hodnot, které ukáže příkaz analyze
error-proof-unfinished = důkaz se nepodařilo dokončit včas, a tak se nic nezapsalo; zvyš --time, nebo zadej 0 (bez omezení)
error-no-proof = nenašel se důkaz, který by šel uložit jako certifikát, a tak se nic nezapsalo
error-flaw-at-byte = odmítnuto u bajtu { $byte }: { $reason }
error-flaw-after-moves = odmítnuto u bajtu { $byte }, po tazích { $moves }: { $reason }
flaw-no-certificate = tohle není certifikát; ten začíná slovem „piskvorky-proof“
flaw-other-version = certifikát má verzi, kterou tento program nezná
flaw-heading = řádky s hrou, pozicí a hodnotou jsou poškozené
flaw-other-result = hra už skončila, a to jiným výsledkem
flaw-cut-off = soubor končí dřív než důkaz
flaw-damaged = jeho komprimovaná data jsou poškozená
flaw-misplaced = takový krok na tomto místě být nemůže
flaw-left-over = soubor pokračuje i za koncem důkazu
flaw-illegal = pole není volné, nebo je zakázané
flaw-they-win = soupeř dokončí řadu
flaw-no-win = tento krok k výhře nevede
flaw-unanswered = chybí odpověď na tah { $cell }
flaw-not-monotone = tento krok neplatí tam, kde může vlastní značka hráči uškodit
flaw-no-stand-in = toto pole nemůže zastoupit danou dvojici
flaw-potential = potenciál je příliš vysoký
flaw-not-dominated = tah není dominován tahem, na který už odpověď je
flaw-not-mirrored = tah není zrcadlovým obrazem tahu, na který už odpověď je
flaw-line-ends = v souboru se změnily konce řádků, jako by to byl text; zkopíruj ho znovu v binárním režimu
flaw-unproven = krok odkazuje na pozici, která ještě není dokázaná
flaw-too-deep = varianta má více než 200 tahů
flaw-memory = ke kontrole je potřeba zvýšit --memory

## Chyby

error-usage = { $cause }; viz „piskvorky --help“
error-refused = { $cause }
error-own = { $cause }
error-rules = { $cause }
error-record = { $cause }
error-in-file = { $path }: { $cause }
error-in-input-line = řádek { $line }: { $cause }
error-at-line = řádek { $line }: { $cause }
error-bad-move = { $number }. tah: { $cause }
error-in-move-list = { $cause } (tahy se četly jako { $game }; pokud jde o jinou hru, zvol ji, třeba volbou --game)
error-in-move-list-in-page = { $cause } (tahy se četly jako { $game }; pokud jde o jinou hru, zvol ji v nabídce „Číst jako“)
error-cannot-read = nelze číst: { $cause }
error-cannot-write = nelze zapisovat: { $cause }
error-cannot-start = nelze spustit: { $cause }
error-cannot-listen = nelze naslouchat na { $address }: { $cause }
error-not-found = soubor nebo složka neexistuje
error-not-allowed = chybí oprávnění
error-is-folder = je to složka
error-disk-full = disk je plný
error-out-of-memory = systém nepřidělil paměť
error-port-busy = port je obsazený
error-system = { $detail }
error-unknown-argument = neznámý argument „{ $argument }“
error-unknown-command = „{ $text }“ není příkaz, hra ani počet polí
error-unknown-level = neznámá úroveň „{ $text }“; úrovně jsou random, sensible, rating, casual, club, expert a best
error-unknown-entrant = „{ $text }“ není úroveň ani cesta k jednomu programu bez argumentů
error-missing-argument = { $argument } chybí nebo nemá hodnotu
error-bad-value = „{ $text }“ není platná hodnota pro { $argument }
error-out-of-range = { $argument } musí být celé číslo od 1 do { $most }, ne „{ $text }“
error-conflict = { $argument } nelze použít spolu s { $other }
error-repeated-argument = volba { $argument } je zadaná víckrát
error-before-command = příkaz musí stát před svými argumenty
error-unparsed = nesprávné použití ({ $detail })
error-file-exists = soubor už existuje a zůstal beze změny; zvol jiný název
error-file-in-use = do souboru právě zapisuje jiný běh programu, proto zůstal beze změny
error-same-file = { $argument } a { $other } určují tentýž soubor
error-not-a-plot = soubor už existuje a není to obrázek SVG, proto zůstal beze změny
error-not-a-report = soubor už existuje a buď to není zpráva z této verze programu, nebo byl mezitím upraven; proto zůstal beze změny
error-no-python = příkaz „{ $command }“ nespustí Python; nainstaluj ho, nebo jeho příkaz zadej volbou --python
error-no-submissions = v této složce není co hodnotit
error-class-too-large = po rozbalení překračuje limit { $megabytes } MB nebo { $files } souborů
error-bad-archive = zip nelze rozbalit ({ $text })
error-cannot-confine = tento systém neumí studentské programy izolovat (je k tomu třeba Linux 6.2 s modulem Landlock); Python a JavaScript bezpečně ohodnotí v prohlížeči stránka workshop.html, volba --unconfined je spustí se všemi tvými právy
error-tree-too-large = strom hry se kreslí jen pro pozice s nejvýše { $most } volnými poli
error-among-libraries = leží mezi systémovými knihovnami, které smí číst každý studentský program; zvol jiné umístění
error-grader-failed = selhal sám hodnoticí program ({ $text }), proto nebyl zapsán žádný soubor se zprávou
error-cannot-enter = nemůže hrát: { $why }
error-unknown-submission = žádné řešení se nejmenuje „{ $text }“
error-no-puzzles = hra { $game } úlohy nemá; zkus treblecross, tictactoe, mnk:W,H,K, gomoku nebo renju
error-too-long-for-puzzles = v úloze má řada nejvýše { $most } polí
error-no-puzzle-found = ve vyzkoušených partiích hry { $game } se taková úloha nenašla; zvol méně tahů nebo jinou desku
error-puzzles-used-up = další úloha se nenašla; počet různých úloh (bez zrcadlových obrazů): { $count }
error-no-short-win = v této pozici není pro hráče na tahu dokázána výhra (povolený počet tahů: { $most })
error-out-of-time = tah se nepodařilo včas posoudit; zkus to znovu
error-not-graded = hodnotí se programy pro treblecross, row a tictactoe, ne pro { $game }
error-line-too-long = řádek překračuje limit { $mebibytes } MiB
error-too-long-for-dialogue = v dialogu může mít řada nejvýše { $most } polí
error-too-long-for-page = na stránce může mít řada nejvýše { $most } polí
error-level-unfit = úroveň { $level } je jen pro hry na mřížce; treblecross má úrovně random, sensible a best, row navíc rating
error-engine-unfit = programy pro Gomocup hrají pět v řadě, ne { $game }
error-no-grundy-table = řádek { $line } nepatří do tabulky Grundyho hodnot („n hodnota“, číslováno od 1); soubor zůstal beze změny
error-wrong-grundy-value = hodnota pro délku { $cells } neprošla kontrolou, takže to není správná tabulka hry treblecross; soubor zůstal beze změny
error-not-enough-memory = pro tolik hodnot je potřeba { $needed } MB paměti, ale k dispozici je { $available } MB
error-memory-refused = systém nepřidělil { $needed } MB paměti potřebné pro tolik hodnot
error-too-many-values = spočítat lze nejvýše { $most } hodnot
error-bad-request = chybný požadavek: { $detail }
error-request-too-large = server přijme najednou nejvýše { $kibibytes } KiB
error-request-stalled = požadavek nedorazil včas
error-foreign-request = hlavička Host nebo Origin nepatří tomuto serveru
error-no-such-page = taková stránka neexistuje
error-wrong-method = tato adresa takovou metodu nepřijímá
error-server-busy = server je přetížený; zkus to za chvíli
error-unknown-game = neznámá hra „{ $text }“; hry jsou treblecross[:N], row[:N], tictactoe, mnk:W,H,K, gomoku[:N], gomoku-exact[:N], renju a caro[:N]
error-row-length = řada má v této hře { $least } až { $most } polí
error-side-length = strany mřížky mají 1 až { $most } polí
error-run-length = vítězná řada K musí mít { $least } až { $most } značek
error-run-does-not-fit = řada délky { $run } se nevejde na desku, jejíž delší strana má délku { $side }
error-not-a-cell = „{ $text }“ není název pole
error-off-board = hra { $game } nemá pole { $cell }
error-occupied = pole { $cell } je obsazené
error-game-over = tah { $cell } přichází až po konci hry
error-bad-symbol = znak „{ $symbol }“ do této pozice nepatří; piš X, tečku pro volné pole a na mřížce také O a / mezi řádky
error-row-count = počet řádků pozice je { $found }, ale deska jich má { $expected }; { $found ->
        [1] řádky odděluj znakem /, nebo zadej seznam tahů přes --moves
       *[other] v rozměru desky jsou nejdřív sloupce, potom řádky
    }
error-row-count-in-page = počet řádků pozice je { $found }, ale deska jich má { $expected }
error-row-width = počet polí v { $row }. řádku pozice je { $found }, ale deska jich má { $expected }; volné pole je tečka, ne mezera
error-mark-counts = takové počty nemohou nastat (X: { $crosses }, O: { $noughts }); X začíná, takže má stejně značek jako O, nebo o jednu víc
error-both-won = vítěznou řadu mají obě strany, a to ve hře nastat nemůže
error-played-on = po výhře se hrálo dál, takže tato pozice nemůže nastat
error-forbidden = pole { $cell } má X zakázané: vytvoří { $foul ->
        [overline] šest nebo více v řadě
        [double_four] dvě čtyřky najednou
       *[other] dvě otevřené trojky najednou
    }
error-renju-size = renju se hraje jen na desce 15×15
error-opening-unfit = pravidlo zahájení je pro pět v řadě, ne pro { $game }
error-no-centre = toto zahájení začíná uprostřed, takže každá strana desky musí mít lichou délku, nejméně { $least }
error-offer-due = zahájení tu žádá nabídku, třeba offer-g7, ne kámen
error-outside-centre = { $cell } leží mimo středový čtverec { $side }×{ $side }, kam tento kámen zahájení patří
error-inside-centre = { $cell } leží ve středovém čtverci { $side }×{ $side }, kam tento kámen zahájení nesmí
error-offered-already = { $cell } nebo tah s ním souměrný už v nabídce je
error-not-offered = { $cell } mezi nabídnutými pátými tahy není
error-opening-unknown-to-engine = protokol Gomocupu neumí po enginu žádat zahájení { $opening }; zadej připravená zahájení volbou --openings
error-no-threats = výhry čtyřkami a hrozbami jsou pro hry na mřížce, ne pro { $game }
error-no-such-player = jméno žádného hráče v souboru neobsahuje „{ $text }“
error-several-players = „{ $text }“ odpovídá více hráčům, mimo jiné: { $names }
error-choice-due = zahájení tu žádá volbu, ne pole
error-out-of-place = „{ $text }“ sem nepatří
error-openings-unfit = seznam zahájení je pro pět v řadě, ne pro { $game }
error-too-large = soubor překračuje limit { $mebibytes } MiB
error-empty = záznam je prázdný
error-unrecognised = tohle není uložená hra, .psq, SGF, RIF, zápis z PlayOK, soubor RenLibu, .rec, .sav ani seznam tahů; začíná „{ $text }“
error-newer-version = hra je uložená ve formátu verze { $found }, ale tento program čte nejvýše verzi { $known }; aktualizuj ho
error-bad-line = řádek { $line }: text „{ $text }“ tu nedává smysl
error-missing-field = v uložené hře chybí řádek „{ $field }:“
error-truncated = záznam je useknutý na řádku { $line }
error-likely-exact = hraje se dál, ačkoli { $number }. tah vytvořil šest nebo více v řadě; nejspíš jde o gomoku-exact, zvol tedy tuto hru, třeba volbou --game gomoku-exact
error-likely-exact-in-page = hraje se dál, ačkoli { $number }. tah vytvořil šest nebo více v řadě; v nabídce „Číst jako“ zvol „Přesně pět“
error-other-game = uložená hra je { $game }, ne ta zvolená
error-bad-point = řádek { $line }: „{ $text }“ leží mimo desku hry { $game }
error-sgf-syntax = řádek { $line }, sloupec { $column }: „{ $text }“ tu SGF nedovoluje
error-sgf-too-deep = vnoření SGF překračuje limit { $most } úrovní
error-out-of-turn = řádek { $line }: jedna strana táhne dvakrát po sobě
error-bad-setup = řádek { $line }: kameny se rozestavují nebo odebírají až po prvním tahu, a to číst neumíme
error-cannot-hold = formát .{ $format } je pro pět v řadě a hru { $game } uložit neumí
error-openings = tohle není hra, ale seznam zahájení ({ $count }); příkaz match ho přijme volbou --openings
error-no-such-game = hra číslo { $number } neexistuje; počet her v souboru: { $count }
error-bad-xml = řádek { $line }: XML je poškozené
error-cut-off = soubor je useknutý na bajtu { $byte }
error-too-many-nodes = hra má více uzlů, než je limit { $most }
error-bad-number = řádek { $line }: „{ $text }“ není ani pole, ani číslo dalšího tahu
error-empty-link = řádek { $line }: odkaz obsahuje jen číslo hry a odkazy nestahujeme; stáhni text hry a otevři ten
error-in-first-game = hra 1 z { $count }: { $cause }; jinou vybereš volbou --number, všechny vypíše „review --list“
error-in-first-game-in-page = hra 1 z { $count }: { $cause }
error-uneven-stones = .psq nepojme kameny, které nebyly zahrány střídavě; zvol SGF

## Nápověda

help-usage = Použití
help-commands = Příkazy
help-arguments = Argumenty
help-options = Volby
help-example = Příklad
help-notation = Zápis
help-notation-text = Pole ve hře treblecross se značí číslem od 0. Pole na mřížce se značí písmenem a číslem; a1 je vlevo dole. Pozice se zapisuje znaky X, O a tečkami po řádcích shora dolů; řádky se oddělují znakem /. Začíná X.
help-exit = Návratový kód
help-exit-text = 0 při úspěchu, 1 při chybném vstupu nebo chybě čtení či zápisu, 2 při chybném použití, 130 po Ctrl-C.
about-piskvorky = Hraje, vysvětluje a řeší piškvorky. Bez příkazu spustí jednorozměrné piškvorky (treblecross).
about-play = Hra proti počítači
about-web = Hra v prohlížeči
about-analyze = Ukáže hodnotu každého tahu a vysvětlí ji
about-solve = Zjistí hodnotu pozice a tah, který jí dosáhne
about-move = Vypíše tah, který zahraje daná úroveň
about-prove = Dokáže hodnotu pozice a zapíše certifikát, který si může kdokoli ověřit
about-verify = Ověří, že certifikát dokazuje, co tvrdí
about-frontier = Najde největší prázdné desky, z nichž každou lze dokázat za --time
about-review = Projde partii a ukáže chyby
about-puzzle = Zadá úlohy s dokázanou výhrou za daný počet tahů
about-match = Sehraje zápas nebo turnaj úrovní, programů pro Gomocup či studentských programů
about-grade = Ohodnotí studentské programy podle zadání úlohy
about-grundy = Spočítá Grundyho hodnoty prázdných desek hry treblecross o délkách 1 až N
about-completions = Vypíše skript pro doplňování v shellu
about-man = Vypíše manuálovou stránku
about-brain = Program hrající gomoku pro turnajové manažery. Na standardním vstupu a výstupu používá protokol Gomocup.
option-cells = Počet polí v řadě (výchozí 26)
option-game = treblecross[:N], row[:N], tictactoe, mnk:W,H,K, gomoku[:N], gomoku-exact[:N], renju nebo caro[:N]
option-position = Pozice, například X../.O./..X; se znakem - se pozice čtou po řádcích ze standardního vstupu
option-moves = Pozice jako tahy od prázdné desky, například "b2 a1"
option-first = Kdo začíná: human (ty), computer (počítač) nebo random (los, výchozí)
option-level = Síla počítače: random (náhodný), sensible (rozumný) nebo best (nejlepší, výchozí); na mřížce také rating, casual, club a expert
option-delay = Pauza před tahem počítače v milisekundách (výchozí 500 v terminálu, jinak 0)
option-save = Po každém tahu ukládá do nového souboru; přípona .psq nebo .sgf zvolí tento formát
option-resume = Naváže na uloženou hru, soubor .psq či SGF nebo seznam tahů
option-record-game = Hra, pokud ji soubor neuvádí
option-picture = Pozice, například X../.O./..X
option-certificate = Soubor, který zapsal příkaz prove; - znamená standardní vstup
option-runs = Kolik v řadě; bez zadání 5, 6 a 7
option-certificate-to-write = Soubor pro certifikát; přepsat lze jen jiný certifikát
option-split = Hned rozdělit důkaz na úlohy po zadaném počtu tahů (jinak se dělí jen těžký důkaz, a to po 3 tazích)
option-whole = Nikdy nedělit důkaz na úlohy
option-list-jobs = Jen vypsat názvy zbývajících úloh
option-job = Spočítat jen tuto úlohu
option-estimate = Jen odhadnout z náhodných úloh náročnost certifikátu remízy; běží minutu, nebo podle --time
option-file = Uložená hra, klubový záznam (.psq, SGF, RIF, PlayOK a další) nebo seznam tahů; - je standardní vstup
option-number = Která hra ze sbírky, počítáno od 1
option-list = Jen vypsat hry ze souboru s hráči a výsledky
option-win-in = Za kolik vlastních tahů se vyhrává, od 1 do 8 (výchozí 3, dále podle výsledků)
option-count = Počet různých úloh (výchozí bez omezení, s --json jedna, s --html šest)
option-worksheet = Zapíše úlohy jako pracovní list k tisku, s řešením na zvláštním listu
option-opening = Zahájit pět v řadě podle pravidla: swap2, pro, long-pro, taraguchi10 nebo soosyrv8
option-by = Počítat jen výhry čtyřkami (fours), nebo hrozbami (threats)
option-shortest = Pokračovat, dokud není dokázáno, že kratší výhra není
option-lines = Vypsat až N nejlepších tahů, které nejsou navzájem souměrné (nejvýše 10)
option-all = Rozebrat všechny hry v souboru; přerušený běh pokračuje, kde skončil
option-pupil = S --all: jen hry tohoto hráče, se shrnutím
option-openings = Hrát každé zahájení ze souboru za obě strany; jedno na řádek, jako pole nebo jako posuny od středu
option-port = Port (výchozí 7333, nebo jiný, je-li obsazený; 0 znamená libovolný)
option-host = Adresa, na které server naslouchá (výchozí 127.0.0.1; s 0.0.0.0 se připojí celá třída)
option-no-open = Neotevírá prohlížeč
option-player = Úroveň nebo cesta k programu pro Gomocup, ke studentskému programu či k řešením celé třídy; výsledky zápasu dvou hráčů se počítají z pohledu tohoto hráče
option-table-csv = Zapíše křížovou tabulku také pro Excel
option-table-html = Zapíše křížovou tabulku také jako stránku
option-opponents = Soupeř; je-li jich víc, hraje každý s každým
option-games = Počet partií každé dvojice (výchozí 100)
option-save-games = Uloží partie do souborů FILE, FILE-2 atd.; přípona .psq nebo .sgf zvolí tento formát
option-graded-game = treblecross, row nebo tictactoe; s velikostí jen tato deska
option-paths = Program, složka jednoho studenta nebo složka či zip s řešeními celé třídy
option-csv = Zapíše hodnocení také jako tabulku pro Excel
option-html = Zapíše také jednu zprávu s obrázky desek pro celou třídu
option-feedback = Zapíše do této složky také stránku pro každého studenta
option-points = Body za jednotlivá hodnocení (výchozí broken=0,legal=4,sensible=5,intelligent=6,perfect=6)
option-page = Stránka, kterou otevírají odkazy ve zprávě (výchozí je stránka příkazu piskvorky web)
option-python = Příkaz, který spouští Python (výchozí python3 a python2 z PATH)
option-function = Funkce v Pythonu, která táhne, společná pro všechna řešení (bez této volby se hledá automaticky)
option-main-file = Soubor s programem pro jedno konkrétní řešení
option-call = Funkce v Pythonu pro jedno konkrétní řešení, případně volání jako "anna=best(board, mark)"
option-answers = Odpovědi na úvodní otázky programu pro jedno konkrétní řešení
option-unconfined = Spustí studentské programy se všemi tvými právy tam, kde je systém neumí izolovat
option-boards = Délka poslední desky
option-summary = Místo hodnot vypíše souhrn
option-output = Zapisuje hodnoty do souboru a naváže na ty, které v něm už jsou
option-plot = Nakreslí hodnoty jako obrázek SVG
option-portable = Nepoužije vektorové instrukce, které některé procesory nemají
option-shell = bash, elvish, fish, powershell nebo zsh
option-lang = Jazyk (výchozí podle systému, jinak angličtina)
option-seed = Zajistí opakovatelnost náhodného výběru
option-time = Čas na každou pozici v milisekundách (výchozí 1000; v solve 60000, v review 250, v prove 0; 0 je bez omezení)
option-threads = Počet vláken pro výpočet (výchozí a zároveň nejvyšší: jedno na každé jádro)
option-memory = Paměť v megabajtech, kterou smí výpočet použít (výchozí 1024)
option-json = Vypisuje JSON, jeden objekt na řádek
option-help = Zobrazí tuto nápovědu
option-version = Zobrazí verzi

## Stránka. Tvar podle čísla tu smí vybírat jen $count.

level-random = Náhodný
level-random-about = Hraje na libovolné volné pole.
level-sensible = Rozumný
level-sensible-about = Když může, hned vyhraje, a soupeři na výhru nenahraje. Nic ale neplánuje.
level-rating = Bodování
level-rating-about = Školní metoda: sčítá body za řady. Na desce 3×3 ji porazí jedna léčka.
level-casual = Rekreační
level-casual-about = Vidí čtyřky a trojky, ale dopředu skoro nepočítá.
level-club = Klubový
level-club-about = Krátké kombinace vidí, delší přehlédne.
level-expert = Expert
level-expert-about = Přehlédne jen hluboké kombinace.
level-best = Nejlepší
level-best-about = Na desce 3×3 je neporazitelný. Kde dokáže vše propočítat, hraje bezchybně, jinde plnou silou.
level-best-about-tictactoe = Nikdy neprohraje. Dokážeš s ním remizovat?
level-best-about-row = Hraje bezchybně. Porazíš ho, jen když máš od začátku vyhranou pozici a neuděláš chybu.
page-title = Piškvorky
page-language = Jazyk
page-games = Hra
page-tictactoe = Piškvorky 3×3
page-treblecross = Jednorozměrné
page-gomoku = Gomoku
page-custom = Vlastní deska
page-title-treblecross = Jednorozměrné piškvorky, { $count } { $count ->
        [one] pole
        [few] pole
       *[other] polí
    }
page-title-row = X proti O, { $count } { $count ->
        [one] pole
        [few] pole
       *[other] polí
    }
page-title-gomoku = Gomoku { $width }×{ $height }
page-title-gomoku-exact = Přesně pět { $width }×{ $height }
page-title-caro = Caro { $width }×{ $height }
page-title-mnk = { $run } v řadě, { $width }×{ $height }
page-cells = Počet polí
page-size = Velikost
page-width = Sloupce
page-height = Řádky
page-run = V řadě
page-exact = Přesně pět
page-rule = Pravidla
page-freestyle = Pět a více
page-renju = Renju
page-caro = Caro
page-forbidden = zakázané
page-forbidden-points = Na červeně označená pole X hrát nesmí.
page-collection = Hry v souboru
page-collection-search = Hledat podle hráče nebo čísla
page-solve-all = Řešit jako úlohy
page-review-all = Rozebrat hry tohoto hráče
page-review-all-help = Nejdřív nahoru napiš jméno jednoho hráče.
page-coach-progress = { $name }: rozebráno { $done } z { $total }.
page-explorer = Co se tu hrálo
page-explorer-move = Tah
page-explorer-games = Hry
page-explorer-draws = Remízy
page-explorer-wins = Výhry { $mark }
page-explorer-none = Žádná hra v souboru z této pozice nepokračovala.
page-problem-heading = Úloha
page-by-fours = Čtyřkami
page-by-threats = Hrozbami
page-by-any = Jakkoli
page-shortest = Dokázat nejkratší
page-lines = Varianty
page-defence = obrana
page-undecided = nerozhodnuto
page-collection-count = Nalezeno her: { $found }; zobrazeno: { $shown }.
page-unreadable = ⚠ nelze přečíst
page-two-marks = X proti O
page-board = Hrací deska
page-free-cell = volné
page-opponent = Soupeř
page-second-human = Hra ve dvou
page-second-human-about = Dva lidé se střídají u jedné obrazovky.
page-trap = Ukázat léčku
page-starter = Kdo začíná
page-starter-random = Rozhodne mince
page-starter-human = Ty
page-starter-computer = Počítač
page-starter-later = Platí to od příští hry.
page-time = Čas na přemýšlení
page-seconds = { $seconds } s
page-new-game = Nová hra
page-undo = Zpět
page-redo = Vpřed
page-coin-human = Mince rozhodla: začínáš ty.
page-coin-computer = Mince rozhodla: začíná počítač.
page-starts-human = Začínáš ty.
page-starts-computer = Začíná počítač.
page-started-human = První tah byl tvůj.
page-started-computer = Začínal počítač.
page-your-mark = Hraješ za { $mark }.
page-your-turn = Jsi na tahu
page-thinking = Počítač přemýšlí…
page-turn-of = Na tahu je { $player }
page-player-number = hráč { $number }
page-won = Vyhrál jsi!
page-lost = Prohrál jsi!
page-drawn = Remíza
page-winner = Vyhrává { $player }
page-won-by = Vítěz: { $player }
page-wins-in = { $player } vyhraje za { $count } { $count ->
        [one] tah
        [few] tahy
       *[other] tahů
    }
page-chances = asi { $percent } % pro { $player }
page-ending-resignation = Partie skončila vzdáním.
page-ending-forfeit = Partie skončila kontumačně.
page-ending-time = Partie skončila překročením času.
page-ending-agreement = Hráči se na remíze dohodli.
page-ending-stated = Tak to uvádí záznam.
page-in-variation = Tohle je jen pokus, výsledek partie platí.
page-best-is-hard = Úroveň „Nejlepší“ je velmi těžké porazit.
page-play-easier = Zkusit úroveň „{ $level }“
page-computer-played = Počítač zahrál { $cell }.
page-move-made = Zahráno: { $cell }.
page-tap-again = Tah na { $cell } potvrď dalším klepnutím.
page-score-line = Výhry { $wins } · remízy { $draws } · prohry { $losses }
page-score-two = První hráč { $wins } · remízy { $draws } · druhý hráč { $losses }
page-learn = Učení
page-hint = Rada
page-hint-text = Rada: { $cell }
page-hint-lost = Při správné hře soupeře je ale pozice prohraná tak jako tak.
page-values = Hodnoty
page-best-moves = Nejlepší tahy
page-ratings = Bodování
page-why = Proč
page-numbers = Čísla tahů
page-working = Počítám…
page-legend = Číslo u značky říká, kolik tahů vítěz potřebuje.
page-row-legend = Šrafovaná pole jsou otrávená; číslo nad úsekem je jeho hodnota.
page-theory = Jak to funguje
page-nim-sum = nim-součet
page-nim-sum-help = Součet má v řádku 1, když je v tom řádku lichý počet jedniček. Při nim-součtu 0 hráč na tahu prohraje.
page-rating-help = Pole má tolik bodů, kolik mají dohromady jeho řady; nejvyšší číslo je podtržené. Řady uvidíš, když na pole najedeš myší nebo klepneš. Řada dostane body podle součtu: vlastní značka 100, soupeřova 10, volné pole 1.
page-rating-table = Součet → body: 201 → 1000, 21 → 100, 102 → 50, 12 → 20, 3 → 7, 111 → 3.
page-rating-cell = Body pole { $cell }: { $rating }
page-rating-line = { $line }: součet { $sum }, body { $rating }
page-review = Rozebrat partii
page-review-heading = Rozbor
page-review-progress = Rozebírám partii…
page-review-chart = Odhad šancí prvního hráče po každém tahu
page-change-starter = Proti správné hře nebylo co dělat. Chceš-li hrát za stranu, která může vyhrát, změň volbu „Kdo začíná“.
page-review-knows = Rozbor, který zná další průběh partie, dokázal hodnotu této pozice pro hráče na tahu: { $value }.
page-review-prefers = Hledání jen z této pozice by také zahrálo { $played }. Rozbor, který zná pokračování, dává přednost { $cell }.
page-move-label = { $number }. tah ({ $who }): pole { $cell }
page-try-again = Zkusit odsud znovu
page-back-to-end = Poslední pozice
page-back-to-review = Zpět k rozebrané partii
page-looking-back = Před { $number }. tahem
page-looking-ahead = Vynucená výhra: { $number } z { $count }
page-looking-aside = Varianta od { $number }. tahu
page-earlier = Předchozí tah
page-later = Další tah
page-forced-win = Ukázat vynucenou výhru
page-frames = Čárkovaně je označen zahraný tah.
page-lost-here = Od tohoto tahu je prohra dokázaná. Soupeř vyhraje takto: { $line }.
page-turned-here = Podle odhadů tady byla poslední šance.
page-frames-better = Čárkovaně je označen zahraný tah, zeleně lepší tah.
page-records = Otevřít a uložit
page-open-file = Otevřít soubor
page-paste = Nebo vlož záznam či seznam tahů; soubor můžeš také přetáhnout na stránku
page-open-text = Otevřít text
page-record-game = Číst jako
page-record-game-auto = Podle záznamu
page-record-game-current = Hra, která je teď na desce
page-opened = Poznámka: { $notes }.
page-has-variations = Partie má varianty; najdeš je v „Analýze“.
page-share = Sdílet
page-share-link = Pošli tento odkaz.
page-share-code = Pošli tento text. Kdo ho vloží do své kopie této stránky, uvidí totéž co ty.
page-copy = Zkopírovat
page-copied = Zkopírováno
page-download = Stáhnout { $format }
page-my-games = Moje partie
page-games-about = Tento prohlížeč uchová každou partii, dokud ji nesmažeš.
page-no-games = Zatím tu nic není. Uloží se sem každá partie, kterou zahraješ nebo otevřeš.
page-more-games = Ukázat starší partie
page-unkept = Úložiště prohlížeče je plné nebo vypnuté. Partie, o které nechceš přijít, si stáhni.
page-set-aside = Rozehranou partii najdeš v části „Moje partie“.
page-move-count = { $count } { $count ->
        [one] tah
        [few] tahy
       *[other] tahů
    }
page-unfinished = Nedohráno
page-first-won = Vyhrál první hráč
page-second-won = Vyhrál druhý hráč
page-origin-played = Hráno zde
page-origin-linked = Z odkazu
page-origin-imported = Ze záznamu
page-origin-retried = Další pokus
page-against = soupeř: { $level }
page-two-people = hra ve dvou
page-other-people = cizí partie
page-reviewed = s rozborem
page-download-game = Stáhnout
page-delete = Smazat
page-deleted = Smazáno.
page-bring-back = Vrátit smazané
page-games-search = Hledat
page-back-up = Zálohovat vše
page-restore = Obnovit ze zálohy
page-restored = Záloha je obnovena. Počet partií a studií v ní: { $total }.
page-restored-but-programs = Kde už byl v dílně tohoto prohlížeče program, zůstal, a ten ze zálohy se nepřevzal.
page-backup-damaged = Tato záloha je poškozená, proto se nic nezměnilo.
page-backup-newer = Tato záloha potřebuje novější verzi stránky.
page-problem = To se nepovedlo: { $cause }.
page-bad-address = Část odkazu nedává smysl, proto byla vynechána: { $cause }.
page-bad-parameter = „{ $name }“ nemůže být „{ $text }“
page-offline = Server neodpovídá. Hra zůstává zachována; pokud „piskvorky web“ už neběží, spusť ho znovu.
page-engine-stopped = Výpočet se opakovaně zastavuje, možná kvůli nedostatku paměti. Hra zůstává zachována.
page-retry = Zkusit znovu
page-dismiss = Zavřít
page-modes = Režim
page-mode-play = Hra
page-mode-analysis = Analýza
page-mode-puzzles = Úlohy
page-mode-lessons = Lekce
page-stones = Kameny (X má černé)
page-estimates = Procenta jsou odhad; výhry, remízy a prohry jsou dokázané.
page-think = Počítat
page-stop = Zastavit
page-depth = Hloubka { $depth }
page-proven = Dokázáno
page-best-lines = Nejlepší varianty
page-tree = Tahy a varianty
page-tree-start = Začátek
page-tree-help = Šipky: ← → po tazích, ↑ ↓ mezi variantami.
page-promote = Povýšit na hlavní
page-delete-line = Smazat odsud
page-line-deleted = Varianta je smazána.
page-study = Studie
page-new-study = Nová studie
page-study-name = Název studie
page-to-study = Zkopírovat do studie
page-tool-turns = Střídavě
page-tool-eraser = Guma
page-comment = Komentář k této pozici
page-set-up = Rozestavit pozici
page-set-up-help = Zvol pole a položíš na něj značku; zvol ho znovu a odebereš ji.
page-place = Pokládat
page-to-move = Na tahu
page-clear = Vyčistit desku
page-analyse-it = Analyzovat
page-play-it = Hrát odsud
page-cancel = Zrušit
page-picture = Uložit obrázek
page-origin-set-up = Rozestavěno zde
page-puzzle-task = { $mark } táhne a vyhraje za { $count } { $count ->
        [one] tah
        [few] tahy
       *[other] tahů
    }
page-puzzle-task-row = Táhni a vyhraj za { $count } { $count ->
        [one] tah
        [few] tahy
       *[other] tahů
    }
page-puzzle-solution = Řešení: { $line }
page-puzzle-finding = Hledám úlohu…
page-puzzle-none = Tady úloha není
page-puzzle-solved = Vyřešeno!
page-puzzle-slower = Pomalejší výhra
page-puzzle-wrong = To nevychází
page-puzzle-own = Tato výhra ti unikla v jedné z tvých partií.
page-puzzle-theme = Téma: { $theme }.
page-puzzle-again = Zkusit jiný tah
page-puzzle-next = Další úloha
page-puzzle-show = Ukázat řešení
page-puzzle-length = Tahů do výhry
page-puzzle-adaptive = Podle výsledků
page-puzzle-score = Vyřešeno bez pomoci: { $solved } z { $tried }
page-puzzle-level = Tvoje úroveň: { $level } ze { $most }
page-puzzle-recent = Poslední výsledky
page-worksheet = Vytisknout pracovní list
worksheet-name = Jméno: ______________________________
worksheet-task = V každé úloze vyznač první tah, který vede k výhře.
worksheet-key = Řešení
worksheet-also = Také správně: { $cells }
page-theme-win-at-once = výhra jedním tahem
page-theme-nim-sum = nim-součet
page-theme-forbidden-point = zakázané pole
page-theme-chain-of-fours = řetěz čtyřek
page-theme-four-three = čtyřka s trojkou
page-theme-fork = vidlička

## Dílna

workshop-title = Dílna
workshop-my-program = Můj program
workshop-a-class = Třída
workshop-to-game = Hry a lekce
workshop-assignment = Zadání
workshop-dialect = Programovací jazyk
workshop-task-treblecross = Dva hráči střídavě zapisují X do řady o 3 až 49 polích. Vyhraje, kdo první vytvoří tři křížky vedle sebe. Naprogramuj tah počítače.
workshop-task-tictactoe = Naprogramuj tah počítače v piškvorkách 3×3, a to za X i za O. Začíná X. Můžeš bodovat řady jako v lekci, nebo počítat dopředu minimaxem.
workshop-task-row = X a O se střídají v řadě o 20 polích. Vyhraje, kdo dostane tři své značky vedle sebe. Naprogramuj tah počítače, a to za X i za O.
workshop-python-treblecross = plan je seznam znaků "X" a "_". Vrať číslo volného pole, počítáno od 0.
workshop-python-tictactoe = board je seznam devíti polí po řádcích: "X", "O" nebo " ". mark je tvoje značka. Vrať číslo volného pole od 0 do 8.
workshop-python-row = pole je řetězec ze znaků "x", "o" a "-", symbol je tvoje značka. Vrať nový řetězec, ve kterém jedna tvoje značka přibyla.
workshop-javascript-treblecross = board je řetězec ze znaků "X" a ".". Vrať číslo volného pole, počítáno od 0.
workshop-javascript-tictactoe = board je řetězec devíti polí po řádcích: "X", "O" nebo ".". Je-li X stejně jako O, hraješ za X. Vrať číslo volného pole od 0 do 8.
workshop-javascript-row = board je řetězec ze znaků "X", "O" a ".". Je-li X stejně jako O, hraješ za X. Vrať číslo volného pole, počítáno od 0.
workshop-javascript-prints = Vlastní poznámky vypisuj pomocí console.error.
workshop-plumbing = Tento kód načte každou pozici a vypíše tvůj tah.
workshop-check = Zkontrolovat
workshop-play-first = Hrát: začínám já
workshop-play-second = Hrát: začíná program
workshop-start-over = Začít znovu
workshop-editor-help = Tvůj kód zůstává uložený v tomto prohlížeči. Ctrl+Z vrátí každou změnu. Editor opustíš stiskem Esc a potom Tab.
workshop-unkept = Tento prohlížeč tvůj kód neuloží. Než odejdeš, stáhni si ho.
workshop-not-a-program = Editor otevře soubor .py nebo .js do 1 MB. Vše ostatní lze ohodnotit na kartě „Třída“.
workshop-idle = Zahraj si se svým programem, nebo ho zkontroluj
workshop-running = Tvůj program běží…
workshop-checking = Kontroluji…
workshop-failed = Tvůj program se zastavil
workshop-program-won = Vyhrál tvůj program
workshop-crash = Prohlížeč nedokázal běh dokončit, možná kvůli nedostatku paměti. O programu to nic nevypovídá.
workshop-prints = Co tvůj program vypisuje
workshop-stale = Od této kontroly se kód změnil.
workshop-example = Nejmenší příklad
workshop-example-number = Příklad { $number }
workshop-again = Spustit tady můj program znovu
workshop-same-move = Pořád hraje { $cell }
workshop-new-move = Teď hraje { $cell }
workshop-left = Teď hraje jinak už před touto pozicí
workshop-ladder = Stupně hodnocení
workshop-next-step = Tvůj další krok.
workshop-step-perfect = 6 bodů. Nikdy nepokazí vyhranou ani remízovou pozici.
workshop-step-intelligent = 6 bodů. Počítá víc tahů dopředu a vyhrané či remízové pozice udrží zřetelně častěji než při náhodné hře.
workshop-step-sensible = 5 bodů. Hned vyhraje, kdykoli může, a soupeři to nedovolí, pokud tomu lze zabránit.
workshop-step-legal = 4 body. Vždy obsadí jedno volné pole.
workshop-step-broken = 0 bodů. Padá, zasekává se nebo porušuje pravidla.
workshop-class-help = Nahoře zvol úlohu a pak na stránku přetáhni zip celé třídy nebo jednotlivé programy. Poběží v tomto prohlížeči, bez přístupu k síti a k tvým souborům.
workshop-open-class = Otevřít zip nebo programy
workshop-files = soubory
workshop-no-programs = V těchto souborech žádný program není.
workshop-csv = Tabulka v CSV
workshop-feedback = Stránka pro každého studenta
workshop-html = Celá zpráva
workshop-tournament = Uspořádat turnaj
workshop-place = pořadí
workshop-player = hráč
workshop-points = body
workshop-games = partie
workshop-replay = Přehrát
workshop-project = Celá obrazovka
workshop-credits = Používá Pyodide (Mozilla Public License 2.0, zdrojový kód na pyodide.org), Python (PSF License), CodeMirror a Acorn (MIT License).

## Lekce

lesson-course-treblecross = 1. Jednorozměrné piškvorky a nim-součet
lesson-course-rating = 2. Piškvorky 3×3 podle bodování
lesson-course-minimax = 3. Minimax a alfa-beta
lesson-course-five = 4. Pět v řadě
lesson-course-tree = Strom hry
lesson-step = Krok { $number }
lesson-step-done = Krok { $number }, hotovo
lesson-your-answer = Tvoje odpověď
lesson-check = Zkontrolovat
lesson-show = Ukázat odpověď
lesson-next = Další krok
lesson-back-up-one = Přenést hodnotu výš
lesson-show-cuts = Alfa-beta
lesson-left-out = vynecháno
lesson-to-workshop = Naprogramuj si takového hráče v dílně
lesson-no-workshop = Takového hráče si můžeš naprogramovat v dílně. Je to soubor workshop.html, který je přiložený ke každému vydání.
lesson-verdict-right = Správně!
lesson-verdict-wrong = Ještě ne
lesson-verdict-lost = Tohle výhra není
lesson-verdict-shown = Odpověď
lesson-task-move = Zahraj jeden tah.
lesson-task-game = Hraj, dokud nevyhraješ.
lesson-task-cells = Vyber pole a stiskni „Zkontrolovat“.
lesson-task-number = Napiš odpověď do políčka pod deskou.
lesson-task-unfold = Postupně zvol na desce každý tah hráče { $mark }.
lesson-task-back-up = Zvol na desce nejlepší tah hráče { $mark }.
lesson-task-cut = Vyber tahy hráče { $mark }, které není třeba zkoušet.
lesson-task-explore = Zvol pole nebo desku ve stromu.
lesson-wrong-move = To není ten správný tah. Zkus to znovu.
lesson-wrong-game = Tímto tahem výhru ztrácíš nebo oddaluješ.
lesson-wrong-cells = Některé pole chybí nebo přebývá.
lesson-wrong-number = Vychází jiné číslo. Projdi si to ještě jednou.
lesson-wrong-back-up = Podívej se na hodnoty pod zvýrazněnou deskou: max bere nejvyšší, min nejnižší.
lesson-wrong-cut = Tahy se zkoušejí zleva doprava. Které ještě zbývají, když už je výsledek jasný?
lesson-not-won = Partie skončila bez tvé výhry. Zkus to znovu od začátku.
lesson-explore-title = Strom hry
lesson-explore = Rozbal strom, jak chceš, a pak přenášej hodnoty po jedné nahoru. Platí pro hráče, který je na tahu v horní pozici: +1 je výhra, 0 remíza a −1 prohra. Počet pozic v celém stromu: { $total }.
lesson-win-title = Tři vedle sebe
lesson-win = Oba hráči píšou X a vyhraje ten, kdo vytvoří tři křížky vedle sebe. Nezáleží na tom, kdo napsal zbylé dva. Vyhraj teď hned.
lesson-win-done = Dobrý program hledá nejdřív právě takové pole.
lesson-poison-title = Otrávená pole
lesson-poison = Pole je otrávené, když po tvém křížku na něm soupeř hned vyhraje. Najdi všechna otrávená pole.
lesson-poison-done = Každý křížek otráví dvě pole na každou stranu. Komu zbudou jen otrávená pole, prohraje.
lesson-mirror-title = Zrcadlo
lesson-mirror = Při lichém počtu polí začni uprostřed. Na každý tah pak odpověz jeho zrcadlovým obrazem na druhé straně, pokud zrovna nemůžeš vyhrát.
lesson-mirror-done = Bylo-li soupeřovo pole bezpečné, je bezpečný i jeho obraz. Bezpečná pole tak dojdou dřív soupeři.
lesson-segments-title = Úseky
lesson-segments = Zrcadlo nefunguje vždy, potřebujeme tedy něco víc. Najdi všechna bezpečná pole, tedy volná a neotrávená.
lesson-segments-done = Bezpečná pole se dělí na úseky; tady jsou { $total }. Tah v jednom úseku ostatní nezmění, takže každý je samostatná malá hra.
lesson-grundy-title = Hodnota úseku
lesson-grundy = Každý úsek má svou Grundyho hodnotu. Když nezbývá žádné bezpečné pole, je to 0. Jinak je to nejmenší z čísel 0, 1, 2, …, ke kterému nevede žádný tah. Na každém bezpečném poli je hodnota, která po tahu zbude. Jakou hodnotu má tento úsek?
lesson-grundy-done = Úsek délky { $length } má hodnotu { $value }.
lesson-grundy-longer-title = Delší úsek
lesson-grundy-longer = Po tahu na kraj tohoto úseku zbude kratší úsek, po tahu doprostřed nezbude nic. Které nejmenší číslo na desce chybí?
lesson-grundy-longer-done = Úsek délky { $length } má hodnotu { $value }. Dá se z něj přejít na každou menší hodnotu, ale nikdy na stejnou.
lesson-nim-sum-title = Nim-součet
lesson-nim-sum = Několik úseků má dohromady jednu hodnotu, svůj nim-součet. Každou hodnotu rozlož na součet různých čísel z řady 1, 2, 4, 8, … (třeba 5 je 4 + 1). Stejné sčítance po dvojicích škrtni a zbytek sečti. Programátoři tomu říkají xor. Jaký je nim-součet hodnot nad deskou?
lesson-nim-sum-done = Je to { $value }. Jednotlivé sčítance ukazuje tabulka.
lesson-grundy-split-title = Úsek, který se dělí
lesson-grundy-split = Po tahu doprostřed tohoto úseku zbudou dva úseky a číslo na poli je jejich nim-součet. Jakou hodnotu má tento úsek?
lesson-grundy-split-done = Úsek délky { $length } má hodnotu { $value }. Program takhle spočítá hodnotu každého úseku z hodnot těch kratších.
lesson-zero-title = Nech nulu
lesson-zero = Z nim-součtu 0 vede každý tah k nenulovému součtu. Z každého jiného součtu vede některý tah k nule. Když nezbývá žádné bezpečné pole, je součet 0, a tak nulu vždy nechávej soupeři. Najdi takový tah.
lesson-zero-done = Ať teď soupeř udělá cokoli, dokážeš součet vrátit na nulu.
lesson-beat-best-title = Poraz nejlepšího
lesson-beat-best = Počítač chyby nedělá, ale tahle pozice je pro tebe vyhraná. Každým tahem nech soupeři nim-součet 0. Chybný tah můžeš vzít zpět.
lesson-beat-best-done = Máš výhru nad bezchybným hráčem. Teď to nauč svůj program.
lesson-sum-title = 100, 10 a 1
lesson-sum = Program může řadu popsat jediným číslem. Za každou vlastní značku počítá 100, za soupeřovu 10 a za volné pole 1. Hraješ za X. Jaký součet má barevná řada?
lesson-sum-done = Číslice v součtu { $sum } udávají počet tvých značek, soupeřových značek a volných polí. V této řadě už nikdo nevyhraje, a tak dostane jen { $rating } body.
lesson-danger-title = Nebezpečná řada
lesson-danger = Pořád hraješ za X. Jaký součet má tato řada?
lesson-danger-done = Součet { $sum } znamená, že soupeř může příštím tahem vyhrát, a proto řada dostane { $rating } bodů. Víc dostane jen řada, ve které hned vyhraješ ty.
lesson-cell-title = Body pole
lesson-cell = Každá řada dostane body podle svého součtu. Pole má tolik bodů, kolik mají dohromady všechny řady, které jím procházejí. Kolik bodů má pole { $cell }?
lesson-cell-done = Body pole { $cell }: { $rating }. Dobré pole je to, které leží v mnoha dobrých řadách.
lesson-choice-title = Volba
lesson-choice = Program oboduje každé volné pole a vybere to, které má nejvíc bodů. Tady jsou všechny řady z pohledu X. Zahraj jako program.
lesson-choice-done = To je celá metoda. Dopředu vůbec nepočítá.
lesson-trap-title = Léčka
lesson-trap = Teď hraješ za O a body vidíš na desce. Tahy s nejvíce body tu prohrávají. Najdi tah, který neprohrává.
lesson-trap-done = Když O zahraje do rohu, X ho zablokuje a zároveň vytvoří dvě hrozby. Tah doprostřed strany nutí X blokovat tam, kde ti to neuškodí.
lesson-beat-rating-title = Nastraž léčku
lesson-beat-rating = Hraješ za X proti programu, který se řídí bodováním. Vlákej ho do léčky.
lesson-beat-rating-done = Program, který počítá dopředu, by léčku včas odhalil. Jak na to, ukazuje lekce o minimaxu.
lesson-unfold-title = Strom tahů
lesson-unfold = Kdo chce počítat dopředu, zkusí každý tah, pak každou odpověď, a tak až do konce hry. Vznikne strom. Nech ho vyrůst: na desce je vždy pozice, ve které ještě zbývá nějaký tah zkusit.
lesson-unfold-done = Počet pozic ve stromu: { $total }. Kde hra končí, je hodnota jasná: +1, když vyhrál X, −1, když vyhrál O, a 0 při remíze.
lesson-back-up-title = Minimax
lesson-back-up = X chce co nejvyšší hodnotu (max), O co nejnižší (min). Pozice má tedy stejnou hodnotu jako nejlepší tah hráče, který je na tahu. Postupuj zdola nahoru a přenášej hodnoty vždy o patro výš.
lesson-back-up-done = Úplně nahoře vyšla hodnota { $value }: tak hra skončí, když nikdo neudělá chybu. V programu je minimax jediná funkce, která pro každý tah volá sama sebe.
lesson-cut-title = Alfa-beta
lesson-cut = Minimax jde zleva doprava a došel ke zvýrazněné pozici. Má-li tu O byť jedinou odpověď, jejíž hodnota není vyšší než ta, kterou už má X jistou jinde, nemá X důvod sem hrát. Porovnej dosavadní hodnoty. Na kterých tazích hráče O už nezáleží?
lesson-cut-done = Vynechávání takových tahů se říká ořezávání alfa-beta. Najde stejnou hodnotu (navštívené pozice: { $visited }, všechny: { $total }) a ve větším stromu ušetří mnohem víc.
lesson-five-title = Pět v řadě
lesson-five = Vyhrává pět tvých značek za sebou v řádku, sloupci nebo úhlopříčce. Čtyřem značkám, kterým do pěti chybí jediná, se říká čtyřka, i když je mezera uvnitř. Hraješ za X: vyhraj.
lesson-five-done = Právě čtyřky s mezerou hráči nejčastěji přehlédnou.
lesson-four-title = Zastav čtyřku
lesson-four = Teď hraješ za O a X má čtyřku. Zastav ji.
lesson-four-done = Čtyřka nedává soupeři na výběr.
lesson-open-four-title = Otevřená trojka
lesson-open-four = Hraješ za X a máš tři v řadě s místem na obou stranách, tedy otevřenou trojku. Proměň ji ve výhru.
lesson-open-four-done = Z otevřené trojky vznikne otevřená čtyřka a oba její konce zablokovat nejde.
lesson-open-three-title = Zastav otevřenou trojku
lesson-open-three = Hraješ za O a X má otevřenou trojku. Zastav ji hned, v příštím tahu už by bylo pozdě.
lesson-open-three-done = Na otevřenou trojku je třeba odpovědět hned, ledaže můžeš nejdřív zahrát čtyřku.
lesson-fork-title = Vidlička
lesson-fork = Jednu hrozbu lze odrazit, dvě najednou ne. Hraješ za X: najdi tah, který vytvoří čtyřku a zároveň otevřenou trojku.
lesson-fork-done = Zatímco soupeř blokoval čtyřku, trojka zůstala otevřená.
lesson-chain-title = Řetěz čtyřek
lesson-chain = Každá čtyřka si vynutí odpověď, takže jich můžeš naplánovat několik dopředu. Hraješ za X: vyhraj jen čtyřkami.
lesson-chain-done = Soupeř neměl ani jednou na výběr. V „Úlohách“ najdeš takových pozic, kolik chceš.
