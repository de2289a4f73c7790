### English. Every language has the same messages with the same arguments; a test checks that.

decimal-separator = .

## Rules and values

rule-treblecross = Both players mark X; whoever first makes three adjacent crosses wins.
rule-row = X plays against O on one row; whoever first gets three of their own marks side by side wins.
rule-grid = Whoever first gets { $run } of their own marks in a row, column or diagonal wins.
rule-exact = Whoever first gets exactly five in a row, column or diagonal wins; six or more do not count.
rule-renju = Five in a row win. X may not make six or more, two fours or two open threes with one move; O may.
rule-caro = Exactly five in a row win, unless the opponent's marks touch both ends.
value-win = win
value-draw = draw
value-loss = loss
value-unknown = unknown
verdict-win-in = win in { $moves } { $moves ->
        [one] move
       *[other] moves
    }
verdict-loss-in = loss in { $moves } { $moves ->
        [one] move
       *[other] moves
    }
verdict-estimate = about { $percent }% for { $mark }
conclusion-row = For the player to move: { $verdict }. Best move: { $cell }.
conclusion-grid = For { $mark }, to move: { $verdict }. Best move: { $cell }.
conclusion-estimate = { $mark } is to move: { $verdict }. Best move: { $cell }.
moves-as-good = Just as good: { $cells }.
game-is-over = The game is over.
side-human = you
side-computer = computer

## The dialogue

dialogue-opening = { $rule } Type a cell, or “help”.
dialogue-turn-human = Turn: player
dialogue-turn-computer = Turn: computer
dialogue-prompt = Your move:
dialogue-played = Played at: { $cell }
dialogue-invalid = Invalid move, choose another cell.
dialogue-won = You won!
dialogue-lost = You lost!
dialogue-drawn = It's a draw.
dialogue-first-won = The first player won this game.
dialogue-second-won = The second player won this game.
dialogue-again = Play again? (yes, no, why, review, undo)
dialogue-hint = Hint: { $cell }
dialogue-nothing-to-undo = There is no move of yours to take back.
dialogue-nothing-to-retry = Add the number of a move that was played, as in “retry 3”.
dialogue-before-move = The game turned on move { $number } ({ $who }, cell { $cell }). This was the position before it.
dialogue-look-closer = Type “why” to see the position before move { $number }, or “retry” to play on from there.
dialogue-swap-sides = For the side that can win, run the program with --first { $first }.
dialogue-unsaved = The file stays as it is. To keep your moves, type “save” and a new file's name.
dialogue-save-where = Add a new file's name, as in “save game.txt”.
dialogue-saved = Saved. Every further move will be saved too.
dialogue-refused = Invalid move: { $cause }.
dialogue-forbidden = Forbidden: { $cells }
dialogue-choose-or-add = Type “black”, “white” or “two”.
dialogue-choose = Type “black” or “white”.
dialogue-choose-or-offer = Type “black”, “white” or “ten”.
dialogue-name-fifths = Type a number from 1 to 8.
dialogue-help =
    Type a free cell (such as 7 in a single row, or b2 on a grid), or a command:
      hint       a best move
      why        the value of every move, and the reason
      undo       back to your previous turn
      review     the mistakes made so far
      retry [N]  play on from before the deciding move, or move N
      save FILE  keep the game in a file
      new        a new game
      help       this list
      quit       leave
command-hint = hint
command-why = why
command-undo = undo
command-review = review
command-retry = retry
command-save = save
command-new = new
command-black = black, x, swap
command-white = white, o
command-two = two
command-ten = ten
command-help = help
command-quit = quit, exit, q
command-yes = yes, y
command-no = no, n

## Reasons

reason-won = The game is over: the winning run is { $cells }.
reason-board-full = The game is over: the board is full, and it is a draw.
reason-wins-now = { $cell } wins now: it completes { $cells }.
reason-must-block = You must block at { $cell }, or the opponent completes { $cells }.
reason-cannot-block = The opponent threatens to win at each of { $cells }, and only one can be blocked.
reason-fork = { $cell } makes a fork: it threatens to win at each of { $cells }, and only one can be blocked.
reason-allows-fork = { $cells_count ->
        [1] { $cells } allows a fork at { $at }
       *[other] Each of { $cells } allows a fork at { $at }
    }: two threats at once.
reason-all-lines-dead = Every line is dead: neither side can complete one any more.
reason-pairing = { $attacker } cannot win: every line still open to { $attacker } holds one of the pairs { $pairs }, so it is enough to answer a move in a pair with its other cell.
reason-pairing-after = After { $cell }, { $pairing }
reason-forced-win = There is a forced win: every defence has been refuted.
reason-forced-loss = The opponent has a forced win: every defence has been refuted.
reason-keeps-win = The position is proven won, and { $cell } keeps the win. No game was worked out to its end.
reason-every-move-loses = Every move is proven to lose. No game was worked out to its end.
reason-no-legal-move = The game is over: every free cell is forbidden to X, and it is a draw.
reason-forbidden = X may not play { $cell }: it makes { $foul ->
        [overline] six or more in a row
        [double_four] two fours at once
       *[other] two open threes at once
    } ({ $lines }).
reason-forbidden-block = X cannot block the four at { $cell }, since that move is forbidden: it makes { $foul ->
        [overline] six or more in a row
        [double_four] two fours at once
       *[other] two open threes at once
    } ({ $lines }).
reason-must-parry = The opponent threatens five. Only a mark at { $cells } blocks it, or shuts it at its second end.
reason-no-such-win = Every attempt at a win { $by ->
        [fours] by fours
       *[threats] by threats
    } has been refuted.
reason-no-win-found = There may still be a win { $by ->
        [fours] by fours
       *[threats] by threats
    }: the time ran out before the search was complete.
conclusion-no-such-win = { $mark } has no win { $by ->
        [fours] by fours
       *[threats] by threats
    }.
conclusion-no-win-found = No win { $by ->
        [fours] by fours
       *[threats] by threats
    } was found for { $mark }.
reason-shortest = It is the shortest win{ $by ->
        [fours] { " " }by fours
        [threats] { " " }by threats
       *[any] { "" }
    }: { $moves } { $moves ->
        [one] move
       *[other] moves
    } against the longest defence.
reason-defences = The opponent threatens to win { $by ->
        [fours] by fours
       *[threats] by threats
    }: { $line }.
defences-not-needed = The opponent threatens no win { $by ->
        [fours] by fours
       *[threats] by threats
    }.
defences-threat-unknown = The time ran out before it was settled whether the opponent threatens to win { $by ->
        [fours] by fours
       *[threats] by threats
    }.
defences-none = No move stops that.
defences-all = These moves stop it, and no other does: { $cells }.
defences-some = These moves are proven to stop it: { $cells }.
defences-undecided = After these, no such win was found or ruled out in time: { $cells }.
diagram-defences = ! is a defence, and ? is undecided:
reason-balanced = Neither side can force a win. { $cell } keeps the draw.
reason-unproven = Nothing was proven in the time given. { $cell } looks best, but that is an estimate.
reason-cannot-win = It is proven, though, that { $attacker } cannot force a win.
reason-threatens = { $cell } makes { $threat ->
        [open_three] an open three
        [double_three] a double three
        [four] a four
        [four_three] a four and an open three
       *[open_four] an open or double four
    }: { $cells }.
reason-faces = The opponent has { $threat ->
        [open_three] an open three
        [double_three] a double three
        [four] a four
       *[open_four] an open or double four
    }: { $cells }.
reason-looms = Given the move, the opponent could play at { $cells } and make { $threat ->
        [double_three] a double three
        [four_three] a four and an open three
       *[open_four] an open or double four
    }.
reason-no-safe-cell = No safe cell is left, so every move lets the opponent win at once.
reason-nim-sum = The nim-sum of their values is { $terms } = { $sum } (in binary { $binary }).
nim-none-poisoned = A cell within two of a cross is poisoned: whoever marks it lets the opponent make three. No cell is poisoned yet. Whoever runs out of safe cells loses.
nim-poisoned = Poisoned cells: { $cells }. They are within two of a cross, so whoever marks one lets the opponent make three. Whoever runs out of safe cells loses.
nim-segment = { $cells } (length { $length }, value { $grundy })
nim-segments = The safe cells form { $count ->
        [1] one segment
       *[other] { $count } independent segments
    }: { $list }.
nim-sum-of-one = With a single segment, the nim-sum is just its value: { $sum }.
nim-sum-of-bits = The nim-sum of their values is { $terms } = { $sum }.
nim-rule = Each segment of safe cells has a Grundy value. Add the values in binary without carrying, and you get the nim-sum (⊕). From a nim-sum of 0, every move makes it non-zero; from any other, some move makes it 0. With no safe cell left it is 0, so whoever keeps handing over 0 wins.
nim-values = A segment's value depends on its length alone. For each move in it, take the nim-sum of the parts that are left; the value is the first of 0, 1, 2, … that did not come up. For the lengths 1 to { $count } that gives { $values }.
nim-lost = It is 0 already, so every move loses to correct play. { $cell } is the best try for a mistake.
nim-won = The move { $cell } { $count ->
        [0] uses up the segment { $split }
       *[other] turns the segment { $split } into { $parts }
    }. { $others ->
        [0] The nim-sum becomes { $terms }.
       *[other] The other segments give { $others }, so the nim-sum becomes { $terms }.
    }
line-best = Best play: { $line }
opening-place = place stone { $number }, an { $mark }, { $area ->
        [centre] in the centre
        [within] within the central { $side }×{ $side }
        [beyond] outside the central { $side }×{ $side }
       *[anywhere] anywhere
    }.
opening-keep-even = The opponent will choose a colour, so keep the game even.
opening-choose-or-add = play black (X), play white (O), which moves next, or add two stones and let the opponent choose.
opening-choose = play black (X) or white (O). { $mark } moves next.
opening-choose-or-offer = play black (X), which moves next, play white (O), or stay black and offer ten fifth moves.
opening-choose-with-fifths = play black (X) or white (O). Fifth moves that Black must offer: { $count }.
opening-name-fifths = say how many fifth moves Black must offer. The opponent may then swap.
opening-offer = offer fifth move { $number } of { $count }. None may mirror another, and White keeps one.
opening-keep = keep one of Black's fifth moves: { $cells }.
opening-offered = The fifth moves on offer were { $cells }.
opening-named = The opening is { $number }, { $name }.
computer-fifths = The computer names the number of fifth moves: { $count }.
computer-offer = The computer offers { $cell }.
hint-fifths = Hint: name { $count }.
hint-offer = Hint: offer { $cell }.
page-choose-ten = Offer ten fifth moves
page-chosen-ten = ten fifth moves
page-step-ten = offers ten
page-step-fifths = fifth moves: { $number }
page-step-offer = offers { $cell }
page-step-pro = Pro
page-step-long-pro = Long Pro
page-step-taraguchi10 = Taraguchi-10
page-step-soosyrv8 = Soosyrv-8
page-opening-rule = Opening rule
page-no-opening-rule = none
page-offered = on offer
page-choose-black = Play black (X)
page-choose-white = Play white (O)
page-choose-two = Add two stones
page-chosen-black = black (X)
page-chosen-white = white (O)
page-chosen-two = two more stones
page-choice-computer = The computer chose { $choice }.
page-choice-human = You chose { $choice }.
page-choice-player = Player { $number } chose { $choice }.
page-colours = Player { $crosses } has X, and player { $noughts } has O.
page-step-black = takes black
page-step-white = takes white
page-step-two = adds two
page-step-skip = pass
page-step-pass = pass
page-step-start = start
page-step-swap2 = Swap2
computer-choice = The computer { $choice ->
        [black] takes black (X)
        [white] takes white (O)
        [ten] stays black and offers ten fifth moves
       *[other] adds two stones
    }.
hint-choice = Hint: { $choice ->
        [black] take black (X)
        [white] take white (O)
        [ten] stay black and offer ten fifth moves
       *[other] it is too close to call, so add two stones
    }.
opening-even = looks even
opening-uneven = looks better for { $mark } (about { $percent }%)
opening-decided = is a proven win for { $mark }
opening-reviewed = After stone { $count } the opening { $balance }; the choice was { $choice ->
        [black] black (X)
        [white] white (O)
        [ten] to offer ten fifth moves
       *[other] to add two stones
    }.
line-expected = Expected play: { $line }
diagram-pairs = The pairs, each with its own number:
diagram-line = The forced line, numbered; { $mark } plays the odd numbers:
rating-loses = Here the rating misleads: it prefers { $cells }, but { $count ->
        [1] that move loses
       *[other] those moves lose
    }.
rating-misses-win = Here the rating misleads: it prefers { $cells }, but { $count ->
        [1] that move misses
       *[other] those moves miss
    } the win.
table-move = move
table-cell = cell
table-value = value
table-rating = rating
table-lines = from the lines
table-play = play
table-before = before
table-after = after
table-entrant = entrant
table-points = points
table-marks = points
table-submission = submission
table-grade = grade
table-positions = positions
table-kept = value kept
table-chance = by chance
table-obstacle = what stands in the way
table-board = board
table-played = its move
table-better = a right move
table-link = link
table-called = how it was called
table-findings = findings
table-student = student
table-number = number
table-never-loses = never loses
table-follows-rating = follows the rating

## Reviews

mistake-lost-win = Mistake: it throws away the win. Better: { $better }.
mistake-lost-draw = Mistake: it throws away the draw. Better: { $better }.
mistake-likely-loses = Likely mistake: it loses by force, and no forced loss was found after { $better }.
mistake-likely-lost-win = Likely mistake: { $better } won by force, and no win was found after this move.
mistake-likely = Likely mistake: the estimate falls. Better: { $better }.
mistake-at-once = The opponent can now win at once.
mistake-poisoned = The cell was poisoned: the opponent can make three at once.
mistake-missed-win = Missed win: { $line }.
mistake-passed-over = The move { $cell } would have won at once.
review-no-mistakes = No move was found to change the result.
review-no-moves = There are no moves to review yet.
review-legend = Each value is for the side that made the move.
review-legend-estimates = Each value is for the side that made the move; a percentage is its estimated score.
review-proven-mistakes = Mistakes: { $proven }.
review-likely-mistakes = Likely mistakes: { $likely }.
review-mistakes = Proven mistakes: { $proven }; likely ones: { $likely }.
review-missed-wins = { $count ->
        [1] A forced win was missed at move
       *[other] Forced wins were missed at moves
    } { $numbers }.
review-losing-move = The game was lost with move { $number } ({ $who }, cell { $cell }).
review-refutation = { $count ->
        [1] The opponent wins at once at { $line }.
       *[other] The opponent's forced win runs { $line }.
    }
review-winning-reply = The reply at { $cell } keeps the opponent's position won.
review-stopped = The review was stopped; the moves up to number { $count } were not looked at.
review-better = A better move was { $better }.
review-balancing = An opening's stone, judged by balance.
review-restricted = Placed under the opening rule, and not judged.
review-lopsided = By the estimates, the loser had hardly a chance once the opening was over, so no move is blamed.
review-set-up = Set up, not played.
review-likely-lost-earlier = By the estimates, the game was probably lost with move { $number } ({ $who }, cell { $cell }).
review-loss-proven = The loss is proven from move { $number } ({ $who }, cell { $cell }) on.
review-hopeless-before = No other move looks any better there, so the game was probably lost before.
review-hastened = Move { $number } ({ $who }, cell { $cell }) lost sooner than it had to, by allowing a win at once.
review-lost-from-start = On this board, whoever starts loses against correct play.
review-won-from-start = On this board, whoever starts wins with correct play.
review-play-on = To play on from before move { $number }:
coach-games = Games reviewed: { $games }.
coach-as-black = As black (X)
coach-as-white = As white (O)
coach-score = { $what }: won { $wins }, drawn { $draws }, lost { $losses } ({ $percent }%).
coach-lost-at = Lost games typically turned at move { $median }: { $early } by move { $first }, { $middle } more by move { $second }, and { $late } later.
coach-won-at = Won games typically turned at move { $median }: { $early } by move { $first }, { $middle } more by move { $second }, and { $late } later.
coach-habit = { $what }. Cases: { $times }; games: { $games }.
coach-missed-fours = A missed win by fours
coach-missed-win = Another missed win
coach-unanswered-three = An unanswered three
coach-forbidden-point = A loss by a forbidden point
coach-no-habits = No missed win, unanswered three or loss by a forbidden point was found.
coach-example = game { $number }, move { $stone }
coach-turned = turned at move { $stone }
coach-kept-in = finished reviews are kept in { $path }
coach-unkept = the reviews cannot be kept, so a later run starts over: { $cause }
coach-stopped = stopped; the same command goes on from here
coach-links = The links work while “piskvorky web” runs. That of a missed win sets it as a puzzle.

## Puzzles

puzzle-heading = Puzzle: { $game } --win-in { $count } --seed { $seed }
puzzle-help = Type a cell, “hint” for the next hint, “why” for the solution, “new” for another puzzle, or “quit”.
puzzle-solved = Solved! Theme: { $theme }.
puzzle-try-again = Try another move.
puzzle-right = { $cell } is right. The longest defence is { $reply }.
puzzle-slower = { $cell } wins too, but more slowly: after { $reply } it takes more than { $count } { $count ->
        [one] move
       *[other] moves
    }.
puzzle-likely-slower = { $cell } probably wins too, though that is not proven. After { $reply } it would take more than { $count } { $count ->
        [one] move
       *[other] moves
    }.
puzzle-wrong = { $cell } does not win in { $count } { $count ->
        [one] move
       *[other] moves
    }: the reply { $reply } refutes it.
puzzle-parried = { $cell } parries the threat.
puzzle-no-such-win = After { $cell } there is no win { $by ->
        [fours] by fours
       *[threats] by threats
    }.
page-puzzle-task-fours = { $mark } to move and win by fours
page-puzzle-task-threats = { $mark } to move and win by threats
page-puzzle-of-file = Position { $number } of { $total } in the file.
puzzle-taken = { $cell } takes the cell that the attack needed.
puzzle-now-lost = The opponent then wins by force: { $line }.
puzzle-now-drawn = The game is then a proven draw.
puzzle-now-open = The estimate is then { $verdict }.
puzzle-area = The move is among the cells { $area }.
puzzle-idea-win-at-once = Look for a line that lacks just one mark.
puzzle-idea-nim-sum = Leave safe segments whose nim-sum is 0, and use them up as fast as you can.
puzzle-idea-forbidden-point = Aim at a four that X could block only on a forbidden point.
puzzle-idea-chain-of-fours = Make a four with every move, so that each reply is forced.
puzzle-idea-four-three = Aim at one move that makes a four and an open three together.
puzzle-idea-fork = Aim at a fork: more threats at once than the opponent can parry.

## Matches and grades

match-result = { $player } against { $opponent }, { $games } { $games ->
        [one] game
       *[other] games
    }: won { $wins }, drawn { $draws }, lost { $losses }. Score: { $score }%.
match-forfeits = Games decided by forfeit: { $count }.
match-forfeit = game { $number }: { $player } forfeits after “{ $command }”: { $why }
match-forfeit-at-start = game { $number }: { $player } forfeits at the start: { $why }
match-legend = Each row has an entrant's points against the others: 1 for a win and ½ for a draw.
match-title = Tournament in { $game }
match-dropped = { $player } is left out ({ $grade }): { $why }
match-no-seats = { $player } and { $opponent } do not meet, since both can only start or both only reply
forfeit-crashed = it crashed or quit
forfeit-timed-out = it gave no answer within { $milliseconds } ms (does it flush its output?)
forfeit-unreadable = it only said “{ $text }”, where OK or a move such as 7,7 was due
forfeit-refused = it answered “{ $text }”
forfeit-illegal-move = its move “{ $text }” is no free cell given as x,y from 0
forfeit-flooded = it flooded its output
forfeit-stopped = it was stopped
forfeit-cannot-start = it cannot be started ({ $text })
forfeit-too-large = its files are larger than the limit of { $megabytes } MB
forfeit-bad-archive = its zip cannot be unpacked ({ $text })
forfeit-no-program = it holds no program in Python, C, C++, Java, Pascal or JavaScript, and no script or executable for this system
forfeit-no-such-file = it has no program named { $name }
forfeit-no-tool = it needs { $name }, which is not on the PATH
forfeit-not-compiled = our compiler refuses it: { $text }
forfeit-missing-module = it imports { $name }, which is neither installed nor among its own files
forfeit-hindered = it stopped with “{ $text }”, which may come of how it is run here
forfeit-no-such-function = it has no function named { $name }
forfeit-no-move-function = none of its functions made legal moves in a way that we could trust
forfeit-no-dialogue = no answers that we tried led to a game against the computer whose board we could read
forfeit-no-lines = it does not answer a picture with a free cell
forfeit-unknown-level = it has several levels, and we could not choose the hardest
forfeit-too-slow = it is too slow for every reply to be tried, and the games that it did finish do not settle its grade
forfeit-lost-track = in one game we could not read its move, after “{ $text }”
forfeit-doubtful = the function that we found may be only a part of the program, and by itself { $cause }
forfeit-not-replayed = a mistake that it made did not come again in a fresh process
forfeit-grader-failed = the grader failed ({ $text })
forfeit-python2 = it is written in Python 2, which is not on the PATH
forfeit-needs-the-command = only Python 3 and JavaScript run in a browser
forfeit-raised = it crashed with “{ $text }”
forfeit-hung = it did not finish within { $milliseconds } ms
forfeit-no-move = it gave “{ $text }” where a move was due
forfeit-bad-cell = its move { $text } is no free cell
forfeit-bad-board = it must add exactly one mark of its own, but gave { $text }
forfeit-asked-for-input = it asked for input before making its move
forfeit-skipped-move = it made no move, and asked for the next one
forfeit-took-marked-cell = it put its mark over the opponent's
forfeit-moved-twice = it added more than one mark
forfeit-changed-marks = it removed a mark, or added one for the opponent
forfeit-quit-early = it ended the game before anyone had won
forfeit-missed-the-end = it played on after three in a row
forfeit-wrong-result = it named the wrong winner
forfeit-inflexible = its dialogue does not offer this size and starter
forfeit-place = { $why }; { $file }, line { $line }: { $code }
calling-function = Called as { $example } in { $file }.
calling-dialogue-function = Called as { $example } in { $file }, and played through its dialogue.
calling-dialogue = Run as the program { $file }, and played through its dialogue, where the first cell is “{ $first_cell }”. Answers to its questions: { $answers }.
calling-lines = Run as the program { $file }, which reads a picture a line and writes a cell a line.
grade-title = Grades
grade-ungraded = ungraded
grade-broken = broken
grade-legal = legal
grade-sensible = sensible
grade-intelligent = intelligent
grade-perfect = perfect
grade-is-borderline = { $grade }, borderline
grade-with-points = { $grade } (points: { $points })
grade-means-ungraded = Your program has no grade yet. Your teacher will look at it.
grade-means-broken = Your program does not load, or it can crash, hang or break the rules.
grade-means-legal = Your program keeps the rules. For the next grade it must win at once when it can, and not let the opponent do so.
grade-means-sensible = Your program wins at once when it can, and does not hand over a win. For the bonus it must look further ahead.
grade-means-intelligent = Your program keeps won and drawn positions clearly more often than by chance, though not always.
grade-means-perfect = Your program gave nothing away in any position that was tried.
grade-yes = yes
grade-no = no
grade-not-run = We could not grade it, which says nothing about whether it works.
grade-attempt = { $method ->
        [function] Tried to call a function of { $file }
        [dialogue] Tried to play { $file } through its dialogue
        [lines] Tried to send { $file } a picture a line
       *[load] Tried to load { $file }
    }: { $why }.
advice-install = Install what it needs, and grade again. --python names a Python that is not on the PATH.
advice-command = Grade it with the command “piskvorky grade”, which also runs C, C++, Java, Pascal and Python 2.
advice-module = Install that module, or put it into one folder with the student's program, and grade that folder.
advice-compile = Try the student's own compiler. If that refuses it too, it is broken; if not, try the program by hand.
advice-ask = Ask the student for the program's source files.
advice-by-hand = Try it by hand, on a machine where it can do no harm.
advice-call = Say how to run it, with --answers "{ $name }=A,B" for its opening questions, --call "{ $name }=FUNCTION" or --file "{ $name }=FILE"; or try it by hand.
grade-own-mark = It always plays { $own }, whoever starts.
grade-second-only = It always plays { $own }, so it was graded as the second player only.
grade-other-files = Other files, which were not graded: { $files }.
grade-borderline = The grade is borderline: even after more games, another seed could change it.
grade-percent = { $percent }%
grade-legend = “Value kept” counts the won or drawn positions in which a sensible move could still go wrong; “by chance” is what merely sensible play keeps there. A grade speaks only of the positions tried.
grade-tried = Positions tried: { $count }, on boards of { $sizes } cells. That is a sample, and no proof.
grade-walked = Positions tried: { $count }, by every reply to each move that it made.
grade-sampled = Positions tried: { $count }. That is a sample, and no proof.
grade-cut-short = It was too slow for all the games that were planned.
grade-kept = { $scope ->
        [odd_starting] Starting on odd boards
        [even_starting] Starting on even boards
        [odd_replying] Playing second on odd boards
        [even_replying] Playing second on even boards
        [small_boards] On boards of up to 20 cells
        [endgames] With at most 8 safe cells left
       *[all] In all
    }, it kept the value in { $kept }% of the positions where that took a choice ({ $count }); sensible play keeps { $chance }% by chance.
grade-no-bonus = That misses the bonus, for which it would have had to keep about { $needed }%.
grade-no-bonus-too-few = That misses the bonus: so few positions cannot show more than luck, and only perfect play would earn it.
grade-no-bonus-unless-sensible = The bonus needs sensible play first.
grade-wins-later = It may win later than it could, or not put off a certain loss. That gives no value away.
grade-flawless = Sizes on which it gave nothing away: { $sizes }.
grade-unfit = It does not work on a row of { $size } cells, which is not graded.
grade-fault = The fault: { $why }
grade-missed-win = It played { $cell }, though { $better } wins at once.
grade-handed-win = It played { $cell } and let the opponent win at once, which { $better } avoids.
grade-lost-value = It played { $cell } and threw away the { $value ->
        [win] win
       *[other] draw
    }, which { $better } keeps.
grade-off-rating = It does not follow the lab's rating: here that chooses { $better }, and it played { $cell }.
grade-follows-rating = Every move that it made follows the lab's rating.
grade-never-lost = It lost none of these games.
grade-lost-game = A game that it loses, playing { $mark }: { $moves }.
grade-frames = Dashes mark the program's move, and green a right one.
grade-frame = Green marks a right move.
grade-moves = The moves so far: { $moves }.
grade-given = As the program had it:
grade-open = Open this position
note-assumed-game = the record does not say which game it is; assuming { $game }
note-more-games = the file holds { $count } games; only the first was read
note-variations = the game has variations; only the main line was read
note-variations-left-out = variations left out, since they break the rules or change the set-up: { $count }
note-unknown-rule = the record names “{ $rule }”, which is no rule that is played here; assuming { $game }
note-title = “{ $text }” was taken for a title, not for a move
note-result-differs = the record states another result than its moves show; the moves count
result-won = { $ending ->
        [resignation] { $winner } won: { $loser } resigned.
        [forfeit] { $winner } won: { $loser } forfeited the game.
        [time] { $winner } won: { $loser } ran out of time.
        [stated] { $winner } won, as the record states.
       *[five] { $winner } won.
    }
result-drawn = { $ending ->
        [agreement] The players agreed on a draw.
        [stated] The game was drawn, as the record states.
       *[full_board] The game was drawn.
    }
result-unreadable = cannot be read: { $cause }
note-forfeit = { $mark } forfeited the game with move { $number }, { $why ->
        [taken] on a cell that was taken
       *[other] off the board
    }
note-foul = X forfeited the game with move { $number }: { $cell } is forbidden, as it makes { $foul ->
        [overline] six or more in a row
        [double_four] two fours at once
       *[other] two open threes at once
    }
note-swaps = Colours were swapped after these moves: { $moves }
note-offered = Fifth moves that were offered and not kept: { $cells }
note-pick-a-game = --number picks a game, and “review --list” lists them all; the file begins with:

## Grundy tables and progress

summary-boards = Boards: 1 to { $boards } cells
summary-largest = Largest value: { $largest }, first at board { $largest_at }
summary-lost = { $count ->
        [0] The starter loses none of them
       *[other] Boards that the starter loses ({ $count }): { $list }
    }
summary-rare = { $rare_count ->
        [0] Rare values: none
       *[other] Rare values: { $rare_count }, the last at board { $last }
    }
summary-period = The Guy–Smith test proves a period of { $period }
summary-no-period = The Guy–Smith test finds no period
plot-title = Grundy values of Treblecross, boards 1 to { $boards }
progress-positions = positions searched:
progress-left = time left:
web-running = the page is running; Ctrl-C stops the server
web-open-to-all = others on this network can open { $address } or scan this code:
web-other-addresses = if that does not work, this computer is also at { $addresses }
web-no-network = this computer is on no network, so nobody else can open the page
web-no-browser = no browser could be opened; please open the address yourself

## Certificates

proof-written = The certificate is written. In { $game } at { $picture }, for { $mark }, to move: { $value }.
proof-verified = The certificate is valid. In { $game } at { $picture }, for { $mark }, to move: { $value }.
frontier-board = { $game }: { $value }; proven in { $seconds } s, with a verified certificate of { $size }
proof-estimate = A draw's certificate would take about { $hours } core-hours (standard error { $error }) and { $size }. This is an estimate, and no proof. Random jobs tried: { $count }.
proof-estimate-upsets = The attacker won some of them ({ $upsets }), so the proof needs other defences, or the position is no draw.
job-held = The job { $job } is done: the defender holds.
job-won = The job { $job } is done: the attacker wins. List the jobs again when the others have run.
progress-jobs = jobs
progress-jobs-estimate = jobs; this run will take about { $time }
error-no-jobs = this position has no jobs: they need a game that is not over and, in renju, in caro, on a nearly empty gomoku board or with more than 256 cells that matter, a clear lead for one side
error-no-estimate = there is no estimate for this position: it needs a game that is not over, at most 256 cells that matter, and neither renju, caro nor a nearly empty gomoku board
error-unknown-job = “{ $text }” is no job of this position; --list-jobs names them
error-jobs-unfinished = the proof is not finished; the jobs done ({ $done } of { $all }) are kept in this folder, and the same command goes on from them
error-foreign-part = this is no job's file of this game and position; move it away, or choose another --output
error-damaged-part = this job's file is damaged, so the job counts as not done
error-other-certificate = the file holds the certificate of another position, and was left as it is; choose another name, or delete it
error-uneven-position = a certificate holds only a position whose marks were played in turns, with no pass
error-too-few-samples = too few jobs were tried for an estimate; give more --time
error-no-certificates = Treblecross has no certificates; its values follow from the Grundy values, which analyze shows
error-proof-unfinished = no proof was finished in time, so nothing was written; give more --time, or 0 for no limit
error-no-proof = no proof was found that a certificate can hold, so nothing was written
error-flaw-at-byte = refused at byte { $byte }: { $reason }
error-flaw-after-moves = refused at byte { $byte }, after the moves { $moves }: { $reason }
flaw-no-certificate = this is no certificate; one starts with the word “piskvorky-proof”
flaw-other-version = the certificate is of a version that this program does not know
flaw-heading = the lines with the game, the position and the value are damaged
flaw-other-result = the game is over, with another result
flaw-cut-off = the file ends before the proof does
flaw-damaged = its compressed data are damaged
flaw-misplaced = this is no step that can stand here
flaw-left-over = the file goes on after the proof
flaw-illegal = the cell is not free, or is forbidden
flaw-they-win = the opponent completes a line
flaw-no-win = this step gives no win
flaw-unanswered = the move { $cell } has no answer
flaw-not-monotone = this step does not hold where a mark can hurt its owner
flaw-no-stand-in = the cell cannot stand in for that pair
flaw-potential = the potential is too high
flaw-not-dominated = the move is not dominated by one that has an answer
flaw-not-mirrored = the move is no mirror image of one that has an answer
flaw-line-ends = its line ends were changed, as if it were text; copy it again as a binary file
flaw-unproven = it recalls a position that is not proven yet
flaw-too-deep = a line of play has more than 200 moves
flaw-memory = checking it needs more --memory

## Errors

error-usage = { $cause }; see “piskvorky --help”
error-refused = { $cause }
error-own = { $cause }
error-rules = { $cause }
error-record = { $cause }
error-in-file = { $path }: { $cause }
error-in-input-line = line { $line }: { $cause }
error-at-line = line { $line }: { $cause }
error-bad-move = move { $number }: { $cause }
error-in-move-list = { $cause } (the moves were read as { $game }; if that is wrong, choose the game, as with --game)
error-in-move-list-in-page = { $cause } (the moves were read as { $game }; if that is wrong, choose the game under “Read it as”)
error-cannot-read = cannot read: { $cause }
error-cannot-write = cannot write: { $cause }
error-cannot-start = cannot start: { $cause }
error-cannot-listen = cannot listen on { $address }: { $cause }
error-not-found = no such file or folder
error-not-allowed = permission denied
error-is-folder = it is a folder
error-disk-full = the disk is full
error-out-of-memory = the system refused the memory
error-port-busy = the port is in use
error-system = { $detail }
error-unknown-argument = unknown argument “{ $argument }”
error-unknown-command = “{ $text }” is no command, game or number of cells
error-unknown-level = unknown level “{ $text }”; the levels are random, sensible, rating, casual, club, expert and best
error-unknown-entrant = “{ $text }” is neither a level nor the path of one program, without arguments
error-missing-argument = { $argument } is missing or has no value
error-bad-value = “{ $text }” is no valid value for { $argument }
error-out-of-range = { $argument } takes a whole number from 1 to { $most }, not “{ $text }”
error-conflict = { $argument } cannot be used with { $other }
error-repeated-argument = { $argument } was given more than once
error-before-command = a command must come before its arguments
error-unparsed = wrong usage ({ $detail })
error-file-exists = the file exists and was left as it is; choose another name
error-file-in-use = another run of the program is writing this file, so it was left as it is
error-same-file = { $argument } and { $other } name the same file
error-not-a-plot = the file exists and is no SVG picture, so it was left as it is
error-not-a-report = the file exists, and is no report of this version or was edited since, so it was left as it is
error-no-python = “{ $command }” does not start Python; install it, or name its command with --python
error-no-submissions = there is nothing to grade in that folder
error-class-too-large = it is past the limit of { $megabytes } MB, unpacked, or of { $files } files
error-bad-archive = the zip cannot be unpacked ({ $text })
error-cannot-confine = this system cannot confine students' programs, which takes Linux 6.2 with Landlock; workshop.html grades Python and JavaScript safely in a browser, and --unconfined runs them with all your rights
error-tree-too-large = a game tree is drawn only for positions with at most { $most } free cells
error-among-libraries = it lies among the system's libraries, which every submission may read; move it elsewhere
error-grader-failed = the grader itself failed ({ $text }), so no report file was written
error-cannot-enter = it cannot take part: { $why }
error-unknown-submission = no submission is named “{ $text }”
error-no-puzzles = { $game } has no puzzles; try treblecross, tictactoe, mnk:W,H,K, gomoku or renju
error-too-long-for-puzzles = in a puzzle, a row has at most { $most } cells
error-no-puzzle-found = no such puzzle came up in the games of { $game } that were tried; ask for fewer moves, or choose another board
error-puzzles-used-up = no further puzzle was found; different ones, mirror images aside: { $count }
error-no-short-win = no win is proven in this position for the side to move (moves allowed: { $most })
error-out-of-time = the move could not be judged in time; try it again
error-not-graded = programs are graded at treblecross, row and tictactoe, not at { $game }
error-line-too-long = the line is longer than the limit of { $mebibytes } MiB
error-too-long-for-dialogue = in the dialogue, a row has at most { $most } cells
error-too-long-for-page = in the page, a row has at most { $most } cells
error-level-unfit = the level { $level } is for grid games; Treblecross has random, sensible and best, and row has rating too
error-engine-unfit = Gomocup engines play five in a row, not { $game }
error-no-grundy-table = line { $line } does not fit a table of Grundy values (“n value”, numbered from 1); the file was left as it is
error-wrong-grundy-value = the value for board { $cells } does not check out, so this is no sound Treblecross table; the file was left as it is
error-not-enough-memory = that many values need { $needed } MB of memory, and { $available } MB are available
error-memory-refused = the system refused the { $needed } MB of memory that this many values need
error-too-many-values = at most { $most } values can be computed
error-bad-request = bad request: { $detail }
error-request-too-large = the server takes at most { $kibibytes } KiB at once
error-request-stalled = the request did not arrive in time
error-foreign-request = the request's Host or Origin is not this server's
error-no-such-page = there is no such page
error-wrong-method = this address does not take that method
error-server-busy = the server is busy; try again in a moment
error-unknown-game = unknown game “{ $text }”; the games are treblecross[:N], row[:N], tictactoe, mnk:W,H,K, gomoku[:N], gomoku-exact[:N], renju and caro[:N]
error-row-length = this game's row has { $least } to { $most } cells
error-side-length = a grid's sides are 1 to { $most } cells long
error-run-length = the winning run K must be { $least } to { $most } marks long
error-run-does-not-fit = a run of { $run } does not fit a board whose longer side is { $side }
error-not-a-cell = “{ $text }” is not the name of a cell
error-off-board = { $game } has no cell { $cell }
error-occupied = the cell { $cell } is taken
error-game-over = { $cell } comes after the end of the game
error-bad-symbol = “{ $symbol }” cannot stand in this picture; use X, a dot for a free cell and, on grids, O and / between rows
error-row-count = rows in the picture: { $found }, but the board has { $expected }; { $found ->
        [1] join rows with /, or give a list of moves with --moves
       *[other] a board's size gives its columns first, then its rows
    }
error-row-count-in-page = rows in the picture: { $found }, but the board has { $expected }
error-row-width = cells in row { $row } of the picture: { $found }, but the board has { $expected }; a free cell is a dot, not a space
error-mark-counts = the counts are impossible (X: { $crosses }, O: { $noughts }); X moves first, so it has as many marks as O or one more
error-both-won = both sides have a winning run, which no game can reach
error-played-on = play went on after a win, so no game can reach this position
error-forbidden = { $cell } is forbidden to X: it makes { $foul ->
        [overline] six or more in a row
        [double_four] two fours at once
       *[other] two open threes at once
    }
error-renju-size = renju is played on 15×15 only
error-opening-unfit = an opening rule is for five in a row, not for { $game }
error-no-centre = this opening rule starts in the centre, so each side must have an odd length of at least { $least }
error-offer-due = the opening asks for an offer here, such as offer-g7, not for a stone
error-outside-centre = { $cell } lies outside the central { $side }×{ $side }, where the opening wants this stone
error-inside-centre = { $cell } lies inside the central { $side }×{ $side }, which the opening closes to this stone
error-offered-already = { $cell } or its mirror image is on offer already
error-not-offered = { $cell } is not among the fifth moves on offer
error-opening-unknown-to-engine = the Gomocup protocol cannot ask an engine to open by { $opening }; give prepared openings with --openings
error-no-threats = wins by fours and by threats are for games on a grid, not for { $game }
error-no-such-player = no player's name in the file holds “{ $text }”
error-several-players = “{ $text }” fits several players, among them: { $names }
error-choice-due = the opening asks for a choice here, not for a cell
error-out-of-place = “{ $text }” has no place here
error-openings-unfit = a list of openings is for five in a row, not for { $game }
error-too-large = the file is larger than the limit of { $mebibytes } MiB
error-empty = the record is empty
error-unrecognised = this is no saved game, .psq, SGF, RIF, PlayOK text, RenLib file, .rec, .sav or move list; it starts with “{ $text }”
error-newer-version = the game was saved in format version { $found }, and this program reads up to version { $known }; please update it
error-bad-line = line { $line }: cannot make sense of “{ $text }”
error-missing-field = the saved game lacks its “{ $field }:” line
error-truncated = the record breaks off at line { $line }
error-likely-exact = play goes on after move { $number } made six or more in a row; the rule is probably gomoku-exact, so choose that game, as with --game gomoku-exact
error-likely-exact-in-page = play goes on after move { $number } made six or more in a row; choose “Exactly five” under “Read it as”
error-other-game = this saved game is { $game }, not the game chosen
error-bad-point = line { $line }: “{ $text }” is off the board of { $game }
error-sgf-syntax = line { $line }, column { $column }: SGF allows no “{ $text }” here
error-sgf-too-deep = the SGF nests deeper than the limit of { $most } levels
error-out-of-turn = line { $line }: a side moves twice running
error-bad-setup = line { $line }: stones are set up or removed after the first move, which is not read
error-cannot-hold = .{ $format } is for five in a row and cannot hold { $game }
error-openings = this is no game, but a list of openings ({ $count }); match takes it with --openings
error-no-such-game = there is no game number { $number }; games in the file: { $count }
error-bad-xml = line { $line }: the XML is damaged
error-cut-off = the file breaks off at byte { $byte }
error-too-many-nodes = the game has more than the limit of { $most } nodes
error-bad-number = line { $line }: “{ $text }” is neither a cell nor the number of the next move
error-empty-link = line { $line }: the link holds only a game’s number, and links are never fetched; download the game’s text and open that
error-in-first-game = game 1 of { $count }: { $cause }; --number picks another, and “review --list” lists them all
error-in-first-game-in-page = game 1 of { $count }: { $cause }
error-uneven-stones = a .psq cannot hold stones that were not played in turns; choose SGF

## Help

help-usage = Usage
help-commands = Commands
help-arguments = Arguments
help-options = Options
help-example = Example
help-notation = Notation
help-notation-text = A Treblecross cell is its number from 0. A grid cell is a letter and a number, with a1 at the bottom left. A position is a picture of X, O and dots, with its rows from the top joined by /. X moves first.
help-exit = Exit status
help-exit-text = 0 when done, 1 for bad input or a failed read or write, 2 for wrong usage, 130 after Ctrl-C.
about-piskvorky = Plays, explains and solves games of k in a row. Without a command, it plays Treblecross.
about-play = Play a game against the computer
about-web = Play in the browser
about-analyze = Show the value of every move, and why
about-solve = Find a position's value and a move that achieves it
about-move = Print the move that a level plays
about-prove = Prove a position's value, and write a certificate that anyone can check
about-verify = Check that a certificate proves what it claims
about-frontier = Find the largest empty boards that can be proven within --time each
about-review = Go through a game and show its mistakes
about-puzzle = Solve puzzles with a proven win in so many moves
about-match = Let levels, Gomocup engines or students' programs play each other
about-grade = Grade students' programs by the exercise's rubric
about-grundy = Compute the Grundy values of the empty Treblecross boards 1 to N
about-completions = Print a completion script for a shell
about-man = Print the manual page
about-brain = A gomoku engine for tournament managers. It speaks the Gomocup protocol on standard input and output.
option-cells = The number of cells in the row (default 26)
option-game = treblecross[:N], row[:N], tictactoe, mnk:W,H,K, gomoku[:N], gomoku-exact[:N], renju or caro[:N]
option-position = A picture such as X../.O./..X, or - to read one a line from standard input
option-moves = The position as moves from the empty board, such as "b2 a1"
option-first = Who makes the first move (default random)
option-level = The computer's strength: random, sensible or best (the default); on grids also rating, casual, club or expert
option-delay = The pause before the computer's move, in milliseconds (default 500 on a terminal, else 0)
option-save = Save after every move to a new file; a .psq or .sgf name chooses that format
option-resume = Go on with a saved game, a .psq or SGF file, or a move list
option-record-game = The game, where the file does not say
option-picture = A picture such as X../.O./..X
option-certificate = A file that prove wrote; - for standard input
option-runs = How many in a row; 5, 6 and 7 if none is given
option-certificate-to-write = The file for the certificate; only another certificate is replaced
option-split = Split the proof into jobs at once, after so many moves (without it, only a hard proof is split, after 3)
option-whole = Never split the proof into jobs
option-list-jobs = Only print the names of the jobs that are left
option-job = Only do this job
option-estimate = Only estimate the cost of a draw's certificate, from random jobs, for a minute or for --time
option-file = A saved game, a club's record (.psq, SGF, RIF, PlayOK and others) or a move list; - for standard input
option-number = Which game of a collection, from 1
option-list = Only list the file's games, with their players and results
option-win-in = How many of your own moves the win takes, from 1 to 8 (default: 3, then as your results go)
option-count = How many different puzzles (default: no end, 1 with --json, and 6 with --html)
option-worksheet = Write the puzzles as a sheet to print, with the key on a sheet apart
option-opening = Open five in a row by a rule: swap2, pro, long-pro, taraguchi10 or soosyrv8
option-by = Count only wins by fours, or by threats
option-shortest = Go on until it is proven that no win is shorter
option-lines = List up to N best moves that are no mirror images of each other (at most 10)
option-all = Review every game of the file; a run that was stopped goes on where it was
option-pupil = With --all: only this player's games, with a summary
option-openings = Play each opening in FILE from both sides; one a line, as cells or as offsets from the centre
option-port = The port (default 7333, or another if that is busy; 0 for any)
option-host = The address to listen on (default 127.0.0.1; 0.0.0.0 lets a class join)
option-no-open = Do not open the browser
option-player = A level, or the path of a Gomocup engine, a student's program or a whole class; a match of two is counted for this one
option-table-csv = Also write the cross-table for Excel
option-table-html = Also write the cross-table as a page
option-opponents = Its opponent; with more than one, all pairs play
option-games = How many games each pair plays (default 100)
option-save-games = Save the games to FILE, FILE-2 and so on; a .psq or .sgf name chooses that format
option-graded-game = treblecross, row or tictactoe; with a size, only that board
option-paths = A program, a student's folder, or a folder or zip with a whole class
option-csv = Also write the grades as a table for Excel
option-html = Also write one report with boards for the whole class
option-feedback = Also write a page for each student into this folder
option-points = The points for each grade (default broken=0,legal=4,sensible=5,intelligent=6,perfect=6)
option-page = The page that the report's links open (default: that of piskvorky web)
option-python = The command that starts Python (default: python3 and python2 from the PATH)
option-function = The Python function that makes the move in every submission (default: it is looked for)
option-main-file = The file that is the program of one submission
option-call = The Python function of one submission, or a call such as "anna=best(board, mark)"
option-answers = The answers to one submission's opening questions
option-unconfined = Run students' programs with all your rights, where the system cannot confine them
option-boards = The length of the last board
option-summary = Print a summary instead of the values
option-output = Write the values to a file, going on from what it holds
option-plot = Draw the values as an SVG picture
option-portable = Use no vector instructions that some processors lack
option-shell = bash, elvish, fish, powershell or zsh
option-lang = The language (default: the system's, else English)
option-seed = Makes the random choices repeatable
option-time = Milliseconds for each position (default 1000; 60000 in solve, 250 in review, 0 in prove; 0 is no limit)
option-threads = How many threads to search on (default, and at most: one for each core)
option-memory = The megabytes that a search may use (default 1024)
option-json = Print one JSON object a line
option-help = Show this help
option-version = Show the version

## The page. Only $count may choose a plural form here.

level-random = Random
level-random-about = Marks any free cell.
level-sensible = Sensible
level-sensible-about = Takes a win and avoids giving one away, but plans nothing.
level-rating = Rating
level-rating-about = The classroom method: adds up line ratings. At tic-tac-toe, one trap beats it.
level-casual = Casual
level-casual-about = Sees fours and threes, but hardly looks ahead.
level-club = Club
level-club-about = Sees short combinations and overlooks longer ones.
level-expert = Expert
level-expert-about = Overlooks only deep combinations.
level-best = Best
level-best-about = Cannot be beaten at tic-tac-toe. Perfect wherever a proof is in reach, and at full strength elsewhere.
level-best-about-tictactoe = It never loses. Can you get a draw?
level-best-about-row = Makes no mistake. You can beat it only from a winning start, and by making none either.
page-title = Piškvorky
page-language = Language
page-games = Game
page-tictactoe = Tic-tac-toe
page-treblecross = Treblecross
page-gomoku = Gomoku
page-custom = Custom board
page-title-treblecross = Treblecross, { $count } { $count ->
        [one] cell
       *[other] cells
    }
page-title-row = X against O, { $count } { $count ->
        [one] cell
       *[other] cells
    }
page-title-gomoku = Gomoku { $width }×{ $height }
page-title-gomoku-exact = Exactly five { $width }×{ $height }
page-title-caro = Caro { $width }×{ $height }
page-title-mnk = { $run } in a row, { $width }×{ $height }
page-cells = Cells
page-size = Size
page-width = Columns
page-height = Rows
page-run = In a row
page-exact = Exactly five
page-rule = Rule
page-freestyle = Five or more
page-renju = Renju
page-caro = Caro
page-forbidden = forbidden
page-forbidden-points = X may not play on the red signs.
page-collection = Games in the file
page-collection-search = Find by player or number
page-solve-all = Solve as puzzles
page-review-all = Review this player's games
page-review-all-help = Type one player's name above first.
page-coach-progress = { $name }: { $done } of { $total } reviewed.
page-explorer = Played from here
page-explorer-move = Move
page-explorer-games = Games
page-explorer-draws = Drawn
page-explorer-wins = { $mark } won
page-explorer-none = No game in the file went on from this position.
page-problem-heading = Problem
page-by-fours = By fours
page-by-threats = By threats
page-by-any = By any means
page-shortest = Prove the shortest
page-lines = Lines
page-defence = a defence
page-undecided = undecided
page-collection-count = Games found: { $found }; shown: { $shown }.
page-unreadable = ⚠ cannot be read
page-two-marks = X against O
page-board = Board
page-free-cell = free
page-opponent = Opponent
page-second-human = A second person
page-second-human-about = Two people take turns on this screen.
page-trap = Show the trap
page-starter = Who starts
page-starter-random = A coin decides
page-starter-human = You
page-starter-computer = The computer
page-starter-later = That holds from the next game on.
page-time = Thinking time
page-seconds = { $seconds } s
page-new-game = New game
page-undo = Undo
page-redo = Redo
page-coin-human = The coin says you start.
page-coin-computer = The coin says the computer starts.
page-starts-human = You start.
page-starts-computer = The computer starts.
page-started-human = You started.
page-started-computer = The computer started.
page-your-mark = You play { $mark }.
page-your-turn = Your move
page-thinking = The computer is thinking…
page-turn-of = { $player } to move
page-player-number = Player { $number }
page-won = You won
page-lost = You lost
page-drawn = Draw
page-winner = { $player } wins
page-won-by = { $player } won
page-wins-in = { $player } wins in { $count } { $count ->
        [one] move
       *[other] moves
    }
page-chances = about { $percent }% for { $player }
page-ending-resignation = The loser resigned.
page-ending-forfeit = The loser forfeited the game.
page-ending-time = The loser ran out of time.
page-ending-agreement = The players agreed on it.
page-ending-stated = So the record states.
page-in-variation = This is only a try: the game's result stands.
page-best-is-hard = “Best” is very hard to beat.
page-play-easier = Play against “{ $level }”
page-computer-played = The computer played { $cell }.
page-move-made = Move made: { $cell }.
page-tap-again = Tap { $cell } again to play there.
page-score-line = Won { $wins } · drawn { $draws } · lost { $losses }
page-score-two = First player { $wins } · drawn { $draws } · second player { $losses }
page-learn = Learn
page-hint = Hint
page-hint-text = Hint: { $cell }
page-hint-lost = Against correct play, though, this position is lost whatever the move.
page-values = Values
page-best-moves = Best moves
page-ratings = Ratings
page-why = Why
page-numbers = Move numbers
page-working = Working it out…
page-legend = The number beside a sign says how many moves the winner needs.
page-row-legend = Hatched cells are poisoned, and the number above a segment is its value.
page-theory = How this works
page-nim-sum = nim-sum
page-nim-sum-help = A row of the sum has a 1 if it holds an odd number of ones. At 0, the side to move loses.
page-rating-help = A cell's rating is the total of its lines' ratings; the highest is underlined. Point at a cell or tap it to see its lines. A line is rated by its sum: own mark 100, opponent's 10, free cell 1.
page-rating-table = Sum → rating: 201 → 1000, 21 → 100, 102 → 50, 12 → 20, 3 → 7, 111 → 3.
page-rating-cell = { $cell } rates { $rating }
page-rating-line = { $line }: sum { $sum }, rating { $rating }
page-review = Review the game
page-review-heading = Review
page-review-progress = Reviewing the game…
page-review-chart = The first player's estimated score after each move
page-change-starter = You had no chance against correct play. To take the side that can win, change “Who starts”.
page-review-knows = The review, which knows how the game went on, has proven this position's value for the side to move: { $value }.
page-review-prefers = A search of this position alone would play { $played } too. The review, which knows what followed, prefers { $cell }.
page-move-label = Move { $number } ({ $who }): { $cell }
page-try-again = Try again from here
page-back-to-end = Last position
page-back-to-review = Back to the reviewed game
page-looking-back = Before move { $number }
page-looking-ahead = The forced win: { $number } of { $count }
page-looking-aside = A line from move { $number }
page-earlier = Previous move
page-later = Next move
page-forced-win = Show the forced win
page-frames = The dashes mark the move played.
page-lost-here = From here on the loss is proven. The opponent wins by { $line }.
page-turned-here = By the estimates, this was the last chance.
page-frames-better = Dashes mark the move played, and green a better one.
page-records = Open and save
page-open-file = Open a file
page-paste = Or paste a record or a move list; you can also drop a file on the page
page-open-text = Open the text
page-record-game = Read it as
page-record-game-auto = What the record says
page-record-game-current = The game now on the board
page-opened = Note: { $notes }.
page-has-variations = The game has variations; see them under “Analysis”.
page-share = Share
page-share-link = Send this link.
page-share-code = Send this text. Whoever pastes it into their own copy of this page gets what you see.
page-copy = Copy
page-copied = Copied
page-download = Download { $format }
page-my-games = My games
page-games-about = This browser keeps every game until you delete it.
page-no-games = No game yet. Each one that you play or open will be kept here.
page-more-games = Show older games
page-unkept = This browser's storage is full or switched off. Download the games that you want to keep.
page-set-aside = The game that you left is in “My games”.
page-move-count = { $count } { $count ->
        [one] move
       *[other] moves
    }
page-unfinished = Unfinished
page-first-won = The first player won
page-second-won = The second player won
page-origin-played = Played here
page-origin-linked = From a link
page-origin-imported = From a record
page-origin-retried = Another try
page-against = opponent: { $level }
page-two-people = two people
page-other-people = other people's game
page-reviewed = reviewed
page-download-game = Download
page-delete = Delete
page-deleted = Deleted.
page-bring-back = Undo the deletion
page-games-search = Search
page-back-up = Back up everything
page-restore = Restore a backup
page-restored = The backup is restored. Games and studies in it: { $total }.
page-restored-but-programs = Where this browser already had a program in the workshop, it stayed, and the backup's was not taken.
page-backup-damaged = This backup is damaged, so nothing was changed.
page-backup-newer = This backup needs a newer version of the page.
page-problem = That did not work: { $cause }.
page-bad-address = Part of the link makes no sense and was left out: { $cause }.
page-bad-parameter = “{ $name }” cannot be “{ $text }”
page-offline = The server does not answer. Your game is kept; start “piskvorky web” again if it has stopped.
page-engine-stopped = The engine keeps stopping, perhaps for want of memory. Your game is kept.
page-retry = Try again
page-dismiss = Close
page-modes = What to do
page-mode-play = Play
page-mode-analysis = Analysis
page-mode-puzzles = Puzzles
page-mode-lessons = Lessons
page-stones = Stones (X is black)
page-estimates = A percentage is an estimate; wins, draws and losses are proven.
page-think = Think
page-stop = Stop
page-depth = Depth { $depth }
page-proven = Proven
page-best-lines = Best lines
page-tree = Moves and variations
page-tree-start = Start
page-tree-help = Arrows: ← → along the line, ↑ ↓ between variations.
page-promote = Make it the main line
page-delete-line = Delete from here
page-line-deleted = The line is deleted.
page-study = Study
page-new-study = New study
page-study-name = The study's name
page-to-study = Copy to a study
page-tool-turns = In turns
page-tool-eraser = Eraser
page-comment = Comment on this position
page-set-up = Set up a position
page-set-up-help = Choose a cell to place a mark, and again to remove it.
page-place = Place
page-to-move = To move
page-clear = Clear the board
page-analyse-it = Analyse it
page-play-it = Play from here
page-cancel = Cancel
page-picture = Save a picture
page-origin-set-up = Set up here
page-puzzle-task = { $mark } moves and wins in { $count } { $count ->
        [one] move
       *[other] moves
    }
page-puzzle-task-row = Move and win in { $count } { $count ->
        [one] move
       *[other] moves
    }
page-puzzle-solution = Solution: { $line }
page-puzzle-finding = Looking for a puzzle…
page-puzzle-none = No puzzle here
page-puzzle-solved = Solved!
page-puzzle-slower = A slower win
page-puzzle-wrong = That does not work
page-puzzle-own = You missed this win in one of your games.
page-puzzle-theme = Theme: { $theme }.
page-puzzle-again = Try another move
page-puzzle-next = Next puzzle
page-puzzle-show = Show the solution
page-puzzle-length = Moves to win
page-puzzle-adaptive = By my results
page-puzzle-score = Solved without help: { $solved } of { $tried }
page-puzzle-level = Your level: { $level } of { $most }
page-puzzle-recent = Recent results
page-worksheet = Print a worksheet
worksheet-name = Name: ______________________________
worksheet-task = Mark the first move of each win.
worksheet-key = The key
worksheet-also = Also right: { $cells }
page-theme-win-at-once = a win in one move
page-theme-nim-sum = nim-sum
page-theme-forbidden-point = forbidden point
page-theme-chain-of-fours = chain of fours
page-theme-four-three = four-three
page-theme-fork = fork

## The workshop

workshop-title = Workshop
workshop-my-program = My program
workshop-a-class = A class
workshop-to-game = Games and lessons
workshop-assignment = The assignment
workshop-dialect = Programming language
workshop-task-treblecross = Two players take turns to put an X into a row of 3 to 49 cells. Whoever first makes three in a row wins. Write the computer’s move.
workshop-task-tictactoe = Write the computer’s move in tic-tac-toe, for either mark. X starts. You can rate the lines, as in the lesson, or look ahead with minimax.
workshop-task-row = X and O take turns in a row of 20 cells, and three of one’s own marks side by side win. Write the computer’s move, for either mark.
workshop-python-treblecross = plan is a list of "X" and "_". Return the number of a free cell, from 0.
workshop-python-tictactoe = board is a list of nine cells, row by row: "X", "O" or " ". mark is yours. Return the number of a free cell, from 0 to 8.
workshop-python-row = pole is a string of "x", "o" and "-", and symbol is yours. Return the new string, with one more mark of yours.
workshop-javascript-treblecross = board is a string of "X" and ".". Return the number of a free cell, from 0.
workshop-javascript-tictactoe = board is a string of nine cells, row by row: "X", "O" or ".". With as many X as O, you are X. Return the number of a free cell, from 0 to 8.
workshop-javascript-row = board is a string of "X", "O" and ".". With as many X as O, you are X. Return the number of a free cell, from 0.
workshop-javascript-prints = Print your own notes with console.error.
workshop-plumbing = This reads each board and prints your move.
workshop-check = Check
workshop-play-first = Play: I start
workshop-play-second = Play: it starts
workshop-start-over = Start over
workshop-editor-help = This browser keeps your code. Ctrl-Z takes back any change, and Esc followed by Tab leaves the editor.
workshop-unkept = This browser cannot keep your code. Download it before you leave.
workshop-not-a-program = The editor opens a .py or .js file of up to 1 MB. Anything else can be graded under “A class”.
workshop-idle = Play against your program, or check it
workshop-running = Your program is running…
workshop-checking = Checking…
workshop-failed = Your program has stopped
workshop-program-won = Your program won
workshop-crash = The browser could not finish this run, perhaps for want of memory. That says nothing about the program.
workshop-prints = What your program prints
workshop-stale = The code has changed since this check.
workshop-example = The smallest example
workshop-example-number = Example { $number }
workshop-again = Run my program here again
workshop-same-move = It still plays { $cell }
workshop-new-move = It now plays { $cell }
workshop-left = It now plays differently before that position
workshop-ladder = The grades
workshop-next-step = Your next step.
workshop-step-perfect = 6 points. It never spoils a won or a drawn position.
workshop-step-intelligent = 6 points. It looks further ahead, and keeps won and drawn positions clearly more often than by chance.
workshop-step-sensible = 5 points. It wins at once when it can, and does not let the opponent do so if that can be avoided.
workshop-step-legal = 4 points. It always takes one free cell.
workshop-step-broken = 0 points. It crashes, hangs or breaks the rules.
workshop-class-help = Choose the exercise above, then drop the class’s zip or its programs on this page. They run in this browser, cut off from the network and from your files.
workshop-open-class = Open a zip or programs
workshop-files = files
workshop-no-programs = There is no program in these files.
workshop-csv = The table as CSV
workshop-feedback = A page for each student
workshop-html = The whole report
workshop-tournament = Hold a tournament
workshop-place = place
workshop-player = player
workshop-points = points
workshop-games = games
workshop-replay = Replay
workshop-project = Full screen
workshop-credits = Made with Pyodide (Mozilla Public License 2.0, source at pyodide.org), Python (PSF License), and CodeMirror and Acorn (MIT License).

## Lessons

lesson-course-treblecross = 1. Treblecross and the nim-sum
lesson-course-rating = 2. Tic-tac-toe by the rating
lesson-course-minimax = 3. Minimax and alpha-beta
lesson-course-five = 4. Five in a row
lesson-course-tree = The game tree
lesson-step = Step { $number }
lesson-step-done = Step { $number }, done
lesson-your-answer = Your answer
lesson-check = Check
lesson-show = Show the answer
lesson-next = Next step
lesson-back-up-one = Back up a value
lesson-show-cuts = Alpha-beta
lesson-left-out = left out
lesson-to-workshop = Write this player yourself, in the workshop
lesson-no-workshop = To write this player yourself, open the workshop: it is the file workshop.html, which comes with each release.
lesson-verdict-right = Right!
lesson-verdict-wrong = Not yet
lesson-verdict-lost = That was no win
lesson-verdict-shown = The answer
lesson-task-move = Make one move.
lesson-task-game = Play until you have won.
lesson-task-cells = Choose the cells, then press “Check”.
lesson-task-number = Type your answer in the box under the board.
lesson-task-unfold = Choose each move of { $mark } on the board.
lesson-task-back-up = Choose the best move for { $mark } on the board.
lesson-task-cut = Choose the moves of { $mark } that need not be tried.
lesson-task-explore = Choose a cell, or a board in the tree.
lesson-wrong-move = That is not the move. Try again.
lesson-wrong-game = That move lets the win go, or puts it off.
lesson-wrong-cells = A cell is missing, or one is too many.
lesson-wrong-number = It is another number. Go through it once more.
lesson-wrong-back-up = Look at the values under the marked board: max takes the highest, and min the lowest.
lesson-wrong-cut = The moves are tried from left to right. Which are still to come when the result is already clear?
lesson-not-won = The game is over, and you have not won it. Try again from the start.
lesson-explore-title = The game tree
lesson-explore = Unfold as much as you like, then back the values up one by one. They are for the side that moves at the top: +1 is a win, 0 a draw and −1 a loss. The whole tree has { $total } positions.
lesson-win-title = Three in a row
lesson-win = Both players mark X, and whoever makes three in a row wins. It does not matter who put the other two there. Win now.
lesson-win-done = A good program looks for such a cell first.
lesson-poison-title = Poisoned cells
lesson-poison = A cell is poisoned if, after your X there, the opponent wins at once. Find all the poisoned cells.
lesson-poison-done = Every X poisons the cells up to two steps away. Whoever has only poisoned cells left loses.
lesson-mirror-title = The mirror
lesson-mirror = On an odd number of cells, start in the middle. Then answer each move with its mirror image on the other side, unless you can win at once.
lesson-mirror-done = If the opponent’s cell was safe, so is its image. So the opponent runs out of safe cells first.
lesson-segments-title = Segments
lesson-segments = The mirror does not always work, so we need more. Find all the safe cells: those that are free and not poisoned.
lesson-segments-done = The safe cells fall into segments, here { $total }. A move in one never changes another, so each is a small game of its own.
lesson-grundy-title = A segment’s value
lesson-grundy = Each segment has a Grundy value. With no safe cell left, the value is 0. Otherwise it is the smallest of 0, 1, 2, … that no move leads to. Each safe cell shows the value that a move there leaves. What is this segment’s value?
lesson-grundy-done = A segment of length { $length } has the value { $value }.
lesson-grundy-longer-title = A longer segment
lesson-grundy-longer = A move at the end of this segment leaves a shorter one, and a move in its middle leaves nothing. Which is the smallest number that is not on the board?
lesson-grundy-longer-done = A segment of length { $length } has the value { $value }. From it you can reach every smaller value, but never the same.
lesson-nim-sum-title = The nim-sum
lesson-nim-sum = Several segments have one value together, their nim-sum. Write each value as a sum of different numbers from 1, 2, 4, 8, … (so 5 is 4 + 1). Cross out equal parts in pairs, and add up the rest. Programmers call that xor. What is the nim-sum of the values above the board?
lesson-nim-sum-done = It is { $value }. The table shows the parts.
lesson-grundy-split-title = A segment that splits
lesson-grundy-split = A move in the middle of this segment leaves two, and the cell then shows their nim-sum. What is this segment’s value?
lesson-grundy-split-done = A segment of length { $length } has the value { $value }. A program can work out every length in this way, from the shorter ones.
lesson-zero-title = Leave a zero
lesson-zero = From a nim-sum of 0, every move leads to a sum that is not 0. From any other sum, some move leads to 0. With no safe cell left the sum is 0, so always leave 0 to your opponent. Find such a move.
lesson-zero-done = Whatever the opponent does now, you can bring the sum back to 0.
lesson-beat-best-title = Beat the best
lesson-beat-best = The computer makes no mistake, but this board is won for you. Leave a nim-sum of 0 with every move. A move that does not can be taken back.
lesson-beat-best-done = You have beaten a perfect player. Now teach a program to do it.
lesson-sum-title = 100, 10 and 1
lesson-sum = A program can describe a line by one number. It counts 100 for each mark of its own, 10 for each of the opponent’s, and 1 for each free cell. You play X. What is the sum of the coloured line?
lesson-sum-done = The digits of { $sum } count your marks, the opponent’s and the free cells. Nobody can win on this line, so it rates only { $rating }.
lesson-danger-title = A line in danger
lesson-danger = You still play X. What is this line’s sum?
lesson-danger-done = A sum of { $sum } means that the opponent is about to win, so it rates { $rating }. Only a win of your own rates higher.
lesson-cell-title = A cell’s rating
lesson-cell = Each sum has its rating. A cell’s rating is the total of the ratings of all the lines through it. What does { $cell } rate?
lesson-cell-done = { $cell } rates { $rating }. A cell on many good lines is a good cell.
lesson-choice-title = The choice
lesson-choice = The program rates every free cell and takes the highest. Here are all the lines, for X. Play as the program would.
lesson-choice-done = That is the whole method. It never looks ahead.
lesson-trap-title = The trap
lesson-trap = Now you play O, and the ratings are on the board. Here the highest ones lose. Find a move that does not.
lesson-trap-done = If O takes a corner, X blocks and makes two threats at once. A move in the middle of a side forces X to block where it does no harm.
lesson-beat-rating-title = Spring the trap
lesson-beat-rating = You play X against the rating. Lead it into the trap.
lesson-beat-rating-done = A program that looks ahead would have seen it coming. The lesson on minimax shows how.
lesson-unfold-title = A tree of moves
lesson-unfold = To look ahead, try every move, then every reply, until the game ends. That makes a tree. Grow it: the board always shows a position that still has a move to try.
lesson-unfold-done = The tree has { $total } positions. Where the game ends, the value is plain: +1 if X has won, −1 if O has, and 0 for a draw.
lesson-back-up-title = Minimax
lesson-back-up = X wants the highest value (max), and O the lowest (min). So a position is worth as much as the best move of the side to move. Work from the bottom up, and each value climbs one step.
lesson-back-up-done = The value at the top is { $value }: that is how the game ends if nobody errs. In a program, minimax is one function that calls itself for each move.
lesson-cut-title = Alpha-beta
lesson-cut = Minimax goes from left to right, and has come to the marked position. If even one reply of O here is no higher than what X can already get elsewhere, X has no reason to come here. Compare the values so far. Which of O’s moves no longer matter?
lesson-cut-done = Leaving such moves out is called alpha-beta. It finds the same value from { $visited } of the { $total } positions, and in a larger tree it saves far more.
lesson-five-title = Five in a row
lesson-five = Five of your marks side by side in a row, a column or a diagonal win. Four marks that need just one more to make five are called a four, even if the gap is inside. You play X: win.
lesson-five-done = Fours with a gap are the ones that people overlook.
lesson-four-title = Stop a four
lesson-four = Now you play O, and X has a four. Stop it.
lesson-four-done = A four leaves the other side no choice.
lesson-open-four-title = An open three
lesson-open-four = You play X, and have three in a row with room on both sides: an open three. Turn it into a win.
lesson-open-four-done = An open three becomes an open four, whose two ends cannot both be blocked.
lesson-open-three-title = Stop an open three
lesson-open-three = You play O, and X has an open three. Stop it now: one move later it would be too late.
lesson-open-three-done = An open three must be answered at once, unless you have a four to play first.
lesson-fork-title = A fork
lesson-fork = One threat can be stopped, but two at once cannot. You play X: find the cell that makes a four and an open three together.
lesson-fork-done = While the opponent blocked the four, the three stayed open.
lesson-chain-title = A chain of fours
lesson-chain = Each four forces the reply, so you can plan several in advance. You play X: win by fours alone.
lesson-chain-done = The opponent never had a free move. “Puzzles” has as many of these as you like.
